package civilwar

import (
	"cmp"

	"example.org/umpire/rules"
)

// A ledger is the part of the moderator's JSON that other programs rely on.
type ledger struct {
	Turn       int          `json:"turn"`
	Dispatches []dispatch   `json:"dispatches"`
	Wanted     []rules.Seat `json:"wanted"`
	Commanders []ledgerLine `json:"commanders"`
}

// A ledgerLine is a commander. What he does not have is null.
type ledgerLine struct {
	Name        rules.Seat  `json:"name"`
	Side        string      `json:"side"`
	ReportsTo   *rules.Seat `json:"reports_to"`
	Hex         *[2]int     `json:"hex"` // in the players' numbers
	Arrives     *int        `json:"arrives"`
	Fatigue     string      `json:"fatigue"`
	Follows     bool        `json:"follows"`
	Replacement bool        `json:"replacement"`
	Eliminated  bool        `json:"eliminated"`
}

func (g *game) ledger() ledger {
	l := ledger{Turn: g.Turn, Dispatches: append([]dispatch{}, g.Dispatches...), Wanted: append([]rules.Seat{}, g.wanted()...)}
	for i := range l.Dispatches {
		if d := &l.Dispatches[i]; g.stranded(d) {
			d.Due, d.Effect = nil, 0
		}
	}
	for _, c := range g.Commanders.where(func(c *commander) bool { return !c.Aide }) {
		line := ledgerLine{Name: c.Name, Side: c.Side, Fatigue: cmp.Or(c.Fatigue, fresh), Follows: c.Follows, Replacement: c.Replacement, Eliminated: c.Eliminated}
		if c.ReportsTo != "" {
			line.ReportsTo = new(c.ReportsTo)
		}
		if col, row := g.ground.Out(c.Hex); c.onMap() {
			line.Hex = &[2]int{col, row}
		} else if c.marching() {
			line.Arrives = new(c.Arrival.Turn)
		}
		l.Commanders = append(l.Commanders, line)
	}
	return l
}
