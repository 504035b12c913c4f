package intake

import (
	"slices"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// findWriter picks a mail's seat in a game. A refusal is what to ask its sender.
func findWriter(g *game.Game, m *txn.Incoming) (*game.Participant, error) {
	own := g.At(m.From.Address)
	if m.Ref.Seat == "" {
		return seatMeant(g, m, own)
	}
	if i := slices.IndexFunc(own, func(p *game.Participant) bool { return p.Seat == m.Ref.Seat }); i >= 0 {
		return own[i], nil
	}
	switch holder := g.InEpoch(m.Ref.Epoch); {
	case m.Ref.To == m.From.Address:
		return nil, words.Refuse("You no longer hold the seat that you answered for in game %s.", g.ID)
	case len(own) > 0:
		// A reply to all is its own sender's.
		p, err := seatMeant(g, m, own)
		if err == nil {
			m.Ref = referenceFor(p, m.Ref)
		}
		return p, err
	case holder != nil:
		// Most likely the player, writing from another address: the mail is held.
		return holder, nil
	}
	return nil, words.Refuse("You answered a mail that was sent to someone else. Reply to the last mail that came to this address.")
}

// referenceFor returns a reference as it counts in a participant's mail. Of
// another seat's, that is only the step: it proves nothing and answers nothing.
func referenceFor(p *game.Participant, ref store.Ref) store.Ref {
	const noEpoch = -1
	if ref.Seat == "" || ref.Seat == p.Seat {
		return ref
	}
	return store.Ref{Game: ref.Game, Seat: p.Seat, Epoch: noEpoch, Serial: ref.Serial, At: ref.At}
}

// seatMeant picks among its sender's own seats for a mail with no reference to one of them.
func seatMeant(g *game.Game, m *txn.Incoming, own []*game.Participant) (*game.Participant, error) {
	switch {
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
