package store

import (
	"context"
	"errors"
	"testing"
	"time"
)

func has(ctx context.Context, t *testing.T, s *Store, id string) bool {
	t.Helper()
	found, err := s.HasGame(ctx, id)
	must(t, err)
	return found
}

// linger keeps the draft open for as long as a test needs.
func linger(s *Store) bool {
	s.pen.Lock()
	defer s.pen.Unlock()
	return s.draft != nil && s.draft.timer.Stop()
}

// begin stages a game in a draft that only the Batch's end will settle. On a
// slow machine that takes several tries.
func begin(ctx context.Context, t *testing.T, s *Store) (id string) {
	for id = "g"; ; id += "g" {
		c := creation(id)
		c.Queue(Mail{To: "ann@example.org", Queued: time.Now()}, []byte("hello"))
		if must(t, s.Commit(ctx, c)); linger(s) {
			return id
		}
	}
}

func TestABatchSharesOneSyncAndShowsNobodyElseBefore(t *testing.T) {
	s, syncs, first := open(t, t.TempDir()), 0, ""
	must(t, s.Batch(t.Context(), func(ctx context.Context) error {
		first = begin(ctx, t, s)
		s.Trap = func(p Point) error {
			if p == AfterCommit {
				syncs++
			}
			return nil
		}
		clash := creation("half")
		clash.writes = append(clash.writes, creation(first).writes...)
		if err := s.Commit(ctx, clash); !errors.Is(err, ErrConflict) {
			t.Errorf("creating it again: %v", err)
		}
		if !has(ctx, t, s, first) || has(t.Context(), t, s, first) {
			t.Error("the batch, and it alone, should see its game")
		}
		return s.Commit(ctx, creation("last"))
	}))
	if ctx := t.Context(); syncs != 1 || !has(ctx, t, s, first) || !has(ctx, t, s, "last") || has(ctx, t, s, "half") {
		t.Errorf("after %d syncs, a conflict should have failed its own Change alone", syncs)
	}
}

func TestNothingIsBuiltOnALostSync(t *testing.T) {
	s, full, first := open(t, t.TempDir()), errors.New("the disk is full"), ""
	err := s.Batch(t.Context(), func(ctx context.Context) error {
		first = begin(ctx, t, s)
		s.Trap = func(Point) error { return full }
		if err := s.Commit(t.Context(), creation("other")); !errors.Is(err, full) {
			t.Errorf("sharing the sync: %v", err)
		}
		s.Trap = nil
		if _, err := s.HasGame(ctx, first); !errors.Is(err, full) {
			t.Errorf("reading on: %v", err)
		}
		if err := s.Commit(ctx, creation("later")); !errors.Is(err, full) {
			t.Errorf("writing on: %v", err)
		}
		return nil
	})
	if ctx := t.Context(); !errors.Is(err, full) || has(ctx, t, s, first) || has(ctx, t, s, "other") || has(ctx, t, s, "later") {
		t.Errorf("something outlived the failure: %v", err)
	}
	must(t, s.Commit(t.Context(), creation("later")))
}

func TestAStalledBatchHoldsUpNothing(t *testing.T) {
	dir := t.TempDir()
	s, other := open(t, dir), open(t, dir)
	must(t, s.Batch(t.Context(), func(ctx context.Context) error {
		must(t, s.Commit(ctx, creation("g1")))
		must(t, other.Commit(ctx, creation("g2")))
		if !has(ctx, t, other, "g1") {
			t.Error("the first game is not durable")
		}
		return nil
	}))
}

func TestAWatchNoticesOnlyWhatItSaw(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Commit(t.Context(), creation("g1")))
	var absent, state Watch
	has(absent.Over(t.Context()), t, s, "g2")
	_, err := s.Game(state.Over(t.Context()), "g1")
	must(t, err)
	for _, step := range []struct {
		write         string
		absent, state bool
	}{
		{`INSERT INTO tallies VALUES ('other', 1)`, true, true},
		{`UPDATE positions SET state = CAST('First' AS BLOB)`, true, false},
		{`INSERT INTO games (id, version, system, title, status, step) VALUES ('g2', 0, '', '', '', '')`, false, false},
	} {
		_, err := s.write(t.Context(), step.write)
		must(t, err)
		for w, want := range map[*Watch]bool{&absent: step.absent, &state: step.state} {
			if got := s.Unchanged(t.Context(), w); got != want {
				t.Errorf("after %s, %q is unchanged: %v", step.write, w.looks[0].query, got)
			}
		}
	}
}

func TestLittleIsReadUnderAWatch(t *testing.T) {
	s := open(t, t.TempDir())
	var c Change
	c.Queue(Mail{To: "ann@example.org", Queued: time.Now()}, []byte("hello"), Inset{Data: make([]byte, mostWatched+1)})
	must(t, s.Commit(t.Context(), &c))
	var w Watch
	if _, err := s.RawMail(w.Over(t.Context()), 1); !errors.Is(err, errTooMuch) || s.Unchanged(t.Context(), &w) {
		t.Errorf("the work may go on: %v", err)
	}
}
