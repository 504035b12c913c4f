package pages

import (
	"context"
	"errors"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// Private is the pages that a seat's link opens.
type Private struct{ Club *txn.Club }

// ErrNoPage is the one answer to a link that is wrong, dead or malformed, and
// to one that asks for what its seat does not have.
var ErrNoPage = errors.New("there is no such page")

// A visitor is a participant who has come by a link.
type visitor struct {
	game   *game.Game
	holder *game.Participant // nil if the link has died
	link   store.Link
}

// follow opens the metadata of a link's game.
func follow(tx *txn.Tx, token string) (visitor, error) {
	link, err := tx.Store.Link(tx.Ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		return visitor{}, ErrNoPage
	} else if err != nil {
		return visitor{}, err
	}
	g, err := game.NewSet(tx).OpenMetadata(link.Game, game.ByWeb)
	if err != nil {
		return visitor{}, err
	}
	return visitor{game: g, holder: holderOf(g, link), link: link}, nil
}

// followLive is follow for a link that must still open its page.
func followLive(tx *txn.Tx, token string) (visitor, error) {
	v, err := follow(tx, token)
	if err == nil && v.holder == nil {
		err = ErrNoPage
	}
	return v, err
}

// holderOf returns the participant that a link is for, or nil if the link has died.
func holderOf(g *game.Game, link store.Link) *game.Participant {
	return g.Find(func(p *game.Participant) bool { return p.Epoch == link.Epoch && p.Seat == link.Seat && p.Address != "" })
}

// view does some work for a live link, and commits nothing of it.
func view[T any](ctx context.Context, club *txn.Club, token string, work func(visitor) (T, error)) (T, error) {
	return txn.View(ctx, club, func(tx *txn.Tx) (none T, _ error) {
		v, err := followLive(tx, token)
		if err != nil {
			return none, err
		}
		return work(v)
	})
}

// isCurrent reports whether the link is the open step's.
func (v visitor) isCurrent() bool { return v.link.Serial == v.game.Serial }

// isLate reports whether the link is a player's for the step under review, and
// so can file late orders. The game must be loaded.
func (v visitor) isLate() bool {
	return v.game.TakesLate() && !v.holder.Moderates() && v.game.IsUnderReview(v.link.Serial)
}

// A Place is whose page a link opens.
type Place struct {
	Game, Title, System string
	Seat                rules.Seat
}

// Moderates reports whether it is the moderator's.
func (p Place) Moderates() bool { return p.Seat == rules.Moderator }

func (v visitor) place() Place {
	return Place{Game: v.game.ID, Title: v.game.Title, System: v.game.System, Seat: v.holder.Seat}
}
