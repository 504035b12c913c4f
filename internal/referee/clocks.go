package referee

import (
	"context"
	"errors"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
)

// RunClocks does what was due by the horizon in every game: timers, closings
// and reminders. Then it mails the ledger's news. All mail that arrived by the
// horizon must have been read.
func (r *Referee) RunClocks(ctx context.Context, horizon time.Time) error {
	return r.RunClocksUntil(ctx, horizon, func() bool { return false })
}

// RunClocksUntil is RunClocks that leaves the rest due when enough says so. It
// always gets one game done.
func (r *Referee) RunClocksUntil(ctx context.Context, horizon time.Time, enough func() bool) error {
	for more := true; more; more = !enough() {
		due, err := r.Club.Store.Due(ctx, horizon, 1)
		if err != nil {
			return err
		} else if len(due) == 0 {
			break
		}
		if err := r.takeUpClock(ctx, due[0], horizon); err != nil {
			return err
		}
	}
	return r.sendNews(ctx)
}

// takeUpClock is runClock for a game that may have crashed the process before.
func (r *Referee) takeUpClock(ctx context.Context, due store.Listing, horizon time.Time) (err error) {
	if due.Attempts >= mostCrashes {
		err = r.halt(ctx, &txn.Fault{Game: due.ID, Cause: "Umpire stopped ten times running while working on it"})
	} else if !r.ranClockOnce.Load() {
		err = r.Club.Store.CountGameAttempt(ctx, due.ID, due.Attempts+1)
	}
	if err == nil {
		err = r.runClock(ctx, due.ID, horizon)
	}
	if err == nil {
		r.ranClockOnce.Store(true)
	}
	return err
}

// runClock rings one game's alarms, each in a transaction of its own.
func (r *Referee) runClock(ctx context.Context, id string, by time.Time) error {
	const mostAlarms = 100
	for range mostAlarms {
		more, err := update(ctx, r, func(games *game.Set) (bool, error) { return ringAlarm(games, id, by) })
		if f, broken := errors.AsType[*txn.Fault](err); broken {
			return r.halt(ctx, f)
		}
		if !more || err != nil {
			return err
		}
	}
	return r.halt(ctx, &txn.Fault{Game: id, Cause: "its timers never stop"})
}

// ringAlarm does the first thing that was due by a time, and reports whether there is more.
func ringAlarm(games *game.Set, id string, by time.Time) (more bool, _ error) {
	g, err := games.OpenMetadata(id, game.ByClock)
	if err != nil || !g.UnderWay() {
		return false, err
	}
	if err := g.Load(); err != nil {
		return false, err
	}
	if err := game.ExtendForOutage(g); err != nil {
		return false, err
	}
	if rang, err := game.RingAlarm(g, by); !rang || err != nil {
		return false, err
	}
	g.UpdateDue()
	return g.IsDue(by), nil
}
