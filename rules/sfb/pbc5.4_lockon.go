package sfb

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// lockOn is what a message to one ship needs (PBC5.4a). The sender is not
// told which cause took it away, as the target's condition is secret.
func (b battle) lockOn(from, to rules.Seat) bool {
	target := b.conditions[to]
	return b.conditions[from].canLockOn(to) && !target.hidden() && target.inBattle()
}

// canLockOn is the half of a lock-on that the ship's own captain knows.
func (c condition) canLockOn(to rules.Seat) bool {
	return !c.hidden() && !slices.Contains(c.NoLock, to)
}

// A lock is the moderator's word on one ship's lock-on to another.
type lock struct {
	from, to rules.Seat
	lost     bool
}

func (lock) Slot() rules.Slot { return rules.Setting() }

func (k lock) String() string {
	if k.lost {
		return fmt.Sprintf("NOLOCK %s TO %s", k.from, k.to)
	}
	return fmt.Sprintf("LOCK %s TO %s", k.from, k.to)
}

func (k lock) apply(g *game) (string, error) {
	return g.change(k.from, func(c *condition) {
		lost := c.NoLock
		c.NoLock = g.shipsWhere(func(s rules.Seat) bool {
			return s == k.to && k.lost || s != k.to && slices.Contains(lost, s)
		})
	}), nil
}

func (m *moderator) lockForms() []rules.Form {
	read := func(lost bool) func(*rules.Line) ([]rules.Order, error) {
		return func(l *rules.Line) ([]rules.Order, error) {
			from, to, err := m.pair(l, "ship", "target")
			switch {
			case err != nil:
				return nil, err
			case from == to:
				return nil, words.Refuse("A ship needs no lock-on to itself. Name two ships.")
			}
			return []rules.Order{lock{from, to, lost}}, nil
		}
	}
	return []rules.Form{
		{Pattern: "NOLOCK <ship> TO <target>", Read: read(true), Help: "Takes away the first ship's lock-on to the second, until LOCK."},
		{Pattern: "LOCK <ship> TO <target>", Read: read(false), Help: "Gives it back."},
	}
}
