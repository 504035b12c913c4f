package lobby

import (
	"fmt"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/words"
)

// A withdrawal takes its writer off a waiting list, or out of a game that has not begun.
type withdrawal struct {
	orders.Repeatable
	game string
}

func (w withdrawal) String() string { return "LEAVE " + w.game }

func (w withdrawal) grant(req *Requests) (string, error) {
	g, err := openNamed(req.games, w.game)
	if err != nil {
		return "", err
	}
	own := g.PlayedBy(req.person)
	switch {
	case g.Waiting.Place(req.person.Address) >= 0:
		game.Dequeue(g, req.person.Address)
		return "You are off the waiting list.", game.OfferSeats(g)
	case len(own) == 0:
		return "", words.Refuse("You neither play in game %s nor wait for it.", g.ID)
	case g.Status == store.Finished:
		return "", g.NeedsPlay()
	case g.UnderWay():
		return "", words.Refuse("Game %s has begun. To leave it, reply RESIGN to its last mail.", g.ID)
	}
	return fmt.Sprintf("You have given up %s, and the moderator has been told.", words.And(game.Seats(own))), game.Resign(g, own[0])
}
