package store

import (
	"context"
	"time"
)

const earlyIn = ` status = 'early' AND game = ? COLLATE NOCASE`

// RereadEarly makes a game's early letters wait to be read again.
func (c *Change) RereadEarly(game string) {
	c.exec(`UPDATE letters INDEXED BY letters_early SET status = 'waiting' WHERE`+earlyIn, game)
}

// HasEarly reports whether a game has an early letter that arrived by a time.
func (s *Store) HasEarly(ctx context.Context, game string, by time.Time) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM letters INDEXED BY letters_early WHERE`+earlyIn+` AND arrived <= ?)`, game, stamp(by))
}
