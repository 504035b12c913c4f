// Package intake finds and proves the seat that a stored mail is for, and hands
// the mail to lobby or orders. It holds what it cannot prove, and deals itself
// with duplicates, robots and bounces.
package intake

import (
	"fmt"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Result is what became of a letter.
type Result struct {
	Game  string
	Ready bool // it left nobody awaited, and the clock has something to do at once
	// OvertakenAt is set if the letter still waits, behind a deadline or timer.
	OvertakenAt time.Time

	note  string // for the log and the letter's row
	early bool   // it is kept for a step to come
}

// Duplicate is the note on a letter that had been read before.
const Duplicate = "duplicate"

// Read deals with one stored mail.
func Read(games *game.Set, id int64) (result Result, _ error) {
	tx := games.Tx
	stored, err := tx.Store.Letter(tx.Ctx, id)
	if err != nil || stored.Status != store.LetterWaiting {
		return result, err
	}
	if stored.Size == 0 { // the mail server never handed it over
		stored.Status = store.LetterSetAside
		SetAside(tx, stored)
		return result, nil
	}
	m, err := Unpack(games, stored)
	if err != nil {
		return result, err
	}
	defer func() { m.Raw = nil }() // the answers keep m, and need the room
	tx.Cause = fmt.Sprintf("%x", m.Fingerprint)
	stored.Status, stored.Sender, stored.Fingerprint = store.LetterDone, m.From.Address, m.Fingerprint[:]
	if result.note, err = whyIgnored(games, m); err == nil && result.note == "" {
		result, err = dispatch(games, m)
	}
	if err != nil || !result.OvertakenAt.IsZero() {
		return result, err
	}
	if m.From.Address == "" && m.Automatic == "" || !m.IsReadable() && result.note != Duplicate {
		stored.Status = store.LetterSetAside
	}
	if result.early { // its copies are no duplicates until it has been read
		stored.Status, stored.Fingerprint = store.LetterEarly, nil
	}
	stored.Note, stored.Game, stored.Disposable = result.note, result.Game, result.Game == "" && !m.ChangedClub && m.Ref.Seat == ""
	tx.Change.CloseLetter(stored)
	tx.Log.Info("letter read", "letter", id, "from", stored.Sender, "game", result.Game, "result", stored.Note)
	return result, nil
}

// dispatch finds a mail's seat and has it dealt with there, or else outside any game.
func dispatch(games *game.Set, m *txn.Incoming) (Result, error) {
	outside := func(note string, err error) (Result, error) {
		if err != nil {
			return Result{}, err
		}
		return Result{note: note}, guardSecrets(games, m)
	}
	if m.Ref.Purpose == txn.ForMoving && m.IsReadable() {
		return outside(lobby.AnswerMove(games, m))
	}
	from, question := route(games, m)
	if txn.Failed(question) {
		return Result{}, question
	}
	if early, err := mustWait(from, m); err != nil {
		return Result{}, err
	} else if early {
		return Result{Game: m.Ahead, note: earlyNote, early: true}, keepEarly(games, from, m)
	}
	forClub, claimed, err := lobby.Claim(games, m, lobby.Route{Game: from.game, Writer: from.writer, IsReply: from.proof == byReference, Question: question})
	switch {
	case err != nil:
		return Result{}, err
	case claimed:
		return outside(forClub.Receive(func(held store.Letter) (*txn.Incoming, error) { return Unpack(games, held) }))
	case question != nil:
		return outside("asked: "+secret.Scrub(question.Error()), ask(games, m, question))
	}
	return deliver(from, m)
}

// ask answers a mail that belongs to no seat. The answer tells nothing of any game.
func ask(games *game.Set, m *txn.Incoming, question error) error {
	var doc rules.Document
	doc.Alert("Nothing in your mail was carried out.")
	if !m.IsReadable() {
		doc.Text("It could not be read. %v", m.Unreadable)
	} else {
		doc.Text("%v", question)
	}
	ordered, err := lobby.MayHoldOrders(games, m)
	if err != nil {
		return err
	}
	m.Idle = !ordered
	// A question must not lead to another, or an out-of-office reply would loop.
	proven, err := hasLiveReference(games, m)
	if err != nil {
		return err
	}
	return games.Tx.Answer(scenario.Person{Address: m.From.Address}, doc, txn.MailInfo{Answers: m}, proven)
}
