package intake

import (
	"errors"
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

// guardSecrets replaces each live reference and key that a mail has shown to
// other people, whoever sent it and whatever became of it.
func guardSecrets(games *game.Set, m *txn.Incoming) error {
	others := slices.DeleteFunc(slices.Clone(m.Recipients), func(to string) bool {
		return games.Tx.Config.IsOwn(to) || to == m.From.Address || to == m.SentFrom
	})
	if len(others) == 0 {
		return nil
	}
	refs, err := refsShown(games, m)
	if err != nil {
		return err
	}
	keys := secret.Key.In(m.Text, m.Signature, m.Subject, m.Quoted)
	ids, err := games.GamesOfKeys(keys)
	if err != nil {
		return err
	}
	for _, ref := range refs {
		if ref.Seat != "" {
			ids = append(ids, ref.Game)
		} else if len(m.Recipients) > 1 {
			games.Tx.Change.SpendRef(ref.Token)
		}
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		g, err := games.Open(id, game.ByMail)
		if err != nil {
			return err
		}
		// A lone recipient is Umpire by another name, unless it is someone in the game.
		if len(m.Recipients) == 1 && len(g.At(others[0])) == 0 {
			continue
		}
		if err := replaceShown(g, refs, keys, others); err != nil {
			return err
		}
	}
	return nil
}

func replaceShown(g *game.Game, refs []store.Ref, keys, readers []string) error {
	for _, p := range g.Participants {
		shown := p.HasKey(keys) || slices.ContainsFunc(refs, func(ref store.Ref) bool { return ref.Game == g.ID && ref.Epoch == p.Epoch })
		if !shown || !slices.ContainsFunc(readers, func(to string) bool { return !g.StandsFor(to, p) }) {
			continue
		}
		if err := game.ReplaceKey(g, p, "A mail with your key or reference in it also went to other people, who could use it to give orders in your name."); err != nil {
			return err
		}
	}
	return nil
}

// refsShown returns every reference of ours that a mail carries, and its links as if they were such.
func refsShown(games *game.Set, m *txn.Incoming) (refs []store.Ref, _ error) {
	for _, token := range m.Tokens() {
		found, err := follow(games, m, token)
		if err != nil {
			return nil, err
		}
		if found.ref.Token != "" {
			refs = append(refs, found.ref)
		}
	}
	for _, token := range secret.Link.In(m.Text, m.Signature, m.Subject, m.Quoted) {
		link, err := games.Tx.Store.Link(games.Tx.Ctx, token)
		if err == nil {
			refs = append(refs, store.Ref{Game: link.Game, Seat: link.Seat, Epoch: link.Epoch})
		} else if !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
	}
	return refs, nil
}
