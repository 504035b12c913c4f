package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

const (
	mineReach = 3 * space.TU
	mineDice  = 2 // as a class 2 beam
)

func mineClause() clause {
	return clause{
		pattern: "LAY MINE [AT <point>]", units: forShips,
		help: "Drop a mine where the ship starts, or at a point on its path. It goes live next turn.",
		read: func(_ *view, u unitID, l *rules.Line) ([]rules.Order, error) {
			if !l.Has("AT") {
				return just(mineOrder{to: to{u}})
			}
			at, err := readPoint(l.Get("point"))
			if err != nil {
				return nil, err
			}
			return just(mineOrder{to{u}, &at})
		},
		admit: admitMine, receipt: (*view).minesPlotted,
		hint: func(v *view, u unitID) hint {
			if s := v.ship(u); s.answersHelm() && len(s.loadedLayers()) > 0 {
				return hint{"LAY MINE, at the start of the move or AT a point on its path", "LAY MINE"}
			}
			return hint{}
		},
	}
}

func admitMine(v *view, standing orders, next order) error {
	o, ok := next.(mineOrder)
	if !ok {
		return nil
	}
	s := v.ship(o.Unit)
	switch layers := len(s.loadedLayers()); {
	case layers == 0:
		return words.Refuse("%s has no working minelayer with a mine left.", o.Unit.name())
	case !s.inArena():
		return words.Refuse("%s is outside the arena, where it may lay no mines.", o.Unit.name())
	case len(every[mineOrder](standing, o.Unit)) >= layers:
		return words.Refuse("%s can lay only %s a turn: one for each working minelayer with a mine left.", o.Unit.name(), words.Count(layers, "mine"))
	}
	return nil
}

func sweepClause() clause {
	return clause{
		pattern: "SWEEP", units: forShips,
		help: "Run the minesweeper this turn, against other fleets' mines within 3 tu of the ship's path.",
		read: func(v *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
			if len(v.ship(u).sound(yard.Minesweeper)) == 0 {
				return nil, words.Refuse("%s has no working minesweeper.", u.name())
			}
			return just(sweepOrder{to{u}})
		},
	}
}

// loadedLayers lists the places in Systems of the minelayers that can drop a mine.
func (s *ship) loadedLayers() []int {
	return slices.DeleteFunc(s.sound(yard.Minelayer), func(i int) bool { return s.Systems[i].Spent >= s.Design.Systems[i].Loads })
}

// spot is the point on a ship's path that is nearest to the one ordered.
func (o mineOrder) spot(l leg) space.Point {
	if o.At == nil {
		return l.from.At
	}
	return o.At.NearestOn(l.path()...)
}

func (v *view) minesPlotted(u unitID) []string {
	var lines []string
	for _, o := range every[mineOrder](v.ordersOf(u), u) {
		spot := o.spot(v.plot(v.ship(u)))
		shown := spot.Round(space.TU / 100)
		if o.At != nil && o.At.Distance(spot) > space.TU {
			lines = append(lines, fmt.Sprintf("Warning: %s is not on the path of %s. The mine goes to the nearest point that is, %s.", o.At, u.name(), shown))
		} else {
			lines = append(lines, fmt.Sprintf("Lays a mine at %s, live from next turn.", shown))
		}
	}
	return lines
}

func (g *game) layMines(l leg) {
	s := l.ship
	layers := s.loadedLayers()
	for i, o := range every[mineOrder](g.ordersOf(s.ID), s.ID) {
		switch {
		case !s.inControl():
			g.lapse(s.ID, "laid no mine, as it is out of control")
		case i >= len(layers):
			g.lapse(s.ID, "laid no mine, as the minelayer is knocked out")
		default:
			s.Systems[layers[i]].Spent++
			g.Mines = append(g.Mines, &mine{From: s.ID, At: o.spot(l), Laid: g.Turn})
			g.record(event{Kind: evMineLaid, Actor: s.ID, At: o.spot(l), Secret: s.ID.seat()})
		}
	}
}

// springMines takes away each live mine that is swept or fires.
func (g *game) springMines(legs []leg) {
	g.Mines = slices.DeleteFunc(slices.Clone(g.Mines), func(m *mine) bool { return m.Laid < g.Turn && g.spring(m, legs) })
}

// spring reports whether a mine is gone once the ships have passed it. Sweepers
// get their chance first; then it fires at the ship that comes closest.
func (g *game) spring(m *mine, legs []leg) bool {
	var victim *ship
	closest := mineReach + 1
	for _, l := range legs {
		s := l.ship
		if s.ID.seat() == m.From.seat() || !s.inPlay() || !g.encloses(l.from.At) && !g.encloses(l.end.At) {
			continue
		}
		switch miss := m.At.DistanceToPath(l.path()...); {
		case miss > mineReach:
		case g.sweeping(s):
			if g.sweepMine(s, m) {
				return true
			}
		case miss < closest:
			victim, closest = s, miss
		}
	}
	if victim != nil {
		g.detonate(m, victim)
	}
	return victim != nil
}

func (g *game) sweeping(s *ship) bool {
	return s.inControl() && has[sweepOrder](g.ordersOf(s.ID), s.ID) && len(s.sound(yard.Minesweeper)) > 0
}

// sweepMine reports whether a sweeper gets rid of a mine, one way or the other.
func (g *game) sweepMine(s *ship, m *mine) bool {
	switch die := g.cup("minesweeping", s.ID).Die(6); die {
	case 1:
		g.detonate(m, s)
	case 2:
		g.lapse(s.ID, fmt.Sprintf("rolled 2 and failed to sweep a mine at %s", m.At.Round(space.TU)))
		return false
	default:
		g.record(event{Kind: evMineSwept, Actor: s.ID, Target: m.field(), At: m.At, Dice: []int{die}})
	}
	return true
}

// field stands for a mine in events. To name its layer would tell that ship from its decoy.
func (m *mine) field() unitID { return idOf(m.From.seat(), "minefield") }

func (g *game) detonate(m *mine, s *ship) {
	tray := gunnery.Tray{From: g.cup("mine", s.ID)}
	harm := gunnery.Beams(&tray, mineDice, g.screenAgainst(s, m.At))
	g.record(event{Kind: evFired, Actor: m.field(), Target: s.ID, What: "mine", Amount: harm.Total(), At: m.At, Dice: tray.Faces, Public: true})
	harm, _ = g.reflectBeams(s, m.field(), harm) // what goes back finds the mine already gone
	g.damage(s, hit{from: m.field(), what: "mine"}.with(harm))
}
