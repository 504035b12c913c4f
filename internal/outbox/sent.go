package outbox

import (
	"context"
	"fmt"
	"time"

	"example.org/umpire/internal/store"
)

// A mail is sent only once the store's sent list has been written, which shows
// that there is room to put it there. From the list it reaches the database in
// a batch, to share a sync. While that fails, nothing more is sent.
const (
	batchMails = 32
	batchTime  = 100 * time.Millisecond
)

// markSent notes that the server has taken a mail.
func (o *Outbox) markSent(ctx context.Context, mail *store.Mail) error {
	if len(o.unrecorded) == 0 {
		o.batchBegan = time.Now()
	}
	o.unrecorded = append(o.unrecorded, *mail)
	listed := o.store.WriteSentList(o.unrecorded) == nil
	// A quota counts it at once. A second bounce is believed only of mail that has left the outbox.
	if listed && !o.hasQuota() && !mail.Resent && len(o.unrecorded) < batchMails && time.Since(o.batchBegan) < batchTime {
		return nil
	}
	return o.recordSent(ctx)
}

// recordSent takes the mail of the sent list out of the queue.
func (o *Outbox) recordSent(ctx context.Context) error {
	if len(o.unrecorded) == 0 {
		return nil
	}
	var change store.Change
	for _, mail := range o.unrecorded {
		if change.Sent(mail, o.now()); o.hasQuota() {
			change.Tally(sentTally, o.now(), day)
			if mail.Practice {
				change.Tally(practiceTally, o.now(), day)
			}
		}
	}
	if err := o.store.Commit(ctx, &change); err != nil {
		return err
	}
	o.unrecorded = nil
	return o.store.WriteSentList(nil)
}

// catchUp records what an earlier Flush, or an earlier process, sent and could not record.
func (o *Outbox) catchUp(ctx context.Context) (err error) {
	if !o.listRead {
		if o.unrecorded, err = o.store.SentList(); err != nil {
			return err
		}
		o.listRead = true
	}
	return o.recordSent(ctx)
}

// prune deletes old sent mail, once an hour.
func (o *Outbox) prune(ctx context.Context) error {
	if o.now().Sub(o.pruned).Abs() < time.Hour {
		return nil
	}
	o.pruned = o.now()
	if err := o.store.PruneSent(ctx, o.pruned); err != nil {
		return fmt.Errorf("deleting old sent mail: %w", err)
	}
	return nil
}
