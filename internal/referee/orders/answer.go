package orders

import (
	"slices"
	"strings"

	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/rules"
)

func sendReceipt(run *Run, answer Answer) error {
	var doc rules.Document
	r := &run.Receipt
	writeVerdict(run, &doc)
	if run.Game.IsBlind(run.Writer) {
		hideResults(run)
	}
	both := r.with(run.club.Receipt())
	both.writeRefusals(&doc)
	writeProposal(run, &doc)
	writeExamples(run, &doc)
	writeReadings(run, &doc)
	both.writeDeeds(&doc)
	doc.Append(both.More)
	switch {
	case run.Has(Status):
		status, err := game.Status(run.Game, run.Writer)
		if err != nil {
			return err
		}
		doc.Append(status)
	case r.view != nil:
		doc.Append(game.OrdersIn(run.Game, run.Writer, r.view, "Would be on file"))
	case r.Late:
	case run.Game.UnderWay() && (run.FilesOrders() || len(r.Refusals()) > 0):
		doc.Append(game.OnFile(run.Game, run.Writer))
	}
	doc.Append(run.explained.Document())
	both.writeRest(&doc)
	if run.Has(Help) {
		doc.Append(writeHelp(run))
	}
	if (run.Has(Status) || run.Has(Help)) && run.Game.By != game.ByWeb {
		doc.Append(game.Footer(run.Game, run.Writer))
	} else if !r.OnPage {
		doc.Heading("What next")
		doc.Append(game.Standing(run.Game, run.Writer))
	}
	if status := run.Writer.Orders; status.Filed && !status.Ready && !r.Preview && run.Game.UnderWay() {
		doc.Text("If what is on file is all you want, %s PASS.", run.byRoute("reply", "send"))
	}
	return answer(doc, receiptInfo(run))
}

// byRoute picks the words that fit the way in which the input came.
func (run *Run) byRoute(mail, web string) string {
	if run.Game.By == game.ByWeb {
		return web
	}
	return mail
}

// writeVerdict opens the receipt with what matters most.
func writeVerdict(run *Run, doc *rules.Document) {
	r := &run.Receipt
	refusals := r.Refusals()
	refused := countRefused(refusals)
	proposed, whole := proposalFor(run)
	switch {
	case r.OnPage:
	case r.notRolledBack:
		doc.Alert("Refused: %s. A mail with ROLLBACK is carried out whole or not at all, so nothing was done.", refused)
	case r.Void:
		doc.Alert("Nothing in your %s was carried out, because a line that governs all of it was refused. Mend it and send the whole %[1]s again.", run.byRoute("mail", "form"))
	case r.Preview && len(refusals) > 0:
		doc.Alert("This is only a check, and nothing was filed. It has %s that would be refused.", refused)
	case r.Preview:
		doc.Alert("This is only a check, and nothing was filed. All is in order: send it again without CHECK to file it.")
	case len(refusals) > 0 && proposed != "" && whole:
		doc.Alert("Refused: %s. If what Umpire proposes below is what you mean, %s YES. Anything else in your %s stands.", refused, run.byRoute("reply", "send"), run.byRoute("mail", "form"))
	case len(refusals) > 0 && r.filed > 0:
		doc.Alert("Refused: %s. The rest stands, so send only the mended lines, or else all your orders again.", refused)
	case len(refusals) > 0 && len(r.Done) > 0:
		doc.Alert("Refused: %s. The rest was done, so send only the mended lines.", refused)
	case len(refusals) > 0 && run.Writer.Moderates() && len(r.More.Blocks) == 0 && len(run.club.Receipt().Outline().Blocks) == 0:
		doc.Alert("Refused: %s. Nothing was done.", refused)
	case len(refusals) > 0:
		doc.Alert("Refused: %s. Nothing on file has changed.", refused)
	case run.FilesOrders() && !run.Game.UnderWay() && len(r.acts) == 0:
		doc.Alert("No step is open, so there was nothing to file.")
	case r.filed > 0 && r.added:
		doc.Text("%s: your orders are added to those on file.", run.Writer.Seat)
	case r.filed > 0:
		doc.Text("%s: your orders are on file.", run.Writer.Seat)
	case r.Late:
	case run.Has(Cancel):
		doc.Text("%s: your orders are withdrawn.", run.Writer.Seat)
	case run.Has(Pass):
		doc.Text("%s: you have passed.", run.Writer.Seat)
	}
	if run.Has(Wait) && run.Writer.Orders.Waits {
		doc.Text("As you ask, %s will not close before its deadline. NO WAIT takes that back.", run.Game.Step)
	}
	for _, note := range r.notes {
		doc.Text("%s", note)
	}
}

// hideResults takes out of the receipt what the rules said to a moderator who plays.
func hideResults(run *Run) {
	common := map[string]bool{}
	for _, c := range run.commands {
		common[c.String()] = true
	}
	for i, d := range run.Receipt.Done {
		if !common[d.Order] {
			run.Receipt.Done[i].Result = ""
		}
	}
}

// writeReadings shows what was made of each line in the writer's own words.
func writeReadings(run *Run, doc *rules.Document) {
	const mostShown = 50
	shown := 0
	for _, p := range run.pieces {
		// Free text is shown whole elsewhere.
		if p.Kind != interpret.Order || !p.Reworded || p.FreeText || shown == mostShown {
			continue
		}
		// Beside other orders, "the rest stay" is no PASS to speak of.
		if run.Receipt.filed > 0 {
			if p.Meant = strings.TrimSpace(strings.TrimSuffix(p.Meant, string(Pass))); p.Meant == "" {
				continue
			}
		}
		if shown++; shown == 1 {
			doc.Heading("How your words were read")
		}
		doc.Quote("You wrote:", p.Text)
		doc.Quote("That is:", p.Meant)
	}
}

// writeExamples shows a player what would be understood, if Umpire could not even guess at a line.
func writeExamples(run *Run, doc *rules.Document) {
	unguessed := slices.ContainsFunc(run.pieces, func(p interpret.Piece) bool { return p.Puzzled && !p.Proposed && p.Proposal == "" })
	if !unguessed || run.Writer.Moderates() || !run.Game.Expects(run.Writer) {
		return
	}
	if guide := rules.GuideOf(run.Game.View(run.Writer)); len(guide.Examples) > 0 {
		doc.Heading("Orders that fit now")
		doc.Append(guide.Document())
	}
}
