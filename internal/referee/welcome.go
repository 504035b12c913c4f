package referee

import (
	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// welcome sends a chair its first mail: the report, how to play, and its key.
func (t *table) welcome(c *chair) { t.sendFirstMail(c, rules.Document{}, rules.Document{}) }

// welcomeSuccessor is welcome with the seat's past mail and its orders.
func (t *table) welcomeSuccessor(c *chair) {
	if t.blind(c) {
		t.welcome(c)
		return
	}
	t.sendFirstMail(c, t.history(c.Seat), t.inheritedOrders(c))
}

func (t *table) sendFirstMail(c *chair, history, orders rules.Document) {
	report := t.freshReport(c)
	doc := rules.Document{Subject: report.Subject}
	doc.Text("%s To play, reply to the last mail you got. Every mail with orders gets a receipt, and HELP lists what you can write.", t.role(c))
	if t.blind(c) {
		doc.Text("As you also play, this seat is shown none of the game.")
	}
	doc.Append(t.rankedTerms())
	doc.Append(history)
	doc.Append(report)
	doc.Append(orders)
	doc.Heading("Keep this mail")
	doc.Append(t.keyAdvice(c))
	doc.Text("Other players are shown only what the rules allow, but whoever runs the server can read everything.")
	if t.SeedChosen {
		doc.Text("The seed of the dice was chosen by whoever set this game up, who can therefore foresee every roll. Its SHA-256 is")
	} else {
		doc.Text("All dice come from a secret random seed, which the last mail will reveal so that you can check every roll. Its SHA-256 is")
	}
	doc.Code(record.Hash([]byte(t.Seed)))
	doc.Append(t.footer(c))
	t.send(c, doc, postmark{urgent: true})
}

// inheritedOrders shows all that would be played in a newcomer's name.
func (t *table) inheritedOrders(c *chair) rules.Document {
	doc := t.onFile(c, t.view(c))
	if c.moderates() || !t.underWay() || !t.game.Step().Review {
		return doc
	}
	doc.Append(t.ordersUnderReview(c))
	if c.Slate.Late != "" {
		doc.Heading("Late orders")
		doc.Quote("These came after the step had closed, and count if the moderator admits them. CANCEL withdraws them.", reader.AsTyped(c.Slate.Late))
	}
	return doc
}

// ordersUnderReview shows what a seat had on file at the last close.
func (t *table) ordersUnderReview(c *chair) (doc rules.Document) {
	serials, err := t.store.Snapshots(t.ctx, t.ID)
	// The store does not know yet of a close or a rollback in this very transaction.
	if t.fail(err) || len(serials) == 0 || t.Step != t.stored.Step {
		return doc
	}
	closed, err := t.pastAt(serials[0])
	if err != nil || closed.books.slateOf(c.Seat) == nil {
		return doc
	}
	if view := closed.game.View(c.Seat); len(view.Filed()) > 0 {
		doc.Heading("Sent for %s, and now with the moderator", closed.game.Step().Label)
		doc.Append(view.Receipt())
	}
	return doc
}
