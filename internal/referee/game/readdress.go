package game

import (
	"maps"
	"slices"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// MayMove refuses an address that must not have the seats of another.
func MayMove(g *Game, from, to string) (err error) {
	for _, p := range g.At(from) {
		switch {
		case p.Moderates():
			err = mayModerate(g, to)
		case g.Settings.Ranked && len(g.At(to)) > 0:
			err = words.Refuse("%s already takes part in this ranked game.", to)
		default:
			err = g.seating().Allows(p.Seat, scenario.Person{Address: to}, g.Rules.Terms(), g.Settings)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Readdress moves all the seats of an address to a new one. To the rules nothing
// has happened: orders, readiness and allowance stay.
func Readdress(g *Game, from, to string, stays []calendar.Stay) error {
	roster := g.roster()
	g.Clock.Absences.Readdress(from, to)
	moved := ChangeAddress(g, from, to, stays)
	for _, p := range followersFirst(moved) {
		if err := ReplaceKey(g, p, Role(g, p)+" Its mail now comes to this address, and STATUS sends your report and orders on file again."); err != nil {
			return err
		}
	}
	if g.UnderWay() && !maps.Equal(g.roster(), roster) { // the address had seats here already
		outcome, err := updateRoster(g, "")
		if err != nil {
			return err
		}
		if err := CarryOut(g, outcome); err != nil {
			return err
		}
	}
	doc := rules.Document{Subject: "a change of address"}
	doc.Text("Mail for %s now goes to %s, in place of %s.", words.And(Seats(moved)), to, from)
	for _, p := range g.Moderators() {
		if !slices.Contains(moved, p) {
			g.Send(p, doc, txn.MailInfo{})
		}
	}
	return nil
}

// ChangeAddress is the part of Readdress that tells nobody. A rollback still knows who has moved.
func ChangeAddress(g *Game, from, to string, stays []calendar.Stay) (moved []*Participant) {
	for i := range g.Transfers {
		if person := &g.Transfers[i].From; person.Address == from {
			person.Address = to
		}
	}
	moved = g.At(from)
	for _, p := range moved {
		p.Formerly = append(p.Formerly, from)
		p.Address, p.Bouncing, p.Away, g.reseated = to, "", stays, true
	}
	return moved
}
