package sfb

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/sfb/internal/starmap"
	"example.org/umpire/rules/words"
)

// A chart is the map as one reader may see it.
type chart struct {
	Positions starmap.Positions `json:"positions"`
	Ranges    starmap.Ranges    `json:"ranges"`
	Hidden    []rules.Seat      `json:"hidden,omitempty"` // of those, the ships that enemies do not see

	plot     starmap.Plot
	pictures starmap.Pictures
}

// chart leaves out the ships that are not in the battle, and those hidden from the reader.
func (b battle) chart(reader insider, pictures starmap.Pictures) chart {
	c := chart{plot: starmap.Plot{Size: b.Map}, pictures: pictures}
	for i, s := range b.Sides {
		c.plot.Sides = append(c.plot.Sides, s.Name)
		for _, name := range b.fleet(s.Name) {
			p, placed := b.positions[name]
			if !placed || !b.conditions[name].inBattle() || p.Hidden && !reader(s.Name) {
				continue
			}
			if c.plot.Counters = append(c.plot.Counters, starmap.Counter{Name: name, Side: i, Position: p}); p.Hidden {
				c.Hidden = append(c.Hidden, name)
			}
		}
	}
	c.Positions, c.Ranges = c.plot.Counters, c.plot.Counters
	return c
}

func (c chart) writeMap(d *rules.Document) { c.plot.Write(d, c.pictures) }

func (c chart) looksLike(other chart) bool { return slices.Equal(c.Positions, other.Positions) }

// A move is the moderator's word on where a ship is. Umpire never moves one.
type move struct {
	ship rules.Seat
	to   starmap.Position
}

func (move) Slot() rules.Slot { return rules.Setting() }
func (m move) String() string { return fmt.Sprintf("POSITION %s %s", m.ship, m.to) }

func (m move) apply(g *game) (said string, _ error) {
	switch b := g.actual(); {
	case !b.conditions[m.ship].inBattle():
		said = fmt.Sprintf("%s is not in the battle, and stays off the map until it is.", m.ship)
	case b.positions[m.ship].Hidden && !m.to.Hidden:
		said = fmt.Sprintf("%s is no longer hidden: the next sitreps show it to everyone.", m.ship)
	}
	saved.Put(&g.Moves, m.ship, m.to)
	return said, nil
}

func (m *moderator) positionForms() []rules.Form {
	return []rules.Form{{
		Pattern: "POSITION <ship hex facing speed...>",
		Help: "Puts a ship on the map, as in POSITION " + string(m.Ships[0].Name) + " 1701 D 16. With no speed it keeps its last. " +
			"Add HIDDEN, and only its own side sees it.",
		Read: m.readPosition,
	}, {
		// Taken for a slip, the title of a table in a SITREP would be asked about.
		Pattern: "POSITIONS <ship hex facing speed...>", Read: m.readPosition,
	}}
}

// hexStart is where a ship's name gives way to its hex.
var hexStart = lazy.Regexp(`(?i)[\s:,]+(?:(?:at|in|hex)\s+)*\d{3}`)

func (m *moderator) readPosition(l *rules.Line) ([]rules.Order, error) {
	name, place, err := m.cutShip(strings.TrimLeft(singleSpaced(l.Get("ship hex facing speed")), ":* "))
	if err != nil {
		return nil, err
	}
	to, err := m.battle.Map.Read(place, m.battle.positions[name].Speed)
	switch {
	case err != nil && !strings.ContainsAny(place, "0123456789"):
		return nil, words.Doubt("%v", err) // "Position Kongo as you like"
	case err != nil:
		return nil, err
	}
	return []rules.Order{move{name, to}}, nil
}

// cutShip parts a ship from its position. A name may itself hold a number, as NCC 1701 does.
func (m *moderator) cutShip(typed string) (name rules.Seat, place string, _ error) {
	const longestName = 12 // words
	fields := strings.Fields(typed)
	for n := min(len(fields), longestName); n > 0; n-- {
		if name, ok := m.ships.Exact(strings.Join(fields[:n], " ")); ok {
			return name, strings.Join(fields[n:], " "), nil
		}
	}
	at := hexStart().FindStringIndex(typed)
	if at == nil {
		return "", "", words.Doubt(`Name a ship, then its hex, facing and speed, as in "POSITION %s 1701 D 16".`, m.Ships[0].Name)
	}
	name, err := m.ships.Find("ship", typed[:at[0]])
	if err != nil {
		return "", "", surely(err)
	}
	return name, typed[at[0]:], nil
}

// positionLines are the template's: one for each ship on the map. Between turns only speeds change.
func (m *moderator) positionLines() (lines []string) {
	for _, c := range m.Positions {
		place := "<hex> <facing> <speed>"
		if m.Clock.Phase == energy {
			place = fmt.Sprintf("%s %s <speed>", c.Hex, c.Facing)
		}
		if c.Hidden {
			place += " HIDDEN"
		}
		lines = append(lines, fmt.Sprintf("POSITION %s %s", c.Name, place))
	}
	if len(lines) == 0 {
		return []string{"POSITION <ship> <hex> <facing> <speed>"}
	}
	return lines
}
