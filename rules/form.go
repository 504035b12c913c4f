package rules

import "strings"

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
