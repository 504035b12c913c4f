package store

import "context"

// Secret returns the bytes that the club's references and keys are made with.
func (s *Store) Secret(ctx context.Context) ([]byte, error) {
	return one(ctx, s, column[[]byte], `SELECT secret FROM service`)
}

// AddKey notes which game the key with a hash was made for.
func (c *Change) AddKey(hash, game string) {
	c.exec(`INSERT OR IGNORE INTO keys VALUES (?, ?)`, hash, game)
}

// GameOfKey returns what AddKey noted. The key may since have been replaced.
func (s *Store) GameOfKey(ctx context.Context, hash string) (string, error) {
	return one(ctx, s, column[string], `SELECT game FROM keys WHERE hash = ?`, hash)
}
