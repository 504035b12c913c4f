package fullthrust

import (
	"fmt"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// lostAfter is how many turns outside the arena count as destruction.
const lostAfter = 10

func (g *game) side() space.Length { return space.Length(g.Arena) * space.TU }

// inset returns the nearest point that is at least margin inside the arena.
func (g *game) inset(p space.Point, margin space.Length) space.Point {
	far := g.side() - margin
	return space.Point{X: min(max(p.X, margin), far), Y: min(max(p.Y, margin), far)}
}

// encloses reports whether a point is in the arena, of which the edge is part.
func (g *game) encloses(p space.Point) bool { return g.inset(p, 0) == p }

// homeward is the move of a ship that is outside the arena with no orders (2.9).
func (g *game) homeward(s *ship) helm.Move {
	goal := helm.Goal{At: g.inset(s.At, min(10*space.TU, g.side()/2))}
	if g.Movement == helm.Cinematic {
		// The nearest end would be to stop, and then never to come about.
		goal.Facing = s.At.Bearing(goal.At).Facing()
	}
	return g.drive(g.thrustToSpend(s)).Solve(s.Vector, goal)
}

// mindEdge judges a ship's place at the end of its move (2.4, 2.9).
func (g *game) mindEdge(s *ship) {
	if g.encloses(s.At) {
		if s.Outside > 0 {
			g.record(event{Kind: evReturned, Actor: s.ID, Public: true})
		}
		s.Outside = 0
		return
	}
	if s.Outside++; s.Outside == 1 {
		g.record(event{Kind: evLeft, Actor: s.ID, Public: true})
		if s.crewed() {
			g.blackFlag(s.ID.seat(), s.ID, forLeaving)
		}
	}
	if s.Outside >= lostAfter && s.Decoy == nil {
		g.destroy(s, hit{what: "ten turns outside the arena"})
	}
}

// edgeWarnings says what the edge of the arena has in store for a ship.
func (g *game) edgeWarnings(l leg) []string {
	s, name := l.ship, l.ship.ID.name()
	inside := g.encloses(l.end.At)
	var line string
	switch {
	case inside && s.Outside > 0:
		line = "It is then back in the arena."
	case inside:
	case s.Outside+1 >= lostAfter:
		line = fmt.Sprintf("Warning: %s will have been outside the arena for %d turns, and will count as destroyed.", name, lostAfter)
	case s.Outside > 0:
		line = fmt.Sprintf("Warning: %s will still be outside the arena, for turn %d of the %d that destroy it.", name, s.Outside+1, lostAfter)
	case s.crewed():
		line = "Warning: " + name + " leaves the arena this turn, which costs a Black Flag (rule 2.9)."
	default:
		line = "It leaves the arena, but with no crew it costs no Black Flag."
	}
	var lines []string
	if line != "" {
		lines = append(lines, line)
	}
	if edge := g.inescapableEdge(l.end, s.thrust()); edge != "" && inside && s.crewed() {
		lines = append(lines, fmt.Sprintf("Warning: after this move %s cannot avoid leaving the arena by the %s edge: "+
			"thrust %d is too little to stop from velocity %d in time.", name, edge, s.thrust(), l.end.Velocity))
	}
	return lines
}

// inescapableEdge names an edge that a ship will cross however hard it brakes.
func (g *game) inescapableEdge(v helm.Vector, thrust int) string {
	for _, edge := range []struct {
		name string
		way  space.Facing
		room space.Length
	}{{"top", 12, g.side() - v.At.Y}, {"right", 3, g.side() - v.At.X}, {"bottom", 6, v.At.Y}, {"left", 9, v.At.X}} {
		if !g.drive(thrust).CanStop(v, edge.way, edge.room) {
			return edge.name
		}
	}
	return ""
}
