package txn

import (
	"errors"

	"example.org/umpire/internal/store"
)

// Work ends in one of three kinds of error:
//
//   - A *store.Error or a NotYet. The same work may succeed later.
//   - A *Fault. Umpire's own code broke, and would again.
//   - Any other is a refusal, in words for whoever asked.

// A Fault is work that broke Umpire's own code.
type Fault struct {
	Game  string // that was in hand, if any
	Cause string
	Stack []byte
}

func (f *Fault) Error() string { return "a fault in Umpire: " + f.Cause }

// NotYet says what must happen before some work can be done.
type NotYet string

func (n NotYet) Error() string { return string(n) }

// Failed reports whether an error must end the transaction, as no refusal need.
func Failed(err error) bool {
	_, faulty := errors.AsType[*Fault](err)
	_, unstored := errors.AsType[*store.Error](err)
	_, early := errors.AsType[NotYet](err)
	return faulty || unstored || early
}

// WorkOn names the game to blame for any Fault from here on.
func (tx *Tx) WorkOn(game string) { tx.inHand.Store(&game) }

// Fault marks an error that trying again cannot cure. It returns nil for nil.
func (tx *Tx) Fault(err error) error {
	if err == nil {
		return nil
	}
	return tx.blame(err.Error())
}

func (tx *Tx) blame(cause string) *Fault {
	f := &Fault{Cause: cause}
	if game := tx.inHand.Load(); game != nil {
		f.Game = *game
	}
	return f
}
