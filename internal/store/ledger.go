package store

import (
	"context"
	"time"
)

// An Authorship says when a ledger entry was made, and by whom.
type Authorship struct {
	Made time.Time
	By   string
}

// LedgerLength returns how many entries the ledger has.
func (s *Store) LedgerLength(ctx context.Context) (int, error) {
	return one(ctx, s, column[int], `SELECT coalesce(max(number), 0) FROM ledger`)
}

// LedgerEntries returns the JSON of every entry, in the order recorded.
func (s *Store) LedgerEntries(ctx context.Context) ([][]byte, error) {
	return all(ctx, s, column[[]byte], `SELECT entry FROM ledger ORDER BY number`)
}

// LedgerAuthorships returns that of each entry, in the same order.
func (s *Store) LedgerAuthorships(ctx context.Context) ([]Authorship, error) {
	return all(ctx, s, func(scan scanner, i *Authorship) error { return scan((*storedTime)(&i.Made), &i.By) },
		`SELECT made, author FROM ledger ORDER BY number`)
}

// LedgerAuthor returns who made an entry.
func (s *Store) LedgerAuthor(ctx context.Context, number int) (string, error) {
	return one(ctx, s, column[string], `SELECT author FROM ledger WHERE number = ?`, number)
}

// AddLedgerEntry adds an entry. The Change fails with ErrConflict unless the
// number is the next.
func (c *Change) AddLedgerEntry(number int, i Authorship, entry []byte) {
	c.guard(`INSERT INTO ledger SELECT ?1, ?2, ?3, ?4 WHERE ?1 = (SELECT coalesce(max(number), 0) + 1 FROM ledger)`,
		number, stamp(i.Made), i.By, string(entry))
}
