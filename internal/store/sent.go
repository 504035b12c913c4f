package store

import (
	"context"
	"errors"
	"time"
)

// sentLife is how long a mail is kept once it has gone. Servers bounce within
// five days (RFC 5321, 4.5.4.1).
const sentLife = 7 * 24 * time.Hour

// Sent takes a mail out of the outbox, and keeps it for a while in case it
// bounces. It goes by ID and Token, as a restored database gives out IDs again.
func (c *Change) Sent(m Mail, at time.Time) {
	c.exec(`INSERT INTO sent SELECT id, recipient, token, game, subject, queued, attempts, omission, ? FROM outbox WHERE id = ? AND token = ?`,
		stamp(at), m.ID, m.Token)
	c.exec(`DELETE FROM outbox WHERE id = ? AND token = ?`, m.ID, m.Token)
}

// MarkSent takes mails out of the outbox, and does not keep them.
func (s *Store) MarkSent(ctx context.Context, ids ...int64) error {
	var c Change
	for _, id := range ids {
		c.exec(`DELETE FROM outbox WHERE id = ?`, id)
		c.exec(`DELETE FROM mail_texts WHERE mail = ?`, id)
	}
	return s.Commit(ctx, &c)
}

// MailByToken finds a mail that went lately, or else is in the outbox, by its reference.
func (s *Store) MailByToken(ctx context.Context, token string) (m Mail, sent bool, err error) {
	// In this order, a mail that moves between the two queries is still found.
	if m, err = one(ctx, s, scanMail, mailColumns+`WHERE token = ?`, token); !errors.Is(err, ErrNotFound) {
		return m, false, err
	}
	m, err = one(ctx, s, func(scan scanner, m *Mail) error {
		return scan(&m.ID, &m.To, &m.Token, &m.Game, &m.Subject, (*storedTime)(&m.Queued), &m.Attempts, &m.Omission)
	}, `SELECT id, recipient, token, game, subject, queued, attempts, omission FROM sent WHERE token = ?`, token)
	return m, err == nil, err
}

// KeptMail is RawMail for any mail that MailByToken finds.
func (s *Store) KeptMail(ctx context.Context, id int64) ([]byte, error) {
	return s.assemble(ctx, id, `SELECT text FROM mail_texts WHERE mail = ?`)
}

// Resend queues again a mail that MailByToken found. It gets a new ID, so that a
// late record of its first sending does not take it out.
func (c *Change) Resend(m Mail) {
	c.mails = true
	c.exec(`DELETE FROM sent WHERE id = ?`, m.ID)
	c.exec(`DELETE FROM outbox WHERE id = ?`, m.ID)
	c.exec(`INSERT INTO outbox (recipient, token, game, subject, urgent, resent, queued, not_before, attempts, omission, trouble)
		VALUES (?, ?, ?, ?, 0, 1, ?, ?, ?, ?, ?)`,
		m.To, m.Token, m.Game, m.Subject, stamp(m.Queued), stamp(m.NotBefore), m.Attempts, m.Omission, m.Trouble)
	c.guard(`UPDATE mail_texts SET mail = last_insert_rowid() WHERE mail = ?`, m.ID)
}

// PruneSent deletes the mail that went over a week ago, and the files that only it held.
func (s *Store) PruneSent(ctx context.Context, now time.Time) error {
	before := stamp(now.Add(-sentLife))
	if found, err := one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM sent WHERE at < ?)`, before); !found {
		return err
	}
	var c Change
	c.exec(`DELETE FROM mail_texts WHERE mail IN (SELECT id FROM sent WHERE at < ?)`, before)
	c.exec(`DELETE FROM sent WHERE at < ?`, before)
	c.DeleteUnusedFiles()
	return s.Commit(ctx, &c)
}
