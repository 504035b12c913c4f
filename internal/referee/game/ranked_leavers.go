package game

import (
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// Stakes says, after a space, what resigning now would mean for someone in the ledger.
func Stakes(g *Game, p *Participant) string {
	switch late := g.Current.Turn > ranking.LastEarlyTurn; {
	case !g.isRankedDuel():
		return ""
	case late && p.Moderates():
		return " This late, it ends the ranked game as a draw."
	case late:
		return " This late, it ends the ranked game as your loss, though no points are deducted."
	}
	return " This early in a ranked game, it costs you nothing."
}

// NeedsOpponent refuses to go on with a ranked duel that someone has left.
func (g *Game) NeedsOpponent() error {
	if !g.isRankedDuel() || len(g.Leavers) == 0 || !g.UnderWay() {
		return nil
	}
	l := g.Leavers[0]
	return words.Refuse("%s This ranked duel first needs REPLACE %s WITH an address, or FINISH, from the moderator's seat.", l, l.Seats[0])
}

// endedBy returns the result of a ranked duel that cannot go on without a leaver.
func endedBy(g *Game, l Leaver) (r Result, ends bool) {
	late := l.Turn > ranking.LastEarlyTurn
	switch {
	case !g.isRankedDuel():
		return r, false
	case l.moderated():
		return Result{Drawn: true, Why: l.String()}, late
	}
	r.Why = l.String()
	if stayer := g.Find(func(p *Participant) bool { return !p.Moderates() && !p.Is(l.Person) }); stayer != nil {
		r.Winner = g.SideOf(stayer.Seat)
	}
	return r, late || !l.Notice
}

func dropEntry(g *Game, l Leaver) ranking.Entry {
	return ranking.Entry{Kind: ranking.Drop, Game: g.Ranked.Number, Who: l.Address, Turn: l.Turn, Notice: l.Notice}
}

// recordVanished makes a player who vanished from a larger game inactive at once.
// Any other leaver's entry depends on whether a successor is found.
func recordVanished(g *Game, l *Leaver) error {
	if l.Notice || l.moderated() {
		return nil
	}
	if open, err := ledgerGame(g); open == nil {
		return err
	}
	entered, err := enterOrTell(g, dropEntry(g, *l))
	l.Entry, l.Day = entered.Number, entered.Day
	return err
}

// recordSuccessor puts a person in the ledger in place of a seat's holder, and
// returns the seats that go with that place.
func recordSuccessor(g *Game, seat rules.Seat, holder *Participant, person scenario.Person) ([]rules.Seat, error) {
	var l Leaver
	if left := g.LeaverOf(seat); left != nil {
		l = *left
	} else if holder != nil {
		l = leavingNow(g, holder, true)
	}
	seats := append([]rules.Seat{seat}, slices.DeleteFunc(slices.Clone(l.Seats), func(s rules.Seat) bool { return s == seat })...)
	teammate := seat != rules.Moderator && len(g.PlayersAt(person.Address)) > 0
	switch open, err := ledgerGame(g); {
	case open == nil, l.Address == person.Address && l.Entry == 0:
		return seats, err
	case teammate && (l.Address == "" || holder != nil && len(seats) > 1):
		return seats[:1], nil // nobody comes or goes
	case teammate && l.Entry != 0:
		return seats, nil
	case teammate:
		_, err := enterInLedger(g, dropEntry(g, l))
		return seats, err
	case l.Address == "":
		return nil, words.Refuse("A ranked game takes a newcomer only in a leaver's place. Give %s to one of its players.", seat)
	case g.isRankedDuel() && l.Turn > ranking.LastEarlyTurn:
		return nil, words.Refuse("Nobody is replaced in a ranked duel after turn %d. If someone has to leave, RESIGN or DROP ends the game.", ranking.LastEarlyTurn)
	}
	return seats, recordReplacement(g, l, person)
}

func recordReplacement(g *Game, l Leaver, person scenario.Person) error {
	entry := dropEntry(g, l)
	if entry.Replacement = person.Address; l.Entry == 0 {
		_, err := enterInLedger(g, entry)
		return err
	}
	// The drop keeps its day, if the newcomer was eligible by then.
	void, dated := ranking.Entry{Kind: ranking.Void, Voids: l.Entry, Why: "a replacement was found"}, entry
	dated.Day = l.Day
	_, err := enterInLedger(g, void, dated)
	if err != nil && !txn.Failed(err) {
		_, err = enterInLedger(g, void, entry)
	}
	return err
}
