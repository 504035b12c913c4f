package combat

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// BattlePart is the space battles. playCards is called before the rounds that
// standing orders fight, since those may play a card.
func BattlePart(playCards func(*state.Game)) state.Part {
	return state.Part{
		Phase: state.PhaseBattle,
		Orders: map[string]rules.Order{
			"fire": fireOrder{}, "hold fire": holdFireOrder{}, "losses": lossesOrder{}, "retreat": retreatOrder{},
			"no invasion": noInvasionOrder{}, "pursue": pursuitOrder{},
		},
		Open: func(g *state.Game) {
			findBattles(g)
			fightUnattended(g, playCards)
		},
		Awaits: awaitedInBattle,
		Resolve: func(g *state.Game) {
			resolveBattles(g)
			fightUnattended(g, playCards)
		},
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

// hasSay reports whether a race has a choice in a battle's next round.
func hasSay(g *state.Game, r *state.Race, b *state.Battle) bool {
	if len(g.Fleet(r, b.Hex)) > 0 && hasBattle(g, b.Hex) {
		return true
	}
	return b.Round == 1 && slices.ContainsFunc(g.System(b.Hex).Planets, func(p *state.Planet) bool {
		targets := salvoTargets(g, p)
		return p.Owner == r.Seat && len(targets) > 0 || slices.Contains(targets, r) && len(state.ForceOf(g.Fleet(r, b.Hex))) > 1
	})
}

// prompted reports whether a battle waits for a race. A warning is no use
// unless it can be answered, so standing orders do not answer it.
func prompted(g *state.Game, r *state.Race, b *state.Battle) bool {
	return !b.Over && hasSay(g, r, b) && (b.Warning || !slices.Contains(g.War.Unprompted, r.Seat))
}

func awaitedInBattle(g *state.Game, r *state.Race) bool {
	return slices.ContainsFunc(g.War.Battles, func(b *state.Battle) bool { return prompted(g, r, b) || b.Pursuer == r.Seat })
}

func resolveBattles(g *state.Game) {
	for _, r := range g.Living() {
		for _, o := range state.OrdersOf[noInvasionOrder](r.Orders) {
			giveUpInvasion(g, r, o.Hex)
		}
	}
	pursue(g)
	fightRound(g, state.OpenBattles(g))
	for _, r := range g.Races {
		r.Orders = nil // they were for one round
	}
}

// fightUnattended fights to its end each battle that waits for nobody.
func fightUnattended(g *state.Game, playCards func(*state.Game)) {
	g.War.Unprompted = state.SeatsOf(find.All(g.Living(), func(r *state.Race) bool { return r.Standing.Suffice() }))
	for g.Phase == state.PhaseBattle {
		playCards(g)
		if notBefore, _ := state.CardTimers(g); notBefore.After(g.Env.Now) {
			return
		}
		unattended := find.All(state.OpenBattles(g), func(b *state.Battle) bool {
			return !slices.ContainsFunc(g.Living(), func(r *state.Race) bool {
				return prompted(g, r, b) || g.Round == 1 && b.Round == 1 && len(r.Later) > 0 && hasSay(g, r, b)
			})
		})
		if len(unattended) == 0 {
			return
		}
		fightRound(g, unattended)
	}
}

// fightRound fights one round of some battles, all at once.
func fightRound(g *state.Game, battles []*state.Battle) {
	lively := map[*state.Battle]bool{}
	for _, b := range battles {
		if b.Round == 1 {
			pdsSalvo(g, b.Hex)
			openingSalvo(g, b)
		}
		if hasBattle(g, b.Hex) {
			lively[b] = exchangeFire(g, b, g.FleetsIn(b.Hex), state.FliesInSpace, fmt.Sprintf("in round %d", b.Round))
		}
	}
	for _, b := range retreats(g, battles) {
		lively[b] = true
	}
	for _, b := range battles {
		breakStalemate(g, b)
		b.Round, b.Warning = b.Round+1, false
		switch {
		case !hasBattle(g, b.Hex):
			endBattle(g, b)
		case !lively[b]:
			answerIdleRound(g, b)
		}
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
		return u.Hex == b.Hex && state.FliesInSpace(u.Kind) && hitsOn(g, g.Race(u.Owner), u.Kind, u.Hex, state.Defends(g, u)) <= dieSides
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
