package store

import (
	"context"
	"errors"
	"time"
)

// Sent takes a mail out of the outbox.
func (c *Change) Sent(id int64) { c.exec(`DELETE FROM outbox WHERE id = ?`, id) }

// Tried counts the mails in the outbox that are postponed or given up.
func (s *Store) Tried(ctx context.Context) (int, error) {
	return one(ctx, s, column[int], `SELECT count(*) FROM outbox WHERE attempts > 0`)
}

// NextRoom returns the first time, from now on, at which fewer than most
// tallied events lie in the window.
func (s *Store) NextRoom(ctx context.Context, name string, now time.Time, window time.Duration, most int) (time.Time, error) {
	at, err := one(ctx, s, column[int64], `SELECT at FROM tallies WHERE name = ? AND at > ? AND at <= ? ORDER BY at DESC LIMIT 1 OFFSET ?`,
		name, stamp(now.Add(-window)), stamp(now), most-1)
	if errors.Is(err, ErrNotFound) {
		return now, nil
	}
	return time.UnixMilli(at).UTC().Add(window), err
}
