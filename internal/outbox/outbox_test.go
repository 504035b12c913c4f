package outbox_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/outbox"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/secret"
)

func numbered(n int) (subjects []string) {
	for i := range n {
		subjects = append(subjects, fmt.Sprint("ann ", i))
	}
	return subjects
}

func TestAllGoesInOrderOverOneConnection(t *testing.T) {
	server := newFakeServer(t)
	r := newRig(t, server.account)
	r.flush(0)
	server.took(t, 0)
	r.queue(numbered(300)...)
	r.flush(300)
	r.queue("bob 1")
	r.flush(1)
	r.left()
	server.took(t, 1, append(numbered(300), "bob 1")...)
}

func TestWhoIsBlamed(t *testing.T) {
	const halted, postponed, givenUp = "ann 1,bob 1,Ann 2", "ann 1?,Ann 2", "ann 1!,Ann 2!"
	for _, c := range []struct {
		command string
		reply   error
		left    string
	}{
		{"RCPT", reply(450, "4.2.1 Try later"), postponed},
		{"RCPT", reply(452, "4.2.2 Over quota"), postponed},
		{"DATA", reply(451, "Greylisted"), postponed},
		{"RCPT", reply(550, "5.1.1 No such user"), givenUp},
		{"RCPT", reply(550, "No such user"), givenUp},
		{"RCPT", reply(552, "5.2.2 Mailbox over quota"), givenUp},
		{"DATA", reply(550, "5.1.1 No such user"), givenUp},
		{"DATA", reply(552, "5.3.4 Too large"), givenUp},
		{"MAIL", reply(552, "5.3.4 Message size exceeds fixed limit"), "ann 1!,bob 1!,Ann 2!"},
		{"MAIL", reply(550, "5.7.1 Not your address"), halted},
		{"MAIL", reply(451, "4.3.0 Disk full"), halted},
		{"RCPT", reply(421, "4.7.0 Closing"), postponed},
		{"RCPT", reply(530, "Log in first"), halted},
		{"RCPT", reply(554, "5.7.1 <ann@example.org>: Relay access denied"), postponed},
		{"RCPT", reply(550, `5.1.1 <"sending limit"@example.org>: No such user`), givenUp},
		{"RCPT", reply(553, "5.7.1 <games@example.org>: Sender address rejected: not owned by user"), halted},
		{"DATA", reply(550, "5.4.5 Daily limit exceeded"), halted},
		{"DATA", reply(554, "5.2.0 STOREDRV.Submission.Exception:OutboundSpamException"), halted},
		{"DATA", reply(432, "4.3.2 Concurrent connections limit exceeded"), halted},
		{"RCPT", errHangUp, postponed},
		{"DATA", errHangUp, postponed},
		{"MAIL", errHangUp, halted},
	} {
		t.Run(fmt.Sprint(c.command, " ", c.reply), func(t *testing.T) {
			server := newFakeServer(t)
			r := newRig(t, server.account)
			r.queue("ann 1", "bob 1", "Ann 2")
			server.refuses(c.command, c.reply)
			if _, err := r.Flush(t.Context()); (err != nil) != (c.left == halted) {
				t.Errorf("Flush: %v", err)
			}
			left := strings.Split(c.left, ",")
			r.left(left...)

			server.answers(nil)
			r.now = r.now.Add(time.Minute)
			_, err := r.store.Retry(t.Context())
			must(t, err)
			r.flush(len(left))
		})
	}
}

func TestPostponedMailBacksOffAndKeepsItsPlace(t *testing.T) {
	server := newFakeServer(t)
	r := newRig(t, server.account)
	server.refuses("RCPT", reply(450, "4.2.1 Try later"))
	r.queue("ann 1", "ann 2")
	for _, minutes := range []float64{1, 2, 4, 8, 16, 32, 60, 60} {
		r.flush(0)
		mails, err := r.store.Outbox(t.Context())
		must(t, err)
		if wait := mails[0].NotBefore.Sub(r.now); wait.Minutes() != minutes || !strings.Contains(mails[0].Trouble, "450 4.2.1 Try later") {
			t.Fatalf("waits %v for %q, want %v minutes", wait, mails[0].Trouble, minutes)
		}
		r.now = mails[0].NotBefore
	}
	server.answers(nil)
	r.now = r.now.Add(-time.Second)
	r.queue("ann 3", "bob 1")
	r.flush(1)
	r.now = r.now.Add(time.Second)
	r.flush(3)
	server.took(t, 1, "bob 1", "ann 1", "ann 2", "ann 3")
}

func TestARefusalThatQuotesTheMailKeepsNoSecret(t *testing.T) {
	ref, link := secret.Ref.New(), secret.Link.New()
	for code, status := range map[int]string{451: "4.7.1", 554: "5.7.1", 432: "4.3.2", 550: "5.4.5"} {
		server := newFakeServer(t)
		r := newRig(t, server.account)
		server.refuses("DATA", reply(code, status+" <"+ref+"@example.org> has a listed URL: https://example.org/seat/"+link))
		r.queue("ann 1")
		_, halted := r.Flush(t.Context())
		mails, err := r.store.Outbox(t.Context())
		must(t, err)
		if told := fmt.Sprint(halted, mails[0].Trouble); !strings.Contains(told, "listed URL") || strings.Contains(told, ref) || strings.Contains(told, link) {
			t.Errorf("after a %d the operator is told: %s", code, told)
		}
	}
}

func TestPostponingEndsAfterFiveDays(t *testing.T) {
	server := newFakeServer(t)
	r := newRig(t, server.account)
	server.refuses("RCPT", reply(450, "4.2.1 Try later"))
	r.queue("ann 1")
	for range 5 * 24 {
		r.flush(0)
		r.now = r.now.Add(time.Hour)
	}
	r.left("ann 1?")
	for range 12 {
		r.flush(0)
		r.now = r.now.Add(time.Hour)
	}
	r.left("ann 1!")
}

func TestAWrongClockDoesNotStrandMail(t *testing.T) {
	server := newFakeServer(t)
	r := newRig(t, server.account)
	server.refuses("RCPT", reply(450, "4.2.1 Try later"))
	r.queue("ann 1")
	r.flush(0)
	server.answers(nil)
	r.now = r.now.AddDate(-1, 0, 0)
	r.flush(1)
}

func TestASpentConnectionIsReplaced(t *testing.T) {
	for _, farewell := range []error{errHangUp, reply(421, "4.7.0 Too many messages in this session")} {
		server := newFakeServer(t)
		r := newRig(t, server.account)
		mails := 0
		server.answers(func(command, _ string) error {
			if command == "MAIL" {
				if mails++; mails%3 == 0 {
					return farewell
				}
			}
			return nil
		})
		r.queue(numbered(5)...)
		r.flush(5)
		server.took(t, 3, numbered(5)...)
	}
}

func TestAnAddressThatCannotBeSentHoldsUpNobody(t *testing.T) {
	server := newFakeServer(t)
	r := newRig(t, server.account)
	r.queue("zoë 1", "two\r\nlines 1", "bob 1")
	r.flush(1)
	r.left("zoë 1!", "two\r\nlines 1!")
}

func TestAStalledServerBlamesNoMail(t *testing.T) {
	server := newFakeServer(t)
	server.account.Timeout = 200 * time.Millisecond
	r := newRig(t, server.account)
	server.answers(func(string, string) error {
		<-t.Context().Done()
		return errHangUp
	})
	r.queue("ann 1")
	if _, err := r.Flush(t.Context()); err == nil || !strings.Contains(err.Error(), "did not answer") {
		t.Errorf("left to itself: %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := r.Flush(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("cancelled: %v", err)
	}
	r.left("ann 1")
}

func TestLoginAtThePostOffice(t *testing.T) {
	office, err := postoffice.Open()
	must(t, err)
	defer office.Close()
	account := config.Server{Addr: office.SMTPAddr(), Security: config.None, User: "games@example.org", PasswordEnv: "UMPIRE_TEST_PASSWORD"}
	r := newRig(t, account)
	r.queue("ann 1")
	t.Setenv(account.PasswordEnv, "hunter2")
	if _, err := r.Flush(t.Context()); err == nil {
		t.Error("sent with the wrong password")
	}
	r.left("ann 1")
	t.Setenv(account.PasswordEnv, postoffice.Password)
	r.flush(1)
	if got, err := office.Client("ann@example.org").Fetch(t.Context()); err != nil || len(got) != 1 || !strings.HasSuffix(string(got[0]), raw("ann 1")) {
		t.Errorf("ann got %q, %v", got, err)
	}
}

func TestExportKeepsOrderAndOverwritesNothing(t *testing.T) {
	r := newRig(t, config.Server{})
	dir := filepath.Join(t.TempDir(), "new", "folder")
	subjects := numbered(15)
	for _, some := range [][]string{subjects[:12], nil, subjects[12:]} {
		r.queue(some...)
		if n, err := outbox.Export(t.Context(), r.store, dir, r.now); n != len(some) || err != nil {
			t.Fatalf("exported %d, %v; want %d", n, err, len(some))
		}
		r.left()
	}
	paths, err := filepath.Glob(filepath.Join(dir, "*.eml"))
	if err != nil || len(paths) != len(subjects) {
		t.Fatalf("found %q, %v", paths, err)
	}
	for i, path := range paths {
		if text, err := os.ReadFile(path); err != nil || string(text) != raw(subjects[i]) {
			t.Errorf("%s holds %q, %v; want %s", path, text, err, subjects[i])
		}
	}

	r.queue("bob 1")
	if _, err := outbox.Export(t.Context(), r.store, paths[0], r.now); err == nil {
		t.Error("exported into a file")
	}
	r.left("bob 1")
}

func BenchmarkFlush1000(b *testing.B) {
	r := newRig(b, newFakeServer(b).account)
	for b.Loop() {
		b.StopTimer()
		r.queue(numbered(1000)...)
		b.StartTimer()
		r.flush(1000)
	}
}
