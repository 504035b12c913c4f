package helm

import (
	"slices"

	"example.org/umpire/rules/fullthrust/internal/space"
)

// A Goal is what a move is wanted for.
type Goal struct {
	At space.Point
	// Facing, if set, comes before the place: only moves that end on it, or as
	// near to it as any can, count.
	Facing space.Facing
	// Slowest asks for the least velocity, wherever that ends. It is for cinematic movement.
	Slowest bool
	Limit   Limit
}

// A Limit is what a ship's other orders leave of its drive.
type Limit int

// The limits, loosest first. Any but Free leaves a cinematic ship no thrust at all.
const (
	Free Limit = iota
	NoBurn
	TurnOnly
	NoThrust
)

// A choice is a legal move, before it is written out.
type choice struct {
	turn, burn, push step
	turnLast         bool
	end              space.Point
	cost             int // main drive and thruster points together
}

func (c choice) move() Move {
	if c.turnLast {
		return moveOf(c.burn, c.push, c.turn)
	}
	return moveOf(c.turn, c.burn, c.push)
}

// Solve returns the legal move that ends nearest to a goal. Of equals it takes
// the least thrust, and then the least turn.
func (d Drive) Solve(from Vector, goal Goal) Move {
	var best choice
	var least [4]int64
	found := false
	d.choices(from, goal.Limit, func(c choice) {
		var off int64
		if goal.Facing != 0 {
			off = int64(abs(from.Facing.Turn(c.turn.signed()).TurnTo(goal.Facing)))
		}
		if found && off > least[0] {
			return
		}
		rank := [4]int64{off, int64(c.end.Distance(goal.At)), int64(c.cost), int64(c.turn.n)}
		if goal.Slowest {
			rank[1] = int64(c.burn.signed())
		}
		if !found || slices.Compare(rank[:], least[:]) < 0 {
			best, least, found = c, rank, true
		}
	})
	return best.move()
}

// Ends yields the place and facing in which each legal move ends, the same one perhaps twice.
func (d Drive) Ends(from Vector, limit Limit, yield func(space.Point, space.Facing)) {
	d.choices(from, limit, func(c choice) { yield(c.end, from.Facing.Turn(c.turn.signed())) })
}

func (d Drive) choices(from Vector, limit Limit, yield func(choice)) {
	switch {
	case limit == NoThrust, d.Style == Cinematic && limit != Free:
		yield(choice{end: from.Drifted()})
	case d.Style == Cinematic:
		from.cinematicChoices(d.Thrust, yield)
	default:
		from.vectorChoices(d.Thrust, limit, yield)
	}
}

// vectorChoices yields every legal move but those with a roll. The turn comes
// before both drive and push, or after both (Cygnus 2.6).
func (v Vector) vectorChoices(thrust int, limit Limit, yield func(choice)) {
	drifted, mostBurn := v.Drifted(), thrust
	if limit != Free {
		mostBurn = 0
	}
	for points := -5; points <= 6; points++ {
		turn, turning := either(points, turnPort, turnStarboard), min(abs(points), 1)
		spare := Thrusters(thrust) - turning
		if limit == TurnOnly {
			spare = min(spare, 0)
		}
		for _, push := range pushes(spare) {
			for burn := range mostBurn + 1 {
				for i, bow := range []space.Facing{v.Facing.Turn(points), v.Facing}[:1+turning] {
					end := drifted.Add(bow.Ahead(burn)).Add(bow.Turn(thrustLine[push.action]).Ahead(push.n))
					yield(choice{turn, step{mainDrive, burn}, push, i == 1, end, turning + burn + push.n})
				}
			}
		}
	}
}

// pushes lists what some thruster points can do, no push included. There is
// nothing to list if they are overspent.
func pushes(points int) []step {
	if points < 0 {
		return nil
	}
	all := []step{{pushPort, 0}}
	for n := 1; n <= points; n++ {
		all = append(all, step{pushPort, n}, step{pushStarboard, n}, step{pushAstern, n})
	}
	return all
}

// Turn adds to a move that has no turn the one that ends on a facing. A
// cinematic ship turns as far as the move leaves it thrust for.
func (d Drive) Turn(from Vector, m Move, facing space.Facing, turnLast bool) Move {
	points := from.Facing.TurnTo(facing)
	turn := either(points, turnPort, turnStarboard)
	if d.Style == Cinematic {
		most := max(min(Thrusters(d.Thrust), d.Thrust-abs(m.sum(step.burns)))-m.sum(step.rolls), 0)
		turn, turnLast = either(min(max(points, -most), most), veerPort, veerStarboard), false
	}
	if turnLast {
		return slices.Concat(m, moveOf(turn))
	}
	return slices.Concat(moveOf(turn), m)
}

// Match returns a move that ends at a station with the given facing, if the
// drive can make one. Thrust comes in whole tu, so near enough will do.
func (d Drive) Match(from Vector, station space.Point, facing space.Facing) (Move, bool) {
	const nearEnough = space.TU * 3 / 4
	m := d.Solve(from, Goal{At: station, Facing: facing})
	end := from.After(m)
	return m, end.At.Distance(station) <= nearEnough && end.Facing == facing
}

const farOff = 100_000 * space.TU

// along is how far a vector goes in one direction.
func along(way space.Facing, p space.Point) space.Length {
	unit := way.Ahead(1)
	return (p.X*unit.X + p.Y*unit.Y) / space.TU
}

// CanStop reports whether a ship that from now on does all it can to shed its
// speed in one direction will get no further that way than room.
func (d Drive) CanStop(from Vector, way space.Facing, room space.Length) bool {
	switch {
	case along(way, from.Drifted().Sub(from.At)) <= 0:
		return true
	case d.Thrust == 0:
		return false
	case d.Style == Cinematic:
		return from.cinematicRoom(way, d.Thrust) <= room
	}
	for {
		next := from.After(d.Solve(from, Goal{At: from.Drifted().Move(way.Angle(), -farOff)}))
		gained := along(way, next.At.Sub(from.At))
		if room -= gained; gained <= 0 || room < 0 {
			return gained <= 0
		}
		from = next
	}
}

// Reach outlines the places at which a ship can end its move.
func (d Drive) Reach(from Vector) []space.Point {
	if d.Style == Cinematic {
		var far, near []space.Point
		for turn := -Thrusters(d.Thrust); turn <= Thrusters(d.Thrust); turn++ {
			spare := d.Thrust - abs(turn)
			far = append(far, from.After(cinematicMove(turn, spare)).At)
			near = slices.Insert(near, 0, from.After(cinematicMove(turn, -min(spare, from.Velocity))).At)
		}
		return append(far, near...)
	}
	// The furthest end in each of 24 directions.
	var ways, outline [24]space.Point
	drifted := from.Drifted()
	for i := range ways {
		ways[i], outline[i] = space.Polar(space.Angle(i)*space.Hour/2, space.TU), drifted
	}
	from.vectorChoices(d.Thrust, Free, func(c choice) {
		for i, way := range ways {
			if gain := c.end.Sub(outline[i]); gain.X*way.X+gain.Y*way.Y > 0 {
				outline[i] = c.end
			}
		}
	})
	return slices.Compact(outline[:])
}
