package referee

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// stopper returns the leaver for want of whom a ranked game is stopped, if any.
func (t *table) stopper() (leaver, bool) {
	if i := t.leaverOf(rules.Moderator); i >= 0 {
		return t.Leavers[i], true
	} else if t.rankedDuel() && len(t.Leavers) > 0 {
		return t.Leavers[0], true
	}
	return leaver{}, false
}

// rankedResult returns what the moderator's FINISH means in a ranked game.
func (t *table) rankedResult(r result) (result, error) {
	if t.ledgerGame() == nil {
		return r, nil
	}
	switch l, stopped := t.stopper(); {
	case stopped && r.Winner != "":
		return r, words.Refuse("%s A ranked game that stops for that is a draw. Write FINISH DRAW, or REPLACE %s WITH an address.", l, l.Seats[0])
	case stopped:
		return result{Drawn: true, Why: l.String()}, nil
	case r.Winner == "" && !r.Drawn:
		return r, words.Refuse("This is ranked game %d, so say what the ledger is to record: FINISH WINNER and a name, or FINISH DRAW. "+
			"To end it with no result, first ask the staff to cancel it there.", t.Ranked.Number)
	}
	return r, nil
}

// recordResult writes the end of a ranked game in the ledger, and returns what
// the last mail says of that. Only voidResult lets it happen again.
func (t *table) recordResult(r result) (doc rules.Document) {
	if t.Ranked == nil {
		return doc
	}
	number := t.Ranked.Number
	if t.openLedger() {
		t.Ranked.Before = len(t.entries.Entries())
	}
	doc.Subheading("Ranking")
	if t.ledgerGame() == nil {
		t.tellStaff(t.ID+": finished, and not recorded", "Game %s (%s) is over. %s Ranked game %d had already been closed by hand, "+
			"so the ledger is unchanged. If the two disagree, void that entry and record this result.", t.ID, t.Title, r, number)
		doc.Text("The staff had already closed ranked game %d in the ledger, so this result changes no points. They have been told.", number)
		return doc
	}
	for _, l := range t.Leavers {
		if !t.rankedDuel() && !l.moderated() && l.Entry == 0 {
			t.enterOrTell(t.dropOf(l))
		}
	}
	entry := ranking.Entry{Kind: ranking.Result, Game: number, Draw: r.Winner == "", Winner: r.Winner}
	if c := t.chair(rules.Seat(r.Winner)); c != nil {
		entry.Winner = c.Address
	}
	if l, stopped := t.stopper(); stopped && (r.Drawn || t.rankedDuel()) {
		entry = t.dropOf(l)
	} else if !t.rankedDuel() && (!entry.Draw || t.Ranked.Format == ranking.FreeForAll) {
		t.askForAwards(r)
		doc.Text("The staff have been asked to set the points for ranked game %d.", number)
		return doc
	}
	players := t.ledgerGame().Players
	entered, ok := t.enterOrTell(entry)
	if !ok {
		doc.Text("The ledger did not take this result for ranked game %d. The staff have been asked to record it.", number)
		return doc
	}
	if !t.rankedDuel() {
		t.tellStaff(t.ID+": a draw", "Game %s (%s) is a draw, and is recorded as ranked game %d. It needs no award.", t.ID, t.Title, number)
	}
	doc.Text("The result is in the ledger as ranked game %d.", number)
	doc.List(t.scores(players, entered)...)
	return doc
}

// voidResult takes the end of a ranked game out of the ledger, with any awards,
// and says so after a space. If the ledger refuses, nothing has changed.
func (t *table) voidResult() (string, error) {
	if t.Ranked == nil || !t.openLedger() {
		return "", t.err
	}
	number, ladder := t.Ranked.Number, t.ladder()
	var voids []ranking.Entry
	for _, e := range slices.Backward(t.entries.Entries()[t.Ranked.Before:]) {
		// A drop that was entered while play went on stands.
		ends := e.Kind == ranking.Result || e.Kind == ranking.Drop && t.Ranked.Before > 0
		if ends && e.Game == number && ladder.VoidedBy(e.Number) == 0 {
			voids = append(voids, ranking.Entry{Kind: ranking.Void, Voids: e.Number, Why: "the moderator reopened game " + t.ID})
		}
	}
	var news string
	if len(voids) > 0 {
		if _, err := t.enterInLedger(voids...); err != nil {
			return "", words.Refuse("The ledger cannot void the result of ranked game %d, so the game stays closed. Ask the staff to see to this:\n%v", number, err)
		}
		news = fmt.Sprintf(" The result of ranked game %d is voided in the ledger.", number)
	}
	t.tellStaff(t.ID+": reopened", "The moderator has reopened game %s (%s).%s Record nothing for ranked game %d until it ends again.", t.ID, t.Title, news, number)
	return news, nil
}

// scores says what an entry did for each player.
func (t *table) scores(players []ranking.Player, entry ranking.Entry) (lines []string) {
	ladder := t.ladder()
	for _, player := range players {
		p, _ := ladder.ByAddress(player.Address)
		if i := slices.IndexFunc(p.History, func(l ranking.Line) bool { return l.Entry == entry.Number }); i >= 0 {
			lines = append(lines, fmt.Sprintf("%s: %+d, now %s. %s", p.Name, p.History[i].Points, words.Count(p.Points, "point"), p.History[i].Rule))
		}
	}
	return lines
}

// askForAwards mails the staff the result of a game of more than two.
func (t *table) askForAwards(r result) {
	g := t.ledgerGame()
	var players, template []string
	for _, p := range g.Players {
		line := p.Person.String()
		if p.Side != "" {
			line += ", for " + p.Side
		}
		if p.Left {
			line += ", left the game"
		} else if g.Format == ranking.FreeForAll {
			template = append(template, fmt.Sprintf("AWARD %d %s <points>", g.Number, p.Address))
		}
		players = append(players, line)
	}
	if g.Format == ranking.Sides {
		template = []string{fmt.Sprintf("AWARD %d %s <points>", g.Number, t.campOf(rules.Seat(r.Winner)))}
	}
	doc := rules.Document{Subject: fmt.Sprintf("%s: set the points for ranked game %d", t.ID, g.Number)}
	doc.Text("Game %s (%s) is over. %s Its players:", t.ID, t.Title, r)
	doc.List(players...)
	if i := t.leaverOf(rules.Moderator); i >= 0 {
		doc.Text("%s That is not in the ledger.", t.Leavers[i])
	}
	doc.Text("Ranked game %d stays open until you reply with its points, one award a line. An award names a player's address or a side.", g.Number)
	doc.Code(template...)
	for _, address := range t.cfg.Staff {
		t.post(scenario.Person{Address: address}, doc, lobbyMark(nil))
	}
}
