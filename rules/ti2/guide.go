package ti2

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/words"
)

func (v *rootView) Template() []string {
	var lines []string
	for _, p := range v.openParts() {
		if p.template != nil && !v.me.Caretaken {
			lines = append(lines, p.template(v.view)...)
		}
	}
	return lines
}

func (v *rootView) Guide() (g rules.Guide) {
	for _, p := range v.openParts() {
		if p.guide != nil && !v.me.Caretaken {
			g.Append(p.guide(v.view))
		}
	}
	return g
}

// example returns a guide with the first of some orders that would be
// accepted now, or an empty one.
func (v *view) example(candidates ...rules.Order) (g rules.Guide) {
	if i := slices.IndexFunc(candidates, func(o rules.Order) bool { return v.accepts(nil, o) }); i >= 0 {
		g.Example("%s", candidates[i])
	}
	return g
}

// rivals returns the other races that are still in the game.
func (v *view) rivals() []*race { return filter(v.living(), func(r *race) bool { return r != v.me }) }

func (v *view) tileTemplate() []string {
	if v.builder(v.me).Held == 0 {
		return nil
	}
	return []string{"PLACE <tile> AT <hex>"}
}

func (v *view) tileGuide() (g rules.Guide) {
	d, b := v.Building.Draft, v.builder(v.me)
	if b.Held == 0 {
		return g
	}
	g.Hint("%s places next, on hex %s.", v.nameOf(rules.Seat(d.Next().Name)), words.Or(draft.Numerals(d.Ring())))
	g.Hint("List several placements, the best first, to cover your later turns too.")
	for _, p := range b.Wishes {
		g.Hint("Tile %d at hex %d is on your list, until you send another list.", p.Tile, p.Hex)
	}
	if d.Spare > 0 && !b.Begun {
		g.Hint("Add BUY TILE to take the odd tile, unseen, for %d credits.", v.oddTileFee())
	}
	var placements []rules.Order
	for _, p := range v.tileJudge().Legal(b) {
		placements = append(placements, tileOrder(p))
	}
	g.Append(v.example(placements...))
	return g
}

func (v *view) annexTemplate() []string {
	if len(v.annexable(v.me)) == 0 {
		return nil
	}
	return []string{"ANNEX <planet>, <planet>"}
}

func (v *view) annexGuide() (g rules.Guide) {
	var list []rules.Order
	var names []string
	for _, p := range v.annexable(v.me) {
		g.Hint("%s (%d/%d) would cost you %s.", p.Name, p.Resources, p.Influence, words.Count(v.annexPrice(p), "credit"))
		if o := (annexOrder{p.Name}); len(list) < 2 && v.accepts(list, o) {
			list, names = append(list, o), append(names, p.Name)
		}
	}
	if len(names) > 0 {
		g.Example("ANNEX %s", strings.Join(names, ", "))
	}
	return g
}

func (v *view) mayVote() bool  { return len(v.candidates()) > 0 && v.franchise(v.me) == nil }
func (v *view) handFull() bool { return len(v.me.Hand) >= v.handLimit(v.me) }

func (v *view) politicalTemplate() []string {
	var lines []string
	switch ballot := v.agendaCard().Ballot; {
	case !v.mayVote():
	case ballot == box.Motion:
		lines = append(lines, "VOTE <FOR, AGAINST or ABSTAIN>")
	default:
		lines = append(lines, "VOTE <"+string(ballot)+">")
	}
	if _, held := v.securityPost(v.me); held {
		lines = append(lines, "USE Internal Security ON <planet>")
	}
	lines = append(lines, "TRADE WITH <race> GIVE <credits or cards> GET <credits or cards>")
	if v.handFull() {
		lines = append(lines, "DISCARD <card>")
	}
	return lines
}

func (v *view) politicalGuide() (g rules.Guide) {
	if v.mayVote() {
		g.Append(v.example(voteOrder{v.Agenda, v.candidates()[0]}))
	} else if len(v.candidates()) > 0 {
		g.Hint("%v", v.franchise(v.me))
	}
	if (spurnOrder{}).check(v.game, v.me) == nil {
		g.Hint("Write %s within 24 hours of the agenda to replace it, for %d credits.", spurnOrder{}, v.effects(v.me).AgendaDiscardFee)
	}
	if _, held := v.securityPost(v.me); held {
		var purges []rules.Order
		for _, p := range filter(v.planets(), func(p *planet) bool { return p.Owner != v.seat }) {
			purges = append(purges, purgeOrder{planet: p.Name})
		}
		g.Append(v.example(purges...))
	}
	for _, o := range v.openOffers() {
		if o.To == v.seat {
			g.Hint("%s", v.describeOffer(o))
			g.Hint("Write %s to agree.", v.answerTo(o))
		}
	}
	g.Append(v.example(v.sampleTrades()...))
	if v.handFull() && len(v.me.Hand) > 0 {
		g.Hint("The hand limit is %d, and a full hand draws nothing.", v.handLimit(v.me))
		g.Append(v.example(discardOrder{goods{Cards: v.me.Hand[:1]}}))
	}
	return g
}

// sampleTrades sells a card or, failing that, gives or asks for a credit. None
// asks for a card, since the reader does not know who holds which.
func (v *view) sampleTrades() []rules.Order {
	var terms []tradeOrder
	if len(v.me.Hand) > 0 {
		shortest := slices.MinFunc(v.me.Hand, func(a, b string) int { return len(a) - len(b) })
		terms = append(terms, tradeOrder{give: goods{Cards: []string{shortest}}, get: goods{Credits: 2}})
	}
	terms = append(terms, tradeOrder{give: goods{Credits: 1}}, tradeOrder{get: goods{Credits: 1}})
	var trades []rules.Order
	for _, o := range terms {
		for _, r := range v.rivals() {
			o.with, o.name = r.Seat, r.String()
			trades = append(trades, o)
		}
	}
	return trades
}

// yards returns the reader's planets that can build units.
func (v *view) yards() []*planet {
	return filter(v.planetsOf(v.me), func(p *planet) bool { return v.docked(p) && !v.hallowed(p) })
}

func (v *view) buildTemplate() []string {
	var lines []string
	for _, p := range v.yards() {
		lines = append(lines, "BUILD <units> AT "+p.Name)
	}
	return lines
}

func (v *view) buildGuide() rules.Guide {
	var builds []rules.Order
	for _, units := range []force{{{cruiser, 1}, {groundForce, 2}}, {{cruiser, 1}}, {{groundForce, 1}}, {{fighter, 1}}} {
		for _, p := range v.yards() {
			builds = append(builds, buildOrder{p.Name, units})
		}
	}
	return v.example(builds...)
}

func (v *view) researchTemplate() []string {
	if len(v.withinReach(v.me)) == 0 {
		return nil
	}
	return []string{"RESEARCH <technology>"}
}

func (v *view) researchGuide() (g rules.Guide) {
	if affordable := v.withinReach(v.me); len(affordable) > 0 {
		return v.example(researchOrder{Technology: affordable[0].Name})
	}
	return g
}

func (v *view) laterGuide() (g rules.Guide) {
	if ahead := v.phasesAhead(); len(ahead) > 0 {
		g.Hint("To save mail, put orders for this turn's later phases between a line LATER and a line END. There, %s skips that phase.",
			passOrder{ahead[len(ahead)-1]})
	}
	return g
}
