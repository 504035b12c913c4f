package store

import (
	"context"
	"time"
)

// A Mail is an entry in the outbox. A sent one is deleted.
type Mail struct {
	ID      int64
	To      string
	Token   string // its reference, which is a secret
	Game    string
	Subject string
	Urgent  bool // a seat cannot move until it has this
	Answer  bool // its recipient has just written
	Queued  time.Time

	NotBefore time.Time // set by Postpone
	Attempts  int
	Trouble   string // the server's last word on it
	Failed    bool   // given up, until Retry
}

// Queue puts a mail in the outbox.
func (c *Change) Queue(m Mail, raw []byte) {
	c.mails = true
	c.exec(`INSERT INTO outbox (recipient, token, game, subject, urgent, answer, queued) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		m.To, m.Token, m.Game, m.Subject, m.Urgent, m.Answer, stamp(m.Queued))
	c.exec(`INSERT INTO outbox_raw VALUES (last_insert_rowid(), ?)`, raw)
}

// Queued signals, to one listener, that this process has queued mail.
func (s *Store) Queued() <-chan struct{} { return s.queued }

const mailColumns = `SELECT id, recipient, token, game, subject, urgent, answer, queued, not_before, attempts, trouble, failed FROM outbox `

func scanMail(scan scanner, m *Mail) error {
	return scan(&m.ID, &m.To, &m.Token, &m.Game, &m.Subject, &m.Urgent, &m.Answer,
		(*moment)(&m.Queued), (*moment)(&m.NotBefore), &m.Attempts, &m.Trouble, &m.Failed)
}

// Waiting returns up to limit mails that are yet to be sent, postponed ones
// too, in queue order from the one that follows the ID after.
func (s *Store) Waiting(ctx context.Context, after int64, limit int) ([]Mail, error) {
	return all(ctx, s, scanMail, mailColumns+`WHERE failed = 0 AND id > ? ORDER BY id`+limited, after, limit)
}

// Outbox returns every mail that is waiting or was given up, in queue order.
func (s *Store) Outbox(ctx context.Context) ([]Mail, error) {
	return all(ctx, s, scanMail, mailColumns+`ORDER BY id`)
}

// RawMail returns the bytes to send, or ErrNotFound if the mail has gone.
func (s *Store) RawMail(ctx context.Context, id int64) ([]byte, error) {
	return one(ctx, s, column[[]byte], `SELECT raw FROM outbox_raw WHERE mail = ?`, id)
}

// MarkSent takes mails out of the outbox.
func (s *Store) MarkSent(ctx context.Context, ids ...int64) error {
	var c Change
	for _, id := range ids {
		c.Sent(id)
	}
	return s.Commit(ctx, &c)
}

// Postpone counts a failed attempt and sets the time of the next.
func (s *Store) Postpone(ctx context.Context, id int64, until time.Time, trouble string) error {
	_, err := s.write(ctx, `UPDATE outbox SET attempts = attempts + 1, not_before = ?, trouble = ? WHERE id = ?`, stamp(until), trouble, id)
	return err
}

// GiveUp stops trying a mail, but keeps it.
func (s *Store) GiveUp(ctx context.Context, id int64, trouble string) error {
	_, err := s.write(ctx, `UPDATE outbox SET attempts = attempts + 1, failed = 1, trouble = ? WHERE id = ?`, trouble, id)
	return err
}

// Retry makes every postponed or given-up mail due now, and counts them.
func (s *Store) Retry(ctx context.Context) (int, error) {
	return s.write(ctx, `UPDATE outbox SET failed = 0, not_before = NULL, attempts = 0 WHERE failed OR not_before IS NOT NULL`)
}
