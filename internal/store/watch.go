package store

import (
	"context"
	"database/sql"
	"hash/maphash"
	"slices"
	"sync"
)

// A Watch remembers what some work read, to tell whether it would read the
// same again.
type Watch struct {
	mu    sync.Mutex
	looks []look
}

// A look is one query, and a digest of its rows.
type look struct {
	query string
	args  []any
	saw   uint64
}

type watchKey struct{}

// Over returns a context whose reads the Watch remembers.
func (w *Watch) Over(ctx context.Context) context.Context {
	return context.WithValue(ctx, watchKey{}, w)
}

func (w *Watch) add(l look) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.looks = append(w.looks, l)
}

// Unchanged reports whether all that a Watch saw is known to be still so.
func (s *Store) Unchanged(ctx context.Context, w *Watch) bool {
	w.mu.Lock()
	looks := slices.Clone(w.looks)
	w.mu.Unlock()
	return !slices.ContainsFunc(looks, func(l look) bool {
		now := newDigest()
		err := s.rows(ctx, now, func(scanner) error { return nil }, l.query, l.args)
		return err != nil || now.Sum64() != l.saw
	})
}

// A digest scans any column into a hash.
type digest struct{ maphash.Hash }

var digestSeed = maphash.MakeSeed()

func newDigest() *digest {
	d := new(digest)
	d.SetSeed(digestSeed)
	return d
}

func (d *digest) add(row *sql.Rows) error {
	columns, err := row.Columns()
	if err != nil {
		return err
	}
	return row.Scan(slices.Repeat([]any{d}, len(columns))...)
}

func (d *digest) Scan(src any) error {
	if data, ok := src.([]byte); ok {
		src = maphash.Bytes(digestSeed, data)
	}
	maphash.WriteComparable(&d.Hash, src)
	return nil
}
