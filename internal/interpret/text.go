package interpret

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A text is free text under its heading.
type text struct {
	phrase.Opening
	from, to int    // the rows of its words, below the heading's
	closed   bool   // row to is its END
	rest     string // what follows it on its last row
	// doubt says why the writer must be asked.
	doubt string
	// other is the first row that may be the start of something else, if any.
	other int
}

// stop returns the first row that is not the text's.
func (t *text) stop() int {
	if t.closed {
		return t.to + 1
	}
	return t.to
}

func (t *text) ask(why string) { t.doubt = cmp.Or(t.doubt, why) }

// readText reads the free text that opens at the row in hand, unless there is none after all.
func (r *textReader) readText(o phrase.Opening) bool {
	t := &text{Opening: o, from: r.at + o.Lines, to: r.at + o.Lines, doubt: o.Doubt}
	r.takeCaption(t)
	r.claimLines(t)
	r.mendHeading(t)
	r.mendAddressee(t)
	if r.mayBeFireOrder(t) {
		t.ask(belowOrders)
	}
	if o.Manner == phrase.Inline && excepting().MatchString(o.Words) {
		t.ask("This has no heading, so Umpire cannot be sure what it is.")
	}
	if !r.boundOnItsLine(t) {
		switch t.Kind {
		case phrase.Press:
			r.boundPress(t)
		case phrase.Radio:
			r.boundRadio(t)
		case phrase.Letter, reply:
			r.boundLetter(t)
		default:
			r.boundPaper(t)
		}
	}
	words := r.wordsOf(t)
	if len(words) == 0 && o.Manner != phrase.Formal {
		return false
	}
	r.addBefore(r.judge(t, words), t.stop(), t.rest)
	r.forget()
	return true
}

// mendHeading asks about a heading that goes on below its line, as in "SITREP" above "TO Klingon".
func (r *textReader) mendHeading(t *text) {
	if t.Words != "" || t.Kind.Private() || t.Kind == reply || t.Lines != 1 || t.from > r.at+1 || r.markAt(t.from) == blank || r.markAt(t.from) == partEnd {
		return
	}
	whole, opens := r.opening([]string{unbulleted(r.rows[r.at].text) + " " + r.rows[t.from].text})
	longer := whole.Words == "" || whole.Kind == phrase.Radio && !strings.Contains(r.rows[r.at].text, ":")
	other := whole.Heading != t.Heading && t.Kind != phrase.Letter || len(whole.Also) > len(t.Also)
	if opens && longer && other && whole.Err == nil && whole.Manner == phrase.Formal && whole.Kind == t.Kind {
		t.Opening, t.from, t.to = whole, t.from+1, t.to+1
		t.ask("The second line may be part of the heading, so it is not certain who is to read this. Nothing was sent.")
	}
}

// mendAddressee asks about a heading whose only words are its addressee, as in "SITREP: Federation".
func (r *textReader) mendAddressee(t *text) {
	if t.Words == "" || t.Kind != phrase.Press {
		return
	}
	keyword, _, _ := strings.Cut(t.Heading, " ")
	whole, opens := r.opening([]string{keyword + " TO " + strings.TrimRight(t.Words, ":.")})
	if opens && whole.Err == nil && whole.Words == "" && whole.Kind == t.Kind && r.markAt(t.from) == plain {
		t.Opening = whole
		t.ask("The words after the colon may say who is to read this. Nothing was sent.")
	}
}

// wordsOf returns a text's lines, without any of the template's.
func (r *textReader) wordsOf(t *text) []string {
	lines := []string{t.Words}
	for i := t.from; i < t.to; i++ {
		if !r.rows[i].printed {
			lines = append(lines, strings.TrimRight(r.lines[i], " \t"))
		}
	}
	lines = slices.DeleteFunc(lines, r.forms.Untouched)
	for !t.closed && len(lines) > 0 && rule().MatchString(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	if joined := strings.Trim(strings.Join(lines, "\n"), "\n"); words.Trimmed(joined) != "" {
		return strings.Split(joined, "\n")
	}
	return nil
}

// judge makes the piece for a text whose bounds are known.
func (r *textReader) judge(t *text, words []string) Piece {
	first := r.rows[r.at].text
	switch unfilled := r.forms.Unfilled(first); {
	case r.forms.Untouched(first) && t.Kind == phrase.Radio && t.to == t.from, len(words) == 0 && (t.to > t.from || unfilled != nil) && t.closed:
		return Piece{Kind: Courtesy, Reason: Copied}
	case unfilled != nil:
		return Piece{Reason: unfilled.Error()}
	case t.Err != nil:
		return r.refuseText(t, words)
	case len(words) == 0 && t.closed && t.doubt == "":
		return Piece{Kind: Courtesy}
	case len(words) == 0 && t.Kind != phrase.Radio:
		return Piece{Reason: "Nothing follows this line. Write your words below it, and then END."}
	}
	if t.Kind == phrase.Orders {
		words = r.reword(words)
	}
	piece := Piece{Kind: Order, Reworded: true, Meant: t.spell(words), FreeText: true, OnlyNow: t.OnlyNow}
	if refusal, holds := r.checkWords(t, words); holds {
		return refusal
	}
	if t.doubt != "" {
		piece = piece.doubted(t.doubt)
	}
	if t.other > 0 {
		piece.Proposal = r.parted(t)
	}
	return piece
}

// parted proposes to end a text where something else seems to start. A hasty
// YES to the whole would send that to the wrong reader.
func (r *textReader) parted(t *text) string {
	above := *t
	above.to, above.closed = t.other, false
	below := slices.Clone(r.lines[t.other:t.stop()])
	if o, opens := r.openingAt(t.other); !opens || o.Err != nil { // words under a sound heading stay as typed
		below[0] = r.grammar.Respell(below[0])
	}
	rest, _ := r.reread(strings.Join(below, "\n"))
	kept := r.wordsOf(&above)
	if rest == "" || len(kept) == 0 {
		return rest
	}
	return t.spell(kept) + "\n" + rest
}

// refuseText refuses a faulty heading and its words, and proposes them under the likely one.
func (r *textReader) refuseText(t *text, words []string) Piece {
	piece := Piece{Reason: t.Err.Error()}
	if t.Heading == "" || t.Games != nil || len(words) == 0 || r.depth > 0 {
		return piece
	}
	if likely := r.grammar.Likely(t.Heading); len(likely) > 0 {
		if o, ok := r.opening(likely[:1]); ok && o.Err == nil && o.Words == "" {
			mended := *t
			mended.Opening, mended.Words = o, t.Words
			if _, holds := r.checkWords(&mended, words); !holds {
				piece.Proposal = mended.spell(words)
			}
		}
	}
	return piece
}

// spell writes a text as the manual does.
func (t *text) spell(words []string) string {
	var copies []string
	if t.Caption != "" {
		words = append([]string{t.Caption}, words...)
	}
	for _, heading := range append([]string{t.Heading}, t.Also...) {
		if t.Kind == phrase.Radio {
			copies = append(copies, message(heading, words))
		} else {
			copies = append(copies, block(heading, words))
		}
	}
	return strings.Join(copies, "\n")
}

func message(heading string, parts []string) string {
	lines := []string{heading}
	for i, line := range parts {
		if line = words.Trimmed(line); i == 0 {
			lines[0] += " " + line
		} else {
			lines = append(lines, reader.Verbatim(line))
		}
	}
	return strings.Join(lines, "\n")
}

func block(heading string, words []string) string {
	lines := []string{heading}
	for _, line := range words {
		lines = append(lines, reader.Verbatim(line))
	}
	return strings.Join(append(lines, "END"), "\n")
}

// reword respells the lines of a block of orders, where it is sure of them.
func (r *textReader) reword(lines []string) (spelt []string) {
	var c phrase.Context
	for _, line := range lines {
		reading, err := r.grammar.Read(unbulleted(words.Trimmed(line)), c)
		if err != nil || reading.Doubt != "" || len(reading.Asides) > 0 || len(reading.Orders) == 0 && !reading.Awaits {
			spelt, c = append(spelt, line), phrase.Context{Heading: r.alone(line, c.Heading).Heading}
			continue
		}
		for _, o := range reading.Orders {
			spelt = append(spelt, o.Text)
		}
		c = reading.Context
	}
	return spelt
}
