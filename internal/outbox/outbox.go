// Package outbox sends the store's queue of mail by SMTP, or writes it to files.
//
// A mail leaves the queue only after the server has taken it, so a crash or a
// lost connection may send it twice, under the same Message-ID, but never
// loses it. A mail refused for now is postponed, and later mail to the same
// person waits behind it. One refused for good is given up, but kept for
// "umpire outbox retry". Trouble with the server, the login or the account's
// quota stops the sending and counts against no mail.
package outbox

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"strings"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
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
}

// New returns an outbox that connects when it has something to send.
func New(cfg *config.Config, st *store.Store, now func() time.Time, log *slog.Logger) *Outbox {
	return &Outbox{account: cfg.SMTP, from: cfg.Address, store: st, now: now, log: log}
}

// Flush sends all that is due and counts it, even on failure. Mail that is
// postponed or given up is no error. An error means that nothing can be sent
// at present, and the caller should pause before flushing again.
func (o *Outbox) Flush(ctx context.Context) (sent int, err error) {
	if time.Since(o.lastUsed) > keepOpen {
		o.Close()
	}
	held := map[string]bool{} // recipients with an earlier mail still waiting
	for page, err := range waiting(ctx, o.store) {
		if err != nil {
			return sent, err
		}
		for _, mail := range page {
			to := strings.ToLower(mail.To)
			if held[to] || !due(mail, o.now()) {
				held[to] = true
				continue
			}
			fate, err := o.post(ctx, mail)
			if err != nil {
				return sent, err
			}
			held[to] = fate == postpone
			if fate == taken {
				sent++
			}
		}
	}
	return sent, nil
}

// due does not believe in a wait longer than any that backOff sets: that
// comes of a clock that was wrong.
func due(mail store.Mail, now time.Time) bool {
	wait := mail.NotBefore.Sub(now)
	return wait <= 0 || wait > longestBackOff
}

// post tries one mail and records what became of it.
func (o *Outbox) post(ctx context.Context, mail store.Mail) (verdict, error) {
	raw, err := o.store.RawMail(ctx, mail.ID)
	if errors.Is(err, store.ErrNotFound) {
		return gone, nil
	} else if err != nil {
		return halt, fmt.Errorf("reading the outbox: %w", err)
	}
	answer := o.send(ctx, raw, mail.To)
	fate := judge(answer)
	if fate == postpone && mail.Attempts+1 >= mostAttempts {
		fate = giveUp
	}

	ctx = context.WithoutCancel(ctx) // what has happened must be recorded
	switch fate {
	case taken:
		err = o.store.MarkSent(ctx, mail.ID)
	case postpone:
		until := o.now().Add(backOff(mail.Attempts + 1))
		o.log.Info("postponed a mail", "to", mail.To, "game", mail.Game, "until", until, "cause", answer)
		err = o.store.Postpone(ctx, mail.ID, until, answer.Error())
	case giveUp:
		o.log.Warn("gave up a mail", "to", mail.To, "game", mail.Game, "cause", answer)
		err = o.store.GiveUp(ctx, mail.ID, answer.Error())
	default:
		return halt, fmt.Errorf("sending mail: %w", answer)
	}
	if err != nil {
		return halt, fmt.Errorf("updating the outbox: %w", err)
	}
	return fate, nil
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
	if judge(err) != halt {
		return err
	}
	o.Close()
	if refusal, ok := errors.AsType[*mailserver.Refusal](err); fresh || ctx.Err() != nil || ok && refusal.Code >= 500 {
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

// waiting yields the queue a page at a time, with any mail that joins it meanwhile.
func waiting(ctx context.Context, st *store.Store) iter.Seq2[[]store.Mail, error] {
	return func(yield func([]store.Mail, error) bool) {
		var after int64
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
