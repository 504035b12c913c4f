package computer

import (
	"slices"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// A course is where a ship is bound, beyond the next turn's fire.
type course struct {
	speed   space.Point  // the velocity that takes it there
	facing  space.Facing // that is best when nothing else tells
	leaving bool         // it means to cross the edge
}

// strays is the cost of ending a move with another velocity or facing: a quarter
// of a point for each tu, and a tenth for each point of the clock.
func (c course) strays(speed space.Point, facing space.Facing) worth {
	off := facing.TurnTo(c.facing)
	return worth(speed.Distance(c.speed))*point/4/worth(tu) + worth(max(off, -off))*point/10
}

// givingUp is the turn from which a harmless fleet leaves. Until then it waits
// to be beaten, which costs no Black Flag; but its foe may be harmless too.
const givingUp = 60

// courseFor closes on the fleet's prey, no faster than the ship can brake, and
// then keeps pace with it. With no foe in the arena it waits in the middle.
func (a *admiral) courseFor(s *Ship, guns *firepower) course {
	if a.Harmless && a.Turn >= givingUp {
		way := s.At.Sub(a.centre()).Angle().Facing()
		return course{speed: way.Ahead(s.Velocity + s.Thrust), facing: way, leaving: true}
	}
	goal, standoff := helm.Vector{At: a.centre()}, space.Length(0)
	if t := a.prey(a.middle()); t != nil {
		goal, standoff = t.Vector, a.standoff(guns)
	}
	way := goal.Drifted().Sub(s.Drifted())
	thrust := space.Length(s.Thrust) * tu
	if a.caution() > 0 { // the fleet keeps together, at what its slower ships can do
		thrust = min(thrust, space.Length(a.fleetThrust())*tu)
	}
	closing := min(max((way.Length()-standoff)/3, -2*thrust), 4*thrust)
	c := course{speed: velocity(goal).Add(resized(way, closing)), facing: way.Angle().Facing()}
	if a.Movement == helm.Cinematic && !a.inside(s.At, 0) {
		c.facing = s.At.Bearing(a.centre()).Facing()
	} else if way.Length() <= standoff+band {
		c.facing = c.facing.Turn(-2 * int(guns.mainArc()))
	}
	return c
}

// standoff is the range at which a ship's guns trade best with a foe's. A ship
// without any keeps out of the way, while there is reason for caution.
func (a *admiral) standoff(ours *firepower) space.Length {
	const outOfTheWay = 42 * tu
	theirs := typicalCruiser()
	var best space.Length
	most := 0
	for i := range ours {
		done := int(slices.Max(ours[i][:]))
		if gain := 100*done - 2*a.caution()*int(theirs[i][space.Fore]); done > 0 && (best == 0 || gain >= most) {
			best, most = space.Length(i+1)*band-2*tu, gain
		}
	}
	if best == 0 && a.caution() > 0 && !a.Harmless {
		return outOfTheWay
	}
	return best
}

// middle is the mean place of the fleet's ships.
func (a *admiral) middle() space.Point {
	var sum space.Point
	n := int64(0)
	for _, s := range a.Ships {
		if !s.InFTL {
			sum, n = sum.Add(s.At), n+1
		}
	}
	return sum.Scale(1, max(n, 1))
}

// fleetThrust is what two ships in three can match, and at least 1.
func (a *admiral) fleetThrust() int {
	var thrusts []int
	for _, s := range a.Ships {
		thrusts = append(thrusts, s.Thrust)
	}
	slices.Sort(thrusts)
	return max(thrusts[len(thrusts)/3], 1)
}
