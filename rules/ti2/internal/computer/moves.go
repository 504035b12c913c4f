package computer

import (
	"slices"
	"strings"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// move writes the turn's moves, with the orders for the battles and landings that should follow.
func (p *player) move() {
	c := p.campaignAtFlankSpeed()
	c.deploy()
	for _, convoy := range c.convoys() {
		p.writeMove(convoy)
	}
	for _, s := range c.ships {
		if s.goal == s.Hex {
			p.embarkInPlace(s)
		}
	}
	then := movement.Forecast(cards.SupposePlayed(p.View, p.orders), p.orders)
	lines := p.battlePlans(then)
	if p.Quick {
		lines = append(lines, p.landings(then)...)
	}
	for _, line := range lines {
		p.write("%s", line)
	}
}

// campaignAtFlankSpeed plans the attacks, and plays Flank Speed if that takes another planet.
func (p *player) campaignAtFlankSpeed() *campaign {
	plain := p.newCampaign(state.Nowhere, 0)
	card, held := p.held("flank-speed")
	if !held || len(p.PlaysAt(state.PlayWaiting)) > 0 {
		return plain
	}
	chosen, flank := plain, state.Nowhere
	for _, s := range movement.SystemsWithShips(p.View) {
		if c := p.newCampaign(s.Hex, card.Amount); c.gain > chosen.gain {
			chosen, flank = c, s.Hex
		}
	}
	if chosen != plain && p.play(card, p.Place(flank)) {
		return chosen
	}
	return plain
}

// convoys groups the ships that share a line: warships of a kind with one path.
// A Carrier has a line to itself, or the first would be filled before the next.
// The fullest come first, as a line takes the fullest ship that suits it.
func (c *campaign) convoys() (convoys [][]*ship) {
	moving := find.All(c.ships, func(s *ship) bool { return s.goal != s.Hex })
	for _, s := range bestFirst(moving, func(s *ship) int { return c.aboard(s.Unit) }) {
		i := slices.IndexFunc(convoys, func(convoy []*ship) bool {
			first := convoy[0]
			return s.Kind != box.Carrier && first.Kind == s.Kind && first.Hex == s.Hex && first.goal == s.goal
		})
		if i < 0 {
			i, convoys = len(convoys), append(convoys, nil)
		}
		convoys[i] = append(convoys[i], s)
	}
	return convoys
}

func (p *player) aboard(u *state.Unit) int { return len(state.OfKind(p.Cargo(u), box.GroundForce)) }

func (p *player) writeMove(convoy []*ship) {
	first, troops := convoy[0], 0
	for _, s := range convoy {
		troops += s.troops
	}
	var stops []string
	for _, hex := range first.paths[first.goal] {
		stops = append(stops, p.Place(hex))
	}
	// Troops embark first from the planet that the path names.
	if planet := best(p.System(first.Hex).Planets, p.troopsToSpare); planet != nil {
		stops[0] = planet.Name
	}
	ships, path := state.Lot{Kind: first.Kind, Count: len(convoy)}, strings.Join(stops, "->")
	if troops == 0 || !p.write("%s, %d GF, %s", ships, troops, path) {
		p.write("%s, %s", ships, path)
	}
}

func (p *player) troopsToSpare(planet *state.Planet) int {
	if planet.Owner != p.Seat {
		return 0
	}
	return len(p.Garrison(planet, box.GroundForce))
}

// embarkInPlace loads a ship that stays, for a landing on another planet of its system.
func (p *player) embarkInPlace(s *ship) {
	lacking := s.troops - p.aboard(s.Unit)
	for _, planet := range p.System(s.Hex).Planets {
		for n := min(lacking, p.troopsToSpare(planet)); n > 0; n-- {
			if p.write("%d GF, %s->%s", n, planet.Name, state.KindName(s.Kind)) {
				lacking -= n
				break
			}
		}
	}
}
