package ranking

import (
	"cmp"
	"slices"
)

// A Standing is a person's line on the ladder.
type Standing struct {
	*Person
	// Place counts the active alone, and equal points share one. It is 0 for anyone else.
	Place int
}

// Standings lists everyone who ever registered, by points and then by name.
func (b *Book) Standings() []Standing {
	standings := make([]Standing, len(b.people))
	for i, p := range b.people {
		standings[i].Person = p
	}
	slices.SortFunc(standings, func(x, y Standing) int {
		if x.Points != y.Points {
			return y.Points - x.Points
		}
		return cmp.Or(cmp.Compare(x.folded, y.folded), cmp.Compare(x.Address, y.Address))
	})
	var above Standing
	active := 0
	for i, s := range standings {
		if s.Status != Active {
			continue
		}
		if active++; active == 1 || s.Points != above.Points {
			above = Standing{s.Person, active}
		}
		standings[i].Place = above.Place
	}
	return standings
}
