package combat

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
)

// InvasionPart is the Invasion Combat Phase. A hex holds one fleet by now, so
// no race's landings can cross another's.
func InvasionPart() state.Part {
	return state.Part{
		Phase:   state.PhaseInvasion,
		Orders:  map[string]rules.Order{"invade": invadeOrder{}, "bombard": bombardOrder{}, "bioweapon": bioweaponOrder{}},
		Awaits:  func(g *state.Game, r *state.Race) bool { return canAssault(g, r) || hasLastShot(g, r) },
		Resolve: resolveInvasions,
		Forms:   invasionForms,
		Admit: func(v *state.View, standing []rules.Order, next rules.Order) error {
			return checkAssault(v.Game, v.Me, standing, next)
		},
		Receipt:  invasionReceipt,
		Template: func(v *state.View) []string { return assaultLines(v.Game, v.Me) },
		Guide:    invasionGuide,
	}
}

func resolveInvasions(g *state.Game) {
	races := g.Living()
	// The fine comes first, since meeting it may cost units that have orders.
	politics.BreakTruce(g, find.All(races, func(r *state.Race) bool {
		return attacksPlanet(g, soundAssaults(g, r, func(rules.Order, error) {}), r)
	}))
	fees := make([]int, len(races))
	for i, r := range races {
		if g.Phase != state.PhaseOver {
			fees[i] = assault(g, r) * g.Effects(r).ColonyFee
		}
	}
	for i, r := range races {
		economy.Charge(g, r, fees[i], "colonization fees")
		state.StowAllFighters(g, r)
	}
	if state.JudgeConquest(g); g.Phase != state.PhaseOver {
		lastShots(g) // Invasion VI
		state.JudgeConquest(g)
	}
}

// soundAssaults returns those of a race's orders that can still be carried out.
func soundAssaults(g *state.Game, r *state.Race, failed func(rules.Order, error)) []rules.Order {
	var sound []rules.Order
	for _, o := range r.Orders {
		if err := checkAssault(g, r, sound, o); err != nil {
			failed(o, err)
			continue
		}
		sound = append(sound, o)
	}
	return sound
}

// attacksPlanet reports whether some orders would break a truce.
func attacksPlanet(g *state.Game, list []rules.Order, r *state.Race) bool {
	return len(state.OrdersOf[bombardOrder](list))+len(state.OrdersOf[bioweaponOrder](list)) > 0 ||
		slices.ContainsFunc(state.OrdersOf[invadeOrder](list), func(o invadeOrder) bool {
			p := g.Planet(o.Planet)
			return p.Owner != r.Seat && len(g.Garrison(p, box.GroundForce)) > 0
		})
}

// assault carries out a race's orders, and counts the neutral planets taken.
func assault(g *state.Game, r *state.Race) (colonised int) {
	sound := soundAssaults(g, r, func(o rules.Order, err error) { g.Lapse(r, o, "%v", err) })
	for _, o := range state.OrdersOf[bioweaponOrder](sound) {
		p := g.Planet(o.Planet)
		g.NewsAt(p.Hex, "%s uses %s on %s.", r, o.Technology, p.Name)
		state.EndTradeOnAttack(g, r, g.Race(p.Owner))
		g.Destroy(o.Technology, g.Garrison(p, box.GroundForce)...)
		for _, card := range r.Hand {
			g.DiscardCard(r, card, o.Technology)
		}
	}
	for _, o := range state.OrdersOf[bombardOrder](sound) {
		bombard(g, r, o)
	}
	for _, s := range g.Systems {
		for _, l := range pickParties(g, r, s.Hex, state.OrdersOf[invadeOrder](sound)) {
			if land(g, r, l) {
				colonised++
			}
		}
	}
	return colonised
}

// bombard is Invasion III. A hit with nobody left to kill makes the planet neutral.
func bombard(g *state.Game, r *state.Race, o bombardOrder) {
	p := g.Planet(o.Planet)
	if p.Owner == "" {
		g.Lapse(r, o, "Your earlier bombardment had made %s neutral.", p.Name)
		return
	}
	state.EndTradeOnAttack(g, r, g.Race(p.Owner))
	hits := rollToHit(g, r, state.Lot{Kind: box.Dreadnought, Count: o.Ships}, p.Hex, false, "to bombard "+p.Name)
	troops := g.Garrison(p, box.GroundForce)
	g.Destroy("bombardment", troops[:min(hits, len(troops))]...)
	if hits > len(troops) {
		g.NewsAt(p.Hex, "Bombardment ends %s rule on %s, which is now neutral.", g.NameOf(p.Owner), p.Name)
		changeHands(g, p, "", "bombardment")
	}
}

func changeHands(g *state.Game, p *state.Planet, to rules.Seat, cause string) {
	g.Destroy(cause, find.All(g.Units, func(u *state.Unit) bool { return u.Planet == p.Name })...)
	p.Owner = to
}

// land sends a party down, and reports whether it took a neutral planet.
func land(g *state.Game, r *state.Race, l landing) (colonised bool) {
	p := g.Planet(l.Planet)
	holder, dead := g.Race(p.Owner), 0
	switch holder {
	case r:
		g.NewsAt(p.Hex, "%s lands %s on %s.", r, l.Units, p.Name)
	case nil:
		g.NewsAt(p.Hex, "%s takes neutral %s with %s.", r, p.Name, l.Units)
		p.Owner = r.Seat
		g.Gain(r, g.Effects(r).ColonyBounty, "the discovery of "+p.Name)
	default:
		g.NewsAt(p.Hex, "%s invades %s, held by %s, with %s.", r, p.Name, holder, l.Units)
		state.EndTradeOnAttack(g, r, holder)
		if dead = fightOnGround(g, r, holder, l); len(state.OfKind(surviving(g, l.party), box.GroundForce)) == 0 {
			g.Destroy("the failed invasion of "+p.Name, state.OfKind(l.party, box.PDS)...)
			g.NewsAt(p.Hex, "%s keeps %s.", holder, p.Name)
			if len(g.Garrison(p, box.GroundForce)) > 0 {
				revive(g, holder, p, dead)
			}
			return false
		}
		g.NewsAt(p.Hex, "%s captures %s from %s.", r, p.Name, holder)
		changeHands(g, p, r.Seat, "the capture of "+p.Name)
	}
	for _, u := range surviving(g, l.party) {
		if u.Kind != box.Fighter {
			u.Aboard, u.Planet = 0, p.Name
		}
	}
	revive(g, r, p, dead)
	return holder == nil
}

func surviving(g *state.Game, units []*state.Unit) []*state.Unit {
	return find.All(units, func(u *state.Unit) bool { return slices.Contains(g.Units, u) })
}

// fightOnGround fights for a planet until one side is gone (Invasion IV and V), and
// counts the Ground Forces that died in the ground fight.
func fightOnGround(g *state.Game, r, holder *state.Race, l landing) (dead int) {
	p := g.Planet(l.Planet)
	attackers := append(state.OfKind(l.party, box.Fighter), state.OfKind(l.party, box.GroundForce)...)
	if l.TroopsFirst {
		slices.Reverse(attackers)
	}
	kill := func(side []*state.Unit, hits int, cause string) []*state.Unit {
		hits = min(hits, len(side))
		g.Destroy(cause, side[:hits]...)
		return side[hits:]
	}
	if guns := len(g.Garrison(p, box.PDS)); guns > 0 {
		attackers = kill(attackers, rollToHit(g, holder, state.Lot{Kind: box.PDS, Count: guns}, p.Hex, true, "at the invaders of "+p.Name), "PDS fire")
	}
	defenders := g.Garrison(p, box.GroundForce)
	troops := func() int { return len(defenders) + len(state.OfKind(attackers, box.GroundForce)) }
	before := troops()
	for round := 1; len(attackers) > 0 && len(defenders) > 0; round++ {
		if HitsOn(g, holder, box.GroundForce, p.Hex, true) > dieSides && HitsOn(g, r, box.GroundForce, p.Hex, false) > dieSides {
			g.NewsAt(p.Hex, "Neither side's troops can score a hit on %s, and invaders cannot withdraw.", p.Name)
			attackers = kill(attackers, len(attackers), "ground combat")
			break
		}
		purpose, hits := fmt.Sprintf("on %s in round %d", p.Name, round), 0
		for _, firing := range state.ForceOf(attackers) {
			hits += rollToHit(g, r, firing, p.Hex, false, purpose)
		}
		answer := rollToHit(g, holder, state.Lot{Kind: box.GroundForce, Count: len(defenders)}, p.Hex, true, purpose)
		attackers, defenders = kill(attackers, answer, "ground combat"), kill(defenders, hits, "ground combat")
	}
	return before - troops()
}

// revive lets the winner of a ground fight raise the dead of both sides.
func revive(g *state.Game, r *state.Race, p *state.Planet, dead int) {
	need := g.Effects(r).ReviveOn
	if need == 0 || dead == 0 || state.BarsNewUnits(g, p) {
		return
	}
	dice := g.Cup("revival on "+p.Name, r).Dice(dead, dieSides)
	raised := len(find.All(dice, func(face int) bool { return face >= need }))
	g.Record(state.Event{
		Kind: state.EventRoll, Race: r.Seat, Hex: p.Hex, Unit: box.GroundForce, Dice: dice, Need: need, Amount: raised,
		Text: fmt.Sprintf("%s rolls to revive the dead of %s.", r, p.Name),
	})
	g.AddUnits(r, state.Lot{Kind: box.GroundForce, Count: raised}, p.Hex, p.Name, "revival")
}
