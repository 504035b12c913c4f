package store

import (
	"context"
	"time"
)

// Tally notes an event that has a rate limit, and forgets those older than the window.
func (c *Change) Tally(name string, at time.Time, window time.Duration) {
	c.exec(`DELETE FROM tallies WHERE name = ? AND at <= ?`, name, stamp(at.Add(-window)))
	c.exec(`INSERT INTO tallies VALUES (?, ?)`, name, stamp(at))
}

// Tallied counts the events in the window that ends at a time.
func (s *Store) Tallied(ctx context.Context, name string, at time.Time, window time.Duration) (int, error) {
	return one(ctx, s, column[int], `SELECT count(*) FROM tallies WHERE name = ? AND at > ? AND at <= ?`, name, stamp(at.Add(-window)), stamp(at))
}
