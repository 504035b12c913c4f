package computer

import (
	"maps"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// A ship is one of this seat's, and what it is to do this turn.
type ship struct {
	*state.Unit
	might  might         // with its Fighters
	paths  map[int][]int // to each hex in reach
	troops int           // aboard, and to embark
	room   int           // for more troops
	goal   int           // where its move ends, or Nowhere while it is free
}

// A campaign gives each ship its task for a turn.
type campaign struct {
	*player
	ships  []*ship
	spare  map[int]int   // troops that can embark, by hex
	massed map[int]might // of the ships that are to end in a hex
	taken  map[*state.Planet]bool
	gain   int // the worth of the planets that it should take
}

// newCampaign plans the turn's attacks. Ships that start in the flank hex move so much further.
func (p *player) newCampaign(flank, further int) *campaign {
	c := &campaign{player: p, spare: map[int]int{}, massed: map[int]might{}, taken: map[*state.Planet]bool{}}
	open := func(s *state.System) bool { return p.effects.PassFleets || !p.odds.isHeld(s.Hex) }
	for _, s := range movement.SystemsWithShips(p.View) {
		here := p.UnitsIn(p.Me, s.Hex)
		ashore := find.All(state.OfKind(here, box.GroundForce), func(u *state.Unit) bool { return u.Planet != "" })
		c.spare[s.Hex] = max(len(ashore)-p.garrison(s), 0)
		jammed := slices.ContainsFunc(p.MarksOn(state.MarkJammed, p.Me), func(m state.Mark) bool { return m.Hex == s.Hex })
		for _, u := range find.All(here, func(u *state.Unit) bool { return state.IsShip(u.Kind) }) {
			steps := movement.Range(p.Game, p.effects, u.Kind, 0)
			if jammed {
				steps = 0
			} else if s.Hex == flank {
				steps = movement.Range(p.Game, p.effects, u.Kind, further)
			}
			cargo := p.Cargo(u)
			c.ships = append(c.ships, &ship{
				Unit: u, might: p.odds.mightOfAll(append(state.OfKind(cargo, box.Fighter), u)), paths: p.routes.paths(s.Hex, steps, open),
				troops: len(state.OfKind(cargo, box.GroundForce)), room: p.Room(u, box.GroundForce), goal: state.Nowhere,
			})
		}
	}
	c.raidPlanets()
	return c
}

// free returns the ships without a task that could reach a hex, the nearest first.
func (c *campaign) free(hex int) []*ship {
	return bestFirst(find.All(c.ships, func(s *ship) bool { return s.goal == state.Nowhere && s.paths[hex] != nil }),
		func(s *ship) int { return -len(s.paths[hex]) })
}

func (c *campaign) send(s *ship, hex int) {
	s.goal, c.massed[hex] = hex, c.massed[hex].plus(s.might)
}

func (c *campaign) embark(s *ship, troops int) {
	n := max(min(troops, s.room, c.spare[s.Hex]), 0)
	s.troops, s.room, c.spare[s.Hex] = s.troops+n, s.room-n, c.spare[s.Hex]-n
}

// A raid is the ships that would take a planet.
type raid struct {
	planet *state.Planet
	ships  []*ship
	loads  map[*ship]int // troops to embark
}

// raidPlanets takes planets while it has the means, the best for the ships needed first.
func (c *campaign) raidPlanets() {
	wanted := find.All(c.Planets(), func(planet *state.Planet) bool { return c.wants(planet) && !c.sparesFleetAt(planet.Hex) })
	for {
		var raids []raid
		for _, planet := range find.All(wanted, func(planet *state.Planet) bool { return !c.taken[planet] }) {
			if r, ok := c.raidOn(planet); ok {
				raids = append(raids, r)
			}
		}
		if len(raids) == 0 {
			return
		}
		r := best(raids, func(r raid) int {
			return 100*c.planetWorth(r.planet)/(2+len(r.ships)) - 40*len(r.ships[0].paths[r.planet.Hex])
		})
		for _, s := range r.ships {
			c.embark(s, r.loads[s])
			c.send(s, r.planet.Hex)
		}
		c.taken[r.planet], c.gain = true, c.gain+c.planetWorth(r.planet)
	}
}

// raidOn gathers the troops to take a planet, and the warships to clear the way.
func (c *campaign) raidOn(planet *state.Planet) (raid, bool) {
	free := c.free(planet.Hex)
	if len(free) == 0 {
		return raid{}, false
	}
	r := raid{planet: planet, loads: map[*ship]int{}}
	if len(c.Garrison(planet, box.GroundForce)) > 0 {
		r.ships = find.All(free, func(s *ship) bool { return s.Kind == box.Dreadnought })
	}
	lacking, spare := c.troopsToTake(planet, len(r.ships)), maps.Clone(c.spare)
	for _, s := range bestFirst(free, func(s *ship) int { return min(s.troops+min(s.room, spare[s.Hex]), lacking) }) {
		load := max(min(s.room, spare[s.Hex], lacking-s.troops), 0)
		if lacking > 0 && s.troops+load > 0 {
			r.loads[s], spare[s.Hex], lacking = load, spare[s.Hex]-load, lacking-s.troops-load
			if !slices.Contains(r.ships, s) {
				r.ships = append(r.ships, s)
			}
		}
	}
	var wins bool
	r.ships, wins = c.withEscort(r.ships, planet.Hex)
	return r, wins && lacking <= 0
}

// withEscort adds warships to a force until it can beat the fleets in a hex, and reports whether it can.
func (c *campaign) withEscort(force []*ship, hex int) ([]*ship, bool) {
	attack := c.massed[hex]
	for _, s := range force {
		attack = attack.plus(s.might)
	}
	for _, s := range c.free(hex) {
		if !c.odds.beats(attack, c.odds.rivals[hex]) && s.Kind != box.Carrier && !slices.Contains(force, s) {
			force, attack = append(force, s), attack.plus(s.might)
		}
	}
	return force, c.odds.beats(attack, c.odds.rivals[hex])
}
