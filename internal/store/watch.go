package store

import (
	"context"
	"database/sql"
	"errors"
	"hash/maphash"
	"slices"
	"sync"
)

// mostWatched is how many bytes may be read under a Watch. Such work runs beside
// other work, and large attachments must be in memory for one at a time.
const mostWatched = 4 << 20

var errTooMuch = errors.New("too much to read under a watch")

// A Watch remembers what some work read, to tell whether it would read the
// same again.
type Watch struct {
	mu     sync.Mutex
	looks  []look
	bytes  int
	failed bool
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

// add notes how a query went, and returns the error that it is to end in.
func (w *Watch) add(query string, args []any, rows *digest, err error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.looks = append(w.looks, look{query, args, rows.Sum64()})
	if w.bytes += rows.bytes; err == nil && w.bytes > mostWatched {
		err = errTooMuch
	}
	w.failed = w.failed || err != nil
	return err
}

// Unchanged reports whether all that a Watch saw is known to be still so.
func (s *Store) Unchanged(ctx context.Context, w *Watch) bool {
	w.mu.Lock()
	looks, failed := slices.Clone(w.looks), w.failed
	w.mu.Unlock()
	return !failed && !slices.ContainsFunc(looks, func(l look) bool {
		now := newDigest()
		err := s.rows(ctx, now, func(scanner) error { return nil }, l.query, l.args)
		return err != nil || now.Sum64() != l.saw
	})
}

// A digest scans any column into a hash.
type digest struct {
	maphash.Hash
	bytes int
}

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
		src, d.bytes = maphash.Bytes(digestSeed, data), d.bytes+len(data)
	}
	maphash.WriteComparable(&d.Hash, src)
	return nil
}
