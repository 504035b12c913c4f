package referee

import (
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
)

// A lull is what absences have done to the open step's deadline.
type lull struct {
	// Plain is the deadline as it would be without them, for as long as it is Moved.
	Plain  time.Time `json:"plain,omitzero"`
	Moved  time.Time `json:"moved,omitzero"`
	Leaves []leave   `json:"leaves,omitempty"`
	// Referred are those that only the moderator can grant.
	Referred []leave `json:"referred,omitempty"`
}

// A leave is a stretch by which the deadline is put off for one person.
type leave struct {
	Address string    `json:"address"`
	From    time.Time `json:"from"`
	Until   time.Time `json:"until"`
}

// fairNotice is the least that is left of a deadline that comes back.
const fairNotice = 24 * time.Hour

const cameForward = "The deadline has come forward again, as the step no longer waits for someone who was away."

// assure gives time that the end of an absence will not take back.
func (t *table) assure(until time.Time) {
	if lull := &t.Clock.Lull; !lull.Moved.IsZero() {
		lull.Plain = later(lull.Plain, until)
	}
	t.giveTime(until)
	t.recallLeaves()
}

// backBy returns a fair deadline for a chair that is away at a time: one that
// leaves the whole first day back, with its reminder at noon.
func (t *table) backBy(c *chair, at time.Time) (time.Time, bool) {
	if len(c.Away) == 0 {
		return time.Time{}, false
	}
	at = t.Charter.Local(at)
	for _, stay := range c.Away {
		if stay.Covers(at) {
			return stay.NoonAfter(2, at.Location()).UTC(), true
		}
	}
	return time.Time{}, false
}

func (t *table) isAway(c *chair, at time.Time) bool {
	_, away := t.backBy(c, at)
	return away
}

// heedAbsences fits the deadline to who is away and still awaited, and tells
// everyone but the informed if that moves it. Doing it twice changes nothing.
func (t *table) heedAbsences(informed ...*chair) {
	if t.game == nil || len(t.Clock.Lull.Leaves) == 0 && t.chairWhere(func(c *chair) bool { return len(c.Away) > 0 }) == nil {
		return
	}
	if t.Status != store.Playing {
		t.endLeaves()
		return
	}
	was := t.Clock.Deadline
	t.recallLeaves()
	referred := t.grantLeaves()
	switch {
	case t.Clock.Deadline.After(was):
		t.tellDeadline("The deadline has moved, as it fell while someone is away. The step can still close sooner.", informed)
	case t.Clock.Deadline.Before(was):
		t.tellDeadline(cameForward, informed)
	}
	t.refer(referred)
}

func (t *table) tellDeadline(why string, informed []*chair) {
	t.announceDeadline(why, informed...)
	if !t.game.Step().Review {
		t.tellModerators("new deadline", "%s", why)
	}
}

// grantLeaves moves the deadline past each absence that it falls in, and
// returns those that no allowance covers.
func (t *table) grantLeaves() (referred []leave) {
	lull := &t.Clock.Lull
	for moved := t.Status == store.Playing; moved; {
		moved = false
		for _, c := range t.awaited() {
			until, away := t.backBy(c, t.Clock.Deadline)
			l := leave{c.Address, t.Clock.Deadline, until}
			switch {
			case !away, slices.ContainsFunc(lull.Referred, l.isFor):
			case c.moderates() && slices.ContainsFunc(t.moderators(), func(m *chair) bool { return !t.isAway(m, l.From) }):
			case c.moderates():
				moved = t.giveTime(until)
			case until.Sub(l.From) > t.allowanceLeft(c):
				lull.Referred, referred = append(lull.Referred, l), append(referred, l)
			default:
				if !lull.Moved.Equal(l.From) {
					lull.Plain = l.From
				}
				lull.Leaves, lull.Moved, moved = append(lull.Leaves, l), until, t.giveTime(until)
			}
		}
	}
	return referred
}

// isFor reports whether two leaves are for the same absence.
func (l leave) isFor(other leave) bool {
	return l.Address == other.Address && l.Until.Equal(other.Until)
}

// refer asks the moderators for the leaves that the deadline still falls short of.
func (t *table) refer(leaves []leave) {
	for _, l := range leaves {
		if !l.Until.After(t.Clock.Deadline) {
			continue
		}
		c := t.seatedAt(l.Address)[0]
		t.consult(c, "a request for more time", fmt.Sprintf("is away at the deadline for %s. To wait would take %s. Allowance left: %s.",
			t.Step, spellSpan(l.Until.Sub(l.From)), spellSpan(t.allowanceLeft(c))),
			"DEADLINE "+t.Charter.Local(l.Until).Format("2 January 2006 15:04"))
	}
}

// recallLeaves ends or shortens the leaves that are no longer needed, and
// brings the deadline back, unless something else has moved it since.
func (t *table) recallLeaves() {
	lull, awaited := &t.Clock.Lull, t.awaited()
	soonest := t.now.Add(fairNotice)
	needed, recalled := later(lull.Plain, soonest), false
	var kept []leave
	for _, l := range lull.Leaves {
		i := slices.IndexFunc(awaited, func(c *chair) bool { return c.Address == l.Address })
		if i < 0 {
			t.endLeave(l)
			recalled = true
			continue
		}
		back, _ := t.backBy(awaited[i], l.From)
		if until := later(later(back, l.From), soonest); until.Before(l.Until) {
			l.Until, recalled = until, true
		}
		if l.Until.After(l.From) {
			kept, needed = append(kept, l), later(needed, l.Until)
		}
	}
	lull.Leaves = kept
	closing := len(awaited) == 0 && t.Charter.Resolve == scenario.WhenReady && t.chairWhere(func(c *chair) bool { return c.Slate.Waits }) == nil
	if recalled && !closing && t.Clock.Deadline.Equal(lull.Moved) && needed.Before(lull.Moved) {
		t.Clock.Deadline, lull.Moved = needed.UTC(), needed.UTC()
	}
}

// endLeave charges for as much of a leave as was used.
func (t *table) endLeave(l leave) {
	t.charge(l.Address, max(0, min(t.now.Sub(l.From), l.Until.Sub(l.From))))
}

func (t *table) endLeaves() {
	for _, l := range t.Clock.Lull.Leaves {
		t.endLeave(l)
	}
	t.Clock.Lull.Leaves = nil
}

// forgetLull takes back what absences did to the deadline, for them to be weighed afresh.
func (t *table) forgetLull() {
	t.endLeaves()
	if lull := &t.Clock.Lull; lull.Moved.Equal(t.Clock.Deadline) && lull.Plain.Before(lull.Moved) {
		t.Clock.Deadline, lull.Moved = lull.Plain, lull.Plain
	}
}

// overruleAbsences lets a deadline that the moderator has set stand, whoever is away at it.
func (t *table) overruleAbsences() {
	t.endLeaves()
	for _, c := range t.Chairs {
		if until, away := t.backBy(c, t.Clock.Deadline); away {
			t.Clock.Lull.Referred = append(t.Clock.Lull.Referred, leave{c.Address, t.Clock.Deadline, until})
		}
	}
}
