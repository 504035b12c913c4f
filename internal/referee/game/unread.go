package game

import (
	"time"

	"example.org/umpire/internal/referee/txn"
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
// it leaves that to the clock, which runs after the next scan.
func Close(g *Game, asked time.Time) (closed bool, _ error) {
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
