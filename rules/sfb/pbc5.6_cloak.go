package sfb

import (
	"slices"

	"example.org/umpire/rules"
)

// hidden reports whether the cloak is on and working.
func (c condition) hidden() bool { return c.Cloaked && !c.Voided }

// voided lists the ships that sent a message with their cloak on (PBC5.6).
func (b battle) voided(traffic []signal) []rules.Seat {
	return b.shipsWhere(func(name rules.Seat) bool {
		return b.conditions[name].Cloaked &&
			slices.ContainsFunc(traffic, func(s signal) bool { return s.From == name && s.Fate == wentOut })
	})
}

// voidCloaks uncloaks these ships for one step. Those that kept quiet fade again.
func (g *game) voidCloaks(voided []rules.Seat) {
	for name, c := range g.Told {
		c.Voided = slices.Contains(voided, name)
		g.Told[name] = c
	}
}
