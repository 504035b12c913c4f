package computer

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// A might is what a force brings to a fight.
type might struct {
	units int
	fire  int // the hits that it can expect in ten rounds
}

func (m might) plus(more might) might { return might{m.units + more.units, m.fire + more.fire} }

// power follows Lanchester's square law: of two forces, the one with more is likely to win.
func (m might) power() int { return m.units * max(m.fire, 1) }

// odds knows the forces on the board.
type odds struct {
	fire map[armament]int
	// margin is the power that an attack needs, in percent of the defence. It
	// falls as the game goes on, so that equal empires do not wait for ever.
	margin int
	// By hex: the rival fleets there, the strongest that one rival could bring,
	// and the most troops that one could land.
	rivals, threats map[int]might
	raiders         map[int]int
}

type armament struct {
	seat rules.Seat
	kind box.UnitType
}

func newOdds(v *state.View, ways routes) odds {
	const dieSides = 10
	o := odds{fire: map[armament]int{}, margin: max(200-4*v.Turn, 100), rivals: map[int]might{}, threats: map[int]might{}, raiders: map[int]int{}}
	for _, r := range v.Living() {
		for _, k := range state.Kinds {
			o.fire[armament{r.Seat, k}] = min(max(dieSides+1-combat.HitsOn(v.Game, r, k, state.Nowhere, false), 0), dieSides)
		}
	}
	for _, r := range v.Rivals() {
		o.survey(v, r, ways)
	}
	return o
}

// survey notes where a rival's fleets are, and where they could be after a move.
func (o odds) survey(v *state.View, r *state.Race, ways routes) {
	e, threats, raiders := v.Effects(r), map[int]might{}, map[int]int{}
	for _, s := range v.Systems {
		here := state.ForceOf(v.UnitsIn(r, s.Hex))
		for _, l := range find.All(here, func(l state.Lot) bool { return state.FliesInSpace(l.Kind) }) {
			ships := o.mightOf(r.Seat, l.Kind, l.Count)
			troops := min(here.Count(box.GroundForce), l.Count*(v.Box.Unit(l.Kind).Capacity+e.Berths[l.Kind]))
			o.rivals[s.Hex] = o.rivals[s.Hex].plus(ships)
			for hex := range ways.paths(s.Hex, movement.Range(v.Game, e, l.Kind, 0), func(*state.System) bool { return true }) {
				threats[hex], raiders[hex] = threats[hex].plus(ships), raiders[hex]+troops
			}
		}
	}
	for hex, threat := range threats {
		if o.raiders[hex] = max(o.raiders[hex], raiders[hex]); threat.power() > o.threats[hex].power() {
			o.threats[hex] = threat
		}
	}
}

func (o odds) mightOf(seat rules.Seat, k box.UnitType, n int) might {
	return might{n, n * o.fire[armament{seat, k}]}
}

func (o odds) mightOfAll(units []*state.Unit) (m might) {
	for _, u := range units {
		m = m.plus(o.mightOf(u.Owner, u.Kind, 1))
	}
	return m
}

// isHeld reports whether a rival has a fleet in a hex.
func (o odds) isHeld(hex int) bool { return o.rivals[hex].units > 0 }

// beats reports whether an attack is worth making.
func (o odds) beats(attack, defence might) bool {
	return 100*attack.power() >= o.margin*defence.power()
}

// troopsToTake is how many Ground Forces should land on a planet, after some Dreadnoughts have bombarded it.
func (p *player) troopsToTake(planet *state.Planet, dreadnoughts int) int {
	defenders, guns := len(p.Garrison(planet, box.GroundForce)), len(p.Garrison(planet, box.PDS))
	if guns == 0 || p.effects.BombardPastPDS {
		defenders -= p.odds.mightOf(p.Seat, box.Dreadnought, dreadnoughts).fire / 10
	}
	troops := 1
	for defenders > 0 && !p.odds.beats(p.odds.mightOf(p.Seat, box.GroundForce, troops), p.odds.mightOf(planet.Owner, box.GroundForce, defenders)) {
		troops++
	}
	return troops + (guns+1)/2
}

// garrison is how many Ground Forces should stay in a system: a few for each dock
// that a rival could land on. Elsewhere troops do more good by attacking.
func (p *player) garrison(s *state.System) (troops int) {
	for _, planet := range s.Planets {
		if planet.Owner == p.Seat && p.Docked(planet) {
			troops += min(p.odds.raiders[s.Hex], 3)
		}
	}
	return troops
}
