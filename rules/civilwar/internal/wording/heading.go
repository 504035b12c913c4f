package wording

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// dateLine is "Sent:" under another name.
var dateLine = lazy.Regexp(`(?i)^\W*(?:time|date)\s*:\s*(.*\d.*)$`)

// timeField is the same, in a line with other fields.
var timeField = lazy.Regexp(`(?i)\btime\s*:\s*\d{1,2}[:.]?\d\d\s*(?:[ap]\.?m\b\.?)?`)

// Heading reads the header that starts at the first of some lines. It returns
// its lines, which are none if there is no header, and its addressee.
func Heading(lines []string) (header []string, to string) {
	n := 0
	lines = slices.Clone(lines)
	seen := map[Label]bool{}
	for i, line := range lines {
		if bare(line) == "" && n > 0 {
			continue
		}
		if date := dateLine().FindStringSubmatch(line); date != nil && n > 0 && timeOfDay().MatchString(date[1]) {
			lines[i], n = "", i+1 // the turn says when it is sent
			continue
		}
		if timeless := timeField().ReplaceAllString(line, ""); timeless != line && fieldsOn(timeless) != nil {
			line, lines[i] = timeless, timeless
		}
		fields := fieldsOn(line)
		for _, f := range fields {
			if seen[f.Label] && i > 0 {
				return lines[:n], to
			}
		}
		if fields == nil {
			break
		}
		for _, f := range fields {
			if seen[f.Label] = true; f.Label == To {
				to = f.Value
			}
		}
		n = i + 1
	}
	return lines[:n], to
}

var (
	innerTo     = lazy.Regexp(`(?i)to\s*:\s*((?:[^\s:]+\s*){1,4})`)
	innerReport = lazy.Regexp(`(?i)report\s+from\s*:?\s*([^:]{1,40}?)\s+to\s*:?\s*((?:[^\s:]+\s*){1,4})`)
)

// CheckText refuses a line of a dispatch or report that holds another header,
// as when a mail program has joined two lines. isName tells a commander's name.
func CheckText(line string, isName func(string) bool) error {
	const most = 20
	startsWithName := func(text string) bool {
		words := strings.Fields(text)
		for n := range words {
			if isName(strings.Join(words[:n+1], " ")) {
				return true
			}
		}
		return false
	}
	holds := false
	for _, found := range innerTo().FindAllStringSubmatch(line, most) {
		holds = holds || startsWithName(found[1])
	}
	for _, found := range innerReport().FindAllStringSubmatch(line, most) {
		holds = holds || isName(found[1]) && startsWithName(found[2])
	}
	if holds {
		return words.Refuse(`"%.60s" holds another header, so none of this was sent. Start each header on a line of its own, or reword it if it is part of the text.`, bare(line))
	}
	if meant, slipped := slipOn(line, isName); slipped {
		return errMistyped(line, meant)
	}
	return nil
}

func errMistyped(line string, meant Label) error {
	return words.Refuse(`"%.60s" looks like a mistyped header, so none of this dispatch was sent. Start the line with %s, or reword it if it is part of the text.`,
		bare(line), examples[meant])
}

// Titles is a pattern for the ranks that may stand before a name.
func Titles() string { return "{" + strings.Join(titles, "|") + "}" }
