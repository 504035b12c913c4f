package intake

import (
	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
)

// acceptGroup takes the marks off a letter that came through the game's own group or redirect.
func acceptGroup(cfg *config.Config, m *txn.Incoming) {
	if from := m.From.Address; m.Unwrap(cfg.Address) && m.From.Address != from {
		m.SentFrom = from
	}
}

// identify sets a letter's sender to the registered address that it stands
// for. That takes the reference or the key of that address.
func identify(games *game.Set, m *txn.Incoming) error {
	registered, err := registeredAddress(games, m)
	if registered != "" && registered != m.From.Address {
		m.SentFrom, m.From.Address = m.From.Address, registered
	}
	return err
}

func registeredAddress(games *game.Set, m *txn.Incoming) (string, error) {
	from, ref := m.From.Address, m.Ref
	if from == "" || ref.Seat != "" && ref.To == from {
		return from, nil
	}
	if ref.Seat != "" {
		// A replaced reference still finds the mailbox that it went to, where the mail is held.
		answered := func(p *game.Participant) bool {
			return p.Epoch == ref.Epoch || p.Address == ref.To && mailaddr.Same(from, ref.To)
		}
		if address, err := addressIn(games, ref.Game, from, answered); address != "" || err != nil {
			return address, err
		}
	}
	keys := m.Keys()
	ids, err := games.GamesOfKeys(keys)
	if err != nil {
		return "", err
	}
	for _, id := range ids {
		if address, err := addressIn(games, id, from, hasKey(keys)); address != "" || err != nil {
			return address, err
		}
	}
	if ref.Seat == "" && mailaddr.Same(ref.To, from) {
		return ref.To, nil
	}
	return "", nil
}

// addressIn returns the address of a game's participant that fits, and that a sender stands for.
func addressIn(games *game.Set, id, sender string, fits func(*game.Participant) bool) (string, error) {
	seats, err := games.PeekSeats(id)
	if err != nil {
		return "", err
	}
	if p := seats.Find(func(p *game.Participant) bool { return fits(p) && seats.StandsFor(sender, p) }); p != nil {
		return p.Address, nil
	}
	return "", nil
}
