package computer

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// landings returns the orders for the Invasion Phase of a board: the real one,
// or the one that the moves should bring about if every battle is won.
func (p *player) landings(board *state.Game) (lines []string) {
	for _, s := range board.Systems {
		fleet := board.Fleet(p.Me, s.Hex)
		if len(fleet) == 0 || p.odds.isHeld(s.Hex) && (p.Phase == state.PhaseInvasion || p.isOutgunned(s.Hex, fleet)) {
			continue
		}
		f := landingForce{dreadnoughts: len(state.OfKind(fleet, box.Dreadnought))}
		for _, u := range fleet {
			if troops := len(state.OfKind(board.Cargo(u), box.GroundForce)); troops > 0 {
				f.loads = append(f.loads, troops)
			}
		}
		slices.Sort(f.loads)
		for _, planet := range bestFirst(find.All(s.Planets, p.wants), p.planetWorth) {
			lines = append(lines, p.invade(planet, &f)...)
		}
	}
	return lines
}

// A landingForce is what a fleet has yet to use.
type landingForce struct {
	loads        []int // the troops on each ship, fewest first
	dreadnoughts int
}

// take sets aside the ships for one planet, as each may invade only one: the
// emptiest that has troops enough, or else the fullest until they have. It
// returns what they carry, or 0 if all together have too few.
func (f *landingForce) take(needed int) (troops int) {
	if i := slices.IndexFunc(f.loads, func(load int) bool { return load >= needed }); i >= 0 {
		troops = f.loads[i]
		f.loads = slices.Delete(f.loads, i, i+1)
		return troops
	}
	for i, load := range slices.Backward(f.loads) {
		if troops += load; troops >= needed {
			f.loads = f.loads[:i]
			return troops
		}
	}
	return 0
}

// invade lands all that the chosen ships carry on a planet that is defended or
// in danger, and a single Ground Force on any other.
func (p *player) invade(planet *state.Planet, f *landingForce) (lines []string) {
	defenders, guns := len(p.Garrison(planet, box.GroundForce)), len(p.Garrison(planet, box.PDS))
	troops := f.take(p.troopsToTake(planet, f.dreadnoughts))
	if defenders > 0 && f.dreadnoughts > 0 && (guns == 0 || p.effects.BombardPastPDS) {
		lines = append(lines, fmt.Sprintf("BOMBARD %s WITH %s", planet.Name, state.Lot{Kind: box.Dreadnought, Count: f.dreadnoughts}))
		f.dreadnoughts = 0
	}
	if defenders+guns+p.odds.raiders[planet.Hex] == 0 {
		troops = min(troops, 1)
	}
	if troops > 0 {
		lines = append(lines, fmt.Sprintf("INVADE %s WITH %s", planet.Name, state.Lot{Kind: box.GroundForce, Count: troops}))
	}
	return lines
}
