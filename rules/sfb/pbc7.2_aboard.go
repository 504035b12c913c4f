package sfb

import (
	"cmp"
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An escape puts a captain aboard a friendly ship. Its radios stay with its
// own captain, but the two may talk freely (PBC7.2).
type escape struct{ captain, host rules.Seat }

func (escape) Slot() rules.Slot { return rules.Setting() }
func (e escape) String() string { return fmt.Sprintf("ABOARD %s ON %s", e.captain, e.host) }

func (e escape) apply(g *game) (string, error) {
	switch b := g.actual(); {
	case !b.friends(e.captain, e.host):
		return "", words.Refuse("%s and %s are enemies, and PBC7.2 is for a friendly ship. For a prize, write CAPTURED %[2]s BY %[1]s.", e.captain, e.host)
	case e.captain == e.host:
		return g.change(e.captain, func(c *condition) { c.Aboard = "" }), nil
	case b.conditions[e.host].Destroyed:
		return "", words.Refuse("%s is destroyed. Name the captain's own ship first, and the rescuer after ON.", e.host)
	}
	return g.change(e.captain, func(c *condition) { c.Aboard = e.host }), nil
}

// shipmates lists the friendly captains who are on the same ship as this one.
func (b battle) shipmates(me rules.Seat) []rules.Seat {
	berth := func(s rules.Seat) rules.Seat { return cmp.Or(b.conditions[s].Aboard, s) }
	return b.shipsWhere(func(s rules.Seat) bool { return s != me && berth(s) == berth(me) && b.friends(s, me) })
}

func (m *moderator) aboardForm() rules.Form {
	return rules.Form{
		Pattern: "ABOARD <ship> ON <rescuer>",
		Help:    "The first ship's captain has escaped to the second, and the two may PRESS each other. Name one ship twice to undo it.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			captain, host, err := m.pair(l, "ship", "rescuer")
			if err != nil {
				return nil, err
			}
			return []rules.Order{escape{captain, host}}, nil
		},
	}
}
