package space

import (
	"fmt"
	"strings"
	"sync"
)

// An Angle is a direction, clockwise from 12 o'clock, in thousandths of a degree.
type Angle int64

// Units of angle.
const (
	Degree Angle = 1000
	Hour         = 30 * Degree // one point of the clock face
	Circle       = 360 * Degree

	quarter = Circle / 4
)

// ParseAngle reads a direction in degrees, from 0 to 360.
func ParseAngle(text string) (Angle, error) {
	thousandths, err := parseLength(strings.TrimSuffix(strings.TrimSpace(text), "°"))
	if a := Angle(thousandths); err == nil && a >= 0 && a <= Circle {
		return a.Normal(), nil
	}
	return 0, fmt.Errorf("%q is not a direction: write degrees clockwise from up, from 0 to 360", text)
}

// Normal returns the same direction, from 0 up to but not including 360 degrees.
func (a Angle) Normal() Angle { return (a%Circle + Circle) % Circle }

// Signed returns the same direction as a turn of at most 180 degrees, negative to port.
func (a Angle) Signed() Angle { return Circle/2 - (Circle/2 - a).Normal() }

// Round returns the nearest direction that is a multiple of step.
func (a Angle) Round(step Angle) Angle {
	return (Angle(divide(int64(a.Normal()), int64(step))) * step).Normal()
}

// Facing is the nearest point of the clock face.
func (a Angle) Facing() Facing { return Facing(0).Turn(int(a.Round(Hour) / Hour)) }

// String gives the angle in degrees, without trailing zeros.
func (a Angle) String() string { return decimal(int64(a)) }

// Float is the angle in degrees, for drawing. No ruling may depend on it.
func (a Angle) Float() float64 { return float64(a) / float64(Degree) }

// A Facing is a point of the clock face, 1 to 12.
type Facing int

// Angle is the direction of the facing.
func (f Facing) Angle() Angle { return (Angle(f) * Hour).Normal() }

// Ahead is the vector of so many whole tu along the facing.
func (f Facing) Ahead(tu int) Point {
	if table := aheadTable(); tu >= 0 && tu < len(table) {
		return table[tu][f%12]
	}
	return Polar(f.Angle(), Length(tu)*TU)
}

// aheadTable spares a search of every move its thousands of Polars.
var aheadTable = sync.OnceValue(func() *[41][12]Point {
	var table [41][12]Point
	for tu := range table {
		for f := range Facing(12) {
			table[tu][f] = Polar(f.Angle(), Length(tu)*TU)
		}
	}
	return &table
})

// Turn returns the facing after a turn to starboard, or to port if points is negative.
func (f Facing) Turn(points int) Facing { return Facing(((int(f)+points-1)%12+12)%12 + 1) }

// TurnTo is the shortest turn from f to g, from -5 (port) to 6 (starboard).
func (f Facing) TurnTo(g Facing) int { return int((g.Angle() - f.Angle()).Signed() / Hour) }

// An Arc is one of the six 60-degree sectors around a ship.
type Arc int

// The arcs, clockwise. Fore is centred on the bow.
const (
	Fore Arc = iota
	ForeStarboard
	AftStarboard
	Aft
	AftPort
	ForePort

	arcs = 6
)

// String abbreviates the arc: F, FS, AS, A, AP or FP.
func (a Arc) String() string { return [arcs]string{"F", "FS", "AS", "A", "AP", "FP"}[a] }

// Previous is the next arc anticlockwise.
func (a Arc) Previous() Arc { return (a + arcs - 1) % arcs }

// Arc returns the arc in which a bearing lies from a ship with this facing. If
// boundary is set, the bearing is on the line between that arc and its Previous.
func (f Facing) Arc(bearing Angle) (arc Arc, boundary bool) {
	const width = Circle / arcs
	past := (bearing - f.Angle() + width/2).Normal()
	return Arc(past / width), past%width == 0
}

// ArcTo is Arc for the bearing between two points. Few points on a slanting line
// have whole coordinates, so one within a thousandth of a tu of it is on it.
func (f Facing) ArcTo(from, to Point) (arc Arc, boundary bool) {
	bearing := from.Bearing(to)
	if line := bearing.Round(Hour); from.Move(line, from.Distance(to)).Distance(to) <= 1 {
		bearing = line
	}
	return f.Arc(bearing)
}
