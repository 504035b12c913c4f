package referee

import (
	"context"
	"errors"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules/ranking"
)

// A ledgerState is all that the ledger's news depends on.
type ledgerState struct {
	entries int
	day     ranking.Day
}

// unsearchedLedger returns how the ledger stands, unless it has been searched for news like that.
func (r *Referee) unsearchedLedger(ctx context.Context) (*ledgerState, error) {
	entries, err := r.Club.Store.LedgerLength(ctx)
	now := ledgerState{entries, ledger.Today(r.Now())}
	if last := r.newsSent.Load(); err != nil || entries == 0 || last != nil && *last == now {
		return nil, err
	}
	return &now, nil
}

// MayHaveNews reports whether the ledger has grown, or the day has changed,
// since RunClocks last looked. It is cheap enough to ask every second.
func (r *Referee) MayHaveNews(ctx context.Context) bool {
	fresh, _ := r.unsearchedLedger(ctx)
	return fresh != nil
}

// sendNews mails the promotions and warnings that have not been mailed yet.
func (r *Referee) sendNews(ctx context.Context) error {
	fresh, err := r.unsearchedLedger(ctx)
	if fresh == nil {
		return err
	}
	err = txn.Do(ctx, r.Club, ladder.SendNews)
	if f, broken := errors.AsType[*txn.Fault](err); broken {
		// It would only break again, and the games must go on.
		r.Club.Log.Error("the ledger's news was not mailed", "cause", secret.Scrub(f.Cause), "stack", string(f.Stack))
		err = nil
	}
	if err == nil {
		r.newsSent.Store(fresh)
	}
	return err
}
