package store

import "context"

// Journal adds the nth entry to a game's record.
func (c *Change) Journal(game string, n int, entry []byte) {
	c.exec(`INSERT INTO journal VALUES (?, ?, ?)`, game, n, pack(entry))
}

// Record returns the head of a game's record and its entries.
func (s *Store) Record(ctx context.Context, game string) (opening []byte, entries [][]byte, err error) {
	read := func(scan scanner, data *[]byte) error { return scan((*unpacked)(data)) }
	if opening, err = one(ctx, s, read, `SELECT opening FROM setups WHERE game = ?`, game); err != nil {
		return nil, nil, err
	}
	entries, err = all(ctx, s, read, `SELECT entry FROM journal WHERE game = ? ORDER BY n`, game)
	return opening, entries, err
}

// Snapshot keeps a game as it stands just before a step closes.
func (c *Change) Snapshot(game string, serial int, p Position) {
	c.exec(`REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)`, game, serial, p.Format, pack(p.Meta), pack(p.State))
}

// Snapshot returns a game as it stood just before a step closed.
func (s *Store) Snapshot(ctx context.Context, game string, serial int) (Position, error) {
	return one(ctx, s, func(scan scanner, p *Position) error {
		return scan(&p.Format, (*unpacked)(&p.Meta), (*unpacked)(&p.State))
	}, `SELECT format, books, state FROM snapshots WHERE game = ? AND serial = ?`, game, serial)
}
