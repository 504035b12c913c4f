package referee

import (
	"time"

	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// An errand is one paper being carried out for one chair.
type errand struct {
	*table
	paper
	chair  *chair
	proven bool
	// stale is set if the paper answers an earlier step than the open one.
	stale    bool
	released bool // it was held, and has been confirmed
	forSeat  bool // the moderator wrote it for the seat
	// rehearsal is set if only its refusals are wanted.
	rehearsal bool

	// What the paper says.
	pieces    []interpret.Piece
	flags     []flag
	flagged   []reader.Passage // where they stood
	forGame   []reader.Passage
	accepted  *proposal // that it says YES to
	commands  []typed
	visit     *visit // its requests to the club
	gameText  string
	namesStep bool
	muddled   bool // a line that steers the whole paper was refused

	attached inventory

	// These are filled as they are needed.
	spokenTo  *[]rules.Seat             // see soleAudience
	seatViews map[rules.Seat]rules.View // to read FOR blocks by

	enclosed map[string]bool // by name, the files that have been sent somewhere
	receipt  receipt
	answer   func(rules.Document)

	rolledBack rolledBack
}

// run carries the paper out, and answers it.
func (e *errand) run() {
	if e.mustRollBack() {
		e.runRollback()
		return
	}
	if e.proven && !e.chair.moderates() {
		e.Clock.Heard, e.Quiet = true, 0
	}
	var outcome rules.Outcome
	colleagues := e.moderators()
	switch {
	case e.muddled:
		e.receipt.void = true
	case e.has(check):
		e.rehearse()
		e.hostVisit()
	case !e.proven:
	case e.isChat():
		e.passOnChat()
		return
	default:
		outcome = e.submit()
		e.obey(func(c command) bool { return !closes(c) })
		e.hostVisit()
		e.passOnFiles()
		e.keepRemarks()
	}
	if !e.chair.moderates() {
		e.closeAccount()
		e.settleSlate()
		// The receipt goes first: the player will answer what comes after it.
		e.answer(e.writeReceipt())
		e.carryOut(outcome)
		e.afterReceipt()
		return
	}
	// The moderator's receipt goes last, as it speaks of the step now open.
	e.carryOut(outcome)
	if !e.receipt.void && !e.has(check) && e.proven {
		e.obey(closes)
	}
	e.closeAccount()
	e.settleSlate()
	e.tellColleagues(colleagues)
	e.answer(e.writeReceipt())
	e.afterReceipt()
}

func (e *errand) afterReceipt() {
	e.visit.sendApplications()
	if e.has(newKey) && e.proven && !e.has(check) && !e.muddled {
		e.rekey(e.chair, "You asked for a new key.")
	}
}

func (e *errand) submission() *reader.Submission {
	slate := e.chair.Slate
	return &reader.Submission{
		Seat: e.chair.Seat, Text: e.gameText, Files: e.unaddressFiles(e.gameFiles()), Cancel: e.has(cancel), Pass: e.has(pass),
		Also: e.has(also), Mending: slate.Mending, Stale: e.stale, Done: slate.Done,
	}
}

// submit hands the game its part of the paper.
func (e *errand) submit() rules.Outcome {
	if !e.files() || !e.underWay() {
		return rules.Outcome{}
	}
	if e.comesLate() {
		e.keepLate()
		return rules.Outcome{}
	}
	slate := &e.chair.Slate
	entry := &record.Entry{Kind: record.Orders, Orders: e.submission(), Arrived: e.arrived}
	if e.forSeat {
		entry.By = byModerator
	}
	verdict := e.play(entry)
	e.take(verdict)
	slate.Done = append(slate.Done, verdict.Done...)
	if e.has(cancel) {
		slate.Filed, slate.Ready, slate.Waits = false, false, false
	}
	slate.Waits = (slate.Waits || e.has(wait)) && !e.has(noWait)
	if verdict.Ready && !e.chair.moderates() {
		slate.Filed, slate.Ready, slate.Mending = true, true, false
	}
	if verdict.Ready || e.has(cancel) || len(verdict.Filed) > 0 {
		slate.Filings++
		// New orders have a new receipt, which needs its own time to be read.
		if e.Charter.Settle > 0 {
			e.Clock.ReadyAt = time.Time{}
		}
		e.dateSlate()
	}
	return verdict.Outcome
}

// dateSlate notes when the paper was written, so that an older mail cannot undo it.
func (e *errand) dateSlate() {
	if slate := &e.chair.Slate; e.mail != nil {
		slate.Dated = later(slate.Dated, e.mail.dated())
	} else if e.by == byWeb && !e.forSeat {
		slate.Dated = later(slate.Dated, e.arrived.Truncate(time.Second))
	}
}
