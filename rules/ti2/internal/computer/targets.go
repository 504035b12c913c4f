package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// spares reports whether this seat keeps the peace with a rival: under a truce,
// or while it still needs the income of their trade agreement.
func (p *player) spares(r *state.Race) bool {
	endsTrade := p.Trading(p.Me, r) && !p.effects.ForcesTrade && !p.Effects(r).ForcesTrade
	return p.effects.TruceFine > 0 || endsTrade && p.technologiesShort(p.Me) > 2 && !p.nearsThrone(r) && p.Turn < patience
}

// patience is the turn from which it spares no partner, and shuns no danger.
const patience = 15

// sparesFleetAt reports whether a hex has a fleet that it would not attack.
func (p *player) sparesFleetAt(hex int) bool {
	return p.odds.isHeld(hex) && slices.ContainsFunc(state.RivalFleets(p.Game, p.Me, hex), p.spares)
}

// wants reports whether it would take a planet if it could.
func (p *player) wants(planet *state.Planet) bool {
	return planet.Owner == "" || planet.Owner != p.Seat && !p.spares(p.Race(planet.Owner))
}

// front returns the hex that its forces gather to attack: the one with most to
// take, for its defences and its distance from home and from the fleet.
func (p *player) front() int {
	fleet := find.All(p.UnitsOf(p.Me), func(u *state.Unit) bool { return state.IsShip(u.Kind) })
	goal := best(find.All(p.Planets(), p.wants), func(planet *state.Planet) int {
		steps := state.Distance(max(p.Me.Home, 0), planet.Hex)
		for _, ship := range fleet {
			steps += p.routes.distance(ship.Hex, planet.Hex)
		}
		defence := p.troopsToTake(planet, 0) + 2*p.odds.rivals[planet.Hex].units
		return 1000 * p.planetWorth(planet) / (4 + 4*steps/(1+len(fleet)) + defence)
	})
	if goal == nil {
		return max(p.Me.Home, 0)
	}
	return goal.Hex
}
