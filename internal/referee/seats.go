package referee

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (t *table) newChair(seat rules.Seat, person scenario.Person) *chair {
	t.Epochs++
	t.reseated = true
	return &chair{Seat: seat, Person: person, Epoch: t.Epochs, Spent: t.spentBy(person.Address), Away: t.absences(person.Address)}
}

// seat puts a person in a seat and in those that go with it, and returns the
// new chairs, the seat's own last. Orders, late ones too, stay with the seat.
func (t *table) seat(seat rules.Seat, person scenario.Person) []*chair {
	var seated []*chair
	put := func(seat, follows rules.Seat) {
		c := t.newChair(seat, person)
		c.Follows = follows
		if left := t.slateOf(seat); left != nil {
			c.Slate = left.inherited()
		}
		delete(t.Vacated, seat)
		if old := t.chair(seat); old != nil {
			t.Chairs[slices.Index(t.Chairs, old)] = c
		} else {
			t.Chairs = append(t.Chairs, c)
		}
		seated = append(seated, c)
		t.withdrawOffers(seat, person.Address)
	}
	put(seat, "")
	for _, other := range t.game.Terms().Seats {
		switch old := t.chair(other.Name); {
		case other.With == seat && (old == nil || old.Follows == seat):
			put(other.Name, seat)
		case old != nil && old.Follows == seat:
			old.Follows = "" // the rules have parted the two
		}
	}
	slices.Reverse(seated)
	return seated
}

// openSeats returns the seats that need a player of their own.
func (t *table) openSeats() []rules.Seat {
	var open []rules.Seat
	for _, seat := range t.game.Terms().Seats {
		if seat.With == "" && t.chair(seat.Name) == nil {
			open = append(open, seat.Name)
		}
	}
	return open
}

// mayTake refuses a person who must not have a seat.
func (t *table) mayTake(seat rules.Seat, person scenario.Person) error {
	if t.isOurs(person.Address) {
		return words.Refuse("%s is Umpire's own address.", person.Address)
	}
	return cmp.Or(t.seating().Allows(seat, person, t.game.Terms(), t.Charter), t.mayBeRanked(person))
}

// replace gives a seat, open or not, to a new player.
func (t *table) replace(seat rules.Seat, person scenario.Person) {
	var replaced rules.Seat
	if old := t.chair(seat); old != nil && old.Address != person.Address {
		t.dismiss(old)
		replaced = seat
	}
	seated := t.seat(seat, person)
	if t.Status == store.Forming {
		if len(t.openSeats()) > 0 {
			t.tellForming(seated)
		} else if err := t.start(); err != nil {
			t.tellForming(seated)
			t.tellModerators("the game cannot start", "%v", err)
		}
		return
	}
	t.note("%s has a new player.", seat)
	outcome := t.play(&record.Entry{Kind: record.Muster, Roster: t.roster(), From: replaced}).Outcome
	was := t.Clock.Deadline
	// The newcomer has a history to read, so gets a whole step's time.
	if t.Status == store.Playing && slices.Contains(t.awaited(), t.chair(seat)) {
		t.assure(t.Charter.Deadline(t.game.Step(), t.now))
	}
	for _, c := range seated {
		t.welcomeSuccessor(c)
	}
	switch {
	case t.Clock.Deadline.After(was):
		t.announceDeadline("A new player needs time to catch up.", seated...)
	case t.Clock.Deadline.Before(was):
		t.announceDeadline(cameForward, seated...)
	}
	t.carryOut(outcome)
}

// dismiss tells someone that a seat is no longer theirs.
func (t *table) dismiss(c *chair) {
	doc := rules.Document{Subject: fmt.Sprintf("%s: you no longer play %s", t.ID, c.Seat)}
	doc.Text("%s in game %s has passed to another player. Your replies to its mails no longer count as orders. Thank you for playing.", c.Seat, t.ID)
	t.post(c.Person, doc, postmark{Ref: store.Ref{Game: t.ID, Seat: c.Seat, Epoch: c.Epoch}})
}

// followersFirst orders mail so that the last, which a player will answer, is
// for their own seat.
func followersFirst(chairs []*chair) []*chair {
	var followers, others []*chair
	for _, c := range chairs {
		if c.Follows != "" {
			followers = append(followers, c)
		} else {
			others = append(others, c)
		}
	}
	return append(followers, others...)
}

// handOver moves seats as the rules demand, and returns the new chairs.
func (t *table) handOver(handovers []rules.Handover) (welcomed []*chair) {
	before, former := t.seating().Players, t.players()
	type arrival struct {
		chairs  []*chair
		history bool
	}
	var arrivals []arrival
	for _, h := range handovers {
		person, known := before[h.To]
		if h.Address != "" {
			var err error
			if person, err = scenario.ParsePerson(h.Address); err == nil {
				err = t.mayTake(h.Seat, person)
			}
			if known = err == nil; !known {
				t.tellModerators(fmt.Sprintf("%s has no player", h.Seat), "%v To fill the seat, write REPLACE %s WITH an address.", err, h.Seat)
			}
		}
		if known {
			seated := t.seat(h.Seat, person)
			for _, c := range seated {
				withheld := !h.History && before[c.Seat].Address != c.Address
				if t.passFolios(c.Seat, withheld); withheld {
					t.withholdLate(c, before[c.Seat])
				}
			}
			arrivals = append(arrivals, arrival{seated, h.History})
		}
	}
	t.noteTransfers(former)
	for _, old := range former {
		if old.Follows == "" && t.chairWhere(func(c *chair) bool { return c.Address == old.Address }) == nil {
			t.dismiss(old)
		}
	}
	outcome := t.play(&record.Entry{Kind: record.Muster, Roster: t.roster()}).Outcome
	for _, a := range arrivals {
		for _, c := range a.chairs {
			if a.history {
				t.welcomeSuccessor(c)
			} else {
				t.welcome(c)
			}
		}
		welcomed = append(welcomed, a.chairs...)
	}
	outcome.Handovers = nil
	t.carryOut(outcome)
	return welcomed
}
