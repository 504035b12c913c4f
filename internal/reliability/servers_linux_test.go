//go:build servers

package reliability

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/realpost"
	"example.org/umpire/internal/record"
	"example.org/umpire/rules/sfb"
)

const skirmish = `system: sfb
moderator: gm@example.org
review: false
players: {Kongo: ann@example.org, Xerxes: cy@example.org, Talon: bob@example.org, Claw: di@example.org}
sides:
- {name: Federation, flagship: Kongo, ships: [{name: Kongo, command_rating: 8}, {name: Xerxes, command_rating: 5}]}
- {name: Klingon, flagship: Talon, ships: [{name: Talon, command_rating: 8}, {name: Claw, command_rating: 5}]}
`

// Each captain radios the other ship of their side.
var captains = []struct{ name, calls, heardBy string }{
	{"ann", "Xerxes", "cy"}, {"cy", "Kongo", "ann"}, {"bob", "Claw", "di"}, {"di", "Talon", "bob"},
}

// A site is a club served by the built program, through Dovecot and Postfix.
type site struct {
	*club
	post    *realpost.Servers
	program string
}

func newSite(t *testing.T, dir string) *site {
	s := &site{post: realpost.Start(t), program: filepath.Join(t.TempDir(), "umpire")}
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", s.program, "example.org/umpire/cmd/umpire").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	s.club = newClub(t, dir, s.post.Client, sfb.System{})
	s.must(os.WriteFile(filepath.Join(dir, config.FileName), fmt.Appendf(nil, `address: %s
imap: {server: %q, security: none, password: %s}
smtp: {server: %q, security: none}
limits: {proven_per_hour: 10000}
`, games, s.post.IMAPAddr(), realpost.Password, s.post.SMTPAddr()), 0o600))
	return s
}

func (s *site) umpire(args ...string) *exec.Cmd {
	return exec.CommandContext(s.Context(), s.program, append([]string{"--data", s.dir}, args...)...)
}

// serve returns once the daemon has logged a phrase.
func (s *site) serve(phrase string) (kill func()) {
	daemon := s.umpire("serve")
	log, err := daemon.StderrPipe()
	s.must(err)
	s.must(daemon.Start())
	defer time.AfterFunc(time.Minute, func() { _ = daemon.Process.Kill() }).Stop()
	for lines := bufio.NewScanner(log); !strings.Contains(lines.Text(), phrase); {
		if !lines.Scan() {
			s.Fatalf("serve ended without logging %q: %v", phrase, daemon.Wait())
		}
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return func() {
		s.must(daemon.Process.Kill())
		_ = daemon.Wait() // it was killed
	}
}

func (s *site) radio(game string) {
	s.post.Settle()
	for _, c := range captains {
		s.send(c.name, game, "TO "+c.calls+":")
	}
	s.post.Settle()
}

func (s *site) closed(game string) int { return len(s.journal(game, record.Resolve)) }

// auditBattles also demands that each message was reported once to the ship that it was for.
func (s *site) auditBattles() {
	s.post.Settle()
	s.audit()
	for _, o := range s.orders {
		for _, c := range captains {
			if c.name == o.from {
				s.gotOnce(c.heardBy, "the report with "+o.word, func(m received) bool { return strings.Contains(m.text, o.word) })
			}
		}
	}
}

func TestTwoHundredKills(t *testing.T) {
	s, luck := newSite(t, t.TempDir()), rand.New(rand.NewPCG(1, 1))
	var kills, inHand, played, resent int
	// Each life may be a little longer than the last, so that the work gets done on any machine.
	harry := func(done func() bool) {
		for span := 10 * time.Millisecond; !done() || s.busy(); span += span / 8 {
			if span > 5*time.Second {
				t.Fatal("the daemon gets nowhere")
			}
			kill := s.serve("msg=serving")
			time.Sleep(time.Duration(luck.Int64N(int64(span))))
			kill()
			if kills++; s.busy() {
				inHand++
			}
		}
	}
	const steps = 2
	for ; inHand < 200; played++ {
		game := fmt.Sprintf("g%dx", played)
		s.begin(game, skirmish)
		harry(func() bool { return true })
		for step := 1; step <= steps; step++ {
			s.radio(game)
			harry(func() bool { return s.closed(game) >= step })
		}
	}
	s.must(s.umpire("serve", "--once").Run())
	s.auditBattles()
	for n := range played {
		if closed := s.closed(fmt.Sprintf("g%dx", n)); closed != steps {
			t.Errorf("game %d closed %d steps, want %d", n, closed, steps)
		}
	}
	for _, p := range s.people {
		resent += p.again
	}
	t.Logf("%d kills, %d with work in the store; %d games, %d orders, %d mails went twice", kills, inHand, played, len(s.orders), resent)
}

func TestAFullDisk(t *testing.T) {
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=16m,mode=700"); err != nil {
		t.Fatalf("mounting a small disk: %v", err)
	}
	t.Cleanup(func() { _ = syscall.Unmount(dir, syscall.MNT_DETACH) })
	s := newSite(t, dir)
	s.begin("g1", skirmish)
	s.must(s.umpire("serve", "--once").Run())
	s.post.Settle()
	piped := s.write("ann", "g1", "TO Xerxes:")
	deliver := func() int {
		command := s.umpire("deliver")
		command.Stdin = bytes.NewReader(piped)
		_ = command.Run() // the exit code tells
		return command.ProcessState.ExitCode()
	}
	for _, c := range captains[1:] {
		s.send(c.name, "g1", "TO "+c.calls+":")
	}
	s.post.Settle()

	ballast := filepath.Join(dir, "ballast")
	if err := os.WriteFile(ballast, make([]byte, 16<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk: %v", err)
	}
	if code := deliver(); code != 75 {
		t.Errorf("deliver exits with %d on a full disk", code)
	}
	late := time.Now().AddDate(0, 1, 0).Format(time.RFC3339)
	if s.umpire("--now", late, "serve", "--once").Run() == nil || s.closed("g1") > 0 {
		t.Error("the deadline was enforced without the mail")
	}
	defer s.serve("disk is full")()

	s.must(os.Remove(ballast))
	if code := deliver(); code != 0 {
		t.Errorf("deliver exits with %d when there is room", code)
	}
	for end := time.Now().Add(time.Minute); s.closed("g1") != 1 || s.busy(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatal("the daemon does not go on when there is room")
		}
	}
	s.auditBattles()
}

func TestAFullDiskRepeatsNoMail(t *testing.T) {
	const page = 4096
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=16m,mode=700"); err != nil {
		t.Fatalf("mounting a small disk: %v", err)
	}
	t.Cleanup(func() { _ = syscall.Unmount(dir, syscall.MNT_DETACH) })
	s := newSite(t, dir)
	s.begin("g1", skirmish)
	ballast := filepath.Join(dir, "ballast")
	if err := os.WriteFile(ballast, make([]byte, 16<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk: %v", err)
	}
	info, err := os.Stat(ballast)
	s.must(err)
	for room := range int64(25) {
		s.must(os.Truncate(ballast, info.Size()-room*page))
		for range 2 {
			_ = s.umpire("serve", "--once").Run() // it fails until there is room enough
		}
	}
	s.must(os.Remove(ballast))
	s.must(s.umpire("serve", "--once").Run())
	s.post.Settle()
	for _, c := range captains {
		if p := s.collect(c.name); len(p.mails) != 1 || p.again > 0 {
			t.Errorf("%s got %d mails, and %d again", c.name, len(p.mails), p.again)
		}
	}
}
