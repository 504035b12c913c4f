package lobby

import (
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
)

// isIdle reports whether the mail has no command, nor what may be orders for a game.
func (m *Mail) isIdle() (bool, error) {
	if len(m.req.list) > 0 || len(m.flags) > 0 || len(m.req.receipt.Refusals()) > 0 {
		return false, nil
	}
	if m.question == nil {
		return true, nil
	}
	ordered, err := MayHoldOrders(m.req.games, m.in)
	return !ordered, err
}

// MayHoldOrders reports whether a mail that found no seat would be more than
// chat in one of its sender's.
func MayHoldOrders(games *game.Set, in *txn.Incoming) (bool, error) {
	const mostRead, longest = 10, 16 << 10 // beyond these it is not worth finding out
	holdings, err := games.Tx.Store.Holdings(games.Tx.Ctx, in.From.Address)
	if err != nil {
		return false, err
	}
	holdings = slices.DeleteFunc(holdings, func(h store.Holding) bool { return h.Status == store.Finished })
	if in.Ref.Seat != "" || len(holdings) > mostRead || len(holdings) > 0 && (!in.IsReadable() || len(in.Text) > longest) {
		return true, nil
	}
	return slices.ContainsFunc(holdings, func(h store.Holding) bool {
		// A game that cannot be read leaves it in doubt.
		g, err := games.Scratch().Open(h.Game, game.ByMail)
		if err != nil {
			return true
		}
		run, _, err := ReadOrders(g, g.Holder(h.Seat), orders.MailInput(in))
		return err != nil || !run.IsIdle()
	}), nil
}
