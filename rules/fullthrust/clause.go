package fullthrust

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// A unitKind is a set of the kinds of unit.
type unitKind int

const (
	forShips unitKind = 1 << iota // with other seats' decoys, which pass for ships
	forGroups
	forMissiles
	forSalvos
)

// A clause is one thing that can follow a unit's name. Any of its functions
// may be nil. All work on the seat's view, so none can leak a secret.
type clause struct {
	pattern, help string // as in a rules.Form, without the unit
	free          bool   // as in a rules.Form
	units         unitKind
	// read makes the orders for u: a unit of the reader's, of a kind in units.
	// If a ship, it is in control, and in space unless entering is set.
	read func(v *view, u unitID, l *rules.Line) ([]rules.Order, error)
	// always is read for a clause that may follow ALWAYS. It is for turns to
	// come, so it minds neither the ship's state nor where anything is.
	always   func(v *view, u unitID, l *rules.Line) ([]rules.Order, error)
	entering bool // the clause is for ships that are still in FTL, and no others
	// anywhere clauses are read for a ship in any state.
	anywhere bool
	// belowDecks clauses are read even for a ship that has lost its bridge.
	belowDecks bool
	// admit is shown every order, of whatever type, so that it can refuse one
	// that clashes with a standing order of its own.
	admit func(v *view, standing orders, next order) error
	// receipt says what will come of the unit's orders, v.ordersOf(u), or of
	// its having none. It is asked of every live unit of a kind in units. A line
	// that starts with "Warning: " is made to stand out.
	receipt func(v *view, u unitID) []string
	// hint tells of the clause in the guide, or is empty if the clause makes no
	// sense for the unit now.
	hint func(v *view, u unitID) hint
}

// clauses lists every clause, the first match first.
func (s setup) clauses() []clause {
	return slices.Concat(intentClauses(), s.helmClauses(), gunClauses(), wingClauses(), sensorClauses(), standingClauses())
}

func readPoint(typed string) (space.Point, error) {
	at, err := space.ParsePoint(strings.TrimRight(typed, ".!"))
	if err != nil {
		return at, words.Refuse("%s.", err)
	}
	return at, nil
}

// just is the result of a read that makes one order.
func just(o order) ([]rules.Order, error) { return []rules.Order{o}, nil }
