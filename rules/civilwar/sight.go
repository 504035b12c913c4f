package civilwar

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/hex"
)

// A sighting is the moderator's word on whether two commanders see each
// other. It holds until either of them moves.
type sighting struct {
	Between [2]rules.Seat `json:"between"`
	Clear   bool          `json:"clear"`
}

type sightings []sighting

func (s sighting) of(a, b rules.Seat) bool {
	return s.Between == [2]rules.Seat{a, b} || s.Between == [2]rules.Seat{b, a}
}

// with returns the sightings after a SIGHT or NOSIGHT.
func (ss sightings) with(a, b rules.Seat, clear bool) sightings {
	others := slices.DeleteFunc(slices.Clone(ss), func(s sighting) bool { return s.of(a, b) })
	return append(others, sighting{[2]rules.Seat{a, b}, clear})
}

func adjacent(a, b *commander) bool {
	return a.onMap() && b.onMap() && hex.Distance(a.Hex, b.Hex) == 1
}

// sees reports whether two commanders are in line of sight this turn.
func (g *game) sees(f field, a, b *commander) bool {
	if !a.onMap() || !b.onMap() {
		return false
	}
	if a.with(b) || adjacent(a, b) {
		return true
	}
	if i := slices.IndexFunc(f.Sightings, func(s sighting) bool { return s.of(a.Name, b.Name) }); i >= 0 {
		return f.Sightings[i].Clear
	}
	return !g.Calendar.dark(g.Turn) && g.ground.Sees(a.Hex, b.Hex)
}
