package game

import (
	"errors"
	"strings"

	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// Ranked ties a game in play to its game in the ledger.
type Ranked struct {
	Number int            `json:"number"`
	Format ranking.Format `json:"format"`
	Page   string         `json:"page"`
	// Before is the ledger's length when the game ended. What came after is its result.
	Before int `json:"before,omitempty"`
}

func (m *Metadata) isRankedDuel() bool { return m.Ranked != nil && m.Ranked.Format == ranking.Duel }

func rankedPage(g *Game) string {
	if url := g.Tx.Config.Web.URL; g.Settings.Page == "" && url != "" {
		return url + "/games/" + g.ID
	}
	return g.Settings.Page
}

// mayBeRanked refuses someone who cannot take part in a ranked game.
func mayBeRanked(g *Game, person scenario.Person) error {
	if !g.Settings.Ranked {
		return nil
	}
	book, err := g.Set.Ladder.Book()
	if err != nil {
		return err
	}
	switch member, known := book.ByAddress(person.Address); {
	case !known:
		return words.Refuse("%s is not registered for ranked games. They can mail REGISTER and their name.", person.Address)
	case member.Status == ranking.Revoked:
		return words.Refuse("The registration of %s is revoked. They can mail REGISTER and their name.", person.Address)
	case member.Status != ranking.Active:
		return words.Refuse("%s is inactive, and cannot take part in a ranked game. They can mail BACK.", person.Address)
	}
	return nil
}

// checkRanked names each condition of a ranked game that this one does not
// meet, after any that the caller has found.
func checkRanked(g *Game, unmet ...error) error {
	if !g.Settings.Ranked {
		return nil
	}
	if g.SeedChosen {
		unmet = append(unmet, words.Refuse("Whoever chooses the seed can foresee the dice. Leave out --seed."))
	}
	if rankedPage(g) == "" {
		unmet = append(unmet, words.Refuse(`It has no web page. Give "page:" in the scenario, or "web.url" in the settings.`))
	}
	for _, p := range oncePerAddress(g.Participants) {
		unmet = append(unmet, mayBeRanked(g, p.Person))
		if g.IsBlind(p) {
			unmet = append(unmet, words.Refuse("%s cannot both moderate and play.", p.Address))
		}
	}
	return unrankable(errors.Join(unmet...))
}

// checkNumber refuses a scenario's own number if the ledger has given it out.
func checkNumber(g *Game) error {
	if g.Settings.Number == 0 {
		return nil
	}
	book, err := g.Set.Ladder.Book()
	if err != nil {
		return err
	}
	if other, unknown := book.Game(g.Settings.Number); unknown == nil {
		return words.Refuse("Number %d is taken, by a game that was opened on %s.", other.Number, ladder.SpellDay(other.Opened))
	}
	return nil
}

// Number returns the game's number in the ledger or, until play starts, the one that it asks for.
func (m *Metadata) Number() int {
	if m.Ranked != nil {
		return m.Ranked.Number
	}
	return m.Settings.Number
}

func unrankable(unmet error) error {
	if unmet == nil || txn.Failed(unmet) {
		return unmet
	}
	return words.Refuse("This game cannot be ranked.\n%v", unmet)
}

// openRanked opens a ranked game in the ledger, as play starts.
func openRanked(g *Game) error {
	if err := checkRanked(g); err != nil || !g.Settings.Ranked {
		return err
	}
	open := ranking.Entry{Kind: ranking.Open, Who: g.Moderators()[0].Address, Page: rankedPage(g), Format: ranking.Sides}
	for _, p := range oncePerAddress(g.Players()) {
		open.Players = append(open.Players, ranking.Seat{Who: p.Address, Side: g.SideOf(p.Seat)})
	}
	if n := len(open.Players); n == 2 {
		open.Format = ranking.Duel
	} else if n == len(sidesLeft(g)) {
		open.Format = ranking.FreeForAll
		for i := range open.Players {
			open.Players[i].Side = ""
		}
	}
	// The number may have gone while the game waited for players, who must not be turned away for that.
	taken := checkNumber(g)
	if txn.Failed(taken) {
		return taken
	} else if taken == nil {
		open.Game = g.Settings.Number
	}
	entered, err := enterInLedger(g, open)
	if err != nil {
		return unrankable(err)
	}
	g.Ranked = &Ranked{Number: entered.Game, Format: open.Format, Page: open.Page}
	if taken != nil {
		g.Tx.TellStaff(g.ID+": another number", "%v Game %s had asked for it, and is ranked game %d instead.", taken, g.ID, entered.Game)
	}
	return nil
}

// rankedTerms tells a newcomer what is at stake.
func rankedTerms(g *Game) (doc rules.Document) {
	if g.Ranked == nil {
		return doc
	}
	points := "The staff set the points when it ends, for the winning side only."
	if g.isRankedDuel() {
		points = "The winner gains 3 points and the loser loses 1. A draw earns 1 each."
	} else if g.Ranked.Format == ranking.FreeForAll {
		points = "The staff set the points when it ends, by how long each player lasted."
	}
	doc.Text("This is ranked game %d in the ledger. %s Its page is %s", g.Ranked.Number, points, g.Ranked.Page)
	if asked := g.Settings.Number; asked != 0 && asked != g.Ranked.Number {
		doc.Text("Number %d went to another game while this one waited for players.", asked)
	}
	return doc
}

// ledgerGame returns the ledger's game, or nil if there is none or staff have closed or voided it.
func ledgerGame(g *Game) (*ranking.Game, error) {
	if g.Ranked == nil {
		return nil, nil
	}
	book, err := g.Set.Ladder.Book()
	if err != nil {
		return nil, err
	}
	if open, unknown := book.Game(g.Ranked.Number); unknown == nil && open.Ended == 0 {
		return open, nil
	}
	return nil, nil
}

func enterInLedger(g *Game, entries ...ranking.Entry) (ranking.Entry, error) {
	return g.Set.Ladder.RecordFor(g.ID, entries...)
}

// enterOrTell records what has happened whatever the ledger says. If the ledger
// will not have it, it tells the staff and returns an entry with no number.
func enterOrTell(g *Game, e ranking.Entry) (ranking.Entry, error) {
	entered, err := enterInLedger(g, e)
	if err == nil || txn.Failed(err) {
		return entered, err
	}
	g.Tx.TellStaff(g.ID+": the ledger needs a look", "The ledger refused this from game %s: %s. %s Record what is right by hand.",
		g.ID, e, strings.ReplaceAll(err.Error(), "\n", " "))
	return ranking.Entry{}, nil
}
