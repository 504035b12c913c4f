package store

import (
	"context"
	"database/sql"
	"errors"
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
	letters, err := s.pruneLetters(ctx, idle)
	if err != nil {
		return fmt.Errorf("delete old letters: %w", err)
	}
	rows, err := s.pruneRows(ctx, idle, sent)
	if err != nil {
		return fmt.Errorf("delete old references: %w", err)
	}
	var c Change
	c.exec(`UPDATE refs SET plain = ?1 WHERE game = '' AND at <= ?2 AND plain <> ?1`, pack(nil), idle)
	if letters+rows > 0 {
		c.exec(`DELETE FROM bounces WHERE NOT EXISTS (SELECT 1 FROM refs WHERE token = bounces.token)`)
		c.exec(`DELETE FROM spent_refs WHERE NOT EXISTS (SELECT 1 FROM refs WHERE token = spent_refs.token)`)
		c.exec(`DELETE FROM mail_texts WHERE mail NOT IN (SELECT id FROM outbox UNION ALL SELECT id FROM sent)`)
		c.DeleteUnusedFiles()
	}
	return errors.Join(s.Commit(ctx, &c), s.PruneSent(ctx, now))
}

// pruneBatch is how much is deleted in one commit, so that no order waits long.
const pruneBatch = 500

// pruneLetters deletes all but the hashes of the disposable letters that arrived by a time.
func (s *Store) pruneLetters(ctx context.Context, by sql.NullInt64) (pruned int, _ error) {
	for {
		ids, err := all(ctx, s, column[int64], `SELECT id FROM letters WHERE disposable = 1 AND arrived <= ?`+limited, by, pruneBatch)
		if err != nil || len(ids) == 0 {
			return pruned, err
		}
		var c Change
		for _, id := range ids {
			c.exec(`DELETE FROM letter_parts WHERE letter = ?`, id)
			c.exec(`DELETE FROM letter_pictures WHERE letter = ?`, id)
			c.exec(`UPDATE letters SET disposable = 0, status = 'done', sender = '', note = ? WHERE id = ?`, LetterDeleted, id)
		}
		if err := s.Commit(ctx, &c); err != nil {
			return pruned, err
		}
		pruned += len(ids)
	}
}

func (s *Store) pruneRows(ctx context.Context, idle, sent sql.NullInt64) (pruned int, _ error) {
	// Mail about such a game may be new, so each row must be old too.
	const forgotten = `game IN (SELECT id FROM games WHERE ended <= ?1)`
	for _, old := range []struct {
		table, where string
		args         []any
	}{
		{"refs", forgotten + ` AND at <= ?2`, []any{sent, idle}},
		{"refs", `game = '' AND at <= ?`, []any{sent}},
		{"outbox", `failed = 1 AND (game = '' OR ` + forgotten + `) AND queued <= ?2`, []any{sent, idle}},
		{"held", forgotten + ` AND at <= ?2`, []any{sent, idle}},
		{"notices", forgotten + ` AND at <= ?2`, []any{sent, idle}},
		{"filings", `at <= ?`, []any{sent}},
		{"holdups", `ended <= ?`, []any{sent}},
		{"outages", `ended <= ?`, []any{sent}},
		{"tallies", `at <= ?`, []any{idle}},
	} {
		query := fmt.Sprintf(`DELETE FROM %s WHERE rowid IN (SELECT rowid FROM %[1]s WHERE %s LIMIT %d)`, old.table, old.where, pruneBatch)
		for more := true; more; {
			deleted, err := s.write(ctx, query, old.args...)
			if err != nil {
				return pruned, err
			}
			pruned, more = pruned+deleted, deleted == pruneBatch
		}
	}
	return pruned, nil
}
