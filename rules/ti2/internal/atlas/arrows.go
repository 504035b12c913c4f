package atlas

import (
	"math"
	"slices"

	"example.org/umpire/rules/internal/draw"
)

// A leg is one step of a move. Ships of one race that took it share an arrow.
type leg struct {
	race     string
	from, to int
	retreat  bool
}

func (l leg) joinsSameHexes(other leg) bool {
	return min(l.from, l.to) == min(other.from, other.to) && max(l.from, l.to) == max(other.from, other.to)
}

// lane returns how far the nth arrow between two hexes lies from the line that
// joins their middles. Where that is upright, a hex's number stands on it.
func (l leg) lane(n int) float64 {
	lanes := []float64{0, 20, -20, 40, -40}
	if centres()[l.from].X == centres()[l.to].X {
		lanes = []float64{30, -30, 50, -50}
	}
	return lanes[n%len(lanes)]
}

// arrows draws each step of each move across the border that it crossed, where a hex has least to hide.
func (c sheet) arrows() {
	var legs []leg
	for _, m := range c.Moves {
		for i := 1; i < len(m.Path); i++ {
			if l := (leg{m.Race, m.Path[i-1], m.Path[i], m.Retreat}); onBoard(l.from) && onBoard(l.to) && l.from != l.to && !slices.Contains(legs, l) {
				legs = append(legs, l)
			}
		}
	}
	for i, l := range legs {
		beside := slices.DeleteFunc(slices.Clone(legs[:i]), func(earlier leg) bool { return !l.joinsSameHexes(earlier) })
		c.arrow(l, l.lane(len(beside)))
	}
}

func (c sheet) arrow(l leg, lane float64) {
	const inside = apothem - 29 // how near to a hex's middle an arrow comes
	from, to := centres()[l.from], centres()[l.to]
	length := from.Distance(to)
	dx, dy := (to.X-from.X)/length, (to.Y-from.Y)/length
	if l.from > l.to { // so that a lane is the same one in both directions
		lane = -lane
	}
	along := func(p draw.Point, distance float64) draw.Point {
		return draw.Point{X: math.Round(p.X + dx*distance - dy*lane), Y: math.Round(p.Y + dy*distance + dx*lane)}
	}
	points := []draw.Point{along(from, inside), along(to, -inside)}
	var dashes []float64
	if l.retreat {
		dashes = []float64{3, 9}
	}
	c.Arrow(points, c.colour(l.race), 6, dashes...)
}
