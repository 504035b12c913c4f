package daemon

import (
	"context"
	"time"
)

// A backoff is a pause that doubles with each failure in a row.
type backoff struct{ last time.Duration }

func (b *backoff) wait(ctx context.Context) {
	b.last = min(max(2*b.last, time.Second), 5*time.Minute)
	sleep(ctx, b.last)
}

func (b *backoff) reset() { b.last = 0 }

// sleep reports whether it slept the whole time.
func sleep(ctx context.Context, d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-ctx.Done():
		return false
	case <-timer.C:
		return true
	}
}
