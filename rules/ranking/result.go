package ranking

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/words"
)

type verdict int

const (
	lost verdict = iota
	drew
	won
)

// A score is what the end of a game means for one player.
type score struct {
	verdict verdict
	points  int
	rule    string
}

var (
	duelWon   = score{won, +3, "Won a duel: +3."}
	duelLost  = score{lost, -1, "Lost a duel: -1."}
	duelDrawn = score{drew, +1, "Drew a duel: +1."}
)

func (p *Person) score(e *Entry, s score) {
	if p.Status == Revoked {
		s.points, s.rule = 0, s.rule+" It counts for no points: the registration was revoked."
	}
	switch s.verdict {
	case won:
		p.Wins++
	case drew:
		p.Draws++
	case lost:
		p.Losses++
	}
	p.record(e, s.points, s.rule)
}

// player returns the place in g.Players of the person with that address.
func (b *Book) player(g *Game, address string, day Day) (int, error) {
	p, err := b.person(address, day)
	if err != nil {
		return 0, err
	}
	if i := g.seat(p); i >= 0 {
		return i, nil
	}
	var players []string
	for _, s := range g.Players {
		players = append(players, s.Name)
	}
	return 0, words.Refuse("%s did not play in game %d. Its players are %s.", p, g.Number, words.And(players))
}

// winner returns the place of the winner, or of a player of the winning side,
// or -1 if the entry names none.
func (b *Book) winner(g *Game, e *Entry) (int, error) {
	if e.Winner == "" {
		return -1, nil
	}
	if e.Draw {
		return 0, words.Refuse("A game has a winner or is drawn, not both.")
	}
	if side := g.side(e.Winner); side != "" {
		if i := slices.IndexFunc(g.Players, func(s Player) bool { return s.Side == side && !s.Left }); i >= 0 {
			return i, nil
		}
		return 0, words.Refuse("Everyone on the side %s left game %d, so it cannot win.", side, g.Number)
	}
	i, err := b.player(g, e.Winner, e.Day)
	if err == nil && g.Players[i].Left {
		err = words.Refuse("%s left game %d, and cannot win it.", g.Players[i].Person, g.Number)
	}
	return i, err
}

func (b *Book) result(g *Game, e *Entry) error {
	winner, err := b.winner(g, e)
	if err != nil {
		return err
	}
	var scores []score
	switch g.Format {
	case Duel:
		scores, err = duelScores(g, e, winner)
	case Sides:
		scores, err = b.sideScores(g, e, winner)
	case FreeForAll:
		scores, err = b.survivalScores(g, e, winner)
	}
	if err != nil {
		return err
	}
	var winners []string
	for i, s := range g.Players {
		if !s.Left && scores[i].verdict == won {
			winners = append(winners, s.Name)
		}
	}
	g.end(e, cmp.Or(after("won by ", words.And(winners)), "drawn"))
	for i, s := range g.Players {
		if !s.Left {
			s.score(e, scores[i])
		}
	}
	return nil
}

func duelScores(g *Game, e *Entry, winner int) ([]score, error) {
	switch {
	case len(e.Awards) > 0 || e.Points != 0 || len(e.Eliminated) > 0:
		return nil, words.Refuse("Game %d is a duel, whose points are fixed. Give only the winner, or a draw.", g.Number)
	case e.Draw:
		return []score{duelDrawn, duelDrawn}, nil
	case winner < 0:
		return nil, words.Refuse("Give the winner of game %d, or a draw.", g.Number)
	}
	scores := []score{duelLost, duelLost}
	scores[winner] = duelWon
	return scores, nil
}
