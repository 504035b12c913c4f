package reliability

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"example.org/umpire/internal/daemon"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/store"
)

// A fuse blows at one of the operations that pass it.
type fuse struct {
	at     int64
	passed atomic.Int64
}

func (f *fuse) blows() bool { return f.passed.Add(1) == f.at }

// A sale is a club with one game of the stand-in rules, and a daemon to be made to fail.
type sale struct {
	*club
	trap   func(store.Point) error // for the daemon alone
	daemon *daemon.Daemon
}

// blankDatabase spares each of many games the migrations.
func blankDatabase(t *testing.T) []byte {
	c := &club{T: t, dir: t.TempDir()}
	st, err := store.Open(t.Context(), c.dir)
	c.must(err)
	c.must(st.Close())
	blank, err := os.ReadFile(filepath.Join(c.dir, store.FileName))
	c.must(err)
	return blank
}

func newSale(t *testing.T, blank []byte, sabotage func(*sale)) *sale {
	dir := t.TempDir()
	office, err := postoffice.Open()
	if err := errors.Join(err, os.WriteFile(filepath.Join(dir, store.FileName), blank, 0o600)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { office.Close() })
	s := &sale{club: newClub(t, dir, office.Client, standin.System{})}
	s.begin("g1", standin.Scenario)
	sabotage(s)
	s.daemon = daemon.New(s.cfg, s.store, s.referee, quiet)
	return s
}

func (s *sale) once() error {
	s.store.Trap = s.trap
	defer func() { s.store.Trap = nil }()
	return s.daemon.Once(s.Context())
}

// serve runs the daemon until it has nothing left to do. One failure may cost one run.
func (s *sale) serve() {
	s.Helper()
	if s.once() != nil || s.busy() {
		s.must(s.once())
	}
	if s.busy() {
		s.Fatal("the daemon leaves work undone")
	}
}

// play has one step closed by its last order and one by its deadline.
func (s *sale) play() {
	s.serve()
	s.send("ann", "g1", "BID")
	s.send("bob", "g1", "BID")
	s.serve()
	s.send("ann", "g1", "BID")
	// A failed scan across such a leap is an outage, which moves the deadline.
	for range 3 {
		if len(s.journal("g1", record.Resolve)) < 2 {
			s.ahead.Add(100)
			s.serve()
		}
	}
	s.auditSale("Bids: 2. Silent: [].", "Bids: 1. Silent: [South].")
}

// auditSale also demands that each step closed once, and that all heard its result.
func (s *sale) auditSale(results ...string) {
	s.collect("gm")
	s.audit()
	if n := len(s.journal("g1", record.Resolve)); n != len(results) {
		s.Errorf("%d steps closed, want %d", n, len(results))
	}
	for name := range s.people {
		for _, result := range results {
			s.gotOnce(name, "the report "+result, func(m received) bool { return strings.Contains(m.text, result) })
		}
	}
}

// smtpTurn is the last line of a reply, or the dot that ends a mail.
var smtpTurn = regexp.MustCompile(`^(\d{3} |\.\r)`)

// imapReply is the line that ends a command, or begins a mail. The inbox's own tests cut at all the others.
var imapReply = regexp.MustCompile(`^(T\d+ |\* OK \[CAPABILITY)|BODY\[\]`)

func TestEveryOperationMayFail(t *testing.T) {
	blank := blankDatabase(t)
	t.Run("store", func(t *testing.T) {
		resent := sweep(t, blank, func(s *sale, f *fuse) {
			s.trap = func(p store.Point) error {
				if f.blows() {
					return fmt.Errorf("the disk failed %s", p)
				}
				return nil
			}
		})
		if resent > 0 {
			t.Errorf("%d mails went twice", resent)
		}
	})
	t.Run("IMAP", func(t *testing.T) {
		sweep(t, blank, func(s *sale, f *fuse) { s.cfg.IMAP.Addr = s.relay(s.cfg.IMAP.Addr, f, imapReply) })
	})
	t.Run("SMTP", func(t *testing.T) {
		resent := sweep(t, blank, func(s *sale, f *fuse) { s.cfg.SMTP.Addr = s.relay(s.cfg.SMTP.Addr, f, smtpTurn) })
		if resent == 0 {
			t.Error("no mail went twice, so its Message-ID is untested")
		}
	})
}

// sweep plays the game with the fuse set to 1, 2, 3 and so on, until it lasts
// the game. It returns how many mails were sent twice.
func sweep(t *testing.T, blank []byte, wire func(*sale, *fuse)) int64 {
	var next, blown, resent atomic.Int64
	var tables sync.WaitGroup
	for range 2 * runtime.GOMAXPROCS(0) { // a game spends much of its time waiting for the disk
		tables.Go(func() {
			for !t.Failed() {
				f := &fuse{at: next.Add(1)}
				t.Run(fmt.Sprint(f.at), func(t *testing.T) {
					s := newSale(t, blank, func(s *sale) { wire(s, f) })
					s.play()
					for _, p := range s.people {
						resent.Add(int64(p.again))
					}
				})
				if f.passed.Load() < f.at {
					return
				}
				blown.Add(1)
			}
		})
	}
	tables.Wait()
	if t.Logf("failed %d operations; %d mails went twice", blown.Load(), resent.Load()); blown.Load() == 0 {
		t.Error("nothing passed the fuse")
	}
	return resent.Load()
}

// relay stands before a server, and hangs up in the middle of the line at which
// the fuse blows. Only some lines count.
func (c *club) relay(server string, f *fuse, counts *regexp.Regexp) string {
	door, err := new(net.ListenConfig).Listen(c.Context(), "tcp", "127.0.0.1:0")
	c.must(err)
	c.Cleanup(func() { door.Close() })
	carry := func(to, from net.Conn) {
		defer from.Close()
		defer to.Close()
		in, out := bufio.NewReader(from), bufio.NewWriter(to)
		defer out.Flush()
		for line, err := in.ReadString('\n'); err == nil; line, err = in.ReadString('\n') {
			if counts.MatchString(line) && f.blows() {
				_, _ = io.WriteString(out, line[:min(2, len(line)/2)])
				return
			}
			if _, _ = io.WriteString(out, line); in.Buffered() == 0 && out.Flush() != nil {
				return
			}
		}
	}
	go func() {
		for near, err := door.Accept(); err == nil; near, err = door.Accept() {
			if far, err := new(net.Dialer).DialContext(c.Context(), "tcp", server); err == nil {
				go carry(near, far)
				go carry(far, near)
			}
		}
	}()
	return door.Addr().String()
}

func TestNothingCanBeWrittenForAWhile(t *testing.T) {
	var full atomic.Bool
	s := newSale(t, blankDatabase(t), func(s *sale) {
		s.trap = func(p store.Point) error {
			if full.Load() && p == store.BeforeCommit {
				return errors.New("database or disk is full")
			}
			return nil
		}
	})
	s.serve()
	s.send("ann", "g1", "BID")
	s.send("bob", "g1", "BID")
	full.Store(true)
	s.ahead.Add(100)
	for range 12 { // more than the crashes after which a mail is set aside
		if s.once() == nil || len(s.journal("g1", record.Resolve)) > 0 {
			t.Fatal("the daemon went on without the mail")
		}
	}
	full.Store(false)
	s.serve()
	s.auditSale("Bids: 2. Silent: [].")
}
