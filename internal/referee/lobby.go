package referee

import (
	"errors"
	"regexp"
	"slices"
	"time"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// The purposes of the lobby's mail.
const (
	forLobby        = "lobby"         // a reply is for the club, unless it has orders
	forLobbyHolding = "lobby holding" // CONFIRM applies the held letter
)

const (
	// noticeLife is how long the lobby's notice of a held mail can be confirmed.
	noticeLife = 30 * 24 * time.Hour
	// signatureLife is how long a signed mail, which anyone who has it can send again, is believed.
	signatureLife = 3 * 24 * time.Hour
)

// A call is a mail that is dealt with in the lobby, outside any game.
type call struct {
	*visit
	flags []flag
	// question is what must be settled before the rest of the mail can go to a game.
	question error
	seated   bool   // the sender has a seat somewhere
	from     writer // the seat whose mail of the open step it answers, if any
}

func lobbyMark(answers *incoming) postmark {
	return postmark{Ref: store.Ref{Purpose: forLobby}, answers: answers}
}

func (m *incoming) answersLobby() bool {
	return m.ref.Purpose == forLobby || m.answersLobbyNotice()
}

// answersLobbyNotice reports whether the mail replied to asked for CONFIRM, outside any game.
func (m *incoming) answersLobbyNotice() bool {
	_, joining := m.joinLines()
	return joining || m.ref.Purpose == forLobbyHolding
}

// signUpLine finds the requests that are the lobby's even in a reply to a game.
var signUpLine = regexp.MustCompile(`(?im)^[ \t*]*(join|new game)\b`)

var endLine = regexp.MustCompile(`(?im)^[ \t*]*end[ \t.*]*\r?$`)

// lobbyCall returns a mail as a call, if it is the lobby's and not a seat's.
// The writer and the question are what route made of it.
func (s *sitting) lobbyCall(m *incoming, w writer, question error) *call {
	reply := question == nil && w.proof == byReference
	if m.unreadable != nil || reply && !signUpLine.MatchString(m.Text) {
		return nil
	}
	holdings, err := s.store.Holdings(s.ctx, m.From.Address)
	s.fail(err)
	c := s.newCall(m, len(holdings) > 0)
	switch {
	case m.answersLobbyNotice() && c.has(confirm):
		return c
	case reply && !wants[join](c.visit) && !wants[founding](c.visit):
		return nil
	case question == nil:
		if len(c.requests) == 0 && !m.answersLobby() {
			return nil
		}
		if reply && m.ref.Serial == w.table.Serial {
			c.from = w
		}
		if c.outranks(w) {
			return c
		}
	case !c.seated:
		if len(c.requests) > 0 || c.has(help) || m.answersLobby() || len(c.outcome.refusals()) > 0 && m.ref.Seat == "" {
			return c
		}
	case endLine.MatchString(m.Text):
		// With no game to read it by, a word inside a block could pass for a request.
	case len(c.requests) > 0 || c.has(help) || m.answersLobby():
		c.question = question
		return c
	}
	return nil
}

// outranks reports whether a mail that found a seat is the lobby's all the same.
func (c *call) outranks(w writer) bool {
	// Only the game's own reader can tell whether there is anything else in it.
	e := w.table.newErrand(w.chair, c.mail.paper())
	ordered := e.gameText != "" || len(e.commands) > 0
	if wants[founding](e.visit) || wants[founding](c.visit) && !ordered {
		// A scenario is full of secrets, and a game passes its attachments on.
		if ordered {
			c.question = words.Refuse("Send orders for game %s apart from NEW GAME.", w.table.ID)
		}
		return true
	}
	forGame := ordered || len(e.gameFiles()) > 0 || e.asksOfGame() ||
		slices.ContainsFunc(e.flags, func(f flag) bool { return f != check && (f != help || len(c.requests) == 0) })
	return !forGame || w.Address != c.mail.From.Address && len(c.requests) > 0
}

// newCall reads a mail, and changes nothing.
func (s *sitting) newCall(m *incoming, seated bool) *call {
	c := &call{visit: s.newVisit(scenario.Person{Address: m.From.Address}, m), seated: seated}
	c.amongOrders = c.amongOrders && seated
	forms, p := c.forms(), m.paper()
	if c.amongOrders {
		forms = []rules.Form{c.guestForm()}
	}
	c.read(p.text, slices.Concat(forms, callForms))
	c.readEnvelope(forms)
	for _, line := range p.filledIn {
		if stray, ok := reader.New(line, forms, nil, nil).Next(); ok && stray.Form != nil {
			c.outcome.account.Settle(fate.Span{Text: line}, fate.Refuse(insideQuote))
		} else {
			c.outcome.account.Settle(fate.Span{Text: line}, fate.LeaveAside("part of the quoted mail"))
		}
	}
	return c
}

func (c *call) read(text string, forms []rules.Form) {
	r := reader.New(text, forms, nil, nil)
	for passage, ok := r.Next(); ok; passage, ok = r.Next() {
		c.take(passage)
	}
}

var callForms = []rules.Form{
	check.form("Read this mail and answer, but do nothing."),
	help.form("Send this list."),
	confirm.form(""),
	{Pattern: "KEY [:] <key>", Read: readKey},
}

var helpQuery = regexp.MustCompile(`(?i)^[\s*]*help\s*\?[\s*?!]*$`)

func (c *call) take(p reader.Passage) {
	switch {
	case len(p.Orders) == 0 && len(p.Lines) == 1 && helpQuery.MatchString(p.Lines[0]):
		c.flags = append(c.flags, help)
		c.outcome.settle(p, fate.Obey())
	case p.Form == nil:
		c.outcome.chat = append(c.outcome.chat, p.Lines...)
		c.outcome.settle(p, fate.LeaveAside("chat, which reaches nobody here"))
	case p.Err != nil:
		c.outcome.refuse(p, p.Err)
		c.outcome.void = c.outcome.void || p.Form.Pattern == string(check)
	}
	if p.Form != nil {
		c.outcome.settle(p, fate.Obey())
	}
	for _, order := range p.Orders {
		switch order := order.(type) {
		case flag:
			c.flags = append(c.flags, order)
		case request:
			c.requests = append(c.requests, asked{order, p})
		}
	}
}

func (c *call) has(f flag) bool { return slices.Contains(c.flags, f) }

// receive holds or carries out the call, answers it, and returns a note for the log.
func (c *call) receive() string {
	m := c.mail
	m.idle = c.isIdle()
	// A stranger's robot answers our answer, and must not earn a player's rations by that.
	proven := c.proven() && (c.seated || !m.idle)
	if !proven && c.needsProof() && !c.has(check) && !c.outcome.void {
		c.hold()
		return "held in the lobby"
	}
	var note string
	if c.has(confirm) && !c.has(check) && !c.outcome.void {
		c, note = c.confirmed()
	}
	before := len(c.mailbag)
	switch {
	case c.outcome.void:
	case c.has(check):
		c.rehearse()
	default:
		c.run()
	}
	m.changedClub = c.released || len(c.outcome.done) > 0 && !c.outcome.preview
	m.fruitful = proven && (c.fruitful() || c.has(help))
	if c.mayAnswer(m.From.Address, m, proven) {
		c.reply(m, note, before)
	}
	return "lobby: " + c.outcome.summary()
}

// reply answers a call, which found so many mails in the mailbag.
func (c *call) reply(m *incoming, note string, before int) {
	var doc rules.Document
	mark := lobbyMark(m)
	if len(c.applications) > 0 {
		doc, mark = c.applicationNotice()
		mark.answers = m
	}
	doc.Append(c.answer(note))
	if c.from.chair != nil && len(c.applications) == 0 && !wants[founding](c.visit) {
		// A JOIN came to nothing. People answer their last mail with orders, so it must prove the seat.
		c.from.table.send(c.from.chair, doc, postmark{answers: m})
		return
	}
	c.post(c.person, doc, mark)
	if c.seatedNow {
		c.postEarlier(before)
	}
}

// postEarlier moves the mail just written up to a place in the mailbag. People
// answer their last mail, so that must be a game's.
func (s *sitting) postEarlier(place int) {
	last := len(s.mailbag) - 1
	s.mailbag = slices.Insert(s.mailbag[:last], place, s.mailbag[last])
}

// proven reports whether the mail is believed to come from its address.
func (c *call) proven() bool {
	m := c.mail
	if c.answersOwnMail() {
		return true
	}
	if _, chair := c.provenChair(m); chair != nil {
		return true
	}
	return !c.has(confirm) && !wants[award](c.visit) && !wants[newAddress](c.visit) && !wants[founding](c.visit) && c.vouchedFor(m, m.stored.Arrived.Add(-signatureLife))
}

// answersOwnMail reports whether the mail has the reference of one that went
// to its sender, outside any game, and that nobody else is known to have seen.
func (c *call) answersOwnMail() bool {
	ref := c.mail.ref
	if ref.To != c.person.Address || ref.Seat != "" {
		return false
	}
	spent, err := c.store.Spent(c.ctx, ref.Token)
	return !c.fail(err) && !spent
}

func (c *call) answer(note string) (doc rules.Document) {
	r := &c.outcome
	nothing := len(c.requests) == 0 && !c.has(help) && note == ""
	switch {
	case r.void:
		doc.Alert("Nothing in your mail was carried out, because a line that governs all of it was refused. Mend it and send the whole mail again.")
	case r.preview:
		doc.Alert("This is only a check, and nothing was done. To have it done, send it again without CHECK.")
	case len(r.refusals()) > 0:
		doc.Alert("Refused: %s.", words.Count(len(r.refusals()), "line"))
	case nothing:
		doc.Alert("Your mail has no command for the club, so nothing was done. Write one on a line of its own, in capitals, above the quoted text.")
	}
	if note != "" {
		doc.Text("%s", note)
	}
	doc.Append(c.outcome.outline())
	if !r.void {
		r.writeFates(&doc)
	}
	c.askAboutRest(&doc)
	if c.has(help) || nothing {
		doc.Text("Reply to this mail with one command a line. Parts in square brackets may be left out.")
		listForms(&doc, "Commands for the club", slices.Concat(c.forms(), callForms))
	}
	return doc
}

// askAboutRest warns that what was taken for chat may be orders that found no game.
func (c *call) askAboutRest(doc *rules.Document) {
	if c.question != nil && (len(c.outcome.chat) > 0 || c.has(help)) {
		doc.Alert("Nothing in your mail went to a game.")
		doc.Text("%v", c.question)
	}
}

// spendShown makes the references outside any game that a mail has shown to
// other people prove nothing more.
func (s *sitting) spendShown(m *incoming) {
	for _, token := range m.tokens() {
		if ref, err := s.store.Ref(s.ctx, token); err == nil && ref.Seat == "" {
			s.change.SpendRef(token)
		} else if !errors.Is(err, store.ErrNotFound) {
			s.fail(err)
		}
	}
}
