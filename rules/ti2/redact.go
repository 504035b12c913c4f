package ti2

import (
	"slices"

	"example.org/umpire/rules"
)

// clone returns a copy to try things on. Its races, board, units and lists
// are its own; the parts' own states are shared, and must be left alone.
func (g *game) clone() *game {
	c := &game{setup: g.setup, state: g.state}
	c.Races, c.Systems, c.Units = copies(g.Races), copies(g.Systems), copies(g.Units)
	for _, r := range c.Races {
		r.Technologies, r.Hand, r.Tiles = slices.Clone(r.Technologies), slices.Clone(r.Hand), slices.Clone(r.Tiles)
		r.Orders, r.Later = slices.Clone(r.Orders), slices.Clone(r.Later)
	}
	for _, s := range c.Systems {
		s.Planets = copies(s.Planets)
	}
	c.Laws, c.Agreements, c.Purchases = slices.Clone(g.Laws), slices.Clone(g.Agreements), slices.Clone(g.Purchases)
	c.Marks, c.Log = slices.Clone(g.Marks), slices.Clone(g.Log)
	c.ActionDiscards, c.PoliticalDiscards = slices.Clone(g.ActionDiscards), slices.Clone(g.PoliticalDiscards)
	return c
}

func copies[T any](items []*T) []*T {
	values, pointers := make([]T, len(items)), make([]*T, len(items))
	for i, item := range items {
		values[i], pointers[i] = *item, &values[i]
	}
	return pointers
}

// redacted returns the game as one reader knows it.
func (g *game) redacted(reader rules.Seat) *game {
	known := g.clone()
	if reader == rules.Moderator {
		return known
	}
	// A discard from a hand is made face down.
	known.Hidden, known.ActionDiscards, known.Calls = hidden{}, nil, 0
	for _, r := range known.Races {
		if r.Seat != reader {
			clear(r.Hand)
			clear(r.Tiles)
			r.private = private{}
		}
	}
	known.Marks = filter(known.Marks, func(m mark) bool { return m.Secret == "" || m.Secret == reader })
	known.Log = filter(known.Log, func(e event) bool { return e.Secret == "" || e.Secret == reader })
	for i, e := range known.Log {
		if e.Kind == evCard && e.Race != reader {
			known.Log[i].Card = ""
		}
	}
	known.Building, known.Council = g.Building.knownTo(reader), g.Council.knownTo(reader)
	known.Plays, known.War = g.Plays.knownTo(reader), g.War.knownTo(reader)
	return known
}
