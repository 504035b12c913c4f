package orders

import (
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// ComesLate reports whether the input has a player's orders for a step under
// review, in a game that can still take them.
func (run *Run) ComesLate() bool {
	return run.Game.TakesLate() && !run.Writer.Moderates() && !run.forSeat && (run.gameText != "" || run.Has(Cancel) && run.Writer.Orders.Late != "")
}

// tryLate reads the writer's late orders on a copy of the game.
func tryLate(run *Run, text string) (reader.Verdict, error) {
	_, verdict, err := submitToCopy(run.Game, reader.Submission{Seat: run.Writer.Seat, Text: text, Late: true}, run.Input.Arrived)
	return verdict, err
}

// keepLate sets late orders aside, and asks the moderators about them.
func keepLate(run *Run) error {
	status, text := &run.Writer.Orders, run.gameText
	run.Receipt.Late = true
	if run.Has(Cancel) && status.Late != "" {
		status.Late = ""
		dateOrders(run)
		run.Receipt.Note("Your late orders are withdrawn.")
	}
	verdict, err := tryLate(run, text)
	if err != nil {
		return err
	}
	settleGame(run, verdict)
	if len(verdict.Filed) == 0 {
		return nil
	}
	if run.Has(Also) && status.Late != "" {
		text = status.Late + "\n\n" + text
		if verdict, err = tryLate(run, text); err != nil {
			return err
		}
		if len(verdict.Filed) == 0 || len(text) > run.Game.Tx.Config.Limits.Text {
			run.Receipt.Note("These orders cannot be added to the late ones that are kept. Send all that you want in one mail.")
			return nil
		}
	}
	status.Late = text
	dateOrders(run)
	kept := spellOrders(verdict.Filed)
	run.Receipt.More.Alert("Your orders are late: the step has closed. They are kept, and count only if the moderator admits them.")
	run.Receipt.More.Quote("Awaiting the moderator:", kept)
	run.Receipt.More.Text("The moderator has been asked, and you will be told either way. Another mail replaces all of these unless it says ALSO, and CANCEL withdraws them.")

	doc := rules.Document{Subject: "late orders from " + string(run.Writer.Seat)}
	doc.Quote(string(run.Writer.Seat)+" sent these after the step had closed:", kept)
	doc.Text("To leave them out, do nothing. To enter them and get a fresh report, reply with this line before you resolve the step:")
	doc.Code(admit{seat: run.Writer.Seat}.String())
	for _, c := range run.Game.Moderators() {
		run.Game.Send(c, doc, txn.MailInfo{Urgent: true})
	}
	return nil
}

func spellOrders(orders []rules.Order) string {
	lines := make([]string, len(orders))
	for i, order := range orders {
		lines[i] = order.String()
	}
	return txn.Excerpt(lines)
}

type admit struct {
	Repeatable
	seat rules.Seat
}

func readAdmit(g *game.Game, l *rules.Line) ([]rules.Order, error) {
	seat, err := scenario.SeatNames(g.Rules.Terms()).Find("seat", l.Get("seat"))
	if err != nil {
		return nil, err
	}
	return One(admit{seat: seat})
}

func (a admit) String() string { return "ADMIT " + string(a.seat) }

func (a admit) obey(run *Run) (string, error) {
	status := run.Game.OrdersOf(a.seat)
	switch {
	case !run.Game.UnderWay() || !run.Game.Current.Review:
		return "", words.Refuse("Late orders can be admitted only while their step is under review. For an open step, write FOR %s, the orders, and END.", a.seat)
	case run.stale:
		return "", words.Refuse("The step that your mail answers has closed. To admit orders to %s, reply to this mail.", run.Game.Step)
	case status == nil || status.Late == "":
		return "", words.Refuse("%s has no late orders waiting.", a.seat)
	}
	verdict, err := run.Game.Play(&record.Entry{
		Kind: record.Orders, By: game.ByModerator, Arrived: run.Input.Arrived,
		Orders: &reader.Submission{Seat: a.seat, Text: status.Late, Late: true},
	})
	if err != nil {
		return "", err
	}
	if len(verdict.Filed) == 0 {
		return "", words.Refuse("%s's late orders no longer fit the step as you have changed it.", a.seat)
	}
	status.Late, run.Game.Quiet = "", 0
	doc := rules.Document{Subject: "your late orders are admitted"}
	doc.Quote("The moderator has admitted these, beside any that came on time:", spellOrders(verdict.Filed))
	run.Game.Notify([]rules.Seat{a.seat}, doc, txn.MailInfo{})
	if err := game.CarryOut(run.Game, verdict.Outcome); err != nil {
		return "", err
	}
	if run.Game.Holder(a.seat) == nil {
		return "The orders are entered, and you have been sent a fresh report.", nil
	}
	return "The orders are entered. The player has been told, and you have been sent a fresh report.", nil
}
