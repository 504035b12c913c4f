package game

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Wishes are seats and sides in order of preference. None means any seat.
type Wishes []string

func (w Wishes) String() string {
	if len(w) == 0 {
		return "any seat"
	}
	return strings.Join(w, ", or else ")
}

// Among returns those of some seats that the wishes cover, the best liked first.
func (w Wishes) Among(seats []rules.Seat, terms rules.Terms) (wanted []rules.Seat) {
	if len(w) == 0 {
		return seats
	}
	for _, name := range w {
		for _, s := range terms.Seats {
			if (string(s.Name) == name || s.Side == name) && slices.Contains(seats, s.Name) && !slices.Contains(wanted, s.Name) {
				wanted = append(wanted, s.Name)
			}
		}
	}
	return wanted
}

// JoinLine is the command that asks for some wishes in a game.
func JoinLine(id string, w Wishes) string {
	if len(w) == 0 {
		return "JOIN " + id
	}
	return "JOIN " + id + " AS " + strings.Join(w, ", ")
}

// FirstAllowed returns the first of some seats that a person may join or, if
// there are some and none will do, why not.
func FirstAllowed(g *Game, seats []rules.Seat, person scenario.Person) (_ rules.Seat, refusal error) {
	held, err := g.Tx.Store.PastHolders(g.Tx.Ctx, g.ID)
	if err != nil {
		return "", err
	}
	for _, p := range g.Participants {
		held = append(held, store.Holding{Address: p.Address, Seat: p.Seat})
	}
	held = slices.DeleteFunc(held, func(h store.Holding) bool { return !mailaddr.Same(h.Address, person.Address) })
	for _, seat := range seats {
		switch err := mayJoin(g, seat, person, held); {
		case err == nil:
			return seat, nil
		case txn.Failed(err):
			return "", err
		default:
			refusal = cmp.Or(refusal, err)
		}
	}
	return "", refusal
}

// mayJoin refuses someone whose mailbox has held some seats, and who must not take
// this one of their own accord. The moderator, who can judge the case, is bound only by MayTake.
func mayJoin(g *Game, seat rules.Seat, person scenario.Person, held []store.Holding) error {
	for _, h := range held {
		switch {
		case h.Seat == rules.Moderator:
			if g.UnderWay() || g.Settings.Ranked || g.Rules.Terms().Review {
				return words.Refuse("A moderator of game %s is shown every side's secrets, and so cannot join it.", g.ID)
			}
			if h.Address != person.Address { // the moderator would not be blind
				return words.Refuse("Your mailbox moderates game %s. To play in it too, send JOIN from the very address that moderates.", g.ID)
			}
		case g.SideOf(h.Seat) != g.SideOf(seat) && !g.Settings.SharedAddresses:
			return words.Refuse("Your mailbox plays or has played %s in game %s, so you cannot also have a seat that opposes it.", h.Seat, g.ID)
		case len(g.At(person.Address))+len(g.At(h.Address)) == 0:
			return words.Refuse("You have been in game %s before, so only its moderator can bring you back.", g.ID)
		}
	}
	return MayTake(g, seat, person)
}
