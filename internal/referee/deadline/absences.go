package deadline

import (
	"time"

	"example.org/umpire/internal/calendar"
)

// Absences are what people's days away have done to a step's deadline.
type Absences struct {
	// Plain is the deadline as it would be without them, for as long as it is Moved.
	Plain   time.Time   `json:"plain,omitzero"`
	Moved   time.Time   `json:"moved,omitzero"`
	Granted []Extension `json:"leaves,omitempty"`
	// Referred are those that only the moderator can grant.
	Referred []Extension `json:"referred,omitempty"`
}

// An Extension is a stretch by which the deadline is put off for one person.
type Extension struct {
	Address string    `json:"address"`
	From    time.Time `json:"from"`
	Until   time.Time `json:"until"`
}

// Length is all of the stretch.
func (e Extension) Length() time.Duration { return e.Until.Sub(e.From) }

// Used is as much of it as has passed.
func (e Extension) Used(now time.Time) time.Duration { return max(0, min(now.Sub(e.From), e.Length())) }

// SameAbsence reports whether two extensions are for the same days of one person.
func (e Extension) SameAbsence(other Extension) bool {
	return e.Address == other.Address && e.Until.Equal(other.Until)
}

// BackBy returns a fair deadline for someone who is away at a time, in that time's
// zone: one that leaves the whole first day back, with its reminder at noon.
func BackBy(stays []calendar.Stay, at time.Time) (until time.Time, away bool) {
	for _, stay := range stays {
		if stay.Covers(at) {
			return stay.NoonAfter(2, at.Location()).UTC(), true
		}
	}
	return time.Time{}, false
}

// MovedForAbsence reports whether the deadline is later than usual for that alone.
func (c *Clock) MovedForAbsence() bool {
	return c.Absences.Moved.Equal(c.Deadline) && c.Absences.Moved.After(c.Absences.Plain)
}

// Grant moves the deadline by an extension that starts at it.
func (c *Clock) Grant(e Extension, now time.Time) (moved bool) {
	a := &c.Absences
	if !a.Moved.Equal(e.From) {
		a.Plain = e.From
	}
	a.Granted, a.Moved = append(a.Granted, e), e.Until
	return c.GiveTime(e.Until, now)
}

// Guarantee gives time that the end of an absence will not take back.
func (c *Clock) Guarantee(until, now time.Time) {
	if a := &c.Absences; !a.Moved.IsZero() {
		a.Plain = Later(a.Plain, until)
	}
	c.GiveTime(until, now)
}

// fairNotice is the least that is left of a deadline that comes back.
const fairNotice = 24 * time.Hour

// Trim shortens each extension to what is still needed, and returns those that
// have ended as their person is no longer awaited.
func (c *Clock) Trim(now time.Time, needs func(Extension) (until time.Time, awaited bool)) (ended []Extension, trimmed bool) {
	var kept []Extension
	for _, e := range c.Absences.Granted {
		needed, awaited := needs(e)
		if !awaited {
			ended, trimmed = append(ended, e), true
			continue
		}
		if until := Later(Later(needed, e.From), now.Add(fairNotice)); until.Before(e.Until) {
			e.Until, trimmed = until, true
		}
		if e.Until.After(e.From) {
			kept = append(kept, e)
		}
	}
	c.Absences.Granted = kept
	return ended, trimmed
}

// BringForward follows Trim, unless something else has moved the deadline since the absences did.
func (c *Clock) BringForward(now time.Time) {
	a := &c.Absences
	needed := Later(a.Plain, now.Add(fairNotice))
	for _, e := range a.Granted {
		needed = Later(needed, e.Until)
	}
	if c.Deadline.Equal(a.Moved) && needed.Before(a.Moved) {
		c.Deadline, a.Moved = needed.UTC(), needed.UTC()
	}
}

// Readdress follows a change of address.
func (a *Absences) Readdress(from, to string) {
	for _, extensions := range [][]Extension{a.Granted, a.Referred} {
		for i := range extensions {
			if extensions[i].Address == from {
				extensions[i].Address = to
			}
		}
	}
}
