package phrase

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A Match is the words that fit a pattern, or one of its placeholders.
type Match struct {
	// Text is as it was typed. Value is the thing named, the number in digits,
	// or the words with both of those spelt out.
	Text, Value string
	// Of a whole phrase, these say whether it Opens a sentence and Closes a
	// clause, and whether "I" or "we" stands before it.
	Opens, Closes, FirstPerson bool

	name       string // of the placeholder; "" for a literal, which is the Value
	parts      []*Match
	start, end int // in words
	isName     bool
	shortened  bool
}

// All returns what was found for a placeholder, at any depth.
func (m *Match) All(name string) (found []*Match) {
	for _, part := range m.parts {
		if part.name == name {
			found = append(found, part)
		} else {
			found = append(found, part.All(name)...)
		}
	}
	return found
}

// Values returns the Value of each of All.
func (m *Match) Values(name string) (values []string) {
	for _, found := range m.All(name) {
		values = append(values, found.Value)
	}
	return values
}

// Get returns the first of the Values, or "".
func (m *Match) Get(name string) string { return cmp.Or(m.Values(name)...) }

// Number returns the first of the Values as a number, if there is one.
func (m *Match) Number(name string) (int, bool) {
	n, err := strconv.Atoi(m.Get(name))
	return n, err == nil
}

// Has reports whether anything was found for any of some placeholders.
func (m *Match) Has(names ...string) bool {
	return slices.ContainsFunc(m.parts, func(part *Match) bool { return slices.Contains(names, part.name) || part.Has(names...) })
}

// Says reports whether the match holds any of some words of its pattern.
func (m *Match) Says(words ...string) bool {
	return slices.ContainsFunc(m.parts, func(part *Match) bool {
		return part.name == "" && slices.Contains(words, part.Value) || part.Says(words...)
	})
}

func (m *Match) names() (found []*Match) {
	for _, part := range m.parts {
		if found = append(found, part.names()...); part.isName {
			found = append(found, part)
		}
	}
	return found
}

// fill puts the Values in place of a text's placeholders.
func (m *Match) fill(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return placeholder().ReplaceAllStringFunc(text, func(name string) string {
		return strings.Join(m.Values(strings.Trim(name, "<>")), ", ")
	})
}
