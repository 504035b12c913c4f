package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
)

// A Set is the games that one transaction has open, and what they share.
type Set struct {
	Tx     *txn.Tx
	Ladder *ladder.Ladder
	// Coverage is zero but for a letter that the daemon has fetched.
	Coverage Coverage

	games []*Game
	stays map[string][]calendar.Stay // the absences that the transaction sets, by address
}

// NewSet returns a transaction's games, which its commit will save.
func NewSet(tx *txn.Tx) *Set {
	s := &Set{Tx: tx, Ladder: ladder.New(tx), stays: map[string][]calendar.Stay{}}
	tx.BeforeCommit(s.save)
	return s
}

func (s *Set) save() error {
	for _, g := range s.games {
		heedAbsences(g)
	}
	for _, g := range s.games {
		if err := g.save(); err != nil {
			return err
		}
	}
	return nil
}

// Scratch returns a set of the games as they are stored, of which nothing is ever committed.
func (s *Set) Scratch() *Set {
	scratch := NewSet(s.Tx.Scratch())
	scratch.Coverage = s.Coverage
	return scratch
}

// Games lists those that are open, the first opened first.
func (s *Set) Games() []*Game { return s.games }

// OpenMetadata opens a game, unless it is open, without running any of its rules.
func (s *Set) OpenMetadata(id, by string) (*Game, error) {
	if i := slices.IndexFunc(s.games, func(g *Game) bool { return strings.EqualFold(g.ID, id) }); i >= 0 {
		return s.games[i], nil
	}
	row, err := s.Tx.Store.Game(s.Tx.Ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fmt.Errorf("there is no game %q; \"umpire game list\" shows them all", id)
	} else if err != nil {
		return nil, err
	}
	s.Tx.WorkOn(row.ID)
	g := &Game{Game: row, stored: row, before: row.Position, By: by}
	if err := json.Unmarshal(row.Meta, &g.Metadata); err != nil {
		return nil, s.Tx.Fault(err)
	}
	s.add(g)
	return g, nil
}

func (s *Set) add(g *Game) {
	g.Tx, g.Set, g.Pending.game = s.Tx, s, g
	s.games = append(s.games, g)
}

// Open is OpenMetadata with the rules loaded.
func (s *Set) Open(id, by string) (*Game, error) {
	g, err := s.OpenMetadata(id, by)
	if err != nil {
		return nil, err
	}
	return g, g.Load()
}

// Peek returns a game's metadata as it is stored, only to be looked at.
func (s *Set) Peek(id string) (*Game, error) { return s.Scratch().OpenMetadata(id, ByMail) }

// PeekSeats is Peek for a search by a secret. A game that cannot be read has no
// seats then, or its key in a signature would stop its player's other games.
func (s *Set) PeekSeats(id string) (*Metadata, error) {
	g, err := s.Peek(id)
	if _, damaged := errors.AsType[*txn.Fault](err); damaged {
		return new(Metadata), nil
	} else if err != nil {
		return nil, err
	}
	return &g.Metadata, nil
}

// OpenAllOf opens the unfinished games in which an address takes part.
func (s *Set) OpenAllOf(address string) (games []*Game, _ error) {
	holdings, err := s.Tx.Store.Holdings(s.Tx.Ctx, address)
	if err != nil {
		return nil, err
	}
	for _, h := range holdings {
		if h.Status == store.Finished {
			continue
		}
		g, err := s.Open(h.Game, ByMail)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(games, g) && len(g.At(address)) > 0 {
			games = append(games, g)
		}
	}
	return games, nil
}

// Absences returns the stays of an address that are not yet over in every zone.
func (s *Set) Absences(address string) ([]calendar.Stay, error) {
	if stays, changed := s.stays[address]; changed {
		return stays, nil
	}
	return s.Tx.Store.Absences(s.Tx.Ctx, address, s.Tx.Now.AddDate(0, 0, -2))
}

// SetAbsences replaces them. See NoteAbsences for the games.
func (s *Set) SetAbsences(address string, stays []calendar.Stay) {
	s.stays[address] = stays
	s.Tx.Change.SetAbsences(address, stays)
}
