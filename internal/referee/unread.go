package referee

import (
	"context"
	"errors"
	"time"
)

// An order may lie unread in the mailbox, so a club that has one closes a step
// only after a scan that began after the cause. Only the daemon scans.

// ErrScanFirst is ReadAnnounced's error at a letter that would close a step.
var ErrScanFirst = errors.New("the mailbox must be scanned first")

// A coverage is how much of the mailbox is known to be in the store.
type coverage struct {
	horizon time.Time // all that arrived by then
	// scanFollows is set if the caller will scan at once when it is told to.
	scanFollows bool
}

// HasMailbox reports whether closing steps is left to the daemon.
func (r *Referee) HasMailbox() bool { return r.cfg.IMAP.Addr != "" }

// horizon is the time by which a command may take all mail to be in: now,
// unless that is for a daemon to know.
func (r *Referee) horizon() (time.Time, error) {
	if served, err := r.store.Claimed(); served || err != nil || r.HasMailbox() {
		return time.Time{}, err
	}
	return r.Now(), nil
}

// closeWhenRead closes the step if all mail from before a time has been read.
// If not, it leaves that to the clock, which runs after the next scan.
func (t *table) closeWhenRead(asked time.Time) (closed bool) {
	switch {
	case !t.HasMailbox() || !asked.After(t.coverage.horizon):
		t.closeStep()
		return true
	case t.coverage.scanFollows:
		t.fail(ErrScanFirst)
	case t.Clock.CloseAsked.IsZero():
		t.Clock.CloseAsked = asked
		t.note("The step is to close once the mailbox has been read.")
	}
	return false
}

// closeAlarms carry out a close that has been asked for, even in a paused game.
// Until then the step is open, so whatever the scan finds counts.
func (t *table) closeAlarms() []alarm {
	if !t.closing() {
		return nil
	}
	return []alarm{{at: t.Clock.CloseAsked, ring: t.closeStep}}
}

// closing reports whether the step waits only for a scan.
func (t *table) closing() bool {
	return t.underWay() && !t.Clock.CloseAsked.IsZero() && t.needsOpponent() == nil
}

// An aftermath is what a command or a form has left to be done in a game.
type aftermath struct {
	game           string
	ready, closing bool
}

func (t *table) aftermath() aftermath { return aftermath{t.ID, t.closable(), t.closing()} }

// followUp sees the step closed, if it is to be, and reads the letters that were kept for the next.
func (r *Referee) followUp(ctx context.Context, left aftermath) (err error) {
	if left.closing {
		err = r.awaitDaemon(ctx, left.game)
	} else if left.ready {
		err = r.closeIfReady(ctx, left.game)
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
	if served, err := r.store.Claimed(); !served || !r.HasMailbox() {
		return err
	}
	for range looks {
		listing, err := r.store.Listing(ctx, id)
		if err != nil || listing.Due.IsZero() || listing.Due.After(by) {
			return err
		}
		if vigil, err := r.store.ScanStatus(ctx); err != nil || vigil.Failing {
			return err
		}
		time.Sleep(pause)
	}
	return nil
}
