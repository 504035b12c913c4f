package outbox_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"example.org/umpire/internal/store"
)

func TestNoMailGoesTwiceWhileNothingCanBeCommitted(t *testing.T) {
	for _, restarts := range []bool{false, true} {
		server := newFakeServer(t)
		r := newRig(t, server.account)
		r.queue(numbered(100)...)
		r.store.Trap = func(p store.Point) error {
			if p == store.BeforeCommit {
				return errors.New("database or disk is full")
			}
			return nil
		}
		for range 5 {
			if restarts {
				r.restart()
			}
			if _, err := r.Flush(t.Context()); err == nil {
				t.Error("the flush did not fail")
			}
		}
		r.store.Trap = nil
		r.runAfter(0)
		r.left()
		if got, _ := server.got(); !slices.Equal(got, numbered(100)) {
			t.Errorf("the server took %q", got)
		}
	}
}

func TestAListFromBeforeARestoreTakesOutNoOtherMail(t *testing.T) {
	r := newRig(t, newFakeServer(t).account)
	r.queue("ann 1")
	must(t, r.store.WriteSentList([]store.Mail{{ID: 1, Token: "ump-another"}}))
	r.flush(1)
}

func TestSentMailIsKeptForAWeek(t *testing.T) {
	r := newRig(t, newFakeServer(t).account)
	r.queueReport()
	r.flush(1)
	for _, want := range []error{nil, store.ErrNotFound} {
		r.now = r.now.Add(4 * 24 * time.Hour)
		r.flush(0)
		if _, err := r.store.KeptMail(t.Context(), 1); !errors.Is(err, want) {
			t.Errorf("on %v: %v", r.now, err)
		}
	}
}
