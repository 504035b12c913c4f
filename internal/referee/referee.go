package referee

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Referee judges the games of one data folder. It is safe for concurrent use.
type Referee struct {
	Club *txn.Club

	// newsSent is how the ledger stood when it was last searched for news.
	newsSent atomic.Pointer[ledgerState]
	// These are set once this process has got through a letter, and a game's clock.
	readLetterOnce, ranClockOnce atomic.Bool
}

// New returns a referee for some rule systems.
func New(cfg *config.Config, st *store.Store, systems []rules.System, now func() time.Time, log *slog.Logger) *Referee {
	return &Referee{Club: &txn.Club{Config: cfg, Store: st, Systems: systems, Clock: now, Log: log, Patience: 2 * time.Minute}}
}

// Now is the referee's time.
func (r *Referee) Now() time.Time { return r.Club.Now() }

// Deliver stores a raw mail as if it had just arrived, and deals with it. An
// error means that it was not stored. Later trouble is only logged, since the
// mail then waits in the store.
func (r *Referee) Deliver(ctx context.Context, raw []byte) error {
	if _, err := r.Club.Store.Receive(ctx, store.Arrival{Raw: raw, Arrived: r.Now()}); err != nil {
		return err
	}
	if err := r.readAlone(ctx); err != nil {
		r.Club.Log.Error("the mail is stored, and will be read later", "cause", err)
	}
	return nil
}

// Tick does what the clock calls for. With a mailbox it leaves the games to the
// daemon, and otherwise takes it that all mail is in.
func (r *Referee) Tick(ctx context.Context) error {
	// Mail that a daemon could not send may since have been exported.
	if err := r.Club.Store.EndSendDelays(ctx, r.Now()); err != nil {
		return err
	}
	var horizon time.Time
	if !r.Club.Config.HasMailbox() {
		horizon = r.Now()
	}
	if _, err := r.ReadLetters(ctx, horizon); err != nil {
		return err
	}
	if err := r.RunClocks(ctx, horizon); err != nil {
		return err
	}
	if err := r.readAlone(ctx); err != nil {
		return err
	}
	return r.Club.Store.Prune(ctx, r.Now())
}

// readAlone reads the stored letters for a command that sees no mailbox.
func (r *Referee) readAlone(ctx context.Context) error {
	horizon, err := r.horizon()
	if err != nil {
		return err
	}
	// A step that opens may have letters kept for it.
	for {
		progress, err := r.ReadLetters(ctx, horizon)
		if err != nil || progress.Read == 0 {
			return err
		}
		for _, id := range progress.Ready {
			if err := r.closeIfReady(ctx, id); err != nil {
				return err
			}
		}
	}
}

// update is txn.Update for work on games.
func update[T any](ctx context.Context, r *Referee, work func(*game.Set) (T, error)) (T, error) {
	return txn.Update(ctx, r.Club, func(tx *txn.Tx) (T, error) { return work(game.NewSet(tx)) })
}

// do is update for work with no result.
func (r *Referee) do(ctx context.Context, work func(*game.Set) error) error {
	return txn.Do(ctx, r.Club, func(tx *txn.Tx) error { return work(game.NewSet(tx)) })
}
