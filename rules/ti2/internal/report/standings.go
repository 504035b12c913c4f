package report

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// printStandings says who leads and what the next rank needs: for the leader and
// the reader or, to one who has no race, for all.
func printStandings(v *state.View, d *rules.Document) {
	races := v.Living()
	if !v.Started || v.Phase == state.PhaseOver || len(races) == 0 {
		return
	}
	ahead := func(a, b *state.Race) int { return cmp.Or(b.Rank-a.Rank, v.ComparePrecedence(a, b)) }
	slices.SortStableFunc(races, ahead)
	leaders := find.All(races, func(r *state.Race) bool { return ahead(r, races[0]) == 0 })
	switch rank := rankName(v.Game, races[0]); {
	case len(leaders) > 1:
		d.Text("%s share the lead, at the rank of %s.", state.RaceList(leaders), rank)
	case len(races) > 1 && races[1].Rank == races[0].Rank:
		d.Text("%s leads, at the rank of %s, with more %s than %s.", races[0], rank, precedence(v.Game, races[0], races[1]), races[1])
	default:
		d.Text("%s leads, at the rank of %s.", races[0], rank)
	}
	var needs []string
	for _, r := range races {
		if v.Me == nil || r == v.Me || r == races[0] {
			needs = append(needs, fmt.Sprintf("%s (%s) %s", r, rankName(v.Game, r), NextRank(v.Game, r)))
		}
	}
	d.List(needs...)
	if races[0].Rank == 0 {
		var ranks []string
		for _, rank := range v.Box.Progression {
			ranks = append(ranks, rank.Name)
		}
		d.Text("The ranks are %s. The first race to reach the last wins.", words.And(ranks))
	}
}

// precedence names the count that puts a race before another of its rank.
func precedence(g *state.Game, a, b *state.Race) string {
	switch {
	case g.Influence(a) != g.Influence(b):
		return "influence"
	case g.Resources(a) != g.Resources(b):
		return "resources"
	case len(a.Technologies) != len(b.Technologies):
		return "technologies"
	default:
		return "credits"
	}
}

// NextRank says what a race lacks for its next rank, in words that follow its name.
func NextRank(g *state.Game, r *state.Race) string {
	rank := g.Box.Progression[min(r.Rank+1, len(g.Box.Progression)-1)]
	goal := rank.Name
	if r.Rank+2 >= len(g.Box.Progression) {
		goal += ", which wins"
	}
	if lacks := lacking(g, r, rank); len(lacks) > 0 {
		return "needs " + words.And(lacks) + " for " + goal + "."
	}
	return "has all that it needs for " + goal + "."
}

func lacking(g *state.Game, r *state.Race, rank box.Rank) (lacks []string) {
	for _, need := range []struct {
		what       string
		has, wants int
	}{
		{"planets outside its home", len(state.Colonies(g, r)), rank.Planets},
		{"technologies", len(r.Technologies), rank.Technologies},
		{"resources", g.Resources(r), rank.Resources},
		{"influence", g.Influence(r), rank.Influence},
	} {
		if need.has < need.wants {
			lacks = append(lacks, fmt.Sprintf("%d %s (now %d)", need.wants, need.what, need.has))
		}
	}
	return lacks
}
