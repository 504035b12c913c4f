package store

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

// draftLife is the longest that a Change waits for others to share its sync,
// and so the longest that a Batch keeps other processes from writing.
const draftLife = 25 * time.Millisecond

// A draft is the writer's open transaction. Store.pen guards it.
type draft struct {
	timer  *time.Timer
	mails  bool
	weight int
	err    error // why it was lost
}

// A batch is one call of Batch. Store.pen guards it.
type batch struct {
	last *draft // that it wrote or read
}

type batchKey struct{ *Store }

// Batch lets the Changes that work commits share their syncs. Under work's
// context a Commit returns before it is durable, and reads see it; nobody else
// does until it is. If one sync fails, all later reads and Commits fail too.
// Batch returns nil only if all is durable.
func (s *Store) Batch(ctx context.Context, work func(context.Context) error) error {
	if s.batchOf(ctx) != nil {
		return work(ctx)
	}
	b := new(batch)
	err := work(context.WithValue(ctx, batchKey{s}, b))
	s.pen.Lock()
	defer s.pen.Unlock()
	s.settle(b.last)
	return cmp.Or(b.lost(), err)
}

func (s *Store) batchOf(ctx context.Context) *batch {
	b, _ := ctx.Value(batchKey{s}).(*batch)
	return b
}

func (b *batch) lost() error {
	if b.last == nil || b.last.err == nil {
		return nil
	}
	return fmt.Errorf("write to the database: %w", b.last.err)
}

// stage adds a Change to the draft, whole or not at all.
func (s *Store) stage(ctx context.Context, b *batch, c *Change) ([]int64, error) {
	s.pen.Lock()
	defer s.pen.Unlock()
	if err := b.lost(); err != nil {
		return nil, err
	}
	touched, err := s.apply(ctx, c)
	b.last = cmp.Or(s.draft, b.last)
	if err != nil {
		// SQLite answers some failures by dropping the whole transaction.
		if s.draft != nil && s.writer.command(ctx, "ROLLBACK TO change", "RELEASE change") != nil {
			s.abandon(err)
		}
		return nil, fmt.Errorf("write to the database: %w", err)
	}
	s.draft.mails = s.draft.mails || c.mails
	s.draft.weight += c.weight()
	return touched, nil
}

func (s *Store) apply(ctx context.Context, c *Change) (touched []int64, err error) {
	if s.draft == nil {
		if err := s.writer.command(ctx, "BEGIN IMMEDIATE"); err != nil {
			return nil, err
		}
		d := new(draft)
		s.draft, d.timer = d, time.AfterFunc(draftLife, func() {
			s.pen.Lock()
			defer s.pen.Unlock()
			s.settle(d)
		})
	}
	if err := s.writer.command(ctx, "SAVEPOINT change"); err != nil {
		return nil, err
	}
	touched = make([]int64, len(c.writes))
	for i, w := range c.writes {
		if touched[i], err = s.writer.exec(ctx, w.query, w.args...); err != nil {
			return nil, err
		} else if w.guard && touched[i] == 0 {
			return nil, ErrConflict
		}
	}
	return touched, s.writer.command(ctx, "RELEASE change")
}

// settle makes a draft durable, if it is still open.
func (s *Store) settle(d *draft) {
	if d == nil || d != s.draft {
		return
	}
	err := s.pass(BeforeCommit)
	if err == nil {
		err = s.writer.command(context.Background(), "COMMIT")
	}
	if err != nil {
		s.abandon(err)
		return
	}
	d.timer.Stop()
	s.draft, d.err = nil, s.pass(AfterCommit)
	if d.mails {
		select {
		case s.queued <- struct{}{}:
		default:
		}
	}
	if d.weight > largeCommit {
		s.emptyLog()
	}
}

func (s *Store) abandon(cause error) {
	_ = s.writer.command(context.Background(), "ROLLBACK") // fails if SQLite has done so already
	s.draft.timer.Stop()
	s.draft.err, s.draft = cause, nil
}

// reading calls read with the connections on which ctx's own Changes show.
func (s *Store) reading(ctx context.Context, read func(*pool) error) error {
	b := s.batchOf(ctx)
	if b == nil {
		return read(s.reader)
	}
	s.pen.Lock()
	defer s.pen.Unlock()
	if err := b.lost(); err != nil {
		return err
	}
	b.last = cmp.Or(s.draft, b.last)
	err := read(s.writer)
	// Even a read can cost the transaction, and then BEGIN works.
	if err != nil && s.draft != nil && s.writer.command(ctx, "BEGIN") == nil {
		s.abandon(err)
	}
	return err
}
