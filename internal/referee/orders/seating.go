package orders

import (
	"fmt"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

type replace struct {
	Repeatable
	seat   rules.Seat
	person scenario.Person
}

func readReplace(g *game.Game, l *rules.Line) ([]rules.Order, error) {
	seat, err := seatOrModerator(g, l.Get("seat"))
	if err != nil {
		return nil, err
	}
	person, err := scenario.ParsePlayer(TrimStop(l.Get("address")), seat)
	if err != nil {
		return nil, err
	}
	if person.Computer && seat == rules.Moderator {
		return nil, words.Refuse("The computer can play a seat, but cannot moderate. Name an address.")
	}
	return One(replace{seat: seat, person: person})
}

func (r replace) String() string { return fmt.Sprintf("REPLACE %s WITH %s", r.seat, r.person) }

func (r replace) obey(run *Run) (string, error) {
	if run.Game.Status == store.Finished {
		return "", run.Game.NeedsPlay()
	}
	if r.seat == rules.Moderator {
		return "The new moderator has been mailed.", game.ReplaceModerator(run.Game, run.Writer, r.person)
	}
	if old := run.Game.Holder(r.seat); old != nil && old.Person == r.person {
		return "That is already the seat's player.", nil
	}
	if err := game.MayTake(run.Game, r.seat, r.person); err != nil {
		return "", err
	}
	said := "The new player has been mailed."
	if r.person.Computer {
		said = "The computer plays it from now on, until REPLACE gives it to a person."
	}
	return said, game.GiveSeat(run.Game, r.seat, r.person)
}

func errComputerPlays(seat rules.Seat) error {
	return words.Refuse("The computer plays %s. To give the seat to a person, write REPLACE %[1]s WITH an address.", seat)
}

// A readdress is the moderator's change of address for a player who has lost the old one.
type readdress struct {
	Repeatable
	seat    rules.Seat
	address string
}

func readReaddress(g *game.Game, l *rules.Line) ([]rules.Order, error) {
	seat, err := scenario.SeatNames(g.Rules.Terms()).Find("seat", l.Get("seat"))
	if err != nil {
		return nil, err
	}
	person, err := scenario.ParsePerson(TrimStop(l.Get("address")))
	if err != nil {
		return nil, err
	}
	return One(readdress{seat: seat, address: person.Address})
}

func (r readdress) String() string { return fmt.Sprintf("READDRESS %s TO %s", r.seat, r.address) }

func (r readdress) obey(run *Run) (string, error) {
	c := run.Game.Holder(r.seat)
	switch own := game.NotOwnAddress(run.Game.Tx, r.address); {
	case run.Game.Status == store.Finished:
		return "", run.Game.NeedsPlay()
	case c == nil:
		return "", words.Refuse("%s has no player. Write REPLACE %[1]s WITH an address.", r.seat)
	case c.Computer:
		return "", errComputerPlays(r.seat)
	case c.Address == r.address:
		return "That is already the seat's address.", nil
	case own != nil:
		return "", own
	case run.Game.IsBlind(run.Writer) && run.Game.By != game.ByOperator:
		return "", words.Refuse("As you also play, you cannot redirect a seat's mail. Whoever runs the server can.")
	}
	// A moderator's seat that stayed behind would no longer be blind.
	old, seats := c.Person, run.Game.At(c.Address)
	if err := game.MayMove(run.Game, old.Address, r.address); err != nil {
		return "", err
	}
	if run.Game.Settings.Ranked {
		// One game's moderator has no say over who is who in the club's ranking.
		book, err := run.Game.Set.Ladder.Book()
		if err != nil {
			return "", err
		}
		was, _ := book.ByAddress(old.Address)
		if now, known := book.ByAddress(r.address); !known || now != was {
			return "", words.Refuse("In a ranked game the ledger must know the new address first. Ask whoever runs the server for: umpire ledger address %s %s", old.Address, r.address)
		}
	}
	doc := rules.Document{Subject: run.Game.ID + ": your address has changed"}
	doc.Text("The moderator has moved %s in game %s to %s. Replies from here, and your old key and links, no longer count there.", words.And(game.Seats(seats)), run.Game.ID, r.address)
	run.Game.Tx.Post(old, doc, txn.MailInfo{})
	if err := game.Readdress(run.Game, old.Address, r.address, c.Away); err != nil {
		return "", err
	}
	return "Both addresses have been mailed. The player, the orders and the deadline are the same.", nil
}
