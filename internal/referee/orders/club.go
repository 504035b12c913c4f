package orders

import (
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// ClubRequests are the lines among a seat's orders that are for the club, and
// need no seat. Package lobby obeys them.
type ClubRequests interface {
	// Forms lists the club's commands, and GuestForm reads any of them among orders.
	Forms() []rules.Form
	GuestForm() rules.Form
	// Err is any failure of the store while they were read.
	Err() error
	// Add takes an order if it is a request, and Lines lists where those stood.
	Add(rules.Order, reader.Passage)
	Lines() []reader.Passage

	// Grant carries them out, and Preview only tells what would be refused.
	Grant(byForm bool) error
	Preview(byForm bool) error
	// Receipt is apart from the seat's, as a refusal there leaves its orders alone.
	Receipt() *Receipt
	// Understood reports whether they were more than a robot might write.
	Understood() bool

	// NeedsConfirm reports whether AskToConfirm will mail a notice.
	NeedsConfirm() bool
	AskToConfirm() error

	// Fresh returns an empty list for the same writer.
	Fresh(*game.Set) ClubRequests
}

func grantRequests(run *Run) error {
	if len(run.club.Lines()) == 0 {
		return nil
	}
	grant := run.club.Grant
	if run.Has(Check) {
		grant = run.club.Preview
	}
	if err := grant(run.Game.By == game.ByWeb); err != nil {
		return err
	}
	if refused := len(run.club.Receipt().Refusals()); refused > 0 {
		run.Receipt.Note("For the club, " + words.Count(refused, "line") + " could not be taken. That leaves your orders in the game as they are.")
	}
	if run.club.NeedsConfirm() {
		run.Receipt.Note("Your JOIN needs CONFIRM, in reply to the notice that follows this mail.")
	}
	return nil
}
