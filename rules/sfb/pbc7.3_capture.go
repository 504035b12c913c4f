package sfb

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A capture gives a ship, and so its radios, to an enemy's player (PBC7.3).
type capture struct{ prize, captor rules.Seat }

func (capture) Slot() rules.Slot { return rules.Setting() }
func (c capture) String() string { return fmt.Sprintf("CAPTURED %s BY %s", c.prize, c.captor) }

func (c capture) apply(g *game) (string, error) {
	told := g.told()
	switch {
	case c.prize == c.captor:
		return g.change(c.prize, func(p *condition) { p.Side, p.Captor = g.Told[c.prize].Side, "" }), nil
	case told.friends(c.prize, c.captor):
		return "", words.Refuse("%s and %s are on the same side. For a rescue, write ABOARD %[2]s ON %[1]s.", c.prize, c.captor)
	case g.actual().conditions[c.prize].Destroyed:
		return "", words.Refuse("%s is destroyed. Name the prize first, and the captor after BY.", c.prize)
	case told.conditions[c.prize].Waiting, told.conditions[c.captor].Waiting:
		return "", words.Refuse("A reinforcement can neither take nor become a prize until a sitrep has told of its arrival.")
	case slices.Contains(g.Vacant, c.captor):
		return "", words.Refuse("%s has no player to take the prize. Name another ship of its side.", c.captor)
	}
	// Words already written to the ship by name were meant for its old crew.
	i := slices.IndexFunc(g.Bulletins, func(n bulletin) bool { return slices.Contains(n.Ships, c.prize) })
	if i >= 0 && g.Changes[c.prize].Captor == "" {
		return "", words.Refuse("Bulletin %d is for %s, and its captor would read it. Write RETRACT %[1]d above this line.", g.Bulletins[i].Number, c.prize)
	}
	g.change(c.prize, func(p *condition) { p.Side, p.Captor = g.Told[c.captor].Side, c.captor })
	return fmt.Sprintf("%s passes to the player of %s with the next sitreps. Its old crew's messages will not go out, "+
		"and its captor will read what you write to it from here on.", c.prize, c.captor), nil
}

// handOverPrizes changes the crew of each captured ship, and leaves the new
// one nothing that the old one wrote or heard.
func (g *game) handOverPrizes() rules.Outcome {
	var outcome rules.Outcome
	for _, s := range g.Ships {
		c := g.Told[s.Name]
		if c.Captor == "" {
			continue
		}
		notice := rules.Notice{To: []rules.Seat{s.Name}}
		notice.Subject = fmt.Sprintf("%s.%s %s is captured", g.ID, g.Clock.stamp(), s.Name)
		notice.Text("%s has been captured, and passes to the captain of %s (PBC7.3).", s.Name, c.Captor)
		outcome.Add(rules.Outcome{Notices: []rules.Notice{notice}, Handovers: []rules.Handover{{Seat: s.Name, To: c.Captor}}})
		c.Captor, c.Aboard = "", ""
		g.Told[s.Name] = c
		g.Last.Prizes = append(g.Last.Prizes, s.Name)
		delete(g.Standing, s.Name)
	}
	return outcome
}

// Enclose keeps the moderator's files from a ship that is changing hands, as
// they may have been meant for its old side.
func (g *game) Enclose(seat rules.Seat, file rules.File) (rules.File, bool) {
	justTaken := g.Closed == nil && !g.finished && g.Last != nil && slices.Contains(g.Last.Prizes, seat)
	return file, g.Changes[seat].Captor == "" && !justTaken
}

func (m *moderator) captureForm() rules.Form {
	return rules.Form{
		Pattern: "CAPTURED <ship> BY <captor>",
		Help:    "The first ship changes sides, and the second's player has its radios. Name one ship twice to undo it before the sitreps.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			prize, captor, err := m.pair(l, "ship", "captor")
			if err != nil {
				return nil, err
			}
			return []rules.Order{capture{prize, captor}}, nil
		},
	}
}
