package referee

import (
	"context"
	"time"
)

// An order may lie unread in the mailbox, so a club that has one leaves it to the
// daemon to close a step. See game.Close.

// horizon is the time by which a command may take all mail to be in: now,
// unless that is for a daemon to know.
func (r *Referee) horizon() (time.Time, error) {
	if served, err := r.Club.Store.Claimed(); served || err != nil || r.Club.Config.HasMailbox() {
		return time.Time{}, err
	}
	return r.Now(), nil
}

// closeIfReady closes a step that has nobody left to wait for, unless that is the daemon's task.
func (r *Referee) closeIfReady(ctx context.Context, id string) error {
	horizon, err := r.horizon()
	if err != nil || horizon.IsZero() {
		return err
	}
	return r.runClock(ctx, id, horizon)
}

// followUp sees a game's step closed, if a command or a form has left it ready
// or closing, and reads the letters that were kept for the next.
func (r *Referee) followUp(ctx context.Context, id string, ready, closing bool) (err error) {
	if closing {
		err = r.awaitDaemon(ctx, id)
	} else if ready {
		err = r.closeIfReady(ctx, id)
	}
	if err != nil {
		return err
	}
	return r.readAlone(ctx)
}

// awaitDaemon gives a running daemon a few seconds to do what is due in a game,
// so that whoever caused it can be shown the result.
func (r *Referee) awaitDaemon(ctx context.Context, id string) error {
	const looks, pause = 100, 50 * time.Millisecond
	by := r.Now()
	if served, err := r.Club.Store.Claimed(); !served || !r.Club.Config.HasMailbox() {
		return err
	}
	for range looks {
		listing, err := r.Club.Store.Listing(ctx, id)
		if err != nil || listing.Due.IsZero() || listing.Due.After(by) {
			return err
		}
		if scan, err := r.Club.Store.ScanStatus(ctx); err != nil || scan.Failing {
			return err
		}
		time.Sleep(pause)
	}
	return nil
}
