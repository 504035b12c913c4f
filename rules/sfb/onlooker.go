package sfb

import (
	"slices"

	"example.org/umpire/rules"
)

// An onlooker's view has no secrets and no orders. Its report is the public sitrep.
type onlooker struct {
	common
	Sitrep *sitrep `json:"sitrep,omitempty"`
	// LastWords are the moderator's, if they went with the end of the game.
	LastWords []news `json:"last_words,omitempty"`
}

func (g *game) onlookersView() onlooker {
	o := onlooker{common: g.commonKnowledge(g.told(), ofNoSide), LastWords: forEveryone(g.lastWords)}
	if l := g.Last; l != nil {
		o.Sitrep = &sitrep{Clock: l.Clock, Arrived: l.Arrived, News: forEveryone(l.Bulletins)}
	}
	return o
}

func forEveryone(bulletins []bulletin) (public []news) {
	for _, n := range bulletins {
		if n.isEveryone() {
			public = append(public, n.news)
		}
	}
	return public
}

func (onlooker) Forms() []rules.Form     { return nil }
func (onlooker) Filed() []rules.Order    { return nil }
func (onlooker) Receipt() rules.Document { return rules.Document{} }
func (onlooker) Template() []string      { return nil }

// Company lets the page of a duel say who commands which ship.
func (o onlooker) Company() (c rules.Company) {
	if o.Duel {
		for _, f := range o.Fleets {
			c.Known = slices.Concat(c.Known, f.Ships)
		}
	}
	return c
}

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
	o.writeBreak(&d)
	if r := o.Sitrep; r != nil && len(r.Arrived)+len(r.News) > 0 {
		d.Subheading("Sitrep for %s", r.Clock)
		writeArrivals(&d, r.Arrived)
		writeNews(&d, r.News)
	}
	if len(o.LastWords) > 0 {
		d.Subheading("The last sitrep")
		writeNews(&d, o.LastWords)
	}
	o.writeMap(&d)
	o.writeFleets(&d)
	d.Text("This public report leaves out orders, messages, and whatever only one side is told.")
	return d
}
