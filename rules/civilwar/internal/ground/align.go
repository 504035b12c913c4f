package ground

import (
	"maps"
	"slices"

	"example.org/umpire/rules/internal/hex"
)

// An alignment is the same three landmarks on this map and the computer game's.
type alignment struct{ ours, theirs triangle }

type triangle [3]hex.Hex

// alignment returns nil unless Align makes a triangle on both maps.
func (s Spec) alignment() *alignment {
	if len(s.Align) != 3 {
		return nil
	}
	var a alignment
	for i, name := range slices.Sorted(maps.Keys(s.Align)) {
		at := s.landmark(name)
		if at < 0 {
			return nil
		}
		a.ours[i], a.theirs[i] = s.Landmarks[at].Hex, s.Align[name]
	}
	if a.ours.area() == 0 || a.theirs.area() == 0 {
		return nil
	}
	return &a
}

func (t triangle) area() int { return area(t[0], t[1], t[2]) }

// carry returns the hex that lies to onto as h lies to t.
func (t triangle) carry(h hex.Hex, onto triangle) hex.Hex {
	var q, r int
	for i, corner := range onto {
		weight := area(h, t[(i+1)%3], t[(i+2)%3])
		q += weight * corner.Axial().Q
		r += weight * corner.Axial().R
	}
	return hex.Nearest(q, r, t.area())
}

// In returns the hex that a player means by a column and row, which may be
// off the map.
func (m *Map) In(col, row int) hex.Hex {
	typed := hex.Hex{Col: col, Row: row}
	if m.aligned == nil {
		return m.Place(typed)
	}
	return m.aligned.theirs.carry(typed, m.aligned.ours)
}

// Out returns the column and row by which players know h. It undoes In,
// except where two of the computer game's hexes fall in one of ours: both
// then come back as the one nearer its middle.
func (m *Map) Out(h hex.Hex) (col, row int) {
	if m.aligned == nil {
		return h.Col - m.spec.firstColumn(), h.Row
	}
	nearest := m.aligned.ours.carry(h, m.aligned.theirs)
	if m.In(nearest.Col, nearest.Row) != h {
		for _, typed := range nearest.Neighbours() {
			if m.In(typed.Col, typed.Row) == h {
				return typed.Col, typed.Row
			}
		}
	}
	return nearest.Col, nearest.Row
}
