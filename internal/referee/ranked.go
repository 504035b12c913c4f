package referee

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// ranked ties a game in play to its game in the ledger.
type ranked struct {
	Number int            `json:"number"`
	Format ranking.Format `json:"format"`
	Page   string         `json:"page"`
	// Before is the ledger's length when the game ended. What came after is its result.
	Before int `json:"before,omitempty"`
}

func (b *books) rankedDuel() bool { return b.Ranked != nil && b.Ranked.Format == ranking.Duel }

func (t *table) rankedPage() string {
	if t.Charter.Page != "" || t.cfg.Web.URL == "" {
		return t.Charter.Page
	}
	return t.cfg.Web.URL + "/games/" + t.ID
}

// mayBeRanked refuses someone who cannot take part in a ranked game.
func (t *table) mayBeRanked(person scenario.Person) error {
	if !t.Charter.Ranked {
		return nil
	}
	switch p, known := t.ladder().ByAddress(person.Address); {
	case !known:
		return words.Refuse("%s is not registered for ranked games. They can mail REGISTER and their name.", person.Address)
	case p.Status == ranking.Revoked:
		return words.Refuse("The registration of %s is revoked. They can mail REGISTER and their name.", person.Address)
	case p.Status != ranking.Active:
		return words.Refuse("%s is inactive, and cannot take part in a ranked game. They can mail BACK.", person.Address)
	}
	return nil
}

// checkRanked names each condition of a ranked game that the table does not meet.
func (t *table) checkRanked() error {
	if !t.Charter.Ranked {
		return nil
	}
	var unmet []error
	if t.SeedChosen {
		unmet = append(unmet, words.Refuse("Whoever chooses the seed can foresee the dice. Leave out --seed."))
	}
	if t.rankedPage() == "" {
		unmet = append(unmet, words.Refuse(`It has no web page. Give "page:" in the scenario, or "web.url" in the settings.`))
	}
	for _, c := range oncePerAddress(t.Chairs) {
		unmet = append(unmet, t.mayBeRanked(c.Person))
		if t.blind(c) {
			unmet = append(unmet, words.Refuse("%s cannot both moderate and play.", c.Address))
		}
	}
	return unrankable(errors.Join(unmet...))
}

func unrankable(unmet error) error {
	if unmet == nil {
		return nil
	}
	return words.Refuse("This game cannot be ranked.\n%v", unmet)
}

func oncePerAddress(chairs []*chair) (first []*chair) {
	for _, c := range chairs {
		if !slices.ContainsFunc(first, func(other *chair) bool { return other.Address == c.Address }) {
			first = append(first, c)
		}
	}
	return first
}

// openRanked opens a ranked game in the ledger, as play starts.
func (t *table) openRanked() error {
	if err := t.checkRanked(); err != nil || !t.Charter.Ranked {
		return err
	}
	open := ranking.Entry{Kind: ranking.Open, Who: t.moderators()[0].Address, Page: t.rankedPage(), Format: ranking.Sides}
	for _, c := range oncePerAddress(t.players()) {
		open.Players = append(open.Players, ranking.Seat{Who: c.Address, Side: t.campOf(c.Seat)})
	}
	if n := len(open.Players); n == 2 {
		open.Format = ranking.Duel
	} else if n == len(t.campsLeft()) {
		open.Format = ranking.FreeForAll
		for i := range open.Players {
			open.Players[i].Side = ""
		}
	}
	entered, err := t.enterInLedger(open)
	if err == nil {
		t.Ranked = &ranked{Number: entered.Game, Format: open.Format, Page: open.Page}
	}
	return unrankable(err)
}

// rankedTerms tells a newcomer what is at stake.
func (t *table) rankedTerms() (doc rules.Document) {
	if t.Ranked == nil {
		return doc
	}
	points := "The staff set the points when it ends, for the winning side only."
	if t.rankedDuel() {
		points = "The winner gains 3 points and the loser loses 1. A draw earns 1 each."
	} else if t.Ranked.Format == ranking.FreeForAll {
		points = "The staff set the points when it ends, by how long each player lasted."
	}
	doc.Text("This is ranked game %d in the ledger. %s Its page is %s", t.Ranked.Number, points, t.Ranked.Page)
	return doc
}

// stakes says what resigning now would mean in the ledger, after a space.
func (t *table) stakes(moderator bool) string {
	switch late := t.game.Step().Turn > ranking.LastEarlyTurn; {
	case !t.rankedDuel():
		return ""
	case late && moderator:
		return " This late, it ends the ranked game as a draw."
	case late:
		return " This late, it ends the ranked game as your loss, though no points are deducted."
	}
	return " This early in a ranked game, it costs you nothing."
}

// needsOpponent refuses to go on with a ranked duel that someone has left.
func (t *table) needsOpponent() error {
	if !t.rankedDuel() || len(t.Leavers) == 0 || !t.underWay() {
		return nil
	}
	l := t.Leavers[0]
	return words.Refuse("%s This ranked duel first needs REPLACE %s WITH an address, or FINISH, from the moderator's seat.", l, l.Seats[0])
}

// endedBy returns the result of a ranked duel that cannot go on without a leaver.
func (t *table) endedBy(l leaver) (r result, ends bool) {
	late := l.Turn > ranking.LastEarlyTurn
	switch {
	case !t.rankedDuel():
		return r, false
	case l.moderated():
		return result{Drawn: true, Why: l.String()}, late
	}
	r.Why = l.String()
	if stayer := t.chairWhere(func(c *chair) bool { return !c.moderates() && !c.Is(l.Person) }); stayer != nil {
		r.Winner = t.campOf(stayer.Seat)
	}
	return r, late || !l.Notice
}

func (t *table) dropOf(l leaver) ranking.Entry {
	return ranking.Entry{Kind: ranking.Drop, Game: t.Ranked.Number, Who: l.Address, Turn: l.Turn, Notice: l.Notice}
}

// ledgerGame returns the ledger's game, unless staff have closed or voided it.
func (t *table) ledgerGame() *ranking.Game {
	if t.Ranked != nil {
		if g, err := t.ladder().Game(t.Ranked.Number); err == nil && g.Ended == 0 {
			return g
		}
	}
	return nil
}

// recordLeaver makes a player who vanished from a larger game inactive at once.
// Any other leaver's entry depends on whether a successor is found.
func (t *table) recordLeaver(l *leaver) {
	if !l.Notice && !l.moderated() && t.ledgerGame() != nil {
		if entered, ok := t.enterOrTell(t.dropOf(*l)); ok {
			l.Entry, l.Day = entered.Number, entered.Day
		}
	}
}

// recordSuccessor puts a person in the ledger in place of a seat's holder, and
// returns the seats that go with that place.
func (t *table) recordSuccessor(seat rules.Seat, holder *chair, person scenario.Person) ([]rules.Seat, error) {
	var l leaver
	if i := t.leaverOf(seat); i >= 0 {
		l = t.Leavers[i]
	} else if holder != nil {
		l = t.leaverAt(holder, true)
	}
	seats := append([]rules.Seat{seat}, slices.DeleteFunc(slices.Clone(l.Seats), func(s rules.Seat) bool { return s == seat })...)
	teammate := seat != rules.Moderator && len(t.playedBy(scenario.Person{Address: person.Address})) > 0
	switch {
	case t.ledgerGame() == nil, l.Address == person.Address && l.Entry == 0:
		return seats, nil
	case teammate && (l.Address == "" || holder != nil && len(seats) > 1):
		return seats[:1], nil // nobody comes or goes
	case teammate && l.Entry != 0:
		return seats, nil
	case teammate:
		_, err := t.enterInLedger(t.dropOf(l))
		return seats, err
	case l.Address == "":
		return nil, words.Refuse("A ranked game takes a newcomer only in a leaver's place. Give %s to one of its players.", seat)
	case t.rankedDuel() && l.Turn > ranking.LastEarlyTurn:
		return nil, words.Refuse("Nobody is replaced in a ranked duel after turn %d. If someone has to leave, RESIGN or DROP ends the game.", ranking.LastEarlyTurn)
	}
	entry := t.dropOf(l)
	if entry.Replacement = person.Address; l.Entry == 0 {
		_, err := t.enterInLedger(entry)
		return seats, err
	}
	// The drop keeps its day, if the newcomer was eligible by then.
	void, dated := ranking.Entry{Kind: ranking.Void, Voids: l.Entry, Why: "a replacement was found"}, entry
	dated.Day = l.Day
	_, err := t.enterInLedger(void, dated)
	if err != nil {
		_, err = t.enterInLedger(void, entry)
	}
	return seats, err
}

// enterOrTell records what has happened whatever the ledger says, and tells
// the staff if the ledger will not have it.
func (t *table) enterOrTell(e ranking.Entry) (ranking.Entry, bool) {
	entered, err := t.enterInLedger(e)
	if err != nil {
		t.tellStaff(t.ID+": the ledger needs a look", "The ledger refused this from game %s: %s. %s Record what is right by hand.",
			t.ID, e, strings.ReplaceAll(err.Error(), "\n", " "))
	}
	return entered, err == nil
}
