// Package interpret divides what a person wrote into orders, free text, chat
// and courtesy, and spells the orders as the manual does.
//
// The pieces that it returns cover every line. It files nothing and guesses
// nothing: where a reading is only likely, or the end of words for another
// player is not certain, the piece is a refusal that carries a proposal.
package interpret

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// PartBreak is a line that stands between a mail's text and an attachment's.
// No free text runs across it.
const PartBreak = "\f"

// A Request is a text, and all that bears on how it is read.
type Request struct {
	Text string
	// Subject is the mail's, which may be the heading of its text.
	Subject string
	// GameNames are the game's id and, if it has one, its number in the ledger.
	GameNames []string
	// Common, View and Template are as for reader.New.
	Common   []rules.Form
	View     rules.View
	Template []string
	// Vocabularies are the game's, if it has one, and then the referee's.
	Vocabularies []phrase.Vocabulary

	// Writer is the sender's own name, if it is known.
	Writer string
	// Narrator is set for the moderator, whose free text tells what seats have done.
	Narrator bool
	// Unmoderated is set in a game that has no moderator to write to.
	Unmoderated bool
	// Filed is set if the seat has orders on file.
	Filed bool
	// Answered is the text of the mail that this one answers.
	Answered string
	// Printed, if set, returns the sentences of Umpire's that stand beside the template.
	Printed func() []string
	// ReplyHeading opens press to the author of the press that this answers, if it does.
	ReplyHeading string
	HasFiles     bool
}

// A Kind says what a piece is.
type Kind int

// Only an Order can still be refused, by whoever carries it out.
const (
	Refusal Kind = iota
	Order
	Chat
	Courtesy
)

// A Piece is some lines, or a sentence of one, that stand or fall together.
type Piece struct {
	fate.Span
	Kind Kind
	// Meant is the text for the order forms to read. Reworded is set if it is not as typed.
	Meant    string
	Reworded bool
	// Reason is why it is refused or left aside.
	Reason string
	// Proposal is what it probably means, to be offered if it is refused.
	Proposal string
	// Form is the one that a refused piece resembles, if any.
	Form *rules.Form
	// PartOf is the piece whose order this one was joined to, and with which it falls.
	PartOf fate.Span
	// Proposed is set if another piece's Proposal covers this one.
	Proposed bool
	// FreeText marks words under a heading, and Reply a whole mail that goes to the author of the press answered.
	FreeText, Reply bool
	// OnlyNow marks words whose heading fits no step before the open one.
	OnlyNow bool
	// Puzzled marks what is refused only because nothing fits it, and Aimless
	// the moderator's chat, which is refused only for want of a reader.
	Puzzled, Aimless bool

	orders   []*phrase.Order // if it is in the writer's own words
	idle     bool            // it says that there is nothing to order
	remark   bool            // it says what will happen anyway
	subjects []string        // of the list that it heads
	awaits   bool            // it heads a list
}

// Read returns the pieces of a text, in order.
func Read(req Request) []Piece {
	s := &session{Request: req, courtesies: map[string]bool{}}
	text, unread := cutAtMostLines(req.Text)
	var vocabularies []phrase.Vocabulary
	for _, v := range req.Vocabularies {
		if v.For != nil {
			v = v.For(text)
		}
		vocabularies, s.hooks = append(vocabularies, v), mergeHooks(s.hooks, v)
	}
	r := s.newReader(text)
	s.grammar = phrase.New(s.isCourtesy, append(vocabularies, s.formsVocabulary(r.forms))...)
	r.markPrinted()
	r.findSubject()
	r.readAll()
	r.reviewWhole()
	return append(r.pieces, unread...)
}

// MostLines bounds the written lines of a text, and so the time for reading it.
const MostLines = 10_000

// cutAtMostLines returns the lines that are to be read, and a refusal of any others.
func cutAtMostLines(text string) (string, []Piece) {
	lines, written := strings.Split(text, "\n"), 0
	for i, line := range lines {
		if strings.TrimSpace(line) != "" {
			written++
		}
		if written > MostLines {
			return strings.Join(lines[:i], "\n"), []Piece{{
				Span:   fate.Span{First: i + 1, Last: len(lines), Text: line},
				Reason: fmt.Sprintf("A mail can hold at most %d lines. Nothing was read from here on.", MostLines),
			}}
		}
	}
	return text, nil
}

// A session is what the readers of one text share.
type session struct {
	Request
	grammar *phrase.Grammar
	hooks   phrase.Vocabulary
	sent    map[string]bool // the lines of Answered, folded
	// courtesies holds the answers of isCourtesy, which is asked about one clause many times.
	courtesies map[string]bool
	// These count the costly kinds of work, which a mail may only cause so often.
	rereadings, probes, joinings int
}

func mergeHooks(into, v phrase.Vocabulary) phrase.Vocabulary {
	if v.Opens != nil {
		into.Opens = v.Opens
	}
	if v.Official != nil {
		into.Official = v.Official
	}
	if v.Garbles != nil {
		into.Garbles = v.Garbles
	}
	if v.Vague != nil {
		into.Vague = v.Vague
	}
	if v.Reconcile != nil {
		into.Reconcile = v.Reconcile
	}
	if into.Unheaded == "" {
		into.Unheaded = v.Unheaded
	}
	return into
}

// A textReader goes down a text. A proposal is made by mending some lines and
// giving them to a reader of their own.
type textReader struct {
	*session
	forms   *reader.Reader
	lines   []string // as typed
	rows    []row
	at      int // in rows
	pieces  []Piece
	orders  int  // among the pieces, good or bad
	ordered bool // hasOrders, while the rows are being read
	context phrase.Context
	// guessed is the context that a proposal above would give.
	guessed *phrase.Context
	depth   int // of proposals within proposals

	unsure doubt
	// subject is the heading in the mail's subject, until it has opened a text.
	subject *phrase.Opening
	// unclosed is set below text for the moderator that had no END, and
	// cutShort if what ended that text may have been a line of it.
	unclosed, cutShort bool
	// turn is the number in the last title that had one.
	turn string

	// These keep the time for reading in proportion to the text.
	remainders int // bytes that were read again, as the rest of a line
	scanned    scan
	paragraph  struct{ from, to int }       // the rows that paragraphEnd last went over
	passages   map[[2]string]reader.Passage // by text and heading
}

// A doubt turns the orders that start in some rows into proposals.
type doubt struct {
	why      string
	from, to int
	// onlyOwnWords spares orders that are spelt as in the manual.
	onlyOwnWords bool
}

func (s *session) newReader(text string) *textReader {
	r := &textReader{session: s, forms: reader.New(text, s.Common, s.View, s.Template), lines: strings.Split(text, "\n")}
	r.rows, r.passages = make([]row, len(r.lines)), map[[2]string]reader.Passage{}
	for i, line := range r.lines {
		r.rows[i] = row{text: words.Trimmed(line), whole: true}
		if line == PartBreak {
			r.rows[i].mark = partEnd
		}
	}
	return r
}

// alone is Reader.Alone. One line is asked about several times running.
func (r *textReader) alone(text, heading string) reader.Passage {
	const remembered = 64
	key := [2]string{text, heading}
	p, known := r.passages[key]
	if !known {
		if len(r.passages) == remembered {
			clear(r.passages)
		}
		p = r.forms.Alone(text, heading)
		r.passages[key] = p
	}
	return p
}

func (r *textReader) readAll() {
	for r.at < len(r.rows) {
		row := r.rows[r.at]
		if !row.whole {
			r.remainders += len(row.text)
		}
		if why := r.whyStop(); why != "" && row.text != "" {
			r.keep(Piece{Span: fate.Span{First: r.at + 1, Last: len(r.rows), Text: row.text}, Reason: why})
			break
		}
		r.readRow()
	}
	r.closeLists()
	r.spellOrders()
}

// whyStop says why no more of the text can be read, if that is so.
func (r *textReader) whyStop() string {
	const mostRemainders = 512 << 10
	switch {
	case max(r.orders, len(r.context.Earlier)) >= reader.MostInMail: // one piece may hold many
		return reader.ErrTooMany.Error()
	case r.remainders > mostRemainders:
		return "Too many orders and messages share their lines. Give each a line of its own. Nothing was read from here on."
	}
	return ""
}

// add appends the piece that runs from the row in hand up to another, and moves there.
func (r *textReader) add(p Piece, end int) {
	for end > r.at+1 && r.rows[end-1].text == "" {
		end--
	}
	typed := []string{r.rows[r.at].text}
	if r.rows[r.at].whole {
		typed[0] = r.lines[r.at]
	}
	p.Span = fate.Span{First: r.at + 1, Last: end, Text: words.Trimmed(strings.Join(append(typed, r.lines[r.at+1:end]...), "\n"))}
	r.keep(p)
	r.at = end
}

// addBefore is add for a piece that leaves the rest of its last row to be read.
func (r *textReader) addBefore(p Piece, end int, rest string) {
	if rest == "" {
		r.add(p, end)
		return
	}
	n := len(r.pieces)
	r.add(p, end)
	r.pieces[n].Text = words.Trimmed(strings.TrimSuffix(r.pieces[n].Text, rest))
	r.at = end - 1
	r.rows[r.at] = row{text: rest}
}

func (r *textReader) keep(p Piece) {
	if p.Kind == Order && r.unsure.from <= r.at && r.at < r.unsure.to && (!r.unsure.onlyOwnWords || p.Reworded) {
		p = p.doubted(r.unsure.why)
	}
	if p.Kind == Order || p.Kind == Refusal {
		r.orders++
	}
	if p.Kind == Order {
		r.context.Earlier, r.ordered = append(r.context.Earlier, p.orders...), r.ordered || !p.idle
	}
	r.pieces = append(r.pieces, p)
}

// doubted turns an order into a question.
func (p Piece) doubted(why string) Piece {
	p.Kind, p.Reason, p.Proposal = Refusal, why, p.spelt()
	p.Meant, p.orders = "", nil
	return p
}

// spelt returns an order piece as the manual would have it.
func (p Piece) spelt() string {
	if p.Meant != "" {
		return p.Meant
	}
	var lines []string
	for _, o := range p.orders {
		if o.Text != "" && (o.Text != pass || !slices.Contains(lines, pass)) {
			lines = append(lines, o.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// forget ends the subject that the lines above were about, so that those below
// a line which was not understood never pass to it.
func (r *textReader) forget() { r.context = phrase.Context{Earlier: r.context.Earlier, Lost: true} }
