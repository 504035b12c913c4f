package wording

import (
	"cmp"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Draft is a dispatch as it was typed, before any name is looked up.
type Draft struct {
	To, From string
	InPerson Label // IPVM, IPVO or nothing
	Text     string
}

// ReadDraft reads the dispatch that starts at a line, or returns
// rules.ErrOther. Its text runs to the next header or END, or to an order
// that follows a blank line. A refused dispatch takes its text with it, so
// that none of it is read as orders.
func ReadDraft(line *rules.Line, isName func(string) bool) (Draft, error) {
	s := scribe{isName: isName, header: map[Label]string{}}
	if _, slipped := slipOn(line.Text, isName); fieldsOn(line.Text) == nil && !slipped {
		return Draft{}, rules.ErrOther
	}
	s.copy(line.Text)
	for afterBlank := false; ; {
		s.text = append(s.text, line.Words()...)
		next, ok := line.Peek()
		if !ok || s.endsAt(next) || afterBlank && s.text != nil && !s.keeps(next) && line.AtOrder() {
			return s.draft()
		}
		line.Take()
		if afterBlank = bare(next) == ""; !afterBlank || s.text != nil {
			s.copy(next)
		}
	}
}

// A scribe takes a dispatch down line by line.
type scribe struct {
	isName func(string) bool
	header map[Label]string
	text   []string
	err    error // the first thing wrong
}

func (s *scribe) refuse(format string, args ...any) {
	s.err = cmp.Or(s.err, words.Refuse(format, args...))
}

// keeps reports whether a line belongs to this dispatch, though it may look
// like an order: it is a mistyped header, or a cry such as "TO ARMS!".
func (s *scribe) keeps(line string) bool {
	_, slipped := slipOn(line, s.isName)
	return slipped || strings.HasPrefix(bare(line), "TO ")
}

// endsAt reports whether a line is END, or starts the next header.
func (s *scribe) endsAt(line string) bool {
	for _, f := range fieldsOn(line) {
		if _, again := s.header[f.Label]; again || s.text != nil {
			return true
		}
	}
	return strings.EqualFold(strings.Trim(bare(line), ". "), "END")
}

func (s *scribe) copy(line string) {
	if fields := fieldsOn(line); fields != nil {
		for _, f := range fields {
			s.fill(f)
		}
		return
	}
	meant, slipped := slipOn(line, s.isName)
	if !slipped {
		s.text = append(s.text, strings.TrimSpace(line))
		return
	}
	s.err = cmp.Or(s.err, errMistyped(line, meant))
	if s.text != nil {
		// The rest of that header, and its text, are refused with this one.
		s.text = nil
		clear(s.header)
	}
}

var examples = map[Label]string{To: `"To:" and the name alone`, From: `"From:"`, Sent: `"Sent:"`, IPVM: "IPVM or IPVO", IPVO: "IPVM or IPVO"}

// timeOfDay is all that may follow "Sent:". Any other words would be lost.
var timeOfDay = lazy.Regexp(`(?i)^(?:[\d\s:.,/()'-]|[ap]\.?m?|h|hrs|hours|st|nd|rd|th|o'clock|noon|midnight|dawn|dusk|now|at|turn|day|june?|july?)*$`)

func (s *scribe) fill(f Field) {
	_, again := s.header[f.Label]
	switch {
	case again:
		s.refuse(`This header has "%s" twice. A dispatch has one sender and one addressee: write one for each.`, f.Label)
	case (f.Label == IPVM || f.Label == IPVO) && f.Value != "":
		s.refuse(`"%.60s" cannot follow %s. Write "%[2]s To: name", and the text on the lines below.`, f.Value, f.Label)
	case f.Label == Sent && !timeOfDay().MatchString(f.Value):
		s.refuse(`"%.60s" is not a time. Write "Sent: 2:00pm" or leave it out, and put the text on the lines below.`, f.Value)
	}
	s.header[f.Label] = f.Value
}

// ErrNoAddressee refuses a header that has no "To:".
var ErrNoAddressee = words.Refuse(`This dispatch has no addressee. Add "To:" and a name to its header.`)

func (s *scribe) draft() (Draft, error) {
	d := Draft{To: s.header[To], From: s.header[From], Text: strings.TrimSpace(strings.Join(s.text, "\n"))}
	for _, l := range []Label{IPVM, IPVO} {
		if _, ok := s.header[l]; ok {
			d.InPerson = l
		}
	}
	if d.To == "" {
		s.err = cmp.Or(s.err, ErrNoAddressee)
	}
	if d.Text == "" {
		s.refuse("This dispatch has no text. Write it on the lines below the header.")
	}
	return d, s.err
}

var command = lazy.Regexp(`(?m)^(?:(?:MOVE TO|STAY WITH|PASS UNTIL) .*|PASS|CHECK|ALSO|CANCEL|WAIT|NOTE)$`)

// Swallowed returns a line of a text that may have been meant as a command to
// Umpire, but lacked the blank line before it.
func Swallowed(text string) string { return command().FindString(text) }
