package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
)

// An Agreement is a trade agreement, which From offered.
type Agreement struct {
	From rules.Seat `json:"from"`
	To   rules.Seat `json:"to"`
}

// AgreementEffect is the box's name for what the Trade Agreement card does.
const AgreementEffect = "trade-agreement"

// AgreementCard names the action card that lies out for each trade agreement, if the box has one.
func AgreementCard(g *Game) string {
	for _, card := range g.Box.Actions {
		if card.Effect == AgreementEffect {
			return card.Name
		}
	}
	return ""
}

// Partners returns the races that have a trade agreement with r.
func (g *Game) Partners(r *Race) []*Race {
	return find.All(g.Races, func(other *Race) bool { return g.Trading(r, other) })
}

// Trading reports whether two races have a trade agreement.
func (g *Game) Trading(a, b *Race) bool {
	return slices.Contains(g.Agreements, Agreement{a.Seat, b.Seat}) || slices.Contains(g.Agreements, Agreement{b.Seat, a.Seat})
}

// EndAgreement ends two races' trade agreement, and discards its card.
func EndAgreement(g *Game, a, b *Race) {
	if g.Trading(a, b) {
		g.Agreements = find.All(g.Agreements, func(t Agreement) bool { return t != Agreement{a.Seat, b.Seat} && t != Agreement{b.Seat, a.Seat} })
		if card := AgreementCard(g); card != "" {
			g.ActionDiscards = append(g.ActionDiscards, card)
		}
		g.News("The trade agreement between %s and %s has ended.", a, b)
	}
}

// EndTradeOnAttack ends two races' trade agreement, unless it survives war.
func EndTradeOnAttack(g *Game, a, b *Race) {
	if g.Trading(a, b) && !g.Effects(a).ForcesTrade && !g.Effects(b).ForcesTrade {
		EndAgreement(g, a, b)
	}
}
