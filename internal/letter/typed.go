package letter

import (
	"slices"
	"strings"
	"sync"

	"example.org/umpire/rules/lazy"
)

// longestTyped is more lines in a row than anyone begins with ">" by hand.
const longestTyped = 100

// comparison is the rest of "> 8, hold fire" or ">= 5", but not of a quoted "7: fire".
var comparison = lazy.Regexp(`^\s*(?:=|[-+$]?\d+(?:[.,]\d+)?(?:$|[^\d:.)]))`)

// A run is lines in a row that only their ">" marks as quoted.
type run struct {
	start, end int
	// interleaved is set below an attribution whose quote has the same marks,
	// where a run is most likely more of that quote.
	interleaved bool
}

// looseRuns finds the runs that the mail itself does not show to be quotes.
func looseRuns(lines []line) (runs []run) {
	introduced, interleaved := false, false
	for i := 0; i < len(lines); i++ {
		if ln := lines[i]; !ln.loose {
			introduced = ln.kind == heading || introduced && !ln.visible() && ln.kind != partEnd
			continue
		}
		start := i
		for i+1 < len(lines) && lines[i+1].loose {
			i++
		}
		if introduced || showsQuote(lines[start:i+1]) {
			interleaved = true
		} else {
			runs = append(runs, run{start, i + 1, interleaved})
		}
		introduced = false
	}
	return runs
}

// showsQuote reports whether a run has a program's work in it: an attribution,
// a mail's header, a quote within the quote, or our footer.
func showsQuote(lines []line) bool {
	first := strings.TrimSpace(lines[max(slices.IndexFunc(lines, line.visible), 0)].text)
	if len(lines) > longestTyped || len(first) < maxPhrase && introducesQuote(first) {
		return true
	}
	return slices.ContainsFunc(lines, func(ln line) bool {
		return ln.kind != lines[0].kind || isOurFooter(ln.text) || labelOf(ln.text) == fromLabel && anAddress().MatchString(ln.text)
	})
}

func introducesQuote(text string) bool {
	return endsAttribution(text) && isAttribution(text) || datedOpener().MatchString(text) && year().MatchString(text) ||
		separator().MatchString(text) || forwarded().MatchString(text)
}

// HasLooseQuotes reports whether some lines begin with ">" that may be the
// sender's own. Unquote judges those better if it has the sender's earlier mail.
func (l *Letter) HasLooseQuotes() bool { return len(looseRuns(l.lines)) > 0 }

// restoreTyped returns to the new text the runs that come from no other mail.
func (l *Letter) restoreTyped(ours *original, earlier []*Letter) {
	runs := looseRuns(l.lines)
	if len(runs) == 0 {
		return
	}
	theirs := sync.OnceValue(func() *original { return newOriginal(allText(earlier...), "") })
	known := func(ln line) bool { return ours.has(ln) || theirs().has(ln) }
	inBlock := withinBlocks(l.lines, ours.opensBlock)
	for _, r := range runs {
		lines := l.lines[r.start:r.end]
		compares := comparison().MatchString(lines[0].text)
		if (!r.interleaved || compares || inBlock[r.start]) && !slices.ContainsFunc(lines, known) {
			l.restore(r)
		}
	}
}

func (l *Letter) restore(r run) {
	lines, size := l.lines[r.start:r.end], 0
	for _, ln := range lines {
		size += len(ln.mark) + len(ln.text) + 1
	}
	if size > l.room || !slices.ContainsFunc(lines, line.visible) {
		return
	}
	l.room -= size
	kind := written
	if r.start > 0 && l.lines[r.start-1].kind == signed {
		kind = signed
	}
	for i, ln := range lines {
		lines[i] = line{text: ln.marked(), extras: ln.extras, kind: kind}
	}
}

// marked is a line as it was written, with its mark.
func (ln line) marked() string { return strings.TrimRight(clean(ln.mark)+ln.text, " ") }

// has reports whether a marked line is a quote from o. It is none if o has the
// mark too: that is the same order again, as in "> 8, hold fire".
func (o *original) has(ln line) bool {
	const phrase, candidates = 16, 64
	key := keyOf(ln.text)
	if key == "" || o.stream == "" {
		return false
	}
	signed := strings.IndexAny(strings.TrimLeft(ln.text, commentMarks+" "), "<>") == 0
	fragment := !comparison().MatchString(ln.text) && len(wordsOf(ln.text)) > 1
	return slices.ContainsFunc(o.index().Lookup([]byte(key), candidates), func(at int) bool {
		end := at + len(key)
		if o.compared[at] && !signed || !o.atWord(at) || !o.atWord(end) {
			return false
		}
		return len(key) >= phrase || o.breaks[at] && (o.breaks[end] || fragment)
	})
}
