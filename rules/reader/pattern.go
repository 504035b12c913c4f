package reader

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.org/umpire/rules/internal/pattern"
	"example.org/umpire/rules/words"
)

// A token is a word or a mark of a typed line.
type token struct {
	text       string // folded or straightened
	start, end int
}

// No order has this many words before its free text begins.
const mostTokens = 400

func tokenize(line string) []token {
	tokens := make([]token, 0, min(len(line)/4+1, mostTokens))
	for at := 0; at < len(line) && len(tokens) < mostTokens; {
		r, size := utf8.DecodeRuneInString(line[at:])
		switch {
		case words.IsWordy(r):
			size = len(line[at:]) - len(strings.TrimLeftFunc(line[at:], words.IsWordy))
			tokens = append(tokens, token{words.Fold(line[at : at+size]), at, at + size})
		case words.IsBlank(r), r == '*': // Gmail writes bold as *word*
		case r < utf8.RuneSelf:
			tokens = append(tokens, token{line[at : at+size], at, at + size})
		default:
			for mark := range strings.SplitSeq(words.Straighten(string(r)), "") {
				tokens = append(tokens, token{mark, at, at + size})
			}
		}
		at += size
	}
	return tokens
}

var patterns sync.Map // text to *compiled; the same few are read for every mail

// A compiled is a Form's Pattern, ready for matching.
type compiled struct {
	pieces   []pattern.Piece
	keywords []string // the words that its lines can start with
	needs    []string // the literals that each of them holds
	open     bool     // they can start with anything else, too
}

func compile(text string) *compiled {
	if known, ok := patterns.Load(text); ok {
		p, _ := known.(*compiled)
		return p
	}
	choices := pattern.Parse(text, func(word string) string { return cmp.Or(words.Fold(word), word) })
	p := &compiled{pieces: []pattern.Piece{{Choices: choices}}}
	p.addStarts(p.pieces)
	for _, part := range choices[0] {
		if part.Literal != "" && len(choices) == 1 {
			p.needs = append(p.needs, part.Literal)
		}
	}
	patterns.Store(text, p)
	return p
}

func (p *compiled) addStarts(pieces []pattern.Piece) {
	switch {
	case len(pieces) == 0 || pieces[0].Placeholder != "":
		p.open = true
	case pieces[0].Literal != "":
		p.keywords = append(p.keywords, pieces[0].Literal)
	default:
		for _, choice := range pieces[0].Choices {
			p.addStarts(slices.Concat(choice, pieces[1:]))
		}
	}
}

// mayFit is the quick test that spares most forms a search.
func (p *compiled) mayFit(tokens []token) bool {
	if !p.open && (len(tokens) == 0 || !slices.Contains(p.keywords, tokens[0].text)) {
		return false
	}
	return !slices.ContainsFunc(p.needs, func(literal string) bool {
		return !slices.ContainsFunc(tokens, func(t token) bool { return t.text == literal })
	})
}

// A capture is a literal that matched, or a placeholder and its text.
type capture struct{ literal, placeholder, text string }

// A matcher tries every way that a line fits a pattern, as a name may hold a
// keyword: NOLOCK Road to Glory TO Kongo.
type matcher struct {
	line     string
	tokens   []token
	captures []capture
	budget   int
	found    func([]capture) (enough bool)
}

// match reports whether to stop looking. then continues after the pieces.
func (m *matcher) match(pieces []pattern.Piece, at int, then func(at int) bool) bool {
	if m.budget--; m.budget < 0 {
		return true
	}
	if len(pieces) == 0 {
		return then(at)
	}
	p, kept := pieces[0], len(m.captures)
	next := func(c capture, at int) bool {
		m.captures = append(m.captures[:kept], c)
		return m.match(pieces[1:], at, then)
	}
	switch {
	case p.Literal != "":
		return at < len(m.tokens) && m.tokens[at].text == p.Literal && next(capture{literal: p.Literal}, at+1)
	case p.Dots:
		from := 0
		if at > 0 {
			from = m.tokens[at-1].end
		}
		m.captures = append(m.captures[:kept], capture{placeholder: p.Placeholder, text: strings.TrimSpace(m.line[from:])})
		return m.found(m.captures)
	case p.Placeholder != "":
		for last := at; last < len(m.tokens); last++ {
			if next(capture{placeholder: p.Placeholder, text: m.line[m.tokens[at].start:m.tokens[last].end]}, last+1) {
				return true
			}
		}
		return false
	}
	for _, choice := range p.Choices {
		m.captures = m.captures[:kept]
		if m.match(choice, at, func(at int) bool { return m.match(pieces[1:], at, then) }) {
			return true
		}
	}
	return false
}

// eachMatch calls found with each way that the whole line fits the pattern,
// shortest placeholders first. Closing punctuation is forgiven.
func eachMatch(shape, line string, tokens []token, found func([]capture) (enough bool)) {
	end := len(tokens)
	for end > 0 && strings.Contains(".,:;!", tokens[end-1].text) {
		end--
	}
	m := matcher{line: line, tokens: tokens, budget: 5000, found: found}
	m.match(compile(shape).pieces, 0, func(at int) bool {
		return at >= end && len(tokens) < mostTokens && found(m.captures)
	})
}
