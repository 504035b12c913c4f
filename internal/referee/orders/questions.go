package orders

import (
	"slices"

	"example.org/umpire/internal/interpret"
)

// These say what an input asks for, before it is carried out.

// Has reports whether the input has a flag.
func (run *Run) Has(f Flag) bool { return slices.Contains(run.flags, f) }

// Flags lists all that it has.
func (run *Run) Flags() []Flag { return run.flags }

// FilesOrders reports whether the input would touch the seat's orders for the step.
func (run *Run) FilesOrders() bool { return !run.Has(Check) && run.hasOrders() }

func (run *Run) hasOrders() bool {
	return run.gameText != "" || run.Has(Pass) || run.Has(Cancel) || run.Has(Wait) || run.Has(NoWait) || len(run.GameFiles()) > 0
}

// FitsNoEarlierStep reports whether a heading shows that it was not written for a step that has closed.
func (run *Run) FitsNoEarlierStep() bool {
	return slices.ContainsFunc(run.pieces, func(p interpret.Piece) bool { return p.OnlyNow })
}

// HasOrderLines reports whether its text has an order for the game, or a command.
func (run *Run) HasOrderLines() bool { return run.gameText != "" || len(run.commands) > 0 }

// DoesAnything reports whether it has more than flags that file nothing.
func (run *Run) DoesAnything() bool {
	return run.FilesOrders() || len(run.commands) > 0 || len(run.club.Lines()) > 0
}

// OnlyAsks reports whether the input wants an answer and nothing else.
func (run *Run) OnlyAsks() bool {
	return run.Has(Check) || (run.Has(Help) || run.Has(Status) || run.Has(Rules)) && !run.DoesAnything()
}

// OnlyResumes reports whether RESUME is all that it orders in the game.
func (run *Run) OnlyResumes() bool {
	return len(run.commands) == 1 && run.commands[0].command == command(resume{}) && !run.FilesOrders()
}

// IgnoresClose reports whether the input leaves the step's orders and seats alone.
func (run *Run) IgnoresClose() bool {
	return !run.FilesOrders() && len(run.club.Lines()) == 0 && !slices.ContainsFunc(run.commands, func(c typed) bool {
		switch c.command.(type) {
		case announcement, extend, note, pause, readdress, resume, roll, setDeadline, staffing:
			return false
		}
		return true
	})
}

// ordersNothing reports whether no line of the input is an order.
func (run *Run) ordersNothing() bool {
	asks := slices.ContainsFunc(run.flags, func(f Flag) bool { return f != Also && f != StepNamed })
	return !asks && !run.DoesAnything()
}

// AsksOfGame reports whether a line of the input was meant for the game, and refused.
func (run *Run) AsksOfGame() bool {
	aimless := slices.DeleteFunc(slices.Clone(run.pieces), func(p interpret.Piece) bool { return !p.Aimless })
	return len(run.Receipt.Refusals()) > len(aimless)
}

// IsChat reports whether the input has no order, and no line of it was refused.
func (run *Run) IsChat() bool { return run.ordersNothing() && len(run.Receipt.Refusals()) == 0 }

// IsChatter reports whether it has nothing of the game in it.
func (run *Run) IsChatter() bool { return run.ordersNothing() && !run.AsksOfGame() }

// IsIdle reports whether the input has no order, sound or faulty. Prose that
// only uses a word of the game is none.
func (run *Run) IsIdle() bool {
	prose := slices.DeleteFunc(slices.Clone(run.pieces), func(p interpret.Piece) bool { return !p.Puzzled || p.Proposal != "" && !p.Aimless })
	return run.ordersNothing() && len(run.Receipt.Refusals()) <= len(prose)+len(run.Input.Withheld)
}

// AnswersClosedStep reports whether it is a reply to the mail of another step than the open one.
func (run *Run) AnswersClosedStep() bool {
	m := run.Input.Mail
	return m != nil && m.Ref.Seat != "" && m.Ref.Serial != run.Game.Serial
}

// Understood reports, once the input is carried out, whether it did or asked anything.
func (run *Run) Understood() bool {
	if len(run.club.Lines()) > 0 && !run.FilesOrders() && len(run.commands) == 0 && len(run.flags) == 0 {
		return run.club.Understood()
	}
	r := &run.Receipt
	return !run.IsChat() && (len(r.Refusals()) == 0 || r.filed > 0 || len(r.Done) > 0 || run.Has(Pass) || run.OnlyAsks())
}

// CountRefused counts the lines and files refused so far, the club's among them.
func (run *Run) CountRefused() int {
	return len(run.Receipt.Refusals()) + len(run.club.Receipt().Refusals())
}
