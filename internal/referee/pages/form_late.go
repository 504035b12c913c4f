package pages

import (
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/store"
)

// Only the daemon knows what mail came before a deadline, so only it may close
// the step. Until it has, a form is taken only if the close cannot matter to it.

const (
	// ErrOvertaken is the answer while the clock has yet to run.
	ErrOvertaken FormError = "A deadline or timer ran out before this form came, and Umpire must deal with that first. " +
		"Try again in a minute: you will see then whether the step is still open."
	errUnread FormError = "A deadline or timer ran out before this form came, and Umpire cannot read its mailbox just now, so the step can neither close nor take more orders. " +
		"Your text is kept below. A NOTE still goes to the moderator, who can give more time."
	errModerator FormError = "A deadline or timer ran out before this form came, and Umpire has yet to read the mail that may have beaten it. " +
		"Until then it takes only orders such as EXTEND, DEADLINE, PAUSE and ANNOUNCE. After PAUSE, all orders work."
)

// mayGoBeforeClock refuses a form that must wait for the daemon.
func mayGoBeforeClock(run *orders.Run) error {
	g := run.Game
	if _, late := g.Overtaken(g.Tx.Now); !late || run.IgnoresClose() {
		return nil
	}
	if err := game.ExtendForOutage(g); err != nil {
		return err
	}
	if _, late := g.Overtaken(g.Tx.Now); !late {
		return nil
	}
	scan, err := g.Tx.Store.ScanStatus(g.Tx.Ctx)
	var excused bool
	if scan.Failing {
		excused, err = game.WillBeExtended(g, store.Outage{Began: scan.Scanned, Ended: g.Tx.Now, Failed: true})
	}
	switch {
	case err != nil:
		return err
	case excused:
		run.Receipt.Note("Umpire has been unable to read its mailbox, so orders are still taken after the deadline.")
		return nil
	case run.Writer.Moderates():
		return errModerator
	case scan.Failing:
		return errUnread
	}
	return ErrOvertaken
}
