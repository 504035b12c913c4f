// Package guide serves the players' guide to each game, for a web page or as
// the answer to RULES.
//
// A guide is the manual's page that has its rule system's name, built into the
// program and parsed at first use. A system need not have one.
package guide

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"example.org/umpire/docs"
	"example.org/umpire/rules"
)

// A Guide tells a newcomer how one game is played. It is shared, so it is only for reading.
type Guide struct {
	System  string
	Title   string
	Aliases []string // other names of the game
	// Opening says what the game is, and begins with a paragraph.
	Opening  rules.Document
	Sections []Section
}

// A Section is one topic of a guide.
type Section struct {
	Title   string
	Aliases []string
	// Keywords are the words in capitals of the orders that it shows.
	Keywords []string
	Document rules.Document // with its heading
}

// Path is where the guides lie among the web pages.
const Path = "rules"

var guides = sync.OnceValue(func() map[string]*Guide {
	bySystem := map[string]*Guide{}
	pages, _ := fs.Glob(docs.Guides, "*.md") // fails only on a bad pattern
	for _, page := range pages {
		g, err := parse(docs.Guides, page)
		if err != nil {
			panic(fmt.Errorf("the built-in guide %s: %w", page, err))
		}
		g.System, g.Sections = strings.TrimSuffix(page, ".md"), slices.Insert(g.Sections, min(1, len(g.Sections)), everyGame())
		bySystem[g.System] = g
	}
	return bySystem
})

// Exists reports whether a rule system has a guide, without parsing any.
func Exists(system string) bool {
	_, err := fs.Stat(docs.Guides, system+".md")
	return err == nil
}

// For returns a rule system's guide, or nil.
func For(system string) *Guide { return guides()[system] }

// All returns the guides that some systems have, in their order.
func All(systems []rules.System) (all []*Guide) {
	for _, system := range systems {
		if g := For(system.Edition().Name); g != nil {
			all = append(all, g)
		}
	}
	return all
}

// Summary is the first paragraph.
func (g *Guide) Summary() string { return g.Opening.Blocks[0].Text }

// Document is the whole guide.
func (g *Guide) Document() (doc rules.Document) {
	doc.Heading("%s", g.Title)
	doc.Append(g.Opening)
	for _, s := range g.Sections {
		doc.Append(s.Document)
	}
	return doc
}

// Pointer tells where to find a system's guide, if it has one. The site is the
// address of the club's pages, and may be empty.
func Pointer(system, site string) (doc rules.Document) {
	switch {
	case !Exists(system):
	case site == "":
		doc.Text("For how this game is played, mail RULES %s.", system)
	default:
		doc.Text("For how this game is played, mail RULES %s, or see %s", system, address(site, system))
	}
	return doc
}

func address(site, system string) string { return site + "/" + Path + "/" + system }
