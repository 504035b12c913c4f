package referee

import (
	"slices"

	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/store"
)

// isIdle reports whether a paper has no order, sound or faulty. Prose that only
// uses a word of the game is none.
func (e *errand) isIdle() bool {
	prose := slices.DeleteFunc(slices.Clone(e.pieces), func(p interpret.Piece) bool { return !p.Puzzled || p.Proposal != "" && !p.Aimless })
	return e.ordersNothing() && len(e.receipt.refusals()) <= len(prose)+len(e.withheld)
}

// isIdle reports whether the call has no command, nor what may be orders for a game.
func (c *call) isIdle() bool {
	return len(c.requests) == 0 && len(c.flags) == 0 && len(c.outcome.refusals()) == 0 && (c.question == nil || !c.mayHoldOrders(c.mail))
}

// mayHoldOrders reports whether a mail that found no seat would be more than
// chat in one of its sender's.
func (s *sitting) mayHoldOrders(m *incoming) bool {
	const mostRead, longest = 10, 16 << 10 // beyond these it is not worth finding out
	holdings, err := s.store.Holdings(s.ctx, m.From.Address)
	s.fail(err)
	holdings = slices.DeleteFunc(holdings, func(h store.Holding) bool { return h.Status == store.Finished })
	if m.ref.Seat != "" || len(holdings) > mostRead || len(holdings) > 0 && (m.unreadable != nil || len(m.Text) > longest) {
		return true
	}
	return slices.ContainsFunc(holdings, func(h store.Holding) bool {
		t := s.aside().open(h.Game, byMail)
		return t == nil || !t.newErrand(t.chair(h.Seat), m.paper()).isIdle()
	})
}
