package phrase

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"example.org/umpire/rules/internal/pattern"
	"example.org/umpire/rules/words"
)

// A compiled is a pattern, ready for matching.
type compiled struct {
	pieces   []pattern.Piece
	literals []string
	first    starters
}

var patterns sync.Map // text to *compiled; the same few are read for every mail

func compile(text string) *compiled {
	if known, ok := patterns.Load(text); ok {
		c, _ := known.(*compiled)
		return c
	}
	c := new(compiled)
	c.pieces = []pattern.Piece{{Choices: pattern.Parse(strings.ReplaceAll(text, "->", "→"), func(literal string) string {
		c.literals = append(c.literals, cmp.Or(shorthand[literal], words.Fold(literal), words.Straighten(literal)))
		return c.literals[len(c.literals)-1]
	})}}
	c.first.add(c.pieces)
	patterns.Store(text, c)
	return c
}

// A parser matches patterns against one line. It keeps one way of reaching
// each word, and remembers each placeholder's matches, so no line is slow.
type parser struct {
	*Grammar
	line   string
	words  []word
	found  []map[string][]*Match // by word and class
	fits   map[round][]fit
	asides map[[2]int]bool // by first word and end
	padded [][]int         // by word: where the padding that starts there can end
}

// parser returns the parser of a line. One line is asked about in several ways running.
func (g *Grammar) parser(line string) *parser {
	const remembered = 64
	p := g.parsers[line]
	if p == nil {
		if len(g.parsers) == remembered {
			clear(g.parsers)
		}
		p = &parser{Grammar: g, line: line, words: split(line, mostWords), fits: map[round][]fit{}, asides: map[[2]int]bool{}}
		p.found = make([]map[string][]*Match, len(p.words))
		for at := range p.found {
			p.found[at] = map[string][]*Match{}
		}
		p.findPadding()
		g.parsers[line] = p
	}
	return p
}

// mayStart reports whether any pattern could fit from a word on. That spares chat a search.
func (p *parser) mayStart(at int) bool {
	return slices.ContainsFunc(p.padded[at], func(at int) bool {
		if at == len(p.words) {
			return false
		}
		_, number := p.words[at].number()
		return number || p.words[at].in(p.plain) || slices.ContainsFunc(p.allClasses, func(class string) bool { return len(p.find(class, at)) > 0 })
	})
}

// A path is one way through part of a pattern.
type path struct {
	at    int
	parts []*Match
}

func (from path) with(m *Match) path { return path{m.end, append(slices.Clip(from.parts), m)} }

func reaches(paths []path, at int) bool {
	return slices.ContainsFunc(paths, func(p path) bool { return p.at == at })
}

// reach adds a path, unless another gets as far.
func reach(paths []path, next path) []path {
	if reaches(paths, next.at) {
		return paths
	}
	return append(paths, next)
}

// matches returns the ways in which a pattern fits from a word on, the longest first.
func (p *parser) matches(c *compiled, at int) []*Match {
	if !slices.ContainsFunc(p.padded[at], func(at int) bool { return p.hasStarter(c.first, at) }) {
		return nil
	}
	var found []*Match
	for _, way := range p.follow(c.pieces, []path{{at: at}}) {
		if len(way.parts) > 0 {
			m := p.span(way.parts[0].start, way.at)
			m.parts = way.parts
			found = append(found, m)
		}
	}
	slices.SortStableFunc(found, func(a, b *Match) int { return b.end - a.end })
	return found
}

func (p *parser) span(start, end int) *Match {
	return &Match{Text: p.line[p.words[start].start:p.words[end-1].end], start: start, end: end}
}

func (p *parser) follow(pieces []pattern.Piece, paths []path) []path {
	for i := range pieces {
		var onward []path
		switch piece := &pieces[i]; {
		case len(paths) == 0:
			return nil
		case piece.Choices != nil:
			for _, choice := range piece.Choices {
				for _, next := range p.follow(choice, paths) {
					onward = reach(onward, next)
				}
			}
		case piece.Literal == "~":
			onward = p.overPause(paths)
		case piece.Literal != "":
			onward = p.overLiteral(piece.Literal, paths)
		case piece.Dots:
			onward = p.overList(piece.Placeholder, paths)
		default:
			onward = p.overPlaceholder(piece.Placeholder, paths)
		}
		paths = onward
	}
	return paths
}

func (p *parser) overLiteral(literal string, paths []path) (onward []path) {
	for _, from := range paths {
		for _, at := range p.padded[from.at] {
			if at < len(p.words) && p.words[at].is(literal) {
				m := p.span(at, at+1)
				m.Value = literal
				onward = reach(onward, from.with(m))
			}
		}
	}
	return onward
}

// pauses are the marks that a "~" in a pattern may stand for.
var pauses = []string{",", ":", "-"}

func (p *parser) overPause(paths []path) []path {
	onward := slices.Clip(paths)
	for _, from := range paths {
		for _, at := range p.padded[from.at] {
			if at < len(p.words) && slices.Contains(pauses, p.words[at].text) {
				onward = reach(onward, path{at + 1, from.parts})
			}
		}
	}
	return onward
}

func (p *parser) overPlaceholder(placeholder string, paths []path) (onward []path) {
	name, class, renamed := strings.Cut(placeholder, ":")
	if !renamed {
		class = name
	}
	for _, from := range paths {
		for _, at := range p.padded[from.at] {
			for _, found := range p.find(class, at) {
				m := *found
				m.name = name
				onward = reach(onward, from.with(&m))
			}
		}
	}
	return onward
}

const listJoint = "{,|and|, and|+|&|/|plus}"

// overList takes items with a joint between them. One that starts with a number needs none.
func (p *parser) overList(placeholder string, paths []path) (onward []path) {
	for last := p.overPlaceholder(placeholder, paths); len(last) > 0; {
		var joined []path
		for _, way := range last {
			if reaches(onward, way.at) {
				continue
			}
			onward = append(onward, way)
			for _, joint := range p.follow(p.listJoint.pieces, []path{{at: way.at}}) {
				joined = reach(joined, path{joint.at, way.parts})
			}
			if slices.ContainsFunc(p.padded[way.at], func(at int) bool { return at < len(p.words) && len(p.numbers(at)) > 0 }) {
				joined = reach(joined, way)
			}
		}
		last = p.overPlaceholder(placeholder, joined)
	}
	return onward
}
