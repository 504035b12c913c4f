package ti2

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func tileTemplate(v *state.View) []string {
	if builder(v.Game, v.Me).Held == 0 {
		return nil
	}
	return []string{"PLACE <tile> AT <hex>"}
}

func tileGuide(v *state.View) (g rules.Guide) {
	d, b := v.Building.Draft, builder(v.Game, v.Me)
	if b.Held == 0 {
		return g
	}
	g.Hint("%s places next, on hex %s.", v.NameOf(rules.Seat(d.Next().Name)), words.Or(draft.Numerals(d.Ring())))
	g.Hint("List several placements, the best first, to cover your later turns too.")
	for _, p := range b.Wishes {
		g.Hint("Tile %d at hex %d is on your list, until you send another list.", p.Tile, p.Hex)
	}
	if d.Spare > 0 && !b.Begun {
		g.Hint("Add BUY TILE to take the odd tile, unseen, for %d credits.", oddTileFee(v.Game))
	}
	var placements []rules.Order
	for _, p := range tileJudge(v.Game).Legal(b) {
		placements = append(placements, tileOrder(p))
	}
	g.Append(v.Example(placements...))
	return g
}

func annexTemplate(v *state.View) []string {
	if len(annexable(v.Game, v.Me)) == 0 {
		return nil
	}
	return []string{"ANNEX <planet>, <planet>"}
}

func annexGuide(v *state.View) (g rules.Guide) {
	var list []rules.Order
	var names []string
	for _, p := range annexable(v.Game, v.Me) {
		g.Hint("%s (%d/%d) would cost you %s.", p.Name, p.Resources, p.Influence, words.Count(annexPrice(v.Game, p), "credit"))
		if o := (annexOrder{p.Name}); len(list) < 2 && v.Accepts(list, o) {
			list, names = append(list, o), append(names, p.Name)
		}
	}
	if len(names) > 0 {
		g.Example("ANNEX %s", strings.Join(names, ", "))
	}
	return g
}

func mayVote(v *state.View) bool {
	return len(Candidates(v.Game)) > 0 && checkVoter(v.Game, v.Me) == nil
}
func handFull(v *state.View) bool { return len(v.Me.Hand) >= v.HandLimit(v.Me) }

func politicalTemplate(v *state.View) []string {
	var lines []string
	switch ballot := AgendaCard(v.Game).Ballot; {
	case !mayVote(v):
	case ballot == box.Motion:
		lines = append(lines, "VOTE <FOR, AGAINST or ABSTAIN>")
	default:
		lines = append(lines, "VOTE <"+string(ballot)+">")
	}
	if _, held := securityPost(v.Game, v.Me); held {
		lines = append(lines, "USE Internal Security ON <planet>")
	}
	lines = append(lines, "TRADE WITH <race> GIVE <credits or cards> GET <credits or cards>")
	if handFull(v) {
		lines = append(lines, "DISCARD <card>")
	}
	return lines
}

func politicalGuide(v *state.View) (g rules.Guide) {
	if mayVote(v) {
		g.Append(v.Example(voteOrder{v.Agenda, Candidates(v.Game)[0]}))
	} else if len(Candidates(v.Game)) > 0 {
		g.Hint("%v", checkVoter(v.Game, v.Me))
	}
	if (discardAgendaOrder{}).check(v.Game, v.Me) == nil {
		g.Hint("Write %s within 24 hours of the agenda to replace it, for %d credits.", discardAgendaOrder{}, v.Effects(v.Me).AgendaDiscardFee)
	}
	if _, held := securityPost(v.Game, v.Me); held {
		var purges []rules.Order
		for _, p := range find.All(v.Planets(), func(p *state.Planet) bool { return p.Owner != v.Seat }) {
			purges = append(purges, securityOrder{planet: p.Name})
		}
		g.Append(v.Example(purges...))
	}
	for _, o := range state.OpenOffers(v.Game) {
		if o.To == v.Seat {
			g.Hint("%s", DescribeOffer(v.Game, o))
			g.Hint("Write %s to agree.", answerTo(v.Game, o))
		}
	}
	g.Append(v.Example(sampleTrades(v)...))
	if handFull(v) && len(v.Me.Hand) > 0 {
		g.Hint("The hand limit is %d, and a full hand draws nothing.", v.HandLimit(v.Me))
		g.Append(v.Example(discardOrder{state.Goods{Cards: v.Me.Hand[:1]}}))
	}
	return g
}

// sampleTrades sells a card or, failing that, gives or asks for a credit. None
// asks for a card, since the reader does not know who holds which.
func sampleTrades(v *state.View) []rules.Order {
	var terms []tradeOrder
	if len(v.Me.Hand) > 0 {
		shortest := slices.MinFunc(v.Me.Hand, func(a, b string) int { return len(a) - len(b) })
		terms = append(terms, tradeOrder{give: state.Goods{Cards: []string{shortest}}, get: state.Goods{Credits: 2}})
	}
	terms = append(terms, tradeOrder{give: state.Goods{Credits: 1}}, tradeOrder{get: state.Goods{Credits: 1}})
	var trades []rules.Order
	for _, o := range terms {
		for _, r := range v.Rivals() {
			o.with, o.name = r.Seat, r.String()
			trades = append(trades, o)
		}
	}
	return trades
}
