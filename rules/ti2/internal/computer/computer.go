package computer

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/state"
)

// A player makes one seat's decisions, for one mail.
type player struct {
	*state.View
	*mail
	effects box.Effects // its own
	forces  map[*state.Race]state.Force
	odds    odds
	routes  routes
	// lacksInfluence is set once that is all that its planets lack for the throne.
	lacksInfluence bool
	// committed is set once the mail has played a card or closed a deal. What comes
	// of that is not known until it is sent, so no further card is played.
	committed bool
}

// Play returns the lines that a seat should send now. The desk must answer for the same view.
func Play(v *state.View, desk Desk) []string {
	if !v.Playing() || v.Me.Caretaken {
		return nil
	}
	p := &player{View: v, mail: &mail{desk: desk}, effects: v.Effects(v.Me), forces: map[*state.Race]state.Force{}}
	for _, r := range v.Living() {
		p.forces[r] = state.ForceOf(v.UnitsOf(r))
	}
	p.lacksInfluence = v.Resources(v.Me) >= p.throne().Resources && v.Influence(v.Me) < p.throne().Influence
	p.routes = newRoutes(v)
	p.odds = newOdds(v, p.routes)
	if len(combat.StandingLines(v.Game, v.Me)) > 0 {
		p.write("STANDING CLEAR") // a former player's
	}
	p.giveOrders()
	p.answerOffers()
	p.answerAgreements()
	p.sabotage()
	p.playCard()
	p.discard()
	p.allow()
	return p.lines
}

// giveOrders writes the sealed orders for each phase that the open step takes.
func (p *player) giveOrders() {
	for _, decision := range []struct {
		phase  state.Phase
		decide func()
	}{
		{state.PhaseTiles, p.placeTiles},
		{state.PhaseAnnex, p.annex},
		{state.PhasePolitical, p.vote},
		{state.PhaseEconomy, p.build},
		{state.PhaseMovement, p.move},
		{state.PhaseTechnology, p.research},
	} {
		if state.TakesOrdersOf(p.Game, decision.phase) && !p.hasOrdersFor(decision.phase) {
			decision.decide()
		}
	}
	// What was sent ahead for these may have been overtaken.
	switch p.Phase {
	case state.PhaseBattle:
		p.writeUnlessFiled(p.battleOrders())
	case state.PhaseInvasion:
		p.writeUnlessFiled(p.landings(p.Game))
	default:
	}
}

func (p *player) hasOrdersFor(phase state.Phase) bool {
	if phase == state.PhaseEconomy && p.Me.Overtaken {
		return false // it has less to spend than it expected, and must choose again
	}
	withMoves := []state.Phase{state.PhaseBattle, state.PhaseInvasion}
	return phase == p.Phase && len(p.Me.Orders) > 0 || slices.ContainsFunc(p.Me.Later, func(l state.LaterLine) bool {
		return l.Phase == phase || phase == state.PhaseMovement && slices.Contains(withMoves, l.Phase)
	})
}

// writeUnlessFiled writes all of some lines, unless each is on file already.
func (p *player) writeUnlessFiled(lines []string) {
	isNew := func(line string) bool {
		return !slices.ContainsFunc(p.Me.Orders, func(o rules.Order) bool { return o.String() == line })
	}
	if slices.ContainsFunc(lines, isNew) {
		for _, line := range lines {
			p.write("%s", line)
		}
	}
}

// bestFirst returns some items by falling score. Equals keep their order.
func bestFirst[T any](items []T, score func(T) int) []T {
	type scored struct {
		item  T
		score int
	}
	all := make([]scored, len(items))
	for i, item := range items {
		all[i] = scored{item, score(item)}
	}
	slices.SortStableFunc(all, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	sorted := make([]T, len(all))
	for i, s := range all {
		sorted[i] = s.item
	}
	return sorted
}

// best returns the first item with the highest score, or the zero value if there is none.
func best[T any](items []T, score func(T) int) (item T) {
	if len(items) > 0 {
		item = bestFirst(items, score)[0]
	}
	return item
}
