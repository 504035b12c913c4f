package store

import (
	"context"
	"time"

	"example.org/umpire/internal/calendar"
)

// Absences returns the stays of an address that end after a time, the earliest first.
func (s *Store) Absences(ctx context.Context, address string, after time.Time) ([]calendar.Stay, error) {
	return all(ctx, s, func(scan scanner, a *calendar.Stay) error { return scan((*moment)(&a.First), (*moment)(&a.Last)) },
		`SELECT first_day, last_day FROM absences WHERE address = ? AND last_day > ? ORDER BY first_day`, address, stamp(after))
}

// SetAbsences replaces the stays of an address.
func (c *Change) SetAbsences(address string, stays []calendar.Stay) {
	c.exec(`DELETE FROM absences WHERE address = ?`, address)
	for _, a := range stays {
		c.exec(`INSERT OR REPLACE INTO absences VALUES (?, ?, ?)`, address, stamp(a.First), stamp(a.Last))
	}
}

// A Move is a change of address that waits to be confirmed.
type Move struct {
	Number   int64
	Old, New string
}

// Move returns the waiting change of address with a number.
func (s *Store) Move(ctx context.Context, number int64) (Move, error) {
	return one(ctx, s, func(scan scanner, m *Move) error { return scan(&m.Number, &m.Old, &m.New) },
		`SELECT number, old_address, new_address FROM moves WHERE number = ?`, number)
}

// AddMove stores a change of address, in place of any other from the same one.
func (c *Change) AddMove(m Move) {
	c.exec(`INSERT OR REPLACE INTO moves VALUES (?, ?, ?)`, m.Number, m.Old, m.New)
}

// DropMove forgets the change that an address has asked for, if any.
func (c *Change) DropMove(old string) { c.exec(`DELETE FROM moves WHERE old_address = ?`, old) }
