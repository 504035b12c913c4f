package ti2

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// String names a race in reports and orders.
func (r *race) String() string { return cmp.Or(r.Name, string(r.Seat)) }

func (r *race) has(technology string) bool { return slices.Contains(r.Technologies, technology) }

// race returns a seat's race, or nil.
func (g *game) race(seat rules.Seat) *race {
	return first(g.Races, func(r *race) bool { return r.Seat == seat })
}

// nameOf returns the name of a seat's race.
func (g *game) nameOf(seat rules.Seat) string {
	if r := g.race(seat); r != nil {
		return r.String()
	}
	return string(seat)
}

// living returns the races that are still in the game.
func (g *game) living() []*race { return filter(g.Races, func(r *race) bool { return !r.Out }) }

// findRace reads a race in play, by its own name or its seat's.
func (g *game) findRace(typed string) (*race, error) {
	var names words.Names[*race]
	for _, r := range g.Races {
		names.Add(r, r.String(), string(r.Seat))
		names.Add(r, g.otherNames(r)...)
	}
	r, err := names.Find("race", typed)
	if err == nil && r.Out {
		return nil, words.Refuse("%s is out of the game.", r)
	}
	return r, err
}

// otherNames returns a race's full title and the other ways to spell it.
func (g *game) otherNames(r *race) []string {
	nature, drawn := g.Box.Race(r.Name)
	if !drawn {
		return nil
	}
	return append([]string{nature.Title}, nature.Spellings...)
}

// partners returns the races that have a trade agreement with r.
func (g *game) partners(r *race) []*race {
	return filter(g.Races, func(other *race) bool { return g.trading(r, other) })
}

func (g *game) trading(a, b *race) bool {
	return slices.Contains(g.Agreements, agreement{a.Seat, b.Seat}) || slices.Contains(g.Agreements, agreement{b.Seat, a.Seat})
}

// byPrecedence returns the living races, highest first: by influence,
// resources, technologies, credits and then chance.
// It needs dice, so a view cannot call it.
func (g *game) byPrecedence() []*race {
	races := g.living()
	rules.Shuffle(g.cup("precedence", nil), races)
	slices.SortStableFunc(races, func(a, b *race) int {
		return cmp.Or(g.influence(b)-g.influence(a), g.resources(b)-g.resources(a),
			len(b.Technologies)-len(a.Technologies), b.Credits-a.Credits)
	})
	return races
}
