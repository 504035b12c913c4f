package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
)

// StandingOrders answer a race's prompts. Only it sees them.
type StandingOrders struct {
	Fight     bool           `json:"fight,omitempty"`
	RetreatAt int            `json:"retreat_at,omitempty"` // ships left, Fighters included
	Losses    []box.UnitType `json:"losses,omitempty"`
	Targets   []rules.Seat   `json:"targets,omitempty"`
	Spared    []rules.Seat   `json:"spared,omitempty"`
	Card      string         `json:"card,omitempty"` // the Skilled Retreat
}

// Suffice reports whether they settle when to leave a battle. Without that a
// player is still asked, lest a mere order of losses cost them a fleet.
func (s StandingOrders) Suffice() bool { return s.Fight || s.RetreatAt > 0 }

// MayHit reports whether a race may be fired on without an order.
func (s StandingOrders) MayHit(r *Race) bool { return !slices.Contains(s.Spared, r.Seat) }

// Rank orders targets, the first choice lowest.
func (s StandingOrders) Rank(r *Race) int {
	if i := slices.Index(s.Targets, r.Seat); i >= 0 {
		return i
	}
	return len(s.Targets)
}
