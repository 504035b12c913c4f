package sfb

import "example.org/umpire/rules"

// common is what everyone may know: the names in each fleet, and the time.
type common struct {
	Game        string  `json:"game"`
	Title       string  `json:"title"`
	Codes       string  `json:"codes"`
	EnergyStep  bool    `json:"energy_step"`
	Clock       clock   `json:"clock"`
	UnderReview bool    `json:"under_review"`
	Fleets      []fleet `json:"fleets"`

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

func (g *game) commonKnowledge() common {
	c := common{Game: g.ID, Title: g.Title, Codes: g.Codes, EnergyStep: g.EnergyStep, Clock: g.Clock}
	c.UnderReview, c.finished = g.Closed != nil && !g.finished, g.finished
	for _, s := range g.Sides {
		c.Fleets = append(c.Fleets, fleet{s.Name, g.told().fleet(s.Name)})
	}
	return c
}

// An onlooker's view has no secrets and no orders.
type onlooker struct{ common }

func (onlooker) Forms() []rules.Form     { return nil }
func (onlooker) Filed() []rules.Order    { return nil }
func (onlooker) Receipt() rules.Document { return rules.Document{} }
func (onlooker) Template() []string      { return nil }
func (onlooker) Company() rules.Company  { return rules.Company{} }

func (o onlooker) Report() rules.Document {
	d := rules.Document{Subject: o.Game + " " + o.Title}
	if o.finished {
		d.Heading("The battle is over")
		d.Text("Play ended at %s.", o.Clock)
	} else {
		d.Heading("The battle so far")
		d.Text("Play has reached %s.", o.Clock)
	}
	if o.UnderReview {
		d.Text("The captains' orders are in, and the moderator is playing them out.")
	}
	d.Subheading("The fleets")
	var lines []string
	for _, f := range o.Fleets {
		lines = append(lines, f.String())
	}
	d.List(lines...)
	d.Text("This public report leaves out orders, radio traffic and damage.")
	return d
}
