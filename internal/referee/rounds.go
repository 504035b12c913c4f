package referee

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.org/umpire/internal/store"
)

// Progress is what a round of the waiting letters came to.
type Progress struct {
	Read int
	// Stuck is set if a letter came after a deadline that cannot be enforced
	// until the mailbox has been scanned again.
	Stuck bool
	// Ready lists the games whose last awaited seat filed.
	Ready []string
}

// mostCrashes is how often in a row work may be in hand when the process dies.
const mostCrashes = 10

// ReadLetters deals with the stored mail in order of arrival. All mail that
// arrived by the horizon must be stored, since deadlines up to it may be enforced.
func (r *Referee) ReadLetters(ctx context.Context, horizon time.Time) (progress Progress, err error) {
	const page = 200
	for after := (store.Letter{}); ; {
		letters, err := r.store.Letters(ctx, store.LetterWaiting, after, page)
		if err != nil {
			return progress, err
		}
		for _, after = range letters {
			if err := r.takeUp(ctx, after, horizon, &progress); err != nil {
				return progress, err
			}
		}
		if len(letters) < page {
			return progress, nil
		}
	}
}

// takeUp reads one letter, and answers for it if that fails.
func (r *Referee) takeUp(ctx context.Context, l store.Letter, horizon time.Time, progress *Progress) error {
	if l.Attempts >= mostCrashes {
		return r.setAside(ctx, l, &fault{cause: "Umpire stopped ten times running while reading it"})
	}
	counted := !r.tookLetter.Swap(true)
	if counted {
		if err := r.store.CountLetterAttempt(ctx, l.ID, l.Attempts+1); err != nil {
			return err
		}
	}
	fate, err := r.readLetter(ctx, l, horizon)
	if f, broken := errors.AsType[*fault](err); broken {
		return r.setAside(ctx, l, f)
	}
	if err != nil || !fate.overtakenAt.IsZero() {
		progress.Stuck = progress.Stuck || err == nil
		if counted {
			// It is still waiting, but not for having crashed anything.
			err = errors.Join(err, r.store.CountLetterAttempt(ctx, l.ID, 0))
		}
		return err
	}
	progress.Read++
	if fate.ready && !slices.Contains(progress.Ready, fate.game) {
		progress.Ready = append(progress.Ready, fate.game)
	}
	return nil
}

// readLetter first enforces any deadline that the letter missed.
func (r *Referee) readLetter(ctx context.Context, l store.Letter, horizon time.Time) (fate, error) {
	for {
		f, err := sit(ctx, r, func(s *sitting) fate { return s.readLetter(l.ID) })
		if err != nil || f.overtakenAt.IsZero() || f.overtakenAt.After(horizon) {
			return f, err
		}
		if err := r.runClock(ctx, f.game, f.overtakenAt); err != nil {
			return f, err
		}
	}
}

// RunClocks does what was due by the horizon in every game: timers, closings
// and reminders. Then it mails the ledger's news. All mail that arrived by the
// horizon must have been read.
func (r *Referee) RunClocks(ctx context.Context, horizon time.Time) error {
	due, err := r.store.Due(ctx, horizon)
	if err != nil {
		return err
	}
	for _, game := range due {
		if game.Attempts >= mostCrashes {
			err = r.halt(ctx, &fault{game: game.ID, cause: "Umpire stopped ten times running while working on it"})
		} else if !r.tookGame.Swap(true) {
			err = r.store.CountGameAttempt(ctx, game.ID, game.Attempts+1)
		}
		if err == nil {
			err = r.runClock(ctx, game.ID, horizon)
		}
		if err != nil {
			return err
		}
	}
	return r.herald(ctx)
}

// runClock rings one game's alarms, each in a sitting of its own.
func (r *Referee) runClock(ctx context.Context, id string, by time.Time) error {
	const mostAlarms = 100
	for range mostAlarms {
		more, err := sit(ctx, r, func(s *sitting) bool {
			t := s.openBooks(id, byClock)
			if t == nil || t.Status != store.Playing || !t.load() {
				return false
			}
			if t.makeAmends(); !t.ringAlarm(by) {
				return false
			}
			t.windClock()
			return !t.Due.IsZero() && !t.Due.After(by)
		})
		if f, broken := errors.AsType[*fault](err); broken {
			return r.halt(ctx, f)
		}
		if !more || err != nil {
			return err
		}
	}
	return r.halt(ctx, &fault{game: id, cause: "its timers never stop"})
}
