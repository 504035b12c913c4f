package interpret

import (
	"cmp"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// These find where free text ends within the line of its heading, as in "Tell Hood to wait, and move me to the hill".

var quotation = lazy.Regexp(`^["“„«]([^"“”«»]+)["”“»][.,;]?\s*(.*)$`)

// boundOnItsLine sees whether words that began on their heading's line end
// before that line does, and reports whether they are then complete.
func (r *textReader) boundOnItsLine(t *text) bool {
	if t.Words == "" || t.Kind == reply {
		return false
	}
	if before, ok := strings.CutSuffix(t.Words, " END"); ok && !words.Shouted(lastWord(before)) {
		t.Words = before
		return true
	}
	said, to := t.Words, t.to
	for ; r.wraps(to-1) && (r.markAt(to) == plain || r.markAt(to) == looseOrder) && !isSignOff(r.rows[to].text); to++ {
		said += " " + r.rows[to].text
	}
	if t.Manner == phrase.Spoken && t.Kind == phrase.Paper && (!r.grammar.Names(said) && !strings.ContainsAny(said, "0123456789") || postponed().MatchString(said)) {
		t.ask("This may only speak of your orders, and not give them.") // "SOP to follow"
	}
	var rest string
	spoken := t.Manner == phrase.Spoken && !t.Kind.Private()
	inManualsWords := strings.HasPrefix(unbulleted(r.rows[r.at].text), t.Heading)
	if quoted := quotation().FindStringSubmatch(said); quoted != nil && !inManualsWords && (quoted[2] == "" || endsSentence(quoted[1]) && !startsLower(quoted[2]) || r.startsAnew(quoted[2])) {
		said, rest = quoted[1], quoted[2]
	} else if spoken || t.Told || t.Kind.Private() {
		// Quotation marks around only some of the words show that the others are for Umpire.
		if said, rest = r.cutSpoken(t, said); t.Manner == phrase.Spoken && strings.Contains(words.Straighten(said), `"`) {
			t.ask("Umpire cannot be sure which of these words are to be passed on. Nothing was sent.")
		}
		if rest == "" && !spoken {
			return false
		}
	} else {
		return false
	}
	t.Words, t.from, t.to, t.rest = said, to, to, rest
	return rest != "" || !spoken
}

// nextRequest is how a sentence starts that may be for Umpire again.
var nextRequest = lazy.Regexp(`(?i)^(?:and |but )?(?:then|after that|afterwards?|also|finally|next|please|you can)\b|\bresolve\b`)

// aboutMyself shows an order to be the writer's own, and not one for whoever is being told.
var aboutMyself = lazy.Regexp(`(?i)\b(?:me|myself|i)\b`)

// excepting is how words start that are really more of their heading.
var excepting = lazy.Regexp(`(?i)^(?:(?:except|but|apart|other than|nothing|else|and|or|not)\b|(?:\S+ ){0,3}\S+: )`)

var telling = lazy.Regexp(`(?i)\b(?:tell|told|inform|message|radio|let \w+ know)\b`)

// bracketed words may be an aside to the moderator.
var bracketed = lazy.Regexp(`\(\pL`)

// cutSpoken parts words with no marks around them from the next request in their line.
func (r *textReader) cutSpoken(t *text, words string) (own, rest string) {
	const most = 24
	if !t.Told && (excepting().MatchString(words) || !t.Kind.Private() && bracketed().MatchString(words)) {
		t.ask(notSure)
	}
	for _, at := range conjunction().FindAllStringIndex(words, most) {
		own, rest = strings.TrimRight(words[:at[0]+1], " ,;"), clip(words[at[1]:], nearby)
		if isInQuotation(words[:at[1]]) {
			continue
		}
		next, opens := r.opening([]string{rest})
		switch sentence := endsSentence(own); {
		case t.Kind.Private():
			otherPaper := next.Kind == phrase.Paper && next.Heading != t.Heading && t.Manner == phrase.Spoken && (sentence || next.Manner == phrase.Spoken)
			if opens && next.Err == nil && next.Manner != phrase.Inline && (otherPaper || sentence && (next.Manner == phrase.Formal || !next.Kind.Private())) {
				return own, words[at[1]:]
			}
			if t.Manner == phrase.Spoken && (sentence && nextRequest().MatchString(rest) && r.grammar.NamesThing(rest) || telling().MatchString(rest)) {
				t.ask("Umpire cannot be sure that all of this belongs under one heading.")
			}
		case opens && next.Manner != phrase.Inline && (sentence || next.Manner != phrase.Label), sentence && r.startsAnew(rest), !sentence && r.startsOwnOrder(rest):
			return own, words[at[1]:]
		case sentence && (!t.Told || nextRequest().MatchString(rest)), !sentence && !t.Told && r.mayBeForAnother(t, rest):
			t.ask(notSure)
		}
	}
	return words, ""
}

func firstSentence(text string) string { return cmp.Or(phrase.Sentences(text)...) }

// isInQuotation reports whether some words end inside quotation marks.
func isInQuotation(text string) bool { return strings.Count(words.Straighten(text), `"`)%2 == 1 }

// startsOwnOrder reports whether the rest of a sentence is nothing but an order of the writer's own.
func (r *textReader) startsOwnOrder(rest string) bool {
	sentence := firstSentence(rest)
	return aboutMyself().MatchString(sentence) && r.orderMark(sentence) == looseOrder && !r.startsWithAside(sentence)
}

// startsWithAside is true of "take care, I ride to the hill", whose first words may be for whoever is being told.
func (r *textReader) startsWithAside(sentence string) bool {
	reading, err := r.grammar.Read(sentence, phrase.Context{})
	return err == nil && len(reading.Asides) > 0 && strings.HasPrefix(sentence, reading.Asides[0])
}

var toldWhat = lazy.Regexp(`(?i)^(?:\S+ ){1,3}(?:to|that|should) `)

// mayBeForAnother is true of the last clause in "Tell Hood to attack and Longstreet to hold".
func (r *textReader) mayBeForAnother(t *text, clause string) bool {
	next, opens := r.grammar.Opening("tell " + clause)
	verb, _, _ := strings.Cut(strings.TrimPrefix(clause, "then "), " ")
	secret := (t.Hostile || strings.Contains(" "+clause, " my ")) && r.grammar.Names(clause) || t.Kind == phrase.Press && !r.Narrator && r.grammar.Names(verb) && !r.grammar.NamesThing(verb)
	return opens && next.Heading != t.Heading && toldWhat().MatchString(clause) || secret || r.orderMark(firstSentence(clause)) == looseOrder
}

// startsAnew reports whether the rest of a line starts with another text, an order or a courtesy.
func (r *textReader) startsAnew(rest string) bool {
	rest = strings.TrimPrefix(rest, "and ")
	if _, opens := r.opening([]string{rest}); opens {
		return true
	}
	sentence := firstSentence(rest)
	return r.orderMark(sentence) != plain && !r.startsWithAside(sentence) || isSignOff(sentence) || isName(rest)
}
