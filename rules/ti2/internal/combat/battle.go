package combat

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// BattlePart is the space battles. playCards is called before the rounds that
// are fought unattended, since a standing order may play a card.
func BattlePart(playCards func(*state.Game)) state.Part {
	return state.Part{
		Phase: state.PhaseBattle,
		Orders: map[string]rules.Order{
			"fire": fireOrder{}, "hold fire": holdFireOrder{}, "losses": lossesOrder{}, "retreat": retreatOrder{},
			"no invasion": noInvasionOrder{}, "pursue": pursuitOrder{}, "whole battle": planOrder{}, "no retreat": noRetreatOrder{},
		},
		Open:    findBattles,
		Begin:   func(g *state.Game) { beginRound(g, playCards) },
		Awaits:  awaitedInBattle,
		Resolve: resolveBattles, KeepsOrders: true,
		Again: func(g *state.Game) bool {
			return slices.ContainsFunc(g.War.Battles, func(b *state.Battle) bool { return !b.Over || b.Pursuer != "" })
		},
		Forms: battleForms, Admit: admitBattle, Receipt: battleReceipt,
		Template: battleTemplate, Guide: battleGuide,
	}
}

func findBattles(g *state.Game) {
	g.War = state.War{}
	for _, s := range g.Systems {
		sides := g.FleetsIn(s.Hex)
		if len(sides) > 1 {
			g.NewsAt(s.Hex, "%s meet in battle at %s.", state.RaceList(sides), g.Place(s.Hex)) // Space Battles II
		}
		if len(sides) > 1 || slices.ContainsFunc(s.Planets, func(p *state.Planet) bool { return len(salvoTargets(g, p)) > 0 }) {
			g.War.Battles = append(g.War.Battles, &state.Battle{Hex: s.Hex, Fleets: len(sides) > 1, Round: 1})
		}
	}
}

func hasBattle(g *state.Game, hex int) bool { return len(g.FleetsIn(hex)) > 1 }

func resolveBattles(g *state.Game) {
	pursue(g)
	fightRound(g, state.OpenBattles(g))
	for _, r := range g.Races {
		r.Orders = find.All(r.Orders, func(o rules.Order) bool { return lasts(g, r, o) })
	}
}

// fightRound fights one round of some battles, all at once, and wipes the
// orders that were for that round alone.
func fightRound(g *state.Game, battles []*state.Battle) {
	here := func(o rules.Order) bool {
		return slices.ContainsFunc(battles, func(b *state.Battle) bool { return b.Hex == hexOf(g, o) })
	}
	for _, r := range g.Living() {
		for _, o := range state.OrdersOf[noInvasionOrder](find.All(r.Orders, here)) {
			giveUpInvasion(g, r, o.Hex)
		}
	}
	opening := find.All(battles, func(b *state.Battle) bool { return b.Round == 1 })
	pdsSalvos(g, opening)
	openingSalvos(g, opening)
	lively := slices.Concat(exchangeFire(g, battles), retreats(g, battles))
	for _, b := range battles {
		breakStalemate(g, b)
		b.Round, b.Warning = b.Round+1, false
		switch {
		case !hasBattle(g, b.Hex):
			endBattle(g, b)
		case !slices.Contains(lively, b):
			answerIdleRound(g, b)
		}
	}
	for _, r := range g.Races {
		r.Orders = find.All(r.Orders, func(o rules.Order) bool { return !here(o) || lasts(g, r, o) })
	}
}

// answerIdleRound answers a round without a shot or a retreat (Space Battles IV).
func answerIdleRound(g *state.Game, b *state.Battle) {
	if !b.Warned {
		b.Warned, b.Warning = true, true
		g.NewsAt(b.Hex, "Nobody fired or retreated at %s. Only one fleet may stay: "+
			"another such round starts a fight to the death.", g.Place(b.Hex))
		return
	}
	b.ToDeath = true
	g.NewsAt(b.Hex, "A fight to the death is declared at %s. Every ship fires, and none may retreat.", g.Place(b.Hex))
}

// breakStalemate ends a battle in which no ship can hit. The side that was
// there first stays.
func breakStalemate(g *state.Game, b *state.Battle) {
	armed := func(u *state.Unit) bool {
		return u.Hex == b.Hex && state.FliesInSpace(u.Kind) && HitsOn(g, g.Race(u.Owner), u.Kind, u.Hex, state.Defends(g, u)) <= dieSides
	}
	if !hasBattle(g, b.Hex) || slices.ContainsFunc(g.Units, armed) {
		return
	}
	arrival := func(r *state.Race) int {
		return len(slices.MinFunc(g.Fleet(r, b.Hex), func(a, b *state.Unit) int { return len(a.Trail) - len(b.Trail) }).Trail)
	}
	sides := find.All(g.ByPrecedence(), func(r *state.Race) bool { return len(g.Fleet(r, b.Hex)) > 0 })
	slices.SortStableFunc(sides, func(a, b *state.Race) int { return arrival(a) - arrival(b) })
	g.NewsAt(b.Hex, "No ship at %s can score a hit. %s stays, and the rest must retreat or be lost.", g.Place(b.Hex), sides[0])
	for _, r := range sides[1:] {
		_, _ = withdraw(g, r, b.Hex, state.Nowhere, false) // ships that are barred stay, and are lost
		g.Destroy("a stalemate with no retreat", g.Fleet(r, b.Hex)...)
	}
}

func endBattle(g *state.Game, b *state.Battle) {
	b.Over = true
	left := g.FleetsIn(b.Hex)
	switch {
	case !b.Fleets:
	case len(left) == 0:
		g.NewsAt(b.Hex, "The battle at %s is over, and no fleet is left there.", g.Place(b.Hex))
	default:
		g.NewsAt(b.Hex, "%s wins the battle at %s.", left[0], g.Place(b.Hex))
		if pursuers(g, left[0], b.Hex) > 0 {
			b.Pursuer = left[0].Seat
		}
	}
	recoverFighters(g, b.Hex)
}

// recoverFighters finds room for the Fighters that have lost their Carrier.
func recoverFighters(g *state.Game, hex int) {
	for _, r := range g.FleetsIn(hex) {
		state.StowFighters(g, r, hex)
	}
}
