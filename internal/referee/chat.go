package referee

import (
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// chat returns the paper's lines that name nothing of the game, in their paragraphs.
func (e *errand) chat() (lines []string) {
	last := 0
	for _, p := range e.pieces {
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
func (e *errand) chatReaders() []*chair { return slices.DeleteFunc(e.moderators(), e.blind) }

// settleChat gives a player's chat, and the files that nothing has claimed, to the moderator.
func (e *errand) settleChat() {
	f := fate.PassOn(rules.Moderator)
	if len(e.chatReaders()) == 0 {
		f = fate.LeaveAside("chat, since the moderator also plays. To reach the moderator, put your words between NOTE and END")
	}
	e.receipt.chat = e.chat()
	for _, p := range e.pieces {
		if p.Kind == interpret.Chat {
			e.receipt.account.Settle(p.Span, f)
		}
	}
	for _, file := range e.looseFiles() {
		e.receipt.account.SettleFile(file.Name, f)
	}
}

// keepRemarks puts what came with a player's orders by for the moderator's next report.
func (e *errand) keepRemarks() {
	if e.chair.moderates() {
		return
	}
	e.settleChat()
	if e.Status == store.Finished && len(e.receipt.chat) > 0 { // no report is to come
		e.sendNote(strings.Join(e.receipt.chat, "\n"), e.chatReaders())
		return
	}
	e.leaveRemarks(e.chair, e.receipt.chat, e.looseFiles())
}

// passOnChat deals with a paper that has no orders. Its words go to the moderator at once.
func (e *errand) passOnChat() {
	if !e.chair.moderates() {
		e.settleChat()
		words := note{words: strings.Join(e.receipt.chat, "\n")}
		if mark := e.markWithFiles(words); len(e.receipt.chat)+len(e.paper.files) > 0 && !slices.Contains(e.chair.Slate.Said, mark) {
			e.chair.Slate.Said = append(e.chair.Slate.Said, mark)
			e.sendNote(words.words, e.chatReaders())
			e.leaveRemarks(e.chair, e.receipt.chat, e.paper.files)
		}
	}
	e.closeAccount()
	var doc rules.Document
	advice := "HELP lists the orders."
	if e.underWay() {
		doc.Alert("Your %s had no orders in it, so nothing has changed.", e.byRoute("mail", "form"))
	} else {
		doc.Alert("No step is open, so nothing in your %s was taken as an order.", e.byRoute("mail", "form"))
		advice = "HELP lists what you can still write."
	}
	for _, sentence := range e.receipt.notes {
		doc.Text("%s", sentence)
	}
	e.writeProposal(&doc)
	e.receipt.writeFates(&doc)
	doc.Text("%s", advice)
	doc.Append(e.standing(e.chair))
	e.answer(doc)
}

// mayAnswerChatter counts the mails running that have nothing of the game in
// them, so that a player's robot cannot loop. The last answer says that it is.
func (e *errand) mayAnswerChatter(doc *rules.Document) bool {
	slate, most := &e.chair.Slate, e.cfg.Limits.ChatPerStep
	if !e.isChatter() {
		slate.Chatter = 0
		return true
	}
	if slate.Chatter = min(slate.Chatter+1, most+1); slate.Chatter == most {
		doc.Alert("This is the last answer in this step to mail with nothing of the game in it, in case a robot is writing. " +
			"Such mail is still read, and any order or HELP is answered as usual.")
	}
	return slate.Chatter <= most
}

func (e *errand) isChatter() bool { return e.ordersNothing() && !e.asksOfGame() }
