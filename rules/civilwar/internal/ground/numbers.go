package ground

import "example.org/umpire/rules/internal/hex"

// In the computer game it is the even columns that lie half a hex lower. So a
// Spec in its numbers is laid out one column to the east, and column 0 of the
// Map is off it.

// firstColumn is where the Spec's column 0 lies on the Map.
func (s *Spec) firstColumn() int {
	if s.GameNumbers {
		return 1
	}
	return 0
}

// Place returns the Map's hex for one in the numbers of its Spec.
func (m *Map) Place(h hex.Hex) hex.Hex { return m.spec.place(h) }

func (s *Spec) place(h hex.Hex) hex.Hex { return hex.Hex{Col: h.Col + s.firstColumn(), Row: h.Row} }

// laidOut returns the Spec with its hexes placed. A Grid's are placed as it is laid.
func (s Spec) laidOut() Spec {
	if !s.GameNumbers {
		return s
	}
	points := func(hexes []hex.Hex) []hex.Hex { return changed(hexes, func(h *hex.Hex) { *h = s.place(*h) }) }
	water := func(w *Water) { w.Points, w.Fords = points(w.Points), points(w.Fords) }
	s.Columns += s.firstColumn()
	s.Roads = changed(s.Roads, func(r *Road) { r.Points = points(r.Points) })
	s.Streams, s.Creeks = changed(s.Streams, water), changed(s.Creeks, water)
	s.Ridges = changed(s.Ridges, func(r *Ridge) { r.Points = points(r.Points) })
	s.Terrain = changed(s.Terrain, func(p *Patch) { p.Hex = s.place(p.Hex) })
	s.Landmarks = changed(s.Landmarks, func(l *Landmark) { l.Hex = s.place(l.Hex) })
	return s
}

// changed returns a copy of a list with a change made to each item.
func changed[T any](list []T, change func(*T)) []T {
	copied := append([]T(nil), list...)
	for i := range copied {
		change(&copied[i])
	}
	return copied
}
