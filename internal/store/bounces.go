package store

import "context"

// Bounced reports whether the mail with this reference is known not to have arrived.
func (s *Store) Bounced(ctx context.Context, token string) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM bounces WHERE token = ?)`, token)
}

// AddBounce notes that a mail did not arrive, which must be news.
func (c *Change) AddBounce(token string) { c.guard(`INSERT OR IGNORE INTO bounces VALUES (?)`, token) }

// Unreported returns the given-up mail that nobody has been told of.
func (s *Store) Unreported(ctx context.Context) ([]Mail, error) {
	return all(ctx, s, scanMail, mailColumns+`WHERE failed = 1 AND reported = 0`)
}

// MarkReported takes a mail off the Unreported list.
func (c *Change) MarkReported(id int64) { c.exec(`UPDATE outbox SET reported = 1 WHERE id = ?`, id) }
