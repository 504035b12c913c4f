package store

import (
	"context"
	"errors"
)

// Reopen makes a set-aside letter wait to be read again, or returns ErrNotFound.
// Copies of it that were closed with the note duplicate will not count against it.
func (s *Store) Reopen(ctx context.Context, id int64, duplicate string) error {
	var c Change
	c.guard(`UPDATE letters SET status = 'waiting', attempts = 0, disposable = 0 WHERE id = ? AND status = 'aside'`, id)
	c.exec(`UPDATE letters SET fingerprint = NULL WHERE note = ? AND fingerprint = (SELECT fingerprint FROM letters WHERE id = ?)`, duplicate, id)
	err := s.Commit(ctx, &c)
	if errors.Is(err, ErrConflict) {
		return ErrNotFound
	}
	return err
}
