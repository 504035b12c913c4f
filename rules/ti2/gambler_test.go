package ti2

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// A gambler gives random legal orders. It votes, trades, plays cards, fights
// and researches as a regent does, but spends all that it has on any units,
// flies its loaded fleets anywhere, and lands on whatever it finds.
type gambler struct{ *regent }

func gamblerOf(seed int, seat rules.Seat) suite.Player {
	whim, played := rand.New(rand.NewPCG(uint64(seed), uint64(seat[0]))), ""
	return func(seen rules.View) string {
		v, _ := seen.(*view)
		if !v.Playing() {
			return ""
		}
		g := gambler{&regent{View: v.View, whim: whim, habit: habit(whim.IntN(3))}}
		if played != v.Label() {
			g.order()
		}
		played = v.Label()
		g.act()
		return legalLines(v, g.lines)
	}
}

// legalLines keeps the lines that a preview accepts. Only one may act at once,
// and it goes last, since a preview cannot tell what comes of it.
func legalLines(v *view, lines []string) string {
	preview := reader.Submit(&game{v.Clone()}, reader.Submission{Seat: v.Seat, Text: strings.Join(lines, "\n"), Preview: true}, rules.Env{})
	var legal []string
	for _, o := range preview.Filed {
		legal = append(legal, o.String())
	}
	if len(preview.Acts) > 0 {
		legal = append(legal, preview.Acts[0].Order.String())
	}
	return strings.Join(legal, "\n")
}

func (g gambler) order() {
	for _, c := range []struct {
		phase  state.Phase
		decide func()
	}{
		{state.PhaseTiles, g.layTile}, {state.PhaseAnnex, g.annexAny}, {state.PhasePolitical, g.debate}, {state.PhaseEconomy, g.spend},
		{state.PhaseMovement, g.roam}, {state.PhaseTechnology, g.research},
	} {
		if state.TakesOrdersOf(g.Game, c.phase) {
			c.decide()
		}
	}
	if g.Phase == state.PhaseBattle {
		g.fight()
	}
	if g.Phase == state.PhaseInvasion {
		for _, s := range g.Systems {
			g.landAny(s, aboard(g.UnitsIn(g.Me, s.Hex)), state.ForceOf(g.Fleet(g.Me, s.Hex)))
		}
	}
}

func (g gambler) act() {
	for _, p := range g.PlaysAt(state.PlayWaiting, state.PlayOffered) {
		if p.Target.Race == g.Seat {
			g.say("%s", anyOf(g.regent, []string{"ACCEPT " + g.NameOf(p.By), "DECLINE " + g.NameOf(p.By), "PLAY Sabotage"}))
		}
	}
	g.playCard()
	if g.oneIn(20) {
		g.say("%s", anyOf(g.regent, []string{"USE AGENDA DISCARD", "USE Internal Security ON " + anyOf(g.regent, g.Planets()).Name, "BREAK AGREEMENT WITH " + g.rival().String()}))
	}
}

func (g gambler) annexAny() {
	for range 3 {
		g.annex()
	}
}

func (g gambler) spend() {
	credits := g.Me.Credits
	if g.Phase == state.PhasePolitical {
		credits += economy.Income(g.Game, g.Me)
	}
	if g.oneIn(2) {
		credits -= g.Box.Figures.TechnologyPrice
	}
	docks := find.All(g.PlanetsOf(g.Me), g.Docked)
	for range 12 {
		k, at := anyOf(g.regent, append([]box.UnitType{box.GroundForce, box.GroundForce}, state.Kinds...)), anyOf(g.regent, docks)
		if k == box.SpaceDock {
			at = anyOf(g.regent, g.PlanetsOf(g.Me))
		}
		if price := economy.UnitPrice(g.Game, g.Me, k); at != nil && price <= credits {
			g.say("BUILD %s AT %s", state.KindName(k), at.Name)
			credits -= price
		}
	}
}

func (g gambler) roam() {
	for _, s := range movement.SystemsWithShips(g.View) {
		here := g.UnitsIn(g.Me, s.Hex)
		ships := state.ForceOf(find.All(here, func(u *state.Unit) bool { return state.IsShip(u.Kind) }))
		troops := g.embark(s, here)
		to := anyOf(g.regent, append(find.All(g.Neighbours(s.Hex), func(s *state.System) bool { return !s.Asteroids && !s.Supernova }), s))
		if to != s {
			g.say("%s, %d->%d", ships, s.Hex, to.Hex)
		}
		if g.habit == wholeBattles {
			g.say("AT %d %s", to.Hex, g.battlePlan())
		}
		if g.Quick {
			g.landAny(to, troops, ships)
		}
	}
}

func (g gambler) landAny(s *state.System, troops int, fleet state.Force) {
	p := anyOf(g.regent, slices.DeleteFunc(slices.Clone(s.Planets), func(p *state.Planet) bool { return p.Owner == g.Seat }))
	if p != nil && p.Owner != "" && fleet.Count(box.Dreadnought) > 0 {
		g.say("BOMBARD %s WITH %d Dreadnoughts", p.Name, fleet.Count(box.Dreadnought))
	}
	if p != nil && troops > 0 {
		g.say("INVADE %s WITH %d GF", p.Name, 1+g.whim.IntN(troops))
	}
}
