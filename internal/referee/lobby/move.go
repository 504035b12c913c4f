package lobby

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// moveAll gives all that one address has to another, or nothing if any of it cannot go.
func moveAll(games *game.Set, m store.Move) (doc rules.Document, _ error) {
	games.Tx.Change.DropMove(m.Old)
	live, err := games.OpenAllOf(m.Old)
	if err != nil {
		return doc, err
	}
	for _, g := range live {
		if err := game.MayMove(g, m.Old, m.New); err != nil {
			return doc, words.Refuse("In game %s: %v", g.ID, err)
		}
	}
	if err := moveInLadder(games.Ladder, m); err != nil {
		return doc, err
	}
	stays, err := moveAbsences(games, m)
	if err != nil {
		return doc, err
	}
	if err := moveInFinishedGames(games, m, stays); err != nil {
		return doc, err
	}
	if err := moveOnWaitingLists(games, m); err != nil {
		return doc, err
	}

	doc.Text("Your address is now %s. Orders on file stand.", m.New)
	var names []string
	for _, g := range live {
		if err := game.Readdress(g, m.Old, m.New, stays); err != nil {
			return doc, err
		}
		names = append(names, fmt.Sprintf("%s (%s)", g.ID, g.Title))
	}
	if len(names) > 0 {
		doc.Text("Each of these games is sending you a mail with a new key. To play, reply to those mails, not to this one.")
		doc.List(names...)
	}
	last := rules.Document{Subject: "Your address has changed"}
	last.Text("Your games have moved from %s to %s. Replies from here, and your old keys and links, no longer count. "+
		"If you did not ask for this, tell your moderator at once.", m.Old, m.New)
	games.Tx.Post(scenario.Person{Address: m.Old}, last, txn.MailInfo{})
	return doc, nil
}

func moveInLadder(l *ladder.Ladder, m store.Move) error {
	book, err := l.Book()
	if err != nil {
		return err
	}
	if p, known := book.ByAddress(m.Old); known && p.Address == m.Old {
		if _, err := l.Record(m.Old, ranking.Entry{Kind: ranking.ChangeAddress, Who: m.Old, Address: m.New}); err != nil {
			return words.Refuse("Your place in the ranking cannot move. %v Ask the staff.", err)
		}
	}
	return nil
}

// moveAbsences returns all that the new address then has.
func moveAbsences(games *game.Set, m store.Move) ([]calendar.Stay, error) {
	stays, err := games.Absences(m.Old)
	if err != nil {
		return nil, err
	}
	others, err := games.Absences(m.New)
	if err != nil {
		return nil, err
	}
	for _, stay := range others {
		if !slices.ContainsFunc(stays, stay.Overlaps) {
			stays = append(stays, stay)
		}
	}
	games.SetAbsences(m.Old, nil)
	games.SetAbsences(m.New, stays)
	return stays, nil
}

func moveOnWaitingLists(games *game.Set, m store.Move) error {
	ids, err := games.Tx.Store.WaitsFor(games.Tx.Ctx, m.Old)
	if err != nil {
		return err
	}
	for _, id := range ids {
		g, err := games.Open(id, game.ByMail)
		if err != nil {
			return err
		}
		if err := game.MoveWaiter(g, m.Old, m.New); err != nil {
			return err
		}
	}
	return nil
}

// moveInFinishedGames ends the old links there too.
func moveInFinishedGames(games *game.Set, m store.Move, stays []calendar.Stay) error {
	holdings, err := games.Tx.Store.Holdings(games.Tx.Ctx, m.Old)
	if err != nil {
		return err
	}
	for _, h := range holdings {
		if h.Status != store.Finished {
			continue
		}
		g, err := games.OpenMetadata(h.Game, game.ByMail)
		if err != nil {
			return err
		}
		for _, p := range game.ChangeAddress(g, m.Old, m.New, stays) {
			game.Revoke(g, p)
		}
	}
	return nil
}
