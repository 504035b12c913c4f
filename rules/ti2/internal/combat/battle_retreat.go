package combat

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// mayStep says why a race's ships cannot step to a hex outside movement.
func mayStep(g *state.Game, r *state.Race, from, to int) error {
	s := g.System(to)
	switch enemies := state.RivalFleets(g, r, to); {
	case s == nil || !state.Adjacent(from, to):
		return words.Refuse("%s is not next to %s, and wormholes do not count.", g.Place(to), g.Place(from))
	case s.Asteroids || s.Supernova:
		return words.Refuse("No ship can stop in %s.", g.Place(to))
	case len(enemies) > 0:
		return words.Refuse("There are ships of %s at %s.", state.RaceList(enemies), g.Place(to))
	}
	return nil
}

// mayRetreatTo is Space Battles V.a.
func mayRetreatTo(g *state.Game, r *state.Race, from, to int) error {
	if slices.ContainsFunc(g.War.Battles, func(b *state.Battle) bool { return b.Hex == to && b.Fleets }) {
		return words.Refuse("No fleet may retreat to %s, which has had a battle this turn.", g.Place(to))
	}
	return mayStep(g, r, from, to)
}

// retreatHexes returns the hexes that unmoved ships may retreat to, the best first:
// where the race has most units.
func retreatHexes(g *state.Game, r *state.Race, hex int) []int {
	var open []int
	for _, s := range g.Neighbours(hex) {
		if mayRetreatTo(g, r, hex, s.Hex) == nil {
			open = append(open, s.Hex)
		}
	}
	slices.SortStableFunc(open, func(a, b int) int { return len(g.UnitsIn(r, b)) - len(g.UnitsIn(r, a)) })
	return open
}

// retreatHex returns where a ship would retreat to (Space Battles V). Early means
// after the first round.
func retreatHex(g *state.Game, r *state.Race, ship *state.Unit, to int, early bool) (int, error) {
	switch {
	case !ship.Moved() && to == state.Nowhere:
		open := retreatHexes(g, r, ship.Hex)
		if len(open) == 0 {
			return state.Nowhere, words.Refuse("No hex next to %s is open to a retreat.", g.Place(ship.Hex))
		}
		to = open[0]
	case !ship.Moved():
	case ship.Warped:
		return state.Nowhere, words.Refuse("A ship that came by wormhole or jump cannot retreat.")
	case early && ship.Left == 0:
		return state.Nowhere, words.Refuse("A ship with 0 movement points left cannot retreat before the end of round 2.")
	default:
		to = ship.Trail[len(ship.Trail)-1]
	}
	return to, mayRetreatTo(g, r, ship.Hex, to)
}

// A retreatGroup is the ships that retreat to one hex.
type retreatGroup struct {
	to    int
	ships []*state.Unit
}

// planRetreat plans a fleet's retreat, and says why some of it must stay.
func planRetreat(g *state.Game, r *state.Race, hex, to int, early bool) (flights []retreatGroup, barred error) {
	ships := find.All(g.Fleet(r, hex), func(u *state.Unit) bool { return state.IsShip(u.Kind) })
	if len(ships) == 0 {
		return nil, words.Refuse("Fighters cannot retreat without a Carrier.")
	}
	for _, ship := range ships {
		way, err := retreatHex(g, r, ship, to, early)
		switch i := slices.IndexFunc(flights, func(f retreatGroup) bool { return f.to == way }); {
		case err != nil:
			barred = cmp.Or(barred, err)
		case i >= 0:
			flights[i].ships = append(flights[i].ships, ship)
		default:
			flights = append(flights, retreatGroup{way, []*state.Unit{ship}})
		}
	}
	return flights, barred
}

// withdraw retreats every ship that may go.
func withdraw(g *state.Game, r *state.Race, hex, to int, early bool) (went bool, barred error) {
	flights, barred := planRetreat(g, r, hex, to, early)
	for _, f := range flights {
		state.TakeAboard(g, state.LooseFighters(g, r, hex), f.ships)
		for _, ship := range f.ships {
			state.RecordMove(g, ship, []int{hex, f.to}, true)
			state.MoveShip(g, ship, f.to)
		}
		g.NewsAt(hex, "%s retreats from %s to %s with %s.", r, g.Place(hex), g.Place(f.to), state.ForceOf(f.ships))
	}
	return len(flights) > 0, barred
}

// mayRetreat says why no ship of a fleet could retreat as it asks.
func mayRetreat(g *state.Game, r *state.Race, hex, to int, early bool) error {
	b, fleet := state.BattleAt(g, hex), g.Fleet(r, hex)
	switch {
	case b == nil || len(fleet) == 0 || !hasBattle(g, hex):
		return state.NotNeeded("You are in no battle at %s.", g.Place(hex))
	case b.ToDeath:
		return words.Refuse("The fight at %s is to the death, so nobody may retreat.", g.Place(hex))
	}
	flights, barred := planRetreat(g, r, hex, to, early)
	if len(flights) == 0 {
		return barred
	}
	if to == state.Nowhere || slices.ContainsFunc(flights, func(f retreatGroup) bool { return f.to == to }) {
		return nil
	}
	if slices.ContainsFunc(fleet, func(u *state.Unit) bool { return state.IsShip(u.Kind) && !u.Moved() }) {
		return mayRetreatTo(g, r, hex, to)
	}
	return words.Refuse("Ships that moved retreat the way they came, to %s. Leave out TO.", g.Place(flights[0].to))
}

// retreats follows a round, and returns the battles that ships have left. Of
// two races that make for one hex, the higher in precedence gets there.
func retreats(g *state.Game, battles []*state.Battle) (left []*state.Battle) {
	going := find.All(battles, func(b *state.Battle) bool { return hasBattle(g, b.Hex) && !b.ToDeath })
	for _, r := range g.ByPrecedence() {
		for _, b := range battles {
			o, wanted := retreatWanted(g, r, b)
			switch {
			case !wanted:
			case len(g.Fleet(r, b.Hex)) == 0:
				g.Lapse(r, o, "The fleet was destroyed first.")
			case slices.Contains(going, b):
				went, barred := withdraw(g, r, b.Hex, o.To, b.Round == 1)
				if went {
					left = append(left, b)
				}
				if barred != nil {
					g.NewsFor(r, "%s could not retreat from %s. %v", state.ForceOf(g.Fleet(r, b.Hex)), o.Place, barred)
				}
			case !b.ToDeath && b.Fleets && slices.Contains(state.OrdersOf[retreatOrder](r.Orders), o):
				g.Lapse(r, o, "No enemy was left to retreat from.")
			}
		}
	}
	return left
}

// retreatWanted returns the retreat that a race's orders call for after this
// round: those for the round, else for the whole battle, else the standing ones
// where it has sent no orders to fire.
func retreatWanted(g *state.Game, r *state.Race, b *state.Battle) (retreatOrder, bool) {
	fights := false
	for _, o := range slices.Backward(find.All(r.Orders, func(o rules.Order) bool { return hexOf(g, o) == b.Hex })) {
		switch o := o.(type) {
		case retreatOrder:
			return o, true
		case noRetreatOrder:
			return retreatOrder{}, false
		case fireOrder:
			fights = true
		}
	}
	ships := len(g.Fleet(r, b.Hex))
	if plan, planned := planAt(r, b.Hex); planned {
		return plan.retreat(), ships > 0 && plan.due(b.Round, ships)
	}
	return retreatOrder{battleSite: siteAt(g, b.Hex), To: state.Nowhere}, !fights && ships > 0 && ships <= r.Standing.RetreatAt
}

// CheckSkilledRetreat says why a fleet cannot make a Skilled Retreat.
func CheckSkilledRetreat(g *state.Game, r *state.Race, hex, to int) error {
	if err := mayRetreat(g, r, hex, to, false); err != nil {
		return err
	}
	promised := slices.ContainsFunc(state.OrdersOf[noInvasionOrder](r.Orders), func(o noInvasionOrder) bool { return o.Hex == hex })
	if !promised && slices.ContainsFunc(g.Fleet(r, hex), func(u *state.Unit) bool { return !state.Defends(g, u) }) {
		return words.Refuse("Only a defending fleet may do that, and yours could invade. "+
			"Put a line AT %s NO INVASION above the card.", g.Place(hex))
	}
	return nil
}

// SkilledRetreat carries out the card of that name, which comes before a round.
func SkilledRetreat(g *state.Game, r *state.Race, hex, to int) {
	if err := CheckSkilledRetreat(g, r, hex, to); err != nil {
		g.NewsAt(hex, "%s's retreat from %s comes to nothing.", r, g.Place(hex))
		g.NewsFor(r, "%v", err)
		return
	}
	if slices.ContainsFunc(g.Fleet(r, hex), func(u *state.Unit) bool { return !state.Defends(g, u) }) {
		giveUpInvasion(g, r, hex)
	}
	if _, barred := withdraw(g, r, hex, to, false); barred != nil {
		g.NewsFor(r, "%s could not retreat from %s. %v", state.ForceOf(g.Fleet(r, hex)), g.Place(hex), barred)
	}
}
