package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
)

func (s setup) helmClauses() []clause {
	return []clause{entryClause(), escortClause(), decoyClause(), mineClause(), sweepClause(), s.moveClause()}
}

func (s setup) moveClause() clause {
	c := clause{
		pattern: "TP3 MD6", free: true, units: forShips,
		help: "Move, in the order written: MD main drive; TP or TS turn to port or starboard; " +
			"PP, PS or PR push to port, starboard or astern; ROLL to swap sides; or DRIFT.",
		read: readMove, always: readStandingMove, receipt: (*view).plotted,
		hint: func(v *view, u unitID) hint {
			switch s := v.ship(u); {
			case !s.answersHelm() || s.thrust() == 0:
				return hint{}
			case v.Movement == helm.Cinematic:
				return hint{"turn (P1, S1) and change velocity (+2, -2), within its thrust", "P1 +1"}
			default:
				return hint{"burn (MD4), turn (TP1, TS1) and push (PP1, PS1, PR1), within its thrust", fmt.Sprintf("TP1 MD%d", s.thrust())}
			}
		},
	}
	if s.Movement == helm.Cinematic {
		c.pattern = "P2 +4"
		c.help = "Move: P or S turns to port or starboard, by up to half the thrust; + or - changes the velocity with the rest; ROLL swaps sides; or DRIFT."
	}
	return c
}

// burnWord is what keeps a ship from firing astern.
func (s setup) burnWord() string {
	if s.Movement == helm.Cinematic {
		return "thrust"
	}
	return "MD"
}

func (s setup) drive(thrust int) helm.Drive { return helm.Drive{Style: s.Movement, Thrust: thrust} }

func (s setup) move(u unitID, m helm.Move) moveOrder { return moveOrder{to{u}, m, s.Movement} }

func readMove(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	s := v.ship(u)
	return readMoveFrom(v, u, l.Text, s.Vector, s.thrust())
}

// readStandingMove takes any move that the ship could make when whole and under way.
func readStandingMove(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	thrust := v.ship(u).Design.Thrust
	return readMoveFrom(v, u, l.Text, helm.Vector{Facing: 12, Velocity: thrust}, thrust)
}

func readMoveFrom(v *view, u unitID, text string, from helm.Vector, thrust int) ([]rules.Order, error) {
	if !v.Movement.Opens(text) {
		return nil, rules.ErrOther
	}
	m, err := v.Movement.Parse(text)
	if err != nil {
		return nil, err
	}
	if err := v.drive(thrust).Advise(from, m); err != nil {
		return nil, err
	}
	return just(v.move(u, m))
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

// path has the corners of the line flown.
func (l leg) path() []space.Point {
	path := l.from.Path(l.move)
	path[len(path)-1] = l.end.At // an escort ends exactly on station
	return path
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
		if g.drive(g.thrustToSpend(s)).Check(s.Vector, ordered.Move) == nil {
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
		s.Seen.Burn = max(s.Seen.Burn, int(l.from.Drifted().Distance(s.At).Round(space.TU)/space.TU))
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
	return slices.Concat(lines, v.edgeWarnings(l), v.novaWarnings(l))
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
