package civilwar

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An onlooker knows only the time.
type onlooker struct {
	Title       string `json:"title"`
	Turn        int    `json:"turn"`
	Time        string `json:"time"`
	Night       bool   `json:"night,omitempty"`
	UnderReview bool   `json:"under_review,omitempty"`

	subject  string
	sides    []string
	finished bool
}

func (g *game) commonKnowledge() onlooker {
	return onlooker{
		Title: g.Title, Turn: g.Turn, Time: g.Calendar.date(g.Turn), Night: g.Calendar.dark(g.Turn),
		UnderReview: g.Reviewing, subject: g.subject(g.Turn), sides: g.Sides, finished: g.finished,
	}
}

func (g *game) onlookersView() rules.View { return g.commonKnowledge() }

func (onlooker) Forms() []rules.Form     { return nil }
func (onlooker) Filed() []rules.Order    { return nil }
func (onlooker) Receipt() rules.Document { return rules.Document{} }
func (onlooker) Template() []string      { return nil }
func (onlooker) Company() rules.Company  { return rules.Company{} }

func (o onlooker) Report() rules.Document {
	d := rules.Document{Subject: o.subject}
	d.Heading("Turn %d: %s", o.Turn, o.Time)
	d.Text("The sides are %s.", words.And(o.sides))
	if o.Night {
		d.Text("It is night.")
	}
	if o.UnderReview {
		d.Text("The generals' orders are in, and the moderator is playing the turn.")
	}
	d.Text("This public report leaves out where the armies stand and what their generals write.")
	return d
}
