package guide

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// about joins the sections that have a topic among their names.
func (g *Guide) about(topic string, names func(Section) []string) (doc rules.Document) {
	want := stem(topic)
	for _, s := range g.Sections {
		if slices.ContainsFunc(names(s), func(name string) bool { return stem(name) == want }) {
			doc.Append(s.Document)
		}
	}
	return doc
}

func (s Section) keywords() []string { return s.Keywords }

// names are a section's title, its aliases and the long words of its title.
func (s Section) names() []string {
	const shortest = 5 // letters, which leaves out "and" and "your"
	long := slices.DeleteFunc(strings.Fields(s.Title), func(word string) bool { return len(word) < shortest })
	return slices.Concat([]string{s.Title}, s.Aliases, long)
}

// stem is the same for "dispatch" and "Dispatches".
func stem(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(words.Fold(name), "s"), "e")
}

// topicList tells how to ask for one section.
func (g *Guide) topicList() string {
	titles := make([]string, len(g.Sections))
	for i, s := range g.Sections {
		titles[i] = s.Title
	}
	return "For one part of the guide, write RULES " + g.System + " and its title: " + strings.Join(titles, "; ") + "."
}
