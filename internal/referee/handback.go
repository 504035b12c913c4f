package referee

import (
	"fmt"
	"maps"
	"slices"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// A transfer is a seat that the rules gave to someone else. Unlike the
// moderator's REPLACE it is part of play, so a rollback undoes it.
type transfer struct {
	After int             `json:"after"` // this entry of the journal
	Seat  rules.Seat      `json:"seat"`
	From  scenario.Person `json:"from,omitzero"`
	// Into is a seat that the former player then held, if any. The seat goes
	// back to whoever holds that one, so nobody who was replaced returns.
	Into rules.Seat `json:"into,omitempty"`
}

// noteTransfers records how the players' chairs differ from the former ones.
func (t *table) noteTransfers(former []*chair) {
	fresh := t.chairsWhere(func(c *chair) bool { return !c.moderates() && !slices.Contains(former, c) })
	then, now := books{Chairs: former}, books{Chairs: slices.Concat(fresh, t.players())}
	for _, c := range fresh {
		moved := transfer{After: t.Entries, Seat: c.Seat}
		if old := then.chair(c.Seat); old != nil {
			moved.From = old.Person
			if into := now.chairWhere(func(c *chair) bool { return c.Address == old.Address }); into != nil {
				moved.Into = into.Seat
			}
		}
		t.Transfers = append(t.Transfers, moved)
	}
}

// holderAt returns who had a seat at an entry of the journal, or their successor.
func (t *table) holderAt(seat rules.Seat, entry int) scenario.Person {
	if seat == rules.Moderator {
		return scenario.Person{}
	}
	holders, _ := t.holdersBefore(entry)
	return holders[seat]
}

// holdersBefore returns who would hold each seat without the transfers from an
// entry on, and how many transfers are earlier than that.
func (t *table) holdersBefore(entry int) (map[rules.Seat]scenario.Person, int) {
	holders, n := t.seating().Players, len(t.Transfers)
	for n > 0 && t.Transfers[n-1].After >= entry {
		// The transfers of one entry, such as a swap, are undone together.
		back := map[rules.Seat]scenario.Person{}
		for after := t.Transfers[n-1].After; n > 0 && t.Transfers[n-1].After == after; n-- {
			moved := t.Transfers[n-1]
			if back[moved.Seat] = moved.From; moved.Into != "" {
				back[moved.Seat] = holders[moved.Into]
			}
		}
		maps.Copy(holders, back)
	}
	return holders, n
}

// handBack undoes the transfers since some earlier books, and returns the new
// chairs. They have new epochs, so no old reference or key comes back to life.
func (t *table) handBack(then *books) (returned []*chair) {
	holders, standing := t.holdersBefore(then.Entries + 1)
	former, terms := t.players(), t.game.Terms()
	barred := t.barTurncoats(holders, then)
	for _, seat := range terms.Seats {
		switch c, person := t.chair(seat.Name), holders[seat.Name]; {
		case c != nil && person.Address == "":
			t.unseat(c)
		case c == nil && person.Address != "":
			returned = append(returned, t.newChair(seat.Name, person))
			t.Chairs = append(t.Chairs, returned[len(returned)-1])
		case c != nil && c.Address != person.Address:
			returned = append(returned, t.newChair(seat.Name, person))
			t.Chairs[slices.Index(t.Chairs, c)] = returned[len(returned)-1]
		}
	}
	for _, c := range t.players() {
		if !slices.ContainsFunc(terms.Seats, func(s rules.SeatTerms) bool { return s.Name == c.Seat }) {
			t.unseat(c) // the seat itself was made in an undone step
		} else if old := then.chair(c.Seat); old != nil && old.Follows != "" && holders[old.Follows].Address == c.Address {
			c.Follows = old.Follows
		}
	}
	for _, old := range oncePerAddress(former) {
		if len(t.playedBy(old.Person)) == 0 {
			t.dismiss(old)
		}
	}
	t.returnFolios(t.Transfers[standing:])
	t.followLeavers(t.Transfers[standing:])
	t.Transfers = t.Transfers[:standing]
	for _, seat := range barred {
		t.tellModerators(fmt.Sprintf("%s has no player", seat),
			"%s cannot go back to its former player, who has since taken another part in the game. To fill the seat, write REPLACE %[1]s WITH an address.", seat)
	}
	return returned
}

// barTurncoats leaves a seat open if it would go back to someone who has since
// been seated against it, or made a moderator who sees everything.
func (t *table) barTurncoats(holders map[rules.Seat]scenario.Person, then *books) (barred []rules.Seat) {
	since := scenario.Seating{Moderators: t.seating().Moderators, Players: map[rules.Seat]scenario.Person{}}
	for _, c := range t.players() {
		if old := then.chair(c.Seat); holders[c.Seat].Address == c.Address && (old == nil || !c.wasAt(old.Address)) {
			since.Players[c.Seat] = c.Person
		}
	}
	terms := t.game.Terms()
	for _, seat := range terms.Seats {
		person := holders[seat.Name]
		if c := t.chair(seat.Name); person.Address == "" || c != nil && c.Address == person.Address {
			continue
		}
		if since.Allows(seat.Name, person, terms, t.Charter) != nil {
			delete(holders, seat.Name)
			barred = append(barred, seat.Name)
		}
	}
	return barred
}

// followLeavers keeps each leaver's name on the seats that are open for want of them.
func (t *table) followLeavers(undone []transfer) {
	for _, moved := range slices.Backward(undone) {
		if i := t.leaverOf(moved.Into); i >= 0 && t.leaverOf(moved.Seat) < 0 {
			t.Leavers[i].Seats = append(t.Leavers[i].Seats, moved.Seat)
		}
	}
	t.filled()
}
