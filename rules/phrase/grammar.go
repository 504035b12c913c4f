package phrase

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A Grammar is some vocabularies made one.
type Grammar struct {
	names map[string]*Names
	// allClasses are the keys of names, and classes those of things in the game.
	classes, allClasses []string
	terms               map[string]term
	phrases             []prepared[Phrase]
	texts               []prepared[Text]
	lead, listJoint     *compiled

	targets         string
	verbs, everyday set
	titles          set
	plain           set // the words of the patterns
	polite          func(string) bool
	cites           []func(string) bool

	// These are filled as they are needed.
	parsers   map[string]*parser
	spellings map[string]string // each word of a name, by its folded self
	slips     map[string]string // what a word may be a slip for
}

// A prepared is a Phrase or a Text with its pattern compiled.
type prepared[T any] struct {
	it      T
	pattern *compiled
}

// A term is a class of placeholder that has a pattern, and perhaps one value for all its matches.
type term struct {
	value   string
	pattern *compiled
}

// New joins vocabularies. Where two phrases fit, the earlier one's counts.
// polite tells courtesy, which may name things of the game and order nothing.
func New(polite func(string) bool, vocabularies ...Vocabulary) *Grammar {
	g := &Grammar{
		names: map[string]*Names{}, terms: map[string]term{}, polite: polite,
		verbs: set{}, everyday: set{}, titles: set{}, plain: set{}, slips: map[string]string{}, parsers: map[string]*parser{},
	}
	self, titles, terms := new(Names), new(Names), map[string]string{}
	for _, v := range vocabularies {
		maps.Copy(g.names, v.Names)
		maps.Copy(terms, v.Terms)
		for _, p := range v.Phrases {
			g.phrases = append(g.phrases, prepared[Phrase]{p, g.learn(p.Pattern)})
		}
		for _, t := range v.Texts {
			g.texts = append(g.texts, prepared[Text]{t, g.learn(t.Pattern)})
		}
		if v.Cites != nil {
			g.cites = append(g.cites, v.Cites)
		}
		g.targets = cmp.Or(g.targets, v.Targets)
		g.verbs.add(v.Verbs)
		g.everyday.add(v.Everyday)
		g.titles.add(v.Titles)
		for _, name := range v.Self {
			self.Add(v.Self[0], name)
		}
		for title := range strings.FieldsSeq(v.Titles) {
			titles.Add(title)
		}
	}
	g.classes = slices.Sorted(maps.Keys(g.names))
	g.names["self"], g.names["title"] = self, titles
	g.allClasses = slices.Sorted(maps.Keys(g.names))
	for class, text := range terms {
		t := term{pattern: g.learn(text)}
		if value, spellings, given := strings.Cut(text, " = "); given {
			t = term{value, compile(spellings)}
		}
		g.terms[class] = t
	}
	g.lead, g.listJoint = g.learn(lead), g.learn(listJoint)
	return g
}

// learn compiles a pattern, and takes its words for plain ones.
func (g *Grammar) learn(pattern string) *compiled {
	c := compile(pattern)
	for _, literal := range c.literals {
		g.plain[literal] = true
	}
	return c
}

// isPlain reports whether a word has a meaning of its own, and so is neither
// short for a name nor a slip.
func (g *Grammar) isPlain(w word) bool {
	_, number := w.number()
	return number || w.isMark() || w.in(g.plain) || w.in(g.verbs) || w.in(g.everyday) || padding[w.text] != nil || auxiliaries[w.text]
}
