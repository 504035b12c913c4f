package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A Receipt is what came of an input, to be told to its writer.
type Receipt struct {
	Account fate.Account
	Done    []Deed
	Chat    []string
	More    rules.Document

	Preview bool // nothing was filed
	OnPage  bool // the page that shows the preview gives the verdict, and says what next
	Void    bool // nothing was done
	Late    bool // its orders came during review

	notes         []string
	added         bool
	filed         int
	reseatings    int  // commands done that changed who has a seat
	notRolledBack bool // and so nothing was done

	spans    []fate.Span   // by line of the script that the forms read
	withheld []string      // not done because of a refusal
	acts     []rules.Order // of the game
	repeats  []string
	replaced []string
	read     []rules.File // attachments that the game took for orders
	view     rules.View   // of a preview
}

// A Deed is an order that acted, and what it did. In a preview, a command has a Forecast instead.
type Deed struct{ Order, Result, Forecast string }

// Note adds a sentence below the verdict.
func (r *Receipt) Note(sentence string) { r.notes = append(r.notes, sentence) }

// enterVerdict enters the game's verdict in the receipt.
func enterVerdict(run *Run, v reader.Verdict) {
	settleGame(run, v)
	r := &run.Receipt
	r.repeats = append(r.repeats, v.Repeats...)
	r.added, r.filed = v.Added, len(v.Filed)
	for _, act := range v.Acts {
		r.Done, r.acts = append(r.Done, Deed{Order: act.Order.String(), Result: act.Said}), append(r.acts, act.Order)
	}
	for _, order := range v.Replaced {
		r.replaced = append(r.replaced, order.String())
	}
}

// Summary is the receipt in a line for the log, which has no secrets.
func (r *Receipt) Summary() string {
	return fmt.Sprintf("%d filed, %d done, %d refused", r.filed, len(r.Done), len(r.Refusals()))
}

// with returns the receipt together with the club's, so that each heading stands once.
func (r *Receipt) with(club *Receipt) *Receipt {
	both := *r
	both.Account, both.Done = r.Account.Clone(), slices.Concat(r.Done, club.Done)
	for _, refused := range club.Refusals() {
		both.Account.Settle(refused.Span, refused.Fate)
	}
	both.More = rules.Document{}
	both.More.Append(r.More)
	both.More.Append(club.More)
	return &both
}

// Outline tells what was refused and what was done.
func (r *Receipt) Outline() (doc rules.Document) {
	r.writeRefusals(&doc)
	r.writeDeeds(&doc)
	doc.Append(r.More)
	return doc
}

func (r *Receipt) writeRefusals(doc *rules.Document) {
	const mostShown, mostLetters = 50, 2000
	refused := r.Refusals()
	if len(refused) == 0 {
		return
	}
	doc.Heading("Refused")
	slices.SortStableFunc(refused, func(a, b fate.Entry) int { return cmp.Compare(a.First, b.First) })
	for _, p := range refused[:min(len(refused), mostShown)] {
		var caption string
		if p.First > 0 {
			caption = fmt.Sprintf("Line %d:", p.First)
		}
		doc.Quote(caption, txn.Shorten(cmp.Or(p.File, p.Text), mostLetters))
		reason := strings.Split(p.Reason(), "\n") // a file may have many faults, a line each
		doc.Text("%s", reason[0])
		doc.List(reason[1:]...)
	}
	if more := len(refused) - mostShown; more > 0 {
		doc.Text("So were %d more.", more)
	}
	if len(r.withheld) > 0 && r.Preview {
		doc.Alert("Because of that, %s would not be done.", words.And(r.withheld))
	} else if len(r.withheld) > 0 {
		doc.Alert("Because of that, %s was not done. Unless it is proposed below, send it again with the mended lines.", words.And(r.withheld))
	}
}

func (r *Receipt) writeDeeds(doc *rules.Document) {
	if r.Preview {
		listDeeds(doc, "What filing would do", slices.DeleteFunc(slices.Clone(r.Done), func(d Deed) bool { return d.Forecast == "" }))
		// These are acts in the game. A player's is not tried, as its refusal could tell a secret.
		listDeeds(doc, "Would be done at once, if the rules allow", slices.DeleteFunc(slices.Clone(r.Done), func(d Deed) bool { return d.Forecast != "" }))
	} else {
		listDeeds(doc, "Done", r.Done)
	}
	if len(r.repeats) > 0 {
		doc.Heading("Not done again")
		doc.Quote("", txn.Excerpt(r.repeats))
		doc.Text("You already did this in this step. To do it twice, send it with a line that says ALSO.")
	}
}

func listDeeds(doc *rules.Document, heading string, deeds []Deed) {
	if len(deeds) > 0 {
		doc.Heading("%s", heading)
	}
	var run []string // orders that need no comment share one quote
	for i, d := range deeds {
		comment := cmp.Or(d.Forecast, d.Result)
		if run = append(run, d.Order); comment != "" || i == len(deeds)-1 {
			doc.Quote("", strings.Join(run, "\n"))
			run = nil
		}
		if comment != "" {
			doc.Text("%s", comment)
		}
	}
}

func (r *Receipt) writeRest(doc *rules.Document) {
	if len(r.replaced) > 0 {
		if r.Preview {
			doc.Heading("Would no longer be on file")
		} else {
			doc.Heading("No longer on file")
		}
		doc.Quote("", txn.Excerpt(r.replaced))
	}
	r.WriteFates(doc)
}

// countRefused gives "2 lines", "1 file" or both.
func countRefused(refused []fate.Entry) string {
	files := len(slices.DeleteFunc(slices.Clone(refused), func(e fate.Entry) bool { return e.File == "" }))
	switch lines := len(refused) - files; {
	case files == 0:
		return words.Count(lines, "line")
	case lines > 0:
		return words.Count(lines, "line") + " and " + words.Count(files, "file")
	}
	return words.Count(files, "file")
}
