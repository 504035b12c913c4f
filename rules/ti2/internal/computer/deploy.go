package computer

import (
	"maps"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// deploy finds a task for each ship that raids no planet.
func (c *campaign) deploy() {
	c.hunt()
	c.reinforce()
	front := c.front()
	for _, s := range c.ships {
		if s.goal == state.Nowhere && s.Kind != box.Carrier {
			c.advance(s, front)
		}
	}
	c.shareTroops()
	for _, s := range c.ships {
		if s.goal == state.Nowhere {
			c.advance(s, c.errand(s, front))
		}
	}
}

// hunt attacks the fleets that it can beat, those nearest its own planets first.
func (c *campaign) hunt() {
	prey := find.All(c.Systems, func(s *state.System) bool { return c.odds.isHeld(s.Hex) && !c.sparesFleetAt(s.Hex) })
	for _, s := range bestFirst(prey, c.stake) {
		if force, wins := c.withEscort(nil, s.Hex); wins {
			for _, hunter := range force {
				c.send(hunter, s.Hex)
			}
		}
	}
}

// stake is the worth of the planets that it holds in a system, or is about to.
func (c *campaign) stake(s *state.System) (worth int) {
	for _, planet := range s.Planets {
		if planet.Owner == c.Seat || c.taken[planet] {
			worth += c.planetWorth(planet)
		}
	}
	return worth
}

// reinforce sends warships to its attacks, and to planets that a rival could
// land on, until they are a match for what that rival could bring.
func (c *campaign) reinforce() {
	for _, s := range bestFirst(c.Systems, c.stake) {
		attacked := c.massed[s.Hex].units > 0
		if !attacked && (c.stake(s) == 0 || c.odds.raiders[s.Hex] == 0 || c.odds.isHeld(s.Hex)) {
			continue
		}
		guards := find.All(c.free(s.Hex), func(guard *ship) bool { return guard.Kind != box.Carrier })
		if !attacked && mightOfShips(guards).power() < c.odds.threats[s.Hex].power() {
			continue
		}
		for _, guard := range guards {
			if c.massed[s.Hex].power() <= c.odds.threats[s.Hex].power() && c.odds.threats[s.Hex].units > 0 {
				c.send(guard, s.Hex)
			}
		}
	}
}

func mightOfShips(ships []*ship) (m might) {
	for _, s := range ships {
		m = m.plus(s.might)
	}
	return m
}

// shareTroops deals the spare troops out among the ships that have room.
func (c *campaign) shareTroops() {
	for range c.Box.Unit(box.Carrier).Capacity + 1 {
		for _, s := range c.ships {
			if s.goal != s.Hex {
				c.embark(s, 1)
			}
		}
	}
}

// errand returns where a Carrier should make for: a planet that it could take
// alone, the front, or more troops.
func (c *campaign) errand(s *ship, front int) int {
	easy := best(find.All(c.Planets(), func(planet *state.Planet) bool {
		return !c.taken[planet] && !c.odds.isHeld(planet.Hex) && c.wants(planet) && c.troopsToTake(planet, 0) <= s.troops
	}), func(planet *state.Planet) int {
		return 100 * c.planetWorth(planet) / (1 + c.routes.distance(s.Hex, planet.Hex))
	})
	if easy != nil && c.routes.distance(s.Hex, easy.Hex) < unreachable {
		c.taken[easy] = true
		return easy.Hex
	}
	depot := best(c.PlanetsOf(c.Me), func(planet *state.Planet) int {
		troops := len(c.Garrison(planet, box.GroundForce)) - c.garrison(c.System(planet.Hex))
		if planet.Hex == s.Hex {
			troops = 0 // it has embarked them
		}
		if c.Docked(planet) {
			troops += 2
		}
		return 100 * min(troops, s.room) / (1 + c.routes.distance(s.Hex, planet.Hex))
	})
	if depot == nil || s.troops >= s.room {
		return front
	}
	return depot.Hex
}

// advance moves a ship towards a hex, by way of places where it will be safe and in company.
func (c *campaign) advance(s *ship, toward int) {
	company := mightOfShips(find.All(c.ships, func(other *ship) bool { return other.goal == state.Nowhere && other.Hex == s.Hex }))
	c.send(s, best(slices.Sorted(maps.Keys(s.paths)), func(hex int) int {
		force := c.massed[hex].plus(company)
		score := min(c.massed[hex].units, 5) - 10*c.routes.distance(hex, toward)
		switch {
		case c.odds.isHeld(hex) && (c.sparesFleetAt(hex) || !c.odds.beats(c.massed[hex], c.odds.rivals[hex])):
			score -= 1000
		case c.Turn < patience && force.power() < c.odds.threats[hex].power():
			score -= 15
		}
		return score
	}))
}
