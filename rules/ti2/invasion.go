package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
)

// invasionPart is the Invasion Combat Phase. A hex holds one fleet by now, so
// no race's landings can cross another's.
func invasionPart() part {
	return part{
		phase:   phaseInvasion,
		orders:  map[string]rules.Order{"invade": invadeOrder{}, "bombard": bombardOrder{}, "bioweapon": bioweaponOrder{}},
		awaits:  func(g *game, r *race) bool { return g.canAssault(r) || g.hasLastShot(r) },
		resolve: (*game).resolveInvasions,
		forms:   invasionForms,
		admit: func(v *view, standing []rules.Order, next rules.Order) error {
			return v.checkAssault(v.me, standing, next)
		},
		receipt:  invasionReceipt,
		template: func(v *view) []string { return v.assaultLines(v.me) },
		guide:    (*view).invasionGuide,
	}
}

func (g *game) resolveInvasions() {
	races := g.living()
	// The fine comes first, since meeting it may cost units that have orders.
	for _, r := range g.byPrecedence() {
		if g.Phase != phaseOver && g.attacksPlanet(g.soundAssaults(r, func(rules.Order, error) {}), r) {
			g.breach(r)
		}
	}
	fees := make([]int, len(races))
	for i, r := range races {
		if g.Phase != phaseOver {
			fees[i] = g.assault(r) * g.effects(r).ColonyFee
		}
	}
	for i, r := range races {
		g.charge(r, fees[i], "colonization fees")
		g.stowAllFighters(r)
	}
	if g.judgeConquest(); g.Phase != phaseOver {
		g.lastShots() // Invasion VI
		g.judgeConquest()
	}
}

// soundAssaults returns those of a race's orders that can still be carried out.
func (g *game) soundAssaults(r *race, failed func(rules.Order, error)) []rules.Order {
	var sound []rules.Order
	for _, o := range r.Orders {
		if err := g.checkAssault(r, sound, o); err != nil {
			failed(o, err)
			continue
		}
		sound = append(sound, o)
	}
	return sound
}

// attacksPlanet reports whether some orders would break a truce.
func (g *game) attacksPlanet(list []rules.Order, r *race) bool {
	return len(ordersOf[bombardOrder](list))+len(ordersOf[bioweaponOrder](list)) > 0 ||
		slices.ContainsFunc(ordersOf[invadeOrder](list), func(o invadeOrder) bool {
			p := g.planet(o.Planet)
			return p.Owner != r.Seat && len(g.garrison(p, groundForce)) > 0
		})
}

// assault carries out a race's orders, and counts the neutral planets taken.
func (g *game) assault(r *race) (colonised int) {
	sound := g.soundAssaults(r, func(o rules.Order, err error) { g.lapse(r, o, "%v", err) })
	for _, o := range ordersOf[bioweaponOrder](sound) {
		p := g.planet(o.Planet)
		g.newsAt(p.Hex, "%s uses %s on %s.", r, o.Technology, p.Name)
		g.hostilities(r, g.race(p.Owner))
		g.destroy(o.Technology, g.garrison(p, groundForce)...)
		for _, card := range r.Hand {
			g.discardCard(r, card, o.Technology)
		}
	}
	for _, o := range ordersOf[bombardOrder](sound) {
		g.bombard(r, o)
	}
	for _, s := range g.Systems {
		for _, l := range g.pickParties(r, s.Hex, ordersOf[invadeOrder](sound)) {
			if g.land(r, l) {
				colonised++
			}
		}
	}
	return colonised
}

// bombard is Invasion III. A hit with nobody left to kill makes the planet neutral.
func (g *game) bombard(r *race, o bombardOrder) {
	p := g.planet(o.Planet)
	if p.Owner == "" {
		g.lapse(r, o, "Your earlier bombardment had made %s neutral.", p.Name)
		return
	}
	g.hostilities(r, g.race(p.Owner))
	hits := g.rollToHit(r, lot{dreadnought, o.Ships}, p.Hex, false, "to bombard "+p.Name)
	troops := g.garrison(p, groundForce)
	g.destroy("bombardment", troops[:min(hits, len(troops))]...)
	if hits > len(troops) {
		g.newsAt(p.Hex, "Bombardment ends %s rule on %s, which is now neutral.", g.nameOf(p.Owner), p.Name)
		g.changeHands(p, "", "bombardment")
	}
}

func (g *game) changeHands(p *planet, to rules.Seat, cause string) {
	g.destroy(cause, filter(g.Units, func(u *unit) bool { return u.Planet == p.Name })...)
	p.Owner = to
}

// land sends a party down, and reports whether it took a neutral planet.
func (g *game) land(r *race, l landing) (colonised bool) {
	p := g.planet(l.Planet)
	holder, dead := g.race(p.Owner), 0
	switch holder {
	case r:
		g.newsAt(p.Hex, "%s lands %s on %s.", r, l.Units, p.Name)
	case nil:
		g.newsAt(p.Hex, "%s takes neutral %s with %s.", r, p.Name, l.Units)
		p.Owner = r.Seat
		g.gain(r, g.effects(r).ColonyBounty, "the discovery of "+p.Name)
	default:
		g.newsAt(p.Hex, "%s invades %s, held by %s, with %s.", r, p.Name, holder, l.Units)
		g.hostilities(r, holder)
		if dead = g.storm(r, holder, l); len(ofKind(g.surviving(l.party), groundForce)) == 0 {
			g.destroy("the failed invasion of "+p.Name, ofKind(l.party, pds)...)
			g.newsAt(p.Hex, "%s keeps %s.", holder, p.Name)
			if len(g.garrison(p, groundForce)) > 0 {
				g.revive(holder, p, dead)
			}
			return false
		}
		g.newsAt(p.Hex, "%s captures %s from %s.", r, p.Name, holder)
		g.changeHands(p, r.Seat, "the capture of "+p.Name)
	}
	for _, u := range g.surviving(l.party) {
		if u.Kind != fighter {
			u.Aboard, u.Planet = 0, p.Name
		}
	}
	g.revive(r, p, dead)
	return holder == nil
}

func (g *game) surviving(units []*unit) []*unit {
	return filter(units, func(u *unit) bool { return slices.Contains(g.Units, u) })
}

// storm fights for a planet until one side is gone (Invasion IV and V), and
// counts the Ground Forces that died in the ground fight.
func (g *game) storm(r, holder *race, l landing) (dead int) {
	p := g.planet(l.Planet)
	attackers := append(ofKind(l.party, fighter), ofKind(l.party, groundForce)...)
	if l.TroopsFirst {
		slices.Reverse(attackers)
	}
	kill := func(side []*unit, hits int, cause string) []*unit {
		hits = min(hits, len(side))
		g.destroy(cause, side[:hits]...)
		return side[hits:]
	}
	if guns := len(g.garrison(p, pds)); guns > 0 {
		attackers = kill(attackers, g.rollToHit(holder, lot{pds, guns}, p.Hex, true, "at the invaders of "+p.Name), "PDS fire")
	}
	defenders := g.garrison(p, groundForce)
	troops := func() int { return len(defenders) + len(ofKind(attackers, groundForce)) }
	before := troops()
	for round := 1; len(attackers) > 0 && len(defenders) > 0; round++ {
		if g.hitsOn(holder, groundForce, p.Hex, true) > dieSides && g.hitsOn(r, groundForce, p.Hex, false) > dieSides {
			g.newsAt(p.Hex, "Neither side's troops can score a hit on %s, and invaders cannot withdraw.", p.Name)
			attackers = kill(attackers, len(attackers), "ground combat")
			break
		}
		purpose, hits := fmt.Sprintf("on %s in round %d", p.Name, round), 0
		for _, firing := range forceOf(attackers) {
			hits += g.rollToHit(r, firing, p.Hex, false, purpose)
		}
		answer := g.rollToHit(holder, lot{groundForce, len(defenders)}, p.Hex, true, purpose)
		attackers, defenders = kill(attackers, answer, "ground combat"), kill(defenders, hits, "ground combat")
	}
	return before - troops()
}

// revive lets the winner of a ground fight raise the dead of both sides.
func (g *game) revive(r *race, p *planet, dead int) {
	need := g.effects(r).ReviveOn
	if need == 0 || dead == 0 || g.hallowed(p) {
		return
	}
	dice := g.cup("revival on "+p.Name, r).Dice(dead, dieSides)
	raised := len(filter(dice, func(face int) bool { return face >= need }))
	g.record(event{Kind: evRoll, Race: r.Seat, Hex: p.Hex, Unit: groundForce, Dice: dice, Need: need, Amount: raised, Text: fmt.Sprintf("%s rolls to revive the dead of %s.", r, p.Name)})
	g.addUnits(r, lot{groundForce, raised}, p.Hex, p.Name, "revival")
}
