package game

import (
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// OfferLife is how long a seat is kept for the first in line.
const OfferLife = 2 * txn.Day

// A WaitingList has the first in line first.
type WaitingList []*Waiter

// A Waiter is someone who waits for a seat.
type Waiter struct {
	scenario.Person
	Wishes Wishes `json:"wishes,omitempty"`
	// Offer is a seat that is kept for them until a time.
	Offer rules.Seat `json:"offer,omitempty"`
	Until time.Time  `json:"until,omitzero"`
	// Accepted is set once they have said yes to it, and the moderator has been asked.
	Accepted bool `json:"accepted,omitempty"`
}

func (w *Waiter) forgetOffer() { w.Offer, w.Until, w.Accepted = "", time.Time{}, false }

// Place returns an address's place on the list, from 0, or -1.
func (l WaitingList) Place(address string) int {
	return slices.IndexFunc(l, func(w *Waiter) bool { return w.Address == address })
}

// Enqueue puts someone on the waiting list or, if they are on it, changes their wishes. It returns their Place.
func Enqueue(g *Game, person scenario.Person, w Wishes) int {
	place := g.Waiting.Place(person.Address)
	if place < 0 {
		place, g.Waiting = len(g.Waiting), append(g.Waiting, &Waiter{Person: person})
		g.Tx.Change.AddWaiter(g.ID, person.Address)
		g.TellModerators("the waiting list", "%s is number %d on the waiting list, for %s.", person, place+1, w)
	}
	g.Waiting[place].Wishes = w
	return place
}

// Dequeue takes an address off the waiting list, if it is on it. OfferSeats may then have work to do.
func Dequeue(g *Game, address string) {
	if i := g.Waiting.Place(address); i >= 0 {
		g.Waiting, g.offersChanged = slices.Delete(g.Waiting, i, i+1), true
		g.Tx.Change.DropWaiter(g.ID, address)
	}
}

// MoveWaiter keeps a place on the list for a new address, to which any offer is made afresh.
func MoveWaiter(g *Game, from, to string) error {
	if g.Waiting.Place(from) < 0 {
		return nil
	}
	Dequeue(g, to)
	w := g.Waiting[g.Waiting.Place(from)]
	w.Address, g.offersChanged = to, true
	w.forgetOffer()
	g.Tx.Change.DropWaiter(g.ID, from)
	g.Tx.Change.AddWaiter(g.ID, to)
	return OfferSeats(g)
}

// withdrawOffers forgets the offers of a seat that has been filled, and the
// place in line of whoever filled it.
func withdrawOffers(g *Game, seat rules.Seat, holder string) {
	Dequeue(g, holder)
	for _, w := range g.Waiting {
		if w.Offer == seat {
			w.forgetOffer()
		}
	}
}

// reservedFor returns who has been offered a seat and may still take it, or nil.
func reservedFor(g *Game, seat rules.Seat) *Waiter {
	for _, w := range g.Waiting {
		// In a ranked game a leaver's seats go together.
		if w.Until.After(g.Tx.Now) && (w.Offer == seat || g.Ranked != nil && g.LeaverOf(w.Offer) == g.LeaverOf(seat)) {
			return w
		}
	}
	return nil
}

// OfferSeats offers each vacant seat to the first in line who wants it and may
// have it. They are asked, as they may have waited for months.
func OfferSeats(g *Game) error {
	for _, w := range g.Waiting {
		if w.Offer != "" {
			continue
		}
		seat, err := FirstAllowed(g, w.Wishes.Among(FreeSeats(g, ""), g.Rules.Terms()), w.Person)
		if txn.Failed(err) {
			return err
		}
		if seat != "" {
			offer(g, w, seat)
		}
	}
	return nil
}

func offer(g *Game, w *Waiter, seat rules.Seat) {
	w.Offer, w.Until, g.offersChanged = seat, g.Tx.Now.Add(OfferLife), true
	doc := rules.Document{Subject: fmt.Sprintf("%s: %s is free for you", g.ID, seat)}
	doc.Text("You are on the waiting list of game %s, %s, and %s has fallen vacant. It is kept for you until %s.", g.ID, g.Title, seat, g.Spell(w.Until))
	doc.Text("If you want it, reply with the one word CONFIRM. To pass it on and come off the list, reply: LEAVE %s", g.ID)
	if g.UnderWay() {
		doc.Text("As the game is under way, its moderator is then asked to give you the seat.")
	}
	g.Tx.Post(w.Person, doc, txn.For(txn.ForJoining+JoinLine(g.ID, Wishes{string(seat)}), nil))
	g.TellModerators("a seat has been offered", "%s has been offered to %s, from the waiting list, until %s. You can still give it to someone else with REPLACE.",
		seat, w.Person, g.Spell(w.Until))
}

// AcceptOffer keeps any offer to an address open for the moderator's answer.
func AcceptOffer(g *Game, address string) {
	if i := g.Waiting.Place(address); i >= 0 && g.Waiting[i].Offer != "" && !g.Waiting[i].Accepted {
		g.Waiting[i].Until, g.Waiting[i].Accepted, g.offersChanged = g.Tx.Now.Add(OfferLife), true, true
	}
}

// offerAlarms pass on the offers that come to nothing.
func offerAlarms(g *Game) (alarms []alarm) {
	for _, w := range g.Waiting {
		if w.Offer != "" {
			alarms = append(alarms, alarm{at: w.Until, ring: w.lapse})
		}
	}
	return alarms
}

func (w *Waiter) lapse(g *Game) error {
	Dequeue(g, w.Address)
	doc := rules.Document{Subject: g.ID + ": the offer has lapsed"}
	if w.Accepted {
		doc.Text("The moderator has not given you the seat so far, but still may.")
	}
	doc.Text("%s is no longer kept for you, and you are off the waiting list of game %s. To ask again, reply: %s", w.Offer, g.ID, JoinLine(g.ID, w.Wishes))
	g.Tx.Post(w.Person, doc, txn.For(txn.ForLobby, nil))
	return OfferSeats(g)
}
