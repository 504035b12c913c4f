package referee

import (
	"slices"

	"example.org/umpire/internal/store"
)

// Only the daemon knows what mail came before a deadline, so only it may close
// the step. Until it has, a form is taken only if the close cannot matter to it.

const (
	rebuffOvertaken Rebuff = "A deadline or timer ran out before this form came, and Umpire must deal with that first. " +
		"Try again in a minute: you will see then whether the step is still open."
	rebuffUnread Rebuff = "A deadline or timer ran out before this form came, and Umpire cannot read its mailbox just now, so the step can neither close nor take more orders. " +
		"Your text is kept below. A NOTE still goes to the moderator, who can give more time."
	rebuffModerator Rebuff = "A deadline or timer ran out before this form came, and Umpire has yet to read the mail that may have beaten it. " +
		"Until then it takes only orders such as EXTEND, DEADLINE, PAUSE and ANNOUNCE. After PAUSE, all orders work."
)

// mayJumpClock fails the sitting with a Rebuff if the paper must wait for the daemon.
func (e *errand) mayJumpClock() bool {
	if _, late := e.overtaken(e.now); !late || e.ignoresClose() {
		return true
	}
	e.makeAmends()
	if _, late := e.overtaken(e.now); !late {
		return true
	}
	vigil, err := e.store.ScanStatus(e.ctx)
	switch {
	case e.fail(err):
	case vigil.Failing && e.willBeExcused(store.Outage{Began: vigil.Scanned, Ended: e.now, Failed: true}):
		e.receipt.notes = append(e.receipt.notes, "Umpire has been unable to read its mailbox, so orders are still taken after the deadline.")
		return true
	case e.chair.moderates():
		e.fail(rebuffModerator)
	case vigil.Failing:
		e.fail(rebuffUnread)
	default:
		e.fail(rebuffOvertaken)
	}
	return false
}

// ignoresClose reports whether the paper leaves the step's orders and seats alone.
func (e *errand) ignoresClose() bool {
	return !e.files() && len(e.visit.requests) == 0 && !slices.ContainsFunc(e.commands, func(c typed) bool {
		switch c.command.(type) {
		case announcement, extend, note, pause, readdress, resume, roll, setDeadline, staffing:
			return false
		}
		return true
	})
}

// willBeExcused reports whether makeAmends will move the deadline for an outage
// that is not over yet. It never moves a timer of the rules.
func (t *table) willBeExcused(ongoing store.Outage) bool {
	wake := t.game.Step().WakeAt
	rung := !wake.IsZero() && later(wake, t.Clock.Hushed).Before(t.now)
	return !rung && t.amendable() && t.timeUnread(later(t.Clock.Opened, t.Clock.Amended), ongoing) > mostUnread
}
