package state

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// A Mark is a passing effect that one part of the game leaves for another.
type Mark struct {
	Kind   MarkKind   `json:"kind"`
	Source string     `json:"source,omitempty"` // the card, for messages
	Race   rules.Seat `json:"race,omitempty"`   // whom it affects; "" is everyone
	Hex    int        `json:"hex,omitempty"`
	Amount int        `json:"amount,omitempty"`
	// Effects, if set, count in the race's effects.
	Effects *box.Effects `json:"effects,omitempty"`
	// Until is its last turn, if it outlasts this one.
	Until int `json:"until,omitempty"`
	// Secret is the one seat that knows of it, if it is not public.
	Secret rules.Seat `json:"secret,omitempty"`
}

// A MarkKind says what a mark does.
type MarkKind string

// The kinds of mark.
const (
	MarkEffects     MarkKind = "effects"     // Race has Effects, and no more
	MarkNoCouncil   MarkKind = "no council"  // the turn Until has no agenda
	MarkNoVote      MarkKind = "no vote"     // Race may not vote
	MarkDiscredited MarkKind = "discredited" // Race's votes do not count
	MarkHalfIncome  MarkKind = "half income" // for Race
	MarkJammed      MarkKind = "jammed"      // Race's ships in Hex cannot move
	MarkFlankSpeed  MarkKind = "flank speed" // Race's ships that start in Hex move one further
	MarkSilent      MarkKind = "silent"      // Race's ships that start in Hex pass through fleets
	MarkJump        MarkKind = "jump"        // Race has one more spatial jump
	MarkDiodes      MarkKind = "diodes"      // Race has one more use of Transit Diodes
	MarkRally       MarkKind = "rally"       // Race gets a Dreadnought at placement
	MarkGrant       MarkKind = "grant"       // Race has Effects until it has more technologies than Amount
)

// MarksOn returns the marks of a kind that bear on a race, or all if it is nil.
func (g *Game) MarksOn(k MarkKind, r *Race) []Mark {
	return find.All(g.Marks, func(m Mark) bool { return m.Kind == k && (r == nil || m.Race == "" || m.Race == r.Seat) })
}

// Marked reports whether a mark of a kind bears on a race.
func (g *Game) Marked(k MarkKind, r *Race) bool { return len(g.MarksOn(k, r)) > 0 }

// LastTurn returns the last of some turns that start with this one, or with the first. None counts as one.
func LastTurn(g *Game, turns int) int { return max(g.Turn, 1) + max(turns, 1) - 1 }

// GiveEffects puts effects on a race, or on everyone, for some turns.
func GiveEffects(g *Game, source string, on rules.Seat, e box.Effects, turns int) {
	g.Marks = append(g.Marks, Mark{Kind: MarkEffects, Source: source, Race: on, Effects: &e, Until: LastTurn(g, turns)})
}
