package interpret

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// formula compiles a pattern for a whole clause in lower case, when it is first needed.
func formula(pattern string) func(clause string) bool {
	compiled := lazy.Regexp(`^(?:(?:and|so|ok|okay|well|anyway|right) )?(?:` + pattern + `)$`)
	return func(clause string) bool { return compiled().MatchString(clause) }
}

const (
	toWhom   = `(?: (?:to )?(?:all|you all|everyone|everybody|folks|guys|both|there|again|mate|gm|umpire|moderator|captains?|gentlemen|sir|you))*`
	thisTime = `(?: (?:for|from) (?:me|us|now|today|here))*(?: (?:for )?(?:this|the|these)(?: \w+)? (?:turn|time|round|phase|step|week|one|impulses)| for turn \d+)?(?: (?:for|from) (?:me|us))?`
)

var (
	isGreeting = formula(`(?:hi|hello|hey|hiya|hallo|howdy|greetings|dear|yo|ahoy|g'day|bonjour|salut|hola|ciao|(?:good )?(?:morning|afternoon|evening)|good day)` + toWhom + `|(?:hello|greetings|regards|salutations) from .{2,30}`)
	// isClosing is true of what ends a mail, and is never a word to a ship or a general.
	isClosing = formula(`(?:(?:many|big|a million) )?(?:thanks|thank you|thx|ta|ty|cheers|merci|danke|tia)(?: (?:a lot|very much|so much|as always|as ever|in advance))?` + toWhom +
		`(?: for (?:running|moderating|hosting|refereeing|organi[sz]ing|gm-?ing|waiting|playing|doing|setting|your|the|all)\b.*)?|` +
		`(?:with )?(?:(?:kind|kindest|best|warm|warmest|many) )?(?:regards|rgds|wishes)|(?:all the |very )?best|br|atb|warmly|cordially|slainte|` +
		`(?:yours )?(?:sincerely|truly|faithfully|ever)|yours|later|laters|ttfn|ttyl|bye(?: for now)?|take care|(?:talk|speak|chat)(?: to you)? (?:soon|later)|(?:see|catch) you .{2,30}|(?:until|till) (?:next|then|later).{0,10}|` +
		`(?:i think )?(?:that'?s|that is|that'll be|that will be|that should be|this is) (?:about )?(?:all|it|everything|me(?: done)?|the lot|my (?:lot|turn|go))(?: folks)?` + thisTime + `(?: i think)?|` +
		`that(?: should|'ll| will) do(?: it| me)?` + thisTime + `|over to you|end of (?:my )?(?:orders|turn|message)|orders end|sent from (?:my|the) .*|(?:please )?excuse (?:any |the |my )?(?:typos|brevity).*`)
	// isWish is true of what may be said to the moderator or to a comrade alike.
	isWish = formula(`well (?:done|played)|(?:good|best of|bad|hard) (?:luck|hunting|game|gaming|sailing)` + toWhom + `|happy (?:hunting|gaming|new year|holidays)|gl(?: ?hf)?|gg|have fun|enjoy|godspeed|tally ho|qapla'?|onwards?|` +
		`fingers crossed\b.*|sorry|wish me luck|here goes(?: nothing)?|roll (?:well|high|low|kindly)(?: for (?:me|us))?|(?:very )?respectfully(?: yours| submitted)?|` +
		`(?:i (?:am|remain) )?your (?:most )?(?:obedient|humble|obt)\b.*|over(?: and out)?|out|have a (?:good|great|nice|lovely) \w+|see you|may the .* (?:be with|favou?r|win).*`)
	isPleasantry = formula(`(?:i )?hope (?:you|you're|all|things|everyone|your|this finds)\b.*|how are (?:you|things).*|(?:i'm |i am )?looking forward\b.*|` +
		`(?:sorry|apologies)(?: (?:for|about|it's|this is|these are|i'm|to be)\b.*\b(?:delay|late|lateness|slow|wait|waiting|holdup)\b.*)?|` +
		`here (?:we go|you go|you are|it is|they are|goes)(?: again)?|as follows|see below|please|as (?:usual|promised|requested)|ok|okay|right|well|anyway|so|folks|gentlemen|captains|generals|admirals|everyone|all|done|carry on|` +
		`(?:(?:that|it|this|everything) )?(?:all )?(?:looks|seems) (?:fine|good|right|ok|okay|in order)(?: to me)?|all (?:good|fine|in order)`)
)

var clauseBreak = lazy.Regexp(`[.!?;:,]+(?:\s+|$)|\s+-+\s+|[()]`)

func clausesOf(text string) []string {
	clauses := clauseBreak().Split(strings.Trim(words.Straighten(text), "*_=#-~ "), -1)
	return slices.DeleteFunc(clauses, func(c string) bool { return words.Fold(c) == "" })
}

// fitsWithName reports whether a clause is a formula, with or without a name after it.
func fitsWithName(clause string, formulas ...func(string) bool) bool {
	const longestName = 3
	words := strings.Fields(clause)
	for n := len(words); n > 0 && n >= len(words)-longestName; n-- {
		lower, name := strings.ToLower(strings.Join(words[:n], " ")), strings.Join(words[n:], " ")
		named := name == "" || isName(name) && len(lower) > len("so") || n == len(words)-1 && (isGreeting(lower) || lower == "thanks" || lower == "cheers")
		if named && slices.ContainsFunc(formulas, func(fits func(string) bool) bool { return fits(lower) }) {
			return true
		}
	}
	return false
}

// isCourtesy reports whether a text is all greeting, thanks, sign-off or title.
func (s *session) isCourtesy(text string) bool {
	const longest = 200
	if len(text) > longest {
		return false
	}
	courtesy, known := s.courtesies[text]
	if !known {
		courtesy = s.isAllFormulas(text)
		s.courtesies[text] = courtesy
	}
	return courtesy
}

func (s *session) isAllFormulas(text string) bool {
	if s.grammar.IsTitle(text) {
		return true
	}
	polite := false
	for _, clause := range clausesOf(text) {
		switch {
		case fitsWithName(clause, isGreeting, isClosing, isWish) && !s.ordersAfterFormula(clause), isPleasantry(strings.ToLower(clause)) && !s.grammar.Names(clause), s.grammar.IsTitle(clause):
			polite = true
		case !polite && isName(clause) && !s.grammar.Names(clause) && (strings.Contains(text, clause+",") || strings.Contains(text, clause+" - ")): // "Ken, thanks"
		case !polite || !isName(clause) || s.grammar.Names(clause) && !s.isWriter(clause) && !s.Narrator:
			return false
		}
	}
	return polite
}

// ordersAfterFormula is true of "thanks for the Plague on Lor", in which a formula ends in words of the game.
func (s *session) ordersAfterFormula(clause string) bool {
	const short = 4 // words
	return len(strings.Fields(clause)) > short && !isWish(strings.ToLower(clause)) && s.grammar.Names(clause)
}

// isSignOff reports whether a text closes a mail, as "Thanks, Dave" does.
func isSignOff(text string) bool { return closesWith(text, isClosing) }

func closesWith(text string, formulas ...func(string) bool) bool {
	const longest = 120
	if len(text) > longest || strings.EqualFold(strings.Trim(text, ":*"), "later") {
		return false
	}
	clauses := clausesOf(text)
	closes := false
	for _, clause := range clauses {
		if fitsWithName(clause, formulas...) {
			closes = true
		} else if !fitsWithName(clause, isWish, isPleasantry) && (!closes || !isName(clause) && strings.Contains(clause, " ")) {
			return false
		}
	}
	return closes
}

var (
	nameShape = lazy.Regexp(`^[-~–—/ ]*(?:\p{Lu}[\pL'’-]*\.? ?)(?:(?:\p{Lu}[\pL'’-]*|van|von|de|der)\.? ?){0,3}(?:\([^()]*\))?$|^[-~–—/]+ ?\pL+$`)
	notNames  = strings.Fields("hurry now go urgent please quickly quick fast yes no stop wait help hold done over out acknowledge confirm advise " +
		"respond agreed understood copy roger immediately nothing none maybe never steady careful beware")
)

// isName reports whether a text has the shape of a person's name.
func isName(text string) bool {
	const initials = 3
	first, _, _ := strings.Cut(strings.TrimLeft(text, "-~–—/ "), " ")
	shouted := words.Shouted(first) && len(first) > initials && !strings.Contains(first, ".")
	return nameShape().MatchString(text) && !shouted && !slices.Contains(notNames, words.Fold(first))
}

// isWriter reports whether a text starts with the sender's own name.
func (s *session) isWriter(text string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(text, "-~–—/ "), " ")
	return slices.ContainsFunc(strings.Fields(s.Writer), func(name string) bool { return words.Fold(name) == words.Fold(first) })
}

// courtesyAt returns 1 if a row is courtesy where it stands, and else 0.
func (r *textReader) courtesyAt(i int) int {
	const short = 10 // words
	text := unbulleted(r.rows[i].text)
	addressee, hails := strings.CutSuffix(text, ",")
	switch {
	case (len(r.context.Subjects) > 0 || r.context.Heading != "") && !r.afterBlank(i) && r.grammar.Names(text) && !strings.HasSuffix(text, ":"):
		// Below a ship's name, "turn 2" is no title.
	case r.isCourtesy(text), hails && len(r.pieces) == 0 && isName(addressee) && !r.grammar.Names(text):
		return 1
	case hails && r.markAt(i+1) == plain && isName(r.rows[i+1].text) && r.isLast(i+2) && r.afterBlank(i) && !strings.ContainsAny(text, "0123456789") && !r.grammar.NamesThing(text):
		return 1 // "Damn the torpedoes," above a name
	case !strings.HasSuffix(text, ":"), phrase.Conditions(text), phrase.Retracts(text), addressed().MatchString(text) && r.namesGame(text):
	case len(strings.Fields(text)) <= short && !r.namesGame(text) && !phrase.Hedges(text), !r.grammar.NamesThing(text) && r.markAt(r.nextWritten(i+1)) == heading:
		return 1 // it leads in to what follows
	}
	return 0
}

// nextWritten returns the first row from one on that is not blank, within a few.
func (r *textReader) nextWritten(i int) int {
	const mostBlanks = 6
	for n := 0; n < mostBlanks && r.markAt(i) == blank; n++ {
		i++
	}
	return i
}

// isSigned reports whether some words are a name at the very end of a mail.
func (r *textReader) isSigned(words string, end int) bool { return isName(words) && r.isLast(end) }

// isLast reports whether only blank lines and a postscript follow, from a row on.
func (r *textReader) isLast(i int) bool {
	i = r.nextWritten(i)
	return r.markAt(i) == partEnd || r.markAt(i) == blank || postscript().MatchString(r.rows[i].text) || r.rows[i].printed || isQuoted(r.rows[i].text)
}

var postscript = lazy.Regexp(`(?i)^\W*p\.? ?s\b|^--|^sent from `)

// signatureAt returns how many rows from one on are a sign-off, a name and what
// people put below that.
func (r *textReader) signatureAt(i int) int {
	if r.markAt(i) != plain {
		return 0
	}
	if r.rows[i].signature == nil { // each in a run of sign-offs asks about all the rest
		r.rows[i].signature = new(r.measureSignature(i))
	}
	return *r.rows[i].signature
}

func (r *textReader) measureSignature(i int) int {
	const longest, sentence = 10, 6
	isPerson := func(i int) bool {
		text := r.rows[i].text
		name, _, _ := strings.Cut(text, ",")
		return r.isWriter(text) && !endsSentence(text) || isName(name) && !r.grammar.Names(text) && (!endsSentence(text) || len(text) < longest)
	}
	end, formal := i, closesWith(r.rows[i].text, isClosing, isWish) && r.isCourtesy(r.rows[i].text)
	if formal {
		if end++; r.markAt(end) == blank && r.markAt(end+1) == plain && isPerson(end+1) {
			end++
		}
	}
	if r.markAt(end) == plain && (isPerson(end) || formal && !strings.Contains(r.rows[end].text, " ") && !r.grammar.Names(r.rows[end].text)) {
		for end++; end < i+longest && r.markAt(end) == plain && !postscript().MatchString(r.rows[end].text); end++ {
			if text := r.rows[end].text; r.namesGame(text) || endsSentence(text) && len(strings.Fields(text)) >= sentence {
				break
			}
		}
	}
	if end == i || !formal && !r.isLast(end) || formal && r.markAt(end) == plain && !r.isLast(end) && r.signatureAt(end) == 0 {
		return 0
	}
	return end - i
}

// signsOff reports whether a row below words for another player starts the
// sender's signature. "Good luck" and "Your obedient servant, Lee" are words.
func (r *textReader) signsOff(i int) bool {
	n := r.signatureAt(i)
	text := r.rows[i].text
	switch {
	case n == 0:
		return r.afterBlank(i) && r.markAt(i) == plain && r.isLast(i+1) && r.isCourtesy(text)
	case r.isWriter(text), r.isWriter(r.rows[i+n-1].text):
		return true
	case r.wraps(i-1) && !isSignOff(text):
		return false
	case r.grammar.IsSelf(r.rows[i+n-1].text):
		// With "Very respectfully" above it, a general's name is part of his letter.
		return strings.HasPrefix(strings.ToLower(text), "thank") || r.afterBlank(i) && !closesWith(text, isWish, isClosing)
	}
	return r.afterBlank(i) || n > 1 || !closesWith(text, isWish) || isSignOff(text)
}
