package movement

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

func shipsIn(v *state.View, hex int) []*state.Unit {
	return find.All(v.UnitsIn(v.Me, hex), func(u *state.Unit) bool { return state.IsShip(u.Kind) })
}

// SystemsWithShips returns the systems in which the reader has ships.
func SystemsWithShips(v *state.View) []*state.System {
	return find.All(v.Systems, func(s *state.System) bool { return len(shipsIn(v, s.Hex)) > 0 })
}

func movementTemplate(v *state.View) []string {
	var lines []string
	for _, s := range SystemsWithShips(v) {
		lines = append(lines, fmt.Sprintf("%s, %s-><system>", state.ForceOf(shipsIn(v, s.Hex)), v.Place(s.Hex)))
	}
	return lines
}

func movementGuide(v *state.View) (g rules.Guide) {
	var moves, transports []rules.Order
	for _, s := range SystemsWithShips(v) {
		ships := state.ForceOf(shipsIn(v, s.Hex))
		troops := min(len(state.OfKind(v.UnitsIn(v.Me, s.Hex), box.GroundForce)), 2)
		for _, to := range Destinations(v, s.Hex) {
			path := []waypoint{{s.Hex, v.Place(s.Hex)}, {to.Hex, v.Place(to.Hex)}}
			moves = append(moves, MoveOrder{Segment: 1, Units: ships[len(ships)-1:], Path: path})
			if ships.Count(box.Carrier) > 0 && troops > 0 {
				loaded := state.Force{{Kind: box.Carrier, Count: 1}, {Kind: box.GroundForce, Count: troops}}
				transports = append(transports, MoveOrder{Segment: 1, Units: loaded, Path: path})
			}
		}
	}
	if len(SystemsWithShips(v)) > 0 {
		g.Hint("Name each system on a path. To embark troops, name them with their ship.")
		if v.Effects(v.Me).PassFleets {
			g.Hint("Add a line INTERDICT if your fleets are to stop others this turn.")
		}
	}
	g.Append(v.Example(moves...))
	g.Append(v.Example(transports...))
	return g
}

// Destinations returns the systems beside a hex, those with planets first.
func Destinations(v *state.View, hex int) []*state.System {
	near := v.Neighbours(hex)
	slices.SortStableFunc(near, func(a, b *state.System) int { return len(b.Planets) - len(a.Planets) })
	return near
}
