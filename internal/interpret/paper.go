package interpret

import (
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
)

// These keep a form for the moderator whole, whatever its lines look like.

// claimLines marks as plain the lines of a form that elsewhere would open
// another or order nothing: "Movement: 16", "SHIP Kongo", "None". That takes
// a heading on a line of its own, below which people write what they like.
func (r *textReader) claimLines(t *text) {
	if t.Kind != phrase.Paper || t.Manner != phrase.Formal || t.Words != "" || t.Lines > 0 && r.isLabel(r.at) {
		return
	}
	for i := t.from; ; i++ {
		switch m := r.markAt(i); {
		case (m == heading || m == looseHeading) && r.isLabel(i):
			r.rows[i].mark = r.markOfLabel(t, i)
		case (m == idle || m == order && r.ordersNothing(i)) && r.goesOnBelow(i):
			r.rows[i].mark = plain
		case m == heading, m == end, m == partEnd:
			return
		}
	}
}

// figure is all that follows the label in a line of a table.
var figure = lazy.Regexp(`^\d\S*(?: \S+)?$`)

// markOfLabel lets "Ship's orders:" still end an energy form that has no END.
// A form under an official heading never has one, so ends only at a sure heading.
func (r *textReader) markOfLabel(t *text, i int) mark {
	label, _ := r.openingAt(i)
	if t.Games != nil || strings.EqualFold(strings.TrimRight(t.Heading, ":"), label.Heading) || figure().MatchString(label.Words) {
		return plain
	}
	return looseHeading
}

// isLabel reports whether a row opens a form only by a word that is as likely to be within one.
func (r *textReader) isLabel(i int) bool {
	text := unbulleted(r.rows[i].text)
	own, opens := r.grammar.Opening(text)
	if !opens || own.Kind != phrase.Paper || own.Manner != phrase.Label {
		return false
	}
	formal, isFormal := r.formalOpening(text)
	return !isFormal || formal.Manner != phrase.Formal
}

// ordersNothing is true of a line such as "SHIP Kongo", which only says whose mail it is.
func (r *textReader) ordersNothing(i int) bool {
	p := r.alone(unbulleted(r.rows[i].text), "")
	return p.Form != nil && p.Err == nil && len(p.Orders) == 0
}

// goesOnBelow reports whether free text follows a row, past any others that say as little.
func (r *textReader) goesOnBelow(i int) bool {
	const most = 6
	for range most {
		switch i = r.nextWritten(i + 1); r.markAt(i) {
		case plain:
			return !r.rows[i].printed && r.signatureAt(i) == 0 && !isSignOff(r.rows[i].text)
		case heading, looseHeading:
			o, _ := r.openingAt(i)
			return r.isLabel(i) || o.Manner == phrase.Inline
		case idle, order:
		default:
			return false
		}
	}
	return false
}

// mayBeOrder is true of "To Talon: 4 photons" within a form, where press needs a sure heading.
func (t *text) mayBeOrder(o phrase.Opening) bool {
	return t.Kind == phrase.Paper && o.Kind == phrase.Press && o.Manner != phrase.Formal
}
