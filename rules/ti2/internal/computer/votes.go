package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
)

// vote casts the ballot that helps this seat most against its rivals.
func (p *player) vote() {
	card, candidates := politics.AgendaCard(p.Game), politics.Candidates(p.Game)
	if len(candidates) == 0 {
		return
	}
	var choice string
	switch card.Ballot {
	case box.Motion:
		if choice = "AGAINST"; p.motionEdge(card) > 0 {
			choice = "FOR"
		}
	case box.ElectPlayer:
		if choice = p.Me.String(); p.agendaWorth(p.Me, card) < 0 {
			choice = p.rivalsByStanding()[0].String()
		}
	case box.ElectPlanet:
		choice = best(candidates, func(name string) int { return p.harmTo(p.Planet(name)) })
	case box.ElectLaw:
		choice = best(p.Laws, func(l state.Law) int { return -p.lawEdge(l) }).Name
	}
	p.write("VOTE %s", choice)
}

// motionEdge is what this seat gains if a motion passes rather than fails.
func (p *player) motionEdge(card box.PoliticalCard) int {
	return p.edge(func(r *state.Race) int {
		worth := p.agendaWorth(r, card)
		if card.Against != nil {
			worth -= p.resultWorth(r, *card.Against, false)
		}
		return worth
	})
}

// lawEdge is what this seat gains while a law stands.
func (p *player) lawEdge(l state.Law) int {
	card, _ := p.Box.PoliticalCard(l.Name)
	return p.edge(func(r *state.Race) int {
		if l.Holder != "" && l.Holder != r.Seat {
			return 0
		}
		return p.agendaWorth(r, card)
	})
}

// agendaWorth is what a political card brings a race that it binds.
func (p *player) agendaWorth(r *state.Race, card box.PoliticalCard) int {
	worth := p.resultWorth(r, card.Result, card.Law)
	switch card.Effect {
	case "public-execution":
		worth -= plainCard * len(r.Hand)
	case "science-community-speaker", "minister-of-internal-security":
		worth += card.Amount
	case "budget-deficit":
		worth -= card.Amount + max(card.Amount-r.Credits, 0) // assets sell for half
	case "mass-mobilization":
		worth += card.Amount * len(p.PlanetsOf(r)) * economy.UnitPrice(p.Game, r, box.GroundForce)
	case "economic-revitalization":
		if !slices.ContainsFunc(p.Living(), func(other *state.Race) bool { return p.Resources(other) < p.Resources(r) }) {
			worth += card.Amount
		}
	case "arms-reduction":
		for k, most := range card.Units {
			worth -= max(p.count(r, k)-most, 0) * economy.UnitPrice(p.Game, r, k)
		}
	}
	return worth
}

// harmTo is what this seat gains by harm to a planet.
func (p *player) harmTo(planet *state.Planet) int {
	switch planet.Owner {
	case "":
		return 0
	case p.Seat:
		return -p.planetWorth(planet)
	default:
		return p.planetWorth(planet) + p.standing(p.Race(planet.Owner))/5
	}
}
