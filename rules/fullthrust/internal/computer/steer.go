package computer

import (
	"math"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// steer weighs every move that a ship can make, and orders the best.
func (a *admiral) steer(s *Ship, limit helm.Limit) {
	if s.Thrust == 0 {
		return
	}
	var goal helm.Goal
	pilot, best := a.pilotFor(s), math.MinInt
	a.drive(s).Ends(s.Vector, limit, func(end space.Point, facing space.Facing) {
		if worth := pilot.weigh(end, facing); worth > best {
			best, goal = worth, helm.Goal{At: end, Facing: facing}
		}
	})
	switch {
	case goal.At != s.Drifted() || a.Movement == helm.Cinematic && goal.Facing != s.Facing:
		a.moveTo(s, goal)
	case goal.Facing != s.Facing:
		a.order(s.Name, "FACE %d", goal.Facing)
	default:
		a.order(s.Name, "DRIFT")
	}
}

// moveTo orders a move in whole tu, if that comes to much the same.
func (a *admiral) moveTo(s *Ship, exact helm.Goal) {
	for _, step := range []space.Length{tu, tu / 10} {
		goal := helm.Goal{At: exact.At.Round(step), Facing: exact.Facing}
		move := a.drive(s).Solve(s.Vector, goal)
		if step < tu || s.After(move).At.Distance(exact.At) <= tu/4 {
			a.moves[s] = move
			a.order(s.Name, "MOVE TO %s; FACE %d", goal.At, goal.Facing)
			return
		}
	}
}

// A pilot says what the end of a move is worth to one ship, in hundredths of a gunnery.Mean.
type pilot struct {
	*admiral
	ship         *Ship
	ours, theirs *firepower
	near         []*target
	course       course
	dodging      bool // a foe in reach may have salvos
}

func (a *admiral) pilotFor(s *Ship) pilot {
	const mostWeighed = 6
	p := pilot{admiral: a, ship: s, ours: firepowerOf(s), theirs: typicalCruiser()}
	p.near = a.byRange(s.Drifted())[:min(len(a.targets), mostWeighed)]
	p.course = a.courseFor(s, p.ours)
	for _, t := range p.near {
		p.dodging = p.dodging || t.Drifted().Distance(s.Drifted()) <= extendedRange && t.mayHave(yard.SalvoLauncher)
	}
	return p
}

func (p pilot) weigh(end space.Point, facing space.Facing) int {
	speed := end.Sub(p.ship.At)
	if p.Movement == helm.Cinematic {
		speed = resized(facing.Ahead(1), speed.Length())
	}
	worth := p.exchange(end, facing) - p.course.strays(speed, facing) - p.hazards(end)
	if !p.course.leaving {
		worth -= p.edgeRisk(p.ship, end, speed)
	}
	return worth
}

// exchange is the damage that the ship can expect to do next turn, less a share of what it takes.
func (p pilot) exchange(end space.Point, facing space.Facing) int {
	charges := [...]int{0, 60, 100}
	done, taken := 0, 0
	for _, charge := range charges {
		best := 0
		for _, t := range p.near {
			at := t.after(charge)
			best = max(best, int(p.ours.at(facing, at.Sub(end)))*t.priority)
			taken += int(p.theirs.at(t.facing, end.Sub(at)))
		}
		done += best
	}
	return (done - taken*p.caution()) / len(charges)
}

// caution is the percent of a foe's fire that a ship expects to draw. It wears
// off, so that two careful fleets cannot circle for ever.
func (a *admiral) caution() int {
	const reckless = 40 // the turn
	return min(30, max(reckless-a.Turn, 0)*2)
}

// hazards is the damage to be expected from what strikes a place, not a ship.
func (p pilot) hazards(end space.Point) (harm int) {
	// Salvos are mostly aimed where a ship would drift to.
	if p.dodging && end.Distance(p.ship.Drifted()) <= p.SalvoRadius+tu/4 {
		harm += 3 * point
	}
	for _, nova := range p.Novas {
		if nova.covers(end, tu) {
			harm += 12 * point
		}
	}
	return harm
}

// edgeRisk outweighs all else, as leaving costs a Black Flag (2.9). A ship keeps
// the room to stop even if it loses a turn, and a hit halves its thrust.
func (b Battle) edgeRisk(s *Ship, end, speed space.Point) int {
	const margin = 4 * tu
	pace := speed.Length()
	stop := end.Add(resized(speed, pace+pace*pace/(space.Length(max(s.Thrust, 1))*tu)))
	return int(10*b.beyond(stop, margin)+1000*b.beyond(end, tu)) * point / int(tu)
}

// canDrift reports whether a ship can go a turn without thrust, and stay clear of the edge.
func (b Battle) canDrift(s *Ship) bool {
	return s.Thrust == 0 || b.edgeRisk(s, s.Drifted(), velocity(s.Vector)) == 0
}
