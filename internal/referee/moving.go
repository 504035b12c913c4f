package referee

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// forMoving is the purpose of the notice to a new address. Its Letter is the move's number.
const forMoving = "moving"

// moveLife is how long that notice can be confirmed.
const moveLife = 7 * 24 * time.Hour

type newAddress struct {
	repeatable
	address string
}

func readNewAddress(l *rules.Line) ([]rules.Order, error) {
	person, err := scenario.ParsePerson(trimStop(l.Get("address")))
	if err != nil {
		return nil, words.Doubt("%v", err)
	}
	return one(newAddress{address: person.Address})
}

func (n newAddress) String() string { return "NEW ADDRESS " + n.address }

func (n newAddress) grant(v *visit) (string, error) {
	const mostInADay = 5
	old := v.person.Address
	holdings, err := v.store.Holdings(v.ctx, old)
	v.fail(err)
	lists, err := v.store.WaitsFor(v.ctx, old)
	v.fail(err)
	_, unregistered := v.member()
	switch {
	case slices.ContainsFunc(v.tables, func(t *table) bool { return t.by != byMail && t.by != byOperator }):
		return "", words.Refuse("An address can be changed only by mail. Send this line in reply to any mail of yours.")
	case n.address == old:
		v.change.DropMove(old)
		return "That is your address now, and any change that you had asked for is called off.", nil
	case v.isOurs(n.address):
		return "", words.Refuse("%s is Umpire's own address.", n.address)
	case len(holdings)+len(lists) == 0 && unregistered != nil:
		return "", words.Refuse("%s has no seat and no registration here, so there is nothing to move.", old)
	case wantsAnotherAddress(v, n):
		return "", words.Refuse("Your mail names more than one new address. Send just the one that you mean.")
	case !v.ration("moving "+old, mostInADay, 24*time.Hour):
		return "", words.Refuse("You have asked for %d changes of address in a day. Try again tomorrow.", mostInADay)
	}
	move := store.Move{Number: rand.Int64(), Old: old, New: n.address} //nolint:gosec // only a name: the reference is the secret
	v.change.AddMove(move)
	v.askToMove(move, nil)
	return fmt.Sprintf("A notice has gone to %s. Reply CONFIRM to it from there within %s. Until then nothing changes. To call it off, write NEW ADDRESS %s",
		n.address, words.Span(moveLife), old), nil
}

func wantsAnotherAddress(v *visit, n newAddress) bool {
	return slices.ContainsFunc(v.requests, func(a asked) bool {
		other, ok := a.request.(newAddress)
		return ok && other != n
	})
}

func (s *sitting) askToMove(move store.Move, answers *incoming) {
	doc := rules.Document{Subject: "Confirm your new address"}
	doc.Text("%s has asked to move all its games here to this address, %s. Nothing has changed yet.", move.Old, move.New)
	doc.Text("If both are yours, reply with the one word CONFIRM. If not, do nothing.")
	p := postmark{answers: answers}
	p.Purpose, p.Letter = forMoving, move.Number
	s.post(scenario.Person{Address: move.New}, doc, p)
}

// answerMove deals with a reply to the notice, and returns a note for the log.
func (s *sitting) answerMove(m *incoming) string {
	c := s.newCall(m, false)
	move, err := s.store.Move(s.ctx, m.ref.Letter)
	if errors.Is(err, store.ErrNotFound) || m.stored.Arrived.Sub(m.ref.At) > moveLife {
		err = words.Refuse("That notice has been used or has lapsed. To change your address, send NEW ADDRESS from the old one.")
	} else if s.fail(err) {
		return ""
	}
	proven := c.answersOwnMail()
	var doc rules.Document
	before := len(s.mailbag)
	switch {
	case err != nil:
	case !proven:
		err = words.Refuse("That notice counts only in a reply from the address that it went to, with nobody else copied in.")
	case !c.has(confirm) || c.has(check):
		if s.mayAnswer(move.New, m, false) {
			s.askToMove(move, m)
		}
		return "a change of address, not confirmed"
	default:
		s.change.UseRef(m.ref.Token)
		m.changedClub = true
		if doc, err = s.move(move); err == nil && (len(c.requests) > 0 || len(c.outcome.chat) > 0) {
			doc.Text("Nothing else in your mail was read as an order.")
		}
	}
	if err != nil {
		doc.Alert("Nothing has changed.")
		doc.Text("%v", err)
	}
	if s.mayAnswer(m.From.Address, m, proven) {
		s.post(scenario.Person{Address: m.From.Address}, doc, lobbyMark(m))
		s.postEarlier(before)
	}
	if err != nil {
		return "a change of address, refused"
	}
	return "a change of address"
}

// move gives all that one address has to another, or nothing if any of it cannot go.
func (s *sitting) move(m store.Move) (doc rules.Document, err error) {
	s.change.DropMove(m.Old)
	tables := s.liveTablesOf(m.Old)
	for _, t := range tables {
		if err := t.mayMove(t.chairsOf(m.Old), m.New); err != nil {
			return doc, words.Refuse("In game %s: %v", t.ID, err)
		}
	}
	if p, known := s.ladder().ByAddress(m.Old); known && p.Address == m.Old {
		if _, err := s.enterBy(m.Old, ranking.Entry{Kind: ranking.ChangeAddress, Who: m.Old, Address: m.New}); err != nil {
			return doc, words.Refuse("Your place in the ranking cannot move. %v Ask the staff.", err)
		}
	}
	stays := s.absences(m.Old)
	for _, stay := range s.absences(m.New) {
		if !slices.ContainsFunc(stays, stay.Overlaps) {
			stays = append(stays, stay)
		}
	}
	s.setAbsences(m.Old, nil)
	s.setAbsences(m.New, stays)
	s.closeOldDoors(m)
	s.moveInLine(m)

	doc.Text("Your address is now %s. Orders on file stand.", m.New)
	var games []string
	for _, t := range tables {
		t.readdress(t.chairsOf(m.Old), m.New, stays)
		games = append(games, fmt.Sprintf("%s (%s)", t.ID, t.Title))
	}
	if len(games) > 0 {
		doc.Text("Each of these games is sending you a mail with a new key. To play, reply to those mails, not to this one.")
		doc.List(games...)
	}
	farewell := rules.Document{Subject: "Your address has changed"}
	farewell.Text("Your games have moved from %s to %s. Replies from here, and your old keys and links, no longer count. "+
		"If you did not ask for this, tell your moderator at once.", m.Old, m.New)
	s.post(scenario.Person{Address: m.Old}, farewell, postmark{})
	return doc, nil
}

// moveInLine keeps the mover's places on waiting lists. An offer is made afresh, to the new address.
func (s *sitting) moveInLine(m store.Move) {
	ids, err := s.store.WaitsFor(s.ctx, m.Old)
	s.fail(err)
	for _, id := range ids {
		t := s.tableInHand(id)
		if t == nil || t.placeInLine(m.Old) < 0 {
			continue
		}
		t.unqueue(m.New)
		w := t.Waiting[t.placeInLine(m.Old)]
		*w, t.requeued = waiter{Person: scenario.Person{Name: w.Name, Address: m.New}, Wishes: w.Wishes}, true
		t.change.DropWaiter(id, m.Old)
		t.change.AddWaiter(id, m.New)
		t.offerSeats()
	}
}

// closeOldDoors moves the chairs of finished games, whose links must die too.
func (s *sitting) closeOldDoors(m store.Move) {
	holdings, err := s.store.Holdings(s.ctx, m.Old)
	s.fail(err)
	for _, h := range slices.CompactFunc(holdings, func(a, b store.Holding) bool { return a.Game == b.Game }) {
		if h.Status != store.Finished {
			continue
		}
		if t := s.openBooks(h.Game, byMail); t != nil {
			chairs := t.chairsOf(m.Old)
			t.forward(chairs, m.New, s.absences(m.New))
			for _, c := range chairs {
				t.revoke(c)
			}
		}
	}
}
