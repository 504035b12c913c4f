package movement

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// Forecast returns a copy of the game as the reader's orders will leave it if
// nobody interferes. A jump takes dice, and is left out.
func Forecast(v *state.View, list []rules.Order) *state.Game {
	g := v.Clone()
	RunTransits(g, g.Race(v.Seat), list)
	p := planFlights(g, g.Race(v.Seat), find.All(list, func(o rules.Order) bool {
		move, _ := o.(MoveOrder)
		return !move.Jump
	})).complete()
	p.takeOn(0)
	for segment := 1; segment <= segments; segment++ {
		p.advance(segment)
		p.takeOn(segment)
	}
	return g
}

// JumpGoals returns the hexes that some orders jump to.
func JumpGoals(list []rules.Order) (hexes []int) {
	for _, o := range state.OrdersOf[MoveOrder](list) {
		if o.Jump {
			hexes = append(hexes, o.Path[1].Hex)
		}
	}
	return hexes
}

// Range is how many hexes a ship of a kind moves in a turn, with some more from a card.
func Range(g *state.Game, e box.Effects, k box.UnitType, more int) int {
	return min(g.Box.Unit(k).Move+e.Move[k]+more, segments)
}
