package tiller

import (
	"maps"
	"slices"
)

// Fatigue is that of most of a formation's units.
type Fatigue int

// The grades that the courier rules ask about.
const (
	Fresh Fatigue = iota
	Yellow
	Max
)

// A unit is yellow, and then at its maximum, from these figures.
const yellowFrom, maxFrom = 300, 900

// A Standing is where a battle has a leader, and how his formation fares.
type Standing struct {
	Piece
	Fatigue Fatigue
}

// A tally counts a formation's units on the map, at any depth.
type tally struct{ units, yellow, max int }

func (t tally) with(unit Piece) tally {
	t.units++
	if unit.fatigue >= yellowFrom {
		t.yellow++
	}
	if unit.fatigue >= maxFrom {
		t.max++
	}
	return t
}

func (t tally) fatigue() Fatigue {
	switch {
	case 2*t.max > t.units:
		return Max
	case 2*t.yellow > t.units:
		return Yellow
	}
	return Fresh
}

// Standings returns the leaders whom a battle places or brings on, and those
// of its paths that the order of battle does not have.
func (o *OrderOfBattle) Standings(b *Battle) (leaders map[Path]Standing, unknown []Path) {
	const other, unit, leader = 1, 2, 3
	kinds := map[Path]int{}
	for _, p := range o.Others {
		kinds[p] = other
	}
	for _, p := range o.Units {
		kinds[p] = unit
	}
	for _, l := range o.Leaders {
		kinds[l.Path] = leader
	}
	pieces, formations, strangers := map[Path]Piece{}, map[Path]tally{}, map[Path]bool{}
	for _, p := range b.Pieces {
		switch kinds[p.Path] {
		case leader:
			if first, twice := pieces[p.Path]; !twice || p.OnMap() && !first.OnMap() {
				pieces[p.Path] = p
			}
		case unit:
			for above := p.Path.parent(); above != "" && p.OnMap(); above = above.parent() {
				formations[above] = formations[above].with(p)
			}
		case other:
		default:
			strangers[p.Path] = true
		}
	}
	leaders = map[Path]Standing{}
	for path, p := range pieces {
		leaders[path] = Standing{p, formations[path.parent()].fatigue()}
	}
	return leaders, slices.Sorted(maps.Keys(strangers))
}
