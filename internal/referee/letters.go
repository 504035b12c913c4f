package referee

import (
	"fmt"
	"time"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A letterResult is what became of a letter.
type letterResult struct {
	game  string
	ready bool // it left nobody awaited, and the clock has something to do at once
	early bool // it is kept for a step to come
	// overtakenAt is set if the letter still waits, behind a deadline or timer.
	overtakenAt time.Time
}

// readLetter deals with one stored mail.
func (s *sitting) readLetter(id int64) letterResult {
	stored, err := s.store.Letter(s.ctx, id)
	if s.fail(err) || stored.Status != store.LetterWaiting {
		return letterResult{}
	}
	if stored.Size == 0 { // the mail server never handed it over
		stored.Status = store.LetterSetAside
		s.shelve(stored)
		return letterResult{}
	}
	m := s.unpack(stored)
	if m == nil {
		return letterResult{}
	}
	defer func() { m.raw = nil }() // the answers keep m, and need the room
	s.cause = fmt.Sprintf("%x", m.Fingerprint)
	var f letterResult
	stored.Status, stored.Sender, stored.Fingerprint = store.LetterDone, m.From.Address, m.Fingerprint[:]
	if stored.Note = s.ignorable(m); stored.Note == "" {
		f, stored.Note = s.sort(m)
	}
	if !f.overtakenAt.IsZero() {
		return f
	}
	if m.From.Address == "" && m.Automatic == "" || m.unreadable != nil && stored.Note != duplicate {
		stored.Status = store.LetterSetAside
	}
	if f.early { // its copies are no duplicates until it has been read
		stored.Status, stored.Fingerprint = store.LetterEarly, nil
	}
	stored.Game, stored.Disposable = f.game, f.game == "" && !m.changedClub && m.ref.Seat == ""
	s.change.CloseLetter(stored)
	s.log.Info("letter read", "letter", id, "from", stored.Sender, "game", f.game, "result", stored.Note)
	return f
}

const duplicate = "duplicate"

// ignorable says why a mail is neither obeyed nor answered, if it is not.
func (s *sitting) ignorable(m *incoming) string {
	seen, err := s.store.Seen(s.ctx, m.Fingerprint[:])
	switch {
	case seen && m.Automatic != "" && !m.Relayed:
		s.heedBounce(m) // a mail that went again may bounce again in the same words
		return duplicate
	case s.fail(err), seen:
		return duplicate
	case m.Relayed && !s.provenRelay(m):
		// The copy that comes straight from the sender must not pass for a duplicate of this one.
		clear(m.Fingerprint[:])
		return "automatic: " + m.Automatic
	case m.Automatic != "" && !m.Relayed:
		s.heedBounce(m)
		return "automatic: " + m.Automatic
	case s.isOurs(m.From.Address):
		return "automatic: our own"
	case m.From.Address == "":
		if !m.stored.Spam && s.ration("senderless", s.cfg.Limits.UnprovenPerDay, 24*time.Hour) {
			s.tellStaff("a mail with no sender", "Mail %d does not name exactly one sender, so it cannot be obeyed or answered. It is kept.", m.stored.ID)
		}
		return "it does not name exactly one sender"
	}
	return ""
}

// sort finds a mail's seat and has it dealt with there.
func (s *sitting) sort(m *incoming) (letterResult, string) {
	if m.ref.Purpose == forMoving && m.unreadable == nil {
		defer s.guardSecrets(m)
		return letterResult{}, s.answerMove(m)
	}
	w, question := s.route(m)
	if s.err != nil {
		return letterResult{}, ""
	}
	if m.ahead != "" && !needsNoStep(w, m) {
		return s.keepEarly(w, m)
	}
	if c := s.lobbyCall(m, w, question); c != nil {
		defer s.guardSecrets(m)
		return letterResult{}, c.receive()
	}
	if question != nil {
		s.ask(m, question)
		s.guardSecrets(m)
		return letterResult{}, "asked: " + secret.Scrub(question.Error())
	}
	t := w.table
	if at, late := t.overtaken(m.stored.Arrived); late {
		return letterResult{game: t.ID, overtakenAt: at}, ""
	}
	var note string
	if m.unreadable != nil {
		t.guardSecrets(m)
		note = t.reportUnreadable(w, m)
	} else {
		note = t.receive(w, m)
	}
	t.catchUp()
	return letterResult{game: t.ID, ready: t.closable()}, note
}

// catchUp winds the clock after a paper.
func (t *table) catchUp() {
	if t.Status == store.Playing && !t.Due.After(t.now) {
		t.makeAmends() // an outage may have made it due, which winding would forget
	}
	t.windClock()
}

// ask answers a mail that belongs to no seat. The answer tells nothing of any game.
func (s *sitting) ask(m *incoming, question error) {
	var doc rules.Document
	doc.Alert("Nothing in your mail was carried out.")
	if m.unreadable != nil {
		doc.Text("It could not be read. %v", m.unreadable)
	} else {
		doc.Text("%v", question)
	}
	m.idle = !s.mayHoldOrders(m)
	// A question must not lead to another, or an out-of-office reply would loop.
	proven := m.ref.To == m.From.Address && s.isLive(m.ref)
	if s.mayAnswer(m.From.Address, m, proven) {
		s.post(scenario.Person{Address: m.From.Address}, doc, postmark{answers: m})
	}
}

func (t *table) reportUnreadable(w writer, m *incoming) string {
	if t.mayAnswer(w.Address, m, w.proof != unproven) {
		var doc rules.Document
		doc.Alert("Your mail could not be read, so none of it was carried out.")
		doc.Text("%v", m.unreadable)
		doc.Append(t.standing(w.chair))
		t.send(w.chair, doc, postmark{answers: m})
		if !w.moderates() {
			t.tellModerators("an unreadable mail", "A mail for %s could not be read. It is kept as number %d, and the player has been told: “%v”",
				w.Seat, m.stored.ID, m.unreadable)
		}
	}
	return m.unreadable.Error()
}

// receive holds or carries out a mail for a seat, and answers it.
func (t *table) receive(w writer, m *incoming) string {
	e := t.newErrand(w.chair, m.paper())
	if w.proof == unproven && e.signed(w) {
		w.proof = bySignature
	}
	var notes []string
	if e.confirmsAlias() {
		w.proof, notes = byReference, []string{e.addAlias()}
	}
	m.idle = e.isIdle()
	if e.proven = w.proof != unproven; e.proven {
		t.heardFrom(w.Address)
	}
	if e.proven && e.has(confirm) {
		e = e.confirmed()
		e.receipt.notes = append(e.receipt.notes, notes...)
	} else if why := e.whyHold(w); why != "" {
		t.guardSecrets(m) // first, or the notice could not be confirmed
		e.hold(why)
		return "held"
	}
	e.stale = e.stale || e.chair.moderates() && e.answersClosedStep() && !e.released
	e.answer = func(doc rules.Document) {
		// Chatter has a limit of its own.
		m.fruitful = e.proven && (e.fruitful() || e.isIdle())
		if (!e.proven || e.mayAnswerChatter(&doc)) && t.mayAnswer(w.Address, m, e.proven) {
			mark := e.receiptMark()
			mark.answers = m
			t.send(w.chair, doc, mark)
		}
	}
	e.run()
	t.guardSecrets(m)
	return e.receipt.summary()
}

func megabytes(size int64) string { return fmt.Sprintf("%.3g MB", float64(size)/(1<<20)) }
