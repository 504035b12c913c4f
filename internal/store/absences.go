package store

import (
	"context"
	"time"

	"example.org/umpire/internal/calendar"
)

// Absences returns the stays of an address that end after a time, the earliest first.
func (s *Store) Absences(ctx context.Context, address string, after time.Time) ([]calendar.Stay, error) {
	return all(ctx, s, func(scan scanner, a *calendar.Stay) error {
		return scan((*storedTime)(&a.First), (*storedTime)(&a.Last))
	},
		`SELECT first_day, last_day FROM absences WHERE address = ? AND last_day > ? ORDER BY first_day`, address, stamp(after))
}

// SetAbsences replaces the stays of an address.
func (c *Change) SetAbsences(address string, stays []calendar.Stay) {
	c.exec(`DELETE FROM absences WHERE address = ?`, address)
	for _, a := range stays {
		c.exec(`INSERT OR REPLACE INTO absences VALUES (?, ?, ?)`, address, stamp(a.First), stamp(a.Last))
	}
}
