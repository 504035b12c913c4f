package ranking

import (
	"slices"

	"example.org/umpire/rules/words"
)

// StaleAfter is how many days an open game may go without an entry. Such games
// need a look, since they keep everyone in them active.
const StaleAfter = 180

// LargestGameNumber keeps a number within nine digits.
const LargestGameNumber = 999_999_999

const mostPlayers = 200

// A Game is a ranked game.
type Game struct {
	Number    int
	Format    Format
	Moderator *Person
	Players   []Player
	Page      string // "" once lost

	Opened, LastEntry Day
	OpenedBy          int    // the number of the entry that opened it
	Ended             Day    // 0 while it is open
	EndedBy           int    // the number of the entry that ended it
	Outcome           string // as in "won by Ann", "drawn" or "cancelled"
	Stale             bool
	Forfeited         Day // when its page was lost without notice, or 0
}

// A Player is a person in a game. A replacement takes the leaver's place.
type Player struct {
	*Person
	Side string
	Left bool // dropped out and was not replaced
}

func (g *Game) seat(p *Person) int {
	return slices.IndexFunc(g.Players, func(s Player) bool { return s.Person == p })
}

// side returns the game's own spelling of a side, or "".
func (g *Game) side(typed string) string {
	if typed == "" {
		return ""
	}
	for _, s := range g.Players {
		if s.Side != "" && words.Fold(s.Side) == words.Fold(typed) {
			return s.Side
		}
	}
	return ""
}

func noGame(number int, day Day) error {
	return words.Refuse("There is no game %d on %s. Check the number and the date.", number, day)
}

func (b *Book) open(e *Entry) error {
	if len(e.Players) > mostPlayers {
		return words.Refuse("A game has at most %d players.", mostPlayers)
	}
	var u unmet
	g := &Game{Number: e.Game, Format: e.Format, Page: e.Page, Opened: e.Day, OpenedBy: e.Number, LastEntry: e.Day, Players: make([]Player, 0, len(e.Players))}
	var err error
	if g.Moderator, err = b.eligible(e.Who, e.Day); e.Who == "" {
		u.add("A ranked game needs a moderator.")
	} else {
		u.note(err)
	}
	for _, s := range e.Players {
		p, err := b.eligible(s.Who, e.Day)
		switch {
		case err != nil:
			u.note(err)
		case p == g.Moderator:
			u.add("%s cannot both moderate and play.", p)
		case g.seat(p) >= 0:
			u.add("%s is named twice as a player.", p)
		}
		if same := g.side(s.Side); same != "" {
			s.Side = same
		}
		g.Players = append(g.Players, Player{Person: p, Side: s.Side})
	}
	u.note(g.settleFormat())
	if e.Game < 1 || e.Game > LargestGameNumber { // eligibility 2
		u.add("A game number is from 1 to %d.", LargestGameNumber)
	} else if other := b.games[e.Game]; other != nil {
		u.add("Game %d already exists: it was opened on %s.", e.Game, other.Opened)
	}
	if e.Page == "" { // eligibility 3
		u.add("A ranked game needs a web page.")
	}
	if len(u) > 0 {
		return u.err()
	}
	b.games[g.Number] = g
	g.Moderator.join(e.Day)
	for _, s := range g.Players {
		s.join(e.Day)
	}
	return nil
}

// settleFormat infers a missing format, and checks that the players fit it.
func (g *Game) settleFormat() error {
	var sides []string
	for _, s := range g.Players {
		if s.Side != "" {
			sides = append(sides, s.Side)
		}
	}
	if g.Format == "" && len(g.Players) == 2 {
		g.Format = Duel
	} else if g.Format == "" && len(sides) > 0 {
		g.Format = Sides
	}
	switch {
	case len(g.Players) < 2:
		return words.Refuse("A game needs at least two players.")
	case g.Format == "", g.Format == Duel && len(g.Players) > 2:
		return words.Refuse("A duel has two players, not %d. Give the kind of game: sides or free-for-all.", len(g.Players))
	case g.Format != Duel && g.Format != Sides && g.Format != FreeForAll:
		return words.Refuse("No kind of game is called %.60q. Choose from duel, sides or free-for-all.", g.Format)
	case len(sides) == 0:
		return nil
	case g.Format == FreeForAll:
		return words.Refuse("A free-for-all has no sides.")
	case len(sides) < len(g.Players):
		return words.Refuse("Name a side for every player, or for none.")
	case len(slices.Compact(sides)) == 1:
		return words.Refuse("Everyone is on one side. Name at least two.")
	}
	return nil
}

func (p *Person) join(day Day) {
	p.openGames++
	p.LastActive = day
}

func (p *Person) leave(day Day) {
	p.age(day)
	p.openGames--
	p.LastActive = day
}

// inGame carries out an entry that is about a game.
func (b *Book) inGame(e *Entry, do func(*Game, *Entry) error) error {
	g := b.games[e.Game]
	switch {
	case g == nil:
		return noGame(e.Game, e.Day)
	case g.Ended != 0 && e.Kind != PageLost && e.Kind != PageMoved:
		return words.Refuse("Game %d already has a result: it was %s on %s. To correct that, void entry %d first.", g.Number, g.Outcome, g.Ended, g.EndedBy)
	}
	if err := do(g, e); err != nil {
		return err
	}
	g.LastEntry = e.Day
	return nil
}

func (g *Game) end(e *Entry, outcome string) {
	g.Ended, g.EndedBy, g.Outcome = e.Day, e.Number, outcome
	g.Moderator.leave(e.Day)
	for _, s := range g.Players {
		if !s.Left {
			s.leave(e.Day)
		}
	}
}

func cancel(g *Game, e *Entry) error {
	g.end(e, "cancelled")
	return nil
}

// losePage is eligibility 4. A page that staff were told about has been saved,
// so it cannot be lost again until it has a new home.
func losePage(g *Game, e *Entry) error {
	if g.Page == "" {
		return words.Refuse("The page of game %d is already recorded as lost. To correct that, void the earlier entry first.", g.Number)
	}
	g.Page = ""
	if !e.Notice && g.Forfeited == 0 {
		g.Forfeited = e.Day
	}
	return nil
}

func movePage(g *Game, e *Entry) error {
	if e.Page == "" {
		return words.Refuse("Give the new page of game %d.", g.Number)
	}
	g.Page = e.Page
	if g.Ended == 0 { // nothing was awarded yet, so nothing was taken back
		g.Forfeited = 0
	}
	return nil
}
