package outbox

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.org/umpire/internal/store"
)

// mostDoubts is how many recipients in a row may fail before a Flush stops.
// The next one goes on from there.
const mostDoubts = 5

// ErrNoneTaken is Flush's error when the server hung up or refused to relay for
// every mail tried. Mail to someone else may yet go.
var ErrNoneTaken = errors.New(`the server takes no mail; try the smtp settings with "umpire doctor"`)

// Flush sends all that is due, in the plan's order, and counts it, even on
// failure. Mail that is postponed or given up is no error. A *Paused says that
// the rest waits for the quota. Any other error means that nothing can be sent
// at present, and the caller should wait before flushing again.
func (o *Outbox) Flush(ctx context.Context) (sent int, err error) {
	if time.Since(o.lastUsed) > keepOpen {
		o.Close()
	}
	if o.paused.holds(o.now()) {
		return 0, o.paused
	}
	tried, err := o.store.Tried(ctx)
	if err != nil {
		return 0, fmt.Errorf("reading the outbox: %w", err)
	}
	if o.plan == nil || o.plan.stale(o.now(), tried) {
		o.plan, o.doubts = &plan{lines: map[string][]store.Mail{}, tried: tried, made: o.now()}, nil
	}
	f := flush{Outbox: o, lastChance: map[string]bool{}, lot: lot{began: time.Now()}}
	err = f.run(ctx)
	if unmarked := f.strikeOff(ctx); unmarked != nil {
		o.plan, err = nil, fmt.Errorf("updating the outbox: %w", unmarked)
	}
	return f.sent, err
}

// A flush is one call of Flush.
//
// A hang-up or a refusal to relay may be the fault of one mail, or may meet
// them all. So its recipient is put in doubt and others are tried. Only if the
// server takes other mail, and then fails this one again, is the mail blamed.
type flush struct {
	*Outbox
	sent       int
	doubted    int             // since a mail was last taken
	lastChance map[string]bool // by recipient
	lot        lot
}

func (f *flush) run(ctx context.Context) error {
	for f.doubted < mostDoubts {
		if err := f.plan.extend(ctx, f.store); err != nil {
			return err
		}
		mail, ok := f.plan.next(f.now(), f.doubts, f.scarce || f.hasQuota())
		switch {
		case ok:
			if err := f.try(ctx, mail); err != nil {
				return err
			}
		case len(f.doubts) == 0:
			f.scarce = false
			return nil
		case f.sent > 0:
			f.recall()
		case f.doubted == 0: // the doubts are an earlier Flush's
			f.recall()
			clear(f.lastChance)
		default:
			f.plan = nil // everybody has had a turn
			return f.noneTaken()
		}
	}
	return f.noneTaken()
}

func (f *flush) noneTaken() error {
	return fmt.Errorf("%w: %w", ErrNoneTaken, f.doubt)
}

// recall gives the recipients in doubt their last chance.
func (f *flush) recall() {
	for _, to := range f.doubts {
		f.lastChance[to] = true
		for _, mail := range f.plan.lines[to] {
			f.plan.book(mail)
		}
	}
	f.doubts, f.doubted = nil, 0
}

func (f *flush) try(ctx context.Context, mail store.Mail) error {
	if err := f.checkQuota(ctx); err != nil {
		return err
	}
	fate, answer := f.post(ctx, mail)
	if fate == doubtful && (f.lastChance[recipient(mail)] || mail.Attempts > 0) {
		fate = postpone
	}
	switch fate {
	case halt:
		return fmt.Errorf("sending mail: %w", answer)
	case overQuota:
		f.rebuffs, f.scarce = f.rebuffs+1, true
		return f.pause(ctx, f.now().Add(backOff(f.rebuffs)), answer)
	case doubtful:
		f.doubts, f.doubt = append(f.doubts, recipient(mail)), answer
		f.doubted++
		return nil
	case taken:
		f.sent++
		f.rebuffs = 0
		f.recall()
	default:
	}
	// What has happened must be recorded.
	if err := f.record(context.WithoutCancel(ctx), mail, fate, answer); err != nil {
		f.plan = nil
		return fmt.Errorf("updating the outbox: %w", err)
	}
	return nil
}

// record tells the plan and the store what became of a mail.
func (f *flush) record(ctx context.Context, mail store.Mail, fate verdict, answer error) error {
	if mail.Attempts > 0 {
		f.plan.tried--
	}
	switch {
	case fate == gone:
		f.plan.drop(mail)
		return nil
	case fate == taken:
		f.plan.drop(mail)
		return f.markSent(ctx, mail)
	case fate == giveUp || mail.Attempts+1 >= mostAttempts:
		f.plan.tried++
		f.plan.drop(mail)
		f.log.Warn("gave up a mail", "to", mail.To, "game", mail.Game, "cause", answer)
		return f.store.GiveUp(ctx, mail.ID, answer.Error())
	}
	f.plan.tried++
	mail.Attempts++
	mail.NotBefore = f.now().Add(backOff(mail.Attempts))
	f.plan.lines[recipient(mail)][0] = mail
	f.log.Info("postponed a mail", "to", mail.To, "game", mail.Game, "until", mail.NotBefore, "cause", answer)
	return f.store.Postpone(ctx, mail.ID, mail.NotBefore, answer.Error())
}
