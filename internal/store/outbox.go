package store

import (
	"context"
	"time"
)

// A Mail is an entry in the outbox.
type Mail struct {
	ID      int64
	To      string
	Token   string // its reference, which is a secret
	Game    string
	Subject string
	Urgent  bool // a seat cannot move until it has this
	Answer  bool // its recipient has just written
	Resent  bool // it went before, and bounced
	Queued  time.Time
	// Practice is set, as it is read, on the mail of a practice game.
	Practice bool

	NotBefore time.Time
	Attempts  int       // failures that count against it
	Doubts    int       // failures since then that may have been the server's
	Suspected time.Time // when it failed again although the server took other mail
	Omission  int       // what it must go without: a report.Omission
	Trouble   string    // the server's last word on it
	Failed    bool      // given up, until Retry
	Refused   bool      // for what it holds, and not for its address
}

// OnLastAttempt reports whether one more failure makes five days of hourly tries
// (RFC 5321, 4.5.4.1). They are counted rather than timed, so that our own time
// away is not held against a mail.
func (m Mail) OnLastAttempt() bool {
	const most = 125
	return m.Attempts+1 >= most
}

// An Inset is a file that belongs at an offset of a mail, in lines of base64.
type Inset struct {
	At   int
	Data []byte
}

// Queue puts a mail in the outbox. Its files are stored once, however many mails carry them.
func (c *Change) Queue(m Mail, raw []byte, files ...Inset) {
	c.mails = true
	c.exec(`INSERT INTO outbox (recipient, token, game, subject, urgent, answer, queued) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		m.To, m.Token, m.Game, m.Subject, m.Urgent, m.Answer, stamp(m.Queued))
	c.exec(`INSERT INTO mail_texts VALUES (last_insert_rowid(), ?)`, pack(raw))
	for _, f := range files {
		hash := c.keepFile(f.Data)
		c.exec(`INSERT INTO mail_files SELECT max(id), ?, ? FROM outbox`, f.At, hash)
	}
}

// Queued signals, to one listener, that this process has queued mail.
func (s *Store) Queued() <-chan struct{} { return s.queued }

const mailColumns = `SELECT id, recipient, token, game, subject, urgent, answer, resent, queued,
	not_before, attempts, doubts, suspected, omission, trouble, failed, refused,
	EXISTS (SELECT 1 FROM games WHERE games.id = game AND practice) FROM outbox `

func scanMail(scan scanner, m *Mail) error {
	return scan(&m.ID, &m.To, &m.Token, &m.Game, &m.Subject, &m.Urgent, &m.Answer, &m.Resent, (*storedTime)(&m.Queued),
		(*storedTime)(&m.NotBefore), &m.Attempts, &m.Doubts, (*storedTime)(&m.Suspected), &m.Omission, &m.Trouble, &m.Failed, &m.Refused, &m.Practice)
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

// Tried counts the mails in the outbox that have failed to go.
func (s *Store) Tried(ctx context.Context) (int, error) {
	return one(ctx, s, column[int], `SELECT count(*) FROM outbox WHERE attempts + doubts > 0`)
}

// RawMail returns a mail as it was queued, or ErrNotFound if it has left the outbox.
func (s *Store) RawMail(ctx context.Context, id int64) ([]byte, error) {
	return s.assemble(ctx, id, `SELECT text FROM mail_texts JOIN outbox ON id = mail WHERE mail = ?`)
}

// assemble puts a mail's files into the text that a query finds.
func (s *Store) assemble(ctx context.Context, id int64, textQuery string) ([]byte, error) {
	// The text comes last: if that is still there, no file had gone.
	files, err := all(ctx, s, func(scan scanner, c *extract) error {
		c.width, c.eol = 76, "\r\n" // RFC 2045, 6.8
		return scan(&c.at, &c.data)
	}, `SELECT at, data FROM mail_files JOIN files ON hash = file WHERE mail = ? ORDER BY at`, id)
	if err != nil {
		return nil, err
	}
	text, err := one(ctx, s, column[unpacked], textQuery, id)
	if err != nil {
		return nil, err
	}
	return putBack(text, files), nil
}

// UpdateMail stores what has come of the attempts to send a mail.
func (c *Change) UpdateMail(m Mail) {
	c.exec(`UPDATE outbox SET not_before = ?, attempts = ?, doubts = ?, suspected = ?, omission = ?, trouble = ?, failed = ?, refused = ? WHERE id = ?`,
		stamp(m.NotBefore), m.Attempts, m.Doubts, stamp(m.Suspected), m.Omission, m.Trouble, m.Failed, m.Refused, m.ID)
}

// Postpone counts a failed attempt and sets the time of the next.
func (s *Store) Postpone(ctx context.Context, id int64, until time.Time, trouble string) error {
	_, err := s.write(ctx, `UPDATE outbox SET attempts = attempts + 1, doubts = 0, suspected = NULL, not_before = ?, trouble = ? WHERE id = ?`,
		stamp(until), trouble, id)
	return err
}

// GiveUp stops trying a mail whose address is at fault, but keeps it.
func (s *Store) GiveUp(ctx context.Context, id int64, trouble string) error {
	_, err := s.write(ctx, `UPDATE outbox SET attempts = attempts + 1, doubts = 0, failed = 1, trouble = ? WHERE id = ?`, trouble, id)
	return err
}

// Retry ends any throttle, gives every mail that has failed a fresh start, and counts those.
func (s *Store) Retry(ctx context.Context) (int, error) {
	var c Change
	c.exec(`UPDATE outbox SET failed = 0, refused = 0, not_before = NULL, attempts = 0, doubts = 0, suspected = NULL,
		omission = iif(failed, 0, omission) WHERE attempts + doubts > 0`)
	c.SetThrottle(Throttle{})
	touched, err := s.commit(ctx, &c)
	if err != nil {
		return 0, err
	}
	return int(touched[0]), nil
}
