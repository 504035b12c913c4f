package sfb

import (
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/words"
)

// settings are what SET can say of a ship.
var settings = []struct {
	word  string
	apply func(*condition)
}{
	{"uncontrolled", func(c *condition) { c.Uncontrolled = true }}, // PBC7.1
	{"controlled", func(c *condition) { c.Uncontrolled = false }},
	{"cloaked", func(c *condition) { c.Cloaked, c.Voided = true, false }}, // PBC5.6
	{"uncloaked", func(c *condition) { c.Cloaked, c.Voided = false, false }},
	{"destroyed", func(c *condition) { c.Destroyed = true }},
	{"arrived", func(c *condition) { c.Waiting, c.Disengaged = false, false }},
	{"disengaged", func(c *condition) { c.Disengaged = true }},
	{"restored", func(c *condition) { c.Destroyed = c.Conceded }},
}

// A set is the moderator's word on a ship's condition.
type set struct {
	ship    rules.Seat
	setting int
}

func (set) Slot() rules.Slot { return rules.Setting() }
func (s set) String() string { return fmt.Sprintf("SET %s %s", s.ship, settings[s.setting].word) }

func (s set) apply(g *game) (string, error) {
	g.change(s.ship, settings[s.setting].apply)
	g.settleArrival(s.ship)
	return g.describeChange(s.ship), nil
}

// change alters a ship for the next sitreps, and says how it then stands.
func (g *game) change(name rules.Seat, alter func(*condition)) string {
	c := g.actual().conditions[name]
	alter(&c)
	saved.Put(&g.Changes, name, c)
	return g.describeChange(name)
}

func (g *game) describeChange(name rules.Seat) string {
	return fmt.Sprintf("%s: %s. Its captain learns of it in the next sitrep.", name, commas(g.actual().facts(name)))
}

func (m *moderator) setForm() rules.Form {
	var names words.Names[int]
	var parts []string
	for i, s := range settings {
		names.Add(i, s.word)
		parts = append(parts, s.word)
	}
	return rules.Form{
		Pattern: "SET <ship> <condition>",
		Help:    "Says that a ship is " + words.Or(parts) + " (not destroyed after all).",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			typed := l.Get("condition")
			if strings.ContainsAny(typed, " \t") {
				return nil, rules.ErrOther
			}
			name, unknownShip := m.ships.Find("ship", l.Get("ship"))
			setting, unknownWord := names.Find("condition", typed)
			switch {
			case unknownShip != nil && unknownWord != nil:
				return nil, rules.ErrOther
			case unknownShip != nil:
				return nil, surely(unknownShip)
			case unknownWord != nil:
				return nil, surely(unknownWord)
			}
			return []rules.Order{set{name, setting}}, nil
		},
	}
}
