package referee

import (
	"context"

	"example.org/umpire/internal/store"
)

// aside returns a sitting that is never committed.
func (s *sitting) aside() *sitting {
	return &sitting{Referee: s.Referee, ctx: s.ctx, now: s.now, coverage: s.coverage}
}

// discard throws away all that a sitting would commit.
func (s *sitting) discard() { s.change, s.tables, s.mailbag = store.Change{}, nil, nil }

// peek is sit for work that only looks.
func peek[T any](ctx context.Context, r *Referee, work func(*sitting) T) (T, error) {
	return sit(ctx, r, func(s *sitting) T {
		defer s.discard()
		return work(s)
	})
}
