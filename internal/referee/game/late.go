package game

import (
	"fmt"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// TakesLate reports whether a step is under review, in a game that can still take orders for it.
func (g *Game) TakesLate() bool {
	_, reviews := g.Rules.(rules.Reviewer)
	return reviews && g.UnderWay() && g.Current.Review
}

// IsUnderReview reports whether the open review is of the step with a serial.
func (m *Metadata) IsUnderReview(serial int) bool { return serial == m.Serial-1 && !m.Clock.Reopened }

// returnLate tells players of the late orders that the closing step leaves out.
func returnLate(g *Game) {
	for _, p := range g.Participants {
		if p.Orders.Late != "" {
			doc := rules.Document{Subject: "your late orders were not admitted"}
			doc.Text("The moderator has resolved %s without your late orders. Send them again in reply to your next report, if you still want them.", g.Step)
			doc.Quote("They were:", reader.AsTyped(p.Orders.Late))
			g.Send(p, doc, txn.MailInfo{})
		}
	}
}

// withholdLate takes late orders from a seat whose new player must not read its past.
func withholdLate(g *Game, p *Participant, author scenario.Person) {
	if p.Orders.Late != "" && author.Address != "" {
		doc := rules.Document{Subject: g.ID + ": your late orders were not admitted"}
		doc.Quote(string(p.Seat)+" changed hands before these were admitted:", reader.AsTyped(p.Orders.Late))
		g.Tx.Post(author, doc, txn.MailInfo{})
	}
	p.Orders.Late = ""
}

// lateOrdersOf says, after a space, which of some seats have late orders waiting.
func lateOrdersOf(g *Game, seats []rules.Seat) (said string) {
	for _, seat := range seats {
		if orders := g.OrdersOf(seat); orders != nil && orders.Late != "" {
			said += fmt.Sprintf(" The late orders of %s are kept, and ADMIT %[1]s still enters them.", seat)
		}
	}
	return said
}
