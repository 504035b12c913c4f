package letter

import "strings"

const (
	maxPhrase = 400    // the longest line that may be a mail program's own
	maxReport = 10_000 // more lines than any mail of ours has
)

// sortLines finds the quotes and signatures that no prefix or markup gave
// away. It reports whether the lines end inside a quote that has no end mark.
// It gives up once more than limit bytes have proved to be new.
func sortLines(lines []line, limit int) (open bool) {
	unescapeFrom(lines)
	s := newLayout(lines)
	for i := 0; i < len(lines); i++ {
		ln := lines[i]
		if ln.kind > signed || !ln.visible() {
			continue
		}
		n, unprefixed := s.introduction(i)
		if n == 0 && ln.opens {
			n, unprefixed, lines[i].kind = 1, true, quoted
		}
		if n == 0 {
			if limit -= len(ln.text) + 1; limit < -1 {
				return false
			}
			continue
		}
		markHistory(lines[i:i+n], heading)
		if own := typedBefore(ln.text); own != "" {
			lines[i] = line{text: own}
		}
		end := i + n
		if unprefixed {
			end = s.quoteEnd(i + n)
			markHistory(lines[i+n:end], quoted)
			open = end != s.footer+1
		}
		i = end - 1
	}
	markSignatures(lines)
	markNotices(lines)
	return open
}

// typedBefore returns the player's words from a line on which they run straight
// into a program's: "PASS On Mon, Mar 1, 2027, Umpire wrote:".
func typedBefore(text string) string {
	at := separator().FindStringIndex(text)
	if at == nil && labelOf(text) == 0 {
		at = datedOpener().FindStringIndex(text)
	}
	if at == nil || strings.Trim(text[:at[0]], "-_* \t") == "" {
		return ""
	}
	return strings.TrimRight(text[:at[0]], " \t")
}

// markHistory gives kind to those lines that are not yet known for history.
func markHistory(lines []line, kind origin) {
	for i := range lines {
		if lines[i].loose = false; lines[i].kind < quoted {
			lines[i].kind = kind
		}
	}
}

// unescapeFrom restores a lone line that an mbox file turned into ">From".
func unescapeFrom(lines []line) {
	for i, ln := range lines {
		if ln.mark == ">" && strings.HasPrefix(ln.text, "From ") && (i == 0 || lines[i-1].kind == written) && (i+1 == len(lines) || lines[i+1].kind == written) {
			lines[i].kind, lines[i].mark, lines[i].loose = written, "", false
		}
	}
}

// A layout is a page of lines, with the places that tell how it quotes.
type layout struct {
	lines  []line
	footer int // the last unprefixed footer of our own, or -1
	marked int // the last line marked as a quote, or -1
}

func newLayout(lines []line) layout {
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
	return len(text) < maxPhrase && strings.Contains(text, "ump-") && ourFooter().MatchString(text)
}

// introduction counts the lines from i that introduce a quote, and reports
// whether that quote comes with no prefix to show where it ends.
func (s layout) introduction(i int) (n int, unprefixed bool) {
	text := s.lines[i].text
	text = text[:min(len(text), maxPhrase)] // Samsung runs a whole quote into its separator
	if n = s.headerBlock(i); n > 0 {
		return n, s.footer > i || !s.markedAt(i+n)
	}
	ruled := strings.Contains(text, "--") || strings.Contains(text, "__")
	named := ruled && separator().MatchString(text) || (ruled || strings.HasSuffix(text, ":")) && forwarded().MatchString(text)
	if named || rule().MatchString(text) {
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
	case !year().MatchString(text) && !anAddress().MatchString(text):
		return 0, false // "On Monday Lee wrote:" in a player's own story
	case s.footer > i:
		return n, true
	case s.marked > i && clock().MatchString(text):
		return n, false // the player typed straight under it
	case s.marked < i && anAddress().MatchString(text) && (year().MatchString(text) || clock().MatchString(text)):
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

// quoteEnd finds the end of an unprefixed quote that starts at i. A mail of
// ours ends at its footer, and what follows that is new. Where one quote holds
// another there is no telling whose such text is, and the quote runs on.
func (s layout) quoteEnd(i int) int {
	for j := i; j < min(len(s.lines), i+maxReport); j++ {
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
