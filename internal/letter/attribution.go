package letter

import (
	"slices"
	"strings"
)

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
		if n > 1 && !s.wrapped(i, n) || !isAttribution(text) {
			break
		}
		return n, text
	}
	return 0, ""
}

// wrapped reports whether n lines are one attribution. The first must open in
// the usual way and no other may, or the order above it would be swallowed.
func (s layout) wrapped(i, n int) bool {
	first, second := s.lines[i].text, s.lines[i+1].text
	dated := func(text string) bool { return year().MatchString(text) && clock().MatchString(text) }
	brokenOff := strings.HasSuffix(first, "<") || strings.HasPrefix(second, "<") || !strings.Contains(strings.ReplaceAll(second, " :", ":"), " ")
	if !opener().MatchString(first) || !dated(first) && !brokenOff {
		return false
	}
	return !slices.ContainsFunc(s.lines[i+1:i+n], func(ln line) bool { return dated(ln.text) || datedOpener().MatchString(ln.text) })
}

func endsAttribution(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") || strings.HasSuffix(text, " ---") || strings.HasSuffix(text, " ----")
}

// isAttribution wants a verb of writing or, as Gmail has none in some
// languages, a date with an address. "TO Xerxes: as you wrote:" is an order.
func isAttribution(text string) bool {
	address := anAddress().MatchString(text)
	if strings.Contains(text, ": ") && (!address || !year().MatchString(text)) {
		return false
	}
	if address && year().MatchString(text) && clock().MatchString(text) {
		return true
	}
	return wrote().MatchString(text) && (address || opener().MatchString(text) || year().MatchString(text) || len(strings.Fields(text)) <= 4)
}
