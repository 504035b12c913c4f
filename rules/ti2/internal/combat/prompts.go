package combat

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// hasSay reports whether a race has a choice in a battle's next round. At the
// quick pace, PDS fire is not worth a step.
func hasSay(g *state.Game, r *state.Race, b *state.Battle) bool {
	if len(g.Fleet(r, b.Hex)) > 0 && hasBattle(g, b.Hex) {
		return true
	}
	return !g.Quick && b.Round == 1 && slices.ContainsFunc(g.System(b.Hex).Planets, func(p *state.Planet) bool {
		targets := salvoTargets(g, p)
		return p.Owner == r.Seat && len(targets) > 0 || slices.Contains(targets, r) && len(state.ForceOf(g.Fleet(r, b.Hex))) > 1
	})
}

// battlesOf returns the open battles in which a race has a say.
func battlesOf(g *state.Game, r *state.Race) []*state.Battle {
	return find.All(state.OpenBattles(g), func(b *state.Battle) bool { return hasSay(g, r, b) })
}

// mustAsk reports whether neither standing nor whole-battle orders speak for a
// race in one of its battles. A warning is no use unless it can be answered.
func mustAsk(r *state.Race, b *state.Battle) bool {
	_, planned := planAt(r, b.Hex)
	return b.Warning || r.Overtaken || !planned && !r.Standing.Suffice()
}

func prompts(g *state.Game, r *state.Race) []*state.Battle {
	return find.All(battlesOf(g, r), func(b *state.Battle) bool { return mustAsk(r, b) })
}

func isPursuer(g *state.Game, r *state.Race) bool {
	return slices.ContainsFunc(g.War.Battles, func(b *state.Battle) bool { return b.Pursuer == r.Seat })
}

// awaitedInBattle goes by the orders as the round opened, so filing changes nothing.
func awaitedInBattle(g *state.Game, r *state.Race) bool {
	return isPursuer(g, r) || slices.ContainsFunc(battlesOf(g, r), func(b *state.Battle) bool {
		return b.Warning || !slices.Contains(g.War.Unprompted, r.Seat)
	})
}

// HidesAwaited reports whether the list of those awaited could betray standing orders.
func HidesAwaited(g *state.Game) bool {
	return g.Phase == state.PhaseBattle ||
		g.Phase == state.PhaseInvasion && slices.ContainsFunc(g.Planets(), func(p *state.Planet) bool { return len(sightings(g, p)) > 0 })
}

// beginRound fights what it can, and works out whom the rest must wait for.
func beginRound(g *state.Game, playCards func(*state.Game)) {
	passed := find.All(g.Living(), func(r *state.Race) bool { return len(r.Orders) == 0 })
	fightUnattended(g, playCards)
	g.War.Unprompted = nil
	for _, r := range g.Living() {
		asked := prompts(g, r)
		if len(asked) == 0 && (r.Standing.Suffice() || len(battlesOf(g, r)) > 0) {
			g.War.Unprompted = append(g.War.Unprompted, r.Seat)
		}
		// Orders sent ahead answer only the battles that they name.
		r.Answered = r.Answered && !isPursuer(g, r) && !slices.ContainsFunc(asked, func(b *state.Battle) bool {
			named := slices.ContainsFunc(r.Orders, func(o rules.Order) bool { return hexOf(g, o) == b.Hex })
			return b.Warning || !named && !slices.Contains(passed, r)
		})
	}
}

// fightUnattended fights to its end each battle that waits for nobody.
func fightUnattended(g *state.Game, playCards func(*state.Game)) {
	for g.Phase == state.PhaseBattle {
		if playCards(g); state.StaysOpen(g) {
			return
		}
		unattended := find.All(state.OpenBattles(g), func(b *state.Battle) bool {
			return !slices.ContainsFunc(g.Living(), func(r *state.Race) bool { return hasSay(g, r, b) && mustAsk(r, b) })
		})
		if len(unattended) == 0 {
			return
		}
		fightRound(g, unattended)
	}
}
