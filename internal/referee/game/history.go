package game

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A seat's history is the past mail that its holder may read, by mail and on
// the page alike. REPLACE leaves it as it is; only the rules' handovers, and
// the rollbacks that undo those, change it.

// addToHistory keeps a document for a seat, unless that is another participant's task.
func addToHistory(g *Game, p *Participant, doc rules.Document) (added bool) {
	if added = p == g.Find(func(first *Participant) bool { return first.Seat == p.Seat && !g.IsBlind(first) }); added {
		addReport(g, p.Seat, doc)
	}
	return added
}

func addReport(g *Game, seat rules.Seat, doc rules.Document) {
	g.Tx.Change.AddReport(g.ID, store.Report{Seat: seat, Serial: g.Serial, Entry: g.Entries, At: g.Tx.Now, Document: doc})
}

// noHistory is an entry of the journal at which none was ever saved.
const noHistory = -1

// passHistory follows a handover, which may keep the seat's past from its new player.
func passHistory(g *Game, seat rules.Seat, withheld bool) {
	g.Tx.Change.SaveHistory(g.ID, seat, g.Entries)
	if withheld {
		g.Tx.Change.ClearHistory(g.ID, seat)
		readHistoryAt(g, seat, noHistory)
	}
}

// restoreHistories gives each seat the history that it had before some transfers.
// What it was sent since went to someone else, perhaps an enemy.
func restoreHistories(g *Game, undone []Transfer) {
	for _, moved := range slices.Backward(undone) {
		g.Tx.Change.RestoreHistory(g.ID, moved.Seat, moved.After)
		readHistoryAt(g, moved.Seat, moved.After)
	}
}

func readHistoryAt(g *Game, seat rules.Seat, entry int) {
	if g.historyAt == nil {
		g.historyAt = map[rules.Seat]int{}
	}
	g.historyAt[seat] = entry
}

// historyFile returns a seat's past mail as an attachment.
func historyFile(g *Game, seat rules.Seat) (doc rules.Document, _ error) {
	past, err := g.Tx.Store.History(g.Tx.Ctx, g.ID, seat, g.historyAt[seat])
	if err != nil || len(past) == 0 {
		return doc, err
	}
	var text []byte
	for _, r := range past {
		if r.Undone {
			r.Subject = "ROLLED BACK: " + r.Subject
		}
		text = fmt.Appendf(text, "##### %s (%s)\n\n%s\n\n", r.Subject, g.Spell(r.At), report.Plain(r.Document))
	}
	doc.Text("What this seat has been sent so far (%s) is attached, oldest first.", words.Count(len(past), "mail"))
	doc.Files = []rules.File{{Name: letter.OwnFile + "history.txt", Type: "text/plain", Data: text}}
	return doc, nil
}
