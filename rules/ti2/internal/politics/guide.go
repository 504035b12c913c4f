package politics

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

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
			g.Hint("Write %s to agree.", AnswerTo(v.Game, o))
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
