package phrase

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// find returns the matches of a class of placeholder that start just at a word.
func (p *parser) find(class string, at int) []*Match {
	if at >= len(p.words) {
		return nil
	}
	found, known := p.found[at][class]
	if known {
		return found
	}
	switch term := p.terms[class]; {
	case class == "number":
		found = p.numbers(at)
	case class == "words":
		found = p.clauses(at)
	case p.names[class] != nil:
		found = p.namesAt(p.names[class], at)
	case term.pattern != nil:
		found = slices.DeleteFunc(p.matches(term.pattern, at), func(m *Match) bool { return m.start != at })
		for _, m := range found {
			m.Value = cmp.Or(term.value, m.parts[0].Value)
		}
	}
	p.found[at][class] = found
	return found
}

// numbers reads "4", "four" and "twenty-four".
func (p *parser) numbers(at int) []*Match {
	n, ok := p.words[at].number()
	if !ok {
		return nil
	}
	end := at + 1
	if units := end; slices.Contains(tensWords, p.words[at].text) && units < len(p.words) {
		if p.words[units].text == "-" && units+1 < len(p.words) {
			units++
		}
		if more := slices.Index(numberWords[:10], p.words[units].text); more > 0 {
			n, end = n+more, units+1
		}
	}
	m := p.span(at, end)
	m.Value = strconv.Itoa(n)
	return []*Match{m}
}

// namesAt returns the thing with the longest name that starts at a word. No
// shorter one is offered, or Mecatol Rex might be taken for two places.
func (p *parser) namesAt(names *Names, at int) (found []*Match) {
	const longest = 8 // words and marks
	key := ""
	for end := at + 1; end <= min(at+longest, len(p.words)); end++ {
		w := p.words[end-1]
		if w.isMark() {
			if key == "" || !strings.Contains("-/&", w.text) {
				break
			}
			continue
		}
		key += w.text
		thing, known := names.whole(key)
		if !known && end <= at+2 && !p.isPlain(w) {
			thing = names.begun(key)
		}
		if thing != "" {
			m := p.span(at, end)
			m.Value, m.isName, m.shortened = thing, true, !known
			found = []*Match{m}
		}
	}
	return found
}

// clauses returns the runs of words from one up to each stop in its sentence.
func (p *parser) clauses(at int) (found []*Match) {
	const most = 8
	if p.words[at].isMark() {
		return nil
	}
	for end := at + 1; end <= len(p.words) && len(found) < most; end++ {
		last := end == len(p.words) || p.words[end].endsSentence() || p.words[end].text == ";"
		// A name after a comma may be the next of a list.
		if last || slices.Contains([]string{",", "and", "then", "please", "("}, p.words[end].text) && (end+1 == len(p.words) || p.anyName(end+1) == nil) {
			m := p.span(at, end)
			m.Value = p.spellOut(m.start, m.end)
			found = append(found, m)
		}
		if last {
			break
		}
	}
	return found
}

// spellOut returns some words as typed, but with names in full and numbers in digits.
func (p *parser) spellOut(start, end int) string {
	var b strings.Builder
	copied := p.words[start].start
	for at := start; at < end; at++ {
		m := cmp.Or(p.anyName(at), cmp.Or(p.numbers(at)...))
		article := p.words[at].text == "the" && at+1 < end && p.anyName(at+1) != nil
		switch {
		case m != nil && m.end <= end:
			b.WriteString(p.line[copied:p.words[at].start] + m.Value)
			at, copied = m.end-1, p.words[m.end-1].end
		case article:
			b.WriteString(p.line[copied:p.words[at].start])
			copied = p.words[at+1].start
		}
	}
	return b.String() + p.line[copied:p.words[end-1].end]
}

// anyName returns the longest name of any kind that is spelt out at a word.
func (p *parser) anyName(at int) (longest *Match) {
	for _, class := range p.classes {
		for _, m := range p.find(class, at) {
			if !m.shortened && (longest == nil || m.end > longest.end) {
				longest = m
			}
		}
	}
	return longest
}
