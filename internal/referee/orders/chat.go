package orders

import (
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// chatLines returns the input's lines that name nothing of the game, in their paragraphs.
func chatLines(run *Run) (lines []string) {
	last := 0
	for _, p := range run.pieces {
		if p.Kind != interpret.Chat {
			continue
		}
		if last > 0 && p.First > last+1 {
			lines = append(lines, "")
		}
		lines, last = append(lines, p.Text), p.Last
	}
	return lines
}

// chatReaders returns the moderators who may see chat. It may be orders in
// disguise, which one who plays must not.
func chatReaders(run *Run) []*game.Participant {
	return slices.DeleteFunc(run.Game.Moderators(), run.Game.IsBlind)
}

// settleChat gives a player's chat, and the files that nothing has claimed, to the moderator.
func settleChat(run *Run) {
	f := fate.PassOn(rules.Moderator)
	if run.Game.Practice {
		f = fate.LeaveAside("chat, since a practice game has no moderator to read it")
	} else if len(chatReaders(run)) == 0 {
		f = fate.LeaveAside("chat, since the moderator also plays. To reach the moderator, put your words between NOTE and END")
	}
	run.Receipt.Chat = chatLines(run)
	for _, p := range run.pieces {
		if p.Kind == interpret.Chat {
			run.Receipt.Account.Settle(p.Span, f)
		}
	}
	for _, file := range run.looseFiles() {
		run.Receipt.Account.SettleFile(file.Name, f)
	}
}

// keepRemarks puts what came with a player's orders by for the moderator's next report.
func keepRemarks(run *Run) error {
	settleChat(run)
	if run.Game.Status == store.Finished && len(run.Receipt.Chat) > 0 { // no report is to come
		game.KeepChat(run.Game, sendNote(run, strings.Join(run.Receipt.Chat, "\n"), chatReaders(run)))
		return nil
	}
	return addRemarks(run.Game, run.Writer.Seat, run.Receipt.Chat, run.looseFiles())
}

// addRemarks keeps a seat's words and files for the moderator, since orders for
// the moderator's eyes are often written with no markers.
func addRemarks(g *game.Game, seat rules.Seat, chat []string, files []rules.File) error {
	if len(chat)+len(files) == 0 {
		return nil
	}
	var doc rules.Document
	if len(chat) > 0 {
		doc.Quote(string(seat)+" wrote:", strings.Join(chat, "\n"))
	}
	for _, file := range files {
		file.Name = string(seat) + " " + file.Name
		doc.Text("%s attached a file: %s", seat, file.Name)
		doc.Files = append(doc.Files, file)
	}
	return g.Pending.Add(rules.Moderator, doc)
}

// passOnChat deals with an input that has no orders. Its words go to the moderator at once.
func passOnChat(run *Run, answer Answer) error {
	if !run.Writer.Moderates() {
		settleChat(run)
		words := note{words: strings.Join(run.Receipt.Chat, "\n")}
		if mark := markWithFiles(run, words); len(run.Receipt.Chat)+len(run.Input.Files) > 0 && !slices.Contains(run.Writer.Orders.Said, mark) {
			run.Writer.Orders.Said = append(run.Writer.Orders.Said, mark)
			sendNote(run, words.words, chatReaders(run))
			if err := addRemarks(run.Game, run.Writer.Seat, run.Receipt.Chat, run.Input.Files); err != nil {
				return err
			}
		}
	}
	closeAccount(run)
	var doc rules.Document
	advice := "HELP lists the orders."
	if run.Game.UnderWay() {
		doc.Alert("Your %s had no orders in it, so nothing has changed.", run.byRoute("mail", "form"))
	} else {
		doc.Alert("No step is open, so nothing in your %s was taken as an order.", run.byRoute("mail", "form"))
		advice = "HELP lists what you can still write."
	}
	for _, sentence := range run.Receipt.notes {
		doc.Text("%s", sentence)
	}
	writeProposal(run, &doc)
	run.Receipt.WriteFates(&doc)
	doc.Text("%s", advice)
	doc.Append(game.Standing(run.Game, run.Writer))
	return answer(doc, receiptInfo(run))
}
