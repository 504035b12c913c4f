package store

import (
	"context"
	"errors"
	"time"
)

// A Throttle is how the provider has held back the account since it last took a mail.
type Throttle struct {
	Refusals int
	Until    time.Time // of the next try
	Reply    string
}

// Throttle returns what SetThrottle last stored.
func (s *Store) Throttle(ctx context.Context) (Throttle, error) {
	return one(ctx, s, func(scan scanner, t *Throttle) error { return scan(&t.Refusals, (*storedTime)(&t.Until), &t.Reply) },
		`SELECT refusals, until, reply FROM throttle`)
}

// SetThrottle stores how the account stands.
func (c *Change) SetThrottle(t Throttle) {
	c.exec(`UPDATE throttle SET refusals = ?, until = ?, reply = ?`, t.Refusals, stamp(t.Until), t.Reply)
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
