package fullthrust

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/computer"
	"example.org/umpire/rules/fullthrust/internal/space"
)

var _ rules.Teacher = (*view)(nil)

// A lesson is one thing to learn, and the orders that try it out.
type lesson struct {
	title, text string
	example     []string
}

// Lesson teaches what the open step calls for: a fleet, an entry, and in battle
// to move, to fire and to give a standing order.
func (v *view) Lesson(n int) (d rules.Document) {
	if l := v.lessonFor(n); l != nil {
		d.Heading("Lesson %d of %d: %s", n, rules.Lessons, l.title)
		d.Text("%s Try this in your reply:", l.text)
		d.Code(l.example...)
	}
	return d
}

func (v *view) lessonFor(n int) *lesson {
	if v.choosing() {
		return v.fleetLesson()
	}
	if !v.commanding() || len(v.crewedShips()) == 0 {
		return nil
	}
	if s := first(v.shipsOf(v.me), func(s *ship) bool { return !s.Entered && s.CarriedBy == "" }); s != nil {
		return v.entryLesson(s)
	}
	justEntered := slices.ContainsFunc(v.Log, func(e event) bool { return e.Kind == evEntered && e.Actor.seat() == v.me })
	switch {
	case n == 1 || justEntered:
		return cmp.Or(v.moveLesson(), v.fireLesson(), standingLesson())
	case n == 2:
		return cmp.Or(v.fireLesson(), v.faceLesson(), standingLesson())
	}
	return standingLesson()
}

func (v *view) fleetLesson() *lesson {
	const shown = 3
	lines := computer.Enlist(v.Points, v.seat(v.me).Flag)
	return &lesson{
		"choose your ships",
		fmt.Sprintf("Each ENLIST line names a ship and gives it one of the designs below. You sail with only those that you list, "+
			"so add lines until your %d points are spent, or write just PASS to be given a full fleet.", v.Points),
		lines[:min(len(lines), shown)],
	}
}

func (v *view) entryLesson(s *ship) *lesson {
	return &lesson{
		"enter the arena",
		"Your ships jump in this turn, and do nothing else. Give a point as x,y, a course in degrees clockwise from the top of the map, " +
			"and a speed. AROUND spaces them out, as ships that arrive too close harm each other.",
		[]string{allShips + ": " + v.sampleEntry(s)},
	}
}

func (v *view) moveLesson() *lesson {
	s := first(v.shipsOf(v.me), func(s *ship) bool { return s.answersHelm() && s.thrust() > 0 })
	if s == nil {
		return nil
	}
	const edge = 10 * space.TU
	goal := v.inset(s.Drifted().Add(s.Facing.Ahead((s.thrust()+1)/2)), edge).Round(space.TU)
	return &lesson{
		"move a ship",
		fmt.Sprintf("A ship keeps its speed from turn to turn: left alone, %s will end this one at %s. Name another point, "+
			"and Umpire works out the thrust that takes it nearest. Speed that you gain stays with you, so mind the edge of the map.",
			s.ID.name(), s.Drifted().Round(space.TU)),
		[]string{fmt.Sprintf("%s: MOVE TO %s", s.ID.name(), goal)},
	}
}

func (v *view) fireLesson() *lesson {
	s, foe := v.firstAccepted("FIRE ALL AT ")
	if s == nil {
		return nil
	}
	return &lesson{
		"open fire",
		fmt.Sprintf("Ships fire before they move, so the map shows the very range that counts: %s is %s tu from %s. "+
			"The closer the target, the more dice a beam rolls. Your receipt will list each shot.",
			v.label(foe.ID), rangeText(s.At.Distance(foe.At)), s.ID.name()),
		[]string{s.ID.name() + ": FIRE ALL AT " + v.label(foe.ID)},
	}
}

func (v *view) faceLesson() *lesson {
	s, foe := v.firstAccepted("FACE ")
	if s == nil {
		return nil
	}
	return &lesson{
		"bring your guns to bear",
		"No foe is in both the range and the arc of your guns yet. Most guns point forward, and ships fire before they move, " +
			"so turn toward a foe now for next turn's shot.",
		[]string{s.ID.name() + ": FACE " + v.label(foe.ID)},
	}
}

func standingLesson() *lesson {
	return &lesson{
		"give a standing order",
		"An order lasts one turn, unless ALWAYS stands before it. This one has all your ships fire whenever a foe comes in reach, " +
			"turn after turn, until you write ALL: BELAY.",
		[]string{allShips + ": ALWAYS FIRE ALL AT NEAREST"},
	}
}

// firstAccepted finds a ship of the reader's, and the nearest foe whose name
// completes an order that the ship can be given.
func (v *view) firstAccepted(keywords string) (s, foe *ship) {
	for _, s := range v.shipsOf(v.me) {
		if !s.answersHelm() {
			continue
		}
		foes := v.foesByRange(func(foe *ship) space.Length { return s.At.Distance(foe.At) })
		if len(foes) > 0 && v.accepts(s.ID, keywords+v.label(foes[0].ID)) {
			return s, foes[0]
		}
	}
	return nil, nil
}
