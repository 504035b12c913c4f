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
	// Where they stood is noted once the moderator has done moving them.
	Where *[2]hex.Hex `json:"where,omitempty"`
}

type sightings []sighting

func (s sighting) of(a, b rules.Seat) bool {
	return s.Between == [2]rules.Seat{a, b} || s.Between == [2]rules.Seat{b, a}
}

// with returns the sightings after a SIGHT or NOSIGHT.
func (ss sightings) with(a, b rules.Seat, clear bool) sightings {
	others := slices.DeleteFunc(slices.Clone(ss), func(s sighting) bool { return s.of(a, b) })
	return append(others, sighting{Between: [2]rules.Seat{a, b}, Clear: clear})
}

// current returns the sightings that still hold.
func (ss sightings) current(cs commanders) sightings {
	var kept sightings
	for _, s := range ss {
		where := [2]hex.Hex{cs.find(s.Between[0]).Hex, cs.find(s.Between[1]).Hex}
		if s.Where == nil || *s.Where == where {
			s.Where = &where
			kept = append(kept, s)
		}
	}
	return kept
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
