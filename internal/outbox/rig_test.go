package outbox_test

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/outbox"
	"example.org/umpire/internal/store"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A rig is an outbox with its store and its clock.
type rig struct {
	*outbox.Outbox
	t     testing.TB
	store *store.Store
	now   time.Time
	cfg   *config.Config
}

func newRig(t testing.TB, server config.Server) *rig {
	t.Helper()
	st, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, st.Close()) })
	r := &rig{t: t, store: st, now: time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)}
	r.cfg = &config.Config{Address: "games@example.org", SMTP: server}
	r.restart()
	t.Cleanup(func() { r.Close() })
	return r
}

// restart leaves the outbox only what is in the store.
func (r *rig) restart() {
	if r.Outbox != nil {
		r.Close()
	}
	r.Outbox = outbox.New(r.cfg, r.store, func() time.Time { return r.now }, slog.New(slog.DiscardHandler))
}

// runAfter flushes some time later, as a new run of the program that may fail.
func (r *rig) runAfter(wait time.Duration) {
	r.now = r.now.Add(wait)
	r.restart()
	_, _ = r.Flush(r.t.Context())
}

func raw(subject string) string { return "Subject: " + subject + "\r\n\r\n.\r\nYour move.\r\n" }

// queue takes subjects such as "ann 1", whose first word is the recipient.
func (r *rig) queue(subjects ...string) {
	r.t.Helper()
	var c store.Change
	for _, subject := range subjects {
		to, _, _ := strings.Cut(subject, " ")
		if !strings.Contains(to, "@") {
			to += "@example.org"
		}
		c.Queue(store.Mail{To: to, Subject: subject, Queued: r.now}, []byte(raw(subject)))
	}
	must(r.t, r.store.Commit(r.t.Context(), &c))
}

func (r *rig) flush(want int) {
	r.t.Helper()
	if got, err := r.Flush(r.t.Context()); got != want || err != nil {
		r.t.Fatalf("sent %d, %v; want %d", got, err, want)
	}
}

// left checks the queue. A subject has "?" after it if postponed, "!" if given up.
func (r *rig) left(want ...string) {
	r.t.Helper()
	mails, err := r.store.Outbox(r.t.Context())
	must(r.t, err)
	var got []string
	for _, mail := range mails {
		switch {
		case mail.Failed:
			mail.Subject += "!"
		case mail.Attempts > 0:
			mail.Subject += "?"
		}
		got = append(got, mail.Subject)
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("the queue holds %q, want %q", got, want)
	}
}

// A fakeServer is an SMTP server that answers as it is told.
type fakeServer struct {
	account config.Server

	mu      sync.Mutex
	answer  func(command, to string) error // nil takes everything
	scan    func(raw string) error         // a second opinion of each mail's content
	raws    []string                       // of those taken
	taken   []string                       // subjects
	callers map[*smtp.Conn]bool
}

// errHangUp makes the server drop the line in place of an answer.
var errHangUp = errors.New("hang up")

func newFakeServer(t testing.TB) *fakeServer {
	door, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	c := &fakeServer{account: config.Server{Addr: door.Addr().String(), Security: config.None}, callers: map[*smtp.Conn]bool{}}
	server := smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) {
		return &session{fakeServer: c, conn: conn}, nil
	}))
	go func() { _ = server.Serve(door) }()
	t.Cleanup(func() { door.Close() })
	return c
}

func (s *fakeServer) answers(f func(command, to string) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answer = f
}

// refuses answers one command, for ann's mail or before the recipient is known.
func (s *fakeServer) refuses(command string, reply error) {
	s.answers(func(asked, to string) error {
		if asked == command && (to == "" || strings.EqualFold(to, "ann@example.org")) {
			return reply
		}
		return nil
	})
}

func (s *fakeServer) scans(f func(raw string) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scan = f
}

func (s *fakeServer) got() (subjects, raws []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.taken), slices.Clone(s.raws)
}

func (s *fakeServer) took(t *testing.T, connections int, want ...string) {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(s.taken, want) || len(s.callers) != connections {
		t.Fatalf("the server took %q over %d connections, want %q over %d", s.taken, len(s.callers), want, connections)
	}
}

type session struct {
	*fakeServer
	conn *smtp.Conn
	to   string
}

func (c *session) ask(command, raw string) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.callers[c.conn] = true
	if c.answer != nil {
		err = c.answer(command, c.to)
	}
	if err == nil && command == "DATA" && c.scan != nil {
		err = c.scan(raw)
	}
	if errors.Is(err, errHangUp) {
		c.conn.Conn().Close()
	}
	if err == nil && command == "DATA" {
		_, subject, _ := strings.Cut(raw, "Subject: ")
		subject, _, _ = strings.Cut(subject, "\r\n")
		c.taken, c.raws = append(c.taken, subject), append(c.raws, raw)
	}
	return err
}

func (c *session) Mail(string, *smtp.MailOptions) error { return c.ask("MAIL", "") }

func (c *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	c.to = to
	return c.ask("RCPT", "")
}

func (c *session) Data(r io.Reader) error {
	text, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	return c.ask("DATA", string(text))
}

func (c *session) Reset()      { c.to = "" }
func (*session) Logout() error { return nil }

func reply(code int, text string) error {
	return &smtp.SMTPError{Code: code, EnhancedCode: smtp.NoEnhancedCode, Message: text}
}
