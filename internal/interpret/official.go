package interpret

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// These read a club's own headings, which name the game and may stand in a mail's subject.

// officialOpening finds such a heading, and refuses one that is for another game.
func (s *session) officialOpening(line string) (phrase.Opening, bool) {
	if s.hooks.Official == nil {
		return phrase.Opening{}, false
	}
	o, ok := s.hooks.Official(line)
	if ok && !slices.ContainsFunc(s.GameNames, func(name string) bool { return slices.Contains(o.Games, strings.ToLower(name)) }) {
		o.Err = words.Refuse("This heading names another game, and the mail came to game %s. For another game, reply to that game's last mail.",
			strings.Join(s.GameNames, ", number "))
	}
	return o, ok
}

// takeCaption makes a text of an official heading that stands right below
// the manual's, as when a whole form is pasted into the template.
func (r *textReader) takeCaption(t *text) {
	i := r.nextWritten(t.from)
	if t.Words != "" || t.Games != nil || i >= len(r.rows) {
		return
	}
	below, ok := r.officialOpening(r.rows[i].text)
	keyword, _, _ := strings.Cut(strings.ToUpper(t.Heading), " ")
	if ok && below.Heading == strings.TrimRight(keyword, ":") {
		t.Err, t.Games, t.Caption, t.Words = cmp.Or(t.Err, below.Err), below.Games, below.Caption, below.Words
		t.OnlyNow, t.from, t.to = below.OnlyNow, i+1, i+1
	}
}

// findSubject notes the heading in the mail's subject, unless the text has one of that kind.
func (r *textReader) findSubject() {
	o, ok := r.officialOpening(r.Subject)
	if !ok {
		return
	}
	for i := range r.rows {
		if r.markAt(i) == heading && !r.isLabel(r.rows[i].text) {
			if own, _ := r.openingAt(i); own.Kind == o.Kind && !r.isUnfilled(i) {
				return
			}
		}
	}
	// What follows a colon there is a remark, and no part of the words.
	if o.Lines, o.Words = 0, ""; o.Err != nil {
		o.Err = words.Refuse("The mail's subject is the heading of these lines. %v", o.Err)
	}
	r.subject = &o
}

// isUnfilled reports whether a row opens a block of the template that was left as it came.
func (r *textReader) isUnfilled(i int) bool {
	return i+1 < len(r.rows) && r.forms.Untouched(r.rows[i+1].text) && r.markAt(i+2) == end
}

// readUnderSubject reads from the row in hand as the text that the subject
// heads, unless that row is an order, a greeting or a heading of its own.
func (r *textReader) readUnderSubject() bool {
	if r.subject == nil {
		return false
	}
	text := r.rows[r.at].text
	switch m := r.markAt(r.at); {
	case m == heading && !r.isLabel(text):
		if o, _ := r.openingAt(r.at); o.Hostile {
			r.unsure = doubt{why: belowOrders, from: r.at, to: r.at + 1}
		}
		return false
	case m == blank, m == end, m == partEnd, m == order, r.rows[r.at].printed, r.forms.Untouched(text), isQuoted(text) && r.wasSent(text):
		return false
	case m == idle && !r.goesOnBelow(r.at), r.signatureAt(r.at) > 0, r.isCourtesy(text) && !r.grammar.IsTitle(text):
		return false
	}
	o := *r.subject
	r.subject, r.rows[r.at].mark = nil, plain
	return r.readText(o)
}
