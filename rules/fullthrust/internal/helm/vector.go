package helm

import (
	"slices"

	"example.org/umpire/rules/fullthrust/internal/space"
)

// A Vector is where a ship is, how it is travelling and which way it points.
type Vector struct {
	At       space.Point  `json:"at"`
	Velocity int          `json:"velocity"`
	Course   space.Angle  `json:"course"`
	Facing   space.Facing `json:"facing"`
}

// After returns the vector a turn later. The ship drifts and then follows the
// move; the line from start to finish is its new course and velocity.
func (v Vector) After(m Move) Vector {
	if slices.ContainsFunc(m, step.cinematic) {
		_, end := v.twoLegs(m)
		return end
	}
	shift, facing := m.effect(v.Facing)
	next := Vector{At: v.Drifted().Add(shift), Velocity: v.Velocity, Course: v.Course, Facing: facing}
	// Measuring a mere drift afresh would let rounding bend the course.
	if shift != (space.Point{}) {
		next.Velocity = int(v.At.Distance(next.At).Round(space.TU) / space.TU)
		if next.Velocity > 0 {
			next.Course = v.At.Bearing(next.At)
		}
	}
	return next
}

// Path returns the corners of the line that a move flies, from start to finish.
func (v Vector) Path(m Move) []space.Point {
	if m.Turns() && slices.ContainsFunc(m, step.cinematic) {
		corner, end := v.twoLegs(m)
		return []space.Point{v.At, corner, end.At}
	}
	return []space.Point{v.At, v.After(m).At}
}

// Drifted is where the ship will be in a turn, if it makes no move.
func (v Vector) Drifted() space.Point { return v.At.Move(v.Course, space.Length(v.Velocity)*space.TU) }

// thrustLine is where each action sends a ship, in clock points from its bow.
// Port and starboard are as on the map, even for a rolled ship (FB1 p.5 swaps only arcs).
var thrustLine = map[action]int{mainDrive: 0, pushStarboard: 3, pushAstern: 6, pushPort: 9}

// effect is what the move adds to a drift, and the facing that it leaves.
func (m Move) effect(facing space.Facing) (space.Point, space.Facing) {
	var shift space.Point
	for _, s := range m {
		switch {
		case s.turns():
			facing = facing.Turn(s.signed())
		case !s.rolls():
			shift = shift.Add(facing.Turn(thrustLine[s.action]).Ahead(s.n))
		}
	}
	return shift, facing
}
