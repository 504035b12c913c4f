package interpret

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// openingAt finds the opening of free text at a row.
func (r *textReader) openingAt(i int) (phrase.Opening, bool) {
	const longestHeading = 6
	lines := []string{unbulleted(r.rows[i].text)}
	for _, below := range r.rows[i+1 : min(i+longestHeading, len(r.rows))] {
		lines = append(lines, below.text)
	}
	return r.opening(lines)
}

// opening finds one at the first of some lines. The manual's spelling comes
// first, then the writer's own words, and last a heading that is faulty.
func (r *textReader) opening(lines []string) (phrase.Opening, bool) {
	text := lines[0]
	if o, ok := r.replyOpening(text); ok {
		return o, true
	}
	if o, ok := r.officialOpening(text); ok {
		return o, true
	}
	own, isOwn := r.grammar.Opening(text)
	if isOwn && own.Kind.Private() && own.Manner == phrase.Label && words.Shouted(text) {
		own.Manner = phrase.Formal
	}
	if r.hooks.Opens != nil && (!isOwn || own.Kind != phrase.Note) {
		if o, ok := r.hooks.Opens(lines); ok && (o.Err == nil || !isOwn) {
			return o, true
		}
	}
	formal, isFormal := r.formalOpening(text)
	switch {
	case isFormal && isOwn && formal.Err == nil && formal.Words == own.Words && formal.Kind.Private() == own.Kind.Private():
		// The vocabulary knows better what kind of text it is.
		if formal.Kind = own.Kind; formal.Words != "" && own.Kind != phrase.Paper && own.Kind.Private() {
			formal.Manner = own.Manner
		}
		return formal, true
	case isFormal && (formal.Err == nil || !isOwn || own.Doubt != "" && formal.Manner == phrase.Formal && words.Shouted(text)):
		return formal, true
	}
	return own, isOwn
}

// formalOpening reads the first line of one of the forms' blocks, which may have its words after a colon.
func (r *textReader) formalOpening(text string) (phrase.Opening, bool) {
	o := phrase.Opening{Text: phrase.Text{Heading: text}, Lines: 1}
	p := r.alone(text, "")
	if header, said, cut := strings.Cut(text, ":"); cut && (!opensBlock(p) || p.Err != nil) {
		if short := r.alone(header, ""); opensBlock(short) && (short.Err == nil || !opensBlock(p) || !p.Fits() || words.Trimmed(said) != "") {
			p, o.Heading, o.Words = short, words.Trimmed(header), words.Trimmed(strings.TrimLeft(said, "*_"))
		}
	}
	if !opensBlock(p) || isSignOff(text) {
		return o, false
	}
	if o.Err = p.Err; p.Form.Body == rules.ClosedBody {
		o.Kind = phrase.Press
	}
	// "stop" is one slip from SOP, and "EAF as last turn" may be a line of one.
	if !p.Fits() && (!p.Misspelt() || !words.Shouted(text) && !strings.Contains(o.Heading, " ")) {
		o.Manner = phrase.Label
	}
	return o, true
}

func opensBlock(p reader.Passage) bool { return p.Form != nil && p.Form.Body != rules.NoBody }

// A scan is a stretch of rows in which no block ends.
type scan struct {
	from, to   int
	pastRadios bool
}

// findEnd returns the row at which a block that goes on from another stops, and
// whether that is an END. A heading before it means that this block has none.
func (r *textReader) findEnd(from int, pastRadios bool) (stop int, closed bool) {
	if s := &r.scanned; from < s.from || from > s.to || s.to == 0 || s.pastRadios != pastRadios {
		*s = scan{from, from, pastRadios}
		for m := r.markAt(s.to); m != end && m != partEnd && (m != heading || pastRadios && r.isRadio(s.to)); m = r.markAt(s.to) {
			s.to++
		}
	}
	return r.scanned.to, r.markAt(r.scanned.to) == end
}

func (r *textReader) isRadio(i int) bool {
	o, _ := r.openingAt(i)
	return o.Kind == phrase.Radio
}
