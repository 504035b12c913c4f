package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// A Unit is one piece. It is on a Planet, Aboard a ship or, with neither, in
// space: a ship, or a Fighter that a dock supports.
type Unit struct {
	ID     int          `json:"id"`
	Owner  rules.Seat   `json:"owner"`
	Kind   box.UnitType `json:"kind"`
	Hex    int          `json:"hex"` // cargo has its ship's
	Planet string       `json:"planet,omitempty"`
	Aboard int          `json:"aboard,omitempty"`

	// The rest is this turn's, and is wiped when the turn ends.

	// Trail lists the hexes that it has left, in order. Cargo has one too.
	Trail []int `json:"trail,omitempty"`
	// Left is the movement that it did not use. It counts only with a Trail.
	Left int `json:"left,omitempty"`
	// Warped means that its last step was by wormhole or jump.
	Warped bool `json:"warped,omitempty"`
}

// Moved reports whether the unit has moved this turn.
func (u *Unit) Moved() bool { return len(u.Trail) > 0 }

// OfKind returns those of some units that are of a kind.
func OfKind(units []*Unit, k box.UnitType) []*Unit {
	return find.All(units, func(u *Unit) bool { return u.Kind == k })
}

// Unit returns the unit with an ID, or nil.
func (g *Game) Unit(id int) *Unit {
	return find.First(g.Units, func(u *Unit) bool { return u.ID == id })
}

// UnitsOf returns all of a race's units.
func (g *Game) UnitsOf(r *Race) []*Unit {
	return find.All(g.Units, func(u *Unit) bool { return u.Owner == r.Seat })
}

// UnitsIn returns all of a race's units in a hex, wherever they stand.
func (g *Game) UnitsIn(r *Race, hex int) []*Unit {
	return find.All(g.Units, func(u *Unit) bool { return u.Owner == r.Seat && u.Hex == hex })
}

// Fleet returns a race's ships and Fighters in a hex.
func (g *Game) Fleet(r *Race, hex int) []*Unit {
	return find.All(g.Units, func(u *Unit) bool { return u.Owner == r.Seat && u.Hex == hex && FliesInSpace(u.Kind) })
}

// FleetsIn returns the races with ships or Fighters in a hex.
func (g *Game) FleetsIn(hex int) []*Race {
	return find.All(g.Races, func(r *Race) bool { return len(g.Fleet(r, hex)) > 0 })
}

// RivalFleets returns the other races with a fleet in a hex.
func RivalFleets(g *Game, r *Race, hex int) []*Race {
	return find.All(g.FleetsIn(hex), func(other *Race) bool { return other.Seat != r.Seat })
}

// Garrison returns the units of a kind on a planet.
func (g *Game) Garrison(p *Planet, k box.UnitType) []*Unit {
	return find.All(g.Units, func(u *Unit) bool { return u.Planet == p.Name && u.Kind == k })
}

// Docked reports whether a planet has a Space Dock.
func (g *Game) Docked(p *Planet) bool { return len(g.Garrison(p, box.SpaceDock)) > 0 }

// Cargo returns the units aboard a ship.
func (g *Game) Cargo(ship *Unit) []*Unit {
	return find.All(g.Units, func(u *Unit) bool { return u.Aboard == ship.ID })
}

// MoveShip moves a ship and its cargo to a hex.
func MoveShip(g *Game, ship *Unit, to int) {
	for _, u := range append(g.Cargo(ship), ship) {
		u.Trail, u.Hex = append(slices.Clip(u.Trail), u.Hex), to
	}
}
