package outbox

import (
	"context"
	"time"

	"example.org/umpire/internal/store"
)

// Sent mail leaves the queue in lots, to share a sync. A crash repeats one lot at most.
const (
	lotMails = 32
	lotTime  = 100 * time.Millisecond
)

// A lot is mail that the server has taken, but is still in the queue.
type lot struct {
	change store.Change
	mails  int
	began  time.Time
}

// markSent adds a mail to the lot. Under a quota it is counted at once.
func (f *flush) markSent(ctx context.Context, mail store.Mail) error {
	f.lot.change.Sent(mail, f.now())
	if f.lot.mails++; f.hasQuota() {
		f.lot.change.Tally(sentTally, f.now(), day)
	} else if f.lot.mails < lotMails && time.Since(f.lot.began) < lotTime {
		return nil
	}
	return f.strikeOff(ctx)
}

// strikeOff takes the lot out of the queue.
func (f *flush) strikeOff(ctx context.Context) error {
	err := f.store.Commit(ctx, &f.lot.change)
	f.lot = lot{began: time.Now()}
	return err
}
