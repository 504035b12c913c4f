package rules

import (
	"errors"
	"slices"
	"strings"
)

// A Form is one way to write an order. The same table reads mail, answers
// HELP and recognises a mistyped keyword.
type Form struct {
	// Pattern is the line as a player writes it: KEYWORDS and punctuation,
	// <placeholders>, [optional parts] and {one|other}. A last <text...>
	// takes the rest of the line untouched, even if that is nothing.
	Pattern string
	// Help says what the order does. A form without it is left out of HELP.
	Help string
	Body Body
	// Free marks a syntax that no pattern can express. Pattern is then an
	// example, and Read is shown every line that no earlier form took.
	Free bool
	// Read makes the typed orders. It may be tried on several readings of a
	// line, so it changes nothing but the Line. It returns ErrOther to leave
	// the line to later forms, and no orders for a mere heading.
	Read func(*Line) ([]Order, error)
	// Blank, if set, takes a mail address out of a line for the game's record.
	// What it returns must change the game's state just as the line did.
	Blank func(line string) string
}

var unmarked = strings.NewReplacer("...>", ">", "{", "", "}", "")

// Usage returns the pattern as it is shown to players.
func (f Form) Usage() string {
	usage := unmarked.Replace(f.Pattern)
	if f.Body != NoBody {
		usage += " ... END"
	}
	return usage
}

// A Body says whether a form opens a block.
type Body int

const (
	// NoBody is an order of one line, unless Read takes more.
	NoBody Body = iota
	// OpenBody runs to END or, failing that, to the next order.
	OpenBody
	// ClosedBody goes to other people, so without END it is refused whole.
	ClosedBody
)

// A Line is a line of a mail that fits a form, and the way to those below it.
type Line struct {
	// Text is the whole line, trimmed.
	Text string
	// Body is the text of a block, which is never empty.
	Body string
	// Heading is kept from line to line for the forms' own use, such as the
	// ship that the lines below are for.
	Heading string
	// Presumed is set by a form that does not know the line, and takes it for a
	// heading only so that those below do not pass to the heading above.
	Presumed bool

	captures []capture
	cursor
}

// Get returns what was typed for a placeholder, or "".
func (l *Line) Get(placeholder string) string {
	for _, c := range l.captures {
		if c.placeholder == placeholder {
			return c.text
		}
	}
	return ""
}

// Has reports whether the line matched a keyword of its pattern.
func (l *Line) Has(keyword string) bool {
	return slices.Contains(l.captures, capture{literal: strings.ToLower(keyword)})
}

// Peek returns the next line with its indentation. There is none at the end
// of the mail or at a quoted line.
func (l *Line) Peek() (string, bool) { return l.peek() }

// Take makes the next line part of this order.
func (l *Line) Take() { l.at = min(l.at+1, len(l.page.lines)) }

// Words takes the lines below that are marked as Verbatim.
func (l *Line) Words() []string {
	var words []string
	for ; l.at < len(l.page.lines) && isVerbatim(l.page.lines[l.at]); l.at++ {
		words = append(words, strings.TrimPrefix(l.page.lines[l.at], verbatim))
	}
	return words
}

// AtOrder reports whether the next line is END or starts an order, if only a
// mistyped one.
func (l *Line) AtOrder() bool { return l.atOrder(l.Heading) }

// Paragraph takes the lines that a mail program may have wrapped this one
// into: those up to a blank line, a quoted line or the next order.
func (l *Line) Paragraph() []string {
	lines := l.Words()
	for {
		next, ok := l.peek()
		if next = Trimmed(next); !ok || next == "" || l.probing {
			return lines
		}
		if !wrapped(l.page.lines[l.at-1], next) && l.AtOrder() {
			return lines
		}
		lines = append(lines, next)
		l.at++
	}
}

// wrapped reports whether a line is the tail of a sentence that overran the
// line before, though it reads "wait." or "help".
func wrapped(before, line string) bool {
	const narrowestWrap = 70
	word, _, _ := strings.Cut(line, " ")
	before = strings.TrimSpace(before)
	return len(before)+1+len(word) > narrowestWrap && !strings.ContainsAny(before[len(before)-min(1, len(before)):], ".!?") &&
		word == strings.ToLower(word) && !strings.Contains(line, ":")
}

// Clause reads part of the line by other forms, for orders that share a line.
// It returns ErrOther if the clause is neither one of them nor a slip for one.
func (l *Line) Clause(clause string, forms []Form) ([]Order, error) {
	inner := cursor{page: newPage([]string{clause}, forms), probing: l.probing}
	heading := l.Heading
	if passage := inner.read(&heading); passage.Form != nil {
		return passage.Orders, passage.Err
	}
	return nil, ErrOther
}

// A try is one form's verdict on a line.
type try struct {
	line   Line
	orders []Order
	err    error
	closed bool // the line opens a block that has its END
}

// try reads the line that c has just passed, whose text is given. Of several
// readings it keeps the first good one, else the first that is surely meant.
func (f *Form) try(text string, tokens []token, heading string, c cursor) try {
	const mostReadings = 8
	best, readings := try{err: ErrOther}, 0
	read := func(captures []capture) bool {
		t := try{line: Line{Text: text, Heading: heading, captures: captures, cursor: c}}
		t.read(f)
		if t.rank() > best.rank() {
			best = t
		}
		readings++
		return t.err == nil || readings == mostReadings
	}
	if f.Free {
		read(nil)
	} else {
		eachMatch(f.Pattern, text, tokens, read)
	}
	return best
}

func (t *try) read(f *Form) {
	if f.Body != NoBody {
		t.readBlock(f)
		return
	}
	if t.line.page.overread() && !t.line.probing {
		// Line after line of chat is each reading all that lies below it.
		glance := try{line: t.line}
		glance.line.probing = true
		if _, glance.err = f.Read(&glance.line); !glance.meant() {
			t.err = glance.err
			return
		}
	}
	t.orders, t.err = f.Read(&t.line)
}

func (t *try) readBlock(f *Form) {
	header := t.line
	header.Body = "…"
	if _, t.err = f.Read(&header); t.line.probing || errors.Is(t.err, ErrOther) {
		return
	}
	// "Press to Bob" is chat, unless it has an END.
	if _, t.closed = t.line.blockEnd(t.line.Heading); !t.meant() {
		return
	}
	start := t.line.cursor
	body, closed := t.line.block(f.Body, t.line.Heading)
	if t.err == nil && f.Body == ClosedBody && closed {
		t.err = start.checkRunOn(t.line.at-1, t.line.Heading)
	}
	switch {
	case t.err != nil, body == "" && closed:
	case f.Body == ClosedBody && !closed:
		t.err = errUnclosed
	case body == "":
		t.err = Doubt("Nothing follows this line. Write the text below it, then END.")
	default:
		t.line.Body = body
		t.orders, t.err = f.Read(&t.line)
	}
}

var errUnclosed = Refuse("This goes to other people, so it must end with a line that says just END. " +
	"None of it was sent, and none of it was read as orders.")

// meant reports whether the line is an order, good or bad, and not chat.
func (t *try) meant() bool {
	return t.rank() > 1 || t.rank() == 1 && (t.closed || Shouted(t.line.Text))
}

func (t *try) rank() int {
	switch {
	case t.err == nil:
		return 3
	case errors.Is(t.err, ErrOther):
		return 0
	case doubtful(t.err):
		return 1
	}
	return 2
}
