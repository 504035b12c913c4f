package letter

import (
	"slices"
	"strings"
)

// fewLines is as many lines in a row as a player may copy from the top of our
// mail, or as may match it by chance.
const fewLines = 3

// Unquote takes the plain text of the mail of ours that l answers. It moves any
// unmarked copy of that mail from Text to Quoted, and returns the lines that the
// player evidently typed or edited inside the quote.
//
// Players copy lines from receipts and templates, and those stay in Text: a
// copy is a quote only if it starts where our mail starts or is nearly whole.
func (l *Letter) Unquote(sent string) (filledIn []string) {
	o := newOriginal(sent, l.Subject)
	if o.stream == "" {
		return nil
	}
	if l.lines == nil {
		l.lines = slices.Concat(split(l.Text, written), split(l.Signature, signed), split(l.Quoted, quoted))
	}
	c := collation{original: o, lines: slices.Clone(l.lines), keys: make([]string, len(l.lines))}
	for i, ln := range c.lines {
		c.keys[i] = keyOf(ln.text)
	}
	c.mendWraps()
	c.moveCopies()
	l.lines = c.lines
	l.compose()
	return c.filledIn()
}

func split(text string, kind origin) []line {
	var lines []line
	for s := range strings.SplitSeq(text, "\n") {
		lines = append(lines, line{text: s, kind: kind})
	}
	return lines
}

// A collation lays a letter beside the original that it answers.
type collation struct {
	*original
	lines []line
	keys  []string // of each line
}

// mendWraps returns to the quote the ends of long lines that a program wrapped
// without repeating the ">".
func (c collation) mendWraps() {
	cursor := -1
	for i, ln := range c.lines {
		switch key := c.keys[i]; {
		case ln.kind == quoted && key != "":
			if cursor = c.find(key, max(cursor, 0)); cursor >= 0 {
				cursor += len(key)
			}
		case ln.kind == written && key != "" && cursor >= 0 && c.lines[i-1].kind == quoted && !c.breaks[cursor] && c.continues(cursor, key):
			c.lines[i].kind, cursor = quoted, cursor+len(key)
		}
	}
}

// moveCopies marks each copy that ends in our footer or, if nothing at all is
// quoted, one that was cut short.
func (c collation) moveCopies() {
	from := 0
	for i, ln := range c.lines {
		if ln.kind <= signed && isOurFooter(ln.text) && strings.HasSuffix(c.stream, c.keys[i]) {
			start, _ := c.opening(from, i+1)
			if start < 0 {
				start = c.nearlyWhole(from, i+1)
			}
			if start >= 0 {
				c.move(start, i+1)
			}
			from = i + 1
		}
	}
	if slices.ContainsFunc(c.lines, func(ln line) bool { return ln.kind == quoted && isOurFooter(ln.text) }) {
		return
	}
	if start, run := c.opening(0, len(c.lines)); start >= 0 {
		end := c.copyEnd(start)
		if run > fewLines || strings.Join(c.keys[start:end], "") == c.stream && run > 1 {
			c.move(start, end)
		}
	}
}

// opening finds the line at which our mail's first words start, and how many
// lines then follow it faithfully. Of several it takes the longest.
func (c collation) opening(from, to int) (start, run int) {
	start = -1
	for i := from; i < to; i++ {
		cursor, n, j := 0, 0, i
		for ; j < to && c.lines[j].kind <= signed && c.keys[i] != "" && c.continues(cursor, c.keys[j]); j++ {
			if cursor += len(c.keys[j]); c.keys[j] != "" {
				n++
			}
		}
		const telling = 16
		if n > 0 && n >= run && (c.breaks[cursor] || cursor >= telling) {
			start, run = i, n
		}
		i = max(i, j-1)
	}
	return start, run
}

// nearlyWhole finds the start of a long copy whose first line was changed.
func (c collation) nearlyWhole(from, to int) int {
	start, cursor, matched, count := -1, 0, 0, 0
	for i := from; i < to; i++ {
		if c.lines[i].kind > signed || c.keys[i] == "" {
			continue
		}
		at := c.find(c.keys[i], cursor)
		if at < 0 || start < 0 && at > len(c.stream)/10 {
			continue
		}
		if start < 0 {
			start = i
		}
		cursor, matched, count = at+len(c.keys[i]), matched+len(c.keys[i]), count+1
	}
	const long = 15
	if count < long || matched < len(c.stream)*9/10 {
		return -1
	}
	return start
}

// copyEnd finds the end of a copy with no footer: the last of several faithful
// lines in a row. An END among the player's orders below it does not count.
func (c collation) copyEnd(start int) (end int) {
	cursor, run := 0, fewLines
	for i := start; i < len(c.lines) && c.lines[i].kind <= signed; i++ {
		key := c.keys[i]
		if key == "" {
			continue
		}
		at := c.find(key, cursor)
		if at != cursor {
			run = 0
		}
		if at >= cursor {
			cursor, run = at+len(key), run+1
		}
		if run > fewLines {
			end = i + 1
		}
	}
	return end
}

// move marks a copy, and the rule or attribution just above it.
func (c collation) move(start, end int) {
	markHistory(c.lines[start:end], quoted)
	for i := start - 1; i >= 0 && c.lines[i].kind == written; i-- {
		if text := c.lines[i].text; c.keys[i] != "" {
			if endsAttribution(text) && isAttribution(text) {
				c.lines[i].kind = heading
			}
			break
		} else if rule.MatchString(text) {
			c.lines[i].kind = heading
		}
	}
}

// filledIn lists the quoted lines that are not ours. A quote with nothing of
// ours in it is some other mail, unless it reads like our template filled in.
func (c collation) filledIn() (typed []string) {
	var strange []int // since the last line of ours
	cursor, begun := 0, false
	marksKept := slices.ContainsFunc(c.lines, func(ln line) bool { return ln.kind == quoted && isComment(ln.text) })
	judge := func(next int) {
		for _, i := range strange {
			if text := c.lines[i].text; (begun || !introduces(text)) && c.typed(text, cursor, next) {
				typed = append(typed, strings.TrimSpace(text))
			}
		}
		strange = strange[:0]
	}
	for i, ln := range c.lines {
		if ln.kind != quoted || c.keys[i] == "" {
			continue
		}
		at := c.find(c.keys[i], cursor)
		if at < 0 {
			strange = append(strange, i)
			continue
		}
		if at != cursor && c.comments[at] && c.unmarked(i) && c.verbs[wordsOf(ln.text)[0]] && (marksKept || at < cursor) {
			// An order that our mail happens to show elsewhere, as a receipt does.
			typed = append(typed, strings.TrimSpace(ln.text))
			continue
		}
		judge(at)
		uncommented := marksKept && at == cursor && c.comments[at] && c.unmarked(i)
		if uncommented || c.fills(at, at+1, ln.text) {
			typed = append(typed, strings.TrimSpace(ln.text))
		}
		cursor, begun = at+len(c.keys[i]), true
	}
	if !begun || cursor == len(c.stream) { // after our footer come other people's
		strange = slices.DeleteFunc(strange, func(i int) bool { return !c.verbs[wordsOf(c.lines[i].text)[0]] })
	}
	judge(len(c.stream))
	return typed
}

// unmarked reports whether a line has no comment mark, not even one that
// rewrapping left on the line above.
func (c collation) unmarked(i int) bool {
	above := c.lines[max(i-1, 0)].text
	return !isComment(c.lines[i].text) && strings.TrimRight(above, commentMarks) == above
}

// introduces reports whether a line at the top of a quote is a program's.
func introduces(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) < maxPhrase && (labelOf(text) != 0 || anAddress.MatchString(text) || year.MatchString(text) ||
		endsAttribution(text) && wrote.MatchString(text) || separator.MatchString(text) || forwarded.MatchString(text))
}

// typed judges a line that stands where our mail had stream[from:to]. Rendering
// HTML shuffles our words and drops some, but brings no new ones.
func (c collation) typed(text string, from, to int) bool {
	text = strings.TrimSpace(text)
	words := wordsOf(text)
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") || banner.MatchString(text) || footer.MatchString(text) {
		return false
	}
	if slices.ContainsFunc(words, func(w string) bool { return !c.vocabulary()[w] }) {
		return true
	}
	// The words are all ours, but may have been moved here: "speed 12" for "speed 8".
	const nearby = 400
	if to < from || to-from > nearby {
		return c.verbs[words[0]] && !placeholder.MatchString(text)
	}
	first, _, _ := strings.Cut(text, " ")
	command := c.verbs[words[0]] || first == strings.ToUpper(first) && first != strings.ToLower(first)
	return c.fills(from, to, text) || (command || to > from) && !c.holds(from, to, words)
}
