package computer

import (
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

// horizon is for how many turns a lasting gain is counted.
const horizon = 5

// throne returns the rank that wins.
func (p *player) throne() box.Rank { return p.Box.Progression[len(p.Box.Progression)-1] }

// technologiesShort is how many more a race needs to win.
func (p *player) technologiesShort(r *state.Race) int {
	return max(p.throne().Technologies-len(r.Technologies), 0)
}

// nearsThrone reports whether a race could win within two turns.
func (p *player) nearsThrone(r *state.Race) bool {
	return r.Rank+2 >= len(p.Box.Progression) && p.technologiesShort(r) <= 2
}

// standing measures how well a race is doing.
func (p *player) standing(r *state.Race) int {
	return 10*r.Rank + 5*len(r.Technologies) + p.Resources(r) + p.Influence(r)
}

// rivalsByStanding returns the rivals, the most dangerous first.
func (p *player) rivalsByStanding() []*state.Race { return bestFirst(p.Rivals(), p.standing) }

// planetWorth is what holding a planet means to this seat.
func (p *player) planetWorth(planet *state.Planet) int {
	const colony, dock = 4, 8
	worth := colony + 2*planet.Resources + planet.Influence
	if p.lacksInfluence {
		worth += 2*planet.Influence - planet.Resources
	}
	if p.Docked(planet) {
		worth += dock
	}
	return worth
}

func (p *player) count(r *state.Race, k box.UnitType) int { return p.forces[r].Count(k) }

// effectsWorth is roughly what some effects bring a race in a turn.
func (p *player) effectsWorth(r *state.Race, e box.Effects) int {
	partners, planets := len(p.Partners(r)), len(p.PlanetsOf(r))
	worth := 4*e.Hit + 2*e.DefendingHit + e.ShieldedHit + 2*e.Draws + (e.ColonyBounty-e.ColonyFee)/2 + min(e.Transit, 1) + min(e.ReviveOn, 1) +
		e.PlanetResources*planets + e.AgreementIncome*partners + (e.Commission+e.AgreementInfluence)*len(p.Agreements) +
		e.DockInfluence*p.count(r, box.SpaceDock) + e.ColonyInfluence*planets/2 +
		6*e.Move[box.Carrier] + 2*e.Move[box.Cruiser] + 2*e.Move[box.Dreadnought] + 4*e.Berths[box.Cruiser] + e.Berths[box.Dreadnought]
	for _, k := range state.Kinds {
		worth += (e.UnitHit[k]-e.Cost[k])*(1+p.count(r, k))/2 - e.Upkeep[k]*p.count(r, k)
	}
	if p.technologiesShort(r) > 0 {
		worth -= e.TechnologyCost
	}
	for _, ability := range []struct {
		has   bool
		worth int
	}{
		{e.OpeningSalvo, 1 + p.count(r, box.Dreadnought)},
		{e.BombardPastPDS || e.PassFleets || e.CrossAsteroids, 1},
		{e.SwapValues, p.Influence(r) - p.Resources(r)},
		{e.NoResearch, -10 * min(p.technologiesShort(r), 1)},
		{e.DockLimit > 0, -p.Resources(r) / 5},
		{e.HandLimit > 0, -max(len(r.Hand)-e.HandLimit, 0)},
	} {
		if ability.has {
			worth += ability.worth
		}
	}
	return worth
}

// resultWorth is what a card's credits and effects bring a race that it binds.
func (p *player) resultWorth(r *state.Race, result box.Result, lasting bool) int {
	if !result.HasEffects() {
		return result.Credits
	}
	turns := min(max(result.Turns, 1), horizon)
	if lasting {
		turns = horizon
	}
	return result.Credits + turns*p.effectsWorth(r, result.Effects)
}

// edge is how much more something brings this seat than it does the average rival.
func (p *player) edge(worth func(*state.Race) int) int {
	rivals, sum := p.Rivals(), 0
	for _, r := range rivals {
		sum += worth(r)
	}
	return worth(p.Me) - sum/max(len(rivals), 1)
}
