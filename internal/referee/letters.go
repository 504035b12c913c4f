package referee

import (
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A fate is what became of a letter.
type fate struct {
	game  string
	ready bool // it left nobody awaited, and the clock has something to do at once
	// overtakenAt is set if the letter still waits, behind a deadline or timer.
	overtakenAt time.Time
}

// readLetter deals with one stored mail.
func (s *sitting) readLetter(id int64) fate {
	stored, err := s.store.Letter(s.ctx, id)
	if s.fail(err) || stored.Status != store.LetterWaiting {
		return fate{}
	}
	m := s.unpack(stored)
	if m == nil {
		return fate{}
	}
	var f fate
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
	stored.Game = f.game
	s.change.CloseLetter(stored)
	s.log.Info("letter read", "letter", id, "from", stored.Sender, "game", f.game, "result", stored.Note)
	return f
}

const duplicate = "duplicate"

// ignorable says why a mail is neither obeyed nor answered, if it is not.
func (s *sitting) ignorable(m *incoming) string {
	seen, err := s.store.Seen(s.ctx, m.Fingerprint[:])
	switch {
	case s.fail(err), seen:
		return duplicate
	case m.Automatic != "":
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
func (s *sitting) sort(m *incoming) (fate, string) {
	w, question := s.route(m)
	if s.err != nil {
		return fate{}, ""
	}
	if question != nil {
		s.ask(m, question)
		return fate{}, "asked: " + question.Error()
	}
	t := w.table
	if at, late := t.overtaken(m.stored.Arrived); late {
		return fate{game: t.ID, overtakenAt: at}, ""
	}
	var note string
	if m.unreadable != nil {
		note = t.reportUnreadable(w, m)
	} else {
		note = t.receive(w, m)
	}
	t.windClock()
	return fate{game: t.ID, ready: t.closable()}, note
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
	// A question must not lead to another, or an out-of-office reply would loop.
	proven := m.ref.To == m.From.Address && m.ref.Seat != ""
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
	e.proven = w.proof != unproven
	if e.proven && e.has(confirm) {
		e = e.confirmed()
	} else if why := e.whyHold(w); why != "" {
		e.hold(why)
		t.guardSecrets(w, m)
		return "held"
	}
	e.stale = e.stale || e.chair.moderates() && e.answersClosedStep() && !e.released
	e.answer = func(doc rules.Document) {
		if t.mayAnswer(w.Address, m, e.proven) {
			t.send(w.chair, doc, postmark{answers: m})
		}
	}
	e.run()
	t.guardSecrets(w, m)
	return e.receipt.summary()
}

// guardSecrets replaces a reference or key that others have been sent.
func (t *table) guardSecrets(w writer, m *incoming) {
	others := slices.ContainsFunc(m.Recipients, func(to string) bool { return !t.isOurs(to) && to != w.Address })
	// With one recipient, whatever it is called, the mail went to Umpire alone.
	if others && len(m.Recipients) > 1 && w.secretShown && slices.Contains(t.Chairs, w.chair) && t.Status != store.Finished {
		t.rekey(w.chair, "Your last mail also went to other people, who could use it to give orders in your name.")
	}
}

func megabytes(size int64) string { return fmt.Sprintf("%.3g MB", float64(size)/(1<<20)) }
