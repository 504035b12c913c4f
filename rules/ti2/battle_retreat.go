package ti2

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/words"
)

// mayStep says why a race's ships cannot step to a hex outside movement.
func (g *game) mayStep(r *race, from, to int) error {
	s := g.system(to)
	switch enemies := g.enemiesAt(r, to); {
	case s == nil || !adjacent(from, to):
		return words.Refuse("%s is not next to %s, and wormholes do not count.", g.place(to), g.place(from))
	case s.Asteroids || s.Supernova:
		return words.Refuse("No ship can stop in %s.", g.place(to))
	case len(enemies) > 0:
		return words.Refuse("There are ships of %s at %s.", raceList(enemies), g.place(to))
	}
	return nil
}

// mayShelter is Space Battles V.a.
func (g *game) mayShelter(r *race, from, to int) error {
	if slices.ContainsFunc(g.War.Battles, func(b *battle) bool { return b.Hex == to && b.Fleets }) {
		return words.Refuse("No fleet may retreat to %s, which has had a battle this turn.", g.place(to))
	}
	return g.mayStep(r, from, to)
}

// shelters returns the hexes that unmoved ships may retreat to, the best first:
// where the race has most units.
func (g *game) shelters(r *race, hex int) []int {
	var open []int
	for _, s := range g.neighbours(hex) {
		if g.mayShelter(r, hex, s.Hex) == nil {
			open = append(open, s.Hex)
		}
	}
	slices.SortStableFunc(open, func(a, b int) int { return len(g.unitsIn(r, b)) - len(g.unitsIn(r, a)) })
	return open
}

// wayOut returns where a ship would retreat to (Space Battles V). Early means
// after the first round.
func (g *game) wayOut(r *race, ship *unit, to int, early bool) (int, error) {
	switch {
	case !ship.moved() && to == nowhere:
		open := g.shelters(r, ship.Hex)
		if len(open) == 0 {
			return nowhere, words.Refuse("No hex next to %s is open to a retreat.", g.place(ship.Hex))
		}
		to = open[0]
	case !ship.moved():
	case ship.Warped:
		return nowhere, words.Refuse("A ship that came by wormhole or jump cannot retreat.")
	case early && ship.Left == 0:
		return nowhere, words.Refuse("A ship with 0 movement points left cannot retreat before the end of round 2.")
	default:
		to = ship.Trail[len(ship.Trail)-1]
	}
	return to, g.mayShelter(r, ship.Hex, to)
}

// A flight is the ships that retreat to one hex.
type flight struct {
	to    int
	ships []*unit
}

// flights plans a fleet's retreat, and says why some of it must stay.
func (g *game) flights(r *race, hex, to int, early bool) (flights []flight, barred error) {
	ships := filter(g.fleet(r, hex), func(u *unit) bool { return isShip(u.Kind) })
	if len(ships) == 0 {
		return nil, words.Refuse("Fighters cannot retreat without a Carrier.")
	}
	for _, ship := range ships {
		way, err := g.wayOut(r, ship, to, early)
		switch i := slices.IndexFunc(flights, func(f flight) bool { return f.to == way }); {
		case err != nil:
			barred = cmp.Or(barred, err)
		case i >= 0:
			flights[i].ships = append(flights[i].ships, ship)
		default:
			flights = append(flights, flight{way, []*unit{ship}})
		}
	}
	return flights, barred
}

// withdraw retreats every ship that may go.
func (g *game) withdraw(r *race, hex, to int, early bool) (went bool, barred error) {
	flights, barred := g.flights(r, hex, to, early)
	for _, f := range flights {
		g.takeAboard(g.looseFighters(r, hex), f.ships)
		for _, ship := range f.ships {
			g.shift(ship, f.to)
		}
		g.newsAt(hex, "%s retreats from %s to %s with %s.", r, g.place(hex), g.place(f.to), forceOf(f.ships))
	}
	return len(flights) > 0, barred
}

// mayRetreat says why no ship of a fleet could retreat as it asks.
func (g *game) mayRetreat(r *race, hex, to int, early bool) error {
	b, fleet := g.battleAt(hex), g.fleet(r, hex)
	switch {
	case b == nil || len(fleet) == 0 || !g.embattled(hex):
		return words.Refuse("You are in no battle at %s.", g.place(hex))
	case b.ToDeath:
		return words.Refuse("The fight at %s is to the death, so nobody may retreat.", g.place(hex))
	}
	flights, barred := g.flights(r, hex, to, early)
	if len(flights) == 0 {
		return barred
	}
	if to == nowhere || slices.ContainsFunc(flights, func(f flight) bool { return f.to == to }) {
		return nil
	}
	if slices.ContainsFunc(fleet, func(u *unit) bool { return isShip(u.Kind) && !u.moved() }) {
		return g.mayShelter(r, hex, to)
	}
	return words.Refuse("Ships that moved retreat the way they came, to %s. Leave out TO.", g.place(flights[0].to))
}

// retreats follows a round, and returns the battles that ships have left. Of
// two races that make for one hex, the higher in precedence gets there.
func (g *game) retreats(battles []*battle) (left []*battle) {
	going := filter(battles, func(b *battle) bool { return g.embattled(b.Hex) && !b.ToDeath })
	for _, r := range g.byPrecedence() {
		for _, b := range battles {
			o, wanted := g.retreatWanted(r, b)
			switch {
			case !wanted:
			case len(g.fleet(r, b.Hex)) == 0:
				g.lapse(r, o, "The fleet was destroyed first.")
			case slices.Contains(going, b):
				went, barred := g.withdraw(r, b.Hex, o.To, b.Round == 1)
				if went {
					left = append(left, b)
				}
				if barred != nil {
					g.confide(r, "%s could not retreat from %s. %v", forceOf(g.fleet(r, b.Hex)), o.Place, barred)
				}
			case !b.ToDeath && b.Fleets && len(ordersOf[retreatOrder](r.Orders)) > 0:
				g.lapse(r, o, "No enemy was left to retreat from.")
			}
		}
	}
	return left
}

// retreatWanted returns a race's retreat order, or the one that its standing
// orders give where it has sent no orders to fire.
func (g *game) retreatWanted(r *race, b *battle) (retreatOrder, bool) {
	for _, o := range ordersOf[retreatOrder](r.Orders) {
		if o.Hex == b.Hex {
			return o, true
		}
	}
	ships := len(g.fleet(r, b.Hex))
	fights := slices.ContainsFunc(ordersOf[fireOrder](r.Orders), func(o fireOrder) bool { return o.Hex == b.Hex })
	return retreatOrder{front: g.front(b.Hex), To: nowhere}, !fights && ships > 0 && ships <= r.Standing.RetreatAt
}

// maySlipAway says why a fleet cannot make a Skilled Retreat.
func (g *game) maySlipAway(r *race, hex, to int) error {
	if err := g.mayRetreat(r, hex, to, false); err != nil {
		return err
	}
	promised := slices.ContainsFunc(ordersOf[noInvasionOrder](r.Orders), func(o noInvasionOrder) bool { return o.Hex == hex })
	if !promised && slices.ContainsFunc(g.fleet(r, hex), func(u *unit) bool { return !g.defends(u) }) {
		return words.Refuse("Only a defending fleet may do that, and yours could invade. "+
			"Send AT %s NO INVASION, and then play the card in another mail.", g.place(hex))
	}
	return nil
}

// slipAway is a Skilled Retreat, which comes before a round.
func (g *game) slipAway(r *race, hex, to int) {
	if err := g.maySlipAway(r, hex, to); err != nil {
		g.newsAt(hex, "%s's retreat from %s comes to nothing.", r, g.place(hex))
		g.confide(r, "%v", err)
		return
	}
	if slices.ContainsFunc(g.fleet(r, hex), func(u *unit) bool { return !g.defends(u) }) {
		g.forswear(r, hex)
	}
	if _, barred := g.withdraw(r, hex, to, false); barred != nil {
		g.confide(r, "%s could not retreat from %s. %v", forceOf(g.fleet(r, hex)), g.place(hex), barred)
	}
}

func (t target) refuge() int {
	if t.Refuge == nil {
		return nowhere
	}
	return *t.Refuge
}

// playStandingRetreats plays Skilled Retreat for each fleet that is down to
// its standing limit or, with none set, is outnumbered.
func (g *game) playStandingRetreats() {
	for _, b := range g.openFights() {
		for _, r := range g.fleetsIn(b.Hex) {
			ships := len(g.fleet(r, b.Hex))
			due := ships <= r.Standing.RetreatAt || r.Standing.RetreatAt == 0 &&
				slices.ContainsFunc(g.enemiesAt(r, b.Hex), func(enemy *race) bool { return len(g.fleet(enemy, b.Hex)) > ships })
			o := playOrder{Card: r.Standing.Card, Target: target{Words: g.place(b.Hex), Hex: b.Hex}}
			if due && o.Card != "" && g.checkPlay(r, o) == nil {
				g.layDown(r, o)
			}
		}
	}
}

func needWayOut(g *game, r *race, t target) error { return g.maySlipAway(r, t.Hex, t.refuge()) }

func skilledRetreat(g *game, c casting) []string {
	r := g.race(c.By)
	g.slipAway(r, c.Target.Hex, c.Target.refuge())
	return []string{r.String() + " makes a skilled retreat from " + g.place(c.Target.Hex) + "."}
}
