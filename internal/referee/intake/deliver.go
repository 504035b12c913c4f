package intake

import (
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
)

// deliver deals with a mail that has found its seat, unless a deadline came first.
func deliver(from Sender, m *txn.Incoming) (result Result, err error) {
	g := from.game
	if at, late := g.Overtaken(m.Stored.Arrived); late {
		return Result{Game: g.ID, OvertakenAt: at}, nil
	}
	if !m.IsReadable() {
		result.note, err = m.Unreadable.Error(), reportUnreadable(from, m)
	} else {
		result.note, err = obeyOrHold(from, m)
	}
	if err != nil {
		return result, err
	}
	err = game.CatchUp(g)
	result.Game, result.Ready = g.ID, g.IsClosable()
	return result, err
}

func reportUnreadable(from Sender, m *txn.Incoming) error {
	g, p := from.game, from.writer
	if err := guardSecrets(g.Set, m); err != nil {
		return err
	}
	if allowed, err := g.Tx.MayAnswer(p.Address, m, from.proof != unproven); !allowed {
		return err
	}
	var doc rules.Document
	doc.Alert("Your mail could not be read, so none of it was carried out.")
	doc.Text("%v", m.Unreadable)
	doc.Append(game.Standing(g, p))
	g.Send(p, doc, txn.MailInfo{Answers: m})
	if !p.Moderates() {
		g.TellModerators("an unreadable mail", "A mail for %s could not be read. It is kept as number %d, and the player has been told: “%v”",
			p.Seat, m.Stored.ID, m.Unreadable)
	}
	return nil
}

// obeyOrHold answers a mail for a seat, and returns a note for the log.
func obeyOrHold(from Sender, m *txn.Incoming) (string, error) {
	g, p := from.game, from.writer
	run, requests, err := lobby.ReadOrders(g, p, orders.MailInput(m))
	if err != nil {
		return "", err
	}
	if run.Proven = from.proof != unproven; !run.Proven && !requests.NeedMoreThanSignature() {
		if run.Proven, err = isSigned(run); err != nil {
			return "", err
		}
	}
	aliasNews, err := confirmAlias(run)
	if err != nil {
		return "", err
	}
	if m.Idle = run.IsIdle(); run.Proven {
		for _, own := range g.At(p.Address) {
			own.Bouncing = "" // the address works
		}
	}
	var why string
	if run.Proven && run.Has(orders.Confirm) {
		run, err = confirmed(run)
	} else {
		why, err = whyHold(run)
	}
	switch {
	case err != nil:
		return "", err
	case why != "":
		return "held", hold(run, why)
	case aliasNews != "":
		run.Receipt.Note(aliasNews)
	}
	err = run.Do(func(doc rules.Document, info txn.MailInfo) error {
		// Chatter has a limit of its own.
		m.Understood, info.Answers = run.Proven && (run.Understood() || run.IsIdle()), m
		if run.Proven && !mayAnswerChatter(run, &doc) {
			return nil
		}
		return g.Answer(p, doc, info, run.Proven)
	})
	if err != nil {
		return "", err
	}
	return run.Receipt.Summary(), guardSecrets(g.Set, m)
}

// isSigned reports whether the sender's domain vouches for a player's ordinary
// orders. A signed mail can be sent again by anyone who has it, so it must be
// addressed to Umpire and dated within the step.
func isSigned(run *orders.Run) (bool, error) {
	m, p := run.Input.Mail, run.Writer
	if m.From.Address != p.Address || p.Moderates() || run.Has(orders.Confirm) || run.Has(orders.NewKey) || run.LeavingWarning() != "" {
		return false, nil
	}
	return run.Game.Tx.IsVouchedFor(m, run.Game.Clock.Opened)
}

// mayAnswerChatter counts the mails running that have nothing of the game in
// them, so that a player's robot cannot loop. The last answer says that it is.
func mayAnswerChatter(run *orders.Run, doc *rules.Document) bool {
	status, most := &run.Writer.Orders, run.Game.Tx.Config.Limits.ChatPerStep
	if !run.IsChatter() {
		status.Chatter = 0
		return true
	}
	if status.Chatter = min(status.Chatter+1, most+1); status.Chatter == most {
		doc.Alert("This is the last answer in this step to mail with nothing of the game in it, in case a robot is writing. " +
			"Such mail is still read, and any order or HELP is answered as usual.")
	}
	return status.Chatter <= most
}
