// Package pasted finds a fleet file in the text of a mail, and undoes what mail
// programs do to one: wrapped lines, curled quotes, bullets and lost indentation.
// It keeps each line in its place, so that a fault has the line of the mail.
// Nothing fails: what cannot be mended is left for the fleet's reader to refuse.
package pasted

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
)

// Find returns the first fleet among some lines, if there is one. Of two ways to
// mend it, the one with the fewer faults is taken.
func Find(lines []string, faults func(text string) int) (p rules.Paste, found bool) {
	for at := 0; at < len(lines); at = max(at+1, p.End) {
		switch opening := opensJSON().FindStringIndex(lines[at]); {
		case opening != nil:
			text, after, taken := takeJSON(lines[at:], opening[0])
			p = rules.Paste{Text: text, First: at, End: at + taken, Beside: strings.TrimSpace(lines[at][:opening[0]] + " " + strings.TrimLeft(after, ". "))}
			if fleetJSON().MatchString(text) {
				return fenced(lines, p), true
			}
		case opensYAML().MatchString(lines[at]):
			first, end := extent(lines, at)
			// "Ships:" may as well head some orders.
			if p = (rules.Paste{First: first, End: end}); slices.ContainsFunc(lines[first:end], entry().MatchString) {
				p.Text = mendYAML(lines[first:end], faults)
				return fenced(lines, p), true
			}
		}
	}
	return rules.Paste{}, false
}

var (
	fence     = lazy.Regexp("^\\s*(?:```\\w*|---)\\s*$")
	opensJSON = lazy.Regexp(`^\s*\[?\s*\{\s*(?:["“”„]|$)|^\s*\[\s*$|\[?\{["“”„](?:name|hull|ships|designs)["“”]:`)
	fleetJSON = lazy.Regexp(`"(?:hull|ships|designs)"\s*:`)
	opensYAML = lazy.Regexp(`(?i)^\s*(?:designs|ships) *:\s*(?:$|[\[#])`)
	entry     = lazy.Regexp(`(?i)\b(?:design|mass) *:`)
)

// fenced takes in the ``` lines about a paste, and gives its lines the mail's numbers.
func fenced(lines []string, p rules.Paste) rules.Paste {
	p.Text = strings.Repeat("\n", p.First) + p.Text
	if p.First > 0 && fence().MatchString(lines[p.First-1]) {
		p.First--
	}
	if p.End < len(lines) && fence().MatchString(lines[p.End]) {
		p.End++
	}
	return p
}

// Mend is for a file that came attached, and may have been wrapped all the same.
func Mend(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if last := len(lines) - 1; last > 1 && fence().MatchString(lines[0]) && fence().MatchString(lines[last]) {
		lines = lines[1:last]
	}
	if mended, after, n := takeJSON(lines, 0); n == len(lines) && after == "" && fleetJSON().MatchString(mended) && opensJSON().MatchString(lines[0]) {
		return mended
	}
	return text
}
