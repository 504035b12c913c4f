package referee

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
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

// A stride is how many letters or games are taken up together. It starts at
// one, whose attempt is counted, and doubles as each lot becomes durable. So
// after a few restarts, work that crashes the process is the first in hand.
type stride struct{ doublings atomic.Int32 }

func (s *stride) length() int { return 1 << s.doublings.Load() }

// lengthen reports whether this is the first step.
func (s *stride) lengthen() (first bool) {
	const mostDoublings = 8
	n := s.doublings.Load()
	return n < mostDoublings && s.doublings.CompareAndSwap(n, n+1) && n == 0
}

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
	for after, more := (store.Letter{}), true; more; {
		most := r.letterStride.length()
		page, err := r.store.Letters(ctx, store.LetterWaiting, after, most)
		if err != nil || len(page) == 0 {
			return progress, err
		}
		letters := armful(page)
		if err := r.readTogether(ctx, letters, read, &progress); err != nil {
			return progress, err
		}
		after, more = letters[len(letters)-1], len(page) == most || len(letters) < len(page)
	}
	return progress, nil
}

// armful returns the first few letters. A large one comes alone, for memory's sake.
func armful(letters []store.Letter) []store.Letter {
	const large = 1 << 20
	if i := slices.IndexFunc(letters, func(l store.Letter) bool { return l.Size > large }); i >= 0 {
		return letters[:max(i, 1)]
	}
	return letters
}

func (r *Referee) readTogether(ctx context.Context, letters []store.Letter, read coverage, progress *Progress) error {
	first := letters[0]
	counted := r.letterStride.lengthen() && first.Attempts < mostCrashes
	if counted {
		if err := r.store.CountLetterAttempt(ctx, first.ID, first.Attempts+1); err != nil {
			return err
		}
	}
	err := inTurns(ctx, r.store, letters, never, func(ctx context.Context, l store.Letter) error {
		return r.takeUp(ctx, l, read, progress)
	})
	if counted && (err != nil || progress.Stuck) {
		// It is still waiting, but not for having crashed anything.
		err = errors.Join(err, r.store.CountLetterAttempt(ctx, first.ID, 0))
	}
	return err
}

// takeUp reads one letter, and answers for it if that fails.
func (r *Referee) takeUp(ctx context.Context, l store.Letter, read coverage, progress *Progress) error {
	if l.Attempts >= mostCrashes {
		return r.setAside(ctx, l, &fault{cause: "Umpire stopped ten times running while reading it"})
	}
	result, err := r.readLetter(ctx, l, read)
	if f, broken := errors.AsType[*fault](err); broken {
		return r.setAside(ctx, l, f)
	}
	// Its turn has come by now, so nobody else has progress in hand.
	if err != nil || !result.overtakenAt.IsZero() {
		progress.Stuck = progress.Stuck || err == nil
		return err
	}
	progress.Read++
	if result.ready && !slices.Contains(progress.Ready, result.game) {
		progress.Ready = append(progress.Ready, result.game)
	}
	return nil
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
// always gets some games done.
func (r *Referee) RunClocksUntil(ctx context.Context, horizon time.Time, enough func() bool) error {
	for more := true; more; {
		most := r.gameStride.length()
		due, err := r.store.Due(ctx, horizon, most)
		if err != nil {
			return err
		} else if len(due) == 0 {
			break
		}
		if first := due[0]; r.gameStride.lengthen() && first.Attempts < mostCrashes {
			if err := r.store.CountGameAttempt(ctx, first.ID, first.Attempts+1); err != nil {
				return err
			}
		}
		err = inTurns(ctx, r.store, due, enough, func(ctx context.Context, game store.Listing) error {
			if game.Attempts >= mostCrashes {
				if err := r.halt(ctx, &fault{game: game.ID, cause: "Umpire stopped ten times running while working on it"}); err != nil {
					return err
				}
			}
			return r.runClock(ctx, game.ID, horizon)
		})
		if err != nil {
			return err
		}
		more = len(due) == most && !enough()
	}
	return r.herald(ctx)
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
