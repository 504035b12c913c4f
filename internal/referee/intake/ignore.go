package intake

import (
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
)

// whyIgnored says why a mail is neither obeyed nor answered, if it is not.
func whyIgnored(games *game.Set, m *txn.Incoming) (string, error) {
	tx := games.Tx
	seen, err := tx.Store.Seen(tx.Ctx, m.Fingerprint[:])
	automatic := m.Automatic != "" && !m.Relayed
	switch {
	case err != nil:
		return "", err
	case seen && automatic:
		return Duplicate, heedBounce(games, m) // a mail that went again may bounce again in the same words
	case seen:
		return Duplicate, nil
	case automatic:
		return "automatic: " + m.Automatic, heedBounce(games, m)
	case m.Relayed:
		if own, err := isProvenRelay(games, m); !own {
			// The copy that comes straight from the sender must not pass for a duplicate of this one.
			clear(m.Fingerprint[:])
			return "automatic: " + m.Automatic, err
		}
	case tx.Config.IsOwn(m.From.Address):
		return "automatic: our own", nil
	case m.From.Address == "":
		return "it does not name exactly one sender", reportSenderless(tx, m)
	}
	return "", nil
}

func reportSenderless(tx *txn.Tx, m *txn.Incoming) error {
	if m.Stored.Spam {
		return nil
	}
	allowed, err := tx.Allow(txn.RateLimit{Name: "senderless", Most: tx.Config.Limits.UnprovenPerDay, Window: txn.Day})
	if allowed {
		tx.TellStaff("a mail with no sender", "Mail %d does not name exactly one sender, so it cannot be obeyed or answered. It is kept.", m.Stored.ID)
	}
	return err
}

// isProvenRelay reports whether a mail that came through a list or a forwarder is
// a player's own. Any other gets no answer, lest the answer go round the list.
func isProvenRelay(games *game.Set, m *txn.Incoming) (bool, error) {
	tx := games.Tx
	if m.From.Address == "" || tx.Config.IsOwn(m.From.Address) || secret.WholeRef().MatchString(m.MessageID) {
		return false, nil
	}
	if _, p, err := games.ProvenSeat(m); p != nil || err != nil {
		return p != nil, err
	}
	// How far a signature goes is judged later, as for any mail.
	if holdings, err := tx.Store.Holdings(tx.Ctx, m.From.Address); len(holdings) == 0 {
		return false, err
	}
	return tx.IsVouchedFor(m, time.Time{})
}
