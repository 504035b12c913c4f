package combat

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

const dieSides = 10

// HitsOn returns the least face on which a race's unit hits. A ten is no sure
// hit, so the answer may be off the die.
func HitsOn(g *state.Game, r *state.Race, k box.UnitType, hex int, defending bool) int {
	if g.Box.Unit(k).HitsOn == 0 { // unarmed
		return dieSides + 1
	}
	e := g.Effects(r)
	need := g.Box.Unit(k).HitsOn - e.Hit
	if k != box.Fighter || g.Phase != state.PhaseInvasion { // a Fighter's bonus is for space
		need -= e.UnitHit[k]
	}
	if defending || k == box.PDS { // Card Adjustments 2: a PDS always defends
		need -= e.DefendingHit
	}
	emplaced := func(u *state.Unit) bool { return u.Kind == box.PDS && u.Planet != "" }
	if defending && k == box.GroundForce && slices.ContainsFunc(g.UnitsIn(r, hex), emplaced) {
		need -= e.ShieldedHit
	}
	return need
}

// rollToHit fires some units in a hex, logs each die and returns the hits. The
// purpose ends a sentence, as in "on Hacan" or "on Arnor in round 2". A roll
// that cannot hit or cannot miss takes no dice.
func rollToHit(g *state.Game, r *state.Race, l state.Lot, hex int, defending bool, purpose string) int {
	if l.Count == 0 {
		return 0
	}
	roll := state.Event{
		Kind: state.EventRoll, Race: r.Seat, Hex: hex, Unit: l.Kind, Need: HitsOn(g, r, l.Kind, hex, defending),
		Text: fmt.Sprintf("%s fires %s %s.", r, l, purpose),
	}
	switch {
	case roll.Need <= 1:
		roll.Amount = l.Count
	case roll.Need <= dieSides:
		roll.Dice = g.Cup(fmt.Sprintf("%s in hex %d", l.Kind, hex), r).Dice(l.Count, dieSides)
		roll.Amount = len(find.All(roll.Dice, func(face int) bool { return face >= roll.Need }))
	}
	g.Record(roll)
	return roll.Amount
}
