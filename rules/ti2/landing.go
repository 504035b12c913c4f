package ti2

import (
	"fmt"
	"slices"
)

// afloat returns a race's units in a hex that are not on a planet.
func (g *game) afloat(r *race, hex int) []*unit {
	return filter(g.unitsIn(r, hex), func(u *unit) bool { return u.Planet == "" })
}

// landingsIn joins the orders for a hex into one for each planet.
func (g *game) landingsIn(all []invadeOrder, hex int) []invadeOrder {
	var joined []invadeOrder
	for _, o := range filter(all, func(o invadeOrder) bool { return g.planet(o.Planet).Hex == hex }) {
		i := slices.IndexFunc(joined, func(j invadeOrder) bool { return j.Planet == o.Planet })
		if i < 0 {
			joined = append(joined, o)
			continue
		}
		joined[i].TroopsFirst = joined[i].TroopsFirst || o.TroopsFirst
		for _, l := range o.Units {
			joined[i].Units = joined[i].Units.plus(l.Kind, l.Count)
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
func (g *game) assignShips(r *race, hex int, landings []invadeOrder) (targets map[int]string, ok bool) {
	landings = filter(landings, func(o invadeOrder) bool { return g.planet(o.Planet).Owner != r.Seat })
	var needs []troopLoad
	for _, o := range landings {
		needs = append(needs, troopLoad{o.Units.count(groundForce), o.Units.count(pds)})
	}
	ships := filter(g.fleet(r, hex), func(u *unit) bool { return len(g.cargo(u)) > 0 })
	search := shareOut{choice: slices.Repeat([]int{-1}, len(ships)), failed: map[string]bool{}}
	for _, ship := range ships {
		cargo := forceOf(g.cargo(ship))
		search.loads = append(search.loads, troopLoad{cargo.count(groundForce), cargo.count(pds)})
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
	party []*unit
}

// pickParties chooses the units for a race's landings in a hex, which have been checked.
func (g *game) pickParties(r *race, hex int, all []invadeOrder) []landing {
	here := g.landingsIn(all, hex)
	if len(here) == 0 {
		return nil
	}
	targets, _ := g.assignShips(r, hex, here)
	own := func(o invadeOrder) bool { return g.planet(o.Planet).Owner == r.Seat }
	// Own planets take what the invasions leave.
	here = append(filter(here, func(o invadeOrder) bool { return !own(o) }), filter(here, own)...)
	var landings []landing
	free := g.afloat(r, hex)
	for _, o := range here {
		var party []*unit
		for _, l := range o.Units {
			able := filter(ofKind(free, l.Kind), func(u *unit) bool { return own(o) || u.Kind == fighter || targets[u.Aboard] == o.Planet })
			party = append(party, able[:min(l.Count, len(able))]...)
		}
		free = filter(free, func(u *unit) bool { return !slices.Contains(party, u) })
		landings = append(landings, landing{o, party})
	}
	return landings
}
