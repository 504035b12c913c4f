package rules

// A Line is a line of a mail that fits a form, and the way to those below it.
// Package reader makes them. A copy can look ahead without moving the original.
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
	// Headless is set by a form that refuses the line for want of a heading,
	// so that it is never read again under one from further up.
	Headless bool

	// Source and Next are the reader's. Forms use the methods below.
	Source LineSource
	Next   int // index of the first line of the mail that is not yet taken
}

// A LineSource answers for a Line. It keeps no place in the mail, but is told
// the index of the line to start at.
type LineSource interface {
	Get(placeholder string) string
	Has(keyword string) bool
	Clause(clause, heading string, forms []Form) ([]Order, error)

	Len() int // of the mail, in lines
	Peek(at int) (string, bool)
	AtOrder(at int, heading string) bool
	Words(at int) []string
	Paragraph(at int, heading string) []string
}

// Get returns what was typed for a placeholder, or "".
func (l *Line) Get(placeholder string) string { return l.Source.Get(placeholder) }

// Has reports whether the line matched a keyword of its pattern.
func (l *Line) Has(keyword string) bool { return l.Source.Has(keyword) }

// Clause reads part of the line by other forms, for orders that share a line.
// It returns ErrOther if the clause is neither one of them nor a slip for one.
func (l *Line) Clause(clause string, forms []Form) ([]Order, error) {
	return l.Source.Clause(clause, l.Heading, forms)
}

// Peek returns the next line with its indentation. There is none at the end
// of the mail or at a quoted line.
func (l *Line) Peek() (string, bool) { return l.Source.Peek(l.Next) }

// AtOrder reports whether the next line is END or starts an order, if only a
// mistyped one.
func (l *Line) AtOrder() bool { return l.Source.AtOrder(l.Next, l.Heading) }

// Take makes the next line part of this order.
func (l *Line) Take() { l.Next = min(l.Next+1, l.Source.Len()) }

// Words takes the lines below that are marked as free text.
func (l *Line) Words() []string { return l.take(l.Source.Words(l.Next)) }

// Paragraph takes the lines that a mail program may have wrapped this one
// into: those up to a blank line, a quoted line or the next order.
func (l *Line) Paragraph() []string { return l.take(l.Source.Paragraph(l.Next, l.Heading)) }

func (l *Line) take(lines []string) []string {
	l.Next += len(lines)
	return lines
}
