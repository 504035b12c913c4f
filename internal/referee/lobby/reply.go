package lobby

import (
	"slices"

	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// reply answers a letter, before which the transaction had written so many mails.
func (m *Mail) reply(to *txn.Incoming, note string, before int) {
	var doc rules.Document
	req, info := m.req, txn.For(txn.ForLobby, to)
	if req.NeedsConfirm() {
		doc, info = req.applicationNotice(to)
	}
	doc.Append(m.writeAnswer(note))
	if m.answered.Writer != nil && !req.NeedsConfirm() && !wants[newGame](req) {
		// A JOIN came to nothing. People answer their last mail with orders, so it must prove the seat.
		m.answered.Game.Send(m.answered.Writer, doc, txn.MailInfo{Answers: to})
		return
	}
	req.games.Tx.Post(req.person, doc, info)
	if req.seatedNow {
		req.games.Tx.MoveLastMail(before)
	}
}

func (m *Mail) writeAnswer(note string) (doc rules.Document) {
	r := &m.req.receipt
	nothing := len(m.req.list) == 0 && !m.has(orders.Help) && note == ""
	switch {
	case r.Void:
		doc.Alert("Nothing in your mail was carried out, because a line that governs all of it was refused. Mend it and send the whole mail again.")
	case r.Preview:
		doc.Alert("This is only a check, and nothing was done. To have it done, send it again without CHECK.")
	case len(r.Refusals()) > 0:
		doc.Alert("Refused: %s.", words.Count(len(r.Refusals()), "line"))
	case nothing:
		doc.Alert("Your mail has no command for the club, so nothing was done. Write one on a line of its own, in capitals, above the quoted text.")
	}
	if note != "" {
		doc.Text("%s", note)
	}
	doc.Append(r.Outline())
	doc.Append(m.req.explained.Document())
	if !r.Void {
		r.WriteFates(&doc)
	}
	m.askAboutRest(&doc)
	if m.has(orders.Help) || nothing {
		doc.Text("Reply to this mail with one command a line. Parts in square brackets may be left out.")
		orders.ListForms(&doc, "Commands for the club", slices.Concat([]rules.Form{orders.RulesForm(nil)}, m.req.Forms(), mailForms))
	}
	return doc
}

// askAboutRest warns that what was taken for chat may be orders that found no game.
func (m *Mail) askAboutRest(doc *rules.Document) {
	if m.question != nil && (len(m.req.receipt.Chat) > 0 || m.has(orders.Help)) {
		doc.Alert("Nothing in your mail went to a game.")
		doc.Text("%v", m.question)
	}
}
