package store

import (
	"context"
	"time"

	"example.org/umpire/rules"
)

// A Folio is a report's line in its seat's history.
type Folio struct {
	N       int // from 1, counting that seat's reports alone
	At      time.Time
	Subject string
	Undone  bool
}

const folioRows = ` JOIN reports r ON r.id = f.report WHERE f.game = ? AND f.seat = ? `

// MarkSituation says that a seat's newest report shows how its game stands, as
// press and notices do not.
func (c *Change) MarkSituation(game string, seat rules.Seat) {
	c.exec(`UPDATE folios SET situation = 1 WHERE game = ?1 AND seat = ?2 AND n = (SELECT max(n) FROM folios WHERE game = ?1 AND seat = ?2)`, game, seat)
}

// LatestSituation returns the number of a seat's newest such report that stands.
func (s *Store) LatestSituation(ctx context.Context, game string, seat rules.Seat) (int, error) {
	return one(ctx, s, column[int],
		`SELECT n FROM folios f INDEXED BY folios_situation`+folioRows+`AND situation = 1 AND NOT undone ORDER BY n DESC LIMIT 1`, game, seat)
}

// Folios lists up to limit of a seat's reports, newest first, from the one below a number.
func (s *Store) Folios(ctx context.Context, game string, seat rules.Seat, below, limit int) ([]Folio, error) {
	return all(ctx, s, func(scan scanner, f *Folio) error { return scan(&f.N, (*moment)(&f.At), &f.Subject, &f.Undone) },
		`SELECT n, at, subject, undone FROM folios f`+folioRows+`AND n < ? ORDER BY n DESC LIMIT ?`, game, seat, below, limit)
}

// Folio returns a seat's nth report. Its files hold only a key, until LoadFiles.
func (s *Store) Folio(ctx context.Context, game string, seat rules.Seat, n int) (Folio, rules.Document, error) {
	var doc rules.Document
	folio, err := one(ctx, s, func(scan scanner, f *Folio) error {
		return scan(&f.N, (*moment)(&f.At), &f.Subject, &f.Undone, (*packedDocument)(&doc))
	}, `SELECT n, at, subject, undone, document FROM folios f`+folioRows+`AND n = ?`, game, seat, n)
	return folio, doc, err
}
