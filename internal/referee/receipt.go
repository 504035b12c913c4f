package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A receipt is what came of a paper, to be told to its writer.
type receipt struct {
	preview bool // nothing was filed
	onPage  bool // the page that shows the preview gives the verdict, and says what next
	void    bool // nothing was done
	late    bool // its orders came during review
	added   bool
	filed   int
	notes   []string

	reseatings int // commands done that changed who has a chair

	notRolledBack bool // and so nothing was done

	account  fate.Account
	spans    []fate.Span // by line of the script that the forms read
	withheld []string    // not done because of a refusal
	done     []deed
	acts     []rules.Order // of the game
	repeats  []string
	replaced []string
	chat     []string

	read []rules.File // attachments that the game took for orders
	view rules.View   // of a preview
	more rules.Document
}

// A deed is an order that acted, and what it did.
type deed struct{ order, result string }

// take enters the game's verdict in the receipt.
func (e *errand) take(v reader.Verdict) {
	e.settleGame(v)
	r := &e.receipt
	r.repeats = append(r.repeats, v.Repeats...)
	r.added, r.filed = v.Added, len(v.Filed)
	for _, act := range v.Acts {
		r.done, r.acts = append(r.done, deed{act.Order.String(), act.Said}), append(r.acts, act.Order)
	}
	for _, order := range v.Replaced {
		r.replaced = append(r.replaced, order.String())
	}
}

// summary is the receipt in a line for the log, which has no secrets.
func (r *receipt) summary() string {
	return fmt.Sprintf("%d filed, %d done, %d refused", r.filed, len(r.done), len(r.refusals()))
}

func (e *errand) writeReceipt() (doc rules.Document) {
	r := &e.receipt
	e.writeVerdict(&doc)
	if e.blind(e.chair) {
		e.blindfold()
	}
	both := r.with(&e.visit.outcome)
	both.writeRefusals(&doc)
	e.writeProposal(&doc)
	e.writeReadings(&doc)
	both.writeDeeds(&doc)
	doc.Append(both.more)
	switch {
	case e.has(status):
		doc.Append(e.status(e.chair))
	case r.view != nil:
		doc.Append(e.ordersIn(r.view, e.chair, "Would be on file"))
	case r.late:
	case e.underWay() && (e.files() || len(r.refusals()) > 0):
		doc.Append(e.onFile(e.chair, e.view(e.chair)))
	}
	both.writeRest(&doc)
	if e.has(help) {
		doc.Append(e.help())
	}
	if (e.has(status) || e.has(help)) && e.by != byWeb {
		doc.Append(e.footer(e.chair))
	} else if !r.onPage {
		doc.Heading("What next")
		doc.Append(e.standing(e.chair))
	}
	if slate := e.chair.Slate; slate.Filed && !slate.Ready && !r.preview && e.underWay() {
		doc.Text("If what is on file is all you want, %s PASS.", e.byRoute("reply", "send"))
	}
	return doc
}

// byRoute picks the words that fit the way in which the paper came.
func (e *errand) byRoute(mail, web string) string {
	if e.by == byWeb {
		return web
	}
	return mail
}

// writeVerdict opens the receipt with what matters most.
func (e *errand) writeVerdict(doc *rules.Document) {
	r := &e.receipt
	refusals := r.refusals()
	refused := countRefused(refusals)
	proposed, whole := e.proposed()
	switch {
	case r.onPage:
	case r.notRolledBack:
		doc.Alert("Refused: %s. A mail with ROLLBACK is carried out whole or not at all, so nothing was done.", refused)
	case r.void:
		doc.Alert("Nothing in your %s was carried out, because a line that governs all of it was refused. Mend it and send the whole %[1]s again.", e.byRoute("mail", "form"))
	case r.preview && len(refusals) > 0:
		doc.Alert("This is only a check, and nothing was filed. It has %s that would be refused.", refused)
	case r.preview:
		doc.Alert("This is only a check, and nothing was filed. All is in order: send it again without CHECK to file it.")
	case len(refusals) > 0 && proposed != "" && whole:
		doc.Alert("Refused: %s. If what Umpire proposes below is what you mean, %s YES. Anything else in your %s stands.", refused, e.byRoute("reply", "send"), e.byRoute("mail", "form"))
	case len(refusals) > 0 && r.filed > 0:
		doc.Alert("Refused: %s. The rest stands, so send only the mended lines, or else all your orders again.", refused)
	case len(refusals) > 0 && len(r.done) > 0:
		doc.Alert("Refused: %s. The rest was done, so send only the mended lines.", refused)
	case len(refusals) > 0 && e.chair.moderates() && len(r.more.Blocks) == 0 && len(e.visit.outcome.outline().Blocks) == 0:
		doc.Alert("Refused: %s. Nothing was done.", refused)
	case len(refusals) > 0:
		doc.Alert("Refused: %s. Nothing on file has changed.", refused)
	case e.files() && !e.underWay() && len(r.acts) == 0:
		doc.Alert("No step is open, so there was nothing to file.")
	case r.filed > 0 && r.added:
		doc.Text("%s: your orders are added to those on file.", e.chair.Seat)
	case r.filed > 0:
		doc.Text("%s: your orders are on file.", e.chair.Seat)
	case r.late:
	case e.has(cancel):
		doc.Text("%s: your orders are withdrawn.", e.chair.Seat)
	case e.has(pass):
		doc.Text("%s: you have passed.", e.chair.Seat)
	}
	if e.has(wait) && e.chair.Slate.Waits {
		doc.Text("As you ask, %s will not close before its deadline. NO WAIT takes that back.", e.Step)
	}
	for _, note := range r.notes {
		doc.Text("%s", note)
	}
}

// blindfold takes out of the receipt what the rules said to a moderator who plays.
func (e *errand) blindfold() {
	common := map[string]bool{}
	for _, c := range e.commands {
		common[c.String()] = true
	}
	for i, d := range e.receipt.done {
		if !common[d.order] {
			e.receipt.done[i].result = ""
		}
	}
}

// with returns the receipt together with the club's, so that each heading stands once.
func (r *receipt) with(club *receipt) *receipt {
	both := *r
	both.account, both.done = r.account.Clone(), slices.Concat(r.done, club.done)
	for _, refused := range club.refusals() {
		both.account.Settle(refused.Span, refused.Fate)
	}
	both.more = rules.Document{}
	both.more.Append(r.more)
	both.more.Append(club.more)
	return &both
}

// outline tells what was refused and what was done.
func (r *receipt) outline() (doc rules.Document) {
	r.writeRefusals(&doc)
	r.writeDeeds(&doc)
	doc.Append(r.more)
	return doc
}

func (r *receipt) writeRefusals(doc *rules.Document) {
	const mostShown, mostLetters = 50, 2000
	refused := r.refusals()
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
		doc.Quote(caption, shorten(cmp.Or(p.File, p.Text), mostLetters))
		reason := strings.Split(p.Reason(), "\n") // a file may have many faults, a line each
		doc.Text("%s", reason[0])
		doc.List(reason[1:]...)
	}
	if more := len(refused) - mostShown; more > 0 {
		doc.Text("So were %d more.", more)
	}
	if len(r.withheld) > 0 && r.preview {
		doc.Alert("Because of that, %s would not be done.", words.And(r.withheld))
	} else if len(r.withheld) > 0 {
		doc.Alert("Because of that, %s was not done. Unless it is proposed below, send it again with the mended lines.", words.And(r.withheld))
	}
}

func (r *receipt) writeDeeds(doc *rules.Document) {
	if len(r.done) > 0 && r.preview {
		doc.Heading("Would be done at once")
	} else if len(r.done) > 0 {
		doc.Heading("Done")
	}
	var run []string // orders that need no comment share one quote
	for i, d := range r.done {
		if run = append(run, d.order); d.result != "" || i == len(r.done)-1 {
			doc.Quote("", strings.Join(run, "\n"))
			run = nil
		}
		if d.result != "" {
			doc.Text("%s", d.result)
		}
	}
	if len(r.repeats) > 0 {
		doc.Heading("Not done again")
		doc.Quote("", excerpt(r.repeats))
		doc.Text("You already did this in this step. To do it twice, send it with a line that says ALSO.")
	}
}

func (r *receipt) writeRest(doc *rules.Document) {
	if len(r.replaced) > 0 {
		if r.preview {
			doc.Heading("Would no longer be on file")
		} else {
			doc.Heading("No longer on file")
		}
		doc.Quote("", excerpt(r.replaced))
	}
	r.writeFates(doc)
}

// writeReadings shows what was made of each line in the writer's own words.
func (e *errand) writeReadings(doc *rules.Document) {
	const mostShown = 50
	shown := 0
	for _, p := range e.pieces {
		// Free text is shown whole elsewhere.
		if p.Kind != interpret.Order || !p.Reworded || p.FreeText || shown == mostShown {
			continue
		}
		// Beside other orders, "the rest stay" is no PASS to speak of.
		if e.receipt.filed > 0 {
			if p.Meant = strings.TrimSpace(strings.TrimSuffix(p.Meant, string(pass))); p.Meant == "" {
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

// excerpt joins lines that are shown back to their writer, up to a limit.
func excerpt(lines []string) string {
	const mostLines, mostLetters = 200, 20_000
	text := shorten(strings.Join(lines[:min(len(lines), mostLines)], "\n"), mostLetters)
	if more := len(lines) - mostLines; more > 0 {
		text += fmt.Sprintf("\n(and %s more)", words.Count(more, "line"))
	}
	return text
}

func shorten(text string, most int) string {
	if len(text) > most {
		if runes := []rune(text); len(runes) > most {
			return string(runes[:most]) + "…"
		}
	}
	return text
}
