package guide

import (
	"slices"
	"strings"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Source is a game that RULES can be asked about.
type Source struct {
	Name   string // by which it is asked for
	System string
	// View returns what the reader may know of it, or nil.
	View func() rules.View
	// General is set for a whole rule system, whose View is only of a sample.
	General bool
}

var preposition = lazy.Regexp(`(?i)^(?:(?:about|for|of|on|to) +)?(?:the +)?(?:game +)?`)

// leadingGame returns the game with the longest name that a text begins with, and the rest of the text.
func (l *Lookup) leadingGame(text string) (_ *Source, rest string) {
	const longest = 8 // words
	for _, text := range []string{text, preposition().ReplaceAllString(text, "")} {
		typed := strings.Fields(text)
		for n := min(len(typed), longest); n > 0; n-- {
			if s := l.named(strings.Join(typed[:n], " ")); s != nil {
				return s, strings.TrimLeft(strings.Join(typed[n:], " "), "-–—: ")
			}
		}
	}
	return nil, text
}

// named finds a rule system, a built-in scenario or one of the club's games.
func (l *Lookup) named(typed string) *Source {
	want := words.Fold(typed)
	among := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return words.Fold(name) == want })
	}
	if l.Own != nil && among(l.Own.Name) {
		return l.Own
	}
	builtIn := scenario.BuiltInHeaders()
	for _, system := range l.Systems {
		e := system.Edition()
		if g := For(e.Name); !among(e.Name, e.Title) && (g == nil || !among(g.Title) && !among(g.Aliases...)) {
			continue
		}
		if l.Own != nil && l.Own.System == e.Name {
			return l.Own
		}
		// Any built-in scenario has the usual figures.
		var usual string
		if i := slices.IndexFunc(builtIn, func(h scenario.Header) bool { return h.System == e.Name }); i >= 0 {
			usual = builtIn[i].Name
		}
		return &Source{Name: e.Name, System: e.Name, View: l.viewOf(usual), General: true}
	}
	if s := l.Game(strings.Trim(typed, "#,:")); s != nil {
		return s
	}
	for _, h := range builtIn {
		if among(h.Name, h.Title) {
			return &Source{Name: h.Name, System: h.System, View: l.viewOf(h.Name)}
		}
	}
	return nil
}

// viewOf shows a built-in scenario as an onlooker would see it.
func (l *Lookup) viewOf(name string) func() rules.View {
	return func() rules.View {
		s, err := scenario.BuiltIn(name, l.Systems)
		if err != nil { // the system has none
			return nil
		}
		return s.Game.View(rules.Public)
	}
}
