package store

import (
	"context"
	"time"
)

// Counts are what an operator watches.
type Counts struct {
	Forming, Playing, Paused, Finished int
	LettersWaiting, LettersSetAside    int
	MailsWaiting, MailsFailed          int
	OldestMail                         time.Time // when the first that waits was queued, practice mail apart; zero if none does
	NextDue                            time.Time // when a game's clock next has something to do
}

// Counts counts from the indexes alone. The test against 'done' lets SQLite use letters_open.
func (s *Store) Counts(ctx context.Context) (Counts, error) {
	return one(ctx, s, func(scan scanner, c *Counts) error {
		return scan(&c.Forming, &c.Playing, &c.Paused, &c.Finished, &c.LettersWaiting, &c.LettersSetAside,
			&c.MailsWaiting, &c.MailsFailed, (*storedTime)(&c.OldestMail), (*storedTime)(&c.NextDue))
	}, `SELECT
		(SELECT count(*) FROM games WHERE status = 'forming'),
		(SELECT count(*) FROM games WHERE status = 'playing'),
		(SELECT count(*) FROM games WHERE status = 'paused'),
		(SELECT count(*) FROM games WHERE status = 'finished'),
		(SELECT count(*) FROM letters WHERE status <> 'done' AND status = 'waiting'),
		(SELECT count(*) FROM letters WHERE status <> 'done' AND status = 'aside'),
		(SELECT count(*) FROM outbox WHERE failed = 0),
		(SELECT count(*) FROM outbox WHERE failed = 1),
		(SELECT queued FROM outbox WHERE failed = 0 AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game AND practice) ORDER BY id LIMIT 1),
		(SELECT min(due) FROM games WHERE due IS NOT NULL)`)
}
