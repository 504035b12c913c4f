package interpret

import (
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// These keep a form for the moderator whole, whatever its lines look like.

// claimLines marks as plain the lines of a form that elsewhere would open
// another or order nothing: "Movement: 16", "SHIP Kongo", "None". That takes
// a heading on a line of its own, below which people write what they like.
func (r *textReader) claimLines(t *text) {
	if t.Kind != phrase.Paper || t.Manner != phrase.Formal || t.Words != "" || t.Lines > 0 && r.isLabel(r.rows[r.at].text) {
		return
	}
	for i := t.from; i < len(r.rows); i++ {
		switch m := r.markAt(i); {
		case (m == heading || m == looseHeading) && r.isLabel(r.rows[i].text):
			r.rows[i].mark = r.markOfLabel(t, i)
		case m == idle && r.isAnswer(t, i), r.isAside(t, i) && r.goesOnBelow(i):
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

// isLabel reports whether a text opens a form only by a word that is as likely to be within one.
func (r *textReader) isLabel(text string) bool {
	text = unbulleted(text)
	own, opens := r.grammar.Opening(text)
	if !opens || own.Kind != phrase.Paper || own.Manner != phrase.Label {
		return false
	}
	formal, isFormal := r.formalOpening(text)
	return !isFormal || formal.Manner != phrase.Formal
}

// isAnswer is true of "None" below "Break conditions:", and anywhere under an official heading.
func (r *textReader) isAnswer(t *text, i int) bool {
	above := i - 1
	for above > 0 && r.rows[above].text == "" {
		above--
	}
	asked := above >= t.from && strings.HasSuffix(r.rows[above].text, ":")
	return (asked || t.Games != nil) && r.alone(r.rows[i].text, "").Form == nil
}

// isAside is true of a row that ends a form only if no more of that follows:
// "Wait", "SHIP Kongo", "STATUS", "Moderator: Gus".
func (r *textReader) isAside(t *text, i int) bool {
	text := unbulleted(r.rows[i].text)
	switch m := r.markAt(i); m {
	case order:
		p := r.alone(text, "")
		return p.Form != nil && p.Err == nil && len(p.Orders) == 0 || words.Fold(text) == "status"
	case heading, looseHeading:
		o, _ := r.openingAt(i)
		return (t.Games != nil || !r.afterBlank(i)) && o.Kind == phrase.Note && o.Words != "" && !r.wraps(i)
	default:
		return m == idle
	}
}

// goesOnBelow reports whether free text follows a row, past any others that say as little.
func (r *textReader) goesOnBelow(i int) bool {
	const most = 6
	for range most {
		switch i = r.nextWritten(i + 1); r.markAt(i) {
		case plain:
			return !r.rows[i].printed && r.signatureAt(i) == 0 && !isSignOff(r.rows[i].text)
		case heading:
			return r.isLabel(r.rows[i].text)
		case looseHeading:
			return true
		case idle, order:
		default:
			return false
		}
	}
	return false
}

// mentions is true of an opening in the middle of a form's line that is only
// some of its words, as in "IMP MOVE" and "speed as in the EAF".
func (r *textReader) mentions(t *text, o phrase.Opening, before, rest string) bool {
	if t.Kind != phrase.Paper || reader.IsEnd(before) {
		return false
	}
	return t.mayBeOrder(o) || o.Kind == phrase.Paper && o.Games == nil && (r.isLabel(rest) || o.Words == "" && !endsSentence(before))
}

// mayBeOrder is true of "To Talon: 4 photons" within a form, where press needs a sure
// heading. Under an official heading so does a message: "FED: Ann" is none.
func (t *text) mayBeOrder(o phrase.Opening) bool {
	bareName := t.Games != nil && o.Kind == phrase.Radio && o.Manner == phrase.Label && !o.Told
	return t.Kind == phrase.Paper && (bareName || o.Kind == phrase.Press && o.Manner != phrase.Formal)
}
