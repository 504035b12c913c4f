// Package fate accounts for every line and file that a person sends.
//
// An Account is opened on the text itself, so it cannot leave a line out, and
// the zero Fate is a refusal, so a line that nothing claims is refused. Work
// that forgets a line therefore costs its writer a question, and never an order.
package fate

import (
	"cmp"

	"example.org/umpire/rules"
)

// A Kind is one of the four things that can become of a line.
type Kind int

// The kinds, the gravest first.
const (
	Refused Kind = iota
	PassedOn
	Obeyed
	Courtesy
)

// A Fate is what became of some words or a file.
type Fate struct {
	kind    Kind
	reason  string
	readers []rules.Seat
}

// Obey is the fate of an order that was filed or done.
func Obey() Fate { return Fate{kind: Obeyed} }

// Refuse is the fate of what was not done. The reason gives the fix, or asks.
func Refuse(reason string) Fate { return Fate{reason: reason} }

// PassOn is the fate of words or a file that go to people. With nobody to read
// them, they are refused.
func PassOn(readers ...rules.Seat) Fate {
	if len(readers) == 0 {
		return Refuse("This would reach nobody.")
	}
	return Fate{kind: PassedOn, readers: readers}
}

// LeaveAside is the fate of a greeting, a signature and the like. The reason, if it
// is not mere courtesy, completes "left aside as".
func LeaveAside(reason string) Fate { return Fate{kind: Courtesy, reason: reason} }

// Kind says which of the four it is.
func (f Fate) Kind() Kind { return f.kind }

// Readers returns to whom it was passed on.
func (f Fate) Readers() []rules.Seat { return f.readers }

// Reason says why it was refused or left aside.
func (f Fate) Reason() string {
	if f.kind == Refused {
		return cmp.Or(f.reason, "Nothing was done with this. If it is an order, send it again on a line of its own.")
	}
	return f.reason
}
