package orders

import (
	"slices"
	"strings"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// writeHelp lists every order that the seat can write.
func writeHelp(run *Run) (doc rules.Document) {
	if run.Game.Status == store.Finished {
		doc.Text("The game is over, so it takes no more orders. These commands still work.")
		doc.Append(ListAll(run))
		return doc
	}
	doc.Heading("How to order")
	doc.Text("%s one order a line, in any letter case. Names may be shortened. "+
		"A later %s replaces what it mentions and keeps the rest. Parts in square brackets may be left out.",
		run.byRoute("Reply to the last mail you got, with", "Write"), run.byRoute("mail", "form or mail"))
	doc.Append(ListAll(run))
	return doc
}

// afterTheEnd are the verbs that are of use in a finished game.
var afterTheEnd = []string{"ANNOUNCE", "CHECK", "GAME", "HELP", "NEW", "NOTE", "ROLLBACK", "RULES", "SEAT", "STATUS"}

// ListAll lists every order that a run's writer can give.
func ListAll(run *Run) (doc rules.Document) {
	if run.Game.UnderWay() {
		ListForms(&doc, "Orders in this game", run.Game.Rules.View(run.Writer.Seat).Forms())
	}
	ListForms(&doc, "Orders in every game", slices.DeleteFunc(run.forms(), func(f rules.Form) bool {
		verb, _, _ := strings.Cut(f.Pattern, " ")
		return verb == "PRESS" && len(run.company().Press) == 0 || run.Game.Status == store.Finished && !slices.Contains(afterTheEnd, verb)
	}))
	ListForms(&doc, "Commands for the club", run.club.Forms())
	return doc
}

// ListForms writes those of some forms that have help, under a heading.
func ListForms(doc *rules.Document, heading string, forms []rules.Form) {
	var items []string
	for _, f := range forms {
		if f.Help != "" {
			items = append(items, strings.ReplaceAll(f.Usage(), " [:]", "")+" — "+f.Help)
		}
	}
	if len(items) > 0 {
		doc.Heading("%s", heading)
		doc.List(items...)
	}
}
