package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// How long things are kept that nobody is likely to need.
const (
	// keepIdle is for mail that belongs to no game and changed nothing.
	keepIdle = 90 * 24 * time.Hour
	// keepSent is for the references and copies of sent mail, from its game's end.
	keepSent = 365 * 24 * time.Hour
)

// LetterDeleted is the Note of a letter whose bytes have been deleted.
const LetterDeleted = "deleted"

// IsForgotten reports whether a game ended so long ago that its references are deleted.
func (l Listing) IsForgotten(now time.Time) bool {
	return !l.Ended.IsZero() && now.Sub(l.Ended) >= keepSent
}

// KeepLetter takes back that a letter is Disposable.
func (c *Change) KeepLetter(id int64) { c.exec(`UPDATE letters SET disposable = 0 WHERE id = ?`, id) }

// Prune deletes what nobody needs any more. A game's record and reports stay,
// and so does enough of each letter to know it as a duplicate.
func (s *Store) Prune(ctx context.Context, now time.Time) error {
	idle, sent := stamp(now.Add(-keepIdle)), stamp(now.Add(-keepSent))
	if err := s.pruneLetters(ctx, idle); err != nil {
		return err
	}
	const forgotten = `(SELECT id FROM games WHERE ended <= ?1)`
	for _, p := range []struct {
		table, where string
		args         []any
	}{
		// Mail about an old game may be new, and its notice still wanted.
		{"refs", `game IN ` + forgotten + ` AND at <= ?2`, []any{sent, idle}},
		{"refs", `game = '' AND at <= ?`, []any{sent}},
		{"outbox", `failed = 1 AND queued <= ?2 AND (game = '' OR game IN ` + forgotten + `)`, []any{sent, idle}},
		{"held", `game IN ` + forgotten + ` AND at <= ?2`, []any{sent, idle}},
		{"filings", `at <= ?`, []any{sent}},
		{"holdups", `ended <= ?`, []any{sent}},
		{"outages", `ended <= ?`, []any{sent}},
		{"tallies", `at <= ?`, []any{idle}},
	} {
		// In batches, so that the first time holds up no order.
		query := fmt.Sprintf(`DELETE FROM %s WHERE rowid IN (SELECT rowid FROM %[1]s WHERE %s LIMIT %d)`, p.table, p.where, pruneBatch)
		for deleted := pruneBatch; deleted == pruneBatch; {
			var err error
			if deleted, err = s.write(ctx, query, p.args...); err != nil {
				return fmt.Errorf("prune %s: %w", p.table, err)
			}
		}
	}
	var c Change
	c.exec(`UPDATE refs SET plain = ?1 WHERE game = '' AND at <= ?2 AND plain <> ?1`, pack(nil), idle)
	c.exec(`DELETE FROM bounces WHERE NOT EXISTS (SELECT 1 FROM refs WHERE token = bounces.token)`)
	c.exec(`DELETE FROM spent_refs WHERE NOT EXISTS (SELECT 1 FROM refs WHERE token = spent_refs.token)`)
	return s.Commit(ctx, &c)
}

const pruneBatch = 500

// pruneLetters deletes all but the hashes of the disposable letters that arrived by a time.
func (s *Store) pruneLetters(ctx context.Context, by sql.NullInt64) error {
	for {
		ids, err := all(ctx, s, column[int64], `SELECT id FROM letters WHERE disposable = 1 AND arrived <= ?`+limited, by, pruneBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		var c Change
		for _, id := range ids {
			c.exec(`DELETE FROM letter_parts WHERE letter = ?`, id)
			c.exec(`DELETE FROM letter_pictures WHERE letter = ?`, id)
			c.exec(`UPDATE letters SET disposable = 0, status = 'done', sender = '', note = ? WHERE id = ?`, LetterDeleted, id)
		}
		if err := s.Commit(ctx, &c); err != nil {
			return fmt.Errorf("prune letters: %w", err)
		}
	}
}
