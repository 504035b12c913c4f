// Package ground is the schematic battlefield: what a ride costs, who can see
// whom, how its hexes answer to the computer game's, and sketches of it.
// Spec.Check reports a bad map; a Map made from a checked Spec cannot fail,
// and treats a hex beyond its edge as out of reach.
package ground

import (
	"cmp"
	"slices"
	"sync"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// A Map is a Spec laid out in hexes, which is put off until it is needed. It
// is safe for concurrent use.
type Map struct {
	Landmarks []Landmark

	spec    Spec
	aligned *alignment // nil if players use the map's own numbers
	cells   func() []cell
	sheet   func() *draw.Canvas // the ground of a small map, drawn once for all sketches
}

// A cell is one hex of ground.
type cell struct {
	level, cover uint8
	sides        [6]hexside
}

// A hexside is what lies along it, or leads across it.
type hexside uint8

const (
	byRoad hexside = 1 << iota
	byTrail
	overStream
	overCreek
	byFord
	byBridge
)

// New returns the map of a Spec that has passed Check.
func New(spec Spec) *Map {
	spec = spec.laidOut()
	spec.Cost = cmp.Or(spec.Cost, 2)
	m := &Map{Landmarks: spec.Landmarks, spec: spec, aligned: spec.alignment()}
	m.cells = sync.OnceValue(m.survey)
	m.sheet = sync.OnceValue(func() *draw.Canvas { return m.engrave(m.wholePlate()) })
	return m
}

// Contains reports whether h is on the map.
func (m *Map) Contains(h hex.Hex) bool { return m.spec.contains(h) && h.Col >= m.spec.firstColumn() }

func (m *Map) index(h hex.Hex) int { return h.Row*m.spec.Columns + h.Col }

// joined returns the hexes along straight lines from each point to the next.
func joined(points []hex.Hex) []hex.Hex {
	var hexes []hex.Hex
	for i := 1; i < len(points); i++ {
		hexes = append(hexes, hex.Line(points[i-1], points[i])...)
	}
	return slices.Compact(hexes)
}

// A survey is a map's cells being filled in.
type survey struct {
	*Map
	grid []cell
}

func (m *Map) survey() []cell {
	s := survey{m, make([]cell, m.spec.Columns*m.spec.Rows)}
	if m.spec.Grid != nil {
		s.lay(m.spec.Grid)
	}
	for _, ridge := range m.spec.Ridges {
		s.raise(ridge.Relief, s.course(ridge.Points)...)
	}
	for _, patch := range m.spec.Terrain {
		s.raise(patch.Relief, patch.Hex)
	}
	for _, landmark := range m.spec.Landmarks {
		s.raise(landmark.Relief, landmark.Hex)
	}
	for _, road := range m.spec.Roads {
		s.pave(road)
	}
	for _, stream := range m.spec.Streams {
		s.flood(stream, overStream)
	}
	for _, creek := range m.spec.Creeks {
		s.flood(creek, overCreek)
	}
	return s.grid
}

// course is joined, kept on the map: a line along the top or bottom row
// would otherwise stray off it at every other column.
func (m *Map) course(points []hex.Hex) []hex.Hex {
	hexes := joined(points)
	for i := range hexes {
		hexes[i].Row = min(max(hexes[i].Row, 0), m.spec.Rows-1)
	}
	return hexes
}

// raise lays relief about some hexes. The higher level and the later cover win.
func (s survey) raise(r Relief, centres ...hex.Hex) {
	cover := r.Cover.Kind()
	for _, centre := range centres {
		for _, h := range centre.Within(r.Radius) {
			if !s.Contains(h) {
				continue
			}
			c := &s.grid[s.index(h)]
			c.level = max(c.level, uint8(r.Level))
			if cover >= 0 {
				c.cover = uint8(cover)
			}
		}
	}
}

// mark adds to the hexside between a and b, if they are neighbours on the map.
func (s survey) mark(a, b hex.Hex, what hexside) {
	around := a.Neighbours()
	if d := slices.Index(around[:], b); d >= 0 && s.Contains(a) && s.Contains(b) {
		s.grid[s.index(a)].sides[d] |= what
		s.grid[s.index(b)].sides[(d+3)%6] |= what
	}
}

func (s survey) pave(road Road) {
	surface := byRoad
	if road.Trail {
		surface = byTrail
	}
	hexes := s.course(road.Points)
	for i := 1; i < len(hexes); i++ {
		s.mark(hexes[i-1], hexes[i], surface)
	}
}

// flood runs water along the hexsides on one bank of its course, so that
// every hex is dry ground and wholly on one side.
func (s survey) flood(w Water, depth hexside) {
	bed := s.course(w.Points)
	for i, h := range bed {
		around := h.Neighbours()
		in, out := s.towards(h, bed, i-1), s.towards(h, bed, i+1)
		switch {
		case in < 0 && out < 0:
			continue
		case in < 0:
			in = (out + 3) % 6
		case out < 0:
			out = (in + 3) % 6
		}
		what := depth
		if slices.Contains(w.Fords, h) {
			what |= byFord
		}
		for d := (in + 1) % 6; d != out; d = (d + 1) % 6 {
			s.mark(h, around[d], what)
		}
	}
}

// towards returns the direction from h to bed[i]. Past the end of the bed
// that is off the map's edge if h is on it, and otherwise -1.
func (s survey) towards(h hex.Hex, bed []hex.Hex, i int) int {
	around := h.Neighbours()
	if i >= 0 && i < len(bed) {
		return slices.Index(around[:], bed[i])
	}
	return slices.IndexFunc(around[:], func(n hex.Hex) bool { return !s.Contains(n) })
}
