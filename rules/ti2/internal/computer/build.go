package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// A budget is a turn's purchases as they are being chosen.
type budget struct {
	*player
	credits int
	force   state.Force     // what it has, and has chosen
	docks   []*state.Planet // the nearest to the front first
	chosen  map[*state.Planet]state.Force
}

// build buys the means to take planets first, then saves for a technology, and
// spends the rest on docks and warships.
func (p *player) build() {
	b := &budget{player: p, credits: p.Me.Credits, force: p.forces[p.Me], chosen: map[*state.Planet]state.Force{}}
	income := economy.Income(p.Game, p.Me)
	if p.Phase == state.PhasePolitical {
		b.credits += income
		for k, fee := range p.effects.Upkeep {
			b.credits -= fee * b.force.Count(k)
		}
	}
	front := p.front()
	sites := find.All(p.PlanetsOf(p.Me), func(planet *state.Planet) bool { return !state.BarsNewUnits(p.Game, planet) })
	b.docks = bestFirst(find.All(sites, p.Docked), func(planet *state.Planet) int { return -p.routes.distance(planet.Hex, front) })

	if len(b.docks) == 0 {
		b.buyDock(sites, front)
	}
	b.buyTransport(2, 2)
	if p.Turn > turnsOfExpansion {
		b.credits -= p.researchBudget()
	}
	if len(b.docks) > 0 && len(b.docks) <= income/creditsForADock {
		b.buyDock(sites, front)
	}
	for carriers := 2; carriers <= mostCarriers; carriers++ {
		b.buyWarships(2 * (carriers - 1))
		b.buyTransport(carriers, troopsForACarrier)
	}
	b.buyWarships(mostWarships)
	for _, dock := range b.docks {
		if units := b.chosen[dock]; len(units) > 0 {
			p.write("BUILD %s AT %s", units, dock.Name)
		}
	}
}

const (
	turnsOfExpansion  = 2  // while neutral planets are to be had, ships repay more than research
	creditsForADock   = 35 // of income
	troopsForACarrier = 4
	mostCarriers      = 6
	mostWarships      = 60
)

// buy adds a unit at the first dock that can deliver it, and reports whether one could.
func (b *budget) buy(k box.UnitType) bool {
	price := economy.UnitPrice(b.Game, b.Me, k)
	dock := find.First(b.docks, func(dock *state.Planet) bool {
		return b.chosen[dock].Total() < economy.Output(b.Game, b.Me, dock) && (k == box.GroundForce || !b.odds.isHeld(dock.Hex))
	})
	if dock == nil || price > b.credits {
		return false
	}
	b.credits, b.force, b.chosen[dock] = b.credits-price, b.force.Plus(k, 1), b.chosen[dock].Plus(k, 1)
	return true
}

func (b *budget) buyUpTo(k box.UnitType, n int) {
	for more := true; more && b.force.Count(k) < n; {
		more = b.buy(k)
	}
}

// buyTransport brings the fleet up to some Carriers, each with troops beyond the garrisons.
func (b *budget) buyTransport(carriers, troopsEach int) {
	garrisons := 0
	for _, s := range b.Systems {
		garrisons += b.garrison(s)
	}
	for n := 1; n <= carriers; n++ {
		b.buyUpTo(box.Carrier, n)
		b.buyUpTo(box.GroundForce, garrisons+troopsEach*min(n, b.force.Count(box.Carrier)))
	}
}

// buyWarships brings the fleet up to some warships, each time of the kind that adds most power for its price.
func (b *budget) buyWarships(n int) {
	for b.force.Count(box.Cruiser)+b.force.Count(box.Dreadnought) < n {
		var fleet might
		for _, k := range warships {
			fleet = fleet.plus(b.odds.mightOf(b.Seat, k, b.force.Count(k)))
		}
		kinds := bestFirst(warships, func(k box.UnitType) int {
			gain := fleet.plus(b.odds.mightOf(b.Seat, k, 1)).power() - fleet.power()
			return 10 * gain * (4 + movement.Range(b.Game, b.effects, k, 0)) / max(economy.UnitPrice(b.Game, b.Me, k), 1)
		})
		if !slices.ContainsFunc(kinds, b.buy) {
			return
		}
	}
}

var warships = []box.UnitType{box.Cruiser, box.Dreadnought}

// buyDock puts a dock on a rich planet that is near the front and yet safe.
func (b *budget) buyDock(sites []*state.Planet, front int) {
	price := economy.UnitPrice(b.Game, b.Me, box.SpaceDock)
	site := best(find.All(sites, func(planet *state.Planet) bool { return !b.Docked(planet) && !b.odds.isHeld(planet.Hex) }), func(planet *state.Planet) int {
		return 2*planet.Resources - b.routes.distance(planet.Hex, front) - min(b.odds.raiders[planet.Hex], 4)
	})
	if site != nil && price <= b.credits && b.write("BUILD Space Dock ON %s", site.Name) {
		b.credits -= price
	}
}
