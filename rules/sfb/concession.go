package sfb

import (
	"slices"

	"example.org/umpire/rules"
)

var _ rules.Conceder = (*game)(nil)

// Concede takes a ship out of the battle at once. When a side's last captain
// gives up, its ships that have no player go too.
func (g *game) Concede(seat rules.Seat, _ rules.Env) rules.Outcome {
	g.strike(seat)
	left := slices.DeleteFunc(g.told().fleet(g.Told[seat].Side), func(s rules.Seat) bool { return g.Told[s].Destroyed })
	if len(without(left, g.Vacant...)) == 0 {
		for _, name := range left {
			g.strike(name)
		}
	}
	g.Yielded = len(g.sidesLeft()) < 2
	return rules.Outcome{}
}

// strike lowers a ship's colors.
func (g *game) strike(name rules.Seat) {
	c, seated := g.Told[name]
	if !seated {
		return
	}
	c.Conceded, c.Destroyed, c.Aboard = true, true, ""
	g.Told[name] = c
	delete(g.Changes, name)
	delete(g.Moves, name)
	delete(g.Filed, name)
	delete(g.Standing, name)
}

func (g *game) sidesLeft() []side {
	return slices.DeleteFunc(slices.Clone(g.Sides), func(s side) bool {
		return !slices.ContainsFunc(g.told().fleet(s.Name), func(name rules.Seat) bool { return !g.Told[name].Destroyed })
	})
}

// victor names the side that is left, if any is.
func (g *game) victor() string {
	if left := g.sidesLeft(); len(left) == 1 {
		return left[0].Name
	}
	return ""
}
