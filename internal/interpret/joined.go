package interpret

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// These find where a mail program has joined a line to the free text before it.

// unjoin breaks a line of free text wherever something else seems to start.
func (r *textReader) unjoin(t *text, line string, goesOn bool) string {
	const mostProbes = 5000
	var b strings.Builder
	copied, headingEnd, begun := 0, 0, false
	for _, at := range wordStarts(line) {
		before, rest := line[copied:at], line[at:]
		if begun = begun || words.Fold(before) != ""; at < headingEnd || !begun || !mayStartAnew(before, rest) {
			continue
		}
		if r.probes++; r.probes > mostProbes && !t.Kind.Private() {
			t.ask(notSure)
		}
		if r.probes > mostProbes {
			break
		}
		if r.startsWithin(t, before, rest, goesOn) {
			b.WriteString(strings.TrimRight(before, " ") + "\n")
			copied, begun = at, false
			ahead := strings.TrimRight(clip(rest, nearby), " ")
			if o, opens := r.opening([]string{ahead}); opens && o.Words != "" {
				headingEnd = at + len(ahead) - len(o.Words)
			}
		}
	}
	return b.String() + line[copied:]
}

// wordStarts returns where the words of a line start, even with no space
// before them, as in "apricotTO Xerxes".
func wordStarts(line string) (starts []int) {
	last := ' '
	for at, r := range line {
		wordy := unicode.IsLetter(r) || unicode.IsDigit(r)
		if wordy && (!unicode.IsLetter(last) && !unicode.IsDigit(last) || unicode.IsUpper(r) && !unicode.IsUpper(last)) {
			starts = append(starts, at)
		}
		last = r
	}
	return starts
}

// nearby is how many bytes on either side of a place in a line can bear on what starts there.
const nearby = 2000

// clip keeps the work on each word of a long line small.
func clip(text string, most int) string {
	for most < len(text) && !utf8.RuneStart(text[most]) {
		most++
	}
	return text[:min(len(text), most)]
}

// clipFront is clip, but keeps the end.
func clipFront(text string, most int) string {
	from := max(len(text)-most, 0)
	for from > 0 && !utf8.RuneStart(text[from]) {
		from--
	}
	return text[from:]
}

func lastWord(text string) string {
	const longest = 60
	text = clipFront(strings.TrimRight(text, " ."), longest)
	return text[strings.LastIndexAny(text, " .!?,")+1:]
}

// mayStartAnew is the quick test that spares most words a reading.
func mayStartAnew(before, rest string) bool {
	const near = 60
	return words.Shouted(clip(rest, near)) || strings.ContainsAny(clip(rest, near), ":>") || strings.EqualFold(lastWord(before), "end") ||
		strings.EqualFold(lastWord(clip(rest, len("end "))), "end") || endsSentence(before) && len(rest) < near
}

// startsWithin reports whether END, a heading or an order starts in the middle
// of a line. goesOn is set if the text has lines below that one.
func (r *textReader) startsWithin(t *text, before, rest string, goesOn bool) bool {
	const longest = 300
	before, rest = clipFront(before, nearby), clip(rest, longest)
	word, after, _ := strings.Cut(rest, " ")
	afterEnd := reader.IsEnd(before)
	switch {
	case reader.IsEnd(word):
		return r.endsWithin(t, before, word, after, goesOn)
	case t.Kind == phrase.Paper && !afterEnd && (t.closed || !words.Shouted(rest)):
		return false
	case !t.Kind.Private() && endsSentence(before) && !isAllCapitals(before+rest) && r.opensPrivately(word):
		return true
	}
	if o, opens := r.opening([]string{rest}); opens && o.Manner != phrase.Inline {
		return !r.mentions(t, o, before, rest) && opensWithin(t, o, before, rest, goesOn)
	}
	// One word in capitals is mere emphasis, unless it stands alone. A note may well quote an order.
	formal := words.Shouted(rest) && (after != "" || endsSentence(before)) && !isAllCapitals(before) || strings.ContainsAny(rest, ":>")
	mayQuote := t.Kind == phrase.Paper || t.Kind.Private() && t.closed
	return afterEnd && (words.Shouted(before) && !isAllCapitals(before+rest) || r.isWholeOrder(rest)) || formal && !mayQuote && r.isWholeOrder(rest)
}

// endsWithin tells an END in the middle of a line from the everyday word.
func (r *textReader) endsWithin(t *text, before, word, after string, goesOn bool) bool {
	if after == "" {
		closes := words.Shouted(word) && !words.Shouted(lastWord(before)) || endsSentence(before)
		return closes && (!t.closed || goesOn && words.Shouted(word))
	}
	_, opens := r.opening([]string{after})
	return opens || words.Shouted(word) && r.orderMark(after) == order
}

// opensPrivately is true of the first word of "NOTE I am lying".
func (r *textReader) opensPrivately(word string) bool {
	if word != strings.ToUpper(word) {
		return false
	}
	o, opens := r.opening([]string{word})
	return opens && o.Manner == phrase.Formal && o.Kind.Private()
}

// opensWithin tells a heading in the middle of a line from words that only look like one.
func opensWithin(t *text, o phrase.Opening, before, rest string, goesOn bool) bool {
	afterEnd := reader.IsEnd(before)
	if t.Kind.Private() && t.closed && !afterEnd && (o.Kind == phrase.Radio || o.Kind.Private() || !endsSentence(before)) {
		return false // a note may well quote a heading
	}
	marked := o.Words != "" || strings.HasSuffix(rest, ":") || words.Shouted(rest) && (goesOn || strings.Contains(o.Heading, " "))
	formal := o.Manner == phrase.Formal && (marked || endsSentence(before)) && (o.Err == nil || words.Shouted(rest))
	labelled := o.Manner == phrase.Label && !o.Kind.Private() && o.Err == nil && o.Words != "" && endsSentence(before)
	return afterEnd && (o.Manner == phrase.Formal || words.Shouted(before)) || formal || labelled
}

func (r *textReader) isWholeOrder(text string) bool {
	p := r.alone(text, "")
	if p.Form != nil && p.Err == nil && len(p.Orders) > 0 {
		return words.Shouted(text) || !r.forms.IsCommon(p.Form)
	}
	return !r.Narrator && strings.ContainsAny(text, ":>") && r.orderMark(text) == looseOrder
}
