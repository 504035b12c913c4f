package helm

import (
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// In cinematic movement a ship travels the way it faces (FT p.6).

// checkCinematic holds a turn to half the thrust, and all the move to the whole.
func (m Move) checkCinematic(thrust, velocity int) error {
	turn, change := abs(m.sum(step.turns))+m.sum(step.rolls), m.sum(step.burns)
	switch {
	case turn > Thrusters(thrust) && m.Rolls():
		return words.Refuse("%s turns %s, counting 1 for the roll, and thrust %d allows %d.", m, words.Count(turn, "point"), thrust, Thrusters(thrust))
	case turn > Thrusters(thrust):
		return words.Refuse("%s turns %s, and thrust %d allows %d.", m, words.Count(turn, "point"), thrust, Thrusters(thrust))
	case turn+abs(change) > thrust:
		return words.Refuse("%s takes %d of thrust, and the drive has %d.", m, turn+abs(change), thrust)
	case velocity+change < 0:
		return words.Refuse("%s would go backwards, as the velocity is only %d.", m, velocity)
	}
	return nil
}

// twoLegs flies half the turn and half the distance, both rounded down, and then the rest.
func (v Vector) twoLegs(m Move) (corner space.Point, end Vector) {
	turn, velocity := m.sum(step.turns), max(v.Velocity+m.sum(step.burns), 0)
	corner, facing := v.At.Add(v.Facing.Turn(turn/2).Ahead(velocity/2)), v.Facing.Turn(turn)
	return corner, Vector{At: corner.Add(facing.Ahead(velocity - velocity/2)), Velocity: velocity, Course: facing.Angle(), Facing: facing}
}

func cinematicMove(turn, change int) Move {
	return moveOf(either(turn, veerPort, veerStarboard), either(change, slowDown, speedUp))
}

// cinematicChoices yields every legal move but those with a roll.
func (v Vector) cinematicChoices(thrust int, yield func(choice)) {
	for turn := -Thrusters(thrust); turn <= Thrusters(thrust); turn++ {
		spare := thrust - abs(turn)
		for change := -min(spare, v.Velocity); change <= spare; change++ {
			c := choice{turn: either(turn, veerPort, veerStarboard), burn: either(change, slowDown, speedUp), cost: abs(turn) + abs(change)}
			c.end = v.After(c.move()).At
			yield(c)
		}
	}
}

// cinematicRoom is the least distance in one direction in which a ship can stop or turn away.
func (v Vector) cinematicRoom(way space.Facing, thrust int) space.Length {
	known := map[Vector]space.Length{}
	var room func(Vector) space.Length
	room = func(from Vector) space.Length {
		from.At = space.Point{}
		off := way.TurnTo(from.Facing)
		least, ok := known[from]
		if ok || from.Velocity == 0 || abs(off) >= 3 {
			return least
		}
		least = farOff
		for points := range Thrusters(thrust) + 1 {
			turn := points
			if off < 0 {
				turn = -points
			}
			next := from.After(cinematicMove(turn, -min(thrust-points, from.Velocity)))
			least = min(least, max(along(way, next.At)+room(next), 0))
		}
		known[from] = least
		return least
	}
	return room(v)
}

func abs(n int) int { return max(n, -n) }
