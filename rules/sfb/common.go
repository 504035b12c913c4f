package sfb

import (
	"slices"

	"example.org/umpire/rules"
)

// common is what every view has: the time, and the fleets and the map as its reader may know them.
type common struct {
	Game        string       `json:"game"`
	Title       string       `json:"title"`
	Duel        bool         `json:"duel,omitempty"`
	Codes       string       `json:"codes"`
	EnergyStep  bool         `json:"energy_step"`
	Clock       clock        `json:"clock"`
	UnderReview bool         `json:"under_review"`
	Rebidders   []rules.Seat `json:"rebidders,omitempty"`
	Fleets      []fleet      `json:"fleets"`
	chart

	finished bool
}

type fleet struct {
	Side  string       `json:"side"`
	Ships []rules.Seat `json:"ships"`
}

func (f fleet) String() string {
	if len(f.Ships) == 0 {
		return f.Side + ": no ships"
	}
	return f.Side + ": " + commas(f.Ships)
}

// commonKnowledge takes its map from shown, and all else from the last sitreps.
func (g *game) commonKnowledge(shown battle, reader insider) common {
	c := common{Game: g.ID, Title: g.Title, Duel: g.Duel, Codes: g.Codes, EnergyStep: g.EnergyStep, Clock: g.Clock}
	c.UnderReview, c.finished = g.Closed != nil && !g.finished, g.finished
	c.chart = shown.chart(reader, g.pictures)
	if g.Rebid != nil {
		c.Rebidders = g.Rebid.Ships
	}
	told := g.told()
	for _, s := range g.Sides {
		known := slices.DeleteFunc(told.fleet(s.Name), func(name rules.Seat) bool { return !told.knows(reader, name) })
		c.Fleets = append(c.Fleets, fleet{s.Name, append([]rules.Seat{}, known...)})
	}
	return c
}

func (c common) writeFleets(d *rules.Document) {
	d.Subheading("The fleets")
	var lines []string
	for _, f := range c.Fleets {
		lines = append(lines, f.String())
	}
	d.List(lines...)
}

func (c common) writeBreak(d *rules.Document) {
	if c.Clock.Rebid > 0 && !c.finished {
		d.Alert("Break at impulse %d. %s", c.Clock.First, whoRebids(c.Rebidders, c.Clock))
	}
}
