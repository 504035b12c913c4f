package interpret

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// readRow reads the piece that starts at the row in hand.
func (r *textReader) readRow() {
	row := r.rows[r.at]
	switch {
	case row.text == "":
		r.context.Parted = true
		r.at++
		return
	case row.printed:
		r.add(Piece{Kind: Courtesy, Reason: Copied}, r.at+1)
		return
	case r.readUnderSubject():
		return
	case isQuoted(row.text):
		r.readQuoted()
		return
	case r.isEnd(row.text), words.Fold(row.text) == "":
		r.add(Piece{Kind: Courtesy}, r.at+1)
		return
	}
	o, opens := r.openingAt(r.at)
	opens = opens && (!strings.HasPrefix(row.text, "<") || !r.forms.Untouched(row.text))
	if opens && o.Manner == phrase.Formal && r.readText(o) || r.readTemplate() || r.readOrders() || opens && r.readText(o) || r.readUpToOpening() {
		return
	}
	if !r.readCourtesy() {
		if r.readUnknown(); notForNow().MatchString(row.text) {
			r.doubtBelow(row.text)
		}
	}
}

func (r *textReader) readCourtesy() bool {
	text := r.rows[r.at].text
	n := max(r.signatureAt(r.at), r.courtesyAt(r.at))
	if n == 0 {
		return false
	}
	piece := Piece{Kind: Courtesy}
	switch p := r.alone(text, ""); {
	case p.Fits() && r.forms.IsCommon(p.Form):
		return false // "GAME g2" is no title, if this is another game
	case p.Form != nil && !p.Presumed && r.grammar.IsTitle(text):
		piece = Piece{Kind: Order, awaits: true} // "BUILD" is a title only if orders follow
	}
	r.add(piece, r.at+n)
	r.forget()
	r.context.Lost = !r.isCourtesy(text)
	if n == 1 {
		r.doubtBelow(unbulleted(text))
	}
	return true
}

// Copied is the reason for leaving aside a line of the template, or one from beside it.
const Copied = "part of the template"

// readTemplate deals with a line that still has a placeholder in it.
func (r *textReader) readTemplate() bool {
	text := r.rows[r.at].text
	err := r.forms.Unfilled(text)
	switch {
	case r.forms.Untouched(text):
		// What is written below "Valiant: <orders>" is for Valiant.
		if p := r.alone(text, r.context.Heading); p.Fits() {
			r.forget()
			r.context.Heading = p.Heading
		}
		r.add(Piece{Kind: Courtesy, Meant: text, Reason: Copied}, r.at+1)
	case err != nil:
		r.add(Piece{Reason: err.Error(), Form: r.alone(text, r.context.Heading).Form}, r.at+1)
		r.forget()
	default:
		return false
	}
	return true
}

// readOrders reads a row that is wholly understood, with the rest of it if it was wrapped.
func (r *textReader) readOrders() bool {
	text := unbulleted(r.rows[r.at].text)
	// An order may take the lines below it, or depend on one of them.
	if p, typed := r.formal(text); typed && (len(p.Lines) > 1 || !r.isSound(r.alone(text, r.context.Heading), text)) {
		r.takeFormal(p, r.lines[r.at:r.at+len(p.Lines)])
		return true
	}
	sentence := []string{text}
	for _, more := range r.rows[r.at+1 : r.joinable()] {
		sentence = append(sentence, more.text)
	}
	for n := len(sentence); n > 1; n-- {
		if r.understand(strings.Join(sentence[:n], " "), r.at+n) {
			return true
		}
	}
	return r.understand(text, r.at+1)
}

// joinable is runOn, until a text has had too many rows joined. Those that may
// be one sentence are then read singly, and asked about.
func (r *textReader) joinable() int {
	const longest, mostJoinings = 8, 3000
	if r.joinings < mostJoinings {
		end := r.runOn(longest)
		r.joinings += end - r.at - 1
		return end
	}
	if end := r.runOn(2); end > r.at+1 {
		r.unsure = doubt{why: "In so long a mail, Umpire cannot tell whether this is a whole order or part of one.", from: r.at, to: max(end, r.unsure.to)}
	}
	return r.at + 1
}

// runOn returns the end of the rows, up to so many, that may be one sentence with the row in hand.
func (r *textReader) runOn(most int) int {
	end := r.at + 1
	for ; end < min(r.at+most, len(r.rows)) && !endsSentence(r.rows[end-1].text) && !r.rows[end].printed; end++ {
		next := r.rows[end].text
		switch m := r.markAt(end); {
		case r.wraps(end-1) && (m == plain || m == looseOrder || m == idle):
		case m == plain && !isQuoted(next) && unbulleted(next) == next && r.grammar.Knows(next) && r.grammar.Names(next) && !r.understands(next):
		default:
			return end
		}
	}
	return end
}

// understands reports whether a text would be an order below the row in hand.
func (r *textReader) understands(text string) bool {
	c := r.context
	if above, err := r.grammar.Read(unbulleted(r.rows[r.at].text), c); err == nil {
		c = above.Context
	}
	_, err := r.grammar.Read(text, c)
	return err == nil
}

// formal reads a row by the forms, and reports whether they take it as it stands.
func (r *textReader) formal(text string) (reader.Passage, bool) {
	p := r.alone(text, r.context.Heading)
	if p.Form != nil && r.rows[r.at].whole && text == r.rows[r.at].text {
		p = r.forms.At(r.at+1, r.context.Heading)
	}
	return p, r.isSound(p, text)
}

func (r *textReader) isSound(p reader.Passage, text string) bool {
	return p.Form != nil && p.Form.Body == rules.NoBody && p.Err == nil && !p.Presumed && (r.hooks.Vague == nil || !r.hooks.Vague(text))
}

// understand takes the rows up to end for one line, if that is an order.
func (r *textReader) understand(text string, end int) bool {
	if p := r.alone(text, r.context.Heading); r.isSound(p, text) && (end == r.at+1 || !strings.Contains(p.Form.Pattern, "...")) {
		p.Lines = r.lines[r.at:end]
		r.takeFormal(p, []string{text})
		return true
	}
	reading, err := r.grammar.Read(text, r.context)
	if r.guessed != nil && (err != nil || reading.Doubt != "") {
		if below, fault := r.grammar.Read(text, *r.guessed); fault == nil {
			reading, err = below, nil
			reading.Doubt = "This depends on the line above it, which was not understood."
		}
	}
	if err != nil || len(reading.Orders) == 0 && !reading.Idle && !reading.Awaits && r.isCourtesy(text) {
		return false
	}
	r.takeReading(reading, end)
	return true
}

// takeFormal adds a passage that is in the manual's words.
func (r *textReader) takeFormal(p reader.Passage, lines []string) {
	piece := Piece{Kind: Order, Meant: strings.Join(lines, "\n")}
	for _, o := range p.Orders {
		if o.Slot().Sealed() {
			piece.orders = append(piece.orders, &phrase.Order{Text: o.String(), Fixed: true, Named: p.Heading != r.context.Heading})
		}
	}
	if r.depth > 0 && len(piece.orders) == len(p.Orders) {
		piece.Meant = "" // a proposal cannot lean on a heading above it
	}
	if p.Heading != r.context.Heading || !r.forms.IsCommon(p.Form) && p.Form.Free {
		r.context.Subjects, r.context.Topic = nil, ""
	}
	r.context.Heading, r.context.Parted, r.guessed = p.Heading, false, nil
	r.add(piece, r.at+len(p.Lines))
}

// conversational is how a sentence starts that may be said to another player.
var conversational = lazy.Regexp(`(?i)^\W*(?:i|we|you|yes|no|ok|okay|sure|please|let'?s|and|but|so|then)\b`)

// takeReading adds a line that is in the writer's own words.
func (r *textReader) takeReading(reading phrase.Reading, end int) {
	p := Piece{Kind: Order, Reworded: true, awaits: reading.Awaits, subjects: reading.Subjects}
	// Beside an order in its line, "no moves" is only a remark.
	if p.idle = reading.Idle && !slices.ContainsFunc(reading.Orders, func(o phrase.Order) bool { return o.Text != "" }); p.idle {
		reading.Orders = append(slices.Clip(reading.Orders), phrase.Order{Text: pass})
	}
	for _, o := range reading.Orders {
		p.orders = append(p.orders, &o)
	}
	if reading.Remark && len(p.orders) == 0 && !p.awaits {
		p.Kind, p.remark = Courtesy, true
	}
	doubt := reading.Doubt
	if r.ReplyHeading != "" && len(p.orders) > 0 && !strings.Contains(reading.Line, ":") {
		doubt = "This answers press, so it may be meant for its author. If it is, send it again below a line that says REPLY."
	}
	reading.Earlier = r.context.Earlier
	r.context, r.guessed = reading.Context, nil
	if doubt != "" && p.Kind == Order {
		p = p.doubted(doubt)
		r.guessed = &reading.Context
		r.forget()
	}
	r.add(p, end)
	span := r.pieces[len(r.pieces)-1].Span
	for _, aside := range reading.Asides {
		if span.Text = aside; p.Kind != Refusal && !r.isSigned(aside, end) {
			r.keep(Piece{Span: span, Kind: Chat})
		}
	}
}

// conjunction is where one request may follow another within a sentence.
var conjunction = lazy.Regexp(`(?i)[.!?;]["”]?\s+|,\s+(?:and |but )?|\s(?:and|then|but)\s`)

// readUpToOpening reads the start of a row in which free text opens further on.
func (r *textReader) readUpToOpening() bool {
	const most = 12
	text := unbulleted(r.rows[r.at].text)
	for _, at := range conjunction().FindAllStringIndex(text, most) {
		before, rest := text[:at[0]+1], text[at[1]:]
		o, opens := r.opening([]string{rest})
		if !opens || o.Manner == phrase.Inline || o.Manner == phrase.Label && !endsSentence(before) {
			continue
		}
		reading, err := r.grammar.Read(before, r.context)
		switch {
		case r.isCourtesy(before):
			r.addBefore(Piece{Kind: Courtesy}, r.at+1, rest)
		case err == nil && !reading.Awaits:
			r.rows[r.at] = row{text: words.Trimmed(before)}
			r.takeReading(reading, r.at+1)
			r.at--
			r.rows[r.at] = row{text: rest}
		case endsSentence(before) && !r.grammar.Names(before) && !phrase.Hedges(before):
			r.addBefore(Piece{Kind: Chat}, r.at+1, rest)
		default:
			return false
		}
		return true
	}
	return false
}

// readUnknown deals with a row that is no good order, no free text and no courtesy.
func (r *textReader) readUnknown() {
	text := unbulleted(r.rows[r.at].text)
	p, _ := r.formal(text)
	if p.Form != nil && !p.Presumed {
		r.readFaulty(p, text)
		return
	}
	end := r.at + 1
	for r.wraps(end-1) && r.markAt(end) == plain {
		text, end = text+" "+r.rows[end].text, end+1
	}
	piece := Piece{Reason: r.notUnderstood(), Puzzled: true}
	if _, err := r.grammar.Read(text, r.context); err != nil && !errors.Is(err, rules.ErrOther) {
		piece = Piece{Reason: err.Error()}
	} else if !r.namesGame(text) && !r.isSlipForOrder(text) {
		r.add(Piece{Kind: Chat}, end)
		r.forget()
		return
	}
	if body := r.bodyBelow(end); body > end {
		piece.Reason, piece.Puzzled = r.notUnderstood()+" The lines below it go with it, and were neither obeyed nor sent.", false
		end = body
	} else {
		piece.Proposal = r.likely(text)
	}
	r.add(piece, end)
	r.forget()
}

func (r *textReader) notUnderstood() string {
	const reason = "This speaks of the game, but is no order that Umpire understands. HELP lists the orders."
	if r.Unmoderated {
		return reason
	}
	return reason + " Words for the moderator go between NOTE and END."
}

// namesGame reports whether a text names something of the game, outside its courtesies.
func (r *textReader) namesGame(text string) bool {
	return slices.ContainsFunc(phrase.Sentences(text), func(s string) bool { return r.grammar.Names(s) && !r.isCourtesy(s) })
}

// readFaulty deals with a row that the forms know for an order, and do not take as it stands.
func (r *textReader) readFaulty(p reader.Passage, text string) {
	end := r.at + len(p.Lines)
	lines := append([]string{text}, r.lines[r.at+1:end]...)
	piece := Piece{Form: p.Form}
	if len(lines) == 1 {
		piece.Proposal = r.likely(text)
	}
	_, why := r.grammar.Read(text, r.context)
	switch {
	case p.Err == nil:
		piece.Reason, piece.Proposal = "This can be read in more than one way.", cmp.Or(piece.Proposal, text)
	case why != nil && !errors.Is(why, rules.ErrOther):
		piece.Reason = why.Error()
	case p.Fits() && !p.Headless && (len(p.Orders) == 0 || piece.Proposal == ""):
		// The last word is the game's, as an order above may yet put this one right.
		piece.Kind, piece.Meant = Order, strings.Join(lines, "\n")
	default:
		piece.Reason = p.Err.Error()
	}
	r.add(piece, end)
	if r.forget(); piece.Kind == Order && !r.forms.IsCommon(p.Form) && r.guessed == nil {
		r.context.Heading = p.Heading
	}
}

// bodyBelow returns the end of the rows that a heading which was not understood
// takes with it. That is end itself, unless the row in hand is such a heading.
func (r *textReader) bodyBelow(end int) int {
	const short = 5 // words
	text := r.rows[r.at].text
	colon := strings.HasSuffix(text, ":")
	if !colon && (len(strings.Fields(text)) > short || !addressed().MatchString(text)) {
		return end
	}
	if stop, closed := r.findEnd(end, false); closed {
		return stop + 1
	}
	if colon && phrase.Conditions(text) {
		return r.paragraphEnd(end)
	}
	return end
}

// readQuoted deals with a run of lines behind > or |, outside any block.
func (r *textReader) readQuoted() {
	var bare []string
	end, answered := r.at, true
	for ; end < len(r.rows) && isQuoted(r.rows[end].text); end++ {
		text := words.Trimmed(strings.TrimLeft(r.rows[end].text, ">| \t"))
		bare, answered = append(bare, text), answered && r.wasSent(text)
	}
	piece := Piece{Kind: Courtesy, Reason: "a quotation"}
	if !answered {
		const why = "A line behind > or | is not obeyed. Send it without that mark."
		if proposal, ordered := r.reread(strings.Join(bare, "\n")); ordered {
			piece = Piece{Reason: why, Proposal: proposal}
		}
	}
	if r.add(piece, end); piece.Kind == Refusal {
		r.forget()
	}
}

// wasSent reports whether a line is one of the mail that is answered.
func (s *session) wasSent(text string) bool {
	if s.sent == nil {
		s.sent = map[string]bool{"": true}
		for line := range strings.Lines(s.Answered) {
			s.sent[words.Fold(line)] = true
		}
	}
	return s.sent[words.Fold(text)]
}
