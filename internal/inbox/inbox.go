// Package inbox copies mail from the IMAP server into the store.
//
// It goes by UID and changes nothing on the server, so a person may read the
// same mailbox. The bookmark moves in the commit that stores the mail, and
// never past a mail that was not stored: after any failure the next Scan takes
// up where this one stopped. Losing the connection is routine, and is mended
// without the caller's help. The one exception is a mail that the server goes
// on withholding: staff are told, and it is asked for again later.
//
// Mail from before the data folder came into use is never downloaded.
package inbox

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/oauth"
	"example.org/umpire/internal/store"
)

// The longest times between two scans, where umpire.yaml sets none.
const (
	pollEvery = time.Minute
	idleEvery = 5 * time.Minute // routers silently drop a connection that is quiet for longer
)

// An Inbox reads a mailbox, and the folders to which a server diverts mail. It is for one goroutine at a time.
type Inbox struct {
	account config.Server
	limit   int64
	store   *store.Store
	now     func() time.Time
	log     *slog.Logger

	server   *mailserver.IMAP // nil while not connected
	main     *folder
	others   []*folder // as the last Scan found them
	setbacks int       // failures since the last wait that went well
	scanned  time.Time // when the last Scan began; zero if it failed
	fetched  bool      // announced mail, since then
}

// New returns an inbox that connects when it is first scanned.
func New(cfg *config.Config, st *store.Store, now func() time.Time, log *slog.Logger) *Inbox {
	return &Inbox{account: cfg.IMAP, limit: cfg.Limits.Mail, store: st, now: now, log: log,
		main: &folder{name: cfg.IMAP.Mailbox(), batch: batchMails},
	}
}

// Scan stores new mail and counts it, even on failure. A nil error promises
// that all that the folders held when Scan began is in the store.
func (in *Inbox) Scan(ctx context.Context) (stored int, err error) {
	in.scanned, in.fetched = in.now(), false
	_, err = in.retry(ctx, func() (int, error) { return 0, in.findOthers(ctx) })
	// The main folder comes last: mail rescued from spam meanwhile is still found,
	// and it is left open for Wait. Trouble with one folder keeps no other unread.
	for _, f := range append(slices.Clip(in.others), in.main) {
		if hopeless(ctx, err) {
			break
		}
		n, unread := in.retry(ctx, func() (int, error) { return in.pass(ctx, f) })
		stored, err = stored+n, cmp.Or(unread, err)
	}
	if err != nil {
		in.scanned = time.Time{}
		in.setbacks++
	}
	return stored, err
}

// retry does work on a connection, and again for as long as that stores mail:
// the connection may have gone stale, or a mail been deleted under us.
func (in *Inbox) retry(ctx context.Context, work func() (stored int, err error)) (stored int, err error) {
	for first := true; ; first = false {
		if in.server == nil {
			if in.server, err = mailserver.DialIMAP(ctx, in.account); err != nil {
				return stored, err
			}
		}
		n, err := work()
		stored += n
		if err == nil {
			return stored, nil
		}
		in.Close()
		if hopeless(ctx, err) || !first && n == 0 {
			return stored, err
		}
		in.log.Debug("reading the mailbox again", "cause", err)
	}
}

// hopeless includes a refused login, which is not tried twice lest the account be locked.
func hopeless(ctx context.Context, err error) bool {
	_, unreachable := errors.AsType[*mailserver.DialError](err)
	return unreachable || errors.Is(err, oauth.ErrLogin) || err != nil && ctx.Err() != nil
}

// Wait blocks until it is worth scanning again: the server has announced
// mail, the poll interval has passed, or a pause after a failure is over. Its
// only error is ctx's, which leaves the connection fit for the next Scan.
func (in *Inbox) Wait(ctx context.Context) error {
	if in.server != nil {
		longest := in.interval()
		if in.fetched {
			longest = in.untilScan()
		}
		err := in.server.Wait(ctx, longest)
		if err == nil || ctx.Err() != nil {
			in.setbacks = 0
			return ctx.Err()
		}
		in.log.Info("lost the connection to the mailbox", "cause", err)
		in.Close()
		in.setbacks++
	}
	select {
	case <-time.After(in.pause()):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// interval is the longest time between two scans while connected.
func (in *Inbox) interval() time.Duration {
	if in.server.CanIdle() && len(in.others) == 0 { // IDLE watches one folder only
		return cmp.Or(in.account.Poll, idleEvery)
	}
	return cmp.Or(in.account.Poll, pollEvery)
}

// pause doubles with each setback, from a second up to the poll interval.
func (in *Inbox) pause() time.Duration {
	if in.setbacks == 0 {
		return 0
	}
	return min(time.Second<<min(in.setbacks-1, 20), cmp.Or(in.account.Poll, pollEvery))
}

// Close hangs up. A later Scan connects again.
func (in *Inbox) Close() {
	if in.server != nil {
		in.server.Close()
		in.server = nil
	}
}
