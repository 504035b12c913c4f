package fullthrust

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

func entryClause() clause {
	return clause{
		pattern: "ENTER [AT|AROUND] <point> [COURSE <degrees>] [VELOCITY <speed>] [FACING <hour>]", units: forShips, entering: true,
		help: "Come out of FTL near a point, at a velocity up to the ship's thrust. AROUND spaces several ships out.",
		read: readEntry, receipt: (*view).entryPlotted,
		hint: func(v *view, u unitID) hint {
			if s := v.ship(u); !s.Entered && s.CarriedBy == "" {
				return hint{
					"ENTER AT or AROUND a point, with a COURSE in degrees, a VELOCITY up to its thrust and a FACING from 1 to 12",
					v.sampleEntry(s),
				}
			}
			return hint{}
		},
	}
}

func readEntry(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	s := v.ship(u)
	if s.CarriedBy != "" {
		return nil, words.Refuse("%s arrives with %s, which carries it. Give the ENTER order to that ship.", u.name(), s.CarriedBy.name())
	}
	at, err := readPoint(l.Get("point"))
	if err != nil {
		return nil, err
	}
	if !v.encloses(at) {
		return nil, words.Refuse("%s is outside the arena, which runs from 0 to %d each way. The nearest point inside is %s.", at, v.Arena, v.inset(at, 0))
	}
	o := enterOrder{to: to{u}, At: at}
	const form = "The order is ENTER AT 120,340 COURSE 90 VELOCITY 4 FACING 3, with its parts in that sequence."
	if l.Has("COURSE") {
		if o.Course, err = space.ParseAngle(l.Get("degrees")); err != nil {
			return nil, words.Refuse("%s. %s", err, form)
		}
	}
	if l.Has("VELOCITY") {
		most := s.thrust()
		if l.Has("AROUND") { // the slower ships make what they can
			most = slices.MaxFunc(v.shipsOf(v.me), func(a, b *ship) int { return a.thrust() - b.thrust() }).thrust()
		}
		if o.Velocity, err = strconv.Atoi(l.Get("speed")); err != nil || o.Velocity < 0 || o.Velocity > most {
			return nil, words.Refuse("The velocity must be a whole number from 0 to the thrust of %d (rule 2.3). %s", most, form)
		}
	}
	o.Facing = o.Course.Facing()
	if l.Has("FACING") {
		hour, err := strconv.Atoi(l.Get("hour"))
		if err != nil || hour < 1 || hour > 12 {
			return nil, words.Refuse("The facing must be a clock point from 1 to 12. %s", form)
		}
		if o.Facing = space.Facing(hour); !l.Has("COURSE") {
			o.Course = o.Facing.Angle()
		}
	}
	if v.Movement == helm.Cinematic {
		if o.Course.Facing() != o.Facing {
			return nil, words.Refuse("In cinematic movement a ship faces its course. Write FACING %d, or leave it out.", o.Course.Facing())
		}
		o.Course = o.Facing.Angle()
	}
	if l.Has("AROUND") {
		return just(aroundOrder(o))
	}
	return just(o)
}

func (o enterOrder) vector() helm.Vector {
	return helm.Vector{At: o.At, Velocity: o.Velocity, Course: o.Course, Facing: o.Facing}
}

func (v *view) entryPlotted(u unitID) []string {
	s := v.ship(u)
	o, ordered := one[enterOrder](v.ordersOf(u), u)
	switch {
	case s.Entered:
		return nil
	case s.CarriedBy != "":
		return []string{"Arrives with " + s.CarriedBy.name() + ", and takes orders of its own from next turn."}
	case !ordered:
		return []string{"Has no ENTER order, so it arrives at rest, at a random point well away from other ships."}
	}
	lines := []string{"Aims to enter at " + spellVector(o.vector()) + ". It will scatter by up to 6 tu or, now and then, up to 36; " +
		"course and facing may each be 30 degrees off."}
	if edge := v.inescapableEdge(o.vector(), s.thrust()); edge != "" {
		lines = append(lines, "Warning: "+u.name()+" would be unable to stop before the "+edge+" edge of the arena.")
	}
	return append(lines, v.collisionWarning(o)...)
}

// collisionWarning gives the odds of harm from the nearest ship that the seat knows of.
func (v *view) collisionWarning(o enterOrder) []string {
	const safe = 2*longestScatter + jumpWake
	var nearest *ship
	var there space.Point
	for _, s := range v.Ships {
		at, known := v.aimOf(s)
		if known && s.ID != o.Unit && (nearest == nil || o.At.Distance(at) < o.At.Distance(there)) {
			nearest, there = s, at
		}
	}
	if nearest == nil || o.At.Distance(there) > safe {
		return nil
	}
	theirs := []landing{{there, 1}}
	if !nearest.Entered {
		theirs = v.landings(there)
	}
	harmful, all := 0, 0
	for _, a := range v.landings(o.At) {
		for _, b := range theirs {
			all += a.ways * b.ways
			if gap := a.at.Sub(b.at); gap.X*gap.X+gap.Y*gap.Y <= jumpWake*jumpWake {
				harmful += a.ways * b.ways
			}
		}
	}
	if harmful == 0 {
		return nil
	}
	odds := "under 1"
	if 100*harmful >= all {
		odds = "about " + strconv.Itoa((100*harmful+all/2)/all)
	}
	gap := o.At.Distance(there)
	if gap >= entrySpacing {
		return []string{fmt.Sprintf("The chance that it scatters into %s, %s tu away, is %s in 100.", v.label(nearest.ID), gap.Round(space.TU/10), odds)}
	}
	return []string{fmt.Sprintf("Warning: %s enters %s tu from %s, close enough to collide: the chance is %s in 100. ENTER AROUND keeps ships %s tu apart.",
		o.Unit.name(), gap.Round(space.TU/10), v.label(nearest.ID), odds, entrySpacing)}
}

// A landing is a place to which a ship may scatter, and how many rolls put it there.
type landing struct {
	at   space.Point
	ways int
}

func (g *game) landings(aim space.Point) []landing {
	var all []landing
	for hour := 1; hour <= 12; hour++ {
		for die := 1; die <= 6; die++ {
			if die < 6 {
				all = append(all, landing{g.scattered(aim, hour, die), 6})
			}
			all = append(all, landing{g.scattered(aim, hour, 6*die), 1})
		}
	}
	return all
}
