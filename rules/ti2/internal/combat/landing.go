package combat

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// offPlanet returns a race's units in a hex that are not on a planet.
func offPlanet(g *state.Game, r *state.Race, hex int) []*state.Unit {
	return find.All(g.UnitsIn(r, hex), func(u *state.Unit) bool { return u.Planet == "" })
}

// landingsIn joins the orders for a hex into one for each planet.
func landingsIn(g *state.Game, all []invadeOrder, hex int) []invadeOrder {
	var joined []invadeOrder
	for _, o := range find.All(all, func(o invadeOrder) bool { return g.Planet(o.Planet).Hex == hex }) {
		i := slices.IndexFunc(joined, func(j invadeOrder) bool { return j.Planet == o.Planet })
		if i < 0 {
			joined = append(joined, o)
			continue
		}
		joined[i].TroopsFirst = joined[i].TroopsFirst || o.TroopsFirst
		for _, l := range o.Units {
			joined[i].Units = joined[i].Units.Plus(l.Kind, l.Count)
		}
	}
	return joined
}

// A troopLoad is the troops that a ship carries, or that a landing still lacks.
type troopLoad struct{ troops, guns int }

// A shareOut searches for a planet for each ship, so that all landings are met.
type shareOut struct {
	loads  []troopLoad
	choice []int // for each ship, a landing or -1
	failed map[string]bool
}

func (s *shareOut) solve(ship int, needs []troopLoad) bool {
	if !slices.ContainsFunc(needs, func(n troopLoad) bool { return n != troopLoad{} }) {
		return true
	}
	key := fmt.Sprint(ship, needs)
	if ship == len(s.loads) || s.failed[key] {
		return false
	}
	for i, n := range needs {
		rest := slices.Clone(needs)
		rest[i] = troopLoad{max(n.troops-s.loads[ship].troops, 0), max(n.guns-s.loads[ship].guns, 0)}
		if s.solve(ship+1, rest) {
			s.choice[ship] = i
			return true
		}
	}
	s.failed[key] = true
	return false
}

// assignShips says which planet each ship, by ID, may invade: one at most.
// Landings on a race's own planets draw on any ship.
func assignShips(g *state.Game, r *state.Race, hex int, landings []invadeOrder) (targets map[int]string, ok bool) {
	landings = find.All(landings, func(o invadeOrder) bool { return g.Planet(o.Planet).Owner != r.Seat })
	var needs []troopLoad
	for _, o := range landings {
		needs = append(needs, troopLoad{o.Units.Count(box.GroundForce), o.Units.Count(box.PDS)})
	}
	ships := find.All(g.Fleet(r, hex), func(u *state.Unit) bool { return len(g.Cargo(u)) > 0 })
	search := shareOut{choice: slices.Repeat([]int{-1}, len(ships)), failed: map[string]bool{}}
	for _, ship := range ships {
		cargo := state.ForceOf(g.Cargo(ship))
		search.loads = append(search.loads, troopLoad{cargo.Count(box.GroundForce), cargo.Count(box.PDS)})
	}
	ok, targets = search.solve(0, needs), map[int]string{}
	for i, choice := range search.choice {
		if choice >= 0 {
			targets[ships[i].ID] = landings[choice].Planet
		}
	}
	return targets, ok
}

// A landing is the very units that an order sends down.
type landing struct {
	invadeOrder
	party []*state.Unit
}

// pickParties chooses the units for a race's landings in a hex, which have been checked.
func pickParties(g *state.Game, r *state.Race, hex int, all []invadeOrder) []landing {
	here := landingsIn(g, all, hex)
	if len(here) == 0 {
		return nil
	}
	targets, _ := assignShips(g, r, hex, here)
	own := func(o invadeOrder) bool { return g.Planet(o.Planet).Owner == r.Seat }
	// Own planets take what the invasions leave.
	here = append(find.All(here, func(o invadeOrder) bool { return !own(o) }), find.All(here, own)...)
	var landings []landing
	free := offPlanet(g, r, hex)
	for _, o := range here {
		var party []*state.Unit
		for _, l := range o.Units {
			able := find.All(state.OfKind(free, l.Kind), func(u *state.Unit) bool {
				return own(o) || u.Kind == box.Fighter || targets[u.Aboard] == o.Planet
			})
			party = append(party, able[:min(l.Count, len(able))]...)
		}
		free = find.All(free, func(u *state.Unit) bool { return !slices.Contains(party, u) })
		landings = append(landings, landing{o, party})
	}
	return landings
}
