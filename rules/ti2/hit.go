package ti2

import (
	"fmt"
	"slices"
)

const dieSides = 10

// hitsOn returns the least face on which a race's unit hits. A ten is no sure
// hit, so the answer may be off the die.
func (g *game) hitsOn(r *race, k kind, hex int, defending bool) int {
	if g.Box.Unit(k).HitsOn == 0 { // unarmed
		return dieSides + 1
	}
	e := g.effects(r)
	need := g.Box.Unit(k).HitsOn - e.Hit
	if k != fighter || g.Phase != phaseInvasion { // a Fighter's bonus is for space
		need -= e.UnitHit[k]
	}
	if defending || k == pds { // Card Adjustments 2: a PDS always defends
		need -= e.DefendingHit
	}
	emplaced := func(u *unit) bool { return u.Kind == pds && u.Planet != "" }
	if defending && k == groundForce && slices.ContainsFunc(g.unitsIn(r, hex), emplaced) {
		need -= e.ShieldedHit
	}
	return need
}

// rollToHit fires some units in a hex, logs each die and returns the hits. The
// purpose ends a sentence, as in "on Hacan" or "on Arnor in round 2". A roll
// that cannot hit or cannot miss takes no dice.
func (g *game) rollToHit(r *race, l lot, hex int, defending bool, purpose string) int {
	if l.Count == 0 {
		return 0
	}
	roll := event{
		Kind: evRoll, Race: r.Seat, Hex: hex, Unit: l.Kind, Need: g.hitsOn(r, l.Kind, hex, defending),
		Text: fmt.Sprintf("%s fires %s %s.", r, l, purpose),
	}
	switch {
	case roll.Need <= 1:
		roll.Amount = l.Count
	case roll.Need <= dieSides:
		roll.Dice = g.cup(fmt.Sprintf("%s in hex %d", l.Kind, hex), r).Dice(l.Count, dieSides)
		roll.Amount = len(filter(roll.Dice, func(face int) bool { return face >= roll.Need }))
	}
	g.record(roll)
	return roll.Amount
}
