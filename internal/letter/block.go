package letter

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// usualOpener is the shape of a block's first line: "NOTE", "PRESS TO Hacan".
var usualOpener = lazy.Regexp(`^\s*(?:\p{Lu}{3,}:?|\p{Lu}{3,} (?i:to) [^:]+:?|(?i:note|(?:press|announce) to [^:]+):?)$`)

func looksLikeOpener(text string) bool {
	return len(text) < maxPhrase && usualOpener().MatchString(text) && !isEnd(text)
}

// opensBlock reports whether a line begins as one of the template's blocks does.
func (o *original) opensBlock(text string) bool { return o.openers[firstWord(text)] }

func firstWord(text string) string {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return strings.Trim(word, "*:")
}

func isEnd(text string) bool { return strings.EqualFold(strings.Trim(text, " \t*."), "END") }

// isPlaceholder reports whether a line is only a blank to fill in: "<your words>".
func isPlaceholder(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "<") && placeholder().FindString(text) == text
}

// withinBlocks marks the lines that stand inside a block of the new text. A
// block that is known to be one needs no END.
func withinBlocks(lines []line, known func(opener string) bool) []bool {
	within := make([]bool, len(lines))
	start, sure := -1, false
	for i, ln := range lines {
		switch {
		case ln.kind == partEnd, ln.kind == heading:
			start, sure = -1, false
		case ln.kind != written:
		case isEnd(ln.text):
			for j := start; j >= 0 && j < i; j++ {
				within[j] = true
			}
			start, sure = -1, false
		case known(strings.ToUpper(ln.text)):
			start, sure = i, true
		case !sure && looksLikeOpener(ln.text):
			start = i
		}
		within[i] = sure
	}
	return within
}

// withBlocks lists the typed lines of the quote, each with the block that it is
// in: alone, a line of a block would read as some other order, or as none.
// A block that a known opener starts may hold lines that only look like openers.
func (m quoteMatcher) withBlocks(typed []bool, known, likely func(string) bool) (filledIn []string) {
	for i := 0; i < len(m.lines); i++ {
		ln, opens := m.lines[i], likely
		if known(ln.text) {
			opens = known
		}
		if ln.kind == quoted && opens(ln.text) {
			if end := m.blockEnd(i, typed, opens); m.changed(i, end, typed) {
				filledIn, i = append(filledIn, m.takeBlock(i, end)...), end-1
				continue
			}
		}
		if typed[i] {
			filledIn = append(filledIn, strings.TrimSpace(ln.text))
		}
	}
	return filledIn
}

// blockEnd finds the end of the quoted block that opens at start: its END or,
// if that is gone, the last of the typed lines below the opener.
func (m quoteMatcher) blockEnd(start int, typed []bool, opens func(string) bool) int {
	end, unbroken := start+1, true
	for i := start + 1; i < len(m.lines); i++ {
		ln := m.lines[i]
		if ln.kind == heading || ln.kind == partEnd || opens(ln.text) || isEnd(ln.text) && ln.kind != quoted {
			break
		}
		if isEnd(ln.text) {
			return i + 1
		}
		if unbroken = unbroken && ln.kind == quoted && (typed[i] || m.unfilled(i)); unbroken && typed[i] {
			end = i + 1
		}
	}
	return end
}

// unfilled reports whether a line of a block has nothing of the sender's.
func (m quoteMatcher) unfilled(i int) bool {
	text := m.lines[i].text
	return m.keys[i] == "" || isPlaceholder(text) && m.find(m.keys[i], 0) >= 0
}

// changed reports whether a block differs from the original's. Its words may
// all be ours, if the sender pasted in an example or last turn's orders.
func (m quoteMatcher) changed(start, end int, typed []bool) bool {
	if slices.Contains(typed[start:end], true) {
		return true
	}
	for i := start + 1; i < end-1; i++ {
		if text := m.lines[i].text; m.keys[i] != "" && !isPlaceholder(text) && !isComment(text) {
			return len(m.index().Lookup([]byte(strings.Join(m.keys[start:end], "")), 1)) == 0
		}
	}
	return false
}

// takeBlock returns the lines of a block. Many editors end the quote where the
// sender starts a new line, so it also takes the unquoted ones out of the text.
func (m quoteMatcher) takeBlock(start, end int) (block []string) {
	for i := start; i < end; i++ {
		ln := m.lines[i]
		switch {
		case ln.kind == signed, m.keys[i] != "" && m.unfilled(i):
		case ln.kind == older, ln.kind == quoted && ln.mark != "" && m.lines[start].mark == "":
			block = append(block, strings.Replace("> "+ln.text, "> =", ">=", 1))
		case ln.visible(), ln.kind == quoted && ln.blank():
			block = append(block, strings.TrimSpace(ln.text))
		}
	}
	markHistory(m.lines[start:end], quoted)
	return block
}
