package referee

import (
	"context"
	"slices"
	"time"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules/words"
)

const (
	lastDay = 24 * time.Hour
	// mostUnread is how much of a step's last day the mailbox may go unread.
	mostUnread = 6 * time.Hour
	// longestGap between scans is no outage: an hourly cron job must pass.
	longestGap = 90 * time.Minute
	// vigilEvery is how often a good scan is worth a write.
	vigilEvery = 10 * time.Minute
	// A report that is late by less than a trifle is worth nobody's mail.
	trifle = 15 * time.Minute
)

// NoteScan records how a scan of the mailbox went, and so any outage that it
// ends. It must come before the scan's letters are read.
func (r *Referee) NoteScan(ctx context.Context, began time.Time, good bool) error {
	last, err := r.store.ScanStatus(ctx)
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
	case good && (last.Failing || gap.Abs() >= vigilEvery):
		change.SetScanStatus(store.ScanStatus{Scanned: began})
		if !last.Scanned.IsZero() && (gap > longestGap+r.cfg.IMAP.Poll || last.Failing && gap > 2*vigilEvery) {
			r.log.Info("the mailbox went unread", "from", last.Scanned, "until", began)
			change.AddOutage(store.Outage{Began: last.Scanned, Ended: began, Failed: last.Failing}, began.Add(lastDay))
		}
	}
	return r.store.Commit(ctx, &change)
}

// NoteSending records what came of an attempt, begun at a time, to send the whole outbox.
func (r *Referee) NoteSending(ctx context.Context, began time.Time) error {
	if err := r.store.EndSendDelays(ctx, r.Now()); err != nil {
		return err
	}
	if err := r.store.BeginSendDelays(ctx, began); err != nil {
		return err
	}
	return r.ReportGivenUp(ctx)
}

// NoteReturn records the reports that have lain long unsent for want of a daemon.
func (r *Referee) NoteReturn(ctx context.Context) error {
	return r.store.BeginSendDelays(ctx, r.Now().Add(-mostUnread))
}

// makeAmends moves the deadline by the time that Umpire has cost the players.
// While a report is still stuck the deadline keeps ahead of the clock in
// silence, and all are told when it is over.
func (t *table) makeAmends() {
	if !t.amendable() {
		return
	}
	since := later(t.Clock.Opened, t.Clock.Amended)
	unsent, stuck := t.timeUnsent(since)
	unread := t.timeUnread(since)
	if stuck {
		unsent = max(unsent, trifle)
	}
	if unread > mostUnread || unsent >= trifle || t.Clock.Owed > 0 && unsent > 0 {
		to := t.Clock.Deadline.Add(unsent)
		if !to.After(t.now) {
			to = t.now.Add(unsent)
		}
		if unread > mostUnread {
			to, t.Clock.Excused = later(to, later(t.Clock.Deadline, t.now).Add(unread)), true
		}
		t.Clock.Owed += to.Sub(t.Clock.Deadline)
		t.Clock.Amended = t.now
		t.postpone(to)
	}
	if t.Clock.Owed > 0 && !stuck {
		news := "Umpire could not read or send its mail for a time. So that nobody loses a turn, the deadline has moved by " +
			words.Span(t.Clock.Owed.Round(time.Minute)).String() + ". Orders on file stand."
		t.Clock.Owed = 0
		t.announceDeadline(news)
		t.tellModerators("new deadline", "%s", news)
	}
}

func (t *table) amendable() bool {
	return t.Status == store.Playing && !t.game.Step().Review && len(t.awaited()) > 0
}

// timeUnsent is the longest that an awaited seat's report was held up, and
// whether one still is.
func (t *table) timeUnsent(since time.Time) (longest time.Duration, stuck bool) {
	holdups, err := t.store.SendDelays(t.ctx, t.ID, since)
	t.fail(err)
	awaited := t.awaited()
	for _, h := range holdups {
		if !slices.ContainsFunc(awaited, func(c *chair) bool { return c.Address == h.To }) {
			continue
		}
		if h.Ended.IsZero() {
			h.Ended, stuck = t.now, true
		}
		longest = max(longest, h.Ended.Sub(later(h.Began, since)))
	}
	return longest, stuck
}

// timeUnread is how much of the step's last day the mailbox went unread.
func (t *table) timeUnread(since time.Time, unrecorded ...store.Outage) (total time.Duration) {
	from, to := later(since, t.Clock.Deadline.Add(-lastDay)), t.lastMoment()
	outages, err := t.store.Outages(t.ctx, from)
	t.fail(err)
	for _, o := range append(outages, unrecorded...) {
		// Absence counts once a step, or a daily "serve --once" would never close one.
		if o.Failed || !t.Clock.Excused {
			start := later(o.Began, from)
			total += max(0, min(o.Ended.Sub(start), to.Sub(start)))
		}
	}
	return total
}
