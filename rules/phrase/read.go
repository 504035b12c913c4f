package phrase

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/rules"
)

// mostWords bounds the work of reading a line. No order is as long.
const mostWords = 200

// Read returns what a line means. The error is rules.ErrOther if any of it is
// not understood, or a refusal if a phrase can say what is wrong.
func (g *Grammar) Read(line string, c Context) (Reading, error) {
	s := search{parser: g.parser(line, mostWords), failed: map[attempt]bool{}}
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

var (
	joints      = setOf("and then plus but while so")
	firstPerson = setOf("i we im ill id let lets")
)

// from reads on from a word, and reports whether it got to the end.
func (s *search) from(at int, r Reading) (Reading, bool) {
	for at < len(s.words) && s.words[at].isMark() && (s.words[at].endsClause() || strings.Contains("&+/", s.words[at].text)) {
		at++
	}
	if slices.Contains(s.padded[at], len(s.words)) {
		// A subject at the end of a line of orders is the start of one that was not understood.
		return r, r.phrases > 0 && (!r.Awaits || len(r.Orders) == 0)
	}
	here := attempt{at, r.Awaits, r.phrases > 0}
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
		if next < len(s.words) && (joints[s.words[next].text] || s.words[next].endsClause()) {
			if whole, ok := s.from(next+1, r); ok {
				return whole, true
			}
		}
	}
	return r, false
}

func (s *search) overPhrase(at int, r Reading) (Reading, bool)     { return s.overAny(at, r, false) }
func (s *search) overLastResort(at int, r Reading) (Reading, bool) { return s.overAny(at, r, true) }

// overAny tries the phrases that fit at a word, the longest first.
func (s *search) overAny(at int, r Reading, lastResort bool) (Reading, bool) {
	type fit struct {
		*Match
		means func(*Match, *Reading) error
	}
	starts := []int{at}
	if s.opensSentence(at) {
		starts = s.afterLead(at)
	}
	var fits []fit
	for _, phrase := range s.phrases {
		for _, start := range starts {
			if phrase.LastResort == lastResort {
				for _, m := range s.matches(phrase.Pattern, start) {
					fits = append(fits, fit{m, phrase.Means})
				}
			}
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return b.end - a.end })
	for _, f := range fits {
		f.Opens, f.Closes = s.opensSentence(at), s.closesClause(f.end)
		f.FirstPerson = slices.ContainsFunc(s.words[at:f.start], func(w word) bool { return firstPerson[w.text] })
		next := r
		if next.phrases++; s.isQuestion(f.Match) {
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

func (p *parser) opensSentence(at int) bool { return at == 0 || p.words[at-1].endsSentence() }

func (p *parser) closesClause(at int) bool {
	return slices.ContainsFunc(p.padded[at], func(end int) bool { return end == len(p.words) || p.words[end].endsClause() })
}

var request = regexp.MustCompile(`(?i)\b(?:can|could|would|will) you\b|\bplease\b`)

// isQuestion reports whether a phrase stands in a sentence that asks, and not just politely.
func (p *parser) isQuestion(m *Match) bool {
	end := slices.IndexFunc(p.words[m.end:], word.endsSentence)
	return end >= 0 && p.words[m.end+end].text == "?" && !request.MatchString(p.line)
}

// overAside passes a sentence or clause that has no bearing on the orders beside it.
func (s *search) overAside(at int, r Reading) (Reading, bool) {
	if at > 0 && !s.words[at-1].endsClause() && !reasons[s.words[at].text] {
		return r, false
	}
	var ends []int
	for end := at + 1; end <= len(s.words); end++ {
		if end == len(s.words) || s.words[end].endsClause() {
			ends = append(ends, end)
		}
		if end == len(s.words) || s.words[end].endsSentence() {
			break
		}
	}
	for _, end := range slices.Backward(ends) {
		next := r
		if text := s.span(at, end).Text; !s.polite(text) {
			if !s.isAside(at, end) {
				continue
			}
			next.Asides = append(slices.Clip(r.Asides), text)
		}
		if whole, ok := s.from(end, next); ok {
			return whole, true
		}
	}
	return r, false
}

var (
	// reasons open a clause that explains an order, even with no comma.
	reasons = setOf("because since hopefully")
	// comments open one that does not qualify it.
	comments = setOf("as because since hope hopefully so sorry i we it that this they you lets let fingers wish no nothing just here time might may")
)

func (p *parser) isAside(from, to int) bool {
	text := p.span(from, to).Text
	if p.mentions(from, to) || Hedges(text) || slices.ContainsFunc(p.words[from:to], isFigure) {
		return false
	}
	closes := to == len(p.words) || p.words[to].endsSentence()
	if p.opensSentence(from) {
		// Before a colon stands whom or what the rest is for.
		return closes || to-from > 1 && p.words[to].text != ":" && !denial.MatchString(text)
	}
	return to-from > 2 && comments[p.words[from].text]
}

func isFigure(w word) bool {
	_, number := w.number()
	return number && w.text != "one"
}

var (
	hedge = regexp.MustCompile(`(?i)(?:^|[.,;!(-]\s*)\W*(?:but |and |or )?(?:only )?(?:if|when|once|after|until|later|else|or)\b|` +
		`\b(?:unless|otherwise|except|provided|ditto|likewise|same|the others?|the rest|remaining|remainder|every\w+ else|next (?:turn|round|phase)|for later)\b`)
	retraction = regexp.MustCompile(`(?i)(?:^|[.,;!(-]\s*)\W*actually\b|\b(?:instead|scratch|scrap|ignore|disregard|correction|never ?mind|kidding|joking|` +
		`make (?:that|it)|second thoughts?|changed? (?:of plan|my mind)|forget (?:that|it|the|my)|i meant?)\b`)
	aboutTheMail = regexp.MustCompile(`(?i)\b(?:let me know|shout|yell|tell me|wrong|mistakes?|format|syntax|unclear|makes? sense|any (?:problems?|questions?))\b`)
	denial       = regexp.MustCompile(`(?i)\b(?:no|not|never|none|nobody|nothing|without|dont|wont|cannot|cant)\b|n['’]t\b`)
)

// Hedges reports whether words that name nothing of the game may still limit,
// extend or take back an order, as "Only if he does" and "Make that three" do.
func Hedges(text string) bool {
	return Retracts(text) || hedge.MatchString(text) && !aboutTheMail.MatchString(text)
}

// Retracts reports whether they may take one back.
func Retracts(text string) bool { return retraction.MatchString(text) }
