package referee

import (
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Wishes are seats and sides in order of preference. None means any seat.
type wishes []string

var wishBreak = regexp.MustCompile(`(?i)\s*(?:[,;]\s*(?:(?:or|and|then|else)\s+)*|[&/]|\s(?:or|and|then)\s)\s*`)

// readWishes spells typed seats and sides as the game does.
func (t *table) readWishes(typed string) (w wishes, err error) {
	var all, public words.Names[string]
	known := slices.Concat(t.openSeats(), t.game.View(rules.Public).Company().Known)
	for _, seat := range t.game.Terms().Seats {
		names := append([]string{string(seat.Name)}, seat.Aliases...)
		if all.Add(string(seat.Name), names...); slices.Contains(known, seat.Name) {
			public.Add(string(seat.Name), names...)
		}
		if seat.Side != "" {
			all.Add(seat.Side, seat.Side)
			public.Add(seat.Side, seat.Side)
		}
	}
	const most = 200
	parts := slices.DeleteFunc(wishBreak.Split(typed, most), func(part string) bool { return part == "" })
	for len(parts) > 0 {
		name, n := longestName(all, parts)
		if n == 0 {
			// A seat may be a secret, so none is suggested, nor completed once play has begun.
			n = 1
			if name, err = all.Find("seat or side", parts[0]); err != nil || t.Status != store.Forming {
				name, err = public.Find("seat or side", parts[0])
			}
			if err != nil {
				return nil, words.Refuse("%v %s", err, t.whatIsFree())
			}
		}
		if parts = parts[n:]; !slices.Contains(w, name) {
			w = append(w, name)
		}
	}
	return w, nil
}

// longestName returns the name that the first n parts spell in full, as a
// name may itself hold a comma or an "and".
func longestName(names words.Names[string], parts []string) (name string, n int) {
	for n = min(len(parts), 3); n > 0; n-- {
		for _, joint := range []string{", ", " and ", " & ", "/"} {
			if name, ok := names.Exact(strings.Join(parts[:n], joint)); ok {
				return name, n
			}
		}
	}
	return "", 0
}

// wished returns those of some seats that wishes cover, the best liked first.
func (t *table) wished(w wishes, seats []rules.Seat) (wanted []rules.Seat) {
	if len(w) == 0 {
		return seats
	}
	terms := t.game.Terms().Seats
	for _, name := range w {
		for _, s := range terms {
			if (string(s.Name) == name || s.Side == name) && slices.Contains(seats, s.Name) && !slices.Contains(wanted, s.Name) {
				wanted = append(wanted, s.Name)
			}
		}
	}
	return wanted
}

func (w wishes) String() string {
	if len(w) == 0 {
		return "any seat"
	}
	return strings.Join(w, ", or else ")
}

// joinLine is the command that asks for some wishes.
func (t *table) joinLine(w wishes) string {
	if len(w) == 0 {
		return "JOIN " + t.ID
	}
	return "JOIN " + t.ID + " AS " + strings.Join(w, ", ")
}

func (t *table) whatIsFree() string {
	if free := t.vacancy().Seats; len(free) > 0 {
		return "Open in game " + t.ID + ": " + someSeats(free) + "."
	}
	return "No seat is open in game " + t.ID + ". To wait for any, write: " + t.joinLine(nil)
}

// mayJoin refuses someone who must not take a seat of their own accord. The
// moderator, who can judge the case, is bound only by mayTake.
func (t *table) mayJoin(seat rules.Seat, person scenario.Person) error {
	held, err := t.store.PastHolders(t.ctx, t.ID)
	t.fail(err)
	for _, c := range t.Chairs {
		held = append(held, store.Holding{Address: c.Address, Seat: c.Seat})
	}
	seated := t.chairWhere(func(c *chair) bool { return c.Address == person.Address }) != nil
	for _, h := range held {
		switch {
		case !sameMailbox(h.Address, person.Address):
		case h.Seat == rules.Moderator:
			if t.underWay() || t.Charter.Ranked || t.game.Terms().Review {
				return words.Refuse("A moderator of game %s is shown every side's secrets, and so cannot join it.", t.ID)
			}
			if h.Address != person.Address { // the moderator's chair would not be blind
				return words.Refuse("Your mailbox moderates game %s. To play in it too, send JOIN from the very address that moderates.", t.ID)
			}
		case t.campOf(h.Seat) != t.campOf(seat) && !t.Charter.SharedAddresses:
			return words.Refuse("Your mailbox plays or has played %s in game %s, so you cannot also have a seat that opposes it.", h.Seat, t.ID)
		case !seated && t.chairWhere(func(c *chair) bool { return c.Address == h.Address }) == nil:
			return words.Refuse("You have been in game %s before, so only its moderator can bring you back.", t.ID)
		}
	}
	return t.mayTake(seat, person)
}

// firstAllowed returns the first of some seats that a person may join or, if
// there are some and none will do, why not.
func (t *table) firstAllowed(seats []rules.Seat, person scenario.Person) (_ rules.Seat, refusal error) {
	for _, seat := range seats {
		err := t.mayJoin(seat, person)
		if err == nil {
			return seat, nil
		}
		if refusal == nil {
			refusal = err
		}
	}
	return "", refusal
}

// seatFor returns the seat that someone would get now, or none if they would
// have to wait. It changes nothing.
func (t *table) seatFor(person scenario.Person, w wishes) (rules.Seat, error) {
	if own := t.wished(w, seatsOf(t.playedBy(person))); len(own) > 0 {
		return "", words.Refuse("You already play %s in game %s. For a second seat, name that one alone.", words.And(own), t.ID)
	}
	free := slices.DeleteFunc(t.vacantSeats(), func(seat rules.Seat) bool {
		other := t.reservedFor(seat)
		return other != nil && other.Address != person.Address
	})
	if wanted := t.wished(w, free); len(wanted) > 0 {
		return t.firstAllowed(wanted, person)
	}
	if other, _ := t.firstAllowed(free, person); other != "" {
		return "", words.Refuse("No seat that you named is free, so you have not been given one. %s To take one, write: %s",
			t.whatIsFree(), t.joinLine(wishes{string(other)}))
	}
	if len(t.playedBy(person)) > 0 {
		return "", words.Refuse("You already play in game %s, and no other seat is free for you.", t.ID)
	}
	var every []rules.Seat
	for _, seat := range t.game.Terms().Seats {
		every = append(every, seat.Name)
	}
	if _, err := t.firstAllowed(t.wished(w, every), person); err != nil {
		return "", err
	}
	if len(t.Waiting) >= mostWaiting && t.placeInLine(person.Address) < 0 {
		return "", words.Refuse("Game %s is full, and so is its waiting list. GAMES lists others.", t.ID)
	}
	return "", nil
}
