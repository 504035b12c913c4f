package state

import "example.org/umpire/rules"

// A Part is one job of the Game Master's: a step of the turn or, with no
// phase, orders that are good in several. Any function may be nil.
type Part struct {
	Phase Phase
	// Orders lists its sealed orders, by the names they are stored under.
	Orders map[string]rules.Order

	// Open runs once, before the step's first round.
	Open func(g *Game)
	// Begin runs as each round opens, once the orders sent ahead are on file.
	Begin func(g *Game)
	// Awaits reports whether a race has a choice, judged by public facts.
	// A round that awaits nobody is resolved at once.
	Awaits func(g *Game, r *Race) bool
	// Resolve carries out each race's Orders, which are then wiped.
	Resolve func(g *Game)
	// KeepsOrders is set if Resolve itself wipes those that do not outlast the round.
	KeepsOrders bool
	// Again reports, after Resolve, whether the step has another round.
	Again func(g *Game) bool

	// The rest are called for a player's view only, and never for one who is
	// out. A form's Read must be safe in any phase; it reads names and leaves
	// the rest to Admit, which is shown every order of the open step.
	Forms    func(v *View) []rules.Form
	Admit    func(v *View, standing []rules.Order, next rules.Order) error
	Receipt  func(v *View) rules.Document
	Template func(v *View) []string
	Guide    func(v *View) rules.Guide
}

// An Act is an order that is carried out on arrival. The race is nil for the
// moderator. What it returns goes in the receipt; an error must change nothing.
type Act interface {
	rules.Order
	Do(g *Game, r *Race) (said string, err error)
}

// OrdersOf returns the orders of one type, as in OrdersOf[buildOrder](r.Orders).
func OrdersOf[T rules.Order](list []rules.Order) []T {
	var found []T
	for _, o := range list {
		if typed, ok := o.(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

// One is what a form's Read returns for a line that makes one order.
func One(o rules.Order) ([]rules.Order, error) { return []rules.Order{o}, nil }
