package interpret

import (
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
)

// The moderator's account names sides and seats all the time. These tell a
// line about one from a line that is for its eyes only.

// bareLabel returns the opening of a row such as "Klingon: ...", unless it speaks to that side.
func (r *textReader) bareLabel(i int) (phrase.Opening, bool) {
	if r.markAt(i) != looseHeading {
		return phrase.Opening{}, false
	}
	o, _ := r.openingAt(i)
	return o, o.Bare && !secondPerson().MatchString(o.Words)
}

var (
	mailAddress  = lazy.Regexp(`\S+@\S+|\[address\]`)
	prose        = lazy.Regexp(`(?:^|[^\pL\pN'’])\p{Ll}|[.!?]$`)
	secondPerson = lazy.Regexp(`(?i)\byour?\b`)
)

// isEntry is true of a line of a roster or a table, which has only names and
// figures: "FED: Ann", "Federation: Kongo 1701D".
func (r *textReader) isEntry(i int) bool {
	o, bare := r.bareLabel(i)
	return bare && o.Words != "" && !isAllCapitals(o.Words) && !prose().MatchString(mailAddress().ReplaceAllString(o.Words, ""))
}

// mayBeCaption is true of "Klingon: launches drones" and "Break for Kongo",
// which are likely to be part of the account, but not surely.
func (r *textReader) mayBeCaption(t *text, i int, begun bool) bool {
	if !r.Narrator || !t.closed {
		return false
	}
	if o, bare := r.bareLabel(i); bare {
		return o.Heading != t.Heading
	}
	parts := addressed().FindStringSubmatch(unbulleted(r.rows[i].text))
	return begun && r.markAt(i) == plain && parts != nil && parts[1] != "" && parts[3] == "" && r.readdresses(t, i)
}

// namesReader is true of "Klingon only: ..." and "To Klingon: ..." in a text for someone else.
func (r *textReader) namesReader(t *text, i int) bool {
	if r.markAt(i) != looseHeading {
		return false
	}
	o, _ := r.openingAt(i)
	return strings.Contains(o.Heading, " TO ") && !strings.HasSuffix(o.Heading, " TO ALL") && r.readdresses(t, i)
}
