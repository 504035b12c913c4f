package sfb

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A sitrep is one ship's share of a logbook (PBC3.4). It has no trace of the
// messages that the ship missed, nor of who heard its own.
type sitrep struct {
	Clock    clock        `json:"clock"`
	Prizes   []rules.Seat `json:"captured,omitempty"`
	Arrived  []rules.Seat `json:"arrived,omitempty"`
	News     []news       `json:"news,omitempty"`
	Voided   []rules.Seat `json:"voided_cloaks,omitempty"`
	Received []received   `json:"received,omitempty"`
	Sent     []sent       `json:"own_messages,omitempty"`
}

type received struct {
	From  rules.Seat `json:"from"`
	Enemy bool       `json:"enemy,omitempty"`
	message
}

type sent struct {
	message
	Fate    fate   `json:"fate"`
	Blocked string `json:"blocked_because,omitempty"`
}

func (b battle) sitrep(l *logbook, me rules.Seat) *sitrep {
	if l == nil {
		return nil
	}
	r := &sitrep{Clock: l.Clock, Voided: l.Voided, Prizes: l.Prizes, Arrived: l.Arrived}
	for _, n := range l.Bulletins {
		if slices.Contains(n.Readers, me) {
			r.News = append(r.News, n.news)
		}
	}
	for _, i := range l.Heard[me] {
		s := l.Traffic[i]
		r.Received = append(r.Received, received{s.From, !b.friends(s.From, me), s.message})
	}
	for _, s := range l.Traffic {
		if s.From == me && !slices.Contains(l.Prizes, me) {
			r.Sent = append(r.Sent, sent{s.message, s.Fate, s.Blocked})
		}
	}
	return r
}

// Report puts what is new first, and what seldom changes last.
func (c *captain) Report() rules.Document {
	var d rules.Document
	switch r := c.Sitrep; {
	case c.finished && (r == nil || r.Clock.Phase == briefing):
		d.Subject = c.Game + " THE BATTLE IS OVER"
		d.Heading("%s: the battle is over", c.Ship.Name)
	case c.Clock.Phase == briefing:
		d.Subject = c.Game + " BRIEFING"
		d.Heading("%s: briefing", c.Ship.Name)
		c.welcome(&d)
	case r == nil || r.Clock.Phase == briefing:
		d.Subject = c.Game + " BATTLE STATIONS"
		d.Heading("%s: the battle begins", c.Ship.Name)
		c.welcome(&d)
	default:
		d.Subject = fmt.Sprintf("%s.%s SITREP", c.Game, r.Clock.stamp())
		d.Heading("%s: sitrep for %s", c.Ship.Name, r.Clock)
	}
	c.writeBreak(&d)
	if c.Sitrep != nil {
		c.Sitrep.write(&d, c)
	}
	if c.finished {
		d.Text("Play has ended. What follows is how things then stood.")
	}
	c.writeMap(&d)
	c.writeShip(&d)
	c.writeFleets(&d)
	if !c.Duel {
		d.Text("Your chain of command:")
		d.List(c.Chain.lines()...)
	}
	c.writeNext(&d)
	return d
}

func (c *captain) welcome(d *rules.Document) {
	d.Text("You command %s for the %s side in %s.", c.Ship.Name, c.Condition.Side, c.Title)
	if c.Duel {
		d.Text("The moderator flies the ships by their captains' orders, half a turn at a time. " +
			"Say in your SOP what should give you a break: play then stops there, and you may send a new one.")
		return
	}
	d.Text("In battle you are on your honor to talk to the other captains only by radio (PBC3.5). "+
		"In each step, each radio either sends or hears one message of up to %d characters, so the more you say, the less you hear.", longestMessage)
	if c.Codes == spoken {
		d.Text("Messages must be plain English or standard abbreviations. The moderator may block any other (PBC6.1).")
	} else {
		d.Text("Messages may be in any code that you agree on (PBC6.2).")
	}
}

func (r *sitrep) write(d *rules.Document, c *captain) {
	me := c.Ship.Name
	if slices.Contains(r.Prizes, me) {
		d.Alert("You have captured %s, and its radios are yours (PBC7.3).", me)
	}
	for _, name := range without(r.Prizes, me) {
		d.Alert("%s has been captured (PBC7.3).", name)
	}
	writeArrivals(d, r.Arrived)
	writeNews(d, r.News)
	if slices.Contains(r.Voided, me) {
		d.Alert("You transmitted, which voided your cloak. Everyone is told, and you count as uncloaked for the next step (PBC5.6).")
	}
	for _, name := range without(r.Voided, me) {
		d.Alert("%s transmitted, which voided its cloak (PBC5.6).", name)
	}
	if r.Clock.Phase == impulses && c.Radios > 0 {
		d.Subheading("Messages received")
		if len(r.Received) == 0 {
			d.Text("None.")
		}
	}
	for _, m := range r.Received {
		d.Quote(m.caption(me), m.Text)
	}
	if len(r.Sent) > 0 {
		d.Subheading("Your messages")
	}
	for _, m := range r.Sent {
		d.Quote(m.caption(), m.Text)
		if m.Fate == blocked {
			d.Quote("The moderator's reason", m.Blocked)
		}
	}
}

func writeArrivals(d *rules.Document, ships []rules.Seat) {
	for _, name := range ships {
		d.Alert("%s has arrived.", name)
	}
}

func (m received) caption(me rules.Seat) string {
	from := "From " + string(m.From)
	if m.Enemy {
		from += " (enemy)"
	}
	if m.Ship == me {
		return from + ", to you" + m.urgency()
	}
	return from + ", " + m.route()
}

func (m sent) caption() string {
	if m.Fate == wentOut {
		return "Sent " + m.route()
	}
	return fmt.Sprintf("NOT SENT %s (%s)", m.route(), m.Fate.reason())
}

func (c *captain) writeShip(d *rules.Document) {
	d.Subheading("Your ship")
	switch {
	case c.Condition.Conceded:
		d.Alert("%s has conceded.", c.Ship.Name)
	case c.Condition.Destroyed:
		d.Alert("%s is destroyed.", c.Ship.Name)
	default:
		d.Text("%s: %s.", c.Ship.title(), commas(factsOf(c.Duel, c.Radios, c.Condition)))
	}
	if c.Silent {
		d.Text("%s", c.silence())
	}
	if !c.Duel && c.Clock.Phase != briefing && len(c.company.Press) > 0 {
		d.Text("You are on one ship with the captain of %s, and may talk freely with PRESS (PBC7.2).", words.And(c.company.Press))
	}
}

func (s ship) title() string {
	switch {
	case s.Kind != starship:
		return fmt.Sprintf("%s (%s)", s.Name, strings.Replace(s.Kind, pfs, "PFs", 1))
	case s.Class != "":
		return fmt.Sprintf("%s (%s)", s.Name, s.Class)
	}
	return string(s.Name)
}

func (c *captain) writeNext(d *rules.Document) {
	if c.Condition.Destroyed || c.finished {
		return
	}
	d.Subheading("Next")
	switch {
	case c.UnderReview:
		d.Text("Orders for %s have closed. The sitrep follows when the moderator is done.", c.Clock)
	case c.Clock.Phase == briefing:
		d.Text("Until the briefing ends, plan with your side as much as you like, by PRESS (PBC3.1). Send PASS when you are ready for battle.")
	case !c.Condition.inBattle():
		d.Text("You are sent the sitreps, but give no orders until the moderator brings %s into the battle.", c.Ship.Name)
	case c.Clock.Phase == energy:
		d.Text("Send your energy form for turn %d.", c.Clock.Turn)
	case c.sitsOut():
		d.Text("You do not have this break, so any SOP of yours stands. The next sitrep follows the rebid.")
	case c.StandingSOP != "":
		d.Text("Send a whole new SOP for %s. It replaces the one below, which stands if you PASS.", c.Clock)
		d.Quote("Your SOP so far", c.StandingSOP)
	case c.Duel && c.owesEAF():
		d.Text("Send your energy form, and your SOP for %s.", c.Clock)
	case c.Duel:
		d.Text("Send your SOP for %s, with what should give you a break.", c.Clock)
	case c.owesEAF():
		d.Text("Send your energy form, SOP and messages for %s. %s", c.Clock, wholeTurn)
	case c.Clock.First == 1 && c.Clock.Rebid == 0:
		d.Text("Send your SOP and messages for %s. %s", c.Clock, wholeTurn)
	default:
		d.Text("Send your SOP and messages for %s.", c.Clock)
	}
}

const wholeTurn = "Let this SOP cover all 32 impulses: it stands in whenever you send no other this turn."
