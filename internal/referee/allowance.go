package referee

import (
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A demurral declines a command without refusing it, so the seat stays as ready as it was.
type demurral string

func (d demurral) Error() string { return string(d) }

// allowanceLeft is how far a chair's holder can still put deadlines off. Time
// lent for an absence is set aside until it is known how much was used.
func (t *table) allowanceLeft(c *chair) time.Duration {
	left := t.Charter.Allowed() - t.spentBy(c.Address)
	for _, l := range t.Clock.Lull.Leaves {
		if l.Address == c.Address {
			left -= l.Until.Sub(l.From)
		}
	}
	return max(left, 0)
}

func (b *books) seatedAt(address string) []*chair {
	return b.chairsWhere(func(c *chair) bool { return !c.moderates() && c.Address == address })
}

func (b *books) spentBy(address string) (spent time.Duration) {
	for _, c := range b.seatedAt(address) {
		spent = max(spent, c.Spent)
	}
	return spent
}

// charge writes the total on each of a player's chairs, as any may be taken away.
func (b *books) charge(address string, d time.Duration) {
	spent := b.spentBy(address) + d
	for _, c := range b.seatedAt(address) {
		c.Spent = spent
	}
}

func spellSpan(d time.Duration) string { return words.Span(d.Round(time.Minute)).String() }

// consult mails the moderators about a player. One who also plays is not told which.
func (t *table) consult(about *chair, subject, news string, reply ...string) {
	for _, c := range t.moderators() {
		who := "The player of " + string(about.Seat)
		if t.blind(c) {
			who = "A player"
		}
		doc := rules.Document{Subject: subject}
		doc.Text("%s %s", who, news)
		if len(reply) > 0 {
			doc.Text("To refuse, do nothing. To grant it, reply with this line:")
			doc.Code(reply...)
		}
		doc.Append(t.standing(c))
		t.send(c, doc, postmark{urgent: len(reply) > 0})
	}
}

// moreTime is a player's EXTEND.
type moreTime struct {
	onceAStep
	by calendar.Length
}

var moreTimeForm = rules.Form{
	Pattern: "EXTEND [BY] <length>", Help: "I need more time, such as 2d or 12h. Beyond my allowance the moderator is asked.",
	Read: func(l *rules.Line) ([]rules.Order, error) {
		by, err := readLength(l)
		if err != nil {
			return nil, err
		}
		return one(moreTime{by: by})
	},
}

func (m moreTime) String() string { return "EXTEND " + m.by.String() }

func (m moreTime) obey(e *errand) (string, error) {
	if why := e.whyNot(m); why != "" {
		return "", demurral(fmt.Sprintf("%s did nothing, and cost you nothing. %s", m, why))
	}
	e.chair.Slate.Extended = append(e.chair.Slate.Extended, markOf(m))
	by, left := m.by.Nominal(), e.allowanceLeft(e.chair)
	switch {
	case !slices.ContainsFunc(e.expected(), func(c *chair) bool { return c.Address == e.chair.Address }):
		e.consult(e.chair, "a request for more time", fmt.Sprintf("asks for %s more, though %s expects no orders from them.", m.by, e.Step), m.String())
		return "This step expects no orders from you, so the moderator has been asked. Until you hear otherwise, the deadline stands.", nil
	case by > left:
		e.consult(e.chair, "a request for more time", fmt.Sprintf("asks for %s more for %s. Allowance left: %s.", m.by, e.Step, spellSpan(left)), m.String())
		return fmt.Sprintf("That is beyond your allowance (left: %s), so the moderator has been asked. Until you hear otherwise, the deadline stands.", spellSpan(left)), nil
	}
	e.charge(e.chair.Address, by)
	e.extendBy(m.by)
	// Who is still at work may be a secret, so the players are told no seat.
	e.announceDeadline("The deadline has been extended by "+m.by.String()+" at a player's request.", e.seatedAt(e.chair.Address)...)
	e.consult(e.chair, "new deadline", fmt.Sprintf("has extended the deadline by %s. Allowance left: %s.", m.by, spellSpan(left-by)))
	return fmt.Sprintf("Granted, and everyone has been told the new deadline. Allowance left in this game: %s.", spellSpan(left-by)), nil
}

func (e *errand) whyNot(m moreTime) string {
	asked := func(c *chair) bool { return slices.Contains(c.Slate.Said, markOf(m)) }
	switch {
	case !e.underWay():
		return "No step is open."
	case e.Status == store.Paused:
		return "The game is paused, and there will be a fresh deadline when it resumes."
	case e.game.Step().Review:
		return "The step has closed, and no deadline is running for you."
	case !e.has(also) && slices.ContainsFunc(e.seatedAt(e.chair.Address), asked):
		return "You have asked for it already, from another seat. To ask for as much again, add a line that says ALSO."
	case e.answersClosedStep() && !e.released:
		return "Your mail answers a step that has closed. If you need more time for " + e.Step + ", ask in reply to this mail."
	}
	return ""
}
