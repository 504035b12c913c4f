package daemon

import (
	"context"
	"time"
)

// A backoff is a pause that doubles with each failure in a row.
type backoff struct{ last time.Duration }

func (b *backoff) wait(ctx context.Context) { b.waitOr(ctx, nil) }

// waitOr is wait, cut short by news.
func (b *backoff) waitOr(ctx context.Context, news <-chan struct{}) {
	b.last = min(max(2*b.last, time.Second), 5*time.Minute)
	select {
	case <-ctx.Done():
	case <-news:
	case <-time.After(b.last):
	}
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
