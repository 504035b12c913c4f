package intake

import (
	"slices"
	"strings"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/words"
)

// A proof is why a mail is believed to come from its seat.
type proof int

const (
	unproven proof = iota
	byReference
	byKey
)

// A Sender is the participant that a mail is from, or claims to be.
type Sender struct {
	game   *game.Game
	writer *game.Participant
	proof  proof
}

// route finds a mail's game and seat. A refusal is what to ask its sender.
func route(games *game.Set, m *txn.Incoming) (Sender, error) {
	id, err := findGame(games, m)
	if err != nil {
		return Sender{}, err
	}
	g, err := games.Open(id, game.ByMail)
	if err != nil {
		return Sender{}, err
	}
	p, err := findWriter(g, m)
	if err != nil {
		return Sender{}, err
	}
	from := Sender{game: g, writer: p}
	switch {
	case p.Address != m.From.Address:
	case m.Ref.Game == g.ID && m.Ref.Epoch == p.Epoch:
		from.proof = byReference
	case p.HasKey(m.Keys()):
		from.proof = byKey
	}
	return from, nil
}

// sendersGames returns the games among which a mail must be placed. A plain
// reply needs none, and so costs no more from someone who is in thousands.
func sendersGames(tx *txn.Tx, m *txn.Incoming) (all, live []string, _ error) {
	if m.Ref.Seat != "" && txn.NamesGame(m.Subject, m.Ref.Game) {
		return nil, nil, nil
	}
	holdings, err := tx.Store.Holdings(tx.Ctx, m.From.Address)
	for _, h := range holdings {
		if all = append(all, h.Game); h.Status != store.Finished {
			live = append(live, h.Game)
		}
	}
	return slices.Compact(all), slices.Compact(live), err
}

func findGame(games *game.Set, m *txn.Incoming) (string, error) {
	all, live, err := sendersGames(games.Tx, m)
	if err != nil {
		return "", err
	}
	keyed, err := gameOfKey(games, m.Keys())
	if err != nil {
		return "", err
	}
	named := gamesNamed(games.Tx.Config, m, all)
	if m.Ref.Seat == "" {
		if named, err = withHeadedGames(games, m, named, live, keyed); err != nil {
			return "", err
		}
	}
	switch {
	case len(named) > 1:
		return "", words.Refuse("Your mail points to more than one game: %s. Reply to the last mail of the one you mean, and leave its subject as it is.", words.And(named))
	case len(named) == 1 && (m.Ref.Seat != "" || txn.ContainsFolded(all, named[0])):
		return named[0], nil
	case txn.ContainsFolded(named, keyed), keyed != "" && len(named) == 0 && (len(all) == 0 || txn.ContainsFolded(live, keyed)):
		return keyed, nil
	case len(all) == 0:
		return "", words.Refuse("%s has no seat in any game here. If you play under another address, reply to your game's last mail, or add your KEY line. "+
			"Reply with one word: GAMES to find a game, RULES to learn how each is played, or HELP for all that you can write.", m.From.Address)
	case len(named) == 1:
		return "", words.Refuse("You have no seat in a game called %s. Yours: %s.", named[0], words.And(all))
	case len(live) == 1:
		return live[0], nil
	case len(all) == 1:
		return all[0], nil
	}
	return "", words.Refuse("Which game is it for: %s? Reply to the last mail of that game, or send it again with a line such as: GAME %s",
		words.Or(all), all[0])
}

// gamesNamed returns every game that a mail points to, the surest first.
func gamesNamed(cfg *config.Config, m *txn.Incoming, own []string) (named []string) {
	add := func(id string) {
		if !txn.ContainsFolded(named, id) {
			named = append(named, id)
		}
	}
	if m.Ref.Seat != "" {
		add(m.Ref.Game)
	}
	for _, id := range game.InPlusTags(cfg, m) {
		add(id)
	}
	// Once the game is known its own reader finds these lines, and can tell
	// them from the words of a message.
	if len(named) == 0 {
		for _, id := range game.InGameLines(m.Text, 20) {
			if txn.ContainsFolded(own, id) {
				add(id)
			}
		}
	}
	if !slices.ContainsFunc(named, func(id string) bool { return txn.NamesGame(m.Subject, id) }) {
		for _, id := range own {
			if txn.NamesGame(m.Subject, id) {
				add(id)
			}
		}
	}
	return named
}

// withHeadedGames adds the games that a fresh mail's official heading may stand
// for. One game's id can be another's number, and then its key may settle it.
func withHeadedGames(games *game.Set, m *txn.Incoming, named, live []string, keyed string) ([]string, error) {
	const opening = 20 // lines
	lines := strings.SplitN(m.Text, "\n", opening+1)
	headed, err := games.InHeadings(append([]string{m.Subject}, lines[:min(len(lines), opening)]...), live)
	if len(headed) > 1 && slices.Contains(headed, keyed) {
		return []string{keyed}, err
	}
	for _, id := range headed {
		if !txn.ContainsFolded(named, id) {
			named = append(named, id)
		}
	}
	return named, err
}

// gameOfKey returns the game in which one of some keys is live, if there is one.
func gameOfKey(games *game.Set, keys []string) (string, error) {
	ids, err := games.GamesOfKeys(keys)
	if err != nil {
		return "", err
	}
	for _, id := range ids {
		if seats, err := games.PeekSeats(id); err != nil || seats.Find(hasKey(keys)) != nil {
			return id, err
		}
	}
	return "", nil
}

func hasKey(keys []string) func(*game.Participant) bool {
	return func(p *game.Participant) bool { return p.HasKey(keys) }
}
