package ground

import "example.org/umpire/rules/internal/hex"

// A View is what a sketch shows besides the ground. Nothing else is drawn, so
// a sketch holds no secret that its View does not.
type View struct {
	Title  string
	Whole  bool     // all of the map, or of a large one as much as has marks; otherwise a window about the Self mark, or the first
	Sides  []string // names for the key, by Mark.Side; optional
	Marks  []Mark
	Routes []Route
}

// A Mark is someone on a sketch.
type Mark struct {
	Name string // may be empty
	Hex  hex.Hex
	Side int // from 0: blue, red, and six more
	Kind Kind
}

// A Kind is the shape of a mark. The earlier kinds are labelled first.
type Kind int

// The kinds of mark.
const (
	Self Kind = iota
	Player
	Leader
	Courier
)

// A Route is a ride, drawn as a dashed arrow.
type Route struct {
	Hexes []hex.Hex
	Side  int
}
