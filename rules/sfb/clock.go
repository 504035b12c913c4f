package sfb

import "fmt"

const (
	impulsesPerTurn = 32
	halfTurn        = impulsesPerTurn / 2 // the step of a duel
)

// A phase is a kind of step in which the captains are awaited.
type phase string

const (
	briefing phase = "briefing"
	energy   phase = "energy"
	impulses phase = "impulses"

	review = "review" // the moderator's half of an energy or impulse step
)

// A clock is a step's place in the battle.
type clock struct {
	Phase phase `json:"phase"`
	Turn  int   `json:"turn"`
	First int   `json:"first_impulse,omitempty"`
	Last  int   `json:"last_impulse,omitempty"`
	Rebid int   `json:"rebid,omitempty"` // counts the breaks since these impulses were first bid for
}

func (s *setup) firstStep() clock {
	if s.Briefing > 0 {
		return clock{Phase: briefing}
	}
	return s.stepAfter(clock{Phase: briefing})
}

func (s *setup) stepAfter(c clock) clock {
	if c.Phase == briefing || c.Last == impulsesPerTurn {
		if c = (clock{Phase: energy, Turn: c.Turn + 1}); s.EnergyStep {
			return c
		}
	}
	return clock{Phase: impulses, Turn: c.Turn, First: c.Last + 1, Last: min(c.Last+s.ImpulsesPerStep, impulsesPerTurn)}
}

// brokenAt is the step after a break. It plays that impulse again, as a ship may still react in it.
func (c clock) brokenAt(impulse int) clock {
	c.First, c.Rebid = impulse, c.Rebid+1
	return c
}

// stamp is turn.impulse, as sitreps are headed. Energy is allocated at 1.00.
func (c clock) stamp() string { return fmt.Sprintf("%d.%02d", c.Turn, c.Last) }

func (c clock) label() string {
	switch {
	case c.Phase == briefing:
		return "Briefing"
	case c.Phase == energy:
		return c.stamp() + " energy"
	case c.Rebid > 0:
		return fmt.Sprintf("%s rebid %d", c.stamp(), c.Rebid)
	default:
		return c.stamp()
	}
}

// String is the step in the middle of a sentence.
func (c clock) String() string {
	switch {
	case c.Phase == briefing:
		return "the briefing"
	case c.Phase == energy:
		return fmt.Sprintf("turn %d, energy allocation", c.Turn)
	case c.First == c.Last:
		return fmt.Sprintf("turn %d, impulse %d", c.Turn, c.Last)
	}
	return fmt.Sprintf("turn %d, impulses %d-%d", c.Turn, c.First, c.Last)
}
