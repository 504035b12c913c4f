package outbox

import (
	"context"
	"errors"
	"fmt"

	"example.org/umpire/internal/store"
)

// checkPause returns a *Paused while the quota or the provider's throttle holds.
func (f *flush) checkPause(ctx context.Context) (err error) {
	if f.paused.holds(f.now()) {
		return f.paused
	}
	if f.throttle, err = f.store.Throttle(ctx); err != nil {
		return fmt.Errorf("reading the outbox: %w", err)
	}
	f.scarce = f.scarce || f.throttle.Refusals > 0
	// A longer wait comes of a clock that was wrong.
	if wait := f.throttle.Until.Sub(f.now()); wait > 0 && wait <= longestBackOff {
		return &Paused{Until: f.throttle.Until, Reply: errors.New(f.throttle.Reply)}
	}
	return nil
}

// pauseForThrottle stores the pause, as a provider may bar an account for longer
// if each run of the program tries again.
func (f *flush) pauseForThrottle(ctx context.Context, reply error) error {
	refusals := f.throttle.Refusals + 1
	paused := &Paused{Until: f.now().Add(backOff(refusals)), Reply: reply}
	f.log.Warn("mail waits in the outbox", "cause", paused, "cure", Explain(reply).Cure)
	if err := f.setThrottle(ctx, store.Throttle{Refusals: refusals, Until: paused.Until, Reply: reply.Error()}); err != nil {
		return fmt.Errorf("updating the outbox: %w", err)
	}
	return paused
}

func (f *flush) endThrottle(ctx context.Context) error {
	if f.throttle.Refusals == 0 {
		return nil
	}
	return f.setThrottle(ctx, store.Throttle{})
}

func (f *flush) setThrottle(ctx context.Context, t store.Throttle) error {
	f.throttle = t
	var change store.Change
	change.SetThrottle(t)
	return f.store.Commit(ctx, &change)
}
