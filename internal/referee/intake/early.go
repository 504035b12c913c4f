package intake

import (
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// After a restore the mailbox holds replies to steps that a game has yet to
// reach again. They are kept, and read whenever one of its steps opens.

const earlyNote = "kept until the step that it answers opens again"

// mustWait reports whether a letter is such a reply. One that only asks, or says
// RESUME, need not wait. All else must keep its order.
func mustWait(from Sender, m *txn.Incoming) (bool, error) {
	if m.Ahead == "" || from.proof != byReference || !m.IsReadable() {
		return m.Ahead != "", nil
	}
	run, _, err := lobby.ReadOrders(from.game, from.writer, orders.MailInput(m))
	return err == nil && !run.OnlyAsks() && !run.OnlyResumes(), err
}

// keepEarly says, the first time, that a letter is kept and why.
func keepEarly(games *game.Set, from Sender, m *txn.Incoming) error {
	tx := games.Tx
	var g *game.Game
	exists, err := tx.Store.HasGame(tx.Ctx, m.Ahead)
	if exists { // opened in any case, lest its step open meanwhile
		g, err = games.Open(m.Ahead, game.ByMail)
	}
	if err != nil || m.Stored.Note == earlyNote {
		return err
	}
	switch known, err := tx.Store.HasEarly(tx.Ctx, m.Ahead, m.Stored.Arrived); {
	case err != nil:
		return err
	case known:
	case g == nil:
		tx.TellStaff(m.Ahead+" is not in the backup", "Mail %d answers game %s, which was made after the backup that Umpire has gone back to. "+
			"Make the game again, with the same id and players, and its mail will be read.", m.Stored.ID, m.Ahead)
	default:
		g.TellModerators("back at "+g.Step, "Umpire has gone back to a backup, in which the game stood at %s. Mail that answers later steps is kept, "+
			"and is read as each opens again. Orders that did not come by mail must be entered again. Then RESOLVE, or leave it to the clock.", g.Step)
	}
	if from.proof != byReference {
		return nil
	}
	var doc rules.Document
	doc.Alert("Umpire has gone back to a backup, and the step that your mail answers is not open again yet.")
	doc.Text("Your mail is kept. When that step opens, it will be carried out and you will get a receipt. You need not send it again.")
	doc.Append(game.Standing(from.game, from.writer))
	return from.game.Answer(from.writer, doc, txn.MailInfo{Answers: m}, true)
}

// mayHaveClosedOnce reports whether the open step may have closed before a mail
// arrived, in the time that a restore has lost.
func mayHaveClosedOnce(g *game.Game, arrived time.Time) (bool, error) {
	if later, err := g.Tx.Store.HasEarly(g.Tx.Ctx, g.ID, arrived); later || err != nil || g.Status != store.Paused {
		return later, err
	}
	interrupted, err := g.Tx.Store.IsInterrupted(g.Tx.Ctx, g.ID)
	allReady := g.Settings.Resolve == scenario.WhenReady && len(g.Awaited()) == 0
	return interrupted && (allReady || arrived.After(g.Clock.Deadline)), err
}
