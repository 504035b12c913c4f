// Package daemon is "umpire serve": it reads the mailbox, has the referee deal
// with the mail and the clock, and sends the outbox.
//
// It outlives any failure of a server or the store, which it logs and retries.
// While the mailbox cannot be read no step closes, since an order might be
// lying there, and the referee makes up for the time lost. It may be
// killed at any instant.
package daemon

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/inbox"
	"example.org/umpire/internal/outbox"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
)

const (
	// pollEvery is how often the store is checked for other processes' work.
	pollEvery = time.Second
	// When many games are due, the mailbox is scanned between bursts of work on
	// them. Beside a slow server the bursts grow, lest the scans take most of the time.
	leastBurst   = 100 * time.Millisecond
	burstPerScan = 4
	pruneEvery   = 6 * time.Hour
)

// A Daemon serves one data folder.
type Daemon struct {
	// Pages, if set, is opened once Serve has the data folder, and shut before
	// it lets go. It may ask at any time how the reading of the mailbox stands.
	Pages func(scanStatus func() store.ScanStatus) (shut func(), err error)

	store   *store.Store
	referee *referee.Referee
	inbox   *inbox.Inbox
	outbox  *outbox.Outbox
	log     *slog.Logger

	// horizon is when the last full scan began: all earlier mail is stored.
	horizon time.Time
	scans   atomic.Value // a store.ScanStatus, to the last scan
}

// New returns a daemon that has not yet connected to anything.
func New(cfg *config.Config, st *store.Store, ref *referee.Referee, log *slog.Logger) *Daemon {
	return &Daemon{store: st, referee: ref, log: log, inbox: inbox.New(cfg, st, ref.Now, log), outbox: outbox.New(cfg, st, ref.Now, log)}
}

// Once reads the mailbox, enforces deadlines and sends the outbox.
func (d *Daemon) Once(ctx context.Context) error {
	return d.claimed(ctx, func() error {
		const mostRounds = 100 // after a restore, each step of a game may take one
		again, err := true, error(nil)
		for round := 0; again && err == nil && round < mostRounds; round++ {
			again, err = d.round(ctx, false)
		}
		unsent := d.send(ctx)
		if err != nil || unsent != nil {
			return errors.Join(err, unsent)
		}
		// The sending may have made news: of a mail given up, or of a delay that is over.
		if due, _ := d.somethingDue(ctx); due {
			_, err = d.round(ctx, false)
		}
		return errors.Join(err, d.send(ctx), d.store.Prune(ctx, d.referee.Now()))
	})
}

// Serve works until the context ends.
func (d *Daemon) Serve(ctx context.Context) error {
	return d.claimed(ctx, func() error {
		if d.Pages != nil {
			shut, err := d.Pages(d.scanStatus)
			if err != nil {
				return err
			}
			defer shut()
		}
		d.log.Info("serving")
		var loops sync.WaitGroup
		loops.Go(func() { d.keepReading(ctx) })
		loops.Go(func() { d.keepSending(ctx) })
		loops.Go(func() { d.keepPruning(ctx) })
		loops.Wait()
		d.log.Info("stopped")
		return nil
	})
}

func (d *Daemon) scanStatus() store.ScanStatus {
	v, _ := d.scans.Load().(store.ScanStatus)
	return v
}

func (d *Daemon) claimed(ctx context.Context, work func() error) error {
	release, err := d.store.Claim(ctx)
	if err != nil {
		return err
	}
	if err := d.referee.NoteReturn(ctx); err != nil {
		d.log.Error("could not look for reports left unsent", "cause", err)
	}
	err = work()
	d.inbox.Close()
	d.outbox.Close()
	return errors.Join(err, release())
}

// An unreadMailbox is a round in which nothing failed but the scan.
type unreadMailbox struct{ error }

func (u unreadMailbox) Unwrap() error { return u.error }

// round scans the mailbox and does what the scan allows: all of it, or if it is
// brief, only a burst of the clocks' work. It reports whether something is
// still due, which calls for another.
func (d *Daemon) round(ctx context.Context, brief bool) (again bool, err error) {
	began, stopwatch := d.referee.Now(), time.Now()
	_, unread := d.inbox.Scan(ctx)
	burst := max(leastBurst, burstPerScan*time.Since(stopwatch))
	if err := d.referee.NoteScan(ctx, began, unread == nil); err != nil {
		return false, errors.Join(unread, err)
	}
	if unread == nil {
		d.horizon = began
	}
	d.scans.Store(store.ScanStatus{Scanned: d.horizon, Failing: unread != nil})
	if _, err := d.referee.ReadLetters(ctx, d.horizon); err != nil {
		return false, errors.Join(unread, err)
	}
	if unread != nil {
		return false, unreadMailbox{unread}
	}
	stopwatch = time.Now()
	if err := d.referee.RunClocksUntil(ctx, d.horizon, func() bool { return brief && time.Since(stopwatch) > burst }); err != nil {
		return false, err
	}
	return d.hasWork(ctx)
}

// answerOrRound spares mail that has just been announced the wait for a full
// scan, which only the clock needs.
func (d *Daemon) answerOrRound(ctx context.Context) (again bool, err error) {
	if due, err := d.somethingDue(ctx); due || err != nil || !d.inbox.FetchAnnounced(ctx) {
		return d.round(ctx, true)
	}
	if err := d.referee.ReadAnnounced(ctx, d.horizon); errors.Is(err, game.ErrScanFirst) {
		return d.round(ctx, true)
	} else if err != nil {
		return false, err
	}
	return d.somethingDue(ctx)
}

// hasWork reports whether something is due, or a stored letter waits.
func (d *Daemon) hasWork(ctx context.Context) (bool, error) {
	if due, err := d.somethingDue(ctx); due || err != nil {
		return due, err
	}
	waiting, err := d.store.Letters(ctx, store.LetterWaiting, store.Letter{}, 1)
	return len(waiting) > 0, err
}

func (d *Daemon) somethingDue(ctx context.Context) (bool, error) {
	due, err := d.store.NextDue(ctx)
	return err == nil && !due.IsZero() && !due.After(d.referee.Now()), err
}

func (d *Daemon) keepReading(ctx context.Context) {
	for pause := new(backoff); ctx.Err() == nil; {
		again, err := d.answerOrRound(ctx)
		if err != nil && ctx.Err() == nil {
			d.log.Error("no step closes until this is mended", "cause", err)
		}
		switch _, unread := errors.AsType[unreadMailbox](err); {
		case unread:
			// The inbox has its own pause, which nothing that is due may cut short.
			_ = d.inbox.Wait(ctx)
		case err != nil:
			pause.wait(ctx)
		case !again:
			pause.reset()
			d.awaitWork(ctx)
		}
	}
}

// awaitWork returns when there may be new mail, or the store has work.
func (d *Daemon) awaitWork(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		defer cancel()
		for sleep(ctx, pollEvery) {
			if work, _ := d.hasWork(ctx); work || d.referee.MayHaveNews(ctx) {
				return
			}
		}
	})
	_ = d.inbox.Wait(ctx) // fails only by being cancelled
	cancel()
	watcher.Wait()
}

// send flushes the outbox, unless a restore has paused it, and has the referee
// take note of what stayed behind.
func (d *Daemon) send(ctx context.Context) error {
	began := d.referee.Now()
	restored, err := d.store.Restored(ctx)
	if err == nil && restored.IsZero() {
		_, err = d.outbox.Flush(ctx)
	}
	if _, paused := errors.AsType[*outbox.Paused](err); paused {
		err = nil // the outbox has logged it, and does no work until the pause ends
	}
	return errors.Join(err, d.referee.NoteSending(ctx, began))
}

func (d *Daemon) keepSending(ctx context.Context) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for pause := new(backoff); ctx.Err() == nil; {
		if err := d.send(ctx); err != nil && ctx.Err() == nil {
			d.log.Error("mail waits in the outbox", "cause", err)
			var news <-chan struct{}
			if errors.Is(err, outbox.ErrNoneTaken) {
				news = d.store.Queued() // one bad recipient must not delay the next mail
			}
			pause.waitOr(ctx, news)
			continue
		}
		pause.reset()
		select {
		case <-ctx.Done():
		case <-d.store.Queued():
		case <-ticker.C:
		}
	}
}

func (d *Daemon) keepPruning(ctx context.Context) {
	for ok := true; ok; ok = sleep(ctx, pruneEvery) {
		if err := d.store.Prune(ctx, d.referee.Now()); err != nil && ctx.Err() == nil {
			d.log.Error("could not delete old mail", "cause", err)
		}
	}
}
