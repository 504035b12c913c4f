package phrase

import (
	"maps"
	"slices"
	"strings"
)

// A Grammar is some vocabularies made one.
type Grammar struct {
	names map[string]*Names
	// allClasses are the keys of names, and classes those of things in the game.
	classes, allClasses []string
	terms               map[string]string
	phrases             []Phrase
	texts               []Text

	verbs, everyday set
	titles          set
	plain           set // the words of the patterns
	polite          func(string) bool

	// These are filled as they are needed.
	parsers   map[string]*parser
	spellings map[string]string // each word of a name, by its folded self
	slips     map[string]string // what a word may be a slip for
}

// New joins vocabularies. Where two phrases fit, the earlier one's counts.
// polite tells courtesy, which may name things of the game and order nothing.
func New(polite func(string) bool, vocabularies ...Vocabulary) *Grammar {
	g := &Grammar{
		names: map[string]*Names{}, terms: map[string]string{}, polite: polite,
		verbs: set{}, everyday: set{}, titles: set{}, plain: set{}, slips: map[string]string{}, parsers: map[string]*parser{},
	}
	self, titles := new(Names), new(Names)
	for _, v := range vocabularies {
		maps.Copy(g.names, v.Names)
		maps.Copy(g.terms, v.Terms)
		g.phrases, g.texts = append(g.phrases, v.Phrases...), append(g.texts, v.Texts...)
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
	for _, text := range g.patterns() {
		for _, literal := range compile(text).literals {
			g.plain[literal] = true
		}
	}
	return g
}

func (g *Grammar) patterns() []string {
	all := append(slices.Collect(maps.Values(g.terms)), lead, listJoint)
	for _, p := range g.phrases {
		all = append(all, p.Pattern)
	}
	for _, t := range g.texts {
		all = append(all, t.Pattern)
	}
	return all
}

// isPlain reports whether a word has a meaning of its own, and so is neither
// short for a name nor a slip.
func (g *Grammar) isPlain(w word) bool {
	_, number := w.number()
	return number || w.isMark() || w.in(g.plain) || w.in(g.verbs) || w.in(g.everyday) || padding[w.text] != nil || auxiliaries[w.text]
}
