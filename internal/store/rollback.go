package store

import "context"

// Snapshots returns the serials of the steps that a game can go back to, latest first.
func (s *Store) Snapshots(ctx context.Context, game string) ([]int, error) {
	return all(ctx, s, column[int], `SELECT serial FROM snapshots WHERE game = ? ORDER BY serial DESC`, game)
}

// RollBack notes that a game's step has been opened again under a new serial,
// as it stood at an entry of the journal. Its snapshot is spent, later reports are
// undone, and the pending documents that went with its own reports belong to the new serial too.
func (c *Change) RollBack(game string, serial, entry, reopened int) {
	c.exec(`DELETE FROM snapshots WHERE game = ? AND serial >= ?`, game, serial)
	c.exec(`UPDATE reports SET undone = 1 WHERE game = ? AND (serial, entry) > (?, ?) AND serial < ? AND NOT undone`, game, serial, entry, reopened)
	c.exec(`INSERT INTO parcels (game, serial, seat, document)
		SELECT game, ?, seat, document FROM parcels WHERE game = ? AND serial = ? ORDER BY id`, reopened, game, serial)
}
