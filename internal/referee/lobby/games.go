package lobby

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// mostListed bounds each list in the answer to GAMES.
const mostListed = 40

type listGames struct{ orders.Repeatable }

func (listGames) String() string { return "GAMES" }

func (listGames) harmless(*Requests) bool { return true }

func (listGames) grant(req *Requests) (string, error) {
	doc := &req.receipt.More
	doc.Heading("Games that want players")
	list, err := game.Vacancies(req.games.Tx, mostListed+1)
	if err != nil {
		return "", err
	}
	shown := list[:min(len(list), mostListed)]
	for _, vacancy := range shown {
		doc.Text("%s To play, reply:", vacancyLine(vacancy))
		doc.Code(vacancy.SignUp()...)
	}
	if len(list) > mostListed {
		doc.Text("These are the latest %d. There are more, which can be joined by their ids.", mostListed)
	}
	if len(list) == 0 {
		doc.Text("None just now. JOIN and a game's id puts you on its waiting list.")
	} else {
		doc.Text("That takes any free seat. To choose, name seats or sides in the order that you like them: JOIN %s AS %s", list[0].ID, list[0].Seats[0])
	}
	if slices.ContainsFunc(shown, func(v game.Vacancy) bool { return v.Ranked }) {
		doc.Text("A ranked game needs REGISTER, with your own name in place of the angle brackets. Leave it out if you have registered before.")
	}
	doc.Text("To learn how a game is played, reply RULES and its id, or just RULES for the list of guides.")
	own, err := ownGames(req.games, req.person.Address)
	if len(own) > 0 {
		doc.Heading("Your games")
		doc.List(own...)
	}
	req.told++
	return "", err
}

func vacancyLine(v game.Vacancy) string {
	facts := []string{v.Rulebook, v.Pace, "not ranked", "not begun"}
	if v.Ranked {
		facts[2] = "ranked"
	}
	if v.Begun {
		facts[3] = "under way"
	}
	return fmt.Sprintf("%s: %s (%s). Open: %s.", v.ID, txn.Shorten(v.Title, 100), strings.Join(facts, "; "), someSeats(v.Seats))
}

// someSeats names seats, up to a number that a person would read.
func someSeats(seats []rules.Seat) string {
	const most = 30
	if len(seats) > most {
		return fmt.Sprintf("%s and %d more", game.JoinSeats(seats[:most]), len(seats)-most)
	}
	return game.JoinSeats(seats)
}

// ownGames returns a line on each unfinished game that an address is in or waits for.
func ownGames(games *game.Set, address string) (lines []string, _ error) {
	holdings, err := games.Tx.Store.Holdings(games.Tx.Ctx, address)
	if err != nil {
		return nil, err
	}
	ids, err := games.Tx.Store.WaitsFor(games.Tx.Ctx, address)
	if err != nil {
		return nil, err
	}
	for _, h := range holdings {
		if h.Status != store.Finished {
			ids = append(ids, h.Game)
		}
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)
	for _, id := range ids[:min(len(ids), mostListed)] {
		if g, err := games.Peek(id); err == nil { // one damaged game must not hide the others
			lines = append(lines, fmt.Sprintf("%s: %s. %s", g.ID, txn.Shorten(g.Title, 100), partOf(g, address)))
		}
	}
	if more := len(ids) - mostListed; more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more.", more))
	}
	return lines, nil
}

// partOf says what an address is in the game, and what it waits for.
func partOf(g *game.Game, address string) string {
	own := g.Filter(func(c *game.Participant) bool { return c.Address == address && c.Follows == "" })
	if len(own) == 0 {
		return fmt.Sprintf("You are number %d on the waiting list.", g.Waiting.Place(address)+1)
	}
	part := "Yours: " + someSeats(game.Seats(own)) + ". "
	switch g.Status {
	case store.Forming:
		return part + "It has not begun."
	case store.Paused:
		return part + "It is paused at " + g.Step + "."
	default:
		return fmt.Sprintf("%sThe deadline for %s is %s.", part, g.Step, g.Spell(g.Clock.Deadline))
	}
}
