// Package pasted finds a fleet file in the text of a mail, and undoes what mail
// programs do to one: wrapped lines, curled quotes, bullets and lost indentation.
// It keeps each line in its place, so that a fault has the line of the mail.
// Nothing fails: what cannot be mended is left for the fleet's reader to refuse.
package pasted

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// Find returns the first fleet among some lines, and which lines it takes: from
// first, up to end. There is none if end is 0. Of two ways to mend it, the one
// with the fewer faults is taken.
func Find(lines []string, faults func(text string) int) (text string, first, end int) {
	for at := 0; at < len(lines); at = max(at+1, end) {
		switch {
		case opensJSON().MatchString(lines[at]):
			text, taken := takeJSON(lines[at:])
			if end = at + taken; fleetJSON().MatchString(text) {
				return fenced(lines, text, at, end)
			}
		case opensYAML().MatchString(lines[at]):
			// "Ships:" may as well head some orders.
			if first, end = extent(lines, at); slices.ContainsFunc(lines[first:end], entry().MatchString) {
				return fenced(lines, mendYAML(lines[first:end], faults), first, end)
			}
		}
	}
	return "", 0, 0
}

var (
	fence     = lazy.Regexp("^\\s*(?:```\\w*|---)\\s*$")
	opensJSON = lazy.Regexp(`^\s*\[?\s*\{\s*(?:["“]|$)|^\s*\[\s*$`)
	fleetJSON = lazy.Regexp(`"(?:hull|ships|designs)"\s*:`)
	opensYAML = lazy.Regexp(`(?i)^\s*(?:designs|ships) *:\s*(?:$|[\[#])`)
	entry     = lazy.Regexp(`(?i)\b(?:design|mass) *:`)
)

// fenced takes in the ``` lines about a text.
func fenced(lines []string, text string, first, end int) (string, int, int) {
	text = strings.Repeat("\n", first) + text
	if first > 0 && fence().MatchString(lines[first-1]) {
		first--
	}
	if end < len(lines) && fence().MatchString(lines[end]) {
		end++
	}
	return text, first, end
}

// Mend is for a file that came attached, and may have been wrapped all the same.
func Mend(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if mended, n := takeJSON(lines); n == len(lines) && fleetJSON().MatchString(mended) && opensJSON().MatchString(lines[0]) {
		return mended
	}
	return text
}
