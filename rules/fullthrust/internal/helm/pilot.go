package helm

import (
	"iter"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/space"
)

// Toward returns the move that ends nearest to a point.
func (v Vector) Toward(goal space.Point, thrust int) Move {
	m, _ := nearest(goal.Sub(v.drifted()), v.Facing, v.anyTurn(thrust))
	return m
}

// Match returns a move that ends at a station with the given facing, if the
// drive can make one. Thrust comes in whole tu, so near enough will do.
func (v Vector) Match(station space.Point, facing space.Facing, thrust int) (Move, bool) {
	const nearEnough = space.TU * 3 / 4
	turn := rotation(v.Facing, facing)
	m, miss := nearest(station.Sub(v.drifted()), v.Facing, func(yield func(Move) bool) {
		for burn := range burns(thrust, Thrusters(thrust)-len(turn)) {
			if !yield(slices.Concat(turn, burn)) || !yield(slices.Concat(burn, turn)) {
				return
			}
		}
	})
	return m, miss <= nearEnough && m.Check(thrust) == nil && v.After(m).Facing == facing
}

// CanStop reports whether a ship that from now on does all it can to shed its
// speed in one direction will get no further that way than room.
func (v Vector) CanStop(way space.Facing, room space.Length, thrust int) bool {
	unit := space.Polar(way.Angle(), space.TU)
	along := func(p space.Point) space.Length { return (p.X*unit.X + p.Y*unit.Y) / space.TU }
	if along(v.drifted().Sub(v.At)) <= 0 {
		return true
	}
	for thrust > 0 {
		const far = 10_000 * space.TU
		next := v.After(v.Toward(v.drifted().Move(way.Angle(), -far), thrust))
		gained := along(next.At.Sub(v.At))
		if room -= gained; gained <= 0 || room < 0 {
			return gained <= 0
		}
		v = next
	}
	return false
}

// nearest picks the first of the moves whose shift comes closest to want.
func nearest(want space.Point, facing space.Facing, moves iter.Seq[Move]) (best Move, miss space.Length) {
	miss = -1
	for m := range moves {
		shift, _ := m.effect(facing)
		if d := shift.Distance(want); miss < 0 || d < miss {
			best, miss = m, d
		}
	}
	return best, miss
}

// anyTurn yields a move for each place that the ship can reach.
func (v Vector) anyTurn(thrust int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for points := range 12 {
			turn := rotation(v.Facing, v.Facing.Turn(points))
			for burn := range burns(thrust, Thrusters(thrust)-len(turn)) {
				if !yield(slices.Concat(turn, burn)) {
					return
				}
			}
		}
	}
}

// burns yields each mix of main drive and push, gentlest first, and none if the
// thruster points are already overspent.
func burns(thrust, thrusters int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for push := range thrusters + 1 {
			ways := []action{pushPort, pushStarboard, pushAstern}
			if push == 0 {
				ways = ways[:1]
			}
			for _, way := range ways {
				for drive := range thrust + 1 {
					if !yield(slices.DeleteFunc(Move{{mainDrive, drive}, {way, push}}, func(s step) bool { return s.n == 0 })) {
						return
					}
				}
			}
		}
	}
}

func rotation(from, to space.Facing) Move {
	switch points := from.TurnTo(to); {
	case points < 0:
		return Move{{turnPort, -points}}
	case points > 0:
		return Move{{turnStarboard, points}}
	}
	return nil
}
