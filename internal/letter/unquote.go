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
	c := collate(ours, l.lines)
	if ours.stream != "" {
		c.mendWraps()
		c.moveCopies()
	}
	if own := l.answered(earlier); own != nil {
		c.original = own.asOriginal()
		c.mendWraps()
		return c.withBlocks(c.edited(own), ours.opensBlock, func(text string) bool { return ours.opensBlock(text) || looksLikeOpener(text) })
	}
	if ours.stream == "" {
		return nil
	}
	return c.withBlocks(c.filledIn(), ours.opensBlock, ours.opensBlock)
}

// A collation lays a letter beside the original that it answers.
type collation struct {
	*original
	lines []line
	keys  []string // of each line
}

func collate(o *original, lines []line) collation {
	c := collation{original: o, lines: lines, keys: make([]string, len(lines))}
	for i, ln := range lines {
		c.keys[i] = keyOf(ln.text)
	}
	return c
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
		} else if rule().MatchString(text) {
			c.lines[i].kind = heading
		}
	}
}
