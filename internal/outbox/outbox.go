// Package outbox sends the store's queue of mail by SMTP, or writes it to files.
//
// A mail leaves the queue only after the server has taken it, so a crash or a
// lost connection may send it twice, under the same Message-ID, but never
// loses it. A mail refused for now is postponed, and later mail to the same
// person waits behind it. One refused for its files goes without them. One
// refused for good is given up, but kept for "umpire outbox retry". Trouble with
// the server or the login stops the sending, a quota or a throttle pauses it,
// and neither counts against any mail.
package outbox

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

const (
	pageSize = 256
	// keepOpen is how long an unused connection is trusted to be alive.
	keepOpen = 30 * time.Second
)

// An Outbox sends mail over one connection. It is for one goroutine at a time.
type Outbox struct {
	account config.Server
	from    string
	store   *store.Store
	now     func() time.Time
	log     *slog.Logger

	server   *mailserver.SMTP // nil while not connected
	lastUsed time.Time        // by the machine's clock, which --now does not stop

	plan   *plan   // nil if it must be made afresh
	paused *Paused // by the quota
	scarce bool    // a throttle has struck since the queue was last cleared

	unrecorded []store.Mail // taken by the server, but still in the queue
	batchBegan time.Time    // when the first of them was, by the machine's clock
	listRead   bool
	pruned     time.Time
}

// New returns an outbox that connects when it has something to send.
func New(cfg *config.Config, st *store.Store, now func() time.Time, log *slog.Logger) *Outbox {
	return &Outbox{account: cfg.SMTP, from: cfg.Address, store: st, now: now, log: log}
}

// post tries one mail, and returns the verdict with its cause.
func (o *Outbox) post(ctx context.Context, mail *store.Mail) (verdict, error) {
	raw, err := content(ctx, o.store, mail)
	if errors.Is(err, store.ErrNotFound) {
		return gone, nil
	} else if err != nil {
		return halt, fmt.Errorf("reading the outbox: %w", err)
	}
	answer := o.send(ctx, raw, mail.To)
	if answer != nil && ctx.Err() != nil {
		return halt, answer
	}
	return judge(answer), scrubbed(answer)
}

// content returns the bytes to send, or store.ErrNotFound if the mail has gone.
func content(ctx context.Context, st *store.Store, mail *store.Mail) ([]byte, error) {
	raw, err := st.RawMail(ctx, mail.ID)
	if err != nil {
		return nil, err
	}
	return report.Omit(raw, report.Omission(mail.Omission))
}

// scrubbed makes an answer fit for the log. A server may quote the Message-ID,
// which is the mail's reference, or a link that it dislikes.
func scrubbed(answer error) error {
	if answer != nil {
		if clean := secret.Scrub(answer.Error()); clean != answer.Error() {
			return errors.New(clean)
		}
	}
	return answer
}

// send dials a second time if a connection that has served before is spent:
// servers hang up on one that is idle, or has carried many mails.
func (o *Outbox) send(ctx context.Context, raw []byte, to string) (err error) {
	fresh := o.server == nil
	if fresh {
		if o.server, err = mailserver.DialSMTP(ctx, o.account, o.from); err != nil {
			return err
		}
	}
	err = o.server.Send(ctx, raw, to)
	o.lastUsed = time.Now()
	if fate := judge(err); fate != halt && fate != throttled && !hungUp(err) {
		return err
	}
	o.Close()
	if refusal, ok := errors.AsType[*mailserver.Refusal](err); fresh || ctx.Err() != nil || judge(err) == throttled || ok && refusal.Code >= 500 {
		return err
	}
	return o.send(ctx, raw, to)
}

// Close hangs up. A later Flush connects again.
func (o *Outbox) Close() {
	if o.server != nil {
		o.server.Close()
		o.server = nil
	}
}

// waiting yields the queue after an ID a page at a time, with any mail that joins it meanwhile.
func waiting(ctx context.Context, st *store.Store, after int64) iter.Seq2[[]store.Mail, error] {
	return func(yield func([]store.Mail, error) bool) {
		for {
			page, err := st.Waiting(ctx, after, pageSize)
			if err != nil {
				yield(nil, fmt.Errorf("reading the outbox: %w", err))
				return
			}
			if len(page) == 0 || !yield(page, nil) {
				return
			}
			after = page[len(page)-1].ID
		}
	}
}
