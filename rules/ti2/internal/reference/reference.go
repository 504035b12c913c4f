// Package reference answers RULES from a game's own box, so that a player needs
// none at hand. Prices are those that the reader would pay now.
package reference

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// An entry is one component, put into words.
type entry struct {
	names []string // the first is its own
	text  string
}

// A topic is one section of the box.
type topic struct {
	names   []string
	intro   string
	entries []entry
}

// A book is the box as one reader would use it.
type book struct {
	*state.Game
	// buyer is the reader's race or, for one who has none, a race with nothing.
	buyer *state.Race
}

func (b book) topics() []topic {
	return []topic{b.units(), b.technologies(), b.races(), b.cards(), b.agendas(), b.progression(), effects()}
}

// Explain returns the goal and pace, one section of the box, or the entries of one name.
func Explain(v *state.View, typed string) (d rules.Document, _ error) {
	b := book{v.Game, v.Me}
	if b.buyer == nil {
		b.buyer = &state.Race{Seat: rules.Moderator}
	}
	if strings.TrimSpace(typed) == "" {
		return b.summary(), nil
	}
	topics := b.topics()
	var names words.Names[string]
	for _, t := range topics {
		names.Add(t.names[0], t.names...)
		for _, e := range t.entries {
			names.Add(e.names[0], e.names...)
		}
	}
	name, err := names.Find("topic", typed)
	if err != nil {
		return d, words.Refuse("%v %s", err, topicList)
	}
	for _, t := range topics {
		var lines []string
		for _, e := range t.entries {
			if t.names[0] == name || slices.Contains(e.names, name) {
				lines = append(lines, e.names[0]+e.text)
			}
		}
		if len(lines) > 0 || t.names[0] == name {
			d.Heading("%s", t.names[0])
			d.Text("%s", t.intro)
			d.List(lines...)
		}
	}
	return d, nil
}

const topicList = "RULES takes UNITS, TECHNOLOGIES, RACES, CARDS, AGENDAS, PROGRESSION, EFFECTS, or the name of anything in those."
