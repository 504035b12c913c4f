package store

import (
	"context"
	"time"

	"example.org/umpire/rules"
)

// A StepRecord is one opening of a step.
type StepRecord struct {
	Serial int
	Label  string
	Opened time.Time
	Entry  int  // the number of the journal entry that opened it
	Undone bool // it has been rolled back; only read
}

// AddStepRecord notes that a step has opened.
func (c *Change) AddStepRecord(game string, step StepRecord) {
	c.exec(`REPLACE INTO chapters VALUES (?, ?, ?, ?, ?)`, game, step.Serial, step.Label, stamp(step.Opened), step.Entry)
}

// StepRecord returns one opening of a step.
func (s *Store) StepRecord(ctx context.Context, game string, serial int) (StepRecord, error) {
	return one(ctx, s, func(scan scanner, step *StepRecord) error {
		return scan(&step.Serial, &step.Label, (*storedTime)(&step.Opened), &step.Entry, &step.Undone)
	}, `SELECT serial, label, opened, entry, coalesce(
			(SELECT undone FROM reports INDEXED BY reports_chapter WHERE game = ?1 AND serial = ?2 AND seat = '' ORDER BY id LIMIT 1), 0)
		FROM chapters WHERE game = ?1 AND serial = ?2`, game, serial)
}

// JournalEntries returns a game's journal entries from first to last.
func (s *Store) JournalEntries(ctx context.Context, game string, first, last int) ([][]byte, error) {
	return all(ctx, s, func(scan scanner, data *[]byte) error { return scan((*unpacked)(data)) },
		`SELECT entry FROM journal WHERE game = ? AND n BETWEEN ? AND ? ORDER BY n`, game, first, last)
}

// ReadersOfStep lists, by name, the players' seats that were sent anything in a step.
func (s *Store) ReadersOfStep(ctx context.Context, game string, serial int) ([]rules.Seat, error) {
	return all(ctx, s, column[rules.Seat], `SELECT DISTINCT seat FROM reports INDEXED BY reports_chapter
		WHERE game = ? AND serial = ? AND seat NOT IN (?, ?) ORDER BY seat`, game, serial, rules.Public, rules.Moderator)
}

// ReportsOfStep returns what a seat was sent in one step, oldest first. The
// files hold only a key, until LoadFiles.
func (s *Store) ReportsOfStep(ctx context.Context, game string, serial int, seat rules.Seat) ([]Report, error) {
	return all(ctx, s, scanReport, `SELECT id, seat, serial, at, undone, document FROM reports INDEXED BY reports_chapter
		WHERE game = ? AND serial = ? AND seat = ? ORDER BY id`, game, serial, seat)
}

// MetaAfter lists some games of one status whose IDs follow a given one, practice
// games apart. They come with their Meta, but with no state or setup.
func (s *Store) MetaAfter(ctx context.Context, status Status, after string, most int) ([]Game, error) {
	return all(ctx, s, func(scan scanner, g *Game) error { return scan(append(g.fields(), &g.Meta)...) },
		listingColumns+`, books FROM games JOIN positions ON game = id WHERE status = ? AND id > ? AND NOT practice ORDER BY id LIMIT ?`, status, after, most)
}
