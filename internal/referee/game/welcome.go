package game

import (
	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// welcome sends some participants their first mail: the report, how to play, and the key.
func welcome(g *Game, participants []*Participant) error {
	for _, p := range participants {
		if err := sendFirstMail(g, p, rules.Document{}, rules.Document{}); err != nil {
			return err
		}
	}
	return nil
}

// welcomeSuccessors is welcome with the seat's past mail and its orders.
func welcomeSuccessors(g *Game, participants ...*Participant) (err error) {
	for _, p := range participants {
		var history, orders rules.Document
		if !g.IsBlind(p) {
			if history, err = historyFile(g, p.Seat); err != nil {
				return err
			}
			if orders, err = inheritedOrders(g, p); err != nil {
				return err
			}
		}
		if err := sendFirstMail(g, p, history, orders); err != nil {
			return err
		}
	}
	return nil
}

func sendFirstMail(g *Game, p *Participant, history, orders rules.Document) error {
	report, err := freshReport(g, p)
	if err != nil || p.Computer {
		return err
	}
	key, err := issueKey(g, p)
	if err != nil {
		return err
	}
	doc := rules.Document{Subject: report.Subject}
	doc.Text("%s To play, reply to the last mail you got. Every mail with orders gets a receipt, and HELP lists what you can write.", Role(g, p))
	doc.Append(g.GuidePointer())
	if g.IsBlind(p) {
		doc.Text("As you also play, this seat is shown none of the game.")
	}
	doc.Append(rankedTerms(g))
	doc.Append(computerSeats(g, p))
	doc.Append(practiceTerms(g))
	doc.Append(history)
	doc.Append(report)
	doc.Append(orders)
	doc.Heading("Keep this mail")
	doc.Append(key)
	doc.Text("Other players are shown only what the rules allow, but whoever runs the server can read everything.")
	if g.SeedChosen {
		doc.Text("The seed of the dice was chosen by whoever set this game up, who can therefore foresee every roll. Its SHA-256 is")
	} else {
		doc.Text("All dice come from a secret random seed, which the last mail will reveal so that you can check every roll. Its SHA-256 is")
	}
	doc.Code(record.Hash([]byte(g.Seed)))
	doc.Append(Footer(g, p))
	g.Send(p, doc, txn.MailInfo{Urgent: true})
	return nil
}

// GuidePointer tells a newcomer where to learn the game.
func (g *Game) GuidePointer() rules.Document { return guide.Pointer(g.System, g.Tx.Config.Web.URL) }

// inheritedOrders shows all that would be played in a newcomer's name.
func inheritedOrders(g *Game, p *Participant) (rules.Document, error) {
	doc := OnFile(g, p)
	if p.Moderates() || !g.UnderWay() || !g.Current.Review {
		return doc, nil
	}
	reviewed, err := ordersUnderReview(g, p.Seat)
	doc.Append(reviewed)
	if p.Orders.Late != "" {
		doc.Heading("Late orders")
		doc.Quote("These came after the step had closed, and count if the moderator admits them. CANCEL withdraws them.", reader.AsTyped(p.Orders.Late))
	}
	return doc, err
}

// ordersUnderReview shows what a seat had on file at the last close.
func ordersUnderReview(g *Game, seat rules.Seat) (doc rules.Document, _ error) {
	serials, err := g.Tx.Store.Snapshots(g.Tx.Ctx, g.ID)
	// The store does not know yet of a close or a rollback in this very transaction.
	if err != nil || len(serials) == 0 || g.Step != g.stored.Step {
		return doc, err
	}
	closed, err := loadSnapshot(g, serials[0])
	if err != nil || closed.meta.OrdersOf(seat) == nil {
		return doc, err
	}
	if view := closed.rules.View(seat); len(view.Filed()) > 0 {
		doc.Heading("Sent for %s, and now with the moderator", closed.rules.Step().Label)
		doc.Append(view.Receipt())
	}
	return doc, nil
}

// tellForming tells people of a game that cannot start yet.
func tellForming(g *Game, participants ...*Participant) {
	for _, p := range participants {
		if p.Follows == "" {
			doc := rules.Document{Subject: g.Title + ": waiting for players"}
			doc.Text("%s", Role(g, p))
			doc.Append(g.GuidePointer())
			sendNotice(g, p, doc, txn.MailInfo{})
		}
	}
}
