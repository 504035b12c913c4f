package referee

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/intake"
	"example.org/umpire/internal/referee/txn"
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

// ReadLetters deals with the stored mail in order of arrival. All mail that
// arrived by the horizon must be stored, since deadlines up to it may be enforced.
func (r *Referee) ReadLetters(ctx context.Context, horizon time.Time) (Progress, error) {
	return r.readLetters(ctx, game.Coverage{Horizon: horizon})
}

// ReadAnnounced is ReadLetters for mail that was fetched without a scan. It
// stops with game.ErrScanFirst at a letter that would close a step.
func (r *Referee) ReadAnnounced(ctx context.Context, horizon time.Time) error {
	_, err := r.readLetters(ctx, game.Coverage{Horizon: horizon, ScanFollows: true})
	return err
}

func (r *Referee) readLetters(ctx context.Context, read game.Coverage) (progress Progress, err error) {
	for last := (store.Letter{}); ; {
		next, err := r.Club.Store.Letters(ctx, store.LetterWaiting, last, 1)
		if err != nil || len(next) == 0 {
			return progress, err
		}
		last = next[0]
		result, err := r.takeUp(ctx, last, read)
		if err != nil {
			return progress, err
		}
		if result.OvertakenAt.IsZero() {
			progress.Read++
		}
		if result.Ready && !slices.Contains(progress.Ready, result.Game) {
			progress.Ready = append(progress.Ready, result.Game)
		}
	}
}

// takeUp reads one letter, and answers for it if that fails.
func (r *Referee) takeUp(ctx context.Context, l store.Letter, read game.Coverage) (intake.Result, error) {
	if l.Attempts >= mostCrashes {
		return intake.Result{}, r.setAside(ctx, l, &txn.Fault{Cause: "Umpire stopped ten times running while reading it"})
	}
	counted := !r.readLetterOnce.Load()
	if counted {
		if err := r.Club.Store.CountLetterAttempt(ctx, l.ID, l.Attempts+1); err != nil {
			return intake.Result{}, err
		}
	}
	result, err := r.readLetter(ctx, l, read)
	if f, broken := errors.AsType[*txn.Fault](err); broken {
		return intake.Result{}, r.setAside(ctx, l, f)
	}
	if err == nil && result.OvertakenAt.IsZero() {
		r.readLetterOnce.Store(true)
	} else if counted { // it is still waiting, but not for having crashed anything
		err = errors.Join(err, r.Club.Store.CountLetterAttempt(ctx, l.ID, 0))
	}
	return result, err
}

// readLetter first enforces any deadline that the letter missed.
func (r *Referee) readLetter(ctx context.Context, l store.Letter, read game.Coverage) (intake.Result, error) {
	for {
		result, err := update(ctx, r, func(games *game.Set) (intake.Result, error) {
			games.Coverage = read
			return intake.Read(games, l.ID)
		})
		if err != nil || result.OvertakenAt.IsZero() || result.OvertakenAt.After(read.Horizon) {
			return result, err
		}
		if err := r.runClock(ctx, result.Game, result.OvertakenAt); err != nil {
			return result, err
		}
	}
}

// Reread has a set-aside letter read again, and returns it as it then stands.
func (r *Referee) Reread(ctx context.Context, id int64) (store.Letter, error) {
	err := r.Club.Store.Reopen(ctx, id, intake.Duplicate)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("mail %d is not set aside; \"umpire mail list\" shows those that are", id)
	}
	if err == nil {
		err = r.readAlone(ctx)
	}
	if err != nil {
		return store.Letter{}, err
	}
	return r.Club.Store.Letter(ctx, id)
}
