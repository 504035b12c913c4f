package ti2

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/words"
)

// usualLosses is the order of Space Battles VII.
var usualLosses = []kind{fighter, cruiser, carrier, dreadnought}

// defends reports whether a ship is a defender (Card Adjustments 2). Invasion
// orders come later, so a ship that could invade is taken to mean to.
func (g *game) defends(ship *unit) bool {
	r := g.race(ship.Owner)
	switch {
	case !ship.moved(), ship.Hex == r.Home, slices.Contains(g.War.Forsworn, ship.ID):
		return true
	case ship.Kind != dreadnought && len(ofKind(g.cargo(ship), groundForce)) == 0:
		return true
	}
	return !slices.ContainsFunc(g.system(ship.Hex).Planets, func(p *planet) bool { return p.Owner != r.Seat })
}

func (g *game) forswear(r *race, hex int) {
	if len(g.fleet(r, hex)) == 0 || g.forswore(r, hex) {
		return
	}
	for _, u := range g.fleet(r, hex) {
		g.War.Forsworn = append(g.War.Forsworn, u.ID)
	}
	g.newsAt(hex, "%s's ships at %s will not invade this turn, and so are defenders.", r, g.place(hex))
}

// forswore reports whether a race's fleet in a hex has given up invading.
func (g *game) forswore(r *race, hex int) bool {
	fleet := g.fleet(r, hex)
	return len(fleet) > 0 && !slices.ContainsFunc(fleet, func(u *unit) bool { return !slices.Contains(g.War.Forsworn, u.ID) })
}

// hostilities ends two races' trade agreement, unless it survives war.
func (g *game) hostilities(a, b *race) {
	if g.trading(a, b) && !g.effects(a).ForcesTrade && !g.effects(b).ForcesTrade {
		g.endAgreement(a, b)
	}
}

func (g *game) enemiesAt(r *race, hex int) []*race {
	return filter(g.fleetsIn(hex), func(other *race) bool { return other != r })
}

// choiceTarget returns the standing target among some races, or else the one
// with the largest fleet in the hex. It is nil if there are none.
func (g *game) choiceTarget(r *race, hex int, among []*race) *race {
	if len(among) == 0 {
		return nil
	}
	return slices.MinFunc(among, func(a, b *race) int {
		return cmp.Or(r.Standing.rank(a)-r.Standing.rank(b), len(g.fleet(b, hex))-len(g.fleet(a, hex)))
	})
}

// A volley is the ships that fire on one race.
type volley struct {
	target *race
	ships  []*unit
}

// volleys shares a fleet out among its targets (Space Battles III). Ships
// without an order of their own join the first target that was named.
func (g *game) volleys(r *race, b *battle) []volley {
	idle, enemies := g.fleet(r, b.Hex), g.enemiesAt(r, b.Hex)
	fires := filter(ordersOf[fireOrder](r.Orders), func(o fireOrder) bool { return o.Hex == b.Hex })
	var volleys []volley
	aim := func(target *race, ships []*unit) {
		if !slices.Contains(enemies, target) || len(ships) == 0 {
			return
		}
		idle = filter(idle, func(u *unit) bool { return !slices.Contains(ships, u) })
		if i := slices.IndexFunc(volleys, func(v volley) bool { return v.target == target }); i >= 0 {
			volleys[i].ships = slices.Concat(volleys[i].ships, ships)
		} else {
			volleys = append(volleys, volley{target, ships})
		}
	}
	for _, o := range fires {
		for _, l := range o.Ships {
			ships := ofKind(idle, l.Kind)
			aim(g.race(o.Target), ships[:min(l.Count, len(ships))])
		}
	}
	holds := slices.ContainsFunc(ordersOf[holdFireOrder](r.Orders), func(o holdFireOrder) bool { return o.Hex == b.Hex })
	rest := slices.IndexFunc(fires, func(o fireOrder) bool { return len(o.Ships) == 0 })
	switch {
	case holds:
	case len(fires) > 0:
		aim(g.race(fires[max(rest, 0)].Target), idle)
	default:
		aim(g.choiceTarget(r, b.Hex, filter(enemies, r.Standing.mayHit)), idle)
	}
	if b.ToDeath {
		aim(g.choiceTarget(r, b.Hex, enemies), idle)
	}
	return volleys
}

// openingSalvo is the Dreadnoughts' shot before the first round. Without the
// house rule, rival cannon cancel each other.
func (g *game) openingSalvo(b *battle) {
	armed := filter(g.fleetsIn(b.Hex), func(r *race) bool { return g.effects(r).OpeningSalvo })
	if len(armed) > 1 && !g.AssaultCannon {
		g.newsAt(b.Hex, "The assault cannon of %s cancel each other.", raceList(armed))
		return
	}
	g.exchangeFire(b, armed, func(k kind) bool { return k == dreadnought }, "before the first round")
}

// exchangeFire has some sides fire some kinds of ship, and then takes all the
// losses together. It reports whether any shot could have hit.
func (g *game) exchangeFire(b *battle, sides []*race, fires func(kind) bool, when string) (earnest bool) {
	hits := map[*race]int{}
	var attackers []*race
	for _, r := range sides {
		for _, v := range g.volleys(r, b) {
			ships := filter(v.ships, func(u *unit) bool { return fires(u.Kind) })
			if len(ships) == 0 {
				continue
			}
			for _, defending := range []bool{true, false} {
				for _, l := range forceOf(filter(ships, func(u *unit) bool { return g.defends(u) == defending })) {
					hits[v.target] += g.rollToHit(r, l, b.Hex, defending, "on "+v.target.String()+" "+when)
					earnest = earnest || g.hitsOn(r, l.Kind, b.Hex, defending) <= dieSides
				}
			}
			g.hostilities(r, v.target)
			attackers = append(attackers, r)
		}
	}
	for _, r := range g.Races {
		g.takeHits(r, b.Hex, hits[r], "battle")
	}
	for _, r := range attackers {
		g.breach(r)
	}
	return earnest
}

// lossOrder returns every kind of ship, in the order in which a race loses them.
func lossOrder(r *race, hex int) []kind {
	chosen := r.Standing.Losses
	for _, o := range ordersOf[lossesOrder](r.Orders) {
		if o.Hex == hex {
			chosen = o.Kinds
		}
	}
	return slices.Concat(chosen, filter(usualLosses, func(k kind) bool { return !slices.Contains(chosen, k) }))
}

// takeHits destroys one ship for each hit. Of a kind, the emptiest goes first,
// and a Fighter without a Carrier before one with.
func (g *game) takeHits(r *race, hex, hits int, cause string) {
	order := lossOrder(r, hex)
	for range min(hits, len(g.fleet(r, hex))) {
		g.destroy(cause, slices.MinFunc(g.fleet(r, hex), func(a, b *unit) int {
			if a.Kind != b.Kind {
				return slices.Index(order, a.Kind) - slices.Index(order, b.Kind)
			}
			return cmp.Or(len(g.cargo(a))-len(g.cargo(b)), a.Aboard-b.Aboard)
		}))
	}
}

// pursuers returns how many Cruisers may go on after a won battle.
func (g *game) pursuers(r *race, hex int) int {
	if !g.effects(r).Pursuit {
		return 0
	}
	return len(ofKind(g.fleet(r, hex), cruiser)) / 2
}

func (g *game) mayPursue(r *race, o pursuitOrder) error {
	switch most := g.pursuers(r, o.Hex); {
	case !g.effects(r).Pursuit:
		return words.Refuse("You do not have %s.", o.Technology)
	case !slices.ContainsFunc(g.War.Battles, func(b *battle) bool { return b.Hex == o.Hex && b.Pursuer == r.Seat }):
		return words.Refuse("You have not just won a battle at %s. You will be asked when you have.", o.Place)
	case o.Count > most:
		return words.Refuse("Half your Cruisers at %s may go on, which is %d.", o.Place, most)
	}
	return g.mayStep(r, o.Hex, o.To)
}

// pursue moves on the Cruisers of the last round's winners.
func (g *game) pursue() {
	if !slices.ContainsFunc(g.War.Battles, func(b *battle) bool { return b.Pursuer != "" }) {
		return
	}
	for _, r := range g.byPrecedence() {
		for _, o := range ordersOf[pursuitOrder](r.Orders) {
			if err := g.mayPursue(r, o); err != nil {
				g.lapse(r, o, "%v", err)
				continue
			}
			ships := ofKind(g.fleet(r, o.Hex), cruiser)[:cmp.Or(o.Count, g.pursuers(r, o.Hex))]
			for _, ship := range ships {
				g.shift(ship, o.To)
			}
			g.newsAt(o.Hex, "%s sends %s on from %s to %s.", r, forceOf(ships), o.Place, o.ToPlace)
		}
	}
	for _, b := range g.War.Battles {
		b.Pursuer = ""
	}
}
