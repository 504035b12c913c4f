package letter

import (
	"slices"
	"strings"
)

// fewLines is as many lines in a row as a player may copy from the top of our
// mail, or as may match it by chance.
const fewLines = 3

// Unquote settles what only other mail can tell about l. Sent is the plain text
// of the mail of ours that it answers, or empty. Earlier is the sender's own
// recent mail, the newest first.
//
// It moves any unmarked copy of our mail from Text to Quoted. Players copy lines
// from receipts and templates, and those stay in Text: a copy is a quote only if
// it starts where our mail starts or is nearly whole. It puts back into Text,
// with their ">", the lines that the sender typed so.
//
// It returns the lines that the sender evidently typed or edited inside the
// quote. Where they are part of a block it returns all of that, to its END.
func (l *Letter) Unquote(sent string, earlier ...*Letter) (filledIn []string) {
	ours := newOriginal(sent, l.Subject)
	l.restoreTyped(ours, earlier)
	defer l.compose()
	m := newQuoteMatcher(ours, l.lines)
	if ours.stream != "" {
		m.rejoinWraps()
		m.moveCopies()
	}
	if own := l.answered(earlier); own != nil {
		m.original = own.asOriginal()
		m.rejoinWraps()
		return m.withBlocks(m.edited(own), ours.opensBlock, func(text string) bool { return ours.opensBlock(text) || looksLikeOpener(text) })
	}
	if ours.stream == "" {
		return nil
	}
	return m.withBlocks(m.filledIn(), ours.opensBlock, ours.opensBlock)
}

// A quoteMatcher compares a letter with the original that it answers.
type quoteMatcher struct {
	*original
	lines []line
	keys  []string // of each line
}

func newQuoteMatcher(o *original, lines []line) quoteMatcher {
	m := quoteMatcher{original: o, lines: lines, keys: make([]string, len(lines))}
	for i, ln := range lines {
		m.keys[i] = keyOf(ln.text)
	}
	return m
}

// rejoinWraps returns to the quote the ends of long lines that a program wrapped
// without repeating the ">".
func (m quoteMatcher) rejoinWraps() {
	cursor := -1
	for i, ln := range m.lines {
		switch key := m.keys[i]; {
		case ln.kind == quoted && key != "":
			if cursor = m.find(key, max(cursor, 0)); cursor >= 0 {
				cursor += len(key)
			}
		case ln.kind == written && key != "" && cursor >= 0 && m.lines[i-1].kind == quoted && !m.breaks[cursor] && m.continues(cursor, key):
			m.lines[i].kind, cursor = quoted, cursor+len(key)
		}
	}
}

// moveCopies marks each copy that ends in our footer or, if nothing at all is
// quoted, one that was cut short.
func (m quoteMatcher) moveCopies() {
	from := 0
	for i, ln := range m.lines {
		if ln.kind <= signed && isOurFooter(ln.text) && strings.HasSuffix(m.stream, m.keys[i]) {
			start, _ := m.opening(from, i+1)
			if start < 0 {
				start = m.nearlyWhole(from, i+1)
			}
			if start >= 0 {
				m.move(start, i+1)
			}
			from = i + 1
		}
	}
	if slices.ContainsFunc(m.lines, func(ln line) bool { return ln.kind == quoted && isOurFooter(ln.text) }) {
		return
	}
	if start, run := m.opening(0, len(m.lines)); start >= 0 {
		end := m.copyEnd(start)
		if run > fewLines || strings.Join(m.keys[start:end], "") == m.stream && run > 1 {
			m.move(start, end)
		}
	}
}

// opening finds the line at which our mail's first words start, and how many
// lines then follow it faithfully. Of several it takes the longest.
func (m quoteMatcher) opening(from, to int) (start, run int) {
	start = -1
	for i := from; i < to; i++ {
		cursor, n, j := 0, 0, i
		for ; j < to && m.lines[j].kind <= signed && m.keys[i] != "" && m.continues(cursor, m.keys[j]); j++ {
			if cursor += len(m.keys[j]); m.keys[j] != "" {
				n++
			}
		}
		const telling = 16
		if n > 0 && n >= run && (m.breaks[cursor] || cursor >= telling) {
			start, run = i, n
		}
		i = max(i, j-1)
	}
	return start, run
}

// nearlyWhole finds the start of a long copy whose first line was changed.
func (m quoteMatcher) nearlyWhole(from, to int) int {
	start, cursor, matched, count := -1, 0, 0, 0
	for i := from; i < to; i++ {
		if m.lines[i].kind > signed || m.keys[i] == "" {
			continue
		}
		at := m.find(m.keys[i], cursor)
		if at < 0 || start < 0 && at > len(m.stream)/10 {
			continue
		}
		if start < 0 {
			start = i
		}
		cursor, matched, count = at+len(m.keys[i]), matched+len(m.keys[i]), count+1
	}
	const long = 15
	if count < long || matched < len(m.stream)*9/10 {
		return -1
	}
	return start
}

// copyEnd finds the end of a copy with no footer: the last of several faithful
// lines in a row. An END among the player's orders below it does not count.
func (m quoteMatcher) copyEnd(start int) (end int) {
	cursor, run := 0, fewLines
	for i := start; i < len(m.lines) && m.lines[i].kind <= signed; i++ {
		key := m.keys[i]
		if key == "" {
			continue
		}
		at := m.find(key, cursor)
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
func (m quoteMatcher) move(start, end int) {
	markHistory(m.lines[start:end], quoted)
	for i := start - 1; i >= 0 && m.lines[i].kind == written; i-- {
		if text := m.lines[i].text; m.keys[i] != "" {
			if endsAttribution(text) && isAttribution(text) {
				m.lines[i].kind = heading
			}
			break
		} else if rule().MatchString(text) {
			m.lines[i].kind = heading
		}
	}
}
