package letter

import (
	"slices"
	"strings"
)

// maxPhrase is the longest line that may be a mail program's own.
const maxPhrase = 400

// sortLines finds the quotes and signatures that no prefix or markup gave
// away. It reports whether the lines end inside a quote that has no end mark.
func sortLines(lines []line) (open bool) {
	mendEscapedFrom(lines)
	s := survey(lines)
	for i := 0; i < len(lines); i++ {
		if lines[i].kind > signed || !lines[i].visible() {
			continue
		}
		n, unprefixed := s.introduction(i)
		if n == 0 {
			continue
		}
		markHistory(lines[i:i+n], heading)
		if !unprefixed {
			i += n - 1
			continue
		}
		end := s.quoteEnd(i + n)
		markHistory(lines[i+n:end], quoted)
		i, open = end-1, end == len(lines)
		if end == s.footer+1 {
			open = false
		}
	}
	markSignatures(lines)
	for i, ln := range lines {
		if ln.kind == written && strings.Contains(ln.text, "[") {
			lines[i].text = strings.TrimRight(picture.ReplaceAllString(ln.text, ""), " \t")
		}
	}
	return open
}

// markHistory gives kind to those lines that are not yet known for history.
func markHistory(lines []line, kind origin) {
	for i := range lines {
		if lines[i].kind < quoted {
			lines[i].kind = kind
		}
	}
}

// mendEscapedFrom restores a lone line that an mbox file turned into ">From".
func mendEscapedFrom(lines []line) {
	for i, ln := range lines {
		if ln.kind == quoted && ln.escaped && (i == 0 || lines[i-1].kind == written) && (i+1 == len(lines) || lines[i+1].kind == written) {
			lines[i].kind = written
		}
	}
}

// A layout is a page of lines, with the landmarks that tell how it quotes.
type layout struct {
	lines  []line
	footer int // the last unprefixed footer of our own, or -1
	marked int // the last line marked as a quote, or -1
}

func survey(lines []line) layout {
	s := layout{lines, -1, -1}
	for i, ln := range lines {
		if ln.kind >= quoted {
			s.marked = i
		} else if isOurFooter(ln.text) {
			s.footer = i
		}
	}
	return s
}

func isOurFooter(text string) bool {
	return len(text) < maxPhrase && strings.Contains(text, "ump-") && ourFooter.MatchString(text)
}

// introduction counts the lines from i that introduce a quote, and reports
// whether that quote comes with no prefix to show where it ends.
func (s layout) introduction(i int) (n int, unprefixed bool) {
	text := s.lines[i].text
	if len(text) > maxPhrase {
		return 0, false
	}
	if n = s.headerBlock(i); n > 0 {
		return n, s.footer > i || !s.markedAt(i+n)
	}
	ruled := strings.Contains(text, "--") || strings.Contains(text, "__")
	named := ruled && separator.MatchString(text) || (ruled || strings.HasSuffix(text, ":")) && forwarded.MatchString(text)
	if named || rule.MatchString(text) {
		next := s.nextVisible(i + 1)
		if n = s.headerBlock(next); n == 0 && named {
			n, _ = s.attribution(next)
		}
		if n > 0 || named {
			n += next - i
			return n, s.footer > i || !s.markedAt(i+n)
		}
		return 0, false
	}
	n, text = s.attribution(i)
	switch {
	case n == 0:
		return 0, false
	case s.markedAt(i + n):
		return n, false
	case !year.MatchString(text) && !anAddress.MatchString(text):
		return 0, false // "On Monday Lee wrote:" in a player's own story
	case s.footer > i:
		return n, true
	case s.marked > i && clock.MatchString(text):
		return n, false // the player typed straight under it
	case s.marked < i && anAddress.MatchString(text) && (year.MatchString(text) || clock.MatchString(text)):
		return n, true
	}
	return 0, false
}

func (s layout) nextVisible(i int) int {
	for i < len(s.lines) && !s.lines[i].visible() {
		i++
	}
	return i
}

// markedAt reports whether the next thing from line i on is a marked quote.
func (s layout) markedAt(i int) bool {
	for ; i < len(s.lines); i++ {
		if ln := s.lines[i]; ln.kind >= quoted || ln.visible() {
			return ln.kind >= quoted
		}
	}
	return false
}

// attribution reads "On DATE, NAME wrote:", which may be wrapped over three
// lines. It returns their number and their text.
func (s layout) attribution(i int) (int, string) {
	text := ""
	for n := 1; n <= 3 && i+n <= len(s.lines); n++ {
		ln := s.lines[i+n-1]
		if ln.kind > signed || !ln.visible() || len(ln.text) > maxPhrase {
			break
		}
		text = strings.TrimSpace(text + " " + ln.text)
		if !endsAttribution(text) {
			continue
		}
		// A wrapped one must open in the usual way and not go on to open again,
		// or it would swallow the order on the line above it.
		if n > 1 && !s.wrapped(i, n) || !isAttribution(text) {
			break
		}
		return n, text
	}
	return 0, ""
}

func (s layout) wrapped(i, n int) bool {
	first := s.lines[i].text
	if !opener.MatchString(first) || !year.MatchString(first) && !clock.MatchString(first) {
		return false
	}
	return !slices.ContainsFunc(s.lines[i+1:i+n], func(ln line) bool {
		return year.MatchString(ln.text) && clock.MatchString(ln.text) || opener.MatchString(ln.text) && strings.ContainsAny(ln.text, "0123456789") && !anAddress.MatchString(ln.text)
	})
}

func endsAttribution(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") || strings.HasSuffix(text, " ---") || strings.HasSuffix(text, " ----")
}

// isAttribution wants a verb of writing or, as Gmail has none in some
// languages, a date with an address. "TO Xerxes: as you wrote:" is an order.
func isAttribution(text string) bool {
	address := anAddress.MatchString(text)
	if before, _, ok := strings.Cut(strings.TrimRight(text, ": "), ": "); ok && !address && !strings.ContainsAny(before, "0123456789") {
		return false
	}
	if wrote.MatchString(text) {
		return address || opener.MatchString(text) || year.MatchString(text) || len(strings.Fields(text)) <= 4
	}
	return address && year.MatchString(text) && clock.MatchString(text)
}

// headerBlock counts the lines of a From/Sent/To/Subject block at i. Orders in
// a war game may be headed much the same, so it takes a subject or an address.
func (s layout) headerBlock(i int) int {
	var seen label
	address, end := false, i
	for j := i; j < min(len(s.lines), i+20) && j <= end+2 && s.lines[j].kind <= signed; j++ {
		text := s.lines[j].text
		meaning := labelOf(text)
		if j == i && meaning == 0 || meaning&seen&^otherLabel != 0 {
			break
		}
		if meaning == 0 {
			if seen&subjectLabel != 0 && (seen&dateLabel != 0 || text != "") || text != "" && !anAddress.MatchString(text) && !s.lines[j-1].visible() {
				break
			}
			continue // a wrapped list of names, or a doubled line break
		}
		if j == i && meaning != fromLabel && s.labelFollowsAgain(i, meaning) {
			break
		}
		seen, end = seen|meaning, j+1
		address = address || meaning&(fromLabel|toLabel) != 0 && anAddress.MatchString(text)
	}
	if seen&fromLabel == 0 || seen&(dateLabel|toLabel) == 0 {
		return 0
	}
	// A dispatch may have a subject too, but no year of this century.
	dated := slices.ContainsFunc(s.lines[i:end], func(ln line) bool { return labelOf(ln.text) == dateLabel && modernDate(ln.text) })
	if address || seen&subjectLabel != 0 && (dated || s.footer > i && s.lastBlock(end) || i > 0 && s.ruledAbove(i)) {
		return end - i
	}
	return 0
}

// modernDate tells a mail's date from a time of day in a game.
func modernDate(text string) bool {
	return year.MatchString(text) || weekday.MatchString(text) && !pastYear.MatchString(text)
}

// labelFollowsAgain reports whether a line such as "To: Hood" is the last of
// the player's own, just above a block with the same label.
func (s layout) labelFollowsAgain(i int, meaning label) bool {
	return slices.ContainsFunc(s.lines[i+1:min(len(s.lines), i+7)], func(ln line) bool { return labelOf(ln.text) == meaning })
}

// lastBlock reports whether our footer comes before any other From line.
func (s layout) lastBlock(from int) bool {
	return s.footer >= from && !slices.ContainsFunc(s.lines[from:s.footer], func(ln line) bool { return labelOf(ln.text) == fromLabel })
}

func (s layout) ruledAbove(i int) bool {
	return slices.ContainsFunc(s.lines[max(0, i-2):i], func(ln line) bool {
		return len(ln.text) < maxPhrase && (strings.Contains(ln.text, "________") || separator.MatchString(ln.text) || forwarded.MatchString(ln.text))
	})
}

// quoteEnd finds the end of an unprefixed quote that starts at i. A mail of
// ours ends at its footer, and what follows that is new. Where one quote holds
// another there is no telling whose such text is, and the quote runs on.
func (s layout) quoteEnd(i int) int {
	for j := i; j < len(s.lines); j++ {
		if j == s.footer {
			return j + 1
		}
		if s.lines[j].kind > signed || !s.lines[j].visible() {
			continue
		}
		if n, _ := s.introduction(j); n > 0 && j == s.nextVisible(i) {
			markHistory(s.lines[j:j+n], heading) // an attribution and then a block
			j += n - 1
		} else if n > 0 {
			markHistory(s.lines[j:], older)
			break
		}
	}
	return len(s.lines)
}

// markSignatures marks phone footers, and what follows "-- " up to the next
// quote (RFC 3676 4.3).
func markSignatures(lines []line) {
	signing := false
	for i, ln := range lines {
		switch {
		case ln.kind >= quoted:
			signing = false
		case !signing && (ln.text == "-- " || ln.text == "--" && shortEnding(lines[i+1:])):
			signing, lines[i] = true, line{kind: signed}
		case signing, len(ln.text) < maxPhrase && footer.MatchString(strings.TrimSpace(ln.text)):
			lines[i].kind = signed
		}
	}
}

// shortEnding reports whether little enough follows a bare "--" for it to be a
// signature line that lost its space, and not a divider.
func shortEnding(lines []line) bool {
	const most = 6
	count := 0
	for _, ln := range lines {
		if ln.kind != written {
			break
		}
		if ln.visible() {
			count++
		}
		if count > most || ln.text == "--" || strings.EqualFold(strings.TrimSpace(ln.text), "END") {
			return false
		}
	}
	return true
}
