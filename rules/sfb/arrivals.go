package sfb

import (
	"slices"

	"example.org/umpire/rules"
)

// inBattle reports whether a ship is on the map and takes orders.
func (c condition) inBattle() bool { return !c.Destroyed && !c.Waiting && !c.Disengaged }

// An insider reports whether a reader may know a side's secrets.
type insider func(side string) bool

func ofEverySide(string) bool { return true }
func ofNoSide(string) bool    { return false }

func ofSide(own string) insider { return func(side string) bool { return side == own } }

// knows reports whether a reader may be told a ship's name. A reinforcement
// is its side's secret until it arrives.
func (b battle) knows(reader insider, name rules.Seat) bool {
	c := b.conditions[name]
	return !c.Waiting || reader(c.Side)
}

// conditionAsKnown keeps the name of an enemy that is yet to come out of a ship's own condition.
func (b battle) conditionAsKnown(me rules.Seat) condition {
	c := b.conditions[me]
	c.NoLock = slices.DeleteFunc(slices.Clone(c.NoLock), func(name rules.Seat) bool { return !b.knows(ofSide(c.Side), name) })
	return c
}

// arrivedSince lists the reinforcements that have come in.
func (b battle) arrivedSince(before battle) []rules.Seat {
	return b.shipsWhere(func(name rules.Seat) bool { return before.conditions[name].Waiting && !b.conditions[name].Waiting })
}

// settleArrival follows a SET. A reinforcement that is sent away before anyone
// has heard of it waits again, and craft that wait only for their base go with it.
func (g *game) settleArrival(name rules.Seat) {
	if !g.Told[name].Waiting {
		return
	}
	c := g.Changes[name]
	if c.Disengaged {
		c.Waiting, c.Disengaged = true, false
		g.Changes[name] = c
	}
	for _, s := range g.Ships {
		if s.Base == name && !s.Reinforcement && g.Told[s.Name].Waiting && g.actual().conditions[s.Name].Waiting != c.Waiting {
			g.change(s.Name, func(craft *condition) { craft.Waiting = c.Waiting })
		}
	}
}
