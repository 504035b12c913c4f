package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// moveLife is how long the notice to a new address can be confirmed.
const moveLife = 7 * 24 * time.Hour

type newAddress struct {
	orders.Repeatable
	address string
}

func readNewAddress(l *rules.Line) ([]rules.Order, error) {
	person, err := scenario.ParsePerson(orders.TrimStop(l.Get("address")))
	if err != nil {
		return nil, words.Doubt("%v", err)
	}
	return orders.One(newAddress{address: person.Address})
}

func (n newAddress) String() string { return "NEW ADDRESS " + n.address }

func (n newAddress) grant(req *Requests) (string, error) {
	const mostInADay = 5
	old := req.person.Address
	known, err := isKnown(req)
	if err != nil {
		return "", err
	}
	switch own := game.NotOwnAddress(req.games.Tx, n.address); {
	case req.byForm:
		return "", words.Refuse("An address can be changed only by mail. Send this line in reply to any mail of yours.")
	case n.address == old:
		req.games.Tx.Change.DropMove(old)
		return "That is your address now, and any change that you had asked for is called off.", nil
	case own != nil:
		return "", own
	case !known:
		return "", words.Refuse("%s has no seat and no registration here, so there is nothing to move.", old)
	case wantsAnotherAddress(req, n):
		return "", words.Refuse("Your mail names more than one new address. Send just the one that you mean.")
	}
	if allowed, err := req.games.Tx.Allow(txn.RateLimit{Name: "moving " + old, Most: mostInADay, Window: txn.Day}); !allowed {
		return "", cmp.Or(err, words.Refuse("You have asked for %d changes of address in a day. Try again tomorrow.", mostInADay))
	}
	move := store.Move{Number: rand.Int64(), Old: old, New: n.address} //nolint:gosec // only a name: the reference is the secret
	req.games.Tx.Change.AddMove(move)
	doc, info := moveNotice(move, nil)
	req.games.Tx.Post(scenario.Person{Address: move.New}, doc, info)
	return fmt.Sprintf("A notice has gone to %s. Reply CONFIRM to it from there within %s. Until then nothing changes. To call it off, write NEW ADDRESS %s",
		n.address, words.Span(moveLife), old), nil
}

func wantsAnotherAddress(req *Requests, n newAddress) bool {
	return slices.ContainsFunc(req.list, func(a asked) bool {
		other, ok := a.request.(newAddress)
		return ok && other != n
	})
}

// isKnown reports whether the writer has a seat, a place on a waiting list or a registration.
func isKnown(req *Requests) (bool, error) {
	tx, address := req.games.Tx, req.person.Address
	if holdings, err := tx.Store.Holdings(tx.Ctx, address); err != nil || len(holdings) > 0 {
		return true, err
	}
	if lists, err := tx.Store.WaitsFor(tx.Ctx, address); err != nil || len(lists) > 0 {
		return true, err
	}
	_, err := req.member()
	if txn.Failed(err) {
		return false, err
	}
	return err == nil, nil
}

func moveNotice(move store.Move, answers *txn.Incoming) (rules.Document, txn.MailInfo) {
	doc := rules.Document{Subject: "Confirm your new address"}
	doc.Text("%s has asked to move all its games here to this address, %s. Nothing has changed yet.", move.Old, move.New)
	doc.Text("If both are yours, reply with the one word CONFIRM. If not, do nothing.")
	info := txn.For(txn.ForMoving, answers)
	info.Letter = move.Number
	return doc, info
}

// AnswerMove deals with a reply to the notice at a new address, and returns a note for the log.
func AnswerMove(games *game.Set, in *txn.Incoming) (string, error) {
	tx, before := games.Tx, len(games.Tx.Mails())
	m, err := readMail(games, in, false, Route{})
	if err != nil {
		return "", err
	}
	proven, err := m.answersOwnMail()
	if err != nil {
		return "", err
	}
	var doc rules.Document
	move, err := tx.Store.Move(tx.Ctx, in.Ref.Letter)
	switch {
	case errors.Is(err, store.ErrNotFound), in.Stored.Arrived.Sub(in.Ref.At) > moveLife:
		err = words.Refuse("That notice has been used or has lapsed. To change your address, send NEW ADDRESS from the old one.")
	case err != nil:
	case !proven:
		err = words.Refuse("That notice counts only in a reply from the address that it went to, with nobody else copied in.")
	case !m.has(orders.Confirm) || m.has(orders.Check):
		doc, info := moveNotice(move, in)
		return "a change of address, not confirmed", tx.Answer(scenario.Person{Address: move.New}, doc, info, false)
	default:
		tx.Change.UseRef(in.Ref.Token)
		in.ChangedClub = true
		if doc, err = moveAll(games, move); err == nil && len(m.req.list)+len(m.req.receipt.Chat) > 0 {
			doc.Text("Nothing else in your mail was read as an order.")
		}
	}
	note := "a change of address"
	if txn.Failed(err) {
		return "", err
	} else if err != nil {
		doc.Alert("Nothing has changed.")
		doc.Text("%v", err)
		note += ", refused"
	}
	allowed, err := tx.MayAnswer(in.From.Address, in, proven)
	if allowed {
		tx.Post(scenario.Person{Address: in.From.Address}, doc, txn.For(txn.ForLobby, in))
		tx.MoveLastMail(before)
	}
	return note, err
}
