package computer

import (
	"math"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// steer weighs every move that a ship can make, and orders the best.
func (a *admiral) steer(s *Ship, limit helm.Limit) {
	if s.Thrust == 0 {
		return
	}
	var goal helm.Goal
	pilot, best := a.pilotFor(s), worth(math.MinInt64)
	a.drive(s).Ends(s.Vector, limit, func(end space.Point, facing space.Facing) {
		if w := pilot.weigh(end, facing); w > best {
			best, goal = w, helm.Goal{At: end, Facing: facing}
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

// burns reports whether the ship's move keeps it from firing astern.
func (a *admiral) burns(s *Ship) bool {
	return a.moves[s].Burns() || a.Movement == helm.Cinematic && len(a.moves[s]) > 0
}

// canDrift reports whether a ship can go a turn without thrust, and stay clear of the edge.
func (b Battle) canDrift(s *Ship) bool {
	return s.Thrust == 0 || b.edgeRisk(s, s.Drifted(), velocity(s.Vector)) == 0
}
