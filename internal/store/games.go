package store

import (
	"context"
	"errors"
	"time"

	"example.org/umpire/rules"
)

// A Status says whether a game is being played.
type Status string

// The states of a game.
const (
	Forming  Status = "forming" // seats are still open
	Playing  Status = "playing"
	Paused   Status = "paused"
	Finished Status = "finished"
)

// A Listing is a game's line in a list.
type Listing struct {
	ID       string
	Version  int // 0 before it is first saved
	System   string
	Title    string
	Status   Status
	Step     string
	Deadline time.Time
	Due      time.Time // when the clock next has something to do
	Ended    time.Time // zero unless it is finished
	Attempts int       // times that a process took it up and never finished
	Practice bool      // one person plays the computer, with no moderator
}

// A Position is all that changes in a game.
type Position struct {
	Format int // of the rule system's State
	Meta   []byte
	State  []byte
}

// A Game is a stored game.
type Game struct {
	Listing
	Position
	Setup []byte
}

// A Holding is one address's place in a game.
type Holding struct {
	Address string
	Game    string
	Seat    rules.Seat
	Status  Status // of the game; only read
}

const listingColumns = `SELECT id, version, system, title, status, step, deadline, due, ended, attempts, practice`

func (l *Listing) fields() []any {
	return []any{&l.ID, &l.Version, &l.System, &l.Title, &l.Status, &l.Step, (*storedTime)(&l.Deadline), (*storedTime)(&l.Due), (*storedTime)(&l.Ended), &l.Attempts, &l.Practice}
}

func scanListing(scan scanner, l *Listing) error { return scan(l.fields()...) }

// Game returns a game by its ID, in any letter case.
func (s *Store) Game(ctx context.Context, id string) (Game, error) {
	return one(ctx, s, func(scan scanner, g *Game) error {
		return scan(append(g.fields(), &g.Format, &g.Meta, &g.State, &g.Setup)...)
	}, listingColumns+`, format, books, state, setup
		FROM games JOIN positions ON positions.game = id JOIN setups ON setups.game = id WHERE id = ?`, id)
}

// Listing returns a game's line in a list.
func (s *Store) Listing(ctx context.Context, id string) (Listing, error) {
	return one(ctx, s, scanListing, listingColumns+` FROM games WHERE id = ?`, id)
}

// HasGame reports whether an ID is taken.
func (s *Store) HasGame(ctx context.Context, id string) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM games WHERE id = ?)`, id)
}

// Games lists every game by ID.
func (s *Store) Games(ctx context.Context) ([]Listing, error) {
	return all(ctx, s, scanListing, listingColumns+` FROM games ORDER BY id`)
}

// Due lists up to limit games whose clock has something to do by a time, soonest first.
func (s *Store) Due(ctx context.Context, by time.Time, limit int) ([]Listing, error) {
	return all(ctx, s, scanListing, listingColumns+` FROM games WHERE due <= ? ORDER BY due`+limited, stamp(by), limit)
}

// NextDue returns when any game's clock next has something to do, if ever.
func (s *Store) NextDue(ctx context.Context) (time.Time, error) {
	due, err := one(ctx, s, column[storedTime], `SELECT due FROM games WHERE due IS NOT NULL ORDER BY due LIMIT 1`)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return time.Time(due), err
}

func scanHolding(scan scanner, h *Holding) error {
	return scan(&h.Address, &h.Game, &h.Seat, &h.Status)
}

// Holdings returns the seats of an address in all games, game by game.
func (s *Store) Holdings(ctx context.Context, address string) ([]Holding, error) {
	return all(ctx, s, scanHolding, `SELECT address, game, seat, status FROM holders JOIN games ON id = game WHERE address = ? ORDER BY game, seat`, address)
}

// PracticeGames returns who is in each practice game that has not ended.
func (s *Store) PracticeGames(ctx context.Context) ([]Holding, error) {
	return all(ctx, s, scanHolding, `SELECT address, game, seat, status FROM games JOIN holders ON id = game
		WHERE status IN ('playing', 'paused') AND practice AND seat <> ?`, rules.Moderator)
}

// CreateGame adds a game, with the head of its record. It must be saved in
// the same Change.
func (c *Change) CreateGame(g Game, opening []byte) {
	c.guard(`INSERT OR IGNORE INTO games (id, version, system, title, status, step, practice) VALUES (?, 0, ?, ?, '', '', ?)`, g.ID, g.System, g.Title, g.Practice)
	c.exec(`INSERT INTO setups VALUES (?, ?, ?)`, g.ID, g.Setup, pack(opening))
}

// Expect makes the Change fail if a game has moved since it was read. It goes
// first, so that no later write trips over the other process's rows.
func (c *Change) Expect(l Listing) {
	check := write{query: `UPDATE games SET attempts = 0 WHERE id = ? AND version = ?`, args: []any{l.ID, l.Version}, guard: true}
	c.writes = append([]write{check}, c.writes...)
}

// SaveGame stores a game's new position.
func (c *Change) SaveGame(g Game) {
	if g.Version > 0 {
		c.Expect(g.Listing)
	}
	c.exec(`UPDATE games SET version = version + 1, status = ?, step = ?, deadline = ?, due = ?, ended = ? WHERE id = ?`,
		g.Status, g.Step, stamp(g.Deadline), stamp(g.Due), stamp(g.Ended), g.ID)
	c.exec(`INSERT INTO positions VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET format = excluded.format, books = excluded.books, state = excluded.state`, g.ID, g.Format, g.Meta, g.State)
}

// SetHoldings records who sits in a game, to find it by their address.
func (c *Change) SetHoldings(game string, holdings []Holding) {
	c.exec(`DELETE FROM holders WHERE game = ?`, game)
	for _, h := range holdings {
		c.exec(`INSERT OR IGNORE INTO holders VALUES (?, ?, ?)`, h.Address, game, h.Seat)
	}
}

// CountGameAttempt notes that a game is in hand, lest it crash the process.
func (s *Store) CountGameAttempt(ctx context.Context, id string, attempts int) error {
	_, err := s.write(ctx, `UPDATE games SET attempts = ? WHERE id = ?`, attempts, id)
	return err
}

// StopClock pauses a game whose position cannot be read.
func (s *Store) StopClock(ctx context.Context, id string) error {
	_, err := s.write(ctx, `UPDATE games SET version = version + 1, status = 'paused', due = NULL WHERE id = ?`, id)
	return err
}
