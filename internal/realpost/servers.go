package realpost

import (
	"context"
	"embed"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/internal/postoffice"
)

//go:embed dovecot.conf main.cf master.cf
var settings embed.FS

// Password opens every mailbox.
const Password = postoffice.Password

// A Test is what the servers need of a *testing.T, so that a program can stand in for one.
type Test interface {
	Helper()
	Context() context.Context
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// Servers is a running pair of servers, which stops when its test ends.
type Servers struct {
	t          Test
	dir        string
	imap, smtp string // ports
}

// Start starts the servers and waits until they listen. Any lines given are
// added to Postfix's main.cf.
func Start(t Test, postfix ...string) *Servers {
	t.Helper()
	for _, program := range []string{"dovecot", "doveadm", "postfix"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Fatalf("%v: install dovecot-imapd, dovecot-lmtpd and postfix", err)
		}
	}
	if os.Geteuid() != 0 {
		t.Fatalf("Postfix starts only for root")
	}
	s := &Servers{t: t}
	ports := s.freePorts(3)
	s.imap, s.smtp = ports[0], ports[1]
	s.makeFolders()
	s.writeSettings(map[string]string{
		"dir": s.dir, "password": Password, "imap": s.imap, "smtp": s.smtp, "lmtp": ports[2], "more": strings.Join(postfix, "\n"),
	})

	s.run("dovecot", "-c", s.path("etc/dovecot.conf"))
	t.Cleanup(func() { s.run("doveadm", "-c", s.path("etc/dovecot.conf"), "stop") })
	s.run("postfix", "-c", s.path("etc"), "start")
	t.Cleanup(func() { s.run("postfix", "-c", s.path("etc"), "abort") })
	s.await("the servers to listen", func() bool { return s.listening(s.IMAPAddr()) && s.listening(s.SMTPAddr()) })
	return s
}

// IMAPAddr is Dovecot's host and port.
func (s *Servers) IMAPAddr() string { return "127.0.0.1:" + s.imap }

// SMTPAddr is Postfix's host and port. It takes mail without a login.
func (s *Servers) SMTPAddr() string { return "127.0.0.1:" + s.smtp }

// Client returns a mail program for an address at example.org.
func (s *Servers) Client(address string) *postoffice.Client {
	return &postoffice.Client{IMAP: s.IMAPAddr(), SMTP: s.SMTPAddr(), Address: address, Password: Password}
}

// Maildir is where Dovecot keeps the mail of an address, once it has any.
func (s *Servers) Maildir(address string) string {
	name, _, _ := strings.Cut(address, "@")
	return s.path("mail/" + name + "/Maildir")
}

// Settle waits until all the mail that Postfix has taken lies in its mailbox.
func (s *Servers) Settle() {
	s.t.Helper()
	s.await("Postfix to empty its queue", func() bool {
		empty := true
		for _, queue := range []string{"incoming", "active", "deferred"} { // the way that mail moves
			s.must(filepath.WalkDir(s.path("queue/"+queue), func(_ string, entry fs.DirEntry, err error) error {
				empty = empty && err == nil && entry.IsDir()
				return nil
			}))
		}
		return empty
	})
}

func (s *Servers) path(name string) string { return filepath.Join(s.dir, name) }

func (s *Servers) freePorts(n int) []string {
	var ports []string
	for range n {
		door, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
		s.must(err)
		defer func() { s.must(door.Close()) }() // held until all are chosen, so that they differ
		_, port, err := net.SplitHostPort(door.Addr().String())
		s.must(err)
		ports = append(ports, port)
	}
	return ports
}

func (s *Servers) makeFolders() {
	// Not t.TempDir: the servers' own users must get in, and a socket's path must be short.
	dir, err := os.MkdirTemp("", "realpost-")
	s.must(err)
	s.dir = dir
	s.t.Cleanup(func() { _ = os.RemoveAll(dir) }) // a server on its way out may still write its log
	s.must(os.Chmod(dir, 0o755))                  //nolint:gosec // the servers run as other users
	for folder, name := range map[string]string{"etc": "root", "queue": "root", "data": "postfix", "mail": "nobody"} {
		owner, err := user.Lookup(name)
		s.must(err)
		uid, err := strconv.Atoi(owner.Uid)
		s.must(err)
		s.must(os.Mkdir(s.path(folder), 0o755)) //nolint:gosec // the servers run as other users
		s.must(os.Chown(s.path(folder), uid, -1))
	}
}

func (s *Servers) writeSettings(values map[string]string) {
	files, err := settings.ReadDir(".")
	s.must(err)
	for _, file := range files {
		form, err := settings.ReadFile(file.Name())
		s.must(err)
		text := os.Expand(string(form), func(key string) string { return values[key] })
		path := s.path("etc/" + file.Name())
		s.must(os.WriteFile(path, []byte(text), 0o644)) //nolint:gosec // the servers run as other users
		// Postfix dawdles over a file so new that someone may still be writing it.
		s.must(os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	}
}

func (s *Servers) run(program string, args ...string) {
	s.t.Helper()
	// A file, because a daemon would hold a pipe open for as long as it runs.
	output, err := os.OpenFile(s.path("commands.log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	s.must(err)
	defer func() { s.must(output.Close()) }()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, program, args...) //nolint:gosec // all are named in this file
	command.Stdout, command.Stderr = output, output
	if err := command.Run(); err != nil {
		s.t.Fatalf("%v: %v\n%s", command, err, s.logs())
	}
}

func (s *Servers) listening(addr string) bool {
	conn, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", addr)
	return err == nil && conn.Close() == nil
}

func (s *Servers) await(what string, done func() bool) {
	s.t.Helper()
	for end := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			s.t.Fatalf("waited in vain for %s\n%s", what, s.logs())
		}
	}
}

func (s *Servers) logs() []byte {
	var all []byte
	for _, name := range []string{"commands.log", "dovecot.log", "postfix.log"} {
		text, _ := os.ReadFile(s.path(name)) // a server that never started has none
		all = append(all, text...)
	}
	return all
}

func (s *Servers) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%v", err)
	}
}
