package referee

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/ranking"
)

// A sitting is one piece of work, and the Change that it is building.
type sitting struct {
	*Referee
	ctx context.Context //nolint:containedctx // a sitting lasts for one call
	now time.Time
	// cause stands for the letter in hand, if there is one.
	cause string
	// coverage is zero but for a letter that the daemon has fetched.
	coverage coverage
	change   store.Change
	tables   []*table
	mailbag  []outgoing
	// All of a Change must go through one Ledger. Both are nil until needed.
	entries *ledger.Ledger
	book    *ranking.Book
	// stays are the absences that the Change sets, by address.
	stays map[string][]calendar.Stay
	// err is the first failure. The work may run on, but nothing is committed.
	err error
	// inHand names the game to blame if the work never returns.
	inHand atomic.Pointer[string]
}

// A fault is work that broke Umpire's own code, and would again.
type fault struct {
	game  string
	cause string
	stack []byte
}

func (f *fault) Error() string { return "a fault in Umpire: " + f.cause }

// fail keeps the first error, and reports whether there was one this time.
func (s *sitting) fail(err error) bool {
	s.err = cmp.Or(s.err, err)
	return err != nil
}

// broke is fail for an error that trying again cannot cure.
func (s *sitting) broke(err error) bool {
	return err != nil && s.fail(s.blame(err.Error()))
}

func (s *sitting) blame(cause string) *fault {
	f := &fault{cause: cause}
	if game := s.inHand.Load(); game != nil {
		f.game = *game
	}
	return f
}

// sit does some work and commits it, as often as another process gets in first.
func sit[T any](ctx context.Context, r *Referee, work func(*sitting) T) (T, error) {
	const mostTries = 50
	for try := 1; ; try++ {
		s := &sitting{Referee: r, ctx: store.ShareFiles(ctx), now: r.Now()}
		result, err := isolate(s, work)
		if err == nil {
			err = r.store.Commit(ctx, &s.change)
		}
		if !errors.Is(err, store.ErrConflict) || try == mostTries {
			return result, err
		}
	}
}

// isolate runs work where a panic or a hang harms nothing else. Hung work is
// left behind, which is safe because it can only add to a Change.
func isolate[T any](s *sitting, work func(*sitting) T) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				f := s.blame(fmt.Sprint(cause))
				f.stack = debug.Stack()
				// After a failed read the work runs on zero values.
				done <- cmp.Or[error](s.err, f)
			}
		}()
		result = work(s)
		for _, t := range s.tables {
			t.heedAbsences()
		}
		s.mailbag = joinFloods(s.mailbag)
		s.addSecrets()
		s.queueMailbag()
		for _, t := range s.tables {
			t.save()
		}
		done <- s.err
	}()
	timer := time.NewTimer(s.patience)
	defer timer.Stop()
	select {
	case err := <-done:
		return result, err
	case <-timer.C:
		return none, s.blame(fmt.Sprintf("no result after %v", s.patience))
	}
}

// do is sit for work with no result.
func (r *Referee) do(ctx context.Context, work func(*sitting)) error {
	_, err := sit(ctx, r, func(s *sitting) struct{} {
		work(s)
		return struct{}{}
	})
	return err
}
