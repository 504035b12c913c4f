package game

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// OpenSeats returns the seats that need a player of their own.
func (g *Game) OpenSeats() (open []rules.Seat) {
	for _, seat := range g.Rules.Terms().Seats {
		if seat.With == "" && g.Holder(seat.Name) == nil {
			open = append(open, seat.Name)
		}
	}
	return open
}

// SideOf returns what a seat wins as: its side, or else itself.
func (g *Game) SideOf(seat rules.Seat) string {
	for _, terms := range g.Rules.Terms().Seats {
		if terms.Name == seat && terms.Side != "" {
			return terms.Side
		}
	}
	return string(seat)
}

func newParticipant(g *Game, seat rules.Seat, person scenario.Person) (*Participant, error) {
	away, err := g.Set.Absences(person.Address)
	if err != nil {
		return nil, err
	}
	g.Epochs++
	g.reseated = true
	return &Participant{Seat: seat, Person: person, Epoch: g.Epochs, Spent: spentBy(g, person.Address), Away: away}, nil
}

// putInSeat gives a player's seat, open or not, to a new participant.
func putInSeat(g *Game, p *Participant) {
	if old := g.Holder(p.Seat); old != nil {
		g.Participants[slices.Index(g.Participants, old)] = p
	} else {
		g.Participants = append(g.Participants, p)
	}
}

func unseat(g *Game, gone ...*Participant) {
	g.Participants, g.reseated = g.Filter(func(p *Participant) bool { return !slices.Contains(gone, p) }), true
}

// seatPlayer puts a person in a seat and in those that go with it, and returns the
// new participants, the seat's own last. Orders, late ones too, stay with the seat.
func seatPlayer(g *Game, seat rules.Seat, person scenario.Person) (seated []*Participant, _ error) {
	seats := []rules.Seat{seat}
	for _, other := range g.Rules.Terms().Seats {
		switch old := g.Holder(other.Name); {
		case other.With == seat && (old == nil || old.Follows == seat):
			seats = append(seats, other.Name)
		case old != nil && old.Follows == seat:
			old.Follows = "" // the rules have parted the two
		}
	}
	for _, s := range seats {
		p, err := newParticipant(g, s, person)
		if err != nil {
			return nil, err
		}
		if s != seat {
			p.Follows = seat
		}
		if left := g.OrdersOf(s); left != nil {
			p.Orders = left.inherited()
		}
		delete(g.Vacated, s)
		putInSeat(g, p)
		withdrawOffers(g, s, person.Address)
		seated = append(seated, p)
	}
	slices.Reverse(seated)
	return seated, nil
}

// MayTake refuses a person who must not have a seat.
func MayTake(g *Game, seat rules.Seat, person scenario.Person) error {
	if person.Computer {
		return scenario.NeedsComputer(g.system)
	}
	if err := NotOwnAddress(g.Tx, person.Address); err != nil {
		return err
	}
	if err := g.seating().Allows(seat, person, g.Rules.Terms(), g.Settings); err != nil {
		return err
	}
	return mayBeRanked(g, person)
}

// NotOwnAddress refuses the club's own address as anyone's.
func NotOwnAddress(tx *txn.Tx, address string) error {
	if tx.Config.IsOwn(address) {
		return words.Refuse("%s is Umpire's own address.", address)
	}
	return nil
}

// GiveSeat gives a seat, open or not, to a new player. In a ranked game the newcomer
// stands in the leaver's place in the ledger, and so takes all the leaver's seats.
func GiveSeat(g *Game, seat rules.Seat, person scenario.Person) (err error) {
	seats := []rules.Seat{seat}
	if g.Ranked != nil {
		if seats, err = recordSuccessor(g, seat, g.Holder(seat), person); err != nil {
			return err
		}
	}
	for _, s := range seats {
		if p := g.Holder(s); p == nil || p.Person != person {
			if err := replacePlayer(g, s, person); err != nil {
				return err
			}
		}
	}
	forgetLeavers(g, seats...)
	return nil
}

func replacePlayer(g *Game, seat rules.Seat, person scenario.Person) error {
	var replaced rules.Seat
	old := g.Holder(seat)
	if old != nil && old.Address != person.Address {
		dismiss(g, old)
		replaced = seat
	}
	seated, err := seatPlayer(g, seat, person)
	if err != nil {
		return err
	}
	if g.Status == store.Forming {
		return startIfFull(g, seated)
	}
	switch {
	case person.Computer:
		g.Note("%s is now played by the computer.", seat)
		g.tellOfSeats("the computer takes a seat", []rules.Seat{seat}, "is now the computer.")
	case old != nil && old.Computer:
		g.Note("%s is played by a person again.", seat)
		g.tellOfSeats("a person takes a seat", []rules.Seat{seat}, "is now a person, in place of the computer.", seated...)
	default:
		g.Note("%s has a new player.", seat)
	}
	outcome, err := updateRoster(g, replaced)
	if err != nil {
		return err
	}
	was := g.Clock.Deadline
	// The newcomer has a history to read, so gets a whole step's time.
	if g.Status == store.Playing && g.Awaits(g.Holder(seat)) {
		g.Clock.Guarantee(freshDeadline(g), g.Tx.Now)
		trimExtensions(g)
	}
	if err := welcomeSuccessors(g, seated...); err != nil {
		return err
	}
	switch {
	case g.Clock.Deadline.After(was):
		AnnounceDeadline(g, "A new player needs time to catch up.", seated...)
	case g.Clock.Deadline.Before(was):
		AnnounceDeadline(g, cameForward, seated...)
	}
	return CarryOut(g, outcome)
}

func startIfFull(g *Game, newcomers []*Participant) error {
	if len(g.OpenSeats()) > 0 {
		tellForming(g, newcomers...)
		return nil
	}
	err := Start(g)
	if err == nil || txn.Failed(err) {
		return err
	}
	tellForming(g, newcomers...)
	g.TellModerators("the game cannot start", "%v", err)
	return nil
}

// dismiss tells someone that a seat is no longer theirs.
func dismiss(g *Game, p *Participant) {
	doc := rules.Document{Subject: fmt.Sprintf("%s: you no longer play %s", g.ID, p.Seat)}
	doc.Text("%s in game %s has passed to another player. Your replies to its mails no longer count as orders. Thank you for playing.", p.Seat, g.ID)
	postToFormer(g, p, doc)
}
