package intake

import (
	"errors"
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

// A trace is what a token in a letter leads to.
type trace struct {
	ref store.Ref // the zero Ref if it is nobody's here
	// ahead names the game, if the token is of a step that it has not reached.
	ahead string
}

// findRef looks for the nearest reference.
func findRef(games *game.Set, m *txn.Incoming) error {
	for _, token := range m.Tokens() {
		if found, err := follow(games, m, token); found != (trace{}) || err != nil {
			m.Ref, m.Ahead = found.ref, found.ahead
			return err
		}
	}
	return nil
}

// follow looks a token up or, if a restore has lost it, reads it.
func follow(games *game.Set, m *txn.Incoming, token string) (trace, error) {
	tx := games.Tx
	if ref, err := tx.Store.Ref(tx.Ctx, token); !errors.Is(err, store.ErrNotFound) {
		return trace{ref: ref}, err
	}
	issuer, err := tx.Issuer()
	if err != nil {
		return trace{}, err
	}
	label, ok := issuer.Label(token)
	if !ok {
		return trace{}, nil
	}
	ids, err := gamesInQuestion(tx, m)
	i := slices.IndexFunc(ids, label.IsOfGame)
	if i < 0 || err != nil {
		return trace{}, err
	}
	if exists, err := tx.Store.HasGame(tx.Ctx, ids[i]); !exists {
		return trace{ahead: ids[i]}, err
	}
	g, err := games.Peek(ids[i])
	if err != nil || g.IsForgotten(tx.Now) {
		return trace{}, err
	}
	return rebuild(g, token, label), nil
}

// gamesInQuestion lists the names of all the games that a letter could be for.
func gamesInQuestion(tx *txn.Tx, m *txn.Incoming) ([]string, error) {
	names := txn.SubjectWords(m.Subject, 100)
	holdings, err := tx.Store.Holdings(tx.Ctx, m.From.Address)
	for _, h := range holdings {
		names = append(names, h.Game)
	}
	return append(names, gamesNamed(tx.Config, m, nil)...), err
}

// noStep is a serial that no step has, nor a game that has not begun.
const noStep = -1

// rebuild makes the reference of a mail that the store has lost.
func rebuild(g *game.Game, token string, label secret.Label) (found trace) {
	serial := int(label.Serial)
	if serial > g.Serial && g.Status != store.Finished {
		found.ahead = g.ID
	}
	if serial == g.Serial && !label.IsOfStep(g.Step) {
		serial = noStep // the game has taken another course this time
	}
	if p := g.Find(func(p *game.Participant) bool { return label.IsOfHolder(p.HolderName()) }); p != nil {
		found.ref = store.Ref{Token: token, To: p.Address, Game: g.ID, Seat: p.Seat, Epoch: p.Epoch, Serial: serial}
	}
	return found
}

// hasLiveReference reports whether a mail's reference went to its sender, and
// still proves its seat. A replaced one may be in anyone's hands.
func hasLiveReference(games *game.Set, m *txn.Incoming) (bool, error) {
	if m.Ref.Seat == "" || m.Ref.To != m.From.Address {
		return false, nil
	}
	g, err := games.Peek(m.Ref.Game)
	return err == nil && g.InEpoch(m.Ref.Epoch) != nil, err
}
