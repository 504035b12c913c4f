package outbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/store"
)

// A hang-up, a refusal to relay or an unexplained refusal may be one mail's
// fault, or may meet them all. So the mail is put in doubt, which counts nothing
// against it, and others are tried. Once the server takes one, it is tried again.
//
// If its content is refused again it is a suspect. A throttle may let a single
// mail through, so a suspect waits an hour for its last try, and is cleared if
// the server takes any mail that was in doubt.

const (
	// mostDoubts is how many mails in a row may fail before a Flush stops. The
	// next one begins with those that have failed least.
	mostDoubts = 20
	// timeoutDoubts is what a timeout counts for, as it is slow to come.
	timeoutDoubts = 4
	// mostSuspects is as many mails in doubt as a last try may be believed for
	// by itself. More look like a throttle, unless other mail goes again.
	mostSuspects = 3
)

// nextInDoubt returns a mail to try from the lines that begin with one in doubt, or nil.
func (f *flush) nextInDoubt() (next *store.Mail) {
	for _, mail := range f.plan.doubted {
		if f.plan.lines[lineOf(mail)][0] == mail && f.worthRetry(mail) && (next == nil || mail.Doubts < next.Doubts) {
			next = mail
		}
	}
	if next != nil {
		return next
	}
	// Only now may mail overtake: a refused one must not hold up its line for good.
	for _, mail := range f.plan.doubted {
		if line := f.plan.lines[lineOf(mail)]; line[0] == mail && mail.Doubts > 1 && f.refused[mail.ID] {
			if next = f.overtaker(line); next != nil {
				break
			}
		}
	}
	return next
}

func (f *flush) worthRetry(mail *store.Mail) bool {
	sent, failed := f.sentAtFailure[mail.ID]
	switch {
	case failed && sent == f.sent: // nothing has changed since
		return false
	case due(mail, f.now()), f.sent > 0 && (mail.Suspected.IsZero() || f.lastTry(mail)):
		return true
	}
	// Its refusal lets the mail behind it go.
	line := f.plan.lines[lineOf(mail)]
	behind := slices.IndexFunc(line, func(m *store.Mail) bool { return m.Doubts == 0 })
	return !failed && behind > 0 && due(line[behind], f.now())
}

func (f *flush) overtaker(line []*store.Mail) *store.Mail {
	for _, mail := range line[1:] {
		if _, failed := f.sentAtFailure[mail.ID]; !failed && due(mail, f.now()) {
			return mail
		} else if mail.Doubts == 0 {
			break
		}
	}
	return nil
}

func (f *flush) lastTry(mail *store.Mail) bool {
	return !mail.Suspected.IsZero() && f.now().Sub(mail.Suspected) >= longestBackOff
}

// othersGo reports whether the server has shown that it takes mail, but not a
// doubted one that it has just refused.
func (f *flush) othersGo(mail *store.Mail) bool {
	return mail.Doubts > 0 && f.sent > f.sentAtFailure[mail.ID] && !f.serverAtFault
}

// atFault reports whether an unexplained refusal is proven to be the mail's own.
func (f *flush) atFault(mail *store.Mail) bool {
	return f.lastTry(mail) && (f.othersGo(mail) || len(f.plan.doubted) <= mostSuspects)
}

// doubt records a failure that may be the server's.
func (f *flush) doubt(ctx context.Context, mail *store.Mail, v verdict, answer error) error {
	next := *mail
	next.Doubts++
	next.Trouble, next.NotBefore = answer.Error(), time.Time{}
	if v == unexplained {
		f.refused[mail.ID], next.NotBefore = true, f.now().Add(backOff(next.Doubts))
		if next.Suspected.IsZero() && f.othersGo(mail) {
			next.Suspected = f.now()
		}
		if !next.Suspected.IsZero() && !f.lastTry(&next) {
			next.NotBefore = next.Suspected.Add(longestBackOff)
		}
		f.log.Info("a mail was refused, and will be tried again", "to", mail.To, "game", mail.Game, "cause", answer)
	}
	f.sentAtFailure[mail.ID], f.lastDoubt = f.sent, answer
	if errors.Is(answer, mailserver.ErrSilent) {
		f.doubts += timeoutDoubts
	} else {
		f.doubts++
	}
	return f.save(ctx, mail, next)
}

// clearSuspects follows the taking of a mail that was in doubt.
func (f *flush) clearSuspects(ctx context.Context) error {
	f.serverAtFault = true
	var change store.Change
	for _, mail := range f.plan.doubted {
		if !mail.Suspected.IsZero() {
			mail.Suspected = time.Time{}
			change.UpdateMail(*mail)
		}
	}
	return f.store.Commit(ctx, &change)
}
