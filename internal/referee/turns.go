package referee

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.org/umpire/internal/store"
)

// A turn is one piece of work's place in a queue. The work may be done ahead
// of its turn, but counts only if the work before it changed nothing that it read.
type turn struct {
	*queue
	place  int
	before *turn // nil once that is over
	over   chan struct{}
	failed bool // this work, or any before it
}

// A queue is work that is done side by side, to the effect of doing it in order.
type queue struct {
	latest time.Time // of the sittings so far; for whoever's turn it is

	mu     sync.Mutex
	claims map[string]*turn
}

type turnKey struct{}

var errStalled = errors.New("earlier work has failed")

// hands is how much work is in hand at once. One more than there are cores
// makes up for the wait for a turn, and the limit is for memory's sake.
func hands() int { return min(runtime.GOMAXPROCS(0), 4) + 1 }

// inTurns works through some items on all cores, with their commits in order
// and sharing syncs. It stops at an error, or when enough says so.
func inTurns[T any](ctx context.Context, st *store.Store, items []T, enough func() bool, work func(context.Context, T) error) error {
	return st.Batch(ctx, func(ctx context.Context) error {
		q := &queue{claims: map[string]*turn{}}
		workers, failed := errgroup.WithContext(ctx)
		workers.SetLimit(hands())
		var last *turn
		for i, item := range items {
			if failed.Err() != nil || i >= hands() && enough() {
				break
			}
			t := &turn{queue: q, place: i, before: last, over: make(chan struct{})}
			last = t
			workers.Go(func() error {
				defer close(t.over)
				err := work(context.WithValue(ctx, turnKey{}, t), item)
				if t.await() != nil {
					return nil // that failure is the one to tell
				}
				t.failed = err != nil
				return err
			})
		}
		return cmp.Or(workers.Wait(), ctx.Err())
	})
}

// turnOf returns nil for work that stands in no queue.
func turnOf(ctx context.Context) *turn {
	t, _ := ctx.Value(turnKey{}).(*turn)
	return t
}

// await returns when the turn has come.
func (t *turn) await() error {
	if t.before != nil {
		<-t.before.over
		t.failed, t.before = t.before.failed, nil
	}
	if t.failed {
		return errStalled
	}
	return nil
}

// deliberate returns a sitting that is ready to commit, once its turn has come.
func deliberate[T any](ctx context.Context, r *Referee, work func(*sitting) T) (s *sitting, result T, err error) {
	hold := func(ctx context.Context) {
		s = &sitting{Referee: r, ctx: store.ShareFiles(ctx), now: r.Now()}
		result, err = isolate(s, work)
	}
	t := turnOf(ctx)
	if t == nil {
		hold(ctx)
		return s, result, err
	}
	var read store.Watch
	early := t.before != nil
	if early {
		hold(read.Over(ctx))
	}
	if err := t.await(); err != nil {
		return nil, result, err
	}
	// A failure may come of being early, and so is not yet believed.
	if !early || err != nil || s.now.Before(t.latest) || !r.store.Unchanged(ctx, &read) {
		hold(ctx)
	}
	t.latest = s.now
	return s, result, err
}

// claim waits for earlier work on the same game or sender. That only saves
// effort, as a sitting that went on regardless would not stand.
func (s *sitting) claim(name string) {
	t := turnOf(s.ctx)
	if t == nil {
		return
	}
	t.mu.Lock()
	rival := t.claims[name]
	if rival == nil || rival.place < t.place {
		t.claims[name] = t
	}
	t.mu.Unlock()
	if rival != nil && rival.place < t.place {
		<-rival.over
	}
}
