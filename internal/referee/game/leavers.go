package game

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// A Leaver is someone who has left a game in play.
type Leaver struct {
	scenario.Person
	Seats  []rules.Seat `json:"seats"`
	Turn   int          `json:"turn"`
	Notice bool         `json:"notice,omitempty"`
	Paused bool         `json:"paused,omitempty"` // the game stopped for this
	// Entry and Day are those of the drop, if it is already in the ledger.
	Entry int         `json:"entry,omitempty"`
	Day   ranking.Day `json:"day,omitzero"`
}

func (l Leaver) moderated() bool { return l.Seats[0] == rules.Moderator }

func (l Leaver) String() string {
	who := "The player of " + words.And(l.Seats)
	if l.moderated() {
		who = "The moderator"
	}
	return who + " " + l.deed()
}

func (l Leaver) deed() string {
	if l.Notice {
		return "has left the game."
	}
	return "has left the game without notice."
}

// LeaverOf returns whoever left a seat and has no successor yet, or nil.
func (m *Metadata) LeaverOf(seat rules.Seat) *Leaver {
	if i := slices.IndexFunc(m.Leavers, func(l Leaver) bool { return slices.Contains(l.Seats, seat) }); i >= 0 {
		return &m.Leavers[i]
	}
	return nil
}

// leavingNow describes a participant as a leaver. A briefing counts as turn 1.
func leavingNow(g *Game, p *Participant, notice bool) Leaver {
	l := Leaver{Person: p.Person, Seats: []rules.Seat{rules.Moderator}, Turn: max(g.Current.Turn, 1), Notice: notice}
	if !p.Moderates() {
		l.Seats = Seats(g.PlayedBy(p.Person))
	}
	return l
}

// Resign takes a person out of the game at their own wish.
func Resign(g *Game, p *Participant) error {
	if p.Moderates() && len(g.Moderators()) > 1 {
		// The others carry on, and hear of it with the rest of the mail's orders.
		if err := RemoveModerator(g, p); err == nil || txn.Failed(err) {
			return err
		}
	}
	if p.Moderates() && g.LeaverOf(rules.Moderator) != nil {
		return words.Refuse("You have already resigned. Write REPLACE moderator WITH an address, or FINISH.")
	}
	if err := g.NeedsOpponent(); err != nil {
		return err
	}
	return depart(g, p, leavingNow(g, p, true), false)
}

// Drop takes a person out of the game, who may have given notice.
func Drop(g *Game, p *Participant, notice bool) error {
	l := leavingNow(g, p, notice)
	if resigned := g.LeaverOf(rules.Moderator); resigned != nil && p.Moderates() {
		l.Turn, l.Paused = resigned.Turn, resigned.Paused
		g.Leavers = slices.DeleteFunc(g.Leavers, Leaver.moderated)
	} else if err := g.NeedsOpponent(); err != nil {
		return err
	}
	return depart(g, p, l, true)
}

func depart(g *Game, p *Participant, l Leaver, dropped bool) error {
	g.Note("%s", l)
	if g.Practice {
		return finish(g, Result{Why: l.String()})
	}
	if r, ends := endedBy(g, l); ends {
		g.Leavers = append(g.Leavers, l)
		return finish(g, r)
	}
	if dropped {
		doc := rules.Document{Subject: g.ID + ": you have been dropped"}
		doc.Text("You have been dropped from game %s, where you held %s. Your replies to its mails no longer count as orders.", g.ID, words.And(l.Seats))
		postToFormer(g, p, doc)
	}
	if p.Moderates() {
		return loseModerator(g, p, l, dropped)
	}
	return losePlayer(g, l)
}

// addLeaver notes a leaver, and stops the clock if the game cannot do without them.
func addLeaver(g *Game, l Leaver, needed bool) error {
	if !g.UnderWay() {
		return nil
	}
	if needed && g.Status == store.Playing {
		g.Status, l.Paused = store.Paused, true
	}
	err := recordVanished(g, &l)
	g.Leavers = append(g.Leavers, l)
	return err
}

func losePlayer(g *Game, l Leaver) (err error) {
	vacate(g, g.PlayedBy(l.Person))
	if err := addLeaver(g, l, g.isRankedDuel()); err != nil {
		return err
	}
	var outcome rules.Outcome
	if g.UnderWay() {
		if outcome, err = updateRoster(g, ""); err != nil {
			return err
		}
		g.tellOfSeats("a player has left", l.Seats, l.deed()+" The moderator has been asked to find another.")
	}
	doc := rules.Document{Subject: "a player has left"}
	doc.Text("%s Reply REPLACE %s WITH an address to bring in a new player, or FINISH to end the game.%s", l, l.Seats[0], lateOrdersOf(g, l.Seats))
	doc.Append(offerComputer(g, slices.DeleteFunc(slices.Clone(l.Seats), func(seat rules.Seat) bool { return slices.Contains(g.Conceded, seat) })))
	g.alertModerators(doc)
	if g.UnderWay() {
		if err := CarryOut(g, outcome); err != nil {
			return err
		}
	}
	return OfferSeats(g)
}

// vacate unseats a player, and keeps what belongs to the seats.
func vacate(g *Game, participants []*Participant) {
	if g.Vacated == nil {
		g.Vacated = map[rules.Seat]*OrderStatus{}
	}
	for _, p := range participants {
		g.Vacated[p.Seat] = new(p.Orders.inherited())
	}
	unseat(g, participants...)
}

// loseModerator leaves a last moderator who resigns in the seat, to name a
// successor. One who is dropped leaves it to the operator.
func loseModerator(g *Game, p *Participant, l Leaver, dropped bool) error {
	if len(g.Moderators()) > 1 {
		unseat(g, p)
		g.TellModerators("a moderator has left", "%s no longer moderates this game.", p.Address)
		return nil
	}
	if dropped {
		nobody, err := newParticipant(g, rules.Moderator, scenario.Person{})
		if err != nil {
			return err
		}
		*p = *nobody
	}
	if err := addLeaver(g, l, true); err != nil {
		return err
	}
	g.TellPlayers("the moderator has left", l.String()+" The staff have been asked to find another.")
	const choice = `"REPLACE moderator WITH" and an address hands the game on, and FINISH ends it.`
	g.TellModerators("name your successor", "Until you have a successor, your replies still count. %s", choice)
	g.Tx.TellStaff(g.ID+": the moderator has left", "%s no longer moderates game %s (%s). %s Enter either with: umpire game orders %[2]s moderator",
		l.Address, g.ID, g.Title, choice)
	return nil
}

// forgetLeavers follows the filling of some seats, and restarts a game that waited for that.
func forgetLeavers(g *Game, filled ...rules.Seat) {
	var waited bool
	var still []Leaver
	for _, l := range g.Leavers {
		l.Seats = slices.DeleteFunc(l.Seats, func(s rules.Seat) bool {
			return slices.Contains(filled, s) || s != rules.Moderator && g.Holder(s) != nil
		})
		if len(l.Seats) > 0 {
			still = append(still, l)
		} else {
			waited = waited || l.Paused
		}
	}
	if g.Leavers = still; !waited || g.Status != store.Paused {
		return
	}
	if l := stopper(g); l != nil {
		l.Paused = true
		return
	}
	Resume(g, "A successor has been found, so the game has resumed.")
}

// stopper returns the leaver without whom the game cannot go on, or nil.
func stopper(g *Game) *Leaver {
	if l := g.LeaverOf(rules.Moderator); l != nil || !g.isRankedDuel() || len(g.Leavers) == 0 {
		return l
	}
	return &g.Leavers[0]
}

// sidesLeft returns the sides that have a player who fights on, or await one.
func sidesLeft(g *Game) (sides []string) {
	seats := Seats(g.Players())
	for _, l := range g.Leavers {
		seats = append(seats, l.Seats...)
	}
	for _, seat := range seats {
		if side := g.SideOf(seat); seat != rules.Moderator && !slices.Contains(g.Conceded, seat) && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

// Concede takes a player's seats out of play. The player stays for the last mail.
func Concede(g *Game, participants []*Participant) (err error) {
	var outcome rules.Outcome
	for _, p := range participants {
		g.Conceded, p.Orders.Waits = append(g.Conceded, p.Seat), false
		verdict, err := g.Play(&record.Entry{Kind: record.Concede, From: p.Seat})
		if err != nil {
			return err
		}
		outcome.Add(verdict.Outcome)
	}
	news := fmt.Sprintf("The player of %s has conceded.", words.And(Seats(participants)))
	switch step, sides := g.Current, sidesLeft(g); {
	case step.Over:
		err = finish(g, Result{Winner: step.Winner, Drawn: step.Winner == "", Why: news})
	case len(sides) == 1:
		err = finish(g, Result{Winner: sides[0], Why: news})
	case g.Practice:
		err = finish(g, Result{Why: news})
	default:
		g.tellOfSeats("a player has conceded", Seats(participants), "has conceded.", participants...)
		g.TellModerators("a player has conceded", "%s Play goes on.", news)
	}
	if err != nil {
		return err
	}
	return CarryOut(g, outcome)
}
