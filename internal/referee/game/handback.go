package game

import (
	"fmt"
	"maps"
	"slices"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// holderAt returns who had a seat at an entry of the journal, or their successor.
func holderAt(g *Game, seat rules.Seat, entry int) scenario.Person {
	if seat == rules.Moderator {
		return scenario.Person{}
	}
	holders, _ := holdersBefore(g, entry)
	return holders[seat]
}

// holdersBefore returns who would hold each seat without the transfers from an
// entry on, and how many transfers are earlier than that.
func holdersBefore(g *Game, entry int) (map[rules.Seat]scenario.Person, int) {
	holders, n := g.seating().Players, len(g.Transfers)
	for n > 0 && g.Transfers[n-1].After >= entry {
		// The transfers of one entry, such as a swap, are undone together.
		back := map[rules.Seat]scenario.Person{}
		for after := g.Transfers[n-1].After; n > 0 && g.Transfers[n-1].After == after; n-- {
			moved := g.Transfers[n-1]
			if back[moved.Seat] = moved.From; moved.Into != "" {
				back[moved.Seat] = holders[moved.Into]
			}
		}
		maps.Copy(holders, back)
	}
	return holders, n
}

// handBack undoes the transfers since an earlier time, and returns the new
// participants. They have new epochs, so no old reference or key comes back to life.
func handBack(g *Game, then *Metadata) (returned []*Participant, _ error) {
	holders, kept := holdersBefore(g, then.Entries+1)
	former, terms := g.Players(), g.Rules.Terms()
	barred := barOpponents(g, holders, then)
	for _, seat := range terms.Seats {
		switch p, person := g.Holder(seat.Name), holders[seat.Name]; {
		case p != nil && person.Address == "":
			unseat(g, p)
		case person.Address != "" && (p == nil || p.Address != person.Address):
			back, err := newParticipant(g, seat.Name, person)
			if err != nil {
				return nil, err
			}
			putInSeat(g, back)
			returned = append(returned, back)
		}
	}
	for _, p := range g.Players() {
		if !slices.ContainsFunc(terms.Seats, func(s rules.SeatTerms) bool { return s.Name == p.Seat }) {
			unseat(g, p) // the seat itself was made in an undone step
		} else if old := then.Holder(p.Seat); old != nil && old.Follows != "" && holders[old.Follows].Address == p.Address {
			p.Follows = old.Follows
		}
	}
	for _, old := range oncePerAddress(former) {
		if len(g.PlayedBy(old.Person)) == 0 {
			dismiss(g, old)
		}
	}
	restoreHistories(g, g.Transfers[kept:])
	followLeavers(g, g.Transfers[kept:])
	g.Transfers = g.Transfers[:kept]
	for _, seat := range barred {
		g.TellModerators(fmt.Sprintf("%s has no player", seat),
			"%s cannot go back to its former player, who has since taken another part in the game. To fill the seat, write REPLACE %[1]s WITH an address.", seat)
	}
	return returned, nil
}

// barOpponents leaves a seat open if it would go back to someone who has since
// been seated against it, or made a moderator who sees everything.
func barOpponents(g *Game, holders map[rules.Seat]scenario.Person, then *Metadata) (barred []rules.Seat) {
	since := scenario.Seating{Moderators: g.seating().Moderators, Players: map[rules.Seat]scenario.Person{}}
	for _, p := range g.Players() {
		if old := then.Holder(p.Seat); holders[p.Seat].Address == p.Address && (old == nil || !p.wasAt(old.Address)) {
			since.Players[p.Seat] = p.Person
		}
	}
	terms := g.Rules.Terms()
	for _, seat := range terms.Seats {
		person := holders[seat.Name]
		if p := g.Holder(seat.Name); person.Address == "" || p != nil && p.Address == person.Address {
			continue
		}
		if since.Allows(seat.Name, person, terms, g.Settings) != nil {
			delete(holders, seat.Name)
			barred = append(barred, seat.Name)
		}
	}
	return barred
}

// followLeavers keeps each leaver's name on the seats that are open for want of them.
func followLeavers(g *Game, undone []Transfer) {
	for _, moved := range slices.Backward(undone) {
		if l := g.LeaverOf(moved.Into); l != nil && g.LeaverOf(moved.Seat) == nil {
			l.Seats = append(l.Seats, moved.Seat)
		}
	}
	forgetLeavers(g)
}
