package interpret

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// These look for signs that free text has run on into what was not meant for
// its reader: an END was forgotten, or a mail program joined two lines.

// checkWords goes through a text's words. It returns a refusal if they cannot
// be one text at all, and otherwise notes any doubt.
func (r *textReader) checkWords(t *text, words []string) (Piece, bool) {
	mended, joined := slices.Clone(words), false
	for i, line := range words {
		if r.hooks.Garbles != nil && !t.Kind.Private() {
			if err := r.hooks.Garbles(line); err != nil {
				return Piece{Reason: err.Error()}, true
			}
		}
		mended[i] = r.unjoin(t, line, i+1 < len(words))
		joined = joined || mended[i] != line
	}
	if joined && r.depth < 2 {
		piece := Piece{Reason: "This holds the start of something else, as if two lines had been joined. Nothing was sent."}
		if t.closed {
			mended = append(mended, "END")
		}
		separator := "\n"
		if t.Kind == phrase.Radio {
			separator = " "
		}
		piece.Proposal, _ = r.reread(t.Heading + separator + strings.Join(mended, "\n"))
		return piece, true
	}
	if t.Manner != phrase.Formal && t.Words != "" && (t.Kind == phrase.Press || t.Kind == phrase.Note) && !r.Narrator {
		r.checkOrder(t, t.Words, r.readsAsOrders(t.Words))
	}
	if t.Kind.Private() {
		r.checkPaper(t)
	} else {
		r.checkLines(t)
	}
	return Piece{}, false
}

var mentionsMessage = lazy.Regexp(`(?i)\b(?:messages?|msg|radio|signal|word|note)\b[^:]*:|: *["“]`)

// checkPaper asks about text for the moderator that may have swallowed a
// message, or whose END may be that of a faulty block within it.
func (r *textReader) checkPaper(t *text) {
	for i := t.from; i < t.to && !t.closed; i++ {
		r.checkOrder(t, r.rows[i].text, mentionsMessage().MatchString(r.rows[i].text) && r.readdresses(t, i))
	}
	for i := t.from + 1; i < t.to && t.closed; i++ {
		line := unbulleted(r.rows[i].text)
		r.checkOrder(t, line, r.hooks.Garbles != nil && r.hooks.Garbles(line) != nil)
		if r.markAt(i) == looseHeading && isKeyword(line) {
			next, _ := r.openingAt(i)
			r.checkOrder(t, line, next.Kind != phrase.Radio && !t.mayBeOrder(next) && (t.Kind != phrase.Paper || !r.isLabel(line)) && (next.Err == nil || !next.Kind.Private() || t.Kind != phrase.Paper))
		}
	}
}

// isKeyword reports whether a line starts as the manual's headings do.
func isKeyword(line string) bool {
	return words.Shouted(line) && !isAllCapitals(line) || strings.HasPrefix(strings.ToLower(line), "to:")
}

func (r *textReader) checkOrder(t *text, line string, isOrder bool) {
	if isOrder {
		t.ask(fmt.Sprintf(`"%.60s" reads as an order or a heading, so it may not be meant for this reader. Nothing was sent.`, line))
	}
}

// readsAsOrders is true of "thrust 2" in "To everyone: thrust 2", though it says for no ship.
func (r *textReader) readsAsOrders(words string) bool {
	reading, err := r.grammar.Read(strings.TrimPrefix(words, "to "), phrase.Context{})
	return err == nil && len(reading.Orders) > 0 && !conversational().MatchString(words)
}

// checkLines looks for a whole order or a heading among words for other players.
func (r *textReader) checkLines(t *text) {
	press := t.Kind == phrase.Press || t.Kind == reply
	begun := t.Words != ""
	if begun {
		r.checkOrder(t, t.Words, press && r.orderMark(t.Words) == order && (words.Shouted(t.Words) || strings.Contains(t.Words, ":")))
		for _, sentence := range phrase.Sentences(t.Words)[1:] {
			m := r.orderMark(sentence)
			r.checkOrder(t, sentence, !t.closed && (t.Kind != phrase.Radio || r.Narrator) && t.Kind != reply && r.isOwnOrder(t, sentence, m))
		}
	}
	caption := ""
	for i := t.from; i < t.to; i++ {
		line, sure := r.rows[i].text, t.doubt == ""
		switch m := r.markMended(i); {
		case m == blank, r.rows[i].printed, r.forms.Untouched(line):
			continue
		case r.isEntry(i):
		case m != order && r.mayBeCaption(t, i, begun):
			caption = cmp.Or(caption, line)
		case m != order && !begun && r.Narrator && r.namesReader(t, i):
			r.checkOrder(t, line, true)
			t.other = i
		case m == order:
			r.checkOrder(t, line, press || begun && (!t.closed || words.Shouted(unbulleted(line))))
		case !begun:
			r.checkOrder(t, line, press && r.turnsTo(line))
		case m == looseOrder:
			r.checkOrder(t, line, !r.Narrator && (press && r.afterBlank(i) || (press || !t.closed) && r.isOwnOrder(t, line, m)))
		default:
			r.checkOrder(t, line, r.turnsTo(line) || r.readdresses(t, i) || r.isBrokenOrder(t, i))
		}
		if sure && t.doubt != "" && begun && (!t.closed && r.afterBlank(i) || r.readdresses(t, i)) {
			t.other = i
		}
		begun = true
	}
	// This comes last, as YES then sends the text whole, which a surer sign must prevent.
	if caption != "" {
		t.ask(fmt.Sprintf(`"%.60s" may be meant for that side or seat alone. If so, give it a block of its own. Nothing was sent.`, caption))
	}
}

// markMended is markAt, but sees an order through a slip.
func (r *textReader) markMended(i int) mark {
	const longest = 100
	line := unbulleted(r.rows[i].text)
	if r.markAt(i) != plain || len(line) > longest || r.isTail(i) || isQuoted(line) {
		return r.markAt(i)
	}
	if mended := r.grammar.Respell(line); mended != line {
		if m := r.orderMark(mended); m == order || m == looseOrder {
			return m
		}
	}
	return plain
}

// isBrokenOrder reports whether a row among words for others is an order with a fault in it.
func (r *textReader) isBrokenOrder(t *text, i int) bool {
	line := r.rows[i].text
	_, clauses, labelled := strings.Cut(line, ": ")
	return (!t.closed && isKeyword(line) && !strings.HasSuffix(line, "!") || labelled && words.Shouted(clauses) && r.grammar.Names(clauses)) && r.isFaultyOrder(i)
}

// isOwnOrder reports whether a sentence within words for others may be an order
// to Umpire. "I vote against" is natural in press, but a general's "I ride to
// the hill" is his order as likely as not.
func (r *textReader) isOwnOrder(t *text, sentence string, m mark) bool {
	if r.Narrator {
		return m == order || m == idle && len(strings.Fields(sentence)) == 1
	}
	return (m == order || m == looseOrder) && (t.Kind == phrase.Letter || !conversational().MatchString(sentence))
}

var addressed = lazy.Regexp(`(?i)^\W*((?:\S+ ){0,5}?)(?:to|for) ([^:.!?]{2,40})(:.*)?$`)

// turnsTo is true of "TO Klingon The drones are armed", a heading that has lost its keyword or its line break.
func (r *textReader) turnsTo(line string) bool {
	rest, ok := strings.CutPrefix(line, "TO ")
	if ok && isKeyword(line) {
		_, ok = r.grammar.Opening("tell " + rest)
		return ok
	}
	return line == "TO"
}

// readdresses reports whether a row among words for one reader seems to turn to another.
func (r *textReader) readdresses(t *text, i int) bool {
	const short = 4 // words
	line := unbulleted(r.rows[i].text)
	if r.markAt(i) == looseHeading {
		next, _ := r.openingAt(i)
		if next.Manner == phrase.Spoken && isKeyword(line) && next.Heading != t.Heading {
			return true
		}
		elsewhere := next.Heading != t.Heading && (!next.Kind.Private() && next.Err == nil || r.afterBlank(i) && next.Err == nil || next.Err != nil && !strings.HasSuffix(line, "!"))
		if next.Manner == phrase.Label && elsewhere || next.Kind == phrase.Note && next.Manner == phrase.Spoken {
			return true
		}
	}
	parts := addressed().FindStringSubmatch(line)
	if parts == nil || r.isTail(i) || parts[3] == "" && len(strings.Fields(line)) > short {
		return false
	}
	if r.Narrator && len(parts[3]) > 1 && parts[1] != "" { // "Damage to Kongo: 12"
		return false
	}
	next, opens := r.grammar.Opening("message to " + parts[2] + ":")
	return opens && next.Heading != t.Heading
}
