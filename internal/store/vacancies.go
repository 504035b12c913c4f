package store

import "context"

// Adverts returns the referee's JSON for some games that want players, the latest to ask first.
func (s *Store) Adverts(ctx context.Context, most int) ([][]byte, error) {
	return all(ctx, s, column[[]byte], `SELECT advert FROM vacancies WHERE advert IS NOT NULL ORDER BY id DESC LIMIT ?`, most)
}

// SetVacancy lists a game as wanting players or, with no advert, takes it off the list.
func (c *Change) SetVacancy(game string, advert []byte) {
	if advert == nil {
		c.exec(`DELETE FROM vacancies WHERE game = ?`, game)
		return
	}
	c.exec(`INSERT INTO vacancies (game, advert) VALUES (?, ?) ON CONFLICT (game) DO UPDATE SET advert = excluded.advert`, game, advert)
}

// AddWaiter notes that an address is on a game's waiting list.
func (c *Change) AddWaiter(game, address string) {
	c.exec(`INSERT OR IGNORE INTO waiters VALUES (?, ?)`, address, game)
}

// DropWaiter undoes AddWaiter.
func (c *Change) DropWaiter(game, address string) {
	c.exec(`DELETE FROM waiters WHERE address = ? AND game = ?`, address, game)
}

// WaitsFor returns the unfinished games that have an address on their waiting lists.
func (s *Store) WaitsFor(ctx context.Context, address string) ([]string, error) {
	return all(ctx, s, column[string], `SELECT game FROM waiters JOIN games ON id = game WHERE address = ? AND status <> 'finished'`, address)
}

// RememberHolders keeps a game's holders for good. It goes before SetHoldings.
func (c *Change) RememberHolders(game string) {
	c.exec(`INSERT OR IGNORE INTO past_holders SELECT game, address, seat FROM holders WHERE game = ?`, game)
}

// PastHolders returns all that RememberHolders has kept of a game.
func (s *Store) PastHolders(ctx context.Context, game string) ([]Holding, error) {
	return all(ctx, s, func(scan scanner, h *Holding) error { return scan(&h.Address, &h.Game, &h.Seat) },
		`SELECT address, game, seat FROM past_holders WHERE game = ?`, game)
}

// GamesMade returns how many games there have been, without counting them.
func (s *Store) GamesMade(ctx context.Context) (int, error) {
	return one(ctx, s, column[int], `SELECT coalesce(max(rowid), 0) FROM games`)
}
