package referee

import (
	"context"
	"errors"
	"time"

	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/intake"
	"example.org/umpire/internal/store"
)

const (
	// longestGap between scans is no outage: an hourly cron job must pass.
	longestGap = 90 * time.Minute
	// scanNoteEvery is how often a good scan is worth a write.
	scanNoteEvery = 10 * time.Minute
)

// NoteScan records how a scan of the mailbox went, and so any outage that it
// ends. It must come before the scan's letters are read.
func (r *Referee) NoteScan(ctx context.Context, began time.Time, good bool) error {
	last, err := r.Club.Store.ScanStatus(ctx)
	if err != nil {
		return err
	}
	var change store.Change
	gap := began.Sub(last.Scanned)
	switch {
	case !good && !last.Failing:
		// If no scan ever worked, the outage starts with the first try.
		if last.Scanned.IsZero() {
			last.Scanned = began
		}
		change.SetScanStatus(store.ScanStatus{Scanned: last.Scanned, Failing: true})
	case good && (last.Failing || gap.Abs() >= scanNoteEvery):
		change.SetScanStatus(store.ScanStatus{Scanned: began})
		if !last.Scanned.IsZero() && (gap > longestGap+r.Club.Config.IMAP.Poll || last.Failing && gap > 2*scanNoteEvery) {
			r.Club.Log.Info("the mailbox went unread", "from", last.Scanned, "until", began)
			change.AddOutage(store.Outage{Began: last.Scanned, Ended: began, Failed: last.Failing}, began.Add(deadline.LastDay))
		}
	}
	return r.Club.Store.Commit(ctx, &change)
}

// NoteSending records what came of an attempt, begun at a time, to send the whole outbox.
func (r *Referee) NoteSending(ctx context.Context, began time.Time) error {
	if err := r.Club.Store.EndSendDelays(ctx, r.Now()); err != nil {
		return err
	}
	if err := r.Club.Store.BeginSendDelays(ctx, began); err != nil {
		return err
	}
	return r.ReportGivenUp(ctx)
}

// NoteReturn records the reports that have lain long unsent for want of a daemon.
func (r *Referee) NoteReturn(ctx context.Context) error {
	return r.Club.Store.BeginSendDelays(ctx, r.Now().Add(-deadline.MostUnread))
}

// ReportGivenUp tells of the mail that the outbox has given up.
func (r *Referee) ReportGivenUp(ctx context.Context) error {
	mails, err := r.Club.Store.Unreported(ctx)
	for _, m := range mails {
		err = errors.Join(err, r.do(ctx, func(games *game.Set) error { return intake.ReportGivenUp(games, m) }))
	}
	return err
}
