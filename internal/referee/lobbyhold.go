package referee

import (
	"strings"

	"example.org/umpire/rules"
)

// hold shows a mail to the address that it claims, and waits to hear that it is meant.
func (c *call) hold() {
	m := c.mail
	if !c.mayAnswer(c.person.Address, m, false) {
		return
	}
	// Only the requests are shown, so that a forger cannot make Umpire carry his own words far.
	var lines []string
	for _, a := range c.requests {
		line := strings.Join(a.passage.Lines, " ")
		if j, ok := a.request.(join); ok {
			line = j.String() // its game may have come from the subject
		}
		lines = append(lines, shorten(line, 200))
	}
	var doc rules.Document
	doc.Alert("This mail for the club is being held. None of it has been carried out.")
	doc.Text("Nothing in it proves that it came from you.")
	doc.Quote("It asks for:", excerpt(lines))
	if wants[founding](c.visit) {
		for _, file := range c.attached() {
			doc.Text("It has a file attached: %s", shorten(file.Name, 100))
		}
	}
	doc.Text("If it is yours and you mean it, reply with the one word CONFIRM. If not, do nothing.")
	c.askAboutRest(&doc)
	p := postmark{answers: m}
	p.Purpose, p.Letter = forLobbyHolding, m.stored.ID
	c.post(c.person, doc, p)
}

// confirmed returns the held call that this one confirms, or else this one,
// and a sentence on what CONFIRM did.
func (c *call) confirmed() (*call, string) {
	ref := c.mail.ref
	switch {
	case !c.mail.answersLobbyNotice() || ref.To != c.person.Address:
		return c, "CONFIRM did nothing. The mail you answered asks for no confirmation from you. Reply to the notice that shows the held mail."
	case !c.answersOwnMail():
		return c, "CONFIRM did nothing. That notice has been confirmed already, or shown to other people."
	case c.mail.stored.Arrived.Sub(ref.At) > noticeLife:
		return c, "CONFIRM did nothing. That notice has lapsed. Write the commands in reply to this mail if you still want them."
	}
	held, note := c.held()
	if held == nil {
		return c, ""
	}
	c.change.UseRef(ref.Token)
	held.released = true
	if len(c.requests) > 0 {
		note += " The other commands in the mail that said CONFIRM were not carried out. Send them again if you want them."
	} else if len(c.outcome.chat)+len(c.outcome.refusals()) > 0 {
		note += " Nothing else in your mail was read as an order."
	}
	return held, note
}

// held returns the call that the notice replied to had shown, and a sentence on confirming it.
func (c *call) held() (*call, string) {
	if lines, joining := c.mail.joinLines(); joining {
		held := &call{visit: c.newVisit(c.person, c.mail), seated: c.seated}
		held.read(lines, held.forms())
		return held, "Your JOIN is confirmed."
	}
	stored, err := c.store.Letter(c.ctx, c.mail.ref.Letter)
	if c.fail(err) {
		return nil, ""
	}
	m := c.unpack(stored)
	if m == nil {
		return nil, ""
	}
	c.change.KeepLetter(stored.ID)
	return c.newCall(m, c.seated), "The held mail is confirmed."
}
