package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/movement"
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

// favours reports whether a deal brings more than it costs, and leaves enough for the agenda.
func (p *player) favours(o state.Offer) bool {
	credits := o.Give.Credits - o.Get.Credits
	if credits < 0 && p.Me.Credits+credits < p.agendaCost() {
		return false
	}
	gain, kept := credits, slices.Clone(p.Me.Hand)
	for _, card := range o.Get.Cards {
		gain -= p.askingPrice(card)
	}
	room := p.HandLimit(p.Me) - 1 - len(p.Me.Hand) + len(o.Get.Cards) // one place is for the draw
	for _, card := range o.Give.Cards {
		if room > 0 && !slices.Contains(kept, card) {
			gain += p.bid(card)
		}
		room, kept = room-1, append(kept, card)
	}
	return gain > 0 || o.Get.Empty() && room >= 0
}

// askingPrice counts a card twice: this seat loses it, and a rival may play it on this seat.
func (p *player) askingPrice(name string) int {
	price := 2 * p.cardWorth(name)
	if card, _ := p.Box.ActionCard(name); card.Effect == "stellar-criminals" {
		price += economy.Income(p.Game, p.Me) / 2
	}
	return price
}

// bid is half a card's worth, and nothing for one that it may never play.
func (p *player) bid(name string) int {
	card, _ := p.Box.ActionCard(name)
	if p.cardWorth(name) == plainCard || card.Effect == state.AgreementEffect && len(p.targets(card)) == 0 {
		return 0
	}
	return p.cardWorth(name) / 2
}

// agendaCost is the most that the open agenda could charge. To be short of it is to sell units for half.
func (p *player) agendaCost() int {
	card := politics.AgendaCard(p.Game)
	cost := max(-card.Credits, when(card.Effect == "budget-deficit", card.Amount))
	if card.Against != nil {
		cost = max(cost, -card.Against.Credits)
	}
	return cost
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

// attacks reports whether its moves end at a rival's planet or fleet, which would end an agreement.
func (p *player) attacks(r *state.Race) bool {
	return slices.ContainsFunc(state.OrdersOf[movement.MoveOrder](slices.Concat(p.Me.Orders, p.orders)), func(o movement.MoveOrder) bool {
		hex := o.Path[len(o.Path)-1].Hex
		return len(p.Fleet(r, hex)) > 0 || slices.ContainsFunc(p.System(hex).Planets, func(planet *state.Planet) bool { return planet.Owner == r.Seat })
	})
}

// agreementEdge is what a trade agreement would gain this seat on the average rival.
func (p *player) agreementEdge(partner *state.Race) int {
	if p.nearsThrone(partner) || !p.effects.ForcesTrade && p.attacks(partner) {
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
