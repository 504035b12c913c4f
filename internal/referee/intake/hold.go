package intake

import (
	"fmt"
	"strings"
	"time"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

const outdated = "It was written before the mail that is now on file, and would undo that one."

// whyHold says why a mail must be confirmed before it counts, if it must.
func whyHold(run *orders.Run) (string, error) {
	m, leaving := run.Input.Mail, run.LeavingWarning()
	switch {
	case m.From.Address != run.Writer.Address:
		return strings.TrimSpace(fmt.Sprintf("It came from %s, which is not the address of your seat. %s", m.From.Address, leaving)), nil
	case run.OnlyAsks():
		return "", nil
	case leaving != "" && run.Game.Status != store.Finished:
		return leaving, nil
	case !run.Proven:
		return "Nothing in it proves that it came from you: it answers none of your current mails, and has no valid KEY line.", nil
	case !run.FilesOrders() || run.Writer.Moderates() || !run.Game.UnderWay():
		// The moderator's orders are for any step; those that are not refuse themselves.
		return "", nil
	}
	return whyStepInDoubt(run)
}

// whyStepInDoubt says why a player's proven orders may not be meant for now, if they may not.
func whyStepInDoubt(run *orders.Run) (string, error) {
	g, m := run.Game, run.Input.Mail
	if run.ComesLate() {
		if old, err := isOutdatedInReview(run); old || err != nil {
			return outdated, err
		}
		if g.IsUnderReview(m.Ref.Serial) {
			return "", nil // it will wait for the moderator
		}
	}
	if run.AnswersClosedStep() {
		return "It answers a step that has closed, and might not be what you want now.", nil
	}
	if m.Ref.Seat == "" && !run.NamesStep {
		if !run.ComesLate() && g.Serial > 1 && !run.FitsNoEarlierStep() && run.Input.Arrived.Before(g.Clock.Opened.Add(time.Hour)) {
			return "It came just as a step closed, and does not say which step it is for.", nil
		}
		if doubt, err := mayHaveClosedOnce(g, run.Input.Arrived); doubt || err != nil {
			return "Umpire has gone back to a backup, and your mail does not say which step it is for.", err
		}
	}
	if m.Dated().Before(run.Writer.Orders.Dated) {
		return outdated, nil
	}
	return "", nil
}

// isOutdatedInReview reports whether a late mail was written before the seat's
// last, be that late too or on time.
func isOutdatedInReview(run *orders.Run) (bool, error) {
	newest := run.Writer.Orders.Dated
	then, err := game.MetadataAtClose(run.Game, run.Game.Serial-1)
	if old := then.Holder(run.Writer.Seat); old != nil {
		newest = deadline.Later(newest, old.Orders.Dated)
	}
	return run.Input.Mail.Dated().Before(newest), err
}

// hold shows a mail to the seat's registered address, and waits to hear that it is meant.
func hold(run *orders.Run, why string) error {
	g, p, m := run.Game, run.Writer, run.Input.Mail
	if err := guardSecrets(g.Set, m); err != nil { // first, or the notice could not be confirmed
		return err
	}
	g.Tx.Change.Hold(g.ID, store.Held{
		Letter: m.Stored.ID, Seat: p.Seat, Epoch: p.Epoch, Serial: g.Serial, Filings: p.Orders.Filings,
		At: run.Input.Arrived, Why: txn.Quotable(why),
	})
	if m.From.Address != p.Address {
		var doc rules.Document
		doc.Text("Your mail is for a seat that has another address, so it was not carried out. " +
			"If that address is yours too, a notice has gone there. Answer that notice, not this mail.")
		if err := g.Tx.Answer(scenario.Person{Address: m.From.Address}, doc, txn.MailInfo{Answers: m}, false); err != nil {
			return err
		}
	}
	info := txn.For(txn.ForHolding, m)
	info.Letter, info.Urgent = m.Stored.ID, run.Proven
	// The answer to a question of ours proves no seat, but it is no forger's.
	asked := m.Ref.Seat == "" && m.Ref.To == p.Address && m.From.Address == p.Address
	return g.Answer(p, holdNotice(run, why), info, run.Proven || asked)
}

func holdNotice(run *orders.Run, why string) (doc rules.Document) {
	g, p, in := run.Game, run.Writer, run.Input
	seat := string(p.Seat)
	if p.Moderates() {
		seat = "the moderator's seat"
	}
	doc.Alert("This mail for %s is being held. None of it has been carried out.", seat)
	doc.Text("%s", why)
	doc.Quote("The mail:", txn.Excerpt(strings.Split(in.Text, "\n")))
	for _, file := range in.Files {
		doc.Text("It has a file attached: %s", file.Name)
	}
	for _, file := range in.Withheld {
		if file.Fate.Kind() == fate.Refused {
			doc.Text("%s", file.Fate.Reason())
		}
	}
	switch {
	case run.ComesLate():
		doc.Text("The step has closed, and only the moderator can still admit orders. If it is yours and you want that asked, reply with the one word CONFIRM.")
	case g.UnderWay():
		doc.Text("If it is yours and you mean it for %s, reply with the one word CONFIRM. If not, do nothing.", g.Step)
	default:
		doc.Text("If it is yours and you mean it, reply with the one word CONFIRM. If not, do nothing.")
	}
	if other := in.Mail.From.Address; other != p.Address && !g.IsSeated(other) {
		doc.Text("If you always write from %s, send that CONFIRM from there. It then counts as your address too, in replies and with your key.", other)
	}
	doc.Append(game.Standing(g, p))
	return doc
}
