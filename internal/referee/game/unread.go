package game

import (
	"time"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
)

// An order may lie unread in the mailbox, so a club that has one closes a step
// only after a scan that began after the cause. Only the daemon scans.

// A Coverage is how much of the mailbox is known to be in the store.
type Coverage struct {
	Horizon time.Time // all that arrived by then
	// ScanFollows is set if the caller will scan at once on ErrScanFirst.
	ScanFollows bool
}

// ErrScanFirst is the error of work that would close a step, where a scan can follow.
const ErrScanFirst = txn.NotYet("the mailbox must be scanned first")

// Close closes the step if all mail from before a time has been read. If not,
// it leaves that to the clock, which runs after the next scan. Unless turns is 0,
// the rules are asked to play so many.
func Close(g *Game, asked time.Time, turns int) (closed bool, _ error) {
	g.Clock.TurnsAsked = turns
	switch read := g.Set.Coverage; {
	case !g.Tx.Config.HasMailbox() || !asked.After(read.Horizon):
		return true, closeStep(g)
	case read.ScanFollows:
		return false, ErrScanFirst
	case g.Clock.CloseAsked.IsZero():
		g.Clock.CloseAsked = asked
		g.Note("The step is to close once the mailbox has been read.")
	}
	return false, nil
}

// IsClosing reports whether the step waits only for a scan. Until then it is
// open, so whatever the scan finds counts.
func (g *Game) IsClosing() bool {
	return g.UnderWay() && !g.Clock.CloseAsked.IsZero() && g.NeedsOpponent() == nil
}

// A Closing names a step that waited only for a scan. It is zero if none did.
type Closing struct {
	Serial int
	Step   string
}

// Closing returns the open step, if it IsClosing.
func (g *Game) Closing() Closing {
	if !g.IsClosing() {
		return Closing{}
	}
	return Closing{g.Serial, g.Step}
}

// UpdateReceipt tells, above a receipt that says that a step is yet to close, if it has since.
func UpdateReceipt(g *Game, then Closing, receipt rules.Document) rules.Document {
	if g.Serial == then.Serial && g.UnderWay() {
		return receipt
	}
	updated := rules.Document{Subject: receipt.Subject}
	updated.Alert("%s is closed. The receipt below was written just before.", then.Step)
	updated.Append(receipt)
	return updated
}
