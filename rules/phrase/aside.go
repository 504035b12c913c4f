package phrase

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// overAside passes a sentence or clause that has no bearing on the orders beside it.
func (s *search) overAside(at int, r Reading) (Reading, bool) {
	if at > 0 && !s.words[at-1].endsClause() && !s.givesReason(at) {
		return r, false
	}
	const mostClauses = 6 // a longer remark must pass as several
	ends := s.clauseEnds(at)
	for _, end := range slices.Backward(ends[:min(len(ends), mostClauses)]) {
		next, text := r, s.span(at, end).Text
		switch {
		case !r.saysSomething() && end+1 >= len(s.words):
			continue // a line of nothing but asides is not understood
		case s.failed[r.attemptAt(s.pastStops(end))]:
			continue // nor is what follows
		case s.polite(text):
		case s.isVocative(at, end):
			next.Parted = r.Parted || s.opensSentence(at)
		case at > 0 && s.words[at-1].text == "(":
			if !s.isComment(at, end) {
				continue
			}
			next.Asides = append(slices.Clip(r.Asides), text)
		case s.isAside(at, end):
			next.Asides = append(slices.Clip(r.Asides), text)
			next.Parted = r.Parted || s.opensSentence(at)
		default:
			continue
		}
		if whole, ok := s.from(end, next); ok {
			return whole, true
		}
	}
	return r, false
}

// clauseEnds returns where the clauses from a word on end, up to the end of their sentence or bracket.
func (p *parser) clauseEnds(at int) (ends []int) {
	bracketed := at > 0 && p.words[at-1].text == "("
	for end := at + 1; end < len(p.words); end++ {
		switch w := p.words[end]; {
		case bracketed && w.text == ")":
			return []int{end}
		case bracketed:
		case w.endsSentence():
			return append(ends, end)
		case w.endsClause():
			ends = append(ends, end)
		}
	}
	return append(ends, len(p.words))
}

// isVocative is true of "Ken" in "Ken, I vote no" and "I vote no, Ken".
func (p *parser) isVocative(from, to int) bool {
	w := p.words[from]
	typed := p.line[w.start:w.end]
	placed := p.opensSentence(from) && to < len(p.words) && p.words[to].text == "," || from > 0 && p.words[from-1].text == "," && p.closesSentence(to)
	return placed && to == from+1 && len(typed) > 2 && typed[1:] == strings.ToLower(typed[1:]) && typed != strings.ToLower(typed) && !p.isPlain(w) && !p.mentions(from, to)
}

func (p *parser) closesSentence(at int) bool { return at == len(p.words) || p.words[at].endsSentence() }

var limiting = setOf("only just half first last other rest no not but except via or twice")

// isComment reports whether words in brackets only remark on an order. They may
// use the game's verbs and figures, as in "range 10, two dice a beam", if they
// name no thing, limit nothing and are not the grammar's own.
func (p *parser) isComment(from, to int) bool {
	words, prose := p.words[from:to], false
	for at := from; at < to; at++ {
		if p.anyName(at) != nil || p.isPartOfName(at, to-from) || p.isSlipForSomething(p.words[at]) && len(p.words[at].text) > 4 {
			return false
		}
		prose = prose || !p.isPlain(p.words[at])
	}
	figures := slices.ContainsFunc(words, func(w word) bool { return isFigure(w) || w.in(p.verbs) || w.in(p.everyday) })
	figures = figures || slices.ContainsFunc(words, func(w word) bool { return w.text == "one" }) && !prose
	limits := slices.ContainsFunc(words, func(w word) bool { return limiting[w.text] })
	// "(braking)" tells what the order is for.
	prose = prose || len(words) == 1 && strings.HasSuffix(words[0].text, "ing")
	return (prose || !figures && len(words) > 2) && (!figures || !limits) && !Hedges(p.span(from, to).Text)
}

var (
	// reasons open a clause that explains an order, even with no comma.
	reasons = phrasesOf("because | since | hopefully | thanks | cheers | so that | so they | so he | as a | as we | as i | as agreed | as promised | like i | like we | just in case | and see | and hope | to be safe")
	// comments open one that does not qualify it.
	comments = setOf(`as because since hope hopefully so sorry i im ill we it that this they he she you lets let fingers wish no nothing just here there
		like time might may which what someone somebody about do dont should`)
)

func (p *parser) givesReason(at int) bool { return len(p.endsOf(reasons, at)) > 0 }

func (p *parser) isAside(from, to int) bool {
	aside, known := p.asides[[2]int{from, to}]
	if known {
		return aside
	}
	text := p.span(from, to).Text
	if !slices.ContainsFunc(p.words[from:to], isFigure) && p.standsApart(from, to) && !p.mentions(from, to) && !Hedges(text) {
		_, opens := p.Opening(text) // "Tell everyone that it is raining"
		aside = !opens
	}
	p.asides[[2]int{from, to}] = aside
	return aside
}

// standsApart reports whether some words are worded and placed as a remark is.
func (p *parser) standsApart(from, to int) bool {
	switch {
	case !p.opensSentence(from):
		return to-from > 2 && comments[p.words[from].text] || to-from > 1 && p.givesReason(from)
	case p.closesSentence(to):
		return true
	}
	text := p.span(from, to).Text
	// What opens a sentence may say whom or what the rest is for.
	verbs := slices.ContainsFunc(p.words[from:to], func(w word) bool { return w.in(p.everyday) })
	explains := to+1 < len(p.words) && (p.words[to+1].text == "so" || p.words[to+1].text == "but")
	return to-from > 1 && p.words[to].text == "," && !condition().MatchString(text+",") && (explains || !verbs && !denial().MatchString(text))
}

func isFigure(w word) bool {
	_, number := w.number()
	return number && w.text != "one"
}

var (
	condition = lazy.Regexp(`(?i)(?:^|[.,;!(-]\s*)\W*(?:but |and |or )?(?:only )?(?:(?:if|else|or|later|in case|maybe|perhaps|assuming|depending)\b|(?:when|once|after|until|should)\b.*[,:]\s*\S*$)|` +
		`\b(?:only (?:when|once|after|if)|in the event|[as]\w long as|unless|otherwise|except|provided|next (?:turn|round|phase)|for later)\b`)
	extension  = lazy.Regexp(`(?i)\b(?:ditto|likewise|same|the others?|the rest|remaining|remainder|every\w+ else)\b`)
	retraction = lazy.Regexp(`(?i)(?:^|[.,;!(-]\s*)\W*actually\b|\b(?:instead|scratch|scrap|ignore|disregard|correction|^\W*never ?mind|kidding|joking|` +
		`make (?:that|it)|second thoughts?|changed? my mind|forget (?:that|it|the|my)|i meant?|` +
		`no,? wait|wait,? no|oops,? no|(?:cancel|strike) that|just a thought|(?:do not|don.?t) (?:send|do|file) (?:it|that|this))\b`)
	aboutTheMail = lazy.Regexp(`(?i)\b(?:let me know|shout|yell|tell me|ping me|wrong|right|correct|mistakes?|format|syntax|unclear|makes? sense|any (?:problems?|questions?))\b`)
	denial       = lazy.Regexp(`(?i)\b(?:no|not|never|none|nobody|nothing|without|dont|wont|cannot|cant)\b|n['’]t\b`)
)

// Hedges reports whether words that name nothing of the game may still limit,
// extend or take back an order, as "Only if he does" and "The rest likewise" do.
func Hedges(text string) bool {
	return Retracts(text) || Conditions(text) || extension().MatchString(text)
}

// Conditions reports whether they may make it depend on something.
func Conditions(text string) bool {
	return condition().MatchString(text) && !aboutTheMail().MatchString(text)
}

// Retracts reports whether they may take it back.
func Retracts(text string) bool { return retraction().MatchString(text) }
