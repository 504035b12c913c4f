package game

import (
	"fmt"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// mostMissed is how many steps running a player may miss before the moderator is offered the computer.
const mostMissed = 2

// countMisses notes who has sent nothing for the closing step, and returns those who have now missed too many.
func countMisses(g *Game) (missing []*Participant) {
	for _, p := range g.people() {
		switch {
		case p.Orders.Filed:
			p.Missed = 0
		case g.Expects(p) && len(g.Current.SeemAwaited) == 0: // else the count could betray who was awaited
			if p.Missed++; p.Missed == mostMissed {
				missing = append(missing, p)
			}
		}
	}
	return missing
}

// offerComputer gives the moderator the lines that hand some seats to the computer, if it plays this game.
func offerComputer(g *Game, seats []rules.Seat) (doc rules.Document) {
	if len(seats) == 0 || scenario.NeedsComputer(g.system) != nil {
		return doc
	}
	lines := make([]string, len(seats))
	for i, seat := range seats {
		lines[i] = fmt.Sprintf("REPLACE %s WITH %s", seat, scenario.ComputerWord)
	}
	doc.Text("The computer can play on, until REPLACE gives the seat to a person again. To have it do so, reply:")
	doc.Code(lines...)
	return doc
}

// tellOfMissing offers the computer in place of players who seem to have gone.
func tellOfMissing(g *Game, missing []*Participant) {
	seats := Seats(missing)
	offer := offerComputer(g, seats)
	if len(offer.Blocks) == 0 || g.Current.Over {
		return
	}
	doc := rules.Document{Subject: "nothing from " + words.And(seats)}
	doc.Text("Nothing has come from %s for %d steps running.", words.And(seats), mostMissed)
	doc.Append(offer)
	KeepNotice(g, doc, store.Request{})
	g.alertModerators(doc)
}
