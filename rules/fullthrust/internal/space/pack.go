package space

import "slices"

// Pack returns the point nearest to a centre, on a honeycomb about it, that is
// inside a square from the origin and at least spacing from all that are taken.
func Pack(centre Point, side, spacing Length, taken []Point) (best Point, found bool) {
	// Rows are nine tenths of the spacing apart, where 0.866 would do, to keep figures round.
	rise := spacing * 9 / 10
	// One that is taken bars at most 4 points, and a corner leaves a quarter of each ring.
	rings := Length(2)
	for int(rings*rings) < 8*len(taken) {
		rings++
	}
	for row := -rings; row <= rings; row++ {
		for column := -rings; column <= rings; column++ {
			p := centre.Add(Point{column*spacing + row&1*spacing/2, row * rise})
			inside := min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= side
			if inside && (!found || centre.Distance(p) < centre.Distance(best)) &&
				!slices.ContainsFunc(taken, func(other Point) bool { return p.Distance(other) < spacing }) {
				best, found = p, true
			}
		}
	}
	return best, found
}
