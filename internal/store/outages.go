package store

import (
	"context"
	"time"
)

// A ScanStatus is what is known of the reading of the mailbox.
type ScanStatus struct {
	Scanned time.Time // a recent good scan; zero if there never was one
	Failing bool      // a scan has failed since
}

// An Outage is a time when the mailbox went unread.
type Outage struct {
	Began, Ended time.Time
	Failed       bool // or else nobody tried
}

// A SendDelay is the time that an urgent mail sat in the outbox through no fault
// of its recipient.
type SendDelay struct {
	To           string
	Began, Ended time.Time // Ended is zero while it lasts
}

// ScanStatus returns what SetScanStatus last stored.
func (s *Store) ScanStatus(ctx context.Context) (ScanStatus, error) {
	return one(ctx, s, func(scan scanner, v *ScanStatus) error { return scan((*storedTime)(&v.Scanned), &v.Failing) }, `SELECT scanned, failing FROM service`)
}

// SetScanStatus stores how the reading of the mailbox stands.
func (c *Change) SetScanStatus(v ScanStatus) {
	c.exec(`UPDATE service SET scanned = ?, failing = ?`, stamp(v.Scanned), v.Failing)
}

// makeDue makes the games that a condition picks due by a time.
const makeDue = `UPDATE games SET version = version + 1, due = min(coalesce(due, ?1), ?1) WHERE `

// AddOutage records an outage, and makes the games due whose deadline is before a time.
func (c *Change) AddOutage(o Outage, before time.Time) {
	c.exec(`INSERT INTO outages VALUES (?, ?, ?)`, stamp(o.Began), stamp(o.Ended), o.Failed)
	c.exec(makeDue+`deadline < ?2`, stamp(o.Ended), stamp(before))
}

// Outages returns those that ended after a time.
func (s *Store) Outages(ctx context.Context, after time.Time) ([]Outage, error) {
	return all(ctx, s, func(scan scanner, o *Outage) error {
		return scan((*storedTime)(&o.Began), (*storedTime)(&o.Ended), &o.Failed)
	},
		`SELECT began, ended, failed FROM outages WHERE ended > ?`, stamp(after))
}

// objectedTo lists the recipients whose mail waits for trouble of their own.
const objectedTo = `(SELECT recipient FROM outbox WHERE failed = 0 AND trouble <> '' AND doubts = 0 AND NOT resent)`

// BeginSendDelays takes the urgent mail that was queued before a time and still
// waits to be held up, unless the server has objected to its recipient.
func (s *Store) BeginSendDelays(ctx context.Context, before time.Time) error {
	const stuck = `SELECT id, game, recipient, queued FROM outbox
		WHERE failed = 0 AND urgent AND queued < ? AND id NOT IN (SELECT mail FROM holdups)
		AND recipient NOT IN ` + objectedTo
	found, err := one(ctx, s, column[bool], `SELECT EXISTS (`+stuck+`)`, stamp(before))
	if found {
		_, err = s.write(ctx, `INSERT INTO holdups (mail, game, recipient, began) `+stuck, stamp(before))
	}
	return err
}

// EndSendDelays ends those whose recipient has since been tried, and makes their games due.
func (s *Store) EndSendDelays(ctx context.Context, now time.Time) error {
	const over = ` ended IS NULL AND (NOT EXISTS (SELECT 1 FROM outbox WHERE id = mail AND failed = 0)
		OR recipient IN ` + objectedTo + `)`
	if found, err := one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM holdups WHERE`+over+`)`); !found {
		return err
	}
	var c Change
	c.exec(makeDue+`+status = 'playing' AND id IN (SELECT game FROM holdups WHERE`+over+`)`, stamp(now))
	// A mail that is still there proved to be its recipient's trouble, and lost no time.
	c.exec(`UPDATE holdups SET ended = iif(mail IN (SELECT id FROM outbox), began, ?) WHERE`+over, stamp(now))
	return s.Commit(ctx, &c)
}

// SendDelays returns those of a game that last, or ended after a time.
func (s *Store) SendDelays(ctx context.Context, game string, after time.Time) ([]SendDelay, error) {
	return all(ctx, s, func(scan scanner, h *SendDelay) error {
		return scan(&h.To, (*storedTime)(&h.Began), (*storedTime)(&h.Ended))
	},
		`SELECT recipient, began, ended FROM holdups WHERE game = ? AND (ended IS NULL OR ended > ?)`, game, stamp(after))
}
