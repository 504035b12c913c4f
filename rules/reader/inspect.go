package reader

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// These let code that divides a mail in its own way ask what the forms make of
// one line. None of them moves the Reader.

// Alone reads a line by itself, under a heading. The first line of a block
// gives its Form and any fault in that line, and no orders.
func (r *Reader) Alone(line, heading string) Passage {
	only := &input{lines: []string{line}, forms: r.input.forms, patterns: r.input.patterns, version: 1}
	trial := cursor{input: only, probing: true}
	return trial.read(&heading)
}

// At reads the passage that starts at a line of the text, counted from 1.
func (r *Reader) At(line int, heading string) Passage {
	start := cursor{input: r.input, at: line - 1}
	return start.read(&heading)
}

// Fits reports whether the passage's Form read it, well or ill. If not, it
// only resembles that form.
func (p Passage) Fits() bool { return p.fits }

// Misspelt reports whether the Form would read it, but for a slip in its keyword.
func (p Passage) Misspelt() bool { return p.slip }

// Doubtful reports whether it was refused, and may be no order at all.
func (p Passage) Doubtful() bool { return words.IsDoubt(p.Err) }

// IsCommon reports whether a form is the referee's, and not the game's.
func (r *Reader) IsCommon(f *rules.Form) bool {
	for i := range r.own {
		if f == &r.input.forms[i] {
			return true
		}
	}
	return false
}

// Keywords returns the words that the game's orders can start with.
func (r *Reader) Keywords() (keywords []string) {
	for _, p := range r.input.patterns[r.own:] {
		keywords = append(keywords, p.keywords...)
	}
	return keywords
}

// Untouched reports whether a line is one of the template's, sent back as it was.
func (r *Reader) Untouched(line string) bool {
	return mayBeTemplate(line) && r.unedited[words.Fold(line)]
}

// Unfilled refuses a line that still holds a placeholder of the template.
func (r *Reader) Unfilled(line string) error {
	for _, left := range r.placeholders {
		if strings.Contains(line, left.text) {
			return errUnfilled(left.text)
		}
	}
	return nil
}
