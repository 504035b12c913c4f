package store

import "context"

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
