// Package doctor tries Umpire's mail settings against the real servers: it logs
// in to both, sends the game address a mail and reads it back.
//
// Each failure is printed with what to mend. Both servers are tried even if the
// first fails. Nothing is stored, and nothing in the mailbox is changed.
package doctor

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
)

// ErrUnwell is Run's error when it has printed something to mend.
var ErrUnwell = errors.New("the mail settings do not work yet; mend what is marked FAIL and run doctor again")

const (
	// patience is less than the daemon's, because a person is watching.
	patience = 20 * time.Second
	// roundTrip is how many times the patience the test mail may take to arrive.
	roundTrip = 6
	// headerSize is room enough for any header that a relay or filter leaves.
	headerSize = 64 << 10
)

// A visit is one run of the checks.
type visit struct {
	address    string
	imap, smtp config.Server
	w          io.Writer
	printErr   error
}

// Run makes the checks and prints each result to w as it comes.
func Run(ctx context.Context, cfg *config.Config, w io.Writer) error {
	v := &visit{address: cfg.Address, imap: brisk(cfg.IMAP), smtp: brisk(cfg.SMTP), w: w}
	well := v.examine(ctx)
	switch {
	case well:
		v.printf("\nMail works. Start the referee with: umpire serve\n")
		return v.printErr
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return errors.Join(ErrUnwell, v.printErr)
}

func brisk(server config.Server) config.Server {
	if server.Timeout == 0 {
		server.Timeout = patience
	}
	return server
}

func (v *visit) examine(ctx context.Context) bool {
	reader, newest, readable := v.openMailbox(ctx)
	if reader != nil {
		defer reader.Close()
	}
	sender, err := mailserver.DialSMTP(ctx, v.smtp, v.address)
	if err != nil {
		return v.fail(err, dialAdvice(err, v.smtp, smtpService))
	}
	defer sender.Close()
	v.connected(smtpService, v.smtp)
	if !readable {
		return false
	}

	token := rand.Text()
	if err := sender.Send(ctx, testMail(v.address, token, time.Now()), v.address); err != nil {
		return v.fail(err, sendAdvice(err, v.smtp, v.address))
	}
	v.pass("Sent a test mail to %s.", v.address)
	if err := v.awaitMail(ctx, reader, newest, token); err != nil {
		return v.fail(err, fmt.Sprintf(
			"Look for it in the spam folder, and for a bounce. Check that mail to %s reaches the account %s, and that no filter moves it out of %s.",
			v.address, v.imap.User, v.imap.Mailbox()))
	}
	v.pass("Read it back from %s.", v.imap.Mailbox())
	return true
}

// openMailbox returns the connection, if one was made, and the UID after which
// the test mail will come.
func (v *visit) openMailbox(ctx context.Context) (reader *mailserver.IMAP, newest uint32, ok bool) {
	reader, err := mailserver.DialIMAP(ctx, v.imap)
	if err != nil {
		return nil, 0, v.fail(err, dialAdvice(err, v.imap, imapService))
	}
	v.connected(imapService, v.imap)
	folder, err := reader.Open(ctx, v.imap.Mailbox())
	if err != nil {
		return reader, 0, v.fail(err, "Set imap.folder to a folder that this account has, or leave it out to use INBOX.")
	}
	v.pass("Opened %s. Mails in it: %d.", v.imap.Mailbox(), folder.Count)
	if !reader.CanIdle() {
		v.pass("The server does not announce new mail, so Umpire will ask for it; imap.poll says how often.")
	}
	return reader, max(folder.Next, 1) - 1, true
}

// awaitMail waits for a mail that has the token in its subject.
func (v *visit) awaitMail(ctx context.Context, reader *mailserver.IMAP, after uint32, token string) error {
	longest := roundTrip * v.imap.Patience()
	for end := time.Now().Add(longest); time.Now().Before(end); {
		if _, err := reader.Open(ctx, v.imap.Mailbox()); err != nil {
			return err
		}
		entries, err := reader.List(ctx, after)
		if err != nil {
			return err
		}
		mails, err := reader.Peek(ctx, entries, headerSize)
		if err != nil {
			return err
		}
		for _, mail := range mails {
			// Only the header counts: a bounce quotes the mail in its body.
			if header, _, _ := bytes.Cut(mail.Raw, []byte("\r\n\r\n")); hasSubject(header, token) {
				return nil
			}
			after = mail.UID
		}
		if err := reader.Wait(ctx, min(2*time.Second, time.Until(end))); err != nil {
			return err
		}
	}
	return fmt.Errorf("the test mail did not arrive within %v", longest)
}

func hasSubject(header []byte, token string) bool {
	for line := range strings.Lines(string(header)) {
		// A gateway may put words of its own in front; a bounce may too, but is a report.
		if strings.HasPrefix(line, "Subject:") && strings.Contains(line, token) {
			return !bytes.Contains(bytes.ToLower(header), []byte("multipart/report"))
		}
	}
	return false
}

// testMail is marked as automatic (RFC 3834, 5), so the referee will not answer it.
func testMail(address, token string, now time.Time) []byte {
	return []byte(strings.Join([]string{
		"From: " + address,
		"To: " + address,
		"Subject: Umpire test " + token,
		"Date: " + now.Format(time.RFC1123Z),
		"Message-ID: <" + token + address[strings.LastIndexByte(address, '@'):] + ">",
		"Auto-Submitted: auto-generated",
		"",
		"\"umpire doctor\" sent this mail to try the mail settings.",
		"You may delete it.",
		"",
	}, "\r\n"))
}

func (v *visit) connected(s service, server config.Server) {
	login := "logged in as " + server.User
	if server.User == "" {
		login = "no login"
	}
	v.pass("%s %s: connected (security: %s), %s.", strings.ToUpper(s.key), server.Addr, server.Security, login)
}

func (v *visit) pass(format string, args ...any) { v.printf("ok    "+format+"\n", args...) }

// fail prints a failure and its cure, if there is more to say, and returns false.
func (v *visit) fail(err error, advice string) bool {
	v.printf("FAIL  %v\n", err)
	if advice != "" && !errors.Is(err, context.Canceled) {
		v.printf("      %s\n", advice)
	}
	return false
}

func (v *visit) printf(format string, args ...any) {
	if _, err := fmt.Fprintf(v.w, format, args...); err != nil {
		v.printErr = err
	}
}
