package game

import (
	"slices"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// SeatsKnownTo returns the seats whose names a reader may be told, or be offered in a refusal.
func (g *Game) SeatsKnownTo(reader rules.Seat) []rules.SeatTerms {
	seats := g.Rules.Terms().Seats
	if reader == rules.Moderator || g.Status == store.Finished {
		return seats
	}
	side := g.SideOf(reader)
	return slices.DeleteFunc(slices.Clone(seats), func(s rules.SeatTerms) bool {
		return s.Secret && s.Name != reader && (s.Side == "" || s.Side != side)
	})
}

// AsKnownTo leaves out of some seats those that are kept from a reader.
func (g *Game) AsKnownTo(reader rules.Seat, seats []rules.Seat) []rules.Seat {
	known := map[rules.Seat]bool{rules.Moderator: true}
	for _, s := range g.SeatsKnownTo(reader) {
		known[s.Name] = true
	}
	return slices.DeleteFunc(slices.Clone(seats), func(seat rules.Seat) bool { return !known[seat] })
}
