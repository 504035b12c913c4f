package state

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/words"
)

// A Race is a seat and all that it holds off the board.
type Race struct {
	Seat         rules.Seat `json:"seat"`
	Name         string     `json:"name"` // "Sol"; "" until races are drawn
	Home         int        `json:"home"` // a hex, or Nowhere
	Credits      int        `json:"credits"`
	Technologies []string   `json:"technologies,omitempty"`
	Sold         []string   `json:"sold,omitempty"` // technologies lost to debt, which still count as prerequisites
	Rank         int        `json:"rank,omitempty"` // an index into the progression chart
	Out          bool       `json:"out,omitempty"`
	// Caretaken marks a seat whose new player waits for the Political Phase.
	Caretaken bool `json:"caretaken,omitempty"`
	// Others see Hand and Tiles with their lengths kept and their entries zero.
	Hand  []string `json:"hand,omitempty"`
	Tiles []int    `json:"tiles,omitempty"`

	private
}

// private is what only a race and the moderator know.
type private struct {
	Orders []rules.Order `json:"-"` // sealed, for the open step
	// Stored stands for Orders while a game is being saved or loaded.
	Stored   []storedOrder  `json:"orders,omitempty"`
	Standing StandingOrders `json:"standing,omitzero"`
	Later    []LaterLine    `json:"later,omitempty"`
	Sales    []Sale         `json:"sales,omitempty"` // what goes first to meet a debt
	// Answered means that orders sent ahead have answered the open step.
	Answered bool `json:"answered,omitempty"`
	// Overtaken means that one of them no longer stands, so the race is asked.
	Overtaken bool `json:"overtaken,omitempty"`
}

// A Sale is some units, or a technology, that a race would give up to meet a debt.
type Sale struct {
	Units      Force  `json:"units,omitempty"`
	Technology string `json:"technology,omitempty"`
}

// Assets names what is sold.
func (s Sale) Assets() string { return cmp.Or(s.Technology, s.Units.String(), "nothing") }

// String names a race in reports and orders.
func (r *Race) String() string { return cmp.Or(r.Name, string(r.Seat)) }

// Has reports whether the race has a technology.
func (r *Race) Has(technology string) bool { return slices.Contains(r.Technologies, technology) }

// Race returns a seat's race, or nil.
func (g *Game) Race(seat rules.Seat) *Race {
	return find.First(g.Races, func(r *Race) bool { return r.Seat == seat })
}

// NameOf returns the name of a seat's race.
func (g *Game) NameOf(seat rules.Seat) string {
	if r := g.Race(seat); r != nil {
		return r.String()
	}
	return string(seat)
}

// Living returns the races that are still in the game.
func (g *Game) Living() []*Race { return find.All(g.Races, func(r *Race) bool { return !r.Out }) }

// ByPrecedence returns the living races, highest first: by influence,
// resources, technologies, credits and then chance.
// It needs dice, so a view cannot call it.
func (g *Game) ByPrecedence() []*Race {
	races := g.Living()
	rules.Shuffle(g.Cup("precedence", nil), races)
	slices.SortStableFunc(races, g.ComparePrecedence)
	return races
}

// ComparePrecedence puts the higher of two races first, as far as chance has no part in it.
func (g *Game) ComparePrecedence(a, b *Race) int {
	return cmp.Or(g.Influence(b)-g.Influence(a), g.Resources(b)-g.Resources(a), len(b.Technologies)-len(a.Technologies), b.Credits-a.Credits)
}

// SeatsOf returns the seats of some races.
func SeatsOf(races []*Race) []rules.Seat {
	var seats []rules.Seat
	for _, r := range races {
		seats = append(seats, r.Seat)
	}
	return seats
}

// RaceList names some races within a sentence.
func RaceList(races []*Race) string {
	names := make([]string, len(races))
	for i, r := range races {
		names[i] = r.String()
	}
	return words.And(names)
}
