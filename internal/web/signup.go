package web

import (
	"strings"

	"example.org/umpire/internal/referee/game"
)

// A signUp is a game that wants players, and where to write for a seat.
type signUp struct {
	game.Vacancy
	Address string // the club's
}

// Body is the text of that mail, with the line ends of a mailto link (RFC 6068).
func (s signUp) Body() string { return strings.Join(s.SignUp(), "\r\n") }

// SignUp pairs a vacancy with the club's address.
func (p clubPage) SignUp(v game.Vacancy) signUp { return signUp{v, p.Address} }

// SignUp says how to take one of the game's vacant seats.
func (p gamePage) SignUp() signUp {
	return signUp{game.Vacancy{ID: p.ID, Pace: p.Pace, Seats: p.Vacant, Ranked: p.Ranked, Begun: p.Latest > 0}, p.Address}
}
