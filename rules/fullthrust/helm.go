package fullthrust

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

func helmClauses() []clause {
	return []clause{entryClause(), escortClause(), decoyClause(), mineClause(), sweepClause(), moveClause()}
}

func moveClause() clause {
	return clause{
		pattern: "TP3 MD6", free: true, units: forShips,
		help: "Move, in the order written: MD main drive; TP or TS turn to port or starboard; " +
			"PP, PS or PR push to port, starboard or astern; ROLL to swap sides; or DRIFT.",
		read: readMove, receipt: (*view).plotted,
		hint: func(v *view, u unitID) hint {
			if s := v.ship(u); s.answersHelm() && s.thrust() > 0 {
				points := words.Count(helm.Thrusters(s.thrust()), "thruster point")
				return hint{fmt.Sprintf("move, with thrust %d and %s", s.thrust(), points), fmt.Sprintf("TP1 MD%d", s.thrust())}
			}
			return hint{}
		},
	}
}

func readMove(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	if !helm.Opens(l.Text) {
		return nil, rules.ErrOther
	}
	m, err := helm.Parse(l.Text)
	if err != nil {
		return nil, err
	}
	if err := m.Check(v.ship(u).thrust()); err != nil {
		return nil, err
	}
	return just(moveOrder{to{u}, m})
}

func (s *ship) answersHelm() bool { return s.inPlay() && s.inControl() }

// A leg is one ship's move in one turn.
type leg struct {
	ship      *ship
	from, end helm.Vector
	move      helm.Move
	escorting unitID // whom it is still screening at the end
	homing    bool   // it steers back to the arena by itself
	lapsed    string // why it drifts, despite its orders
}

// plot works out a ship's move, for the receipt and for step 9 alike.
func (g *game) plot(s *ship) leg {
	l := leg{ship: s, from: s.Vector}
	ordered, steered := one[moveOrder](g.ordersOf(s.ID), s.ID)
	switch charge := g.chargeOf(s); {
	case s.Decoy != nil:
		if len(s.Decoy.Plan) > 0 {
			l.move = s.Decoy.Plan[0]
		}
	case !s.inControl():
		if steered || charge != "" {
			l.lapsed = "it is out of control"
		}
	case steered:
		if ordered.Move.Check(g.thrustToSpend(s)) == nil {
			l.move = ordered.Move
		} else {
			l.lapsed = fmt.Sprintf("thrust %d is too little for %s", g.thrustToSpend(s), ordered.Move)
		}
	case charge != "":
		return g.keepStation(s, charge)
	case s.Outside > 0:
		l.move, l.homing = g.homeward(s), true
	}
	l.end = s.After(l.move)
	return l
}

// thrustToSpend is nothing in a turn when the nova cannon takes all the power.
func (g *game) thrustToSpend(s *ship) int {
	if has[novaOrder](g.ordersOf(s.ID), s.ID) {
		return 0
	}
	return s.thrust()
}

// moveShips moves ships and decoys, lays and springs mines, and minds the
// arena's edge (step 9).
func (g *game) moveShips() {
	// All ships move at once, so all are plotted before any moves.
	var legs []leg
	for _, s := range g.Ships {
		if s.inPlay() {
			legs = append(legs, g.plot(s))
		}
	}
	for _, l := range legs {
		s := l.ship
		s.Vector, s.Escorting, s.Rolled = l.end, l.escorting, s.Rolled != l.move.Rolls()
		if l.lapsed != "" {
			g.lapse(s.ID, "drifted, as "+l.lapsed)
		}
		g.layMines(l)
	}
	g.springMines(legs)
	for _, l := range legs {
		if l.ship.inPlay() {
			g.mindEdge(l.ship)
			g.ageDecoy(l.ship)
		}
	}
}

// plotted is the receipt's account of a ship's move.
func (v *view) plotted(u unitID) []string {
	s := v.ship(u)
	if !s.inPlay() {
		return nil
	}
	l := v.plot(s)
	verb := "Drifts to"
	switch {
	case l.escorting != "":
		verb = fmt.Sprintf("Keeps station on %s (%s) and ends at", l.escorting.name(), l.move)
	case len(l.move) > 0 && l.homing:
		verb = fmt.Sprintf("Steers for the arena by itself (%s) and ends at", l.move)
	case len(l.move) > 0:
		verb = l.move.String() + " ends at"
	}
	lines := []string{verb + " " + spellVector(l.end) + "."}
	if l.move.Rolls() && s.Rolled {
		lines = append(lines, "Rolls upright: from next turn its arcs are as built.")
	} else if l.move.Rolls() {
		lines = append(lines, "Rolls over: from next turn its port and starboard arcs are swapped.")
	}
	if l.lapsed != "" {
		lines = append(lines, "Warning: "+u.name()+" will drift, as "+l.lapsed+".")
	}
	return append(lines, v.edgeWarnings(l)...)
}

func spellVector(v helm.Vector) string {
	return fmt.Sprintf("%s, velocity %d, course %s, facing %d", v.At.Round(space.TU/100), v.Velocity, v.Course.Round(space.Degree/10), v.Facing)
}

// thrust is the drive's present rating: the first hit halves it, and the second stops it.
func (s *ship) thrust() int {
	if s.Drive.Hits > 1 {
		return 0
	}
	return s.Design.Thrust >> s.Drive.Hits
}
