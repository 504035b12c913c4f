package interpret

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// These find where each kind of free text ends.

const (
	noEnd       = "This goes to other people and has no END, so Umpire cannot be sure where it stops. Nothing was sent."
	notSure     = "Umpire cannot be sure that all of this is for the same reader, so nothing was sent."
	belowText   = "This stands right below words that have no END, and may be part of them."
	belowOrders = "This stands below orders that have no END, and may be one of them. It was not sent. To keep it among them, send them again with END below."
)

// boundPaper ends text for the moderator at its END, or else at whatever comes next.
func (r *textReader) boundPaper(t *text) {
	inline := t.Words != ""
	r.cutShort = false
	if stop, closed := r.findEnd(t.from, !inline); closed && (!inline || r.paperEnd(t) == stop) {
		t.to, t.closed, r.unclosed = stop, true, false
		return
	}
	t.to, r.unclosed = r.paperEnd(t), r.unclosed || t.Kind == phrase.Paper && !inline
	if t.Kind != phrase.Paper || r.markAt(t.to) != heading && r.markAt(t.to) != looseHeading {
		return
	}
	// In a SOP, "To Fire Blade: 4 photons" may be a fire order.
	next, _ := r.openingAt(t.to)
	below := unbulleted(r.rows[t.to].text)
	if isTerseMessage(next, below) && (next.Hostile && (!inline || !words.Shouted(below)) || !inline && next.Manner != phrase.Formal && !r.afterBlank(t.to)) {
		r.unsure = doubt{why: belowOrders, from: t.to, to: t.to + 1}
		r.cutShort = true
	}
}

// isTerseMessage is true of "To Talon: ..." and "Talon: ...", where no word says that it is a message.
func isTerseMessage(o phrase.Opening, line string) bool {
	return o.Kind == phrase.Radio && (strings.HasPrefix(strings.ToLower(line), "to ") || o.Manner == phrase.Label)
}

// mayBeFireOrder reports whether a message to an enemy may still be a line of
// a form with no END, though something else stands between them.
func (r *textReader) mayBeFireOrder(t *text) bool {
	line := unbulleted(r.rows[r.at].text)
	return t.Hostile && isTerseMessage(t.Opening, line) && (r.cutShort || r.unclosed && !words.Shouted(line) && !r.afterBlank(r.at))
}

// paperEnd returns where text for the moderator ends if it has no END.
func (r *textReader) paperEnd(t *text) int {
	inline := t.Words != ""
	// Below a mere "Orders:", even the first line may be something else.
	begun := inline || t.Manner != phrase.Formal
	for i := t.from; ; i++ {
		m, parted := r.markAt(i), r.afterBlank(i) || i == t.from && !inline && begun
		switch {
		case m == end, m == partEnd, m == heading, m == blank && inline && t.Kind != phrase.Paper:
			return i
		case m == blank, t.Kind == phrase.Orders && (!parted || !begun):
		case m == order, m == looseOrder && begun, m == idle && parted && begun, begun && (parted || inline) && r.signatureAt(i) > 0:
			return i
		case m == looseHeading && begun && r.endsPaper(t, i), begun && r.titlesMessages(i):
			return i
		case m == plain && begun && t.Kind == phrase.Note && !r.isTail(i) && r.isFaultyOrder(i):
			return i
		case m == plain && inline && t.Kind == phrase.Note && !r.wraps(i-1) && t.Manner != phrase.Formal && r.namesGame(r.rows[i].text):
			return i
		}
		begun = begun || m != blank
	}
}

// titlesMessages is true of "Comms:" above a message.
func (r *textReader) titlesMessages(i int) bool {
	if m := r.markAt(i + 1); m != heading && m != looseHeading || r.markAt(i) != plain {
		return false
	}
	title := unbulleted(r.rows[i].text)
	return r.grammar.IsTitle(title) && !strings.ContainsAny(title, "0123456789") && (strings.HasSuffix(title, ":") || r.afterBlank(i) || !strings.Contains(title, " "))
}

// endsPaper reports whether a loose heading starts another text, or is a line of this one.
func (r *textReader) endsPaper(t *text, i int) bool {
	next, _ := r.openingAt(i)
	if next.Err != nil || t.mayBeOrder(next) || next.Manner == phrase.Inline && (t.Heading == next.Heading || !r.afterBlank(i)) {
		return false
	}
	return !next.Kind.Private() || r.afterBlank(i) || t.Words != "" && t.Manner != phrase.Inline || next.Words == ""
}

// boundPress ends press at its END or, if it began on its heading's line, with that line.
func (r *textReader) boundPress(t *text) {
	stop, closed := r.findEnd(t.from, false)
	if t.Words == "" && closed {
		t.to, t.closed = stop, true
		return
	}
	if t.Words != "" {
		r.boundOneLine(t, stop, closed)
		return
	}
	t.ask(noEnd)
	begun := false
	for t.to = t.from; t.to < stop; t.to++ {
		m := r.markAt(t.to)
		loose := m == looseOrder && !r.Narrator || m == looseHeading
		if begun && (m == order || (loose || m == idle) && (r.afterBlank(t.to) || t.to == stop-1) || r.signatureAt(t.to) > 0) {
			break
		}
		begun = begun || m != blank
	}
	if !r.afterBlank(t.to) {
		r.unsure = doubt{why: belowText, from: t.to, to: r.paragraphEnd(t.to)}
	}
}

// boundOneLine ends words that began on their heading's line. What stands right
// below them may be more of them, or not for their reader at all.
func (r *textReader) boundOneLine(t *text, stop int, closed bool) {
	if closed && r.paragraphEnd(t.from) == stop {
		t.to, t.closed = stop, true
		return
	}
	for r.wraps(t.to-1) && r.markAt(t.to) == plain && r.signatureAt(t.to) == 0 {
		t.to++
	}
	for r.markAt(t.to) == plain && !isQuoted(r.rows[t.to].text) && r.signatureAt(t.to) == 0 && r.courtesyAt(t.to) == 0 && !r.isFaultyOrder(t.to) {
		t.ask(notSure)
		t.to++
	}
	if closed && !slices.ContainsFunc(r.rows[t.to:stop], func(row row) bool { return row.mark != plain && row.mark != blank }) {
		t.ask(notSure)
		t.to, t.closed = stop, true
	}
}

// isFaultyOrder reports whether the forms know a row for an order that has gone wrong.
func (r *textReader) isFaultyOrder(i int) bool {
	p := r.alone(unbulleted(r.rows[i].text), "")
	return p.Form != nil && !p.Presumed
}

// aboutTheGame shows words to be for the moderator, and not for a ship or a general.
var aboutTheGame = lazy.Regexp(`(?i)^\W*p\.? ?s\b|\b(?:gm|moderator|umpire|referee|deadline|e-?mail|btw|by the way|sorry|thanks|format|rules?|game|ooc|` +
	`weekend|holiday|vacation|(?:this|next|last) (?:turn|step|week)|hope (?:i|this|that))\b`)

// ownMove shows a short paragraph to be perhaps the writer's own order, in words that were not understood.
var ownMove = lazy.Regexp(`(?i)^(?:.{0,50}\d\s*,\s*\d+\W*|(?:i|i'll|i’ll|i'm|i’m|me|myself)\b.{0,50}|(?:\S+ ){0,2}\S+: .{0,30})$`)

// boundRadio ends a message with its paragraph.
func (r *textReader) boundRadio(t *text) {
	const full = 50 // letters in a line that was broken for want of room
	for ; ; t.to++ {
		m := r.markAt(t.to)
		first := t.Words == "" && t.to == t.from
		if m == end {
			// A message needs no END, so this one may be that of a block whose heading has gone wrong.
			if t.closed = true; r.unclosed && t.Hostile || t.Words != "" && t.to > t.from && !r.wraps(t.from-1) {
				t.ask(notSure)
			}
			return
		}
		if m == blank || m == partEnd || m == heading || m == order || isQuoted(r.rows[t.to].text) || r.rows[t.to].printed {
			return
		}
		below, above := r.rows[t.to].text, r.rows[t.to-1].text
		switch {
		case first, r.wraps(t.to-1) && m == plain && !isSignOff(below):
		case m != plain, r.signsOff(t.to), r.isFaultyOrder(t.to) && !r.isTail(t.to), unbulleted(below) != below:
			return
		case startsLower(below) && !strings.Contains(below, ":") && !aboutTheGame().MatchString(below):
		case len(above) < full && (endsSentence(above) || t.Hostile), aboutTheGame().MatchString(below), strings.Contains(below, ":"), len(above) < full && isKeyword(below):
			t.ask(notSure)
		}
	}
}

// boundLetter ends a dispatch, or a reply to press, at its END, or else at
// whatever is plainly not part of it.
func (r *textReader) boundLetter(t *text) {
	stop, closed := r.findEnd(t.from, false)
	oneLine := t.Words != "" && t.Kind == phrase.Letter
	switch {
	case oneLine && (!closed || r.paragraphEnd(t.from) != stop):
		r.boundOneLine(t, stop, closed)
		return
	case closed && (t.Kind == reply || r.letterEnd(t, stop, true) == stop):
		t.to, t.closed = stop, true
		return
	}
	t.to = r.letterEnd(t, stop, false)
	if t.Kind == reply && r.markAt(t.to) == heading && !r.afterBlank(t.to) {
		t.ask(notSure)
	}
}

// letterEnd returns the row at which a letter's words stop, short of its END or the next heading.
func (r *textReader) letterEnd(t *text, stop int, closed bool) int {
	begun := t.Words != ""
	for i := t.from; i < stop; i++ {
		m, parted := r.markAt(i), r.afterBlank(i) && begun
		switch {
		case m == blank:
			continue
		case !begun:
		case t.Kind == reply:
			if r.signsOff(i) {
				return i
			}
		case parted && m == order:
			return i
		case closed:
		case parted && (m == looseOrder || m == idle || r.isFaultyOrder(i) && !strings.HasPrefix(r.rows[i].text, "TO ")), r.signsOff(i):
			return i
		case m == looseHeading && parted:
			next, _ := r.openingAt(i)
			if next.Err == nil && next.Manner == phrase.Label {
				return i
			}
			if next.Err == nil {
				t.ask(notSure)
			}
		case aboutTheGame().MatchString(r.rows[i].text) && (parted || !r.wraps(i-1)), parted && ownMove().MatchString(r.rows[i].text):
			t.ask(notSure)
		}
		begun = true
	}
	return stop
}
