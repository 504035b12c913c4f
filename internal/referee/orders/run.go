// Package orders reads and obeys one seat's orders, by whatever route they came.
//
// [Read] sorts an [Input] into flags, commands that every game has, requests to
// the club and the game's own orders. [Run.Do] carries them out, and writes the
// receipt. A command returns a refusal or a failure; see [txn.Failed].
package orders

import (
	"slices"

	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// A Run is one Input being carried out for one participant.
type Run struct {
	Game   *game.Game
	Writer *game.Participant
	Input  Input

	// These are for the caller to set before Do.
	Proven   bool // it is believed to be the writer's, as is any at first
	Released bool // it was held, and has been confirmed

	NamesStep bool // a line says which step it is for
	Muddled   bool // a line that governs all the rest was refused
	Receipt   Receipt

	stale   bool // the moderator wrote it for an earlier step than the open one
	forSeat bool // the moderator wrote it for the seat
	trial   bool // only its refusals are wanted

	// What the input says.
	pieces    []interpret.Piece
	flags     []Flag
	flagged   []reader.Passage // where they stood
	forGame   []reader.Passage
	gameText  string
	accepted  *game.Proposal // that it says YES to
	commands  []typed
	explained Explanations
	// wrongTopics counts the RULES lines that were refused, which leave no order in doubt.
	wrongTopics int
	club        ClubRequests
	attached    inventory

	// These are filled as they are needed.
	lookup    *guide.Lookup
	spokenTo  *[]rules.Seat             // see soleAudience
	seatViews map[rules.Seat]rules.View // to read FOR blocks by
	// lookupErr is a failure of the store in a form's reader, which can only refuse.
	lookupErr error

	enclosed   map[string]bool // by name, the files that have been sent somewhere
	rolledBack rolledBack
}

// An Answer takes a receipt to its reader.
type Answer func(rules.Document, txn.MailInfo) error

// Do carries the input out, and answers it once.
func (run *Run) Do(answer Answer) error {
	run.stale = run.Writer.Moderates() && run.AnswersClosedStep() && !run.Released
	if run.Proven && !run.Muddled && slices.ContainsFunc(run.commands, isRollback) {
		return doWithRollback(run, answer)
	}
	return run.carryOut(answer)
}

func (run *Run) carryOut(answer Answer) (err error) {
	if run.Proven && !run.Writer.Moderates() {
		run.Game.Clock.Heard, run.Game.Quiet = true, 0
	}
	var outcome rules.Outcome
	colleagues := run.Game.Moderators()
	switch {
	case run.Muddled:
		run.Receipt.Void = true
	case run.Has(Check):
		if err = preview(run); err == nil {
			err = grantRequests(run)
		}
	case !run.Proven:
	case run.IsChat():
		return passOnChat(run, answer)
	default:
		outcome, err = run.act()
	}
	if err != nil {
		return err
	}
	if run.Writer.Moderates() {
		err = run.answerModerator(outcome, colleagues, answer)
	} else {
		err = run.answerPlayer(outcome, answer)
	}
	if err != nil {
		return err
	}
	if err := run.club.AskToConfirm(); err != nil || !run.Has(NewKey) || !run.acts() {
		return err
	}
	return game.ReplaceKey(run.Game, run.Writer, "You asked for a new key.")
}

// acts reports whether the input may change anything.
func (run *Run) acts() bool { return run.Proven && !run.Muddled && !run.Has(Check) }

// act does all but what cannot be taken back, and returns what the rules ask for.
func (run *Run) act() (rules.Outcome, error) {
	outcome, err := submit(run)
	if err != nil {
		return outcome, err
	}
	if err := run.obey(func(c command) bool { return !closes(c) }); err != nil {
		return outcome, err
	}
	if err := grantRequests(run); err != nil {
		return outcome, err
	}
	if run.Writer.Moderates() {
		return outcome, passOnFiles(run)
	}
	return outcome, keepRemarks(run)
}

// answerPlayer sends the receipt first: the player will answer what comes after it.
func (run *Run) answerPlayer(outcome rules.Outcome, answer Answer) error {
	closeAccount(run)
	updateStatus(run)
	if err := sendReceipt(run, answer); err != nil {
		return err
	}
	return game.CarryOut(run.Game, outcome)
}

// answerModerator sends the receipt last, as it speaks of the step now open.
func (run *Run) answerModerator(outcome rules.Outcome, colleagues []*game.Participant, answer Answer) error {
	if err := game.CarryOut(run.Game, outcome); err != nil {
		return err
	}
	if run.acts() {
		if err := run.obey(closes); err != nil {
			return err
		}
	}
	closeAccount(run)
	updateStatus(run)
	tellColleagues(run, colleagues)
	return sendReceipt(run, answer)
}
