package phrase

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/umpire/rules/words"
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
	// Heading is the manual's, with the pattern's <placeholders>. That of an addressee is <to>.
	Heading string
	Kind    Kind
	Manner  Manner
	// Hostile marks words that an enemy will read.
	Hostile bool
	// Bare marks a Label that is only a name, so within a report it may as well say whom a line is about.
	Bare bool
	// Doubt, if set, says why the writer must be asked.
	Doubt string
}

// An Opening is where free text starts. Its Heading is filled in.
type Opening struct {
	Text
	// Also holds a heading for each further addressee of a Radio or Letter, who gets the same words.
	Also []string
	// Lines is how many the heading takes, and Words what follows on the last.
	Lines int
	Words string
	// Told marks a Label that is worded as a request: "Tell Hood:".
	Told bool
	// Games is set for an official heading: in lower case, what it may call its game.
	Games []string
	// OnlyNow is set if such a heading fits no step before the open one.
	OnlyNow bool
	// Caption is kept as the first line of the text.
	Caption string
	// Err refuses the text.
	Err error
}

// Opening finds the opening of free text at the start of a line.
func (g *Grammar) Opening(line string) (Opening, bool) {
	p := g.parser(line)
	best, reach := Opening{}, -1
	for _, from := range p.starts() {
		for _, text := range g.texts {
			t := text.it
			if t.Manner == Inline && from > 0 {
				continue
			}
			for _, m := range p.matches(text.pattern, from) {
				o, ok := p.open(t, m)
				if t.Manner == Label && from > 0 && m.parts[0].isName && p.words[from-1].text != ":" {
					continue // "Well, Hood: what now?"
				}
				if ok && (m.end > reach || m.end == reach && o.Manner < best.Manner) {
					best, reach = o, m.end
				}
			}
		}
	}
	return best, reach >= 0
}

// starts returns where an opening may start: after "Also," or "Please".
func (p *parser) starts() []int {
	from := 0
	if len(p.words) > 2 && p.isVocative(0, 1) {
		from = 2
	}
	return slices.DeleteFunc(p.afterLead(from), func(at int) bool { return !p.mayStart(at) })
}

// open sees whether what follows a match is fit to follow a heading.
func (p *parser) open(t Text, m *Match) (Opening, bool) {
	if m.end == m.start || slices.ContainsFunc(m.names(), func(name *Match) bool { return name.shortened }) {
		return Opening{}, false
	}
	o := Opening{Text: t, Lines: 1}
	o.Heading, o.Also = m.headings(t)
	if t.Manner == Inline {
		o.Words = p.line
		return o, true
	}
	end := m.end
	// "Order for Law (1 CP):" says no more than it would without.
	if end+1 < len(p.words) && p.words[end].text == "(" && t.Kind != Radio && t.Kind != Press {
		if closing := p.clauseEnds(end + 1)[0]; closing < len(p.words) && p.namesNothing(end, closing) {
			end = closing + 1
		}
	}
	rest := p.line[p.words[end-1].end:]
	mark, words := cutSeparator(rest)
	o.Words = words
	keyworded := !m.parts[0].isName
	switch {
	case mark == ":", mark == "-":
		if t.Manner == Spoken {
			o.Manner, o.Told = Label, true
		}
		return o, true
	case mark == "" && words == "" && (!strings.HasSuffix(p.line, ".") || p.words[len(p.words)-1].text != "."):
		return o, t.Manner != Label || keyworded
	case mark == ",", mark == `"`:
		o.Manner = max(t.Manner, Label)
		bare := mark == "," && t.Manner != Spoken && words != "" && !strings.ContainsAny(words, `:"“`)
		if bare && (t.Kind == Press || t.Hostile || !t.Kind.Private() && p.line[0] == 't') {
			// "to Letnev, then stab him" may be the end of a sentence above.
			o.Doubt = "With no colon, this may not be the start of words for that seat. Nothing was sent."
		}
		if at := strings.IndexAny(words, `"“`); mark == "," && at > 0 && !strings.Contains(words[:at], ":") && !t.Kind.Private() {
			o.Doubt = "Umpire cannot be sure which of these words are to be passed on. Nothing was sent."
		}
		// In "To Sol, Hacan, beware" there is no telling who is spoken to, and who of.
		return o, t.Manner == Spoken || keyworded && !strings.Contains(m.Text, ",")
	}
	return o, t.Manner == Spoken && mark == "" && strings.HasPrefix(rest, " ")
}

// headings fills in a text's heading. A radio or a courier serves one addressee, so each gets a heading.
func (m *Match) headings(t Text) (first string, others []string) {
	addressees := m.Values("to")
	if t.Kind != Radio && t.Kind != Letter || len(addressees) < 2 {
		return m.fill(t.Heading), nil
	}
	for _, name := range addressees {
		others = append(others, m.fill(strings.Replace(t.Heading, "<to>", name, 1)))
	}
	return others[0], others[1:]
}

// cutSeparator parts the mark that ends a heading from the words after it. An
// opening quotation mark is both.
func cutSeparator(rest string) (mark, text string) {
	if rest = strings.TrimLeft(rest, " \t*_)]"); rest == "." || strings.HasPrefix(rest, ".:") { // "S.O.P."
		rest = rest[1:]
	}
	r, size := utf8.DecodeRuneInString(rest)
	switch mark = words.Straighten(string(r)); mark {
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
