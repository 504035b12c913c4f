package game

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// rankedResult returns what the moderator's FINISH means in a ranked game.
func rankedResult(g *Game, r Result) (Result, error) {
	if open, err := ledgerGame(g); open == nil {
		return r, err
	}
	switch l := stopper(g); {
	case l != nil && r.Winner != "":
		return r, words.Refuse("%s A ranked game that stops for that is a draw. Write FINISH DRAW, or REPLACE %s WITH an address.", l, l.Seats[0])
	case l != nil:
		return Result{Drawn: true, Why: l.String()}, nil
	case r.Winner == "" && !r.Drawn:
		return r, words.Refuse("This is ranked game %d, so say what the ledger is to record: FINISH WINNER and a name, or FINISH DRAW. "+
			"To end it with no result, first ask the staff to cancel it there.", g.Ranked.Number)
	}
	return r, nil
}

// recordResult writes the end of a ranked game in the ledger, and returns what
// the last mail says of that. Only voidResult lets it happen again.
func recordResult(g *Game, r Result) (doc rules.Document, _ error) {
	if g.Ranked == nil {
		return doc, nil
	}
	entries, err := g.Set.Ladder.Entries()
	if err != nil {
		return doc, err
	}
	g.Ranked.Before = len(entries)
	open, err := recordLeavers(g)
	if err != nil {
		return doc, err
	}
	number := g.Ranked.Number
	doc.Subheading("Ranking")
	if open == nil {
		g.Tx.TellStaff(g.ID+": finished, and not recorded", "Game %s (%s) is over. %s Ranked game %d had already been closed by hand, "+
			"so the ledger is unchanged. If the two disagree, void that entry and record this result.", g.ID, g.Title, r, number)
		doc.Text("The staff had already closed ranked game %d in the ledger, so this result changes no points. They have been told.", number)
		return doc, nil
	}
	entry, automatic := resultEntry(g, r)
	if !automatic {
		askForAwards(g, open, r)
		doc.Text("The staff have been asked to set the points for ranked game %d.", number)
		return doc, nil
	}
	entered, err := enterOrTell(g, entry)
	if entered.Number == 0 {
		doc.Text("The ledger did not take this result for ranked game %d. The staff have been asked to record it.", number)
		return doc, err
	}
	if !g.isRankedDuel() {
		g.Tx.TellStaff(g.ID+": a draw", "Game %s (%s) is a draw, and is recorded as ranked game %d. It needs no award.", g.ID, g.Title, number)
	}
	book, err := g.Set.Ladder.Book()
	if err != nil {
		return doc, err
	}
	ended, err := book.Game(number)
	if err != nil {
		return doc, err
	}
	doc.Text("The result is in the ledger as ranked game %d.", number)
	doc.List(ladder.Scores(ended, entered)...)
	return doc, nil
}

// recordLeavers enters the players who left a larger game and were not replaced,
// and returns the ledger's game as it then is.
func recordLeavers(g *Game) (*ranking.Game, error) {
	if open, err := ledgerGame(g); open == nil || g.isRankedDuel() {
		return open, err
	}
	for _, l := range g.Leavers {
		if !l.moderated() && l.Entry == 0 {
			if _, err := enterOrTell(g, dropEntry(g, l)); err != nil {
				return nil, err
			}
		}
	}
	return ledgerGame(g)
}

// resultEntry returns the entry that ends the game, unless the staff must set its points.
func resultEntry(g *Game, r Result) (_ ranking.Entry, automatic bool) {
	if l := stopper(g); l != nil && (r.Drawn || g.isRankedDuel()) {
		return dropEntry(g, *l), true
	}
	entry := ranking.Entry{Kind: ranking.Result, Game: g.Ranked.Number, Draw: r.Winner == "", Winner: r.Winner}
	if p := g.Holder(rules.Seat(r.Winner)); p != nil {
		entry.Winner = p.Address
	}
	return entry, g.isRankedDuel() || entry.Draw && g.Ranked.Format != ranking.FreeForAll
}

// askForAwards mails the staff the result of a game of more than two.
func askForAwards(g *Game, open *ranking.Game, r Result) {
	var players, template []string
	for _, p := range open.Players {
		line := p.Person.String()
		if p.Side != "" {
			line += ", for " + p.Side
		}
		if p.Left {
			line += ", left the game"
		} else if open.Format == ranking.FreeForAll {
			template = append(template, fmt.Sprintf("AWARD %d %s <points>", open.Number, p.Address))
		}
		players = append(players, line)
	}
	if open.Format == ranking.Sides {
		template = []string{fmt.Sprintf("AWARD %d %s <points>", open.Number, g.SideOf(rules.Seat(r.Winner)))}
	}
	doc := rules.Document{Subject: fmt.Sprintf("%s: set the points for ranked game %d", g.ID, open.Number)}
	doc.Text("Game %s (%s) is over. %s Its players:", g.ID, g.Title, r)
	doc.List(players...)
	if l := g.LeaverOf(rules.Moderator); l != nil {
		doc.Text("%s That is not in the ledger.", l)
	}
	doc.Text("Ranked game %d stays open until you reply with its points, one award a line. An award names a player's address or a side.", open.Number)
	doc.Code(template...)
	for _, address := range g.Tx.Config.Staff {
		g.Tx.Post(scenario.Person{Address: address}, doc, txn.For(txn.ForLobby, nil))
	}
}

// voidResult takes the end of a ranked game out of the ledger, with any awards,
// and says so after a space.
func voidResult(g *Game) (news string, _ error) {
	if g.Ranked == nil {
		return "", nil
	}
	entries, err := g.Set.Ladder.Entries()
	if err != nil {
		return "", err
	}
	book, err := g.Set.Ladder.Book()
	if err != nil {
		return "", err
	}
	number := g.Ranked.Number
	var voids []ranking.Entry
	// A drop that was entered while play went on stands.
	for _, e := range slices.Backward(entries[g.Ranked.Before:]) {
		if (e.Kind == ranking.Result || e.Kind == ranking.Drop) && e.Game == number && book.VoidedBy(e.Number) == 0 {
			voids = append(voids, ranking.Entry{Kind: ranking.Void, Voids: e.Number, Why: "the moderator reopened game " + g.ID})
		}
	}
	if len(voids) > 0 {
		if _, err := enterInLedger(g, voids...); txn.Failed(err) {
			return "", err
		} else if err != nil {
			return "", words.Refuse("The ledger cannot void the result of ranked game %d, so the game stays closed. Ask the staff to see to this:\n%v", number, err)
		}
		news = fmt.Sprintf(" The result of ranked game %d is voided in the ledger.", number)
	}
	g.Tx.TellStaff(g.ID+": reopened", "The moderator has reopened game %s (%s).%s Record nothing for ranked game %d until it ends again.", g.ID, g.Title, news, number)
	return news, nil
}
