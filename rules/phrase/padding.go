package phrase

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// padding is what may stand anywhere in an order and change nothing. No word
// that denies, limits or puts off belongs here.
var padding = phrasesOf(`( | ) | the | my | our | its | his | her | their | s | i | we | im | ill | id | please | pls | plz | kindly |
	just | simply | only | also | too | as well | now | then | will | shall | should | must | again | still | though | anyway | obviously | naturally |
	would like to | would like | like to | want to | do want to | wish to | need to | intend to | plan to | going to | gonna | have to | has to | have decided to |
	let s | lets | let us | let me | go ahead and | can you | could you | would you | you can | you may | can i | could i | may i | i think | i guess | i suppose |
	a | an | of | off | up | out | over | along | round | there | here | really | together | personally | very | own | present | current | quickly | directly | himself | herself | itself |
	do | does | would | want that | all i want is | the only thing i want to do is | if you would | if you could | if you can | if possible | by the way | on the way past | on my end | from my end |
	on the way out | thx | go ahead with | proceed to | proceed with | decided to | choose to | elect to | ready to | time to | best | better |
	for me | for now | for the moment | of course | after all | on purpose | please and thank you | today | at once | right away | right now | immediately |
	this turn | this time | this round | this phase | this step | this go | this go - round | this week | this time round | this time around |
	for this turn | for this round | for this phase | for this step | for this one | in this turn | in this step | in this phase | in this round`)

func phrasesOf(list string) map[string][][]string {
	byFirst := map[string][][]string{}
	for text := range strings.SplitSeq(list, "|") {
		words := strings.Fields(text)
		byFirst[words[0]] = append(byFirst[words[0]], words)
	}
	return byFirst
}

// lead is what may stand before an order, at the start of a sentence.
const lead = `{ok|okay|right|alright|so|well|and|but|also|plus|then|first|firstly|second|secondly|finally|lastly|meanwhile|anyway|oh|ps|next|
	after that|afterward|apart from that|other than that|in addition|on reflection|on second thought|as before|as agreed|as usual|please|done|self :|me :|myself|
	[{for|from} ]<self>|<self> {order|<title>} :|order [for <self>] :|[<title>] <title> [phase|order] {:|-}} ~`

// auxiliaries are padding before a word in -ing.
var auxiliaries = setOf("am is are be keep keeps")

func (p *parser) findPadding() {
	const most = 12
	p.padded = make([][]int, len(p.words)+1)
	for at := len(p.words); at >= 0; at-- {
		p.padded[at] = []int{at}
		for _, end := range p.paddingAt(at) {
			for _, further := range p.padded[end] {
				if len(p.padded[at]) < most && !slices.Contains(p.padded[at], further) {
					p.padded[at] = append(p.padded[at], further)
				}
			}
		}
	}
}

// paddingAt returns where each bit of padding that starts at a word ends.
func (p *parser) paddingAt(at int) (ends []int) {
	if at == len(p.words) {
		return nil
	}
	rest := p.words[at:]
	ends = p.endsOf(padding, at)
	// "Sol is voting" gives an order, and "my cruisers are at Lor" does not.
	if auxiliaries[rest[0].text] {
		for _, next := range p.padded[at+1] {
			if next < len(p.words) && strings.HasSuffix(p.words[next].text, "ing") {
				return append(ends, at+1)
			}
		}
		if len(rest) > 2 && rest[1].text == "to" {
			return append(ends, at+2)
		}
	}
	return ends
}

// endsOf returns where each of some phrases ends, if it starts at a word.
func (p *parser) endsOf(phrases map[string][][]string, at int) (ends []int) {
	rest := p.words[at:]
	for _, words := range phrases[rest[0].text] {
		if len(words) <= len(rest) && slices.EqualFunc(words, rest[:len(words)], func(text string, w word) bool { return w.text == text }) {
			ends = append(ends, at+len(words))
		}
	}
	return ends
}

// afterLead returns where the order may start in a sentence that starts at a word.
func (p *parser) afterLead(at int) []int {
	const most = 4
	starts := []int{at}
	for i := 0; i < len(starts) && i < most; i++ {
		for _, way := range p.follow(p.lead.pieces, []path{{at: starts[i]}}) {
			if !slices.Contains(starts, way.at) {
				starts = append(starts, way.at)
			}
		}
	}
	return starts
}

// forecast finds words that are padding in a player's order, but make a ruling a guess.
var forecast = lazy.Regexp(`(?i)\b(?:will|would|shall|should|must|might|think|guess|suppose|probably|maybe|perhaps|gonna|(?:going|wants?|plans?|intends?|needs?|is|are|has|have) to)\b|['’](?:ll|d)\b`)

// DoubtForecast asks about a moderator's ruling whose line may only say what is likely.
func (r *Reading) DoubtForecast() {
	if forecast().MatchString(r.Line) {
		r.Doubt = "This may be a guess or a forecast, and not a ruling."
	}
}
