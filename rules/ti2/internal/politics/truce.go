package politics

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A truce is a fine for attacking, which binds one race or everyone.
type truce struct {
	source string
	binds  rules.Seat
	fine   int
}

func truces(g *state.Game) (all []truce) {
	for _, m := range g.Marks {
		if m.Effects != nil {
			all = append(all, truce{m.Source, m.Race, m.Effects.TruceFine})
		}
	}
	for _, l := range g.Laws {
		card, _ := g.Box.PoliticalCard(l.Name)
		all = append(all, truce{l.Name, l.Holder, card.Effects.TruceFine})
	}
	return find.All(all, func(t truce) bool { return t.fine > 0 })
}

// BreakTruce is called with all who attack at one moment. Each of them that a
// truce binds is fined, and that truce ends.
func BreakTruce(g *state.Game, attackers []*state.Race) {
	inForce := truces(g)
	for _, r := range find.All(g.Living(), func(r *state.Race) bool { return slices.Contains(attackers, r) }) {
		for _, t := range find.All(inForce, func(t truce) bool { return t.binds == "" || t.binds == r.Seat }) {
			g.Marks = find.All(g.Marks, func(m state.Mark) bool { return m.Source != t.source || m.Effects == nil || m.Effects.TruceFine == 0 })
			if state.InForce(g, t.source) {
				state.Repeal(g, t.source)
			}
			g.News("%s breaks the %s, which ends, and is fined %s.", r, t.source, words.Count(t.fine, "credit"))
			economy.Charge(g, r, t.fine, "breaking the "+t.source)
		}
	}
}
