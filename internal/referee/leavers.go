package referee

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// A leaver is someone who has left a game in play.
type leaver struct {
	scenario.Person
	Seats  []rules.Seat `json:"seats"`
	Turn   int          `json:"turn"`
	Notice bool         `json:"notice,omitempty"`
	Paused bool         `json:"paused,omitempty"` // the game stopped for this
	// Entry and Day are those of the drop, if it is already in the ledger.
	Entry int         `json:"entry,omitempty"`
	Day   ranking.Day `json:"day,omitzero"`
}

func (l leaver) moderated() bool { return l.Seats[0] == rules.Moderator }

func (l leaver) String() string {
	who := "The player of " + words.And(l.Seats)
	if l.moderated() {
		who = "The moderator"
	}
	if l.Notice {
		return who + " has left the game."
	}
	return who + " has left the game without notice."
}

// leaverAt describes a chair's holder as leaving now. A briefing counts as turn 1.
func (t *table) leaverAt(c *chair, notice bool) leaver {
	l := leaver{Person: c.Person, Seats: []rules.Seat{rules.Moderator}, Turn: max(t.game.Step().Turn, 1), Notice: notice}
	if !c.moderates() {
		l.Seats = seatsOf(t.playedBy(c.Person))
	}
	return l
}

// leaverOf returns the place among the Leavers of whoever left a seat, or -1.
func (b *books) leaverOf(seat rules.Seat) int {
	return slices.IndexFunc(b.Leavers, func(l leaver) bool { return slices.Contains(l.Seats, seat) })
}

// depart takes a chair's holder out of the game.
func (t *table) depart(c *chair, notice, dropped bool) error {
	if c.moderates() && len(t.moderators()) > 1 && !dropped && t.removeModerator(c) == nil {
		return nil // the others carry on, and hear of it with the rest of the mail's orders
	}
	l := t.leaverAt(c, notice)
	if i := t.leaverOf(rules.Moderator); i >= 0 && c.moderates() {
		if !dropped {
			return words.Refuse("You have already resigned. Write REPLACE moderator WITH an address, or FINISH.")
		}
		l.Turn, l.Paused = t.Leavers[i].Turn, t.Leavers[i].Paused
		t.Leavers = slices.Delete(t.Leavers, i, i+1)
	} else if err := t.needsOpponent(); err != nil {
		return err
	}
	t.note("%s", l)
	if r, ends := t.endedBy(l); ends {
		t.Leavers = append(t.Leavers, l)
		t.finish(r)
		return nil
	}
	if dropped {
		doc := rules.Document{Subject: t.ID + ": you have been dropped"}
		doc.Text("You have been dropped from game %s, where you held %s. Your replies to its mails no longer count as orders.", t.ID, words.And(l.Seats))
		t.post(c.Person, doc, postmark{Ref: store.Ref{Game: t.ID, Seat: c.Seat, Epoch: c.Epoch}})
	}
	if c.moderates() {
		t.loseModerator(c, l, dropped)
	} else {
		t.losePlayer(l)
	}
	return nil
}

func (t *table) unseat(gone ...*chair) {
	t.Chairs, t.reseated = t.chairsWhere(func(c *chair) bool { return !slices.Contains(gone, c) }), true
}

// vacate unseats a player, and keeps what belongs to the seats.
func (t *table) vacate(chairs []*chair) {
	if t.Vacated == nil {
		t.Vacated = map[rules.Seat]*slate{}
	}
	for _, c := range chairs {
		t.Vacated[c.Seat] = new(c.Slate.inherited())
	}
	t.unseat(chairs...)
}

// miss notes a leaver, and stops the clock if the game cannot do without them.
func (t *table) miss(l leaver, needed bool) {
	if !t.underWay() {
		return
	}
	if needed && t.Status == store.Playing {
		t.Status, l.Paused = store.Paused, true
	}
	t.recordLeaver(&l)
	t.Leavers = append(t.Leavers, l)
}

func (t *table) losePlayer(l leaver) {
	t.vacate(t.playedBy(l.Person))
	t.miss(l, t.rankedDuel())
	var outcome rules.Outcome
	if t.underWay() {
		outcome = t.play(&record.Entry{Kind: record.Muster, Roster: t.roster()}).Outcome
		t.announce("a player has left", l.String()+" The moderator has been asked to find another.")
	}
	t.tellModerators("a player has left", "%s Reply REPLACE %s WITH an address to bring in a new player, or FINISH to end the game.%s", l, l.Seats[0], t.lateOrdersOf(l.Seats))
	if t.underWay() {
		t.carryOut(outcome)
	}
	t.offerSeats()
}

// loseModerator leaves a last moderator who resigns in the chair, to name a
// successor. One who is dropped leaves it to the operator.
func (t *table) loseModerator(c *chair, l leaver, dropped bool) {
	if len(t.moderators()) > 1 {
		t.unseat(c)
		t.tellModerators("a moderator has left", "%s no longer moderates this game.", c.Address)
		return
	}
	if dropped {
		*c = *t.newChair(rules.Moderator, scenario.Person{})
	}
	t.miss(l, true)
	t.announce("the moderator has left", l.String()+" The staff have been asked to find another.")
	const choice = `"REPLACE moderator WITH" and an address hands the game on, and FINISH ends it.`
	t.tellModerators("name your successor", "Until you have a successor, your replies still count. %s", choice)
	t.tellStaff(t.ID+": the moderator has left", "%s no longer moderates game %s (%s). %s Enter either with: umpire game orders %[2]s moderator",
		l.Address, t.ID, t.Title, choice)
}

// succeed gives a seat to a new player. In a ranked game the newcomer stands
// in the leaver's place in the ledger, and so takes all the leaver's seats.
func (t *table) succeed(seat rules.Seat, person scenario.Person) error {
	seats := []rules.Seat{seat}
	if t.Ranked != nil {
		var err error
		if seats, err = t.recordSuccessor(seat, t.chair(seat), person); err != nil {
			return err
		}
	}
	for _, s := range seats {
		if c := t.chair(s); c == nil || c.Person != person {
			t.replace(s, person)
		}
	}
	t.filled(seats...)
	return nil
}

// filled forgets who left some seats, and restarts a game that waited for them.
func (t *table) filled(seats ...rules.Seat) {
	var waited bool
	var still []leaver
	for _, l := range t.Leavers {
		l.Seats = slices.DeleteFunc(l.Seats, func(s rules.Seat) bool {
			return slices.Contains(seats, s) || s != rules.Moderator && t.chair(s) != nil
		})
		if len(l.Seats) > 0 {
			still = append(still, l)
		} else {
			waited = waited || l.Paused
		}
	}
	if t.Leavers = still; !waited || t.Status != store.Paused {
		return
	}
	if i := t.leaverOf(rules.Moderator); i >= 0 || t.needsOpponent() != nil {
		t.Leavers[max(i, 0)].Paused = true
		return
	}
	t.resume("A successor has been found, so the game has resumed.")
}

// handOn gives a moderator's chair to someone else.
func (t *table) handOn(old *chair, person scenario.Person) error {
	if !slices.Contains(t.Chairs, old) {
		return words.Refuse("The game has already been handed on.")
	}
	if err := t.mayModerate(person.Address); err != nil {
		return err
	}
	if err := t.mayBeRanked(person); err != nil {
		return err
	}
	if t.Ranked != nil && old == t.moderators()[0] {
		if _, err := t.recordSuccessor(rules.Moderator, old, person); err != nil {
			return err
		}
	}
	c := t.newChair(rules.Moderator, person)
	t.Chairs[slices.Index(t.Chairs, old)] = c
	t.note("The game has a new moderator.")
	if t.Status == store.Forming {
		t.tellForming([]*chair{c})
		return nil
	}
	t.announce("a new moderator", fmt.Sprintf("The game has a new moderator, %s.", person))
	t.filled(rules.Moderator)
	t.welcomeSuccessor(c)
	return nil
}
