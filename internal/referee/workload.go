package referee

import (
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// Some lines cost far more to carry out than to write. These limits keep one
// paper from holding up every other game.
const (
	// mostReseatings bounds the commands that each draw a report and a history.
	mostReseatings = 50
	// mostForSeats bounds the FOR blocks, each of which is a paper of its own.
	mostForSeats = 500
	// mostNotices bounds the commands' mails before they are joined. It lets a
	// paper's every order be news to 25 seats.
	mostNotices = 25 * reader.MostInMail
)

// obeyWithinLimits carries a command out, unless the paper has had its share of such work.
func (e *errand) obeyWithinLimits(c command) (string, error) {
	reseats := e.reseats(c)
	switch {
	case reseats && e.receipt.reseatings == mostReseatings:
		return "", words.Refuse("A mail can make at most %d changes of player, moderator or address. Send this line again in another.", mostReseatings)
	case len(e.mailbag) >= mostNotices:
		return "", words.Refuse("The lines above this one have made %d notices, which is the most for one mail. Send it again in another.", mostNotices)
	}
	result, err := c.obey(e)
	if reseats && err == nil {
		e.receipt.reseatings++
	}
	return result, err
}

func (t *table) reseats(c command) bool {
	switch c.(type) {
	case replace:
		return t.Status != store.Forming // one mail may fill a whole game
	case drop, readdress, staffing:
		return true
	}
	return false
}
