package phrase

import (
	"cmp"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.org/umpire/rules/words"
)

// Respell returns a line with each slip mended that has one likely fix.
func (g *Grammar) Respell(line string) string {
	mended, _ := g.parser(line).replaceUnknown(func(typed string) string { return typed })
	return mended
}

// Knows reports whether every word of a line is one of the grammar's, or a slip for one.
func (g *Grammar) Knows(line string) bool {
	_, unknown := g.parser(line).replaceUnknown(func(typed string) string { return typed })
	return unknown == 0
}

// Likely returns what a line that was not understood may have been meant to
// say: with its slips mended, and then without the words that are still
// unknown. These are only ever proposed.
func (g *Grammar) Likely(line string) (lines []string) {
	if mended := g.Respell(line); mended != line {
		lines = append(lines, mended)
	}
	p := g.parser(line)
	pruned, dropped := p.replaceUnknown(func(string) string { return "" })
	if dropped > 0 && dropped*3 <= len(p.words) && !Hedges(line) && !denial().MatchString(line) && !p.lacksVerb() {
		lines = append(lines, strings.TrimSpace(pruned))
	}
	return lines
}

// lacksVerb reports whether the only word that may say what is done to a target
// is unknown. Without it, "gain on Kirov" would pass for a shot.
func (p *parser) lacksVerb() bool {
	var unknown, verb bool
	for at := 0; at < len(p.words); at++ {
		w := p.words[at]
		switch name := p.anyName(at); {
		case name != nil && unknown && !verb && len(p.find(p.targets, at)) > 0:
			return true
		case name != nil:
			at = name.end - 1
		case w.endsClause() || joints[w.text]:
			unknown, verb = false, false
		case w.in(p.verbs) || w.in(p.everyday):
			verb = true
		case !p.isPlain(w) && p.meantBy(w) == "":
			unknown = true
		}
	}
	return false
}

// replaceUnknown mends the line's slips, and counts and replaces the words that are no slips either.
func (p *parser) replaceUnknown(replace func(typed string) string) (line string, unknown int) {
	var b strings.Builder
	copied := 0
	for at := 0; at < len(p.words); at++ {
		w := p.words[at]
		if name := cmp.Or(p.anyName(at), p.selfAt(at)); name != nil {
			at = name.end - 1
			continue
		}
		if p.isPlain(w) {
			continue
		}
		typed, meant := p.line[w.start:w.end], p.meantBy(w)
		if meant == "" {
			meant, unknown = replace(typed), unknown+1
		} else if words.Shouted(typed) {
			meant = strings.ToUpper(meant)
		}
		b.WriteString(p.line[copied:w.start] + meant)
		copied = w.end
	}
	return b.String() + p.line[copied:], unknown
}

// meantBy returns the one word that an unknown one is a slip for, or the one
// name that it is a part of.
func (p *parser) meantBy(w word) string {
	if whole := p.wholeName(w); whole != "" {
		return whole
	}
	for _, class := range p.classes {
		if whole := p.names[class].begun(w.text); whole != "" && p.words[0].start == w.start {
			return whole
		}
	}
	return p.slipFor(w)
}

func (p *parser) wholeName(part word) (whole string) {
	if p.nameWords()[part.text] == "" {
		return ""
	}
	for _, class := range p.classes {
		for _, spelling := range p.names[class].spellings {
			if strings.HasSuffix(words.Fold(spelling), part.text) {
				if whole != "" && whole != spelling {
					return ""
				}
				whole = spelling
			}
		}
	}
	return whole
}

func (g *Grammar) nameWords() map[string]string {
	if g.spellings == nil {
		g.spellings = map[string]string{}
		for _, class := range g.classes {
			for _, spelling := range g.names[class].spellings {
				for _, w := range split(spelling, mostWords) {
					g.spellings[w.text] = spelling[w.start:w.end]
				}
			}
		}
	}
	return g.spellings
}

func (g *Grammar) isSlipForSomething(w word) bool {
	if g.isPlain(w) {
		return false
	}
	meant := words.Fold(g.slipFor(w))
	for _, class := range g.classes {
		if _, known := g.names[class].whole(meant); known {
			return true
		}
	}
	return g.verbs[meant]
}

// slipFor returns the word that is one slip from an unknown one. A name or a
// verb is likelier than any other, and of equals the first in the alphabet.
func (g *Grammar) slipFor(w word) string {
	const shortest, longest, mostRemembered = 3, 24, 5000
	meant, known := g.slips[w.text]
	if known || len(w.text) < shortest || len(w.text) > longest || len(g.slips) > mostRemembered {
		return meant
	}
	consider := func(folded, spelling string) {
		if len(folded) >= shortest && (meant == "" || spelling < meant) && oneSlip(w.text, folded) {
			meant = spelling
		}
	}
	for folded, spelling := range g.nameWords() {
		consider(folded, spelling)
	}
	for _, words := range []set{g.verbs, g.plain} {
		if meant != "" {
			break
		}
		for folded := range words {
			consider(folded, folded)
		}
	}
	g.slips[w.text] = meant
	return meant
}

// oneSlip allows a letter wrong, missing or extra, or two exchanged.
func oneSlip(typed, meant string) bool {
	if apart := len(typed) - len(meant); apart < -1 || apart > 1 || typed[0] != meant[0] && typed[len(typed)-1] != meant[len(meant)-1] {
		return false
	}
	return levenshtein.ComputeDistance(typed, meant) == 1 || words.Swapped(typed, meant)
}
