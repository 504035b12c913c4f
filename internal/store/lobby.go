package store

import "context"

// SpendRef notes that a reference must no longer prove its address.
func (c *Change) SpendRef(token string) {
	c.exec(`INSERT OR IGNORE INTO spent_refs VALUES (?)`, token)
}

// UseRef is SpendRef for a reference that must not have been spent meanwhile.
func (c *Change) UseRef(token string) {
	c.guard(`INSERT OR IGNORE INTO spent_refs VALUES (?)`, token)
}

// Spent reports whether a reference has been spent.
func (s *Store) Spent(ctx context.Context, token string) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM spent_refs WHERE token = ?)`, token)
}

// MarkNewsSent notes that some news is being mailed, which nobody else may have done.
func (c *Change) MarkNewsSent(name string) {
	c.guard(`INSERT OR IGNORE INTO tidings VALUES (?)`, name)
}

// NewsSent returns the names of all the news that has been mailed.
func (s *Store) NewsSent(ctx context.Context) (map[string]bool, error) {
	names, err := all(ctx, s, column[string], `SELECT name FROM tidings`)
	told := make(map[string]bool, len(names))
	for _, name := range names {
		told[name] = true
	}
	return told, err
}
