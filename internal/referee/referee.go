package referee

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/signet"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Referee judges the games of one data folder. It is safe for concurrent use.
type Referee struct {
	// DNS finds the keys of DKIM signatures. While it is nil they prove nothing.
	DNS signet.Resolver

	cfg     *config.Config
	store   *store.Store
	systems []rules.System
	clock   func() time.Time
	log     *slog.Logger

	// heralded is how the ledger stood when it was last searched for news.
	heralded atomic.Pointer[edition]
	// patience is how long a sitting may take before it counts as hung.
	patience time.Duration
	// These are set once this process has got through a letter, and a game's clock.
	readLetterOnce, ranClockOnce atomic.Bool
}

// New returns a referee for some rule systems.
func New(cfg *config.Config, st *store.Store, systems []rules.System, now func() time.Time, log *slog.Logger) *Referee {
	return &Referee{cfg: cfg, store: st, systems: systems, clock: now, log: log, patience: 2 * time.Minute}
}

// Now is the referee's time, as finely as the store keeps it.
func (r *Referee) Now() time.Time { return r.clock().UTC().Truncate(time.Millisecond) }

// Deliver stores a raw mail as if it had just arrived, and deals with it. An
// error means that it was not stored. Later trouble is only logged, since the
// mail then waits in the store.
func (r *Referee) Deliver(ctx context.Context, raw []byte) error {
	if _, err := r.store.Receive(ctx, store.Arrival{Raw: raw, Arrived: r.Now()}); err != nil {
		return err
	}
	if err := r.readAlone(ctx); err != nil {
		r.log.Error("the mail is stored, and will be read later", "cause", err)
	}
	return nil
}

// Tick does what the clock calls for. With a mailbox it leaves the games to the
// daemon, and otherwise takes it that all mail is in.
func (r *Referee) Tick(ctx context.Context) error {
	// Mail that a daemon could not send may since have been exported.
	if err := r.store.EndSendDelays(ctx, r.Now()); err != nil {
		return err
	}
	var horizon time.Time
	if !r.HasMailbox() {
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
	return r.store.Prune(ctx, r.Now())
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

// closeIfReady closes a step that has nobody left to wait for, unless that is the daemon's task.
func (r *Referee) closeIfReady(ctx context.Context, id string) error {
	horizon, err := r.horizon()
	if err != nil || horizon.IsZero() {
		return err
	}
	return r.runClock(ctx, id, horizon)
}
