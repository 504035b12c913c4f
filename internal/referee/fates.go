package referee

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// openAccount begins the paper's account with the fates that reading has decided.
func (e *errand) openAccount() {
	var names []string
	for _, f := range e.paper.files {
		names = append(names, f.Name)
	}
	e.receipt.account = fate.Open(e.text, names...)
	for _, f := range e.withheld {
		e.receipt.account.SettleFile(f.name, f.fate)
	}
	for _, p := range e.pieces {
		switch p.Kind {
		case interpret.Refusal:
			e.receipt.account.Settle(p.Span, fate.Refuse(p.Reason))
			e.muddled = e.muddled || p.Form != nil && steers(p.Form, e.game.Terms())
		case interpret.Courtesy:
			e.receipt.account.Settle(p.Span, fate.LeaveAside(p.Reason))
		case interpret.Order:
			if p.Meant == "" { // a heading, whose work is in the orders below it
				e.receipt.account.Settle(p.Span, fate.Obey())
			}
		case interpret.Chat:
		}
	}
}

// spanAt returns the part of the paper that a line of the script stands for.
func (r *receipt) spanAt(line int, text string) fate.Span {
	if line > 0 && line <= len(r.spans) {
		return r.spans[line-1]
	}
	if line == 0 {
		return fate.Span{Text: text}
	}
	return fate.Span{First: line, Last: line + strings.Count(text, "\n"), Text: text}
}

func (r *receipt) spanOf(p reader.Passage) fate.Span {
	return r.spanAt(p.Line, strings.TrimSpace(strings.Join(p.Lines, "\n")))
}

func (r *receipt) settle(p reader.Passage, f fate.Fate) { r.account.Settle(r.spanOf(p), f) }

func (r *receipt) refuse(p reader.Passage, err error) { r.refuseAll(p.Problem(err)) }

// refuseAll enters the rules' refusals, which are of a file if they have no line.
func (r *receipt) refuseAll(problems ...reader.Problem) {
	for _, p := range problems {
		if slices.ContainsFunc(r.read, func(f rules.File) bool { return p.Line == 0 && f.Name == p.Text }) {
			r.account.SettleFile(p.Text, fate.Refuse(p.Reason))
		} else {
			r.account.Settle(r.spanAt(p.Line, p.Text), fate.Refuse(p.Reason))
		}
	}
}

// notCarriedOut is the reason for a line that is sound, and falls with another.
const notCarriedOut = "It was not carried out."

// isFaulty is true of a line or file that was refused for a fault of its own.
func isFaulty(e fate.Entry) bool { return e.Kind() == fate.Refused && e.Reason() != notCarriedOut }

func (r *receipt) refusals() []fate.Entry {
	return slices.DeleteFunc(r.account.Settled(fate.Refused), func(e fate.Entry) bool { return !isFaulty(e) })
}

func (r *receipt) hasRefusals() bool { return r.account.Has(isFaulty) }

func (r *receipt) refusedSpans() map[fate.Span]bool {
	spans := map[fate.Span]bool{}
	for _, entry := range r.refusals() {
		spans[entry.Span] = true
	}
	return spans
}

// abandon gives up all that has no fate yet.
func (r *receipt) abandon() { r.settleRest(fate.Refuse(notCarriedOut)) }

func (r *receipt) settleRest(f fate.Fate) {
	for _, left := range r.account.Unsettled() {
		if left.File != "" {
			r.account.SettleFile(left.File, f)
		} else {
			r.account.Settle(left.Span, f)
		}
	}
}

// fateOf is what becomes of an order that is carried out.
func fateOf(order rules.Order) fate.Fate {
	if words, ok := order.(rules.Addressed); ok && len(words.Audience()) > 0 {
		return fate.PassOn(words.Audience()...)
	}
	return fate.Obey()
}

// settleGame enters what the game did with its passages and files.
func (e *errand) settleGame(v reader.Verdict) {
	e.receipt.read = v.Read
	for _, p := range v.Refused {
		if e.blind(e.chair) && p.Line > 0 {
			p.Reason = "That cannot be done. As you also play, the reason is not shown."
		}
		e.receipt.refuseAll(p)
	}
	stop := slices.IndexFunc(v.Refused, func(p reader.Problem) bool { return p.Reason == reader.ErrTooMany.Error() })
	for _, p := range e.forGame {
		span := e.receipt.spanOf(p)
		if stop >= 0 && p.Line > v.Refused[stop].Line { // the game never got this far
			e.receipt.account.Settle(span, fate.Refuse(notCarriedOut))
			continue
		}
		e.receipt.account.Settle(span, fate.Obey())
		for _, order := range p.Orders {
			e.receipt.account.Settle(span, fateOf(order))
		}
	}
	for _, f := range v.Read {
		e.receipt.account.SettleFile(f.Name, fate.Obey())
	}
	refused := e.receipt.refusedSpans()
	for _, p := range e.pieces {
		if p.Meant == "" && p.PartOf.First > 0 && refused[p.PartOf] {
			e.receipt.account.Settle(p.Span, fate.Refuse(notCarriedOut))
		}
	}
}

// closeAccount enters the flags, which have steered all else. Whatever is then
// left has been overlooked, and is refused.
func (e *errand) closeAccount() {
	for _, p := range e.flagged {
		if slices.Contains(p.Orders, rules.Order(yes)) { // a YES that counts has given way to its proposal
			e.receipt.settle(p, fate.LeaveAside("an answer that did nothing"))
		} else {
			e.receipt.settle(p, fate.Obey())
		}
	}
	for _, a := range e.visit.requests {
		e.receipt.settle(a.passage, fate.Obey())
	}
	if e.receipt.void || !e.proven || !e.underWay() {
		e.receipt.abandon()
	}
	e.receipt.settleRest(fate.Fate{})
}

// writeFates tells what became of each line and file.
func (r *receipt) writeFates(doc *rules.Document) {
	const mostGroups = 40
	entries := slices.DeleteFunc(r.account.Entries(), isFaulty)
	if len(entries) == 0 {
		return
	}
	if r.preview {
		doc.Heading("What would become of each line")
	} else {
		doc.Heading("What became of each line")
	}
	var labels []string
	groups := map[string][]fate.Entry{}
	for _, e := range entries {
		label := fateLabel(e.Fate)
		if groups[label] == nil {
			labels = append(labels, label)
		}
		groups[label] = append(groups[label], e)
	}
	slices.SortStableFunc(labels, func(a, b string) int { return fateOrder(groups[a][0]) - fateOrder(groups[b][0]) })
	for _, label := range labels[:min(len(labels), mostGroups)] {
		r.writeGroup(doc, label, groups[label])
	}
}

func fateOrder(e fate.Entry) int {
	return slices.Index([]fate.Kind{fate.Obeyed, fate.PassedOn, fate.Refused, fate.Courtesy}, e.Kind())
}

func fateLabel(f fate.Fate) string {
	switch f.Kind() {
	case fate.Obeyed:
		return "Obeyed"
	case fate.PassedOn:
		return "Passed on to " + strings.Replace(words.And(f.Readers()), string(rules.Moderator), "the moderator", 1)
	case fate.Refused:
		return "Not carried out"
	default:
		return "Left aside as " + cmp.Or(f.Reason(), "courtesy")
	}
}

// writeGroup names the lines and files of one fate, and shows those that the receipt shows nowhere else.
func (r *receipt) writeGroup(doc *rules.Document, label string, entries []fate.Entry) {
	var spans []fate.Span
	var what, words []string
	chat := setOf(r.chat)
	for _, e := range entries {
		switch {
		case e.File != "":
			what = append(what, e.File)
			continue
		case e.First > 0:
			spans = append(spans, e.Span)
		}
		if e.Kind() == fate.Courtesy && e.Reason() != interpret.Copied || chat[e.Text] {
			words = append(words, strings.Split(e.Text, "\n")...)
		}
	}
	if len(spans) > 0 {
		what = slices.Insert(what, 0, spellLines(spans))
	}
	if len(what) > 0 {
		label += ": " + shorten(strings.Join(what, "; "), 400)
	}
	if len(words) > 0 {
		doc.Quote(label+".", excerpt(words))
	} else {
		doc.Text("%s.", label)
	}
}

func setOf(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, text := range texts {
		set[text] = true
	}
	return set
}

// spellLines writes "line 3" or "lines 1-4, 7" for spans that are in order.
func spellLines(spans []fate.Span) string {
	var runs []string
	for i := 0; i < len(spans); {
		first, last := spans[i].First, spans[i].Last
		for i++; i < len(spans) && spans[i].First <= last+1; i++ {
			last = max(last, spans[i].Last)
		}
		if runs = append(runs, strconv.Itoa(first)); last > first {
			runs[len(runs)-1] += "-" + strconv.Itoa(last)
		}
	}
	if len(runs) == 1 && !strings.Contains(runs[0], "-") {
		return "line " + runs[0]
	}
	return "lines " + strings.Join(runs, ", ")
}
