package phrase

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/umpire/rules"
)

// A Kind of free text says who reads it, and so how it ends.
type Kind int

// The first three are for the referee or the moderator, the rest for players.
const (
	Paper  Kind = iota // runs to END, the next heading or the end of the mail
	Note               // the same, but begun on its heading's line it is one paragraph
	Orders             // a Paper whose lines are orders for another time
	Press              // needs END, unless it is all on one line
	Radio              // is one paragraph, begun on its heading's line
	Letter             // runs to END, the next heading, or an order after a blank line
)

// Private reports whether no player reads such text.
func (k Kind) Private() bool { return k <= Orders }

// A Manner says how surely some words open free text.
type Manner int

// Only a Formal opening counts wherever it stands. The others may be part of
// somebody's words.
const (
	Formal Manner = iota // "Message to Hood:"
	Label                // "Hood:"
	Spoken               // "Tell Hood to", which needs no colon and covers one sentence
	Inline               // "Impulse 3:", which is itself the start of the text
)

// A Text is one way to open free text.
type Text struct {
	Pattern string
	// Heading is the manual's, with the pattern's <placeholders>.
	Heading string
	Kind    Kind
	Manner  Manner
	// Hostile marks words that an enemy will read.
	Hostile bool
	// Doubt, if set, says why the writer must be asked.
	Doubt string
}

// An Opening is where free text starts. Its Heading is filled in.
type Opening struct {
	Text
	// Lines is how many the heading takes, and Words what follows on the last.
	Lines int
	Words string
	// Err refuses the text.
	Err error
}

// Opening finds the opening of free text at the start of a line.
func (g *Grammar) Opening(line string) (Opening, bool) {
	const longest = 40 // words of an opening
	p := g.parser(line, longest)
	best, reach := Opening{}, -1
	for _, t := range g.texts {
		for _, from := range p.starts(t.Manner) {
			for _, m := range p.matches(t.Pattern, from) {
				o, ok := p.open(t, m)
				if ok && (m.end > reach || m.end == reach && o.Manner < best.Manner) {
					best, reach = o, m.end
				}
			}
		}
	}
	return best, reach >= 0
}

// starts returns where an opening may start: after "Also," or "Please".
func (p *parser) starts(manner Manner) []int {
	if manner == Label || manner == Inline {
		return []int{0}
	}
	return p.afterLead(0)
}

// open sees whether what follows a match is fit to follow a heading.
func (p *parser) open(t Text, m *Match) (Opening, bool) {
	if m.end == m.start || slices.ContainsFunc(m.names(), func(name *Match) bool { return name.shortened }) {
		return Opening{}, false
	}
	o := Opening{Text: t, Lines: 1}
	o.Heading = m.fill(t.Heading)
	if t.Manner == Inline {
		o.Words = p.line
		return o, true
	}
	rest := p.line[p.words[m.end-1].end:]
	mark, words := cutSeparator(rest)
	o.Words = words
	switch {
	case mark == ":", mark == "-", words == "" && mark == "":
		if t.Manner == Spoken {
			o.Manner = Label
		}
		return o, t.Manner != Label || mark != ""
	case mark == ",", mark == `"`:
		o.Manner = max(t.Manner, Label)
		// In "To Sol, Hacan, beware" there is no telling who is spoken to, and who of.
		return o, t.Manner == Spoken || !m.parts[0].isName && !strings.Contains(m.Text, ",")
	}
	return o, t.Manner == Spoken && mark == "" && strings.HasPrefix(rest, " ")
}

// cutSeparator parts the mark that ends a heading from the words after it. An
// opening quotation mark is both.
func cutSeparator(rest string) (mark, words string) {
	rest = strings.TrimLeft(rest, " \t*_)]")
	r, size := utf8.DecodeRuneInString(rest)
	switch mark = rules.Straighten(string(r)); mark {
	case `"`:
		return mark, rest
	case ":", ";", "=", "...", ">", "->":
		return ":", strings.TrimSpace(strings.TrimPrefix(strings.TrimLeft(rest[size:], "*_"), "- "))
	case "-":
		return mark, strings.TrimSpace(strings.TrimLeft(rest[size:], "->"))
	case ",", ".", "!", "?":
		return mark, strings.TrimSpace(rest[size:])
	}
	return "", strings.TrimSpace(rest)
}
