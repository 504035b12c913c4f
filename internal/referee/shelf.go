package referee

import (
	"bytes"
	"slices"
	"sync"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A shelf keeps the last few games loaded. A game's mail comes in bursts, and
// decoding its state is the largest cost of an order.
type shelf struct {
	mu    sync.Mutex
	games []shelved
}

type shelved struct {
	id    string
	state []byte
	game  rules.Game
}

const shelfRoom = 8

// take returns the game, if it is there as stored, for the caller alone.
func (s *shelf) take(stored store.Game) rules.Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.games, func(g shelved) bool { return g.id == stored.ID && bytes.Equal(g.state, stored.State) })
	if i < 0 {
		return nil
	}
	game := s.games[i].game
	s.games = slices.Delete(s.games, i, i+1)
	return game
}

// put keeps the games of a sitting that has committed.
func (s *shelf) put(tables []*table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range tables {
		if t.game != nil {
			s.games = append(slices.DeleteFunc(s.games, func(g shelved) bool { return g.id == t.ID }), shelved{t.ID, t.State, t.game})
		}
	}
	s.games = slices.Delete(s.games, 0, max(0, len(s.games)-shelfRoom))
}
