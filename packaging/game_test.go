//go:build release && servers

package packaging_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"net/mail"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/realpost"
)

const gameAddress = "games@example.org"

// An operator has a built program and a data folder, and no source.
type operator struct {
	t       *testing.T
	program []string
	data    string
}

func (o operator) command(args ...string) *exec.Cmd {
	command := exec.Command(o.program[0], slices.Concat(o.program[1:], []string{"--data", o.data}, args)...)
	command.Dir = "/"
	return command
}

func (o operator) umpire(args ...string) string {
	o.t.Helper()
	return output(o.t, o.command(args...))
}

// playAGame goes from init to a verified record, through Dovecot and Postfix.
func (o operator) playAGame() {
	t, servers := o.t, realpost.Start(o.t)
	o.setUp(servers)
	seats := []string{"praetor", "shrike", "whisper", "basilisk", "monitor", "gecko"}
	moderator, players := &player{t: t, program: servers.Client("gm@example.org")}, map[string]*player{}
	creation := []string{"game", "new", "cloaked-ambush", "--id", "g1", "--moderator", moderator.program.Address}
	for _, seat := range seats {
		players[seat] = &player{t: t, program: servers.Client(seat + "@example.org")}
		creation = append(creation, "--player", seat+"="+seat+"@example.org")
	}
	o.umpire(creation...)
	defer o.serve()()

	players["praetor"].reply("PRESS TO Romulan\nShibboleth\nEND")
	for _, seat := range seats {
		players[seat].reply("PASS")
	}
	players["shrike"].await("Shibboleth")
	moderator.reply("FINISH WINNER Gorn")
	players["basilisk"].await("game over")
	if players["basilisk"].has("Shibboleth") {
		t.Error("the enemy read the plan")
	}

	verify := o.command("game", "verify", "-")
	verify.Stdin = strings.NewReader(o.umpire("game", "export", "g1"))
	expect(t, output(t, verify), "replays exactly")
}

// setUp follows docs/installing.md.
func (o operator) setUp(servers *realpost.Servers) {
	o.umpire("init", "--address", gameAddress)
	settings := fmt.Appendf(nil, `address: %s
imap: {server: %q, security: none, user: %[1]s, password_file: password}
smtp: {server: %[3]q, security: none}
`, gameAddress, servers.IMAPAddr(), servers.SMTPAddr())
	must(o.t, os.WriteFile(filepath.Join(o.data, "umpire.yaml"), settings, 0o600))
	password := filepath.Join(o.data, "password")
	must(o.t, os.WriteFile(password, []byte(realpost.Password+"\n"), 0o600))
	run(o.t, "chown", "--reference", o.data, password)
	if said := o.umpire("doctor"); strings.Contains(said, "WARN") {
		o.t.Error(said)
	}
}

func (o operator) serve() (stop func()) {
	daemon := o.command("serve")
	var log bytes.Buffer
	daemon.Stderr = &log
	must(o.t, daemon.Start())
	return func() {
		must(o.t, daemon.Process.Signal(syscall.SIGTERM))
		if err := daemon.Wait(); err != nil || o.t.Failed() {
			o.t.Errorf("the daemon ended with %v\n%s", err, &log)
		}
	}
}

type player struct {
	t       *testing.T
	program *postoffice.Client
	inbox   [][]byte
}

func (p *player) has(words string) bool {
	return slices.ContainsFunc(p.inbox, func(raw []byte) bool { return bytes.Contains(raw, []byte(words)) })
}

func (p *player) await(words string) {
	p.t.Helper()
	for end := time.Now().Add(time.Minute); !p.has(words); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			p.t.Fatalf("%s waited in vain for %q, and has\n%s", p.program.Address, words, p.inbox)
		}
		mails, err := p.program.Fetch(p.t.Context())
		must(p.t, err)
		p.inbox = append(p.inbox, mails...)
	}
}

// reply answers the last mail, and waits for the receipt.
func (p *player) reply(orders string) {
	p.t.Helper()
	p.await("Subject:")
	last, err := mail.ReadMessage(bytes.NewReader(p.inbox[len(p.inbox)-1]))
	must(p.t, err)
	id := "<" + rand.Text() + "@example.org>"
	raw := fmt.Sprintf("From: %s\nTo: %s\nSubject: Re: %s\nDate: %s\nMessage-ID: %s\nIn-Reply-To: %s\n\n%s\n", p.program.Address, gameAddress,
		last.Header.Get("Subject"), time.Now().Format(time.RFC1123Z), id, last.Header.Get("Message-ID"), orders)
	must(p.t, p.program.Send(p.t.Context(), []byte(strings.ReplaceAll(raw, "\n", "\r\n")), gameAddress))
	p.await(id)
}
