package sfb

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
)

// Muster notes which seats are empty, and which small craft share a player
// with the ship that launched them.
func (g *game) Muster(roster rules.Roster, _ rules.Env) rules.Outcome {
	g.Vacant, g.Embarked = nil, nil
	for _, s := range g.Ships {
		switch player, base := roster[s.Name], roster[s.Base]; {
		case base != 0 && (player == base || player == 0):
			g.Embarked = append(g.Embarked, s.Name)
		case player == 0:
			g.Vacant = append(g.Vacant, s.Name)
		}
	}
	return rules.Outcome{}
}

// silent reports whether a craft's radios are off because its player still
// has those of the ship that launched it (PBC5.41).
func (b battle) silent(name rules.Seat) bool {
	if !slices.Contains(b.embarked, name) || b.conditions[name].Destroyed {
		return false
	}
	base := b.ship(name).Base
	return !b.conditions[base].Destroyed && b.friends(name, base)
}

func (c *captain) silence() string {
	return fmt.Sprintf("%s neither sends nor hears messages while you also command %s (PBC5.41). "+
		"Its orders are not waited for, but a SOP for it does reach the moderator.", c.Ship.Name, c.Ship.Base)
}
