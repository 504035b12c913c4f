package deadline

import (
	"time"

	"example.org/umpire/internal/store"
)

const (
	// LastDay is the stretch before a deadline in which an unread mailbox counts.
	LastDay = 24 * time.Hour
	// MostUnread is how much of that the mailbox may go unread.
	MostUnread = 6 * time.Hour
	// A report that is late by less than leastDelay is worth nobody's mail.
	leastDelay = 15 * time.Minute
)

// Lost is the time that Umpire has cost a step's players.
type Lost struct {
	Unsent time.Duration // the longest that an awaited seat's report was held up
	Stuck  bool          // one still is
	Unread time.Duration // of the step's last day
}

// UnamendedSince is when the time begins that ExtendForOutage has yet to weigh.
func (c *Clock) UnamendedSince() time.Time { return Later(c.Opened, c.Amended) }

// LastDayBegins is when the outages begin that TimeUnread needs.
func (c *Clock) LastDayBegins() time.Time { return Later(c.UnamendedSince(), c.Deadline.Add(-LastDay)) }

// TimeUnsent returns the longest of some delays, and whether one lasts.
func (c *Clock) TimeUnsent(delays []store.SendDelay, now time.Time) (longest time.Duration, stuck bool) {
	for _, d := range delays {
		if d.Ended.IsZero() {
			d.Ended, stuck = now, true
		}
		longest = max(longest, d.Ended.Sub(Later(d.Began, c.UnamendedSince())))
	}
	return longest, stuck
}

// TimeUnread is how much some outages took of the step's last day, up to its last moment.
func (c *Clock) TimeUnread(outages []store.Outage, lastMoment time.Time) (total time.Duration) {
	for _, o := range outages {
		// A daemon's absence counts once a step, or a daily "serve --once" would never close one.
		if o.Failed || !c.Excused {
			start := Later(o.Began, c.LastDayBegins())
			total += max(0, min(o.Ended.Sub(start), lastMoment.Sub(start)))
		}
	}
	return total
}

// ExtendForOutage moves the deadline by the time lost, and returns how much of
// a move is to be announced. While a report is stuck the deadline keeps ahead
// of the clock in silence, and all are told when that is over.
func (c *Clock) ExtendForOutage(lost Lost, now time.Time) (announce time.Duration) {
	if lost.Stuck {
		lost.Unsent = max(lost.Unsent, leastDelay)
	}
	if lost.Unread > MostUnread || lost.Unsent >= leastDelay || c.Untold > 0 && lost.Unsent > 0 {
		to := c.Deadline.Add(lost.Unsent)
		if !to.After(now) {
			to = now.Add(lost.Unsent)
		}
		if lost.Unread > MostUnread {
			to, c.Excused = Later(to, Later(c.Deadline, now).Add(lost.Unread)), true
		}
		c.Untold += to.Sub(c.Deadline)
		c.Amended = now
		c.Postpone(to)
	}
	if !lost.Stuck {
		announce, c.Untold = c.Untold, 0
	}
	return announce
}
