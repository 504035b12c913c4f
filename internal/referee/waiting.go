package referee

import (
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

const (
	mostWaiting = 50
	// offerLife is how long a seat is kept for the first in line.
	offerLife = 2 * 24 * time.Hour
)

// A waiter is someone on a game's waiting list.
type waiter struct {
	scenario.Person
	Wishes wishes `json:"wishes,omitempty"`
	// Offer is a seat that is kept for them until a time.
	Offer rules.Seat `json:"offer,omitempty"`
	Until time.Time  `json:"until,omitzero"`
	// Accepted is set once they have said yes to it, and the moderator has been asked.
	Accepted bool `json:"accepted,omitempty"`
}

// placeInLine returns an address's place on the waiting list, from 0, or -1.
func (b *books) placeInLine(address string) int {
	return slices.IndexFunc(b.Waiting, func(w *waiter) bool { return w.Address == address })
}

// queue puts someone on the waiting list or, if they are on it, changes their wishes.
func (t *table) queue(person scenario.Person, w wishes) string {
	place := t.placeInLine(person.Address)
	if place < 0 {
		place, t.Waiting = len(t.Waiting), append(t.Waiting, &waiter{Person: person})
		t.change.AddWaiter(t.ID, person.Address)
		t.tellModerators("the waiting list", "%s is number %d on the waiting list, for %s.", person, place+1, w)
	}
	t.Waiting[place].Wishes = w
	return fmt.Sprintf("No seat is free, so you are number %d on the waiting list of game %s, for %s. "+
		"You will be mailed if one falls vacant. To come off the list, write: LEAVE %[2]s", place+1, t.ID, w)
}

// unqueue takes an address off the waiting list, if it is on it.
func (t *table) unqueue(address string) {
	if i := t.placeInLine(address); i >= 0 {
		t.Waiting, t.requeued = slices.Delete(t.Waiting, i, i+1), true
		t.change.DropWaiter(t.ID, address)
	}
}

// withdrawOffers forgets the offers of a seat that has been filled, and the
// place in line of whoever filled it.
func (t *table) withdrawOffers(seat rules.Seat, holder string) {
	t.unqueue(holder)
	for _, w := range t.Waiting {
		if w.Offer == seat {
			w.Offer, w.Until, w.Accepted = "", time.Time{}, false
		}
	}
}

// reservedFor returns who has been offered a seat and may still take it, or nil.
func (t *table) reservedFor(seat rules.Seat) *waiter {
	for _, w := range t.Waiting {
		// In a ranked game a leaver's seats go together.
		if w.Until.After(t.now) && (w.Offer == seat || t.Ranked != nil && t.leaverOf(w.Offer) == t.leaverOf(seat)) {
			return w
		}
	}
	return nil
}

// offerSeats offers each vacant seat to the first in line who wants it and may
// have it. They are asked, as they may have waited for months.
func (t *table) offerSeats() {
	for _, w := range t.Waiting {
		if w.Offer != "" {
			continue
		}
		seat, _ := t.firstAllowed(t.wished(w.Wishes, t.vacancy().Seats), w.Person)
		if seat == "" {
			continue
		}
		w.Offer, w.Until, t.requeued = seat, t.now.Add(offerLife), true
		doc := rules.Document{Subject: fmt.Sprintf("%s: %s is free for you", t.ID, seat)}
		doc.Text("You are on the waiting list of game %s, %s, and %s has fallen vacant. It is kept for you until %s.", t.ID, t.Title, seat, t.spell(w.Until))
		doc.Text("If you want it, reply with the one word CONFIRM. To pass it on and come off the list, reply: LEAVE %s", t.ID)
		if t.underWay() {
			doc.Text("As the game is under way, its moderator is then asked to give you the seat.")
		}
		t.post(w.Person, doc, joiningMark([]string{t.joinLine(wishes{string(seat)})}, nil))
		t.tellModerators("a seat has been offered", "%s has been offered to %s, from the waiting list, until %s. You can still give it to someone else with REPLACE.",
			seat, w.Person, t.spell(w.Until))
	}
}

// noteAccepted keeps an offer that its waiter has taken up open for the moderator's answer.
func (t *table) noteAccepted(address string) {
	if i := t.placeInLine(address); i >= 0 && t.Waiting[i].Offer != "" && !t.Waiting[i].Accepted {
		t.Waiting[i].Until, t.Waiting[i].Accepted, t.requeued = t.now.Add(offerLife), true, true
	}
}

// offerAlarms pass on the offers that get no answer.
func (t *table) offerAlarms() (alarms []alarm) {
	for _, w := range t.Waiting {
		if w.Offer != "" {
			alarms = append(alarms, alarm{at: w.Until, ring: func() { t.lapse(w) }})
		}
	}
	return alarms
}

func (t *table) lapse(w *waiter) {
	t.unqueue(w.Address)
	doc := rules.Document{Subject: t.ID + ": the offer has lapsed"}
	if w.Accepted {
		doc.Text("The moderator has not given you the seat so far, but still may.")
	}
	doc.Text("%s is no longer kept for you, and you are off the waiting list of game %s. To ask again, reply: %s", w.Offer, t.ID, t.joinLine(w.Wishes))
	t.post(w.Person, doc, lobbyMark(nil))
	t.offerSeats()
}

// A withdrawal takes its writer off a waiting list, or out of a game that has not begun.
type withdrawal struct {
	repeatable
	game string
}

func (v *visit) readLeave(l *rules.Line) ([]rules.Order, error) {
	id := gameWord(l.Get("game"))
	if !v.meansGame(l, id) {
		return nil, rules.ErrOther // "Leave him to me"
	}
	return one(withdrawal{game: id})
}

func (w withdrawal) String() string { return "LEAVE " + w.game }

func (w withdrawal) grant(v *visit) (string, error) {
	t, err := v.tableNamed(w.game)
	if err != nil {
		return "", err
	}
	own := t.playedBy(v.person)
	switch {
	case t.placeInLine(v.person.Address) >= 0:
		t.unqueue(v.person.Address)
		t.offerSeats()
		return "You are off the waiting list.", nil
	case len(own) == 0:
		return "", words.Refuse("You neither play in game %s nor wait for it.", t.ID)
	case t.Status == store.Finished:
		return "", t.needsPlay()
	case t.underWay():
		return "", words.Refuse("Game %s has begun. To leave it, reply RESIGN to its last mail.", t.ID)
	}
	return fmt.Sprintf("You have given up %s, and the moderator has been told.", words.And(seatsOf(own))), t.depart(own[0], true, false)
}
