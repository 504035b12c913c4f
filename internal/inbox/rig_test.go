package inbox_test

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/inbox"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/store"
)

const games = "games@example.org"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A rig is an inbox with its store, and a mail program to feed it.
type rig struct {
	*inbox.Inbox
	t      testing.TB
	cfg    *config.Config
	store  *store.Store
	client *postoffice.Client
	settle func()
	now    func() time.Time
}

func newRig(t testing.TB, client *postoffice.Client) *rig {
	t.Helper()
	st, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, st.Close()) })
	r := &rig{t: t, cfg: client.Config(), store: st, client: client, settle: func() {}, now: time.Now}
	r.restart()
	return r
}

func embedded(t testing.TB) *postoffice.Client {
	t.Helper()
	office, err := postoffice.Open()
	must(t, err)
	t.Cleanup(func() { must(t, office.Close()) })
	return office.Client(games)
}

// restart makes a new inbox from r.cfg, as a new process would.
func (r *rig) restart() {
	r.Inbox = inbox.New(r.cfg, r.store, func() time.Time { return r.now() }, slog.New(slog.DiscardHandler))
	r.t.Cleanup(r.Inbox.Close)
}

func (r *rig) send(bodies ...string) {
	r.t.Helper()
	for _, body := range bodies {
		must(r.t, r.client.Send(r.t.Context(), []byte("From: ann@example.org\r\n\r\n"+body+"\r\n"), r.client.Address))
	}
	r.settle()
}

func (r *rig) createGame(id string, status store.Status) {
	r.t.Helper()
	var c store.Change
	empty := []byte("{}")
	game := store.Game{Listing: store.Listing{ID: id, Status: status}, Setup: empty, Position: store.Position{Meta: empty, State: empty}}
	c.CreateGame(game, empty)
	c.SaveGame(game)
	must(r.t, r.store.Commit(r.t.Context(), &c))
}

func (r *rig) scan(want int) {
	r.t.Helper()
	if got, err := r.Scan(r.t.Context()); got != want || err != nil {
		r.t.Fatalf("stored %d, %v; want %d", got, err, want)
	}
}

func (r *rig) letters() (letters []store.Letter, raws []string) {
	r.t.Helper()
	letters, err := r.store.Letters(r.t.Context(), store.LetterWaiting, store.Letter{}, 10_000)
	must(r.t, err)
	for _, letter := range letters {
		raw, err := r.store.RawLetter(r.t.Context(), letter, letter.Size)
		must(r.t, err)
		raws = append(raws, string(raw))
	}
	return letters, raws
}

// holds checks the bodies of all stored mail.
func (r *rig) holds(want ...string) {
	r.t.Helper()
	var got []string
	_, raws := r.letters()
	for _, raw := range raws {
		_, body, _ := strings.Cut(raw, "\r\n\r\n")
		got = append(got, strings.TrimSuffix(body, "\r\n"))
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("the store holds %.40q, want %.40q", got, want)
	}
}

func numbered(n int) (bodies []string) {
	for i := range n {
		bodies = append(bodies, fmt.Sprint("order ", i))
	}
	return bodies
}

// A fault rewrites a line that the server sends, and may hang up after it.
type fault func(line string) (instead string, hangUp bool)

// A relay stands between the inbox and its server, and makes that a worse one.
type relay struct {
	fault atomic.Pointer[fault]
	dials atomic.Int32
}

func (y *relay) set(f fault) { y.fault.Store(&f) }

func sound(line string) (string, bool) { return line, false }

func (r *rig) relay() *relay {
	door, err := new(net.ListenConfig).Listen(r.t.Context(), "tcp", "127.0.0.1:0")
	must(r.t, err)
	r.t.Cleanup(func() { door.Close() })
	y := new(relay)
	y.set(sound)
	go func() {
		for near, err := door.Accept(); err == nil; near, err = door.Accept() {
			y.dials.Add(1)
			if far, err := net.Dial("tcp", r.client.IMAP); err == nil {
				go y.carry(near, far)
			}
		}
	}()
	r.cfg.IMAP.Addr = door.Addr().String()
	r.restart()
	return y
}

func (y *relay) carry(near, far net.Conn) {
	defer near.Close()
	go func() {
		_, _ = io.Copy(far, near)
		far.Close()
	}()
	for lines := bufio.NewReader(far); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		line, hangUp := (*y.fault.Load())(line)
		if _, err := io.WriteString(near, line); err != nil || hangUp {
			return
		}
	}
}
