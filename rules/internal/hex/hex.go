// Package hex is the geometry of a board of flat-topped hexes, counted from
// (0,0) in the north-west, with odd columns half a hex lower. Only pixel
// positions use floating point. Nothing fails but reading a hex, whose error
// says how to write one.
package hex

// A Hex is a place on the board.
type Hex struct{ Col, Row int }

// Axial is a hex on two axes 60 degrees apart, where steps add as vectors.
type Axial struct{ Q, R int }

// Axial returns h in axial coordinates.
func (h Hex) Axial() Axial { return Axial{h.Col, h.Row - h.Col>>1} }

// Hex returns a by column and row.
func (a Axial) Hex() Hex { return Hex{a.Q, a.R + a.Q>>1} }

var steps = [6]Axial{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}

// Neighbour returns the next hex in a direction, from 0 (north) clockwise to 5.
func (h Hex) Neighbour(direction int) Hex {
	a, step := h.Axial(), steps[direction]
	return Axial{a.Q + step.Q, a.R + step.R}.Hex()
}

// Neighbours returns the six hexes around h, clockwise from north.
func (h Hex) Neighbours() (around [6]Hex) {
	for direction := range around {
		around[direction] = h.Neighbour(direction)
	}
	return around
}

// Distance returns the fewest steps from a to b.
func Distance(a, b Hex) int {
	p, q := a.Axial(), b.Axial()
	return max(abs(p.Q-q.Q), abs(p.R-q.R), abs(p.Q+p.R-q.Q-q.R))
}

// Within returns the hexes at most radius steps from h, column by column.
func (h Hex) Within(radius int) []Hex {
	hexes := make([]Hex, 0, 1+3*radius*(radius+1))
	centre := h.Axial()
	for q := -radius; q <= radius; q++ {
		for r := max(-radius, -q-radius); r <= min(radius, radius-q); r++ {
			hexes = append(hexes, Axial{centre.Q + q, centre.R + r}.Hex())
		}
	}
	return hexes
}

// Line returns the hexes from a to b, both included. It takes the same hexes
// in either direction.
func Line(a, b Hex) []Hex {
	n := Distance(a, b)
	line := append(make([]Hex, 0, n+1), a)
	p, q := a.Axial(), b.Axial()
	for i := 1; i <= n; i++ {
		line = append(line, Nearest(p.Q*(n-i)+q.Q*i, p.R*(n-i)+q.R*i, n))
	}
	return line
}

// Nearest returns the hex that holds the axial point (q/n, r/n), for n other
// than 0. A point on a hexside always falls the same way.
func Nearest(q, r, n int) Hex {
	if n < 0 {
		q, r, n = -q, -r, -n
	}
	// A nudge too small to cross a hexside takes the point off it.
	q, r, n = 16*q+1, 16*r+2, 16*n
	s := -q - r
	wholeQ, wholeR, wholeS := round(q, n), round(r, n), round(s, n)
	offQ, offR, offS := abs(wholeQ*n-q), abs(wholeR*n-r), abs(wholeS*n-s)
	switch {
	case offQ > offR && offQ > offS:
		wholeQ = -wholeR - wholeS
	case offR > offS:
		wholeR = -wholeQ - wholeS
	}
	return Axial{wholeQ, wholeR}.Hex()
}

// round returns the whole number nearest a/n, for positive n.
func round(a, n int) int {
	if a < 0 {
		return -round(-a, n)
	}
	return (2*a + n) / (2 * n)
}

func abs(n int) int { return max(n, -n) }
