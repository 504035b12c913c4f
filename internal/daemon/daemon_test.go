package daemon_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/mail"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/daemon"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

var quiet = slog.New(slog.DiscardHandler)

// A rig is a data folder with one game, and a post office behind a door.
type rig struct {
	*testing.T
	dir         string
	cfg         *config.Config
	system      standin.System
	ann, bob    *postoffice.Client
	commandLine *referee.Referee
	ahead       atomic.Int64 // of the clock, in hours
	shut        atomic.Bool  // the door to the mailbox
	knocks      atomic.Int32
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{T: t, dir: t.TempDir()}
	office, err := postoffice.Open()
	r.must(err)
	t.Cleanup(func() { r.must(office.Close()) })
	r.cfg, r.ann, r.bob = office.Config("games@example.org"), office.Client("ann@example.org"), office.Client("bob@example.org")
	r.cfg.IMAP.Addr = r.door(office.IMAPAddr())
	r.commandLine, _ = r.process()
	_, err = r.commandLine.NewGame(t.Context(), scenario.Request{ID: "g1", Data: []byte(standin.Scenario)}, "")
	r.must(err)
	return r
}

func (r *rig) door(mailbox string) string {
	door, err := new(net.ListenConfig).Listen(r.Context(), "tcp", "127.0.0.1:0")
	r.must(err)
	r.Cleanup(func() { door.Close() })
	carry := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		to.Close()
	}
	go func() {
		for near, err := door.Accept(); err == nil; near, err = door.Accept() {
			if r.knocks.Add(1); r.shut.Load() {
				near.Close()
			} else if far, err := new(net.Dialer).DialContext(r.Context(), "tcp", mailbox); err == nil {
				go carry(near, far)
				go carry(far, near)
			}
		}
	}()
	return door.Addr().String()
}

// process opens the data folder afresh.
func (r *rig) process() (*referee.Referee, *daemon.Daemon) {
	st, err := store.Open(r.Context(), r.dir)
	r.must(err)
	r.Cleanup(func() { r.must(st.Close()) })
	now := func() time.Time { return time.Now().Add(time.Duration(r.ahead.Load()) * time.Hour) }
	ref := referee.New(r.cfg, st, []rules.System{r.system}, now, quiet)
	return ref, daemon.New(r.cfg, st, ref, quiet)
}

func (r *rig) serve() (stop func()) {
	_, d := r.process()
	ctx, cancel := context.WithCancel(r.Context())
	ended := make(chan error, 1)
	go func() { ended <- d.Serve(ctx) }()
	stop = sync.OnceFunc(func() { cancel(); r.must(<-ended) })
	r.Cleanup(stop)
	return stop
}

func (r *rig) until(what string, done func() bool) {
	r.Helper()
	for start := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			r.Fatalf("still waiting for %s", what)
		}
	}
}

// await returns the Message-ID of a player's next mail with a phrase in it.
func (r *rig) await(player *postoffice.Client, phrase string) (id string) {
	r.Helper()
	r.until(phrase, func() bool {
		mails, err := player.Fetch(r.Context())
		r.must(err)
		for _, raw := range mails {
			if m, err := mail.ReadMessage(bytes.NewReader(raw)); err == nil && bytes.Contains(raw, []byte(phrase)) {
				id = m.Header.Get("Message-ID")
			}
		}
		return id != ""
	})
	return id
}

func (r *rig) reply(player *postoffice.Client, id, text string) {
	r.must(player.Send(r.Context(), fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nIn-Reply-To: %s\r\n\r\n%s\r\n", player.Address, r.cfg.Address, id, text), r.cfg.Address))
}

func (r *rig) stillOpen() {
	r.Helper()
	if shown, err := r.commandLine.Show(r.Context(), "g1", "", false); err != nil || shown.Step != "Lot 1" {
		r.Fatalf("the game is at %q: %v", shown.Step, err)
	}
}

// The inbox would not poll for minutes, so only IDLE can bring this mail in.
func TestGameByMailAndCommandLine(t *testing.T) {
	r := newRig(t)
	r.serve()
	r.reply(r.ann, r.await(r.ann, "You play North"), "BID one")
	r.await(r.ann, "on file")
	r.reply(r.bob, r.await(r.bob, "You play South"), "BID two")
	r.reply(r.ann, r.await(r.ann, "Bids: 2."), "PASS")
	r.await(r.ann, "you have passed")
	_, err := r.commandLine.Orders(t.Context(), "g1", "South", []byte("BID three"))
	r.must(err)
	r.await(r.ann, "Bids: 1.")
	if n := r.knocks.Load(); n != 1 {
		t.Errorf("connected to the mailbox %d times", n)
	}
}

func TestNoStepClosesWhileTheMailboxCannotBeRead(t *testing.T) {
	r := newRig(t)
	r.shut.Store(true)
	r.serve()
	r.reply(r.ann, r.await(r.ann, "You play North"), "BID one")
	r.ahead.Store(100)
	began, knocked := time.Now(), r.knocks.Load()
	r.until("another try", func() bool { return r.knocks.Load() > knocked })
	_, err := r.commandLine.Orders(t.Context(), "g1", "South", []byte("BID two"))
	r.must(err)
	time.Sleep(200 * time.Millisecond)
	r.stillOpen()
	if tries := int(r.knocks.Load() - knocked); tries > 2+int(time.Since(began).Seconds()) {
		t.Errorf("%d tries in %v", tries, time.Since(began))
	}
	r.shut.Store(false)
	r.await(r.ann, "Bids: 2.")
}

func TestOneDaemonAtATime(t *testing.T) {
	r := newRig(t)
	stop := r.serve()
	first := r.await(r.ann, "You play North")
	_, second := r.process()
	if err := second.Serve(t.Context()); err == nil || !strings.Contains(err.Error(), "already serving") {
		t.Fatalf("a second daemon: %v", err)
	}
	stop()
	r.reply(r.ann, first, "BID one")
	r.ahead.Store(100)
	r.shut.Store(true)
	if second.Once(t.Context()) == nil {
		t.Error("an unread mailbox is no error")
	}
	r.stillOpen()
	r.shut.Store(false)
	r.must(second.Once(t.Context()))
	r.await(r.bob, "new deadline")
	r.stillOpen()
	r.ahead.Store(125)
	r.must(second.Once(t.Context()))
	r.await(r.ann, "Bids: 1. Silent: [South].")
}

// The order lies in the mailbox, which the daemon has had no cause to look at.
func TestResolveWaitsForTheMailbox(t *testing.T) {
	r := newRig(t)
	_, d := r.process()
	r.must(d.Once(t.Context()))
	r.reply(r.ann, r.await(r.ann, "You play North"), "BID one")
	if summary, err := r.commandLine.Resolve(t.Context(), "g1"); err != nil || !summary.Closing {
		t.Fatalf("with no daemon the game stands at %+v: %v", summary, err)
	}
	r.shut.Store(true)
	if d.Once(t.Context()) == nil {
		t.Error("an unread mailbox is no error")
	}
	r.stillOpen()
	r.shut.Store(false)
	r.must(d.Once(t.Context()))
	r.await(r.ann, "Bids: 1.")

	r.serve()
	r.reply(r.bob, r.await(r.bob, "Bids: 1."), "STATUS")
	r.await(r.bob, "On file for Lot 2")
	_, err := r.commandLine.Resolve(t.Context(), "g1")
	r.must(err)
	r.await(r.ann, "Bids: 0.")
}
