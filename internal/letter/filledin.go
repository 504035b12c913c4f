package letter

import (
	"slices"
	"strings"
)

// filledIn marks the quoted lines that are not ours. A quote with nothing of
// ours in it is some other mail, unless it reads like our template filled in.
func (m quoteMatcher) filledIn() []bool {
	typed := make([]bool, len(m.lines))
	var strange []int // since the last line of ours
	cursor, begun := 0, false
	marksKept := slices.ContainsFunc(m.lines, func(ln line) bool { return ln.kind == quoted && isComment(ln.text) })
	judge := func(next int) {
		for _, i := range strange {
			if text := m.lines[i].text; (begun || !introduces(text)) && m.typed(text, cursor, next) {
				typed[i] = true
			}
		}
		strange = strange[:0]
	}
	for i, ln := range m.lines {
		if ln.kind != quoted || m.keys[i] == "" {
			continue
		}
		if m.examples[m.keys[i]] && m.unmarked(i) && !m.continues(cursor, m.keys[i]) {
			typed[i] = true // an example, with its label taken off
			continue
		}
		at := m.find(m.keys[i], cursor)
		if at < 0 {
			strange = append(strange, i)
			continue
		}
		if at != cursor && m.comments[at] && m.unmarked(i) && m.verbs[wordsOf(ln.text)[0]] && (marksKept || at < cursor) {
			// An order that our mail happens to show elsewhere, as a receipt does.
			typed[i] = true
			continue
		}
		judge(at)
		uncommented := marksKept && at == cursor && m.comments[at] && m.unmarked(i)
		if uncommented || m.fills(at, at+1, ln.text) {
			typed[i] = true
		}
		cursor, begun = at+len(m.keys[i]), true
	}
	if !begun || cursor == len(m.stream) { // after our footer come other people's
		strange = slices.DeleteFunc(strange, func(i int) bool { return !m.verbs[wordsOf(m.lines[i].text)[0]] })
	}
	judge(len(m.stream))
	return typed
}

// unmarked reports whether a line has no comment mark, not even one that
// rewrapping left on the line above.
func (m quoteMatcher) unmarked(i int) bool {
	above := m.lines[max(i-1, 0)].text
	return !isComment(m.lines[i].text) && strings.TrimRight(above, commentMarks) == above
}

// introduces reports whether a line at the top of a quote is a program's.
func introduces(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) < maxPhrase && (labelOf(text) != 0 || anAddress().MatchString(text) || year().MatchString(text) ||
		endsAttribution(text) && wrote().MatchString(text) || separator().MatchString(text) || forwarded().MatchString(text))
}

// typed judges a line that stands where our mail had stream[from:to]. Rendering
// HTML shuffles our words and drops some, but brings no new ones.
func (m quoteMatcher) typed(text string, from, to int) bool {
	text = strings.TrimSpace(text)
	words := wordsOf(text)
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") || banner().MatchString(text) || isFooter(text) {
		return false
	}
	if slices.ContainsFunc(words, func(w string) bool { return !m.vocabulary()[w] }) {
		return true
	}
	// The words are all ours, but may have been moved here: "speed 12" for "speed 8".
	const nearby = 400
	if to < from || to-from > nearby {
		return m.verbs[words[0]] && !placeholder().MatchString(text)
	}
	first, _, _ := strings.Cut(text, " ")
	command := m.verbs[words[0]] || first == strings.ToUpper(first) && first != strings.ToLower(first)
	return m.fills(from, to, text) || (command || to > from) && !m.holds(from, to, words)
}
