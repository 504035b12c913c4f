package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
)

// research buys the chosen technology or, if that is too dear, the next best.
func (p *player) research() {
	for _, t := range p.wantedTechnologies() {
		if economy.ResearchPrice(p.Game, p.Me, t) <= p.Me.Credits && p.write("RESEARCH %s", t.Name) {
			return
		}
	}
}

// wantedTechnologies lists those open to this seat, the best buy first. Once it
// has enough for the throne, only those that repay their price are wanted.
func (p *player) wantedTechnologies() []box.Technology {
	profit := func(t box.Technology) int { return p.technologyWorth(t) - economy.ResearchPrice(p.Game, p.Me, t) }
	return bestFirst(find.All(p.Box.Technologies, func(t box.Technology) bool {
		return economy.MayResearch(p.Game, p.Me, t) == nil && (p.technologiesShort(p.Me) > 0 || profit(t) > 0)
	}), profit)
}

// technologyWorth counts half of the best technology that one leads to.
func (p *player) technologyWorth(t box.Technology) int {
	next := 0
	for _, later := range p.Box.Technologies {
		if !later.OutOfPlay && !p.Me.Has(later.Name) && slices.Contains(slices.Concat(later.Needs, later.NeedsAny), t.Name) {
			next = max(next, p.effectsWorth(p.Me, later.Effects))
		}
	}
	return horizon * (2*p.effectsWorth(p.Me, t.Effects) + next) / 2
}

// researchBudget is what to keep back for the Technology Phase.
func (p *player) researchBudget() int {
	wanted := p.wantedTechnologies()
	if len(wanted) == 0 {
		return 0
	}
	return economy.ResearchPrice(p.Game, p.Me, wanted[0])
}
