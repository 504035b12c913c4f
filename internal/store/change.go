package store

import (
	"context"
	"runtime/debug"
)

// A Change is writes that happen together or not at all. Building one touches
// nothing, so slow work holds no lock and work that fails leaves no trace.
type Change struct {
	writes []write
	files  map[fileID][]byte // the hashes of those that it stores
	mails  bool
	err    error
}

type write struct {
	query string
	args  []any
	// guard is set if the write must touch a row, or the Change is out of date.
	guard bool
}

// Empty reports whether the Change writes nothing.
func (c *Change) Empty() bool { return len(c.writes) == 0 }

func (c *Change) exec(query string, args ...any) {
	c.writes = append(c.writes, write{query: query, args: args})
}

func (c *Change) guard(query string, args ...any) {
	c.writes = append(c.writes, write{query: query, args: args, guard: true})
}

// weight is the bytes of mail and files in the Change.
func (c *Change) weight() (size int) {
	for _, w := range c.writes {
		for _, arg := range w.args {
			if data, ok := arg.([]byte); ok {
				size += len(data)
			}
		}
	}
	return size
}

// makeRoom gives memory back around work on something large. SQLite makes two
// copies of it, which Go's collector does not know to allow for.
func makeRoom(size int) {
	const large = 8 << 20
	if size > large {
		debug.FreeOSMemory()
	}
}

// Commit makes a Change durable, or leaves that to the Batch that it is part
// of. Once begun it is not cancelled, so that the caller always knows whether
// it happened.
func (s *Store) Commit(ctx context.Context, c *Change) error {
	_, err := s.commit(ctx, c)
	return err
}

// commit also returns how many rows each write touched.
func (s *Store) commit(ctx context.Context, c *Change) (touched []int64, err error) {
	if c.err != nil || len(c.writes) == 0 {
		return nil, c.err
	}
	ctx = context.WithoutCancel(ctx)
	makeRoom(c.weight())
	defer makeRoom(c.weight())
	err = s.Batch(ctx, func(ctx context.Context) (err error) {
		touched, err = s.stage(ctx, s.batchOf(ctx), c)
		return err
	})
	return touched, err
}

// write commits a Change of one statement, and returns how many rows it touched.
func (s *Store) write(ctx context.Context, query string, args ...any) (int, error) {
	var c Change
	c.exec(query, args...)
	touched, err := s.commit(ctx, &c)
	if err != nil {
		return 0, err
	}
	return int(touched[0]), nil
}
