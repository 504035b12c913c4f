package interpret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A row is a line, or what is still to be read of one.
type row struct {
	text    string
	folded  string // once it is needed
	whole   bool   // it is all of its line
	printed bool   // Umpire wrote it
	mark    mark
	// signature is what signatureAt has found, if it was asked.
	signature *int
}

// A mark is what a row looks like from within free text above it.
type mark int

const (
	unmarked mark = iota
	plain
	blank
	end
	partEnd
	heading      // surely opens free text
	looseHeading // may open free text, or be part of some
	order        // is an order as the manual spells it, if perhaps a faulty one
	looseOrder   // reads as an order in the writer's own words
	idle         // says that there is nothing to order
)

func (r *textReader) markAt(i int) mark {
	if i >= len(r.rows) {
		return partEnd
	}
	if r.rows[i].mark == unmarked {
		r.rows[i].mark = r.classify(i)
	}
	return r.rows[i].mark
}

func (r *textReader) classify(i int) mark {
	text := r.rows[i].text
	switch {
	case text == "", rule().MatchString(text):
		return blank
	case r.isEnd(text):
		return end
	case r.rows[i].printed, isQuoted(text), r.isTail(i), strings.HasSuffix(text, "?") && !strings.Contains(text, " "):
		return plain
	}
	if r.forms.Untouched(text) && !strings.Contains(text, ":") && !words.Shouted(text) { // "<your words>"
		return plain
	}
	o, opens := r.openingAt(i)
	if opens && o.Manner == phrase.Formal {
		return heading
	}
	if r.forms.Untouched(text) {
		return order
	}
	if m := r.orderMark(unbulleted(text)); m != plain || !opens {
		return m
	}
	return looseHeading
}

// orderMark says what kind of order a text is, or that it is plain.
func (r *textReader) orderMark(text string) mark {
	p := r.alone(text, "")
	common := p.Form != nil && r.forms.IsCommon(p.Form)
	switch {
	case p.Form == nil, p.Presumed, p.Form.Body != rules.NoBody:
	case p.Err == nil && common && !words.Shouted(text):
		return idle // "wait", "help" and "back soon" are everyday words
	case p.Err == nil && (len(p.Orders) > 0 || words.Shouted(text)):
		return order
	case p.Err != nil && words.Shouted(text) && !isAllCapitals(text) && !p.Doubtful():
		return order
	}
	reading, err := r.grammar.Read(text, phrase.Context{})
	switch {
	case err != nil || reading.Doubt != "":
		return plain
	case reading.Awaits, slices.ContainsFunc(reading.Orders, func(o phrase.Order) bool { return o.Text != "" && o.Text != pass }):
		return looseOrder
	}
	return idle
}

const pass = "PASS"

var (
	namedEnd = lazy.Regexp(`(?i)^\W*(?:end (?:of )?(?:the |my )?([\pL ]{2,20}?)|/ ?([\pL ]{2,20}?))\W*$`)
	endings  = strings.Fields("end message msg text dispatch despatch letter report transmission order orders")
)

// isEnd is true of END, and of "End SOP", "END OF MESSAGE" and "</SOP>".
func (r *textReader) isEnd(text string) bool {
	parts := namedEnd().FindStringSubmatch(text)
	if parts == nil || isQuoted(text) {
		return reader.IsEnd(text)
	}
	what := parts[1] + parts[2]
	if slices.Contains(endings, strings.ToLower(what)) || strings.EqualFold(what, "press") {
		return true
	}
	o, opens := r.opening([]string{what})
	return opens && o.Manner == phrase.Formal && o.Words == "" && !strings.Contains(" "+strings.ToLower(what), " to ") && !strings.Contains(text, ":")
}

// isAllCapitals is true of a sentence in which capitals mark no keyword.
func isAllCapitals(text string) bool {
	const sentence = 5 // words
	return text == strings.ToUpper(text) && len(strings.Fields(text)) >= sentence
}

func isQuoted(text string) bool { return strings.HasPrefix(text, ">") || strings.HasPrefix(text, "|") }

var bullet = lazy.Regexp(`^(?:[-*•·–—+o▪◦]\s+|[•·]|\(?(?:\d{1,2}|[a-hA-H]|[ivx]{1,4})\)\s*|#?\d{1,2}\.\s+|#\d{1,2}:?\s+|[a-h]\.\s+)(\S.*)$`)

var (
	// numbered takes "1 - " for a list mark only before a name and its colon, or a keyword.
	numbered  = lazy.Regexp(`^\d{1,2} ?[-–:] +(\p{Lu}[^:]*:.*|\p{Lu}{2,} .*)$`)
	decorated = lazy.Regexp(`^(?:[=#*~_-]{2,}|[#<\[])\s*(\pL[\pL .]{1,30}?):?\s*(?:[=#*~_-]{2,}|[>\]])$|^#+ (\pL[\pL .]{1,30})$`)
)

// unbulleted returns a line without its list mark. "== SOP ==" is "SOP:".
func unbulleted(text string) string {
	if title := decorated().FindStringSubmatch(text); title != nil {
		return title[1] + title[2] + ":"
	}
	for _, list := range []*regexp.Regexp{bullet(), numbered()} {
		if item := list.FindStringSubmatch(text); item != nil {
			return item[1]
		}
	}
	return text
}

var rule = lazy.Regexp(`^(?:[-=_*~]\s?){3,}$`)

// wraps reports whether a mail program may have broken one sentence between a
// row and the next.
func (r *textReader) wraps(i int) bool {
	const narrowest = 66
	if i < 0 || i+1 >= len(r.rows) || r.rows[i].text == "" || r.rows[i+1].text == "" {
		return false
	}
	before, next := strings.TrimRight(r.lines[i], " \t"), r.rows[i+1].text
	word, _, _ := strings.Cut(next, " ")
	return len(before)+1+len(word) > narrowest && !endsSentence(before) && !reader.IsEnd(next) && !isQuoted(next) && unbulleted(next) == next
}

// isTail reports whether a row is surely the rest of the sentence above, though it reads "to Hood".
func (r *textReader) isTail(i int) bool {
	const widest = 80
	text := r.rows[i].text
	return r.wraps(i-1) && len(r.lines[i-1]) <= widest && startsLower(text) && !strings.Contains(text, ":") && !strings.Contains(text, ">")
}

func startsLower(text string) bool { return strings.IndexFunc(text, unicode.IsLower) == 0 }

func endsSentence(text string) bool {
	text = strings.TrimRight(text, `"”’') `)
	return text != "" && strings.ContainsAny(text[len(text)-1:], ".!?")
}

// afterBlank reports whether a row starts a paragraph.
func (r *textReader) afterBlank(i int) bool {
	return i == 0 || r.rows[i-1].text == "" || rule().MatchString(r.rows[i-1].text)
}

// paragraphEnd returns the first row from one on that is blank, or ends or opens free text.
func (r *textReader) paragraphEnd(from int) int {
	if p := &r.paragraph; from < p.from || from >= p.to {
		p.from, p.to = from, from
		for !slices.Contains([]mark{blank, end, partEnd, heading}, r.markAt(p.to)) {
			p.to++
		}
	}
	return r.paragraph.to
}

// markPrinted finds the hints and examples that were copied with the template,
// however they are wrapped.
func (r *textReader) markPrinted() {
	copied := func(row row) bool {
		return strings.Contains(row.text, "<") || strings.HasPrefix(row.text, rules.ExampleLabel) || strings.HasPrefix(row.text, "- ") && r.wasSent(row.text)
	}
	if r.Printed == nil || !slices.ContainsFunc(r.rows, copied) {
		return
	}
	for _, sentence := range r.Printed() {
		sentence = words.Fold(sentence)
		for i := range r.rows {
			for j := range r.rowsOf(i, sentence) {
				r.rows[i+j].printed = true
			}
		}
	}
	// The examples may have changed since the mail that is answered.
	for i, row := range r.rows {
		r.rows[i].printed = row.printed || strings.HasPrefix(row.text, rules.ExampleLabel) && r.wasSent(row.text)
	}
}

// rowsOf returns how many rows from one on make up a folded sentence, if they do.
func (r *textReader) rowsOf(i int, sentence string) (n int) {
	for ; sentence != ""; n++ {
		if i+n == len(r.rows) {
			return 0
		}
		row := &r.rows[i+n]
		if row.folded == "" {
			row.folded = words.Fold(row.text)
		}
		rest, ok := strings.CutPrefix(sentence, row.folded)
		if sentence = rest; !ok || row.folded == "" {
			return 0
		}
	}
	return n
}
