// Package doctor tries Umpire's mail settings against the real servers: it logs
// in to both, sends the game address a mail and reads it back.
//
// Each failure is printed with what to mend. Both servers are tried even if the
// first fails. Nothing is stored, and nothing in the mailbox is changed.
package doctor

import (
	"context"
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

// patience is less than the daemon's, because a person is watching.
const patience = 20 * time.Second

// A checkRun is one run of the checks.
type checkRun struct {
	address    string
	imap, smtp config.Server
	w          io.Writer
	printErr   error
}

// Run makes the checks and prints each result to w as it comes.
func Run(ctx context.Context, cfg *config.Config, w io.Writer) error {
	v := &checkRun{address: cfg.Address, imap: brisk(cfg.IMAP), smtp: brisk(cfg.SMTP), w: w}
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

func (v *checkRun) examine(ctx context.Context) bool {
	reader, watched := v.openMailbox(ctx)
	if reader != nil {
		defer reader.Close()
	}
	sender, err := mailserver.DialSMTP(ctx, v.smtp, v.address)
	if err != nil {
		return v.fail(err, dialAdvice(err, v.smtp, smtpService))
	}
	defer sender.Close()
	v.connected(smtpService, v.smtp)
	return watched != nil && v.probe(ctx, sender, reader, watched)
}

// A watchedFolder is a folder to which the test mail may come.
type watchedFolder struct {
	name  string
	spam  bool
	after uint32 // the UID up to which its mail is some other
}

// openMailbox returns the connection, if one was made, and the folders to
// watch, if all of them opened.
func (v *checkRun) openMailbox(ctx context.Context) (*mailserver.IMAP, []*watchedFolder) {
	reader, err := mailserver.DialIMAP(ctx, v.imap)
	if err != nil {
		v.fail(err, dialAdvice(err, v.imap, imapService))
		return nil, nil
	}
	v.connected(imapService, v.imap)
	watched := []*watchedFolder{{name: v.imap.Mailbox()}}
	others, err := reader.OtherFolders(ctx)
	if err != nil {
		v.fail(err, readAdvice(err, v.imap))
		return reader, nil
	}
	for _, other := range others {
		if other.Spam {
			watched = append(watched, &watchedFolder{name: other.Name, spam: true})
		}
	}
	for _, w := range watched {
		if !v.open(ctx, reader, w) {
			return reader, nil
		}
	}
	if _, guess := v.imap.SpamFolder(); guess && len(watched) == 1 {
		v.pass("Found no spam folder. If this account has one, name it as imap.spam, or orders that land there are not read.")
	}
	if !reader.CanIdle() {
		v.pass("The server does not announce new mail, so Umpire will ask for it; imap.poll says how often.")
	}
	if limit := reader.Limit(); limit > 0 {
		v.pass("The server deals with %d mails at a time (MESSAGELIMIT), so Umpire will ask for no more.", limit)
	}
	return reader, watched
}

// open opens a folder and notes where its mail ends.
func (v *checkRun) open(ctx context.Context, reader *mailserver.IMAP, w *watchedFolder) bool {
	folder, err := reader.Open(ctx, w.name)
	if err != nil {
		return v.fail(err, folderAdvice(err, v.imap, w.spam))
	}
	v.pass("Opened %s. Mails in it: %d.", w.name, folder.Count)
	if folder.Next != 0 {
		w.after = folder.Next - 1
		return true
	}
	if folder.ReadOnly {
		v.warn(w.name+" is read-only, and the server may be unable to save the UIDs of its mails. It would then give new mail a UID that looks read.",
			"Let "+v.imap.User+" write to that folder. Umpire changes nothing in it.")
	}
	entries, err := reader.List(ctx, 0)
	if err != nil {
		return v.fail(err, readAdvice(err, v.imap))
	}
	if len(entries) > 0 {
		w.after = entries[len(entries)-1].UID
	}
	return true
}

func (v *checkRun) connected(s service, server config.Server) {
	login := "logged in as " + server.User
	if server.User == "" {
		login = "no login"
	}
	v.pass("%s %s: connected (security: %s), %s.", strings.ToUpper(s.key), server.Addr, server.Security, login)
}

func (v *checkRun) pass(format string, args ...any) { v.printf("ok    "+format+"\n", args...) }

// warn prints something that is amiss but does not stop the mail, and its cure.
func (v *checkRun) warn(fault, advice string) { v.printf("WARN  %s\n      %s\n", fault, advice) }

// fail prints a failure and its cure, if there is more to say, and returns false.
func (v *checkRun) fail(err error, advice string) bool {
	v.printf("FAIL  %v\n", err)
	if advice != "" && !errors.Is(err, context.Canceled) {
		v.printf("      %s\n", advice)
	}
	return false
}

func (v *checkRun) printf(format string, args ...any) {
	if _, err := fmt.Fprintf(v.w, format, args...); err != nil {
		v.printErr = err
	}
}
