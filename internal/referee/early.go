package referee

import (
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// After a restore the mailbox holds replies to steps that a game has yet to
// reach again. They are kept, and read whenever one of its steps opens.

const earlyNote = "kept until the step that it answers opens again"

// needsNoStep reports whether a letter only asks, or says RESUME. All else must keep its order.
func needsNoStep(w writer, m *incoming) bool {
	if w.proof != byReference || m.unreadable != nil {
		return false
	}
	e := w.table.newErrand(w.chair, m.paper())
	resumes := len(e.commands) == 1 && e.commands[0].command == command(resume{})
	return e.onlyAsks() || resumes && !e.files()
}

// keepEarly says, the first time, that a letter is kept and why.
func (s *sitting) keepEarly(w writer, m *incoming) (letterResult, string) {
	result := letterResult{game: m.ahead, early: true}
	exists, err := s.store.HasGame(s.ctx, m.ahead)
	if s.fail(err) {
		return result, ""
	}
	var t *table
	if exists { // opened in any case, lest its step open meanwhile
		t = s.tableInHand(m.ahead)
	}
	if m.stored.Note == earlyNote {
		return result, earlyNote
	}
	known, err := s.store.HasEarly(s.ctx, m.ahead, m.stored.Arrived)
	switch {
	case s.fail(err), known:
	case t == nil:
		s.tellStaff(m.ahead+" is not in the backup", "Mail %d answers game %s, which was made after the backup that Umpire has gone back to. "+
			"Make the game again, with the same id and players, and its mail will be read.", m.stored.ID, m.ahead)
	default:
		t.tellModerators("back at "+t.Step, "Umpire has gone back to a backup, in which the game stood at %s. Mail that answers later steps is kept, "+
			"and is read as each opens again. Orders that did not come by mail must be entered again. Then RESOLVE, or leave it to the clock.", t.Step)
	}
	if w.proof == byReference && s.mayAnswer(w.Address, m, true) {
		var doc rules.Document
		doc.Alert("Umpire has gone back to a backup, and the step that your mail answers is not open again yet.")
		doc.Text("Your mail is kept. When that step opens, it will be carried out and you will get a receipt. You need not send it again.")
		doc.Append(w.table.standing(w.chair))
		w.table.send(w.chair, doc, postmark{answers: m})
	}
	return result, earlyNote
}

// mayHaveClosedOnce reports whether the open step may have closed before the
// paper came, in the time that a restore has lost.
func (e *errand) mayHaveClosedOnce() bool {
	if later, err := e.store.HasEarly(e.ctx, e.ID, e.arrived); e.fail(err) || later {
		return later
	}
	if e.Status != store.Paused {
		return false
	}
	interrupted, err := e.store.IsInterrupted(e.ctx, e.ID)
	allReady := e.Charter.Resolve == scenario.WhenReady && len(e.awaited()) == 0
	return !e.fail(err) && interrupted && (allReady || e.arrived.After(e.Clock.Deadline))
}
