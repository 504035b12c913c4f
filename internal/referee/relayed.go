package referee

import (
	"time"

	"example.org/umpire/internal/secret"
)

// provenRelay reports whether a mail that came through a list or a forwarder is
// a player's own. Any other gets no answer, lest the answer go round the list.
func (s *sitting) provenRelay(m *incoming) bool {
	if m.From.Address == "" || s.isOurs(m.From.Address) || secret.WholeRef.MatchString(m.MessageID) {
		return false
	}
	look := s.aside()
	if live := m.ref.To == m.From.Address && look.isLive(m.ref); s.fail(look.err) || live {
		return live
	}
	if len(m.keys()) > 0 {
		if _, c := s.provenChair(m); c != nil {
			return true
		}
	}
	// How far a signature goes is judged later, as for any mail.
	holdings, err := s.store.Holdings(s.ctx, m.From.Address)
	return !s.fail(err) && len(holdings) > 0 && s.vouchedFor(m, time.Time{})
}
