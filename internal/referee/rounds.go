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
	// Ready lists the games whose last awaited seat filed.
	Ready []string
}

// mostCrashes is how often in a row work may be in hand when the process dies.
// Work that crashed it is the first that the next process takes up, so only
// the first is counted.
const mostCrashes = 10

func never() bool { return false }

// ReadLetters deals with the stored mail in order of arrival. All mail that
// arrived by the horizon must be stored, since deadlines up to it may be enforced.
func (r *Referee) ReadLetters(ctx context.Context, horizon time.Time) (Progress, error) {
	return r.readLetters(ctx, coverage{horizon: horizon})
}

// ReadAnnounced is ReadLetters for mail that was fetched without a scan. It
// stops with ErrScanFirst at a letter that would close a step.
func (r *Referee) ReadAnnounced(ctx context.Context, horizon time.Time) error {
	_, err := r.readLetters(ctx, coverage{horizon: horizon, scanFollows: true})
	return err
}

func (r *Referee) readLetters(ctx context.Context, read coverage) (progress Progress, err error) {
	for last := (store.Letter{}); ; {
		next, err := r.store.Letters(ctx, store.LetterWaiting, last, 1)
		if err != nil || len(next) == 0 {
			return progress, err
		}
		last = next[0]
		result, err := r.takeUp(ctx, last, read)
		if err != nil {
			return progress, err
		}
		if result.overtakenAt.IsZero() {
			progress.Read++
		}
		if result.ready && !slices.Contains(progress.Ready, result.game) {
			progress.Ready = append(progress.Ready, result.game)
		}
	}
}

// takeUp reads one letter, and answers for it if that fails.
func (r *Referee) takeUp(ctx context.Context, l store.Letter, read coverage) (letterResult, error) {
	if l.Attempts >= mostCrashes {
		return letterResult{}, r.setAside(ctx, l, &fault{cause: "Umpire stopped ten times running while reading it"})
	}
	counted := !r.readLetterOnce.Load()
	if counted {
		if err := r.store.CountLetterAttempt(ctx, l.ID, l.Attempts+1); err != nil {
			return letterResult{}, err
		}
	}
	result, err := r.readLetter(ctx, l, read)
	if f, broken := errors.AsType[*fault](err); broken {
		return letterResult{}, r.setAside(ctx, l, f)
	}
	if err == nil && result.overtakenAt.IsZero() {
		r.readLetterOnce.Store(true)
	} else if counted { // it is still waiting, but not for having crashed anything
		err = errors.Join(err, r.store.CountLetterAttempt(ctx, l.ID, 0))
	}
	return result, err
}

// readLetter first enforces any deadline that the letter missed.
func (r *Referee) readLetter(ctx context.Context, l store.Letter, read coverage) (letterResult, error) {
	for {
		f, err := sit(ctx, r, func(s *sitting) letterResult {
			s.coverage = read
			return s.readLetter(l.ID)
		})
		if err != nil || f.overtakenAt.IsZero() || f.overtakenAt.After(read.horizon) {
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
	return r.RunClocksUntil(ctx, horizon, never)
}

// RunClocksUntil is RunClocks that leaves the rest due when enough says so. It
// always gets one game done.
func (r *Referee) RunClocksUntil(ctx context.Context, horizon time.Time, enough func() bool) error {
	for more := true; more; more = !enough() {
		due, err := r.store.Due(ctx, horizon, 1)
		if err != nil {
			return err
		} else if len(due) == 0 {
			break
		}
		if err := r.takeUpClock(ctx, due[0], horizon); err != nil {
			return err
		}
	}
	return r.herald(ctx)
}

// takeUpClock is runClock for a game that may have crashed the process before.
func (r *Referee) takeUpClock(ctx context.Context, game store.Listing, horizon time.Time) (err error) {
	if game.Attempts >= mostCrashes {
		err = r.halt(ctx, &fault{game: game.ID, cause: "Umpire stopped ten times running while working on it"})
	} else if !r.ranClockOnce.Load() {
		err = r.store.CountGameAttempt(ctx, game.ID, game.Attempts+1)
	}
	if err == nil {
		err = r.runClock(ctx, game.ID, horizon)
	}
	if err == nil {
		r.ranClockOnce.Store(true)
	}
	return err
}

// runClock rings one game's alarms, each in a sitting of its own.
func (r *Referee) runClock(ctx context.Context, id string, by time.Time) error {
	const mostAlarms = 100
	for range mostAlarms {
		more, err := sit(ctx, r, func(s *sitting) bool {
			t := s.openBooks(id, byClock)
			if t == nil || !t.underWay() || !t.load() {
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
