package fullthrust

import (
	"cmp"
	"fmt"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Report is a player's private report, the moderator's, or for an onlooker
// The Galactic Tattle.
func (v *view) Report() rules.Document {
	if v.Phase == phaseFleets {
		return v.fleetBriefing()
	}
	d := rules.Document{Subject: turnLabel(v.Turn)}
	if v.Phase == phaseOver {
		d.Subject = "Final report"
		d.Alert("The exercise is over. Highest score: %s.", words.And(v.leaders()))
	}
	switch v.me {
	case rules.Public:
		v.printTattle(&d)
		v.printMaps(&d)
		v.printScore(&d)
		v.printContacts(&d)
	case rules.Moderator:
		v.printScore(&d)
		v.printEvents(&d)
		v.printMaps(&d)
		for _, s := range v.Seats {
			v.printFleet(&d, s.Name)
		}
		v.printTattle(&d)
	default:
		v.printStanding(&d)
		v.printEvents(&d)
		v.printMaps(&d)
		v.printFleet(&d, v.me)
		v.printRanges(&d)
		v.printContacts(&d)
		v.printSheets(&d)
		v.printScore(&d)
		v.printTattle(&d)
	}
	return d
}

// printStanding says whom the player is after, and what cannot wait.
func (v *view) printStanding(d *rules.Document) {
	me := v.seat(v.me)
	if me == nil || v.Phase == phaseOver {
		return
	}
	if me.Out {
		d.Alert("Your fleet is out of the exercise. Your score of %g stands.", me.score())
		return
	}
	ring := fmt.Sprintf("Your target is %s, and %s is hunting you; you may fire on these two only.", v.target(v.me), v.hunter(v.me))
	if len(v.foes(v.me)) == 1 {
		ring = fmt.Sprintf("You and %s are hunting each other.", v.target(v.me))
	}
	d.Text("You command %s, with flag %d. %s Your fleet has suffered %s points of damage, and is out at %d.", me.Name, me.Flag, ring, me.suffered(), v.DefeatAt)
	for _, s := range v.shipsOf(v.me) {
		switch {
		case s.Core.PowerHit && s.crewed():
			d.Alert("%s's power core is hit, and may explode each turn until it is repaired or dumped.", s.ID.name())
		case s.Core.LifeSupport > 0 && s.crewed():
			d.Alert("%s's life support fails in %s unless it is repaired.", s.ID.name(), words.Count(s.Core.LifeSupport, "turn"))
		case s.Outside > 0:
			d.Alert("%s has been outside the arena for %s, and cannot fight until it is back.", s.ID.name(), words.Count(s.Outside, "turn"))
		}
	}
}

func (v *view) printScore(d *rules.Document) {
	var rows [][]string
	for _, s := range v.Seats {
		hunts := cmp.Or(string(v.target(s.Name)), "-")
		if s.Out {
			hunts = "(out)"
		}
		row := []string{strconv.Itoa(s.Flag), string(s.Name), hunts, strconv.Itoa(s.flags()), strconv.Itoa(s.BlackFlags), fmt.Sprint(s.score())}
		switch {
		case v.me == rules.Public:
		case v.me == rules.Moderator, v.me == s.Name, v.Phase == phaseOver:
			row = append(row, s.suffered().String())
		default:
			row = append(row, "?")
		}
		rows = append(rows, row)
	}
	d.Heading("Flags and score")
	headings := []string{"No.", "Fleet", "Target", "Flags", "Black", "Score"}
	if v.me != rules.Public {
		headings = append(headings, "Damage")
	}
	d.Table(headings, rows)
	rivals := " A rival's damage is secret."
	if v.Phase == phaseOver {
		rivals = " Of a rival's damage, you see only what you did."
	}
	d.Text("A flag scores 1, and a Black Flag costs a half. A fleet is out at %d points of damage.%s", v.DefeatAt, when(v.seat(v.me) != nil, rivals))
}

// shipsOf lists a seat's ships and decoys that are in space or on their way.
func (v *view) shipsOf(owner rules.Seat) []*ship {
	var ships []*ship
	for _, s := range v.Ships {
		if s.ID.seat() == owner && !s.Destroyed && !s.Withdrawn {
			ships = append(ships, s)
		}
	}
	return ships
}
