package civilwar

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
)

// A send is a sealed letter: any by courier, or an order in person.
type send struct{ letter }

func (send) Slot() rules.Slot { return rules.List("dispatches") }
func (s send) String() string { return fmt.Sprintf("To: %s\n%s\nEND", s.addressee(), s.Text) }
func (s send) file(o *orders) { o.Letters = append(o.Letters, s.letter) }

// A talk is a message in person, which is passed on at once (section 4).
type talk struct{ letter }

func (talk) Slot() rules.Slot { return rules.AtOnce().Aside() }
func (t talk) String() string { return fmt.Sprintf("IPVM To: %s\n%s\nEND", t.To, t.Text) }

func (t talk) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	if g.Reviewing {
		return rules.Outcome{}, words.Refuse("Turn %d has closed, so it is too late for a word in person. Say it next turn.", g.Turn)
	}
	t.Sent = g.Turn
	g.Talk = append(g.Talk, t.letter)
	hearer := g.Commanders.find(t.To)
	hearer.Rest = nil
	doc := rules.Document{Subject: g.subject(g.Turn) + ": a word from " + string(t.From)}
	doc.Quote(fmt.Sprintf("%s says to you in person, at %s", t.From, g.Calendar.hour(g.Turn)), t.Text)
	doc.Text(`To answer, write "IPVM To: %s" with your words below it. Any orders that you have on file still stand: `+
		"send more, or PASS when you are done.", t.From)
	return rules.Outcome{
		Notices: []rules.Notice{{To: []rules.Seat{hearer.seat()}, Document: doc}},
		Reawait: []rules.Seat{hearer.seat()},
		Said:    fmt.Sprintf("A message in person, passed on to %s at once. It costs no command point.", t.To),
	}, nil
}

// A ride is MOVE TO or, if With is set, STAY WITH (section 7).
type ride struct {
	To    hex.Hex    `json:"to"`              // on the schematic map
	Place string     `json:"place,omitempty"` // To, as the player knows it
	With  rules.Seat `json:"with,omitempty"`
}

func (ride) Slot() rules.Slot { return rules.Single("ride") }
func (r ride) file(o *orders) { o.Ride = &r }

func (r ride) String() string {
	if r.With != "" {
		return "STAY WITH " + string(r.With)
	}
	return "MOVE TO " + r.Place
}

// A passUntil is untilMessage or untilArrival.
type passUntil string

func (passUntil) Slot() rules.Slot { return rules.Single("pass") }
func (p passUntil) String() string { return "PASS UNTIL " + string(p) }
func (p passUntil) file(o *orders) { o.Until = string(p) }
