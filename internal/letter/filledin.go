package letter

import (
	"slices"
	"strings"
)

// filledIn marks the quoted lines that are not ours. A quote with nothing of
// ours in it is some other mail, unless it reads like our template filled in.
func (c collation) filledIn() []bool {
	typed := make([]bool, len(c.lines))
	var strange []int // since the last line of ours
	cursor, begun := 0, false
	marksKept := slices.ContainsFunc(c.lines, func(ln line) bool { return ln.kind == quoted && isComment(ln.text) })
	judge := func(next int) {
		for _, i := range strange {
			if text := c.lines[i].text; (begun || !introduces(text)) && c.typed(text, cursor, next) {
				typed[i] = true
			}
		}
		strange = strange[:0]
	}
	for i, ln := range c.lines {
		if ln.kind != quoted || c.keys[i] == "" {
			continue
		}
		if c.examples[c.keys[i]] && c.unmarked(i) && !c.continues(cursor, c.keys[i]) {
			typed[i] = true // an example, with its label taken off
			continue
		}
		at := c.find(c.keys[i], cursor)
		if at < 0 {
			strange = append(strange, i)
			continue
		}
		if at != cursor && c.comments[at] && c.unmarked(i) && c.verbs[wordsOf(ln.text)[0]] && (marksKept || at < cursor) {
			// An order that our mail happens to show elsewhere, as a receipt does.
			typed[i] = true
			continue
		}
		judge(at)
		uncommented := marksKept && at == cursor && c.comments[at] && c.unmarked(i)
		if uncommented || c.fills(at, at+1, ln.text) {
			typed[i] = true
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
	return len(text) < maxPhrase && (labelOf(text) != 0 || anAddress().MatchString(text) || year().MatchString(text) ||
		endsAttribution(text) && wrote().MatchString(text) || separator().MatchString(text) || forwarded().MatchString(text))
}

// typed judges a line that stands where our mail had stream[from:to]. Rendering
// HTML shuffles our words and drops some, but brings no new ones.
func (c collation) typed(text string, from, to int) bool {
	text = strings.TrimSpace(text)
	words := wordsOf(text)
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") || banner().MatchString(text) || isFooter(text) {
		return false
	}
	if slices.ContainsFunc(words, func(w string) bool { return !c.vocabulary()[w] }) {
		return true
	}
	// The words are all ours, but may have been moved here: "speed 12" for "speed 8".
	const nearby = 400
	if to < from || to-from > nearby {
		return c.verbs[words[0]] && !placeholder().MatchString(text)
	}
	first, _, _ := strings.Cut(text, " ")
	command := c.verbs[words[0]] || first == strings.ToUpper(first) && first != strings.ToLower(first)
	return c.fills(from, to, text) || (command || to > from) && !c.holds(from, to, words)
}
