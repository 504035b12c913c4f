package orders

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// WriteFates tells what became of each line and file.
func (r *Receipt) WriteFates(doc *rules.Document) {
	const mostGroups = 40
	entries := slices.DeleteFunc(r.Account.Entries(), isFaulty)
	if len(entries) == 0 {
		return
	}
	if r.Preview {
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
func (r *Receipt) writeGroup(doc *rules.Document, label string, entries []fate.Entry) {
	var spans []fate.Span
	var what, words []string
	chat := setOf(r.Chat)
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
		label += ": " + txn.Shorten(strings.Join(what, "; "), 400)
	}
	if len(words) > 0 {
		doc.Quote(label+".", txn.Excerpt(words))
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
