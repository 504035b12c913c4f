package intake

import (
	"slices"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// findWriter picks a mail's seat in a game. A refusal is what to ask its sender.
func findWriter(g *game.Game, m *txn.Incoming) (*game.Participant, error) {
	own := g.At(m.From.Address)
	switch {
	case m.Ref.Seat != "":
		return seatAnswered(g, m, own)
	case len(own) == 1:
		return own[0], nil
	case len(own) == 0: // only the key led here, and the mail is held
		if p := g.Find(hasKey(m.Keys())); p != nil {
			return p, nil
		}
		return nil, words.Refuse("You have no seat in game %s.", g.ID)
	}
	named, subject := seatsNamed(g.Rules.Terms(), m.Text), words.Fold(m.Subject)
	for _, fits := range []func(*game.Participant) bool{
		func(p *game.Participant) bool { return slices.Contains(named, p.Seat) },
		hasKey(m.Keys()),
		func(p *game.Participant) bool { return strings.Contains(subject, words.Fold(string(p.Seat))) },
		func(p *game.Participant) bool { return p.Follows == "" || g.Expects(p) },
	} {
		if chosen := g.Filter(func(p *game.Participant) bool { return p.Address == m.From.Address && fits(p) }); len(chosen) == 1 {
			return chosen[0], nil
		}
	}
	return nil, words.Refuse("Which of your seats in game %s is it for: %s? Reply to the last mail for that seat, or send it again with a line such as: SEAT %s",
		g.ID, words.Or(game.Seats(own)), own[0].Seat)
}

// seatAnswered returns the seat of the mail replied to.
func seatAnswered(g *game.Game, m *txn.Incoming, own []*game.Participant) (*game.Participant, error) {
	if i := slices.IndexFunc(own, func(p *game.Participant) bool { return p.Seat == m.Ref.Seat }); i >= 0 {
		return own[i], nil
	}
	switch holder := g.InEpoch(m.Ref.Epoch); {
	case m.Ref.To == m.From.Address:
		return nil, words.Refuse("You no longer hold the seat that you answered for in game %s.", g.ID)
	case holder != nil && len(own) == 0:
		// Most likely the player, writing from another address: the mail is held.
		return holder, nil
	}
	return nil, words.Refuse("You answered a mail that was sent to someone else. Reply to the last mail that came to this address.")
}

var wordLine = lazy.Regexp(`(?m)^[ \t*]*(\pL+)[ \t:]+(.{1,80}?)[ \t.*]*$`)

// seatsNamed returns those in a text's SEAT lines.
func seatsNamed(terms rules.Terms, text string) (seats []rules.Seat) {
	names := scenario.SeatOrModeratorNames(terms)
	for _, line := range wordLine().FindAllStringSubmatch(text, -1) {
		if strings.EqualFold(line[1], "SEAT") || strings.EqualFold(line[1], terms.SeatWord) {
			if seat, err := names.Find("seat", line[2]); err == nil {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}
