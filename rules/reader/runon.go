package reader

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A runOnError refuses a block whose END may be that of a second one within it.
type runOnError struct{ error }

func (e runOnError) Unwrap() error { return e.error }

// checkRunOn goes through words for other people, up to their END. If their
// own END was forgotten, they have run on into what was not meant for them.
func (c cursor) checkRunOn(end int, heading string) error {
	for ; c.at < end; c.at++ {
		text := words.Trimmed(c.input.lines[c.at])
		if text == "" || isQuoted(text) || isVerbatim(c.input.lines[c.at]) || c.input.unfilled[c.at] {
			continue
		}
		if c.mayOpenBlock(text, heading) {
			return runOnError{words.Refuse(`"%.60s" looks like the start of another block, so none of this was sent, and none of it was read as orders. `+
				`Put END above that line or, if it is part of your words, reword it.`, text)}
		}
	}
	return nil
}

// mayOpenBlock reports whether the line at the cursor is a spoilt header, or
// an order that takes the lines below it and an END.
func (c cursor) mayOpenBlock(text, heading string) bool {
	hasBody := func(f *rules.Form) bool { return f.Body != rules.NoBody }
	tokens := tokenize(text)
	if len(tokens) > 0 && (words.Shouted(text) || strings.HasSuffix(text, ":")) && slices.ContainsFunc(c.input.formsFor(tokens[0].text), hasBody) {
		return true
	}
	trial, after := cursor{input: c.input, at: c.at, probing: true}, heading
	form := trial.read(&after).Form
	if form == nil || hasBody(form) {
		return form != nil
	}
	c.at++
	taken := c.try(form, text, tokens, heading).at
	return taken > c.at && IsEnd(c.input.lines[taken-1])
}
