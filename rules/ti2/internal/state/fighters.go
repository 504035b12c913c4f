package state

import (
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// LooseFighters returns a race's Fighters in a hex that are aboard no ship.
func LooseFighters(g *Game, r *Race, hex int) []*Unit {
	return find.All(g.Fleet(r, hex), func(u *Unit) bool { return u.Kind == box.Fighter && u.Aboard == 0 })
}

// DockRoom is how many more Fighters a race's docks in a hex can support. It
// is negative if they have too many.
func DockRoom(g *Game, r *Race, hex int) int {
	return len(OfKind(g.UnitsIn(r, hex), box.SpaceDock))*g.Box.Unit(box.SpaceDock).Capacity - len(LooseFighters(g, r, hex))
}

// TakeAboard puts Fighters on ships, and returns those that found no room.
func TakeAboard(g *Game, fighters, ships []*Unit) []*Unit {
	for _, ship := range ships {
		for len(fighters) > 0 && g.Room(ship, box.Fighter) > 0 {
			fighters[0].Aboard, fighters = ship.ID, fighters[1:]
		}
	}
	return fighters
}

// StowFighters puts aboard the Fighters that a race's docks cannot support,
// and destroys those for which there is no room.
func StowFighters(g *Game, r *Race, hex int) {
	if excess := -DockRoom(g, r, hex); excess > 0 {
		loose := LooseFighters(g, r, hex)
		g.Destroy("lack of room", TakeAboard(g, loose[len(loose)-excess:], g.Fleet(r, hex))...)
	}
}

// StowAllFighters is StowFighters for every hex.
func StowAllFighters(g *Game, r *Race) {
	for _, s := range g.Systems {
		StowFighters(g, r, s.Hex)
	}
}
