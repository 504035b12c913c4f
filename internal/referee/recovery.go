package referee

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.org/umpire/internal/store"
)

// Resume starts a paused game's clock again, as the operator.
func (r *Referee) Resume(ctx context.Context, id string) (Summary, error) {
	return sit(ctx, r, func(s *sitting) Summary {
		t := s.open(id, byOperator)
		if t == nil || s.fail(t.needsPlay()) || s.fail(t.needsOpponent()) {
			return Summary{}
		}
		if t.Status == store.Paused {
			t.resume("The operator has resumed the game.")
			t.tellModerators("play resumes", "The operator has resumed the game.")
		}
		return t.summary(t.moderators()[0])
	})
}

// resume gives a paused game a whole step's time, which makes up for any outage.
func (t *table) resume(news string) {
	t.Status, t.Quiet = store.Playing, 0
	t.Clock.Reminded, t.Clock.ReadyAt = false, time.Time{}
	t.Clock.Amended, t.Clock.Owed = t.now, 0
	t.forgetLull()
	t.postpone(t.Charter.Deadline(t.game.Step(), t.now))
	t.refer(t.grantLeaves())
	t.change.MarkResumed(t.ID)
	t.note("%s", news)
	t.announce("play resumes", news)
}

// Reread has a set-aside letter read again, and returns it as it then stands.
func (r *Referee) Reread(ctx context.Context, id int64) (store.Letter, error) {
	err := r.store.Reopen(ctx, id, duplicate)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("mail %d is not set aside; \"umpire mail list\" shows those that are", id)
	}
	if err == nil {
		err = r.readAlone(ctx)
	}
	if err != nil {
		return store.Letter{}, err
	}
	return r.store.Letter(ctx, id)
}
