package store

import (
	"context"
	"time"

	"example.org/umpire/rules"
)

// A HistoryEntry is a report's line in its seat's history.
type HistoryEntry struct {
	N       int // from 1, counting that seat's reports alone
	At      time.Time
	Subject string
	Undone  bool
}

const historyRows = ` JOIN reports r ON r.id = f.report WHERE f.game = ? AND f.seat = ? `

// MarkSituation says that a seat's newest report shows how its game stands, as
// press and notices do not.
func (c *Change) MarkSituation(game string, seat rules.Seat) {
	c.exec(`UPDATE folios SET situation = 1 WHERE game = ?1 AND seat = ?2 AND n = (SELECT max(n) FROM folios WHERE game = ?1 AND seat = ?2)`, game, seat)
}

// LatestSituation returns the number of a seat's newest such report that stands.
func (s *Store) LatestSituation(ctx context.Context, game string, seat rules.Seat) (int, error) {
	return one(ctx, s, column[int],
		`SELECT n FROM folios f INDEXED BY folios_situation`+historyRows+`AND situation = 1 AND NOT undone ORDER BY n DESC LIMIT 1`, game, seat)
}

// HistoryEntries lists up to limit of a seat's reports, newest first, from the one below a number.
func (s *Store) HistoryEntries(ctx context.Context, game string, seat rules.Seat, below, limit int) ([]HistoryEntry, error) {
	return all(ctx, s, func(scan scanner, e *HistoryEntry) error {
		return scan(&e.N, (*storedTime)(&e.At), &e.Subject, &e.Undone)
	},
		`SELECT n, at, subject, undone FROM folios f`+historyRows+`AND n < ? ORDER BY n DESC LIMIT ?`, game, seat, below, limit)
}

// HistoryEntry returns a seat's nth report. Its files hold only a key, until LoadFiles.
func (s *Store) HistoryEntry(ctx context.Context, game string, seat rules.Seat, n int) (HistoryEntry, rules.Document, error) {
	var doc rules.Document
	entry, err := one(ctx, s, func(scan scanner, e *HistoryEntry) error {
		return scan(&e.N, (*storedTime)(&e.At), &e.Subject, &e.Undone, (*packedDocument)(&doc))
	}, `SELECT n, at, subject, undone, document FROM folios f`+historyRows+`AND n = ?`, game, seat, n)
	return entry, doc, err
}

// History returns the reports that are listed for a seat, oldest first: today's
// for entry 0, or else those saved at that entry. Their files hold only a key.
func (s *Store) History(ctx context.Context, game string, seat rules.Seat, entry int) ([]Report, error) {
	return all(ctx, s, scanReport, `SELECT id, seat, serial, at, undone, document FROM reports WHERE id IN (
		SELECT report FROM folios WHERE game = ?1 AND seat = ?2 AND ?3 = 0 UNION ALL
		SELECT report FROM former_folios WHERE game = ?1 AND seat = ?2 AND entry = ?3) ORDER BY id`, game, seat, entry)
}

// SaveHistory remembers a seat's history as it stands at an entry of the journal.
func (c *Change) SaveHistory(game string, seat rules.Seat, entry int) {
	c.exec(`INSERT OR IGNORE INTO former_folios SELECT game, seat, ?, n, report, situation FROM folios WHERE game = ? AND seat = ?`, entry, game, seat)
}

// ClearHistory starts a seat's history afresh, so that not even a number tells of the old one.
func (c *Change) ClearHistory(game string, seat rules.Seat) {
	c.exec(`DELETE FROM folios WHERE game = ? AND seat = ?`, game, seat)
}

// RestoreHistory puts a seat's history back as it was saved at an entry.
func (c *Change) RestoreHistory(game string, seat rules.Seat, entry int) {
	c.ClearHistory(game, seat)
	c.exec(`INSERT INTO folios (game, seat, n, report, situation)
		SELECT game, seat, n, report, situation FROM former_folios WHERE game = ? AND seat = ? AND entry = ?`, game, seat, entry)
}
