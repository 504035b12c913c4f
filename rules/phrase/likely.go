package phrase

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"example.org/umpire/rules"
)

// Likely returns what a line that was not understood may have been meant to
// say: with its slips mended, and then without the words that are still
// unknown. These are only ever proposed.
func (g *Grammar) Likely(line string) (lines []string) {
	p := g.parser(line, mostWords)
	var mended, pruned strings.Builder
	copied, dropped := 0, 0
	for at := 0; at < len(p.words); at++ {
		w := p.words[at]
		if name := p.nameOrSelf(at); name != nil {
			at = name.end - 1
			continue
		}
		if p.isPlain(w) {
			continue
		}
		typed, meant := line[w.start:w.end], p.meantBy(w)
		if meant == "" {
			dropped++
		} else if rules.Shouted(typed) {
			meant = strings.ToUpper(meant)
		}
		pruned.WriteString(line[copied:w.start] + meant)
		if meant == "" {
			meant = typed
		}
		mended.WriteString(line[copied:w.start] + meant)
		copied = w.end
	}
	if text := mended.String() + line[copied:]; text != line {
		lines = append(lines, text)
	}
	if dropped > 0 && dropped*3 <= len(p.words) && !Hedges(line) && !denial.MatchString(line) {
		lines = append(lines, strings.TrimSpace(pruned.String()+line[copied:]))
	}
	return lines
}

func (p *parser) nameOrSelf(at int) *Match {
	if name := p.anyName(at); name != nil {
		return name
	}
	return p.selfAt(at)
}

// meantBy returns the one word that an unknown one is a slip for, or the one
// name that it is a part of.
func (p *parser) meantBy(w word) string {
	if whole := p.wholeName(w); whole != "" {
		return whole
	}
	return p.slipFor(w)
}

func (p *parser) wholeName(part word) (whole string) {
	if p.nameWords()[part.text] == "" {
		return ""
	}
	for _, class := range p.classes {
		for _, spelling := range p.names[class].spellings {
			if strings.HasSuffix(rules.Fold(spelling), part.text) {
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
	meant := rules.Fold(g.slipFor(w))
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
	return levenshtein.ComputeDistance(typed, meant) == 1 || rules.Swapped(typed, meant)
}
