package computer

import (
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
)

// answerOffers closes each deal that brings more than it costs, and declines the rest.
func (p *player) answerOffers() {
	for _, o := range state.OpenOffers(p.Game) {
		switch {
		case o.To != p.Seat || p.committed: // the deal's own notice brings it back to this offer
		case p.favours(o) && p.write("%s", politics.AnswerTo(p.Game, o)):
			p.committed = true
		default:
			p.write("NO TRADE WITH %s", p.NameOf(o.From))
		}
	}
}

// favours values a card that it would get at half of what it would sell it
// for, and at nothing if its hand has no room.
func (p *player) favours(o state.Offer) bool {
	gain := o.Give.Credits - o.Get.Credits
	for _, card := range o.Get.Cards {
		gain -= p.cardWorth(card)
	}
	room := max(p.HandLimit(p.Me)-len(p.Me.Hand)+len(o.Get.Cards), 0)
	for _, card := range o.Give.Cards[:min(room, len(o.Give.Cards))] {
		gain += p.cardWorth(card) / 2
	}
	return gain > 0 || o.Get.Empty() && len(o.Give.Cards) <= room
}

// answerAgreements accepts or declines each offer of a trade agreement that can be refused.
func (p *player) answerAgreements() {
	for _, offer := range cards.OffersTo(p.Game, p.Me) {
		switch from := p.Race(offer.By); {
		case p.Effects(from).ForcesTrade:
		case p.agreementEdge(from) > 0:
			p.write("ACCEPT %s", from)
		default:
			p.write("DECLINE %s", from)
		}
	}
}

// agreementEdge is what a trade agreement would gain this seat on the average rival.
func (p *player) agreementEdge(partner *state.Race) int {
	if p.nearsThrone(partner) {
		return 0
	}
	return p.edge(func(r *state.Race) int {
		switch r {
		case p.Me:
			return len(p.PlanetsOf(partner)) + p.effects.AgreementIncome
		case partner:
			return len(p.PlanetsOf(p.Me)) + p.Effects(partner).AgreementIncome
		}
		return 0
	})
}
