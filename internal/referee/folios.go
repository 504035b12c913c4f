package referee

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/report"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A seat's folios are the past mail that its holder may read, by mail and on
// the page alike. REPLACE leaves them as they are; only the rules' handovers,
// and the rollbacks that undo those, change them.

// noFolios is an entry at which none were ever saved.
const noFolios = -1

// passFolios follows a handover, which may keep the seat's past from its new player.
func (t *table) passFolios(seat rules.Seat, withheld bool) {
	t.change.SaveHistory(t.ID, seat, t.Entries)
	if withheld {
		t.change.ClearHistory(t.ID, seat)
		t.refile(seat, noFolios)
	}
}

// returnFolios gives each seat the history that it had before some transfers.
// What it was sent since went to someone else, perhaps an enemy.
func (t *table) returnFolios(undone []transfer) {
	for _, moved := range slices.Backward(undone) {
		t.change.RestoreHistory(t.ID, moved.Seat, moved.After)
		t.refile(moved.Seat, moved.After)
	}
}

func (t *table) refile(seat rules.Seat, entry int) {
	if t.refiled == nil {
		t.refiled = map[rules.Seat]int{}
	}
	t.refiled[seat] = entry
}

// history returns a seat's past mail as an attachment.
func (t *table) history(seat rules.Seat) rules.Document {
	var doc rules.Document
	past, err := t.store.History(t.ctx, t.ID, seat, t.refiled[seat])
	if t.fail(err) || len(past) == 0 {
		return doc
	}
	var text []byte
	for _, r := range past {
		if r.Undone {
			r.Subject = "ROLLED BACK: " + r.Subject
		}
		text = fmt.Appendf(text, "##### %s (%s)\n\n%s\n\n", r.Subject, t.spell(r.At), report.Plain(r.Document))
	}
	doc.Text("What this seat has been sent so far (%s) is attached, oldest first.", words.Count(len(past), "mail"))
	doc.Files = []rules.File{{Name: ourFiles + "history.txt", Type: "text/plain", Data: text}}
	return doc
}
