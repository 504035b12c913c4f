package interpret

import (
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
)

var (
	// leadIn is how people announce the orders that they are giving.
	leadIn = lazy.Regexp(`(?i)\b(?:here|orders?|follow\w*|below|this (?:turn|time|round|phase|step)|what (?:i|we)|plan|plot|landings?|please|also|now|then|finally|anyway|right|business|so|and|as for)\b`)
	// notForNow is how they announce what they have done, might do or will do later.
	notForNow  = lazy.Regexp(`(?i)\b(?:not|never|yet|might|could|maybe|options?|alternativ\w+|draft|ideas?|examples?|last (?:turn|time|round|step|week)|previous\w*|old|current\w*|fallback|plan b)\b|n['’]t\b|^\W*(?:for )?next \w+\W*$`)
	turnNumber = lazy.Regexp(`(?i)\bturn #?(\d+)|\bnext\b`)
)

// doubtBelow asks about the paragraph under a line that was left aside, unless
// that surely heads orders for now. "Next turn:" and "Option B:" do not.
func (r *textReader) doubtBelow(title string) {
	sentences := phrase.Sentences(title)
	if len(sentences) > 1 {
		title = sentences[len(sentences)-1]
	}
	heads, another := strings.HasSuffix(title, ":"), false
	if turn := turnNumber().FindStringSubmatch(title); turn != nil && r.grammar.IsTitle(title) {
		another = r.ordered && (turn[1] == "" || r.turn != "" && r.turn != turn[1])
		r.turn = turn[1]
	}
	if !heads && !another {
		return
	}
	from := r.nextWritten(r.at)
	below := doubt{why: `This stands below "` + clip(title, 60) + `", so it may not be meant as an order for now.`, from: from, to: r.paragraphEnd(from)}
	switch {
	case another, heads && notForNow().MatchString(title):
		below.to = max(below.to, from+1) // free text too
		r.unsure = below
	case heads && !r.isCourtesy(title) && !leadIn().MatchString(title):
		below.onlyOwnWords = !strings.HasPrefix(strings.ToLower(title), "for ") // which may be for somebody else
		r.unsure = below
	}
}
