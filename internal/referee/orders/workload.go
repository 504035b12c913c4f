package orders

import (
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// Some lines cost far more to carry out than to write. These limits keep one
// input from holding up every other game.
const (
	// mostReseatings bounds the commands that each draw a report and a history.
	mostReseatings = 50
	// mostForSeats bounds the FOR blocks, each of which is an input of its own.
	mostForSeats = 500
	// mostNotices bounds the commands' mails before they are joined. It lets an
	// input's every order be news to 25 seats.
	mostNotices = 25 * reader.MostInMail
)

// obeyWithinLimits carries a command out, unless the input has had its share of such work.
func obeyWithinLimits(run *Run, c command) (string, error) {
	changesSeats := reseats(run.Game, c)
	switch {
	case changesSeats && run.Receipt.reseatings == mostReseatings:
		return "", words.Refuse("A mail can make at most %d changes of player, moderator or address. Send this line again in another.", mostReseatings)
	case len(run.Game.Tx.Mails()) >= mostNotices:
		return "", words.Refuse("The lines above this one have made %d notices, which is the most for one mail. Send it again in another.", mostNotices)
	}
	result, err := c.obey(run)
	if changesSeats && err == nil {
		run.Receipt.reseatings++
	}
	return result, err
}

func reseats(g *game.Game, c command) bool {
	switch c.(type) {
	case replace:
		return g.Status != store.Forming // one mail may fill a whole game
	case drop, readdress, staffing:
		return true
	}
	return false
}
