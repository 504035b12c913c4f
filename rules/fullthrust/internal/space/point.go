package space

import (
	"fmt"
	"math"
	"strings"
)

// A Point is a position, or the difference between two, such as a velocity.
// The arithmetic holds for points up to a million tu from the origin.
type Point struct {
	X Length `json:"X"`
	Y Length `json:"Y"`
}

// At returns the point with the given coordinates in whole tu.
func At(x, y int) Point { return Point{Length(x) * TU, Length(y) * TU} }

// ParsePoint reads "120,340" or "(120.5, -3)".
func ParsePoint(text string) (Point, error) {
	bare := strings.TrimSpace(text)
	if strings.HasPrefix(bare, "(") && strings.HasSuffix(bare, ")") {
		bare = bare[1 : len(bare)-1]
	}
	xs, ys, _ := strings.Cut(bare, ",")
	x, errX := parseLength(xs)
	y, errY := parseLength(ys)
	if errX != nil || errY != nil {
		return Point{}, fmt.Errorf("%q is not a position: write x,y with at most three decimals each, such as 120,340 or 120.5,340", text)
	}
	return Point{x, y}, nil
}

// String writes the point as ParsePoint reads it.
func (p Point) String() string { return p.X.String() + "," + p.Y.String() }

// Round rounds both coordinates to the nearest multiple of step.
func (p Point) Round(step Length) Point { return Point{p.X.Round(step), p.Y.Round(step)} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the vector from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale multiplies the vector by num/den. den is positive.
func (p Point) Scale(num, den int64) Point { return Point{scale(p.X, num, den), scale(p.Y, num, den)} }

func (p Point) dot(q Point) int64 { return int64(p.X*q.X + p.Y*q.Y) }

// Length is the size of the vector, to the nearest thousandth.
func (p Point) Length() Length {
	square := max(p.dot(p), 0)
	// The float is only a first guess: the loops make the root exact on any CPU.
	root := int64(math.Sqrt(float64(square)))
	for root*root > square {
		root--
	}
	for square-root*root > 2*root {
		root++
	}
	if square-root*root > root {
		root++
	}
	return Length(root)
}

// Distance is the range from p to q.
func (p Point) Distance(q Point) Length { return q.Sub(p).Length() }

// Bearing is the direction from p to q, or 0 if they are the same point.
func (p Point) Bearing(q Point) Angle { return q.Sub(p).Angle() }

// Move returns the point d away from p in direction a.
func (p Point) Move(a Angle, d Length) Point { return p.Add(Polar(a, d)) }

// Toward moves p at most d straight toward q.
func (p Point) Toward(q Point, d Length) Point {
	gap := p.Distance(q)
	if gap <= max(d, 0) {
		return q
	}
	return p.Add(q.Sub(p).Scale(int64(max(d, 0)), int64(gap)))
}

// Nearest is the point closest to p on the straight path between from and to.
func (p Point) Nearest(from, to Point) Point {
	path := to.Sub(from)
	along, whole := p.Sub(from).dot(path), path.dot(path)
	switch {
	case along <= 0:
		return from
	case along >= whole:
		return to
	}
	return from.Add(path.Scale(along, whole))
}

// NearestOn is Nearest for a path through two or more corners.
func (p Point) NearestOn(path ...Point) Point {
	best := path[0]
	for i, to := range path[1:] {
		if near := p.Nearest(path[i], to); i == 0 || p.Distance(near) < p.Distance(best) {
			best = near
		}
	}
	return best
}

// DistanceToPath is how close a path through two or more corners comes to p.
func (p Point) DistanceToPath(path ...Point) Length { return p.Distance(p.NearestOn(path...)) }
