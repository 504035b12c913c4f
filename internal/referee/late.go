package referee

import (
	"fmt"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// comesLate reports whether the paper has a player's orders for a step under
// review, in a game that can still take them.
func (e *errand) comesLate() bool {
	return e.takesLate() && !e.chair.moderates() && !e.forSeat && (e.gameText != "" || e.has(cancel) && e.chair.Slate.Late != "")
}

func (t *table) takesLate() bool {
	_, reviews := t.game.(rules.Reviewer)
	return reviews && t.underWay() && t.game.Step().Review
}

// isUnderReview reports whether the open review is of the step with a serial.
func (t *table) isUnderReview(serial int) bool { return serial == t.Serial-1 && !t.Clock.Reopened }

// outdatedInReview reports whether a late mail was written before the seat's
// last, be that late too or on time.
func (e *errand) outdatedInReview() bool {
	newest := e.chair.Slate.Dated
	then, _ := e.booksAtClose(e.Serial - 1)
	if old := then.chair(e.chair.Seat); old != nil {
		newest = later(newest, old.Slate.Dated)
	}
	return e.mail.dated().Before(newest)
}

// tryLate reads late orders on a copy of the game, with dice that mean nothing.
func (e *errand) tryLate(seat rules.Seat, text string) reader.Verdict {
	return reader.Submit(e.copyOfGame(), reader.Submission{Seat: seat, Text: text, Late: true},
		rules.Env{Dice: rules.NewDice(""), Arrived: e.arrived, Now: e.now, Deadline: e.Clock.Deadline})
}

// keepLate sets late orders aside, and asks the moderators about them.
func (e *errand) keepLate() {
	slate, text := &e.chair.Slate, e.gameText
	e.receipt.late = true
	if e.has(cancel) && slate.Late != "" {
		slate.Late = ""
		e.dateSlate()
		e.receipt.notes = append(e.receipt.notes, "Your late orders are withdrawn.")
	}
	verdict := e.tryLate(e.chair.Seat, text)
	e.settleGame(verdict)
	if len(verdict.Filed) == 0 {
		return
	}
	if e.has(also) && slate.Late != "" {
		text = slate.Late + "\n\n" + text
		if verdict = e.tryLate(e.chair.Seat, text); len(verdict.Filed) == 0 || len(text) > e.cfg.Limits.Text {
			e.receipt.notes = append(e.receipt.notes, "These orders cannot be added to the late ones that are kept. Send all that you want in one mail.")
			return
		}
	}
	slate.Late = text
	e.dateSlate()
	kept := spellOrders(verdict.Filed)
	e.receipt.more.Alert("Your orders are late: the step has closed. They are kept, and count only if the moderator admits them.")
	e.receipt.more.Quote("Awaiting the moderator:", kept)
	e.receipt.more.Text("The moderator has been asked, and you will be told either way. Another mail replaces all of these unless it says ALSO, and CANCEL withdraws them.")

	doc := rules.Document{Subject: "late orders from " + string(e.chair.Seat)}
	doc.Quote(string(e.chair.Seat)+" sent these after the step had closed:", kept)
	doc.Text("To leave them out, do nothing. To enter them and get a fresh report, reply with this line before you resolve the step:")
	doc.Code(admit{seat: e.chair.Seat}.String())
	for _, c := range e.moderators() {
		e.send(c, doc, postmark{urgent: true})
	}
}

func spellOrders(orders []rules.Order) string {
	lines := make([]string, len(orders))
	for i, order := range orders {
		lines[i] = order.String()
	}
	return excerpt(lines)
}

// returnLate tells players of the late orders that the closing step leaves out.
func (t *table) returnLate() {
	for _, c := range t.Chairs {
		if c.Slate.Late != "" {
			doc := rules.Document{Subject: "your late orders were not admitted"}
			doc.Text("The moderator has resolved %s without your late orders. Send them again in reply to your next report, if you still want them.", t.Step)
			doc.Quote("They were:", reader.AsTyped(c.Slate.Late))
			t.send(c, doc, postmark{})
		}
	}
}

// withholdLate takes late orders from a seat whose new player must not read its past.
func (t *table) withholdLate(c *chair, author scenario.Person) {
	if c.Slate.Late != "" && author.Address != "" {
		doc := rules.Document{Subject: t.ID + ": your late orders were not admitted"}
		doc.Quote(string(c.Seat)+" changed hands before these were admitted:", reader.AsTyped(c.Slate.Late))
		t.post(author, doc, postmark{})
	}
	c.Slate.Late = ""
}

// lateOrdersOf says, after a space, which of some seats have late orders waiting.
func (t *table) lateOrdersOf(seats []rules.Seat) (said string) {
	for _, seat := range seats {
		if slate := t.slateOf(seat); slate != nil && slate.Late != "" {
			said += fmt.Sprintf(" The late orders of %s are kept, and %s still enters them.", seat, admit{seat: seat})
		}
	}
	return said
}

type admit struct {
	repeatable
	seat rules.Seat
}

func (e *errand) readAdmit(l *rules.Line) ([]rules.Order, error) {
	seat, err := scenario.SeatNames(e.game.Terms()).Find("seat", l.Get("seat"))
	if err != nil {
		return nil, err
	}
	return one(admit{seat: seat})
}

func (a admit) String() string { return "ADMIT " + string(a.seat) }

func (a admit) obey(e *errand) (string, error) {
	slate := e.slateOf(a.seat)
	switch {
	case !e.underWay() || !e.game.Step().Review:
		return "", words.Refuse("Late orders can be admitted only while their step is under review. For an open step, write FOR %s, the orders, and END.", a.seat)
	case e.stale:
		return "", words.Refuse("The step that your mail answers has closed. To admit orders to %s, reply to this mail.", e.Step)
	case slate == nil || slate.Late == "":
		return "", words.Refuse("%s has no late orders waiting.", a.seat)
	}
	verdict := e.play(&record.Entry{
		Kind: record.Orders, By: byModerator, Arrived: e.arrived,
		Orders: &reader.Submission{Seat: a.seat, Text: slate.Late, Late: true},
	})
	if len(verdict.Filed) == 0 {
		return "", words.Refuse("%s's late orders no longer fit the step as you have changed it.", a.seat)
	}
	slate.Late, e.Quiet = "", 0
	doc := rules.Document{Subject: "your late orders are admitted"}
	doc.Quote("The moderator has admitted these, beside any that came on time:", spellOrders(verdict.Filed))
	e.notify([]rules.Seat{a.seat}, doc, postmark{})
	e.carryOut(verdict.Outcome)
	if e.books.chair(a.seat) == nil {
		return "The orders are entered, and you have been sent a fresh report.", nil
	}
	return "The orders are entered. The player has been told, and you have been sent a fresh report.", nil
}
