package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"
)

// A trial is the taking of one figure. Like a test it stops at the first
// failure, and then clears up after itself.
type trial struct {
	*plan
	ctx      context.Context
	fail     context.CancelCauseFunc
	cleanups []func()
	rows     []row
}

// try takes a figure, and returns its rows as far as it got.
func (p *plan) try(ctx context.Context, take func(*trial)) ([]row, error) {
	t := &trial{plan: p}
	t.ctx, t.fail = context.WithCancelCause(ctx)
	defer t.fail(nil)
	apart(func() { take(t) })
	for _, cleanup := range slices.Backward(t.cleanups) {
		apart(cleanup)
	}
	return t.rows, context.Cause(t.ctx)
}

// apart gives work a goroutine for Fatalf to end.
func apart(work func()) {
	var done sync.WaitGroup
	done.Go(work)
	done.Wait()
}

func (*trial) Helper() {}

func (t *trial) Context() context.Context { return t.ctx }

func (t *trial) Cleanup(f func()) { t.cleanups = append(t.cleanups, f) }

func (t *trial) Fatalf(format string, args ...any) {
	t.fail(fmt.Errorf(format, args...))
	runtime.Goexit()
}

func (t *trial) must(err error) {
	if err != nil {
		t.Fatalf("%w", err)
	}
}

func (t *trial) add(r row) { t.rows = append(t.rows, r) }

func (t *trial) folder() string {
	dir, err := os.MkdirTemp(t.dir, "")
	t.must(err)
	t.Cleanup(func() { t.must(os.RemoveAll(dir)) })
	return dir
}

func (t *trial) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-t.ctx.Done():
		runtime.Goexit()
	}
}

// within reports whether something came true in time. Its looks time
// nothing: a mail is stamped as it lands.
func (t *trial) within(limit time.Duration, done func() bool) bool {
	for end := time.Now().Add(limit); !done(); t.sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			return false
		}
	}
	return true
}

func (t *trial) await(what string, done func() bool) {
	if !t.within(t.patience, done) {
		t.Fatalf("waited in vain for %s", what)
	}
}
