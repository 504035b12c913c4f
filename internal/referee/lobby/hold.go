package lobby

import (
	"strings"

	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
)

const (
	// noticeLife is how long the notice of a held mail can be confirmed.
	noticeLife = 30 * txn.Day
	// signatureLife is how long a signed mail, which anyone who has it can send again, is believed.
	signatureLife = 3 * txn.Day
)

// isProven reports whether the mail is believed to come from its address.
func (m *Mail) isProven() (bool, error) {
	if own, err := m.answersOwnMail(); own || err != nil {
		return own, err
	}
	if _, p, err := m.req.games.ProvenSeat(m.in); p != nil || err != nil {
		return p != nil, err
	}
	if m.has(orders.Confirm) || m.req.NeedMoreThanSignature() || wants[newGame](m.req) {
		return false, nil
	}
	return m.req.games.Tx.IsVouchedFor(m.in, m.in.Stored.Arrived.Add(-signatureLife))
}

// answersOwnMail reports whether the mail has the reference of one that went
// to its sender, outside any game, and that nobody else is known to have seen.
func (m *Mail) answersOwnMail() (bool, error) {
	ref, tx := m.in.Ref, m.req.games.Tx
	if ref.To != m.req.person.Address || ref.Seat != "" {
		return false, nil
	}
	spent, err := tx.Store.Spent(tx.Ctx, ref.Token)
	return err == nil && !spent, err
}

// hold shows a mail to the address that it claims, and waits to hear that it is meant.
func (m *Mail) hold() error {
	// Only the requests are shown, so that a forger cannot make Umpire carry his own words far.
	var lines []string
	for _, a := range m.req.list {
		line := strings.Join(a.passage.Lines, " ")
		if j, ok := a.request.(join); ok {
			line = j.String() // its game may have come from the subject
		}
		lines = append(lines, txn.Shorten(line, 200))
	}
	var doc rules.Document
	doc.Alert("This mail for the club is being held. None of it has been carried out.")
	doc.Text("Nothing in it proves that it came from you.")
	doc.Quote("It asks for:", txn.Excerpt(lines))
	if wants[newGame](m.req) {
		for _, file := range m.req.attached() {
			doc.Text("It has a file attached: %s", txn.Shorten(file.Name, 100))
		}
	}
	doc.Text("If it is yours and you mean it, reply with the one word CONFIRM. If not, do nothing.")
	m.askAboutRest(&doc)
	info := txn.For(txn.ForLobbyHolding, m.in)
	info.Letter = m.in.Stored.ID
	return m.req.games.Tx.Answer(m.req.person, doc, info, false)
}

// confirmed returns the held mail that this one confirms, or else this one,
// and a sentence on what CONFIRM did.
func (m *Mail) confirmed(unpack Unpack) (*Mail, string, error) {
	ref, req := m.in.Ref, m.req
	switch own, err := m.answersOwnMail(); {
	case err != nil:
		return nil, "", err
	case !answersNotice(m.in) || ref.To != req.person.Address:
		return m, "CONFIRM did nothing. The mail you answered asks for no confirmation from you. Reply to the notice that shows the held mail.", nil
	case !own:
		return m, "CONFIRM did nothing. That notice has been confirmed already, or shown to other people.", nil
	case m.in.Stored.Arrived.Sub(ref.At) > noticeLife:
		return m, "CONFIRM did nothing. That notice has lapsed. Write the commands in reply to this mail if you still want them.", nil
	}
	held, note, err := m.held(unpack)
	if err != nil {
		return nil, "", err
	}
	req.games.Tx.Change.UseRef(ref.Token)
	held.req.released = true
	if len(req.list) > 0 {
		note += " The other commands in the mail that said CONFIRM were not carried out. Send them again if you want them."
	} else if len(req.receipt.Chat)+len(req.receipt.Refusals()) > 0 {
		note += " Nothing else in your mail was read as an order."
	}
	return held, note, nil
}

// held returns what the notice replied to had shown, and a sentence on confirming it.
func (m *Mail) held(unpack Unpack) (*Mail, string, error) {
	games, tx := m.req.games, m.req.games.Tx
	if lines, joining := strings.CutPrefix(m.in.Ref.Purpose, txn.ForJoining); joining {
		held := &Mail{in: m.in, req: newRequests(games, m.req.person, m.in), seated: m.seated}
		held.read(lines, held.req.Forms())
		verb, _, _ := strings.Cut(lines, " ")
		return held, "Your " + verb + " is confirmed.", held.req.Err()
	}
	stored, err := tx.Store.Letter(tx.Ctx, m.in.Ref.Letter)
	if err != nil {
		return nil, "", err
	}
	in, err := unpack(stored)
	if err != nil {
		return nil, "", err
	}
	tx.Change.KeepLetter(stored.ID)
	held, err := readMail(games, in, m.seated, Route{})
	return held, "The held mail is confirmed.", err
}
