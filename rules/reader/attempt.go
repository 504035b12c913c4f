package reader

import (
	"errors"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An attempt is one form's reading of a line.
type attempt struct {
	cursor   // just below what the form has taken
	line     rules.Line
	captures []capture
	orders   []rules.Order
	err      error
	closed   bool // the line opens a block that has its END
}

// try reads the line that c has just passed, whose text is given. Of several
// readings it keeps the first good one, else the first that is surely meant.
func (c *cursor) try(f *rules.Form, text string, tokens []token, heading string) attempt {
	const mostReadings = 8
	best, readings := attempt{err: rules.ErrOther}, 0
	read := func(captures []capture) bool {
		a := attempt{cursor: *c, line: rules.Line{Text: text, Heading: heading}, captures: captures}
		a.run(f)
		if a.rank() > best.rank() {
			best = a
		}
		readings++
		return a.err == nil || readings == mostReadings
	}
	if f.Free {
		read(nil)
	} else {
		eachMatch(f.Pattern, text, tokens, read)
	}
	return best
}

// ask shows the line to the form, and moves past what the form takes.
func (a *attempt) ask(f *rules.Form) ([]rules.Order, error) {
	a.line.Source, a.line.Next = source{a.input, a.probing, a.captures}, a.at
	orders, err := f.Read(&a.line)
	a.at = a.line.Next
	return orders, err
}

func (a *attempt) run(f *rules.Form) {
	if f.Body != rules.NoBody {
		a.runBlock(f)
		return
	}
	if a.input.overread() && !a.probing {
		// Line after line of chat is each reading all that lies below it.
		trial := *a
		trial.probing = true
		if _, trial.err = trial.ask(f); !trial.meant() {
			a.err = trial.err
			return
		}
	}
	a.orders, a.err = a.ask(f)
}

func (a *attempt) runBlock(f *rules.Form) {
	header := *a
	header.line.Body = "…"
	if _, a.err = header.ask(f); a.probing || errors.Is(a.err, rules.ErrOther) {
		return
	}
	// "Press to Bob" is chat, unless it has an END.
	if _, a.closed = a.blockEnd(a.line.Heading); !a.meant() {
		return
	}
	start := a.cursor
	body, closed := a.block(f.Body, a.line.Heading)
	if a.err == nil && f.Body == rules.ClosedBody && closed {
		a.err = start.checkRunOn(a.at-1, a.line.Heading)
	}
	switch {
	case a.err != nil, body == "" && closed:
	case f.Body == rules.ClosedBody && !closed:
		a.err = errUnclosed
	case body == "":
		a.err = words.Doubt("Nothing follows this line. Write the text below it, then END.")
	default:
		a.line.Body = body
		a.orders, a.err = a.ask(f)
	}
}

var errUnclosed = words.Refuse("This goes to other people, so it must end with a line that says just END. " +
	"None of it was sent, and none of it was read as orders.")

// meant reports whether the line is an order, good or bad, and not chat.
func (a *attempt) meant() bool {
	return a.rank() > 1 || a.rank() == 1 && (a.closed || words.Shouted(a.line.Text))
}

func (a *attempt) rank() int {
	switch {
	case a.err == nil:
		return 3
	case errors.Is(a.err, rules.ErrOther):
		return 0
	case words.IsDoubt(a.err):
		return 1
	}
	return 2
}
