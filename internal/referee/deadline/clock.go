// Package deadline works out what is due when. It is arithmetic on times: it
// reads nothing, sends nothing and cannot fail.
package deadline

import "time"

// A Clock is the times of a game's open step. It is stored.
type Clock struct {
	Opened   time.Time `json:"opened,omitzero"`
	Deadline time.Time `json:"deadline,omitzero"`
	ReadyAt  time.Time `json:"ready_at,omitzero"` // since when nobody is awaited
	// CloseAsked is when a RESOLVE came that must wait for the mailbox to be read.
	CloseAsked time.Time `json:"close_asked,omitzero"`
	// TurnsAsked is the number that the RESOLVE had, if any.
	TurnsAsked int `json:"turns_asked,omitempty"`
	// A step that a rollback Reopened does not close early, and the rules'
	// timers are held until a time.
	Reopened   bool      `json:"reopened,omitempty"`
	TimersHeld time.Time `json:"hushed,omitzero"`
	// Each of these is sent once a step.
	Reminded  bool `json:"reminded,omitempty"`
	ToldReady bool `json:"told_ready,omitempty"`
	ToldLate  bool `json:"told_late,omitempty"`
	// Heard is set by anything from any player.
	Heard bool `json:"heard,omitempty"`
	// Amended is the time up to which Umpire's own outages are made good.
	Amended time.Time     `json:"amended,omitzero"`
	Untold  time.Duration `json:"owed,omitempty"`    // how far the deadline has moved for them with nobody told
	Excused bool          `json:"excused,omitempty"` // it has moved for an unread mailbox

	Absences Absences `json:"lull,omitzero"`
}

// Later returns the later of two times.
func Later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// ReminderTime leaves a third of the step's time, or a day if that is less.
func (c *Clock) ReminderTime() time.Time {
	return c.Deadline.Add(-min(c.Deadline.Sub(c.Opened)/3, 24*time.Hour))
}

// Timer returns when a timer that the rules have set for a time runs out.
func (c *Clock) Timer(wakeAt time.Time) time.Time { return Later(wakeAt, c.TimersHeld) }

// Postpone moves the deadline to a time, if that is later.
func (c *Clock) Postpone(to time.Time) bool {
	if !to.After(c.Deadline) {
		return false
	}
	c.Deadline, c.ToldLate = to.UTC(), false
	return true
}

// GiveTime is Postpone with another reminder, if the time for one is still to come.
func (c *Clock) GiveTime(to, now time.Time) bool {
	moved := c.Postpone(to)
	if moved && c.ReminderTime().After(now) {
		c.Reminded = false
	}
	return moved
}

// Set is GiveTime that may also bring the deadline forward.
func (c *Clock) Set(to, now time.Time) {
	c.Deadline, c.ToldLate = to.UTC().Truncate(time.Millisecond), false
	c.Reminded = c.Reminded && !c.ReminderTime().After(now)
}

// Resume gives a paused step until a time, which makes up for any outage. It
// takes back what absences did to the deadline, for them to be weighed afresh.
func (c *Clock) Resume(until, now time.Time) {
	c.Reminded, c.ReadyAt = false, time.Time{}
	c.Amended, c.Untold = now, 0
	if a := &c.Absences; c.MovedForAbsence() {
		c.Deadline, a.Moved = a.Plain, a.Plain
	}
	c.Postpone(until)
}
