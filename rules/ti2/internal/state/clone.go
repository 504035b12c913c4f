package state

import "slices"

// Clone returns a copy to try things on. Its races, board, units and lists
// are its own; the parts' own states are shared, and must be left alone.
func (g *Game) Clone() *Game {
	c := &Game{Setup: g.Setup, Live: g.Live}
	c.Races, c.Systems, c.Units = copies(g.Races), copies(g.Systems), copies(g.Units)
	for _, r := range c.Races {
		r.Technologies, r.Hand, r.Tiles = slices.Clone(r.Technologies), slices.Clone(r.Hand), slices.Clone(r.Tiles)
		r.Orders, r.Later = slices.Clone(r.Orders), slices.Clone(r.Later)
	}
	for _, s := range c.Systems {
		s.Planets = copies(s.Planets)
	}
	c.Laws, c.Agreements, c.Purchases = slices.Clone(g.Laws), slices.Clone(g.Agreements), slices.Clone(g.Purchases)
	c.Marks, c.Log, c.Moves = slices.Clone(g.Marks), slices.Clone(g.Log), slices.Clone(g.Moves)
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
