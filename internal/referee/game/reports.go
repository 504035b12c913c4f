package game

import (
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
)

// sendReport mails a participant its situation.
func sendReport(g *Game, p *Participant) error {
	if g.IsBlind(p) {
		return nil
	}
	doc, err := freshReport(g, p)
	if err != nil || p.Computer { // whose reports are kept for whoever takes the seat next
		return err
	}
	doc.Append(Footer(g, p))
	g.Send(p, doc, txn.MailInfo{Urgent: g.Expects(p)})
	return nil
}

// reportOf returns the rules' report, with the deadline below its summary if it has one.
func reportOf(g *Game, p *Participant) rules.Document {
	doc := g.View(p).Report()
	if doc.Summary > 0 {
		doc.Blocks = slices.Insert(doc.Blocks, doc.Summary, Standing(g, p).Blocks...)
	}
	return doc
}

// freshReport returns a participant's report with what was pending, and keeps it.
func freshReport(g *Game, p *Participant) (rules.Document, error) {
	if g.IsBlind(p) {
		return rules.Document{}, nil
	}
	doc := reportOf(g, p)
	doc.Blocks = slices.Concat(lesson(g, p).Blocks, doc.Blocks)
	pending, err := g.Pending.take(p)
	if err != nil {
		return doc, err
	}
	doc.Append(pending)
	if addToHistory(g, p, doc) {
		g.Tx.Change.MarkSituation(g.ID, p.Seat)
	}
	return doc, nil
}

// Status returns a participant's report and orders on file, again.
func Status(g *Game, p *Participant) (doc rules.Document, _ error) {
	view := g.View(p)
	if view == nil || g.IsBlind(p) {
		return doc, nil
	}
	doc = reportOf(g, p)
	serials := []int{g.Serial}
	if p.Moderates() {
		serials = append(serials, waiting)
	}
	for _, serial := range serials {
		pending, err := g.Pending.of(p, serial)
		if err != nil {
			return doc, err
		}
		doc.Append(pending)
	}
	doc.Append(OrdersIn(g, p, view, "On file"))
	return doc, nil
}

// OnFile shows a participant's orders as the rules understand them.
func OnFile(g *Game, p *Participant) rules.Document { return OrdersIn(g, p, g.View(p), "On file") }

// OrdersIn is OnFile for any view of the seat, under a heading.
func OrdersIn(g *Game, p *Participant, view rules.View, heading string) (doc rules.Document) {
	if !g.UnderWay() || g.IsBlind(p) {
		return doc
	}
	if receipt := view.Receipt(); len(receipt.Blocks) > 0 {
		doc.Heading("%s for %s", heading, g.Step)
		doc.Append(receipt)
	}
	return doc
}
