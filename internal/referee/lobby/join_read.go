package lobby

import (
	"slices"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// signUpForms are the commands by which people find games, join them and start them.
func (req *Requests) signUpForms() []rules.Form {
	return slices.Concat([]rules.Form{
		{Pattern: "GAME [:] <id>", Read: req.readGameLine},
		{Pattern: "LIST GAMES", Read: orders.Always(listGames{})},
		{Pattern: "GAMES", Help: "List the games that want players, and my own.", Read: orders.Always(listGames{})},
		{Pattern: "JOIN [AS <seats>]", Read: req.readJoin},
		{Pattern: "JOIN [:] <game> [AS <seats>]", Help: "Take a seat, or wait for one. Name seats or sides in the order that I like them. It needs CONFIRM.", Read: req.readJoin},
		{Pattern: "LEAVE [:] <game>", Help: "Come off a waiting list, or give up my seat in a game that has not begun.", Read: req.readLeave},
		{Pattern: "WITHDRAW [FROM] <game>", Read: req.readLeave},
	}, req.practiceForms(), req.newGameForms())
}

var gameNoise = lazy.Regexp(`(?i)^(the )?game |,? please$`)

// gameWord returns the id in "game #g12, please".
func gameWord(typed string) string {
	return strings.Trim(gameNoise().ReplaceAllString(orders.TrimStop(typed), ""), `#"“”[],: `)
}

func (req *Requests) isGame(id string) bool {
	known, err := req.games.Tx.Store.HasGame(req.games.Tx.Ctx, id)
	req.noteFailure(err)
	return known
}

// meansGame tells a game's id from the next word of a sentence, as in "Join Longstreet".
func (req *Requests) meansGame(l *rules.Line, id string) bool {
	if !game.IsID(id) {
		return false
	}
	known := req.isGame(id)
	shouted := inCapitals(l, "JOIN") || inCapitals(l, "LEAVE")
	return known || strings.ContainsAny(id, "0123456789") && (shouted || !req.amongOrders) || shouted && (l.Has("AS") || !req.amongOrders)
}

func (req *Requests) readJoin(l *rules.Line) ([]rules.Order, error) {
	j := join{game: gameWord(l.Get("game")), seats: gameNoise().ReplaceAllString(orders.TrimStop(l.Get("seats")), "")}
	if j.game == "" {
		j.game = gameImplied(req)
	}
	first, rest, _ := strings.Cut(j.game, " ")
	if id := gameWord(first); j.seats == "" && rest != "" && namesSeats(req, id, rest) {
		j.game, j.seats = id, strings.TrimSpace(rest)
	}
	switch {
	case req.meansGame(l, j.game):
		if strings.HasSuffix(l.Text, ",") { // a long list, wrapped
			j.seats += ", " + strings.Join(l.Paragraph(), " ")
		}
		return orders.One(j)
	case inCapitals(l, "JOIN") && (!req.amongOrders || j.game == "" || req.meansGame(l, first)):
		return orders.One(faultyLine{err: words.Refuse("Write the game's id, then AS and any seats, such as: JOIN g12 AS Red, Blue. GAMES lists the games.")})
	}
	return nil, rules.ErrOther
}

// namesSeats tells "join g12 Klingon", which lacks only AS, from "join g12 if you dare".
func namesSeats(req *Requests, id, typed string) bool {
	if req.scratch == nil {
		req.scratch = req.games.Scratch()
	}
	g, err := openNamed(req.scratch, id)
	if err != nil || g.Settings.ByInvitation { // whose seats are not to be guessed at
		return false
	}
	w, _ := readWishes(g, typed)
	return len(w) > 0
}

// readGameLine passes a line that says which game is meant, and is no slip for GAMES.
func (req *Requests) readGameLine(*rules.Line) ([]rules.Order, error) {
	if req.amongOrders {
		return nil, rules.ErrOther
	}
	return nil, nil
}

// gameImplied returns the game in the mail's plus tag, or else in its GAME line or subject.
func gameImplied(req *Requests) string {
	if req.mail == nil || req.mail.Ref.Seat != "" {
		return ""
	}
	if tagged := game.InPlusTags(req.games.Tx.Config, req.mail); len(tagged) == 1 {
		return tagged[0]
	}
	named := game.InGameLines(req.mail.Text, 1)
	if len(named) == 0 {
		named = txn.SubjectWords(req.mail.Subject, 20)
	}
	named = slices.DeleteFunc(named, func(word string) bool { return !req.isGame(word) })
	if len(named) == 1 {
		return named[0]
	}
	return ""
}

func (req *Requests) readLeave(l *rules.Line) ([]rules.Order, error) {
	id := gameWord(l.Get("game"))
	if !req.meansGame(l, id) {
		return nil, rules.ErrOther // "Leave him to me"
	}
	return orders.One(withdrawal{game: id})
}
