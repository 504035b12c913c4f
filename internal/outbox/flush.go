package outbox

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
)

// ErrNoneTaken is Flush's error when every mail tried has failed, and none can
// be blamed. Mail to someone else may yet go.
var ErrNoneTaken = errors.New(`the server takes no mail; try the smtp settings with "umpire doctor"`)

// Flush sends all that is due, in the plan's order, and counts it, even on
// failure. Mail that is postponed or given up is no error. A *Paused says that
// the rest waits for a quota or a throttle. Any other error means that nothing
// can be sent at present, and the caller should wait before flushing again.
func (o *Outbox) Flush(ctx context.Context) (sent int, err error) {
	if time.Since(o.lastUsed) > keepOpen {
		o.Close()
	}
	if err := o.catchUp(ctx); err != nil {
		return 0, fmt.Errorf("updating the outbox: %w", err)
	}
	f := flush{Outbox: o, sentAtFailure: map[int64]int{}, refused: map[int64]bool{}}
	err = f.run(ctx)
	if unrecorded := o.recordSent(ctx); unrecorded != nil {
		o.plan, err = nil, fmt.Errorf("updating the outbox: %w", unrecorded)
	}
	if err == nil {
		err = o.prune(ctx)
	}
	return f.sent, err
}

// A flush is one call of Flush.
type flush struct {
	*Outbox
	sent     int
	throttle store.Throttle

	doubts        int // since a mail was last taken
	lastDoubt     error
	sentAtFailure map[int64]int  // by mail that it has put in doubt
	refused       map[int64]bool // those of them whose content was refused
	serverAtFault bool           // a mail in doubt has been taken
}

func (f *flush) run(ctx context.Context) error {
	if err := f.checkPause(ctx); err != nil {
		return err
	}
	tried, err := f.store.Tried(ctx)
	if err != nil {
		return fmt.Errorf("reading the outbox: %w", err)
	}
	if f.plan == nil || f.plan.stale(f.now(), tried) {
		f.plan = &plan{lines: map[lineKey][]*store.Mail{}, tried: tried, made: f.now()}
	}
	for f.doubts < mostDoubts {
		if err := f.plan.extend(ctx, f.store); err != nil {
			return err
		}
		mail := f.plan.next(f.now(), f.scarce || f.hasQuota())
		if mail != nil && mail.Practice {
			if room, err := f.hasRoomForPractice(ctx); err != nil {
				return err
			} else if !room {
				mail = nil
			}
		}
		if mail == nil {
			mail = f.nextInDoubt()
		}
		if mail == nil {
			f.scarce = false
			break
		}
		if err := f.try(ctx, mail); err != nil {
			return err
		}
	}
	if f.sent == 0 && f.doubts > 0 {
		return fmt.Errorf("%w: %w", ErrNoneTaken, f.lastDoubt)
	}
	return nil
}

func (f *flush) try(ctx context.Context, mail *store.Mail) error {
	if err := f.checkQuota(ctx); err != nil {
		return err
	}
	if err := f.store.WriteSentList(f.unrecorded); err != nil {
		return fmt.Errorf("making room to record sent mail: %w", err)
	}
	v, answer := f.post(ctx, mail)
	ctx = context.WithoutCancel(ctx) // what has happened must be recorded
	switch v {
	case halt:
		return fmt.Errorf("sending mail: %w", answer)
	case throttled:
		return f.pauseForThrottle(ctx, answer)
	default:
	}
	if err := f.record(ctx, mail, v, answer); err != nil {
		f.plan = nil
		return fmt.Errorf("updating the outbox: %w", err)
	}
	return nil
}

// record tells the plan and the store what became of a mail.
func (f *flush) record(ctx context.Context, mail *store.Mail, v verdict, answer error) error {
	switch {
	case v == gone:
		f.plan.drop(mail)
		return nil
	case v == taken:
		return f.taken(ctx, mail)
	case v == badAddress:
		return f.giveUp(ctx, mail, answer)
	case v == postpone, v == unreachable && (f.sent > 0 || mail.Attempts > 0 && !mail.Resent):
		return f.postpone(ctx, mail, answer)
	case v == unreachable, v == unexplained && !f.atFault(mail):
		return f.doubt(ctx, mail, v, answer)
	}
	return f.reduce(ctx, mail, v, answer)
}

func (f *flush) taken(ctx context.Context, mail *store.Mail) error {
	f.sent, f.doubts = f.sent+1, 0
	f.plan.drop(mail)
	err := errors.Join(f.markSent(ctx, mail), f.endThrottle(ctx))
	if err == nil && mail.Doubts > 0 && mail.Omission == 0 { // the very mail that it refused
		err = f.clearSuspects(ctx)
	}
	return err
}

// reduce leaves more out of a mail that was refused for what it holds, so that
// its words may go at once.
func (f *flush) reduce(ctx context.Context, mail *store.Mail, v verdict, answer error) error {
	raw, err := f.store.KeptMail(ctx, mail.ID)
	if err != nil {
		return err
	}
	next := *mail
	if omission, ok := report.NextOmission(raw, report.Omission(mail.Omission), v == tooLarge); ok {
		f.log.Warn("a mail goes again without its files", "to", mail.To, "game", mail.Game, "cause", answer)
		next.Omission, next.NotBefore = int(omission), time.Time{}
		delete(f.sentAtFailure, mail.ID)
		return f.save(ctx, mail, next)
	}
	if v == blockedFile && !f.atFault(mail) { // it has no file, so that explains nothing
		return f.doubt(ctx, mail, unexplained, answer)
	}
	next = attempted(mail)
	next.Failed, next.Refused, next.Trouble = true, true, answer.Error()
	f.log.Warn("gave up a mail", "to", mail.To, "game", mail.Game, "cause", answer)
	return f.save(ctx, mail, next)
}

func (f *flush) postpone(ctx context.Context, mail *store.Mail, answer error) error {
	if mail.OnLastAttempt() {
		return f.giveUp(ctx, mail, answer)
	}
	next := attempted(mail)
	next.NotBefore, next.Suspected = f.now().Add(backOff(next.Attempts)), time.Time{}
	f.plan.update(mail, next)
	f.log.Info("postponed a mail", "to", mail.To, "game", mail.Game, "until", mail.NotBefore, "cause", answer)
	return f.store.Postpone(ctx, mail.ID, mail.NotBefore, answer.Error())
}

func (f *flush) giveUp(ctx context.Context, mail *store.Mail, answer error) error {
	next := attempted(mail)
	next.Failed = true
	f.plan.update(mail, next)
	f.log.Warn("gave up a mail", "to", mail.To, "game", mail.Game, "cause", answer)
	return f.store.GiveUp(ctx, mail.ID, answer.Error())
}

// attempted returns a mail with one more failure counted against it.
func attempted(mail *store.Mail) store.Mail {
	next := *mail
	next.Attempts, next.Doubts = mail.Attempts+1, 0
	return next
}

func (f *flush) save(ctx context.Context, mail *store.Mail, next store.Mail) error {
	f.plan.update(mail, next)
	var change store.Change
	change.UpdateMail(next)
	return f.store.Commit(ctx, &change)
}
