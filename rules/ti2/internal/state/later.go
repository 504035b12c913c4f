package state

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
)

// A LaterLine is an order that was sent ahead. It is kept as text, to be read
// and checked afresh when its phase opens.
type LaterLine struct {
	Phase Phase  `json:"phase"`
	Text  string `json:"text"`
	// List and Key are the order's own slot. Without them, all lines for a phase are one list.
	List string `json:"list,omitempty"`
	Key  string `json:"key,omitempty"`
	// Bare marks a line that the step took without LATER, and Answers one that makes its seat ready.
	Bare    bool  `json:"bare,omitempty"`
	Answers bool  `json:"answers,omitempty"`
	Fault   error `json:"-"` // why it could not be read; such a line is never filed
}

func (l LaterLine) Slot() rules.Slot {
	slot := rules.Entry(strings.TrimSpace("later "+string(l.Phase)+" "+l.List), l.Key)
	if l.Answers {
		return slot
	}
	return slot.Aside()
}

func (l LaterLine) String() string {
	if l.Bare {
		return l.Text
	}
	return "LATER " + l.Text
}

// A Timed order is read in every phase, but is for some only. With none it is good in any.
type Timed interface {
	Phases(g *Game) []Phase
}

// ErrNotNeeded is the cause of the refusal of an order for a battle that is not
// being fought. If that was sent ahead, nothing has gone wrong.
var ErrNotNeeded = errors.New("there is no such battle")

// NotNeeded returns such a refusal.
func NotNeeded(format string, args ...any) error {
	return mistimed{fmt.Sprintf(format, args...), ErrNotNeeded}
}

// TakesOrdersOf reports whether a phase is the open one, or one that it Takes.
func TakesOrdersOf(g *Game, p Phase) bool { return g.Phase == p || Takes(g, p) }

// Takes reports whether the open step takes the orders of a later phase
// without LATER. Battle orders may always come with the moves.
func Takes(g *Game, later Phase) bool {
	switch later {
	case PhaseEconomy:
		return g.Quick && g.Phase == PhasePolitical
	case PhaseBattle:
		return g.Phase == PhaseMovement
	case PhaseInvasion, PhaseTechnology:
		return g.Quick && slices.Contains(PhasesAhead(g), later) && !slices.Contains(PhasesAhead(g), PhaseMovement)
	default:
		return false
	}
}

// A PassOrder answers a step ahead of time with no orders.
type PassOrder struct{ Phase Phase }

func (PassOrder) Slot() rules.Slot { return rules.Single("pass") }
func (p PassOrder) String() string { return "PASS " + strings.ToUpper(string(p.Phase)) }
