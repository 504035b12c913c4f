package referee

import (
	"fmt"
	"maps"
	"slices"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// mayMove refuses an address that must not have some chairs.
func (t *table) mayMove(chairs []*chair, address string) error {
	for _, c := range chairs {
		var err error
		switch {
		case c.moderates():
			err = t.mayModerate(address)
		case t.Charter.Ranked && len(t.chairsOf(address)) > 0:
			err = words.Refuse("%s already takes part in this ranked game.", address)
		default:
			err = t.seating().Allows(c.Seat, scenario.Person{Address: address}, t.game.Terms(), t.Charter)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readdress moves one person's chairs to a new address. To the rules nothing
// has happened: orders, readiness and allowance stay.
func (t *table) readdress(chairs []*chair, address string, stays []calendar.Stay) {
	old, roster := chairs[0].Address, t.roster()
	for _, leaves := range [][]leave{t.Clock.Lull.Leaves, t.Clock.Lull.Referred} {
		for i := range leaves {
			if leaves[i].Address == old {
				leaves[i].Address = address
			}
		}
	}
	t.forward(chairs, address, stays)
	for _, c := range followersFirst(chairs) {
		t.rekey(c, t.role(c)+" Its mail now comes to this address, and STATUS sends your report and orders on file again.")
	}
	if now := t.roster(); t.underWay() && !maps.Equal(now, roster) { // the address had seats here already
		t.carryOut(t.play(&record.Entry{Kind: record.Muster, Roster: now}).Outcome)
	}
	for _, c := range t.moderators() {
		if !slices.Contains(chairs, c) {
			doc := rules.Document{Subject: "a change of address"}
			doc.Text("Mail for %s now goes to %s, in place of %s.", words.And(seatsOf(chairs)), address, old)
			t.send(c, doc, postmark{})
		}
	}
}

// forward puts a new address on one person's chairs, so that a rollback still knows them.
func (t *table) forward(chairs []*chair, address string, stays []calendar.Stay) {
	for _, c := range chairs {
		for i := range t.Transfers {
			if from := &t.Transfers[i].From; from.Address == c.Address {
				from.Address = address
			}
		}
		c.Formerly = append(c.Formerly, c.Address)
		c.Address, c.Bouncing, c.Away, t.reseated = address, "", stays, true
	}
}

// wasAt reports whether a chair's holder has or had an address.
func (c *chair) wasAt(address string) bool {
	return c.Address == address || slices.Contains(c.Formerly, address)
}

// A readdress is the moderator's change of address for a player who has lost the old one.
type readdress struct {
	repeatable
	seat    rules.Seat
	address string
}

func (e *errand) readReaddress(l *rules.Line) ([]rules.Order, error) {
	seat, err := scenario.SeatNames(e.game.Terms()).Find("seat", l.Get("seat"))
	if err != nil {
		return nil, err
	}
	person, err := scenario.ParsePerson(trimStop(l.Get("address")))
	if err != nil {
		return nil, err
	}
	return one(readdress{seat: seat, address: person.Address})
}

func (r readdress) String() string { return fmt.Sprintf("READDRESS %s TO %s", r.seat, r.address) }

func (r readdress) obey(e *errand) (string, error) {
	c := e.books.chair(r.seat)
	switch {
	case e.Status == store.Finished:
		return "", e.needsPlay()
	case c == nil:
		return "", words.Refuse("%s has no player. Write REPLACE %[1]s WITH an address.", r.seat)
	case c.Address == r.address:
		return "That is already the seat's address.", nil
	case e.isOurs(r.address):
		return "", words.Refuse("%s is Umpire's own address.", r.address)
	case e.blind(e.chair) && e.by != byOperator:
		return "", words.Refuse("As you also play, you cannot redirect a seat's mail. Whoever runs the server can.")
	}
	// A moderator's chair that stayed behind would no longer be blind.
	old, chairs := c.Person, e.chairsOf(c.Address)
	if err := e.mayMove(chairs, r.address); err != nil {
		return "", err
	}
	if e.Charter.Ranked {
		// One game's moderator has no say over who is who in the club's ranking.
		was, _ := e.ladder().ByAddress(old.Address)
		if now, known := e.ladder().ByAddress(r.address); !known || now != was {
			return "", words.Refuse("In a ranked game the ledger must know the new address first. Ask whoever runs the server for: umpire ledger address %s %s", old.Address, r.address)
		}
	}
	doc := rules.Document{Subject: e.ID + ": your address has changed"}
	doc.Text("The moderator has moved %s in game %s to %s. Replies from here, and your old key and links, no longer count there.", words.And(seatsOf(chairs)), e.ID, r.address)
	e.post(old, doc, postmark{})
	e.readdress(chairs, r.address, c.Away)
	return "Both addresses have been mailed. The player, the orders and the deadline are the same.", nil
}
