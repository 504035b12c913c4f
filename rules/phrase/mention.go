package phrase

import (
	"slices"
	"strings"
)

// IsSelf reports whether a text is the name of the writer's seat, with any
// ranks and initials. "Ann Lee" is not General Lee.
func (g *Grammar) IsSelf(text string) bool {
	p := g.parser(text)
	named, initial, strange := false, false, false
	for at := 0; at < len(p.words); at++ {
		if self := p.selfAt(at); self != nil {
			at, named = self.end-1, true
		} else {
			w := p.words[at]
			initial, strange = initial || isInitial(text, w), strange || !p.isPlain(w) && !w.in(titleWords)
		}
	}
	return named && (initial || !strange)
}

func (p *parser) selfAt(at int) *Match {
	for _, m := range p.find("self", at) {
		if !m.shortened {
			return m
		}
	}
	return nil
}

var (
	titleWords = setOf(`the my our a of for from to and is are s here there these this those below follow following attached as go come
		st nd rd th t g am pm first second third next new revised updated final usual more again just only time me we i some few all
		fleet side player captain general admiral commander ship squadron force task uss hms o clock that all it on question list quick short brief attached enclosed find please day s`)
	titleNouns = setOf("order turn phase step round game submission instruction")
)

// IsTitle reports whether a text only says whose orders these are, or for when.
func (g *Grammar) IsTitle(text string) bool {
	p, titled := g.parser(text), false
	for at := 0; at < len(p.words); at++ {
		w := p.words[at]
		_, number := w.number()
		switch self := p.selfAt(at); {
		case self != nil:
			at, titled = self.end-1, true
		case w.in(titleNouns), w.in(g.titles):
			titled = true
		case w.text == "?" || w.text == "->" || !number && !w.isMark() && !w.in(titleWords):
			return false
		}
	}
	return titled
}

// Names reports whether a text names something of the game, if only by a slip:
// a seat other than the writer's, a unit, a place, a card or a verb of its orders.
func (g *Grammar) Names(text string) bool {
	if slices.ContainsFunc(g.cites, func(cites func(string) bool) bool { return cites(text) }) {
		return true
	}
	p := g.parser(text)
	for ; len(p.words) == mostWords; p = g.parser(p.line[p.words[mostWords-1].start:]) {
		if p.mentions(0, mostWords) {
			return true
		}
	}
	// "2" or "1 to port" alone on a line is a part of an order that has come adrift.
	adrift := slices.ContainsFunc(p.words, isFigure) && !slices.ContainsFunc(p.words, func(w word) bool { return !p.isPlain(w) })
	return adrift || p.mentions(0, len(p.words))
}

// SoundsLikeOrders reports whether a sentence that Names nothing has several of the everyday words of orders.
func (g *Grammar) SoundsLikeOrders(sentence string) bool {
	words := slices.DeleteFunc(slices.Clone(g.parser(sentence).words), func(w word) bool { return !w.in(g.everyday) })
	return len(words) > 1
}

// NamesThing is Names without the verbs.
func (g *Grammar) NamesThing(text string) bool {
	p := g.parser(text)
	return !p.namesNothing(0, len(p.words))
}

func (p *parser) namesNothing(from, to int) bool {
	for at := from; at < to; at++ {
		if p.anyName(at) != nil {
			return false
		}
	}
	return true
}

func (p *parser) mentions(from, to int) bool {
	const terse = 3 // words, too few for chat
	if p.quotesSpeech(from, to) {
		return true
	}
	opening := from
	for at := from; at < to; at++ {
		w := p.words[at]
		if self := p.selfAt(at); self != nil {
			at, opening = self.end-1, self.end
			continue
		}
		switch {
		case w.text == "->" && (w.end-w.start > 1 || strings.HasPrefix(p.line[w.end:], " ") && strings.HasSuffix(p.line[:w.start], " ")), w.in(p.verbs), p.anyName(at) != nil, p.isPartOfName(at, to-from):
			return true
		case w.in(p.everyday) && (slices.Contains(p.padded[opening], at) || to-from <= terse || slices.ContainsFunc(p.words[at:min(at+terse+2, to)], isFigure)):
			return true
		case at+2 < to && p.words[at+1].text == ":" && (w.in(p.titles) || to-from <= terse+1 && p.isPlain(p.words[at+2])):
			return true
		case w.endsClause() || w.text == "and" || w.text == "he" || w.text == "she":
			opening = at + 1
		case len(w.text) > 4 && p.isSlipForSomething(w):
			return true
		}
	}
	return false
}

var speaking = setOf("say tell announce send transmit signal radio broadcast reply write message")

// quotesSpeech is true of `Over the air I say "Surrender"`, which is meant for another player.
func (p *parser) quotesSpeech(from, to int) bool {
	return slices.ContainsFunc(p.words[from:to], func(w word) bool { return w.in(speaking) }) && strings.ContainsAny(p.span(from, to).Text, `"“”„«»`)
}

// isPartOfName reports whether a word is part of a longer name, as Blade is of
// Fire Blade. Many such are everyday words, so it must stand out.
func (p *parser) isPartOfName(at, amongWords int) bool {
	const few, telling = 2, 3
	w := p.words[at]
	typed := p.line[w.start:w.end]
	capital := at > 0 && !p.words[at-1].endsSentence() && typed != strings.ToLower(typed)
	if len(w.text) < telling || p.isPlain(w) || !capital && amongWords > few {
		return false
	}
	return p.nameWords()[w.text] != ""
}
