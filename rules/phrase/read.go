package phrase

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// mostWords bounds the work of reading a line. No order is as long.
const mostWords = 200

// Read returns what a line means. The error is rules.ErrOther if any of it is
// not understood, or a refusal if a phrase can say what is wrong.
func (g *Grammar) Read(line string, c Context) (Reading, error) {
	s := search{parser: g.parser(line), failed: map[attempt]bool{}}
	if len(s.words) == mostWords {
		return Reading{}, rules.ErrOther
	}
	r, ok := s.from(0, Reading{Context: c, Line: line})
	if !ok {
		return Reading{}, cmp.Or(s.refusal, rules.ErrOther)
	}
	return r, nil
}

// A search looks for phrases that cover a line from end to end.
type search struct {
	*parser
	failed  map[attempt]bool
	refusal error // the first
}

type attempt struct {
	at           int
	awaits, said bool
}

func (r *Reading) attemptAt(at int) attempt { return attempt{at, r.Awaits, len(r.Orders) > 0} }

func (p *parser) pastStops(at int) int {
	for at < len(p.words) && p.words[at].endsClause() {
		at++
	}
	return at
}

var (
	joints      = setOf("and then plus but while so")
	firstPerson = setOf("i we im ill id let lets")
)

// from reads on from a word, and reports whether it got to the end.
func (s *search) from(at int, r Reading) (Reading, bool) {
	at = s.pastStops(at)
	if slices.Contains(s.padded[at], len(s.words)) {
		// A subject at the end of a line of orders is the start of one that was not understood.
		return r, r.saysSomething() && (!r.Awaits || len(r.Orders) == 0)
	}
	here := r.attemptAt(at)
	if s.failed[here] {
		return r, false
	}
	for _, way := range []func(int, Reading) (Reading, bool){s.overPhrase, s.overJoint, s.overAside, s.overLastResort} {
		if whole, ok := way(at, r); ok {
			return whole, true
		}
	}
	s.failed[here] = true
	return r, false
}

func (s *search) overJoint(at int, r Reading) (Reading, bool) {
	for _, next := range s.padded[at] {
		if next < len(s.words) && (joints[s.words[next].text] || s.words[next].endsClause() || strings.Contains("&+/", s.words[next].text)) {
			if whole, ok := s.from(next+1, r); ok {
				return whole, true
			}
		}
		if next > at && next < len(s.words) && s.givesReason(next) {
			if whole, ok := s.overAside(next, r); ok {
				return whole, true
			}
		}
	}
	return r, false
}

func (s *search) overPhrase(at int, r Reading) (Reading, bool)     { return s.overAny(at, r, false) }
func (s *search) overLastResort(at int, r Reading) (Reading, bool) { return s.overAny(at, r, true) }

// A fit is a phrase's match, and what the phrase means.
type fit struct {
	*Match
	means func(*Match, *Reading) error
}

// A round is the trying of the usual phrases at a word, or of the last resorts.
type round struct {
	at         int
	lastResort bool
}

// fitsAt returns the phrases that fit at a word, the longest first.
func (p *parser) fitsAt(at int, lastResort bool) []fit {
	fits, known := p.fits[round{at, lastResort}]
	if known {
		return fits
	}
	starts := []int{at}
	if p.opensSentence(at) {
		starts = p.afterLead(at)
	}
	starts = slices.DeleteFunc(starts, func(at int) bool { return lastResort && !p.opensOrder(at) || !lastResort && !p.mayStart(at) })
	for _, phrase := range p.phrases {
		for _, start := range starts {
			if phrase.it.LastResort == lastResort {
				for _, m := range p.matches(phrase.pattern, start) {
					fits = append(fits, fit{m, phrase.it.Means})
				}
			}
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return b.end - a.end })
	p.fits[round{at, lastResort}] = fits
	return fits
}

// overAny tries each phrase that fits at a word.
func (s *search) overAny(at int, r Reading, lastResort bool) (Reading, bool) {
	for _, f := range s.fitsAt(at, lastResort) {
		f.Opens, f.Closes = s.opensSentence(at) || r.Parted, s.closesClause(f.end)
		f.FirstPerson = slices.ContainsFunc(s.words[at:f.start], func(w word) bool { return firstPerson[w.text] })
		next := r
		if s.isQuestion(f.Match) {
			next.Doubt = "This reads as a question."
		}
		if err := f.means(f.Match, &next); err == nil {
			if whole, ok := s.from(f.end, next); ok {
				return whole, true
			}
		} else if s.refusal == nil && !errors.Is(err, rules.ErrOther) && f.Closes {
			s.refusal = err
		}
	}
	return r, false
}

// opensOrder reports whether one of the manual's orders could start at a word, or after its padding.
func (p *parser) opensOrder(at int) bool {
	return slices.ContainsFunc(p.padded[at], func(at int) bool {
		return at < len(p.words) && (p.words[at].in(p.verbs) || p.words[at].in(p.everyday) || p.anyName(at) != nil ||
			words.Shouted(p.line[p.words[at].start:]) || strings.Contains(strings.ToLower(p.line), "please"))
	})
}

func (p *parser) opensSentence(at int) bool { return at == 0 || p.words[at-1].endsSentence() }

func (p *parser) closesClause(at int) bool {
	return slices.ContainsFunc(p.padded[at], func(end int) bool { return end == len(p.words) || p.words[end].endsClause() })
}

var request = lazy.Regexp(`(?i)\b(?:can|could|would|will|may) (?:you|i (?:get|have))\b|\bplease\b`)

var wondering = lazy.Regexp(`(?i)^\W*(?:should|shall) (?:i|we)\b`)

// isQuestion reports whether a phrase stands in a sentence that asks, and not just politely.
func (p *parser) isQuestion(m *Match) bool {
	from, to := m.start, m.end
	for !p.opensSentence(from) {
		from--
	}
	for !p.closesSentence(to) {
		to++
	}
	sentence := p.span(from, to).Text
	return wondering().MatchString(sentence) || to < len(p.words) && p.words[to].text == "?" && !request().MatchString(sentence)
}
