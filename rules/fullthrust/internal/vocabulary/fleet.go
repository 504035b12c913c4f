package vocabulary

import (
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// AllShips is the squadron that every ship is in.
const AllShips = "ALL"

// A Fleet is what a commander's words can be about.
type Fleet struct {
	Seat      string
	Movement  helm.Style
	Units     []*Unit
	Squadrons []Squadron
	Foes      *phrase.Names
	// MovesUnbidden and FiresUnbidden are set if a ship may have such an order that
	// is standing, shared or by intent. Saying nothing to it does not then keep it idle.
	MovesUnbidden, FiresUnbidden bool
	// Headed returns the units and squadrons of a heading of the game's forms, if it names any.
	Headed func(heading string) (names []string, headed bool)
}

// A Unit is a ship, a fighter group or a missile.
type Unit struct {
	Name  string
	Ship  *Ship  // if it is one
	Group *Group // if it is one
	// Filed has the clauses of its orders on file.
	Filed []string
	// Takes reports whether a clause, spelt as in the manual, can be read for it.
	Takes func(clause string) bool
}

// A Ship has what gives a meaning to words such as "full thrust" and "both beams".
type Ship struct {
	// Listens is set if an order for everyone is for it too.
	Listens bool
	Thrust  int
	helm.Vector
	Systems int
	Count   func(weapon string) int
}

// A Group is some fighters.
type Group struct {
	Carrier string
	Flying  bool
}

// A Squadron is a name for some ships.
type Squadron struct {
	Name  string
	Ships []string
}

// fleet returns everyShip, and the ships that can take orders.
func (l listener) fleet() []string {
	names := []string{everyShip}
	for _, u := range l.Units {
		if u.Ship != nil && u.Ship.Listens {
			names = append(names, u.Name)
		}
	}
	return names
}

// shipsCalled returns the names of a squadron's ships, or else the name itself.
func (l listener) shipsCalled(name string) []string {
	for _, q := range l.Squadrons {
		if words.Fold(q.Name) == words.Fold(name) {
			return q.Ships
		}
	}
	return []string{name}
}

func (l listener) isUnit(name string) bool {
	_, known := l.units.Exact(name)
	return known && !strings.Contains(name, ",")
}

// subjects returns whom the lines above were for, whichever way they were written.
func (l listener) subjects(r *phrase.Reading) []string {
	names, headed := l.Headed(r.Heading)
	switch {
	case !headed:
		return r.Subjects
	case slices.Contains(names, AllShips):
		return l.fleet()
	}
	return names
}

// addresseeCalled returns a unit, or a squadron.
func (l listener) addresseeCalled(name string) (to addressee, known bool) {
	if u, isUnit := l.units.Exact(name); isUnit {
		return addressee{Unit: u}, true
	}
	for _, ship := range l.shipsCalled(name) {
		if u, isUnit := l.units.Exact(ship); isUnit && (to.Unit == nil || u.Ship.Thrust < to.Ship.Thrust) {
			to = addressee{Unit: u, several: name}
		}
	}
	return to, to.Unit != nil
}
