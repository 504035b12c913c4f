package store

import (
	"context"
	"fmt"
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

// Commit makes a Change durable. Once begun it is not cancelled, so that the
// caller always knows whether it happened.
func (s *Store) Commit(ctx context.Context, c *Change) error {
	_, err := s.commit(ctx, c)
	return err
}

// commit also returns how many rows each write touched.
func (s *Store) commit(ctx context.Context, c *Change) (touched []int64, err error) {
	if c.err != nil || len(c.writes) == 0 {
		return nil, failure(c.err)
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	if touched, err = s.transact(context.WithoutCancel(ctx), c); err != nil {
		return nil, failure(fmt.Errorf("write to the database: %w", err))
	}
	if c.mails {
		select {
		case s.queued <- struct{}{}:
		default:
		}
	}
	if c.weight() > largeCommit {
		s.emptyLog()
	}
	return touched, failure(s.pass(AfterCommit))
}

func (s *Store) transact(ctx context.Context, c *Change) (touched []int64, err error) {
	if err := s.writer.command(ctx, "BEGIN IMMEDIATE"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = s.writer.command(ctx, "ROLLBACK") // fails if SQLite has done so already
		}
	}()
	touched = make([]int64, len(c.writes))
	for i, w := range c.writes {
		if touched[i], err = s.writer.exec(ctx, w.query, w.args...); err != nil {
			return nil, err
		} else if w.guard && touched[i] == 0 {
			return nil, ErrConflict
		}
	}
	if err := s.pass(BeforeCommit); err != nil {
		return nil, err
	}
	return touched, s.writer.command(ctx, "COMMIT")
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
