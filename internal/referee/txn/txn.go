// Package txn commits a piece of work's changes together with the mail that it writes.
//
// The work reads the store and runs the rules without holding any lock. It is
// committed if no game has moved meanwhile, and otherwise done again. If it
// returns an error, panics or hangs, nothing has happened.
package txn

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/signature"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Club is what all the transactions of one data folder share.
type Club struct {
	Config  *config.Config
	Store   *store.Store
	Systems []rules.System
	Log     *slog.Logger
	Clock   func() time.Time
	// DNS finds the keys of DKIM signatures. While it is nil they prove nothing.
	DNS signature.Resolver
	// Patience is how long work may take before it counts as hung.
	Patience time.Duration
}

// Now is the club's time, as finely as the store keeps it.
func (c *Club) Now() time.Time { return c.Clock().UTC().Truncate(time.Millisecond) }

// A Tx is one piece of work, and the Change that it is building.
type Tx struct {
	Ctx     context.Context //nolint:containedctx // a transaction lasts for one call
	Now     time.Time
	Config  *config.Config
	Store   *store.Store
	Systems []rules.System
	Log     *slog.Logger

	Change store.Change
	// Cause stands for the letter in hand, if there is one. See newReference.
	Cause string

	dns          signature.Resolver
	mails        []Outgoing
	beforeCommit []func() error
	inHand       atomic.Pointer[string] // the game to blame for a fault
}

func (c *Club) begin(ctx context.Context) *Tx {
	return &Tx{Ctx: store.ShareFiles(ctx), Now: c.Now(), Config: c.Config, Store: c.Store, Systems: c.Systems, Log: c.Log, dns: c.DNS}
}

// Scratch returns a transaction at the same moment that is never committed.
func (tx *Tx) Scratch() *Tx {
	return &Tx{Ctx: tx.Ctx, Now: tx.Now, Config: tx.Config, Store: tx.Store, Systems: tx.Systems, Log: tx.Log, dns: tx.dns}
}

// BeforeCommit has a function called when the work is over. It may still write.
func (tx *Tx) BeforeCommit(f func() error) { tx.beforeCommit = append(tx.beforeCommit, f) }

// Writes reports whether there is anything to commit so far.
func (tx *Tx) Writes() bool { return !tx.Change.Empty() || len(tx.mails) > 0 }

// Discard throws away all that would be committed.
func (tx *Tx) Discard() { tx.Change, tx.mails, tx.beforeCommit = store.Change{}, nil, nil }

func (tx *Tx) finish() error {
	for _, f := range tx.beforeCommit {
		if err := f(); err != nil {
			return err
		}
	}
	return tx.queueMail()
}

// Update does some work and commits it, as often as another process gets in first.
func Update[T any](ctx context.Context, club *Club, work func(*Tx) (T, error)) (T, error) {
	const mostTries = 50
	for try := 1; ; try++ {
		tx := club.begin(ctx)
		result, err := isolate(tx, club.Patience, func(tx *Tx) (T, error) {
			result, err := work(tx)
			if err != nil {
				return result, err
			}
			return result, tx.finish()
		})
		if err == nil {
			err = club.Store.Commit(ctx, &tx.Change)
		}
		if !errors.Is(err, store.ErrConflict) || try == mostTries {
			return result, err
		}
	}
}

// Do is Update for work with no result.
func Do(ctx context.Context, club *Club, work func(*Tx) error) error {
	_, err := Update(ctx, club, func(tx *Tx) (struct{}, error) { return struct{}{}, work(tx) })
	return err
}

// View is Update for work that only looks.
func View[T any](ctx context.Context, club *Club, work func(*Tx) (T, error)) (T, error) {
	return Update(ctx, club, func(tx *Tx) (T, error) {
		defer tx.Discard()
		return work(tx)
	})
}

// isolate runs work where a panic or a hang harms nothing else. Hung work is
// left behind, which is safe because it can only add to its own Change.
func isolate[T any](tx *Tx, patience time.Duration, work func(*Tx) (T, error)) (none T, _ error) {
	var result T
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				fault := tx.blame(fmt.Sprint(cause))
				fault.Stack = debug.Stack()
				done <- fault
			}
		}()
		var err error
		result, err = work(tx)
		done <- err
	}()
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case err := <-done:
		return result, err
	case <-timer.C:
		return none, tx.blame(fmt.Sprintf("no result after %v", patience))
	}
}
