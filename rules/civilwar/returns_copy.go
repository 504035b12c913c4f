package civilwar

import (
	"strings"

	"example.org/umpire/rules/words"
)

// The moderator edits a copy of the returns while the game moves on. What he
// leaves alone in it must not undo what has happened since it was sent.

// lastClosed is the turn whose worklist brought the latest copy, or 0.
func (g *game) lastClosed() int {
	if g.Closed == nil {
		return 0
	}
	return g.Closed.Turn
}

// checkCopy refuses a table by a cell of its "turn" column, which may be empty.
func (g *game) checkCopy(cell string) error {
	if cell == "" {
		return nil
	}
	turn, err := wholeNumber(strings.TrimPrefix(strings.ToLower(cell), "turn"))
	switch {
	case err != nil:
		return words.Refuse(`The column "turn" says which worklist a table came with, so it cannot be %.40q. None of the table was used.`, cell)
	case turn < g.lastClosed():
		return words.Refuse("This table is older than that of turn %d: it is of turn %d, and could undo a general's ride. None of it was used. "+
			"Edit the latest %s, which STATUS sends again.", g.lastClosed(), turn, returnsFile)
	case turn > g.Turn:
		return words.Refuse("This table is of turn %d, and the game is at turn %d. None of it was used. STATUS sends a fresh %s.", turn, g.Turn, returnsFile)
	}
	return nil
}

// differs reports whether a cell says something else than a commander's row does.
func (v attributeValue) differs(g *game, c *commander) bool {
	if v.typed == v.show(g, c) {
		return false
	}
	tried := *c
	return v.set(g, &tried, v.typed) != nil || v.show(g, &tried) != v.show(g, c) || tried.Hex != c.Hex
}

// keepListed notes how the latest copy showed those who have changed since before.
func (g *game) keepListed(before commanders) {
	for i, was := range before {
		c := &g.Commanders[i]
		same := c.Hex == was.Hex && c.Arrival.equal(was.Arrival) && c.Follows == was.Follows && c.Eliminated == was.Eliminated &&
			c.ReportsTo == was.ReportsTo && c.CommandPoints == was.CommandPoints && c.condition == was.condition
		if !same && !c.Aide && g.Listed.find(c.Name) == nil {
			g.Listed = append(g.Listed, was.row(c))
		}
	}
}

// row keeps what a table shows of a commander, under the name that he has now.
func (c *commander) row(now *commander) commander {
	return commander{
		Name: now.Name, Side: c.Side, ReportsTo: c.ReportsTo, CommandPoints: c.CommandPoints,
		Hex: c.Hex, Arrival: c.Arrival, Follows: c.Follows, Eliminated: c.Eliminated, condition: c.condition,
	}
}

// relist notes the cells that the moderator has changed in his copy, so that he can change them back.
func (g *game) relist(c *commander, values []attributeValue) {
	if g.Listed.find(c.Name) == nil {
		g.Listed = append(g.Listed, c.row(c))
	}
	row := g.Listed.find(c.Name)
	for _, v := range values {
		// Setting one cell may change another, which in his copy stays as it was.
		edited := *row
		if v.set(g, &edited, v.typed) == nil {
			if v.attribute != followsAttribute {
				edited.Follows = row.Follows
			}
			*row = edited
		}
	}
}
