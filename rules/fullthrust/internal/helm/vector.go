package helm

import "example.org/umpire/rules/fullthrust/internal/space"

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
	shift, facing := m.effect(v.Facing)
	next := Vector{At: v.drifted().Add(shift), Velocity: v.Velocity, Course: v.Course, Facing: facing}
	// Measuring a mere drift afresh would let rounding bend the course.
	if shift != (space.Point{}) {
		next.Velocity = int(v.At.Distance(next.At).Round(space.TU) / space.TU)
		if next.Velocity > 0 {
			next.Course = v.At.Bearing(next.At)
		}
	}
	return next
}

func (v Vector) drifted() space.Point { return v.At.Move(v.Course, space.Length(v.Velocity)*space.TU) }

// thrustLine is where each action sends a ship, in clock points from its bow.
// Port and starboard are as on the map, even for a rolled ship (FB1 p.5 swaps only arcs).
var thrustLine = map[action]int{mainDrive: 0, pushStarboard: 3, pushAstern: 6, pushPort: 9}

// effect is what the move adds to a drift, and the facing that it leaves.
func (m Move) effect(facing space.Facing) (space.Point, space.Facing) {
	var shift space.Point
	for _, s := range m {
		switch {
		case s.action == turnPort:
			facing = facing.Turn(-s.n)
		case s.action == turnStarboard:
			facing = facing.Turn(s.n)
		case !s.rolls():
			shift = shift.Move(facing.Turn(thrustLine[s.action]).Angle(), space.Length(s.n)*space.TU)
		}
	}
	return shift, facing
}
