package fullthrust

import (
	"cmp"
	"fmt"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/layout"
	"example.org/umpire/rules/words"
)

// Report is a player's private report, the moderator's, or for an onlooker and
// a beaten player The Galactic Tattle.
func (v *view) Report() (d rules.Document) {
	var score, paper rules.Document
	me := v.seat(v.me)
	switch v.Phase {
	case phaseFleets:
		return v.fleetBriefing()
	case phaseOver:
		return v.finalAccount()
	case phaseBattle:
		v.printScore(&score)
		v.printTattle(&paper)
	}
	stays := func(d rules.Document) layout.Section { return layout.Section{Document: d} }
	detail := func(rank int, d rules.Document) layout.Section { return layout.Section{Document: d, Detail: rank} }
	switch file := detailFile(v.Turn); {
	case v.me == rules.Moderator:
		d = layout.Fit(file, stays(score), stays(v.maps()), detail(2, v.novaReport()), detail(1, v.allFleets()), detail(3, v.events()), stays(paper))
	case me == nil: // there is no mail to fit
		for _, part := range []rules.Document{paper, v.maps(), score, v.novaReport(), v.contacts()} {
			d.Append(part)
		}
	case me.Out && !v.justBeaten(v.me):
		paper.Text("NO TATTLE stops these mails. You will get the final account either way.")
		d = layout.Fit(file, stays(paper), stays(score))
	default:
		summary := v.summary()
		d = layout.Fit(file, stays(summary), stays(v.maps()), detail(2, v.novaReport()), detail(1, v.fleet(v.me)), detail(4, v.rangeChart()),
			detail(6, v.forecast()), detail(3, v.contacts()), detail(5, v.sheets()), detail(7, v.events()), stays(score), detail(8, v.glossary()), stays(paper))
		d.Summary = len(summary.Blocks)
	}
	d.Subject = turnLabel(v.Turn)
	return d
}

// detailFile has the prefix by which the referee knows its own files in a reply.
func detailFile(turn int) string { return fmt.Sprintf("umpire-turn-%d.txt", turn) }

func (v *view) allFleets() (d rules.Document) {
	d.Heading("The fleets")
	for _, s := range v.Seats {
		d.Append(v.fleet(s.Name))
	}
	return d
}

func (v *view) printScore(d *rules.Document) {
	var rows [][]string
	for _, s := range v.Seats {
		hunts := cmp.Or(string(v.target(s.Name)), "-")
		if v.Teams != nil {
			hunts = v.teamOf(s.Name) + when(s.Out, " (out)")
		} else if s.Out {
			hunts = "(out)"
		}
		row := []string{strconv.Itoa(s.Flag), string(s.Name), hunts, strconv.Itoa(s.flags()), strconv.Itoa(s.BlackFlags), fmt.Sprint(s.score())}
		switch {
		case v.me == rules.Public:
		case v.me == rules.Moderator, v.me == s.Name, v.allied(v.me, s.Name):
			row = append(row, s.suffered().String())
		default:
			row = append(row, "?")
		}
		rows = append(rows, row)
	}
	d.Heading("Flags and score")
	headings := []string{"No.", "Fleet", cmp.Or(when(v.Teams != nil, "Team"), "Target"), "Flags", "Black", "Score"}
	if v.me != rules.Public {
		headings = append(headings, "Points lost")
	}
	d.Table(headings, rows)
	if v.Teams != nil {
		var totals []string
		for _, t := range v.standings() {
			totals = append(totals, fmt.Sprintf("%s %g", t.side, t.score))
		}
		d.Text("Teams: %s.", words.And(totals))
	}
	d.Text("A flag scores 1, and a Black Flag costs a half. A fleet is out once it has lost %d points: each hull box is worth its share of its ship's cost.%s",
		v.DefeatAt, when(v.seat(v.me) != nil, " A rival's loss is secret."))
}

// glossary explains the report's terms, until a player can be expected to know them.
func (v *view) glossary() (d rules.Document) {
	const lastTurn = 3
	if v.Turn > lastTurn {
		return d
	}
	d.Heading("Terms")
	d.List(
		"Flag: each fleet starts with one. Beat your target to take its flag.",
		"Black Flag: the penalty for leaving the arena, or harming a fleet that is no foe.",
		"Arcs, clockwise from the bow: F, FS, AS, A, AP and FP. F is fore, A aft, S starboard (right) and P port (left).",
		"PDS: point defence, which shoots at fighters and missiles by itself.",
		"Endurance: the turns of combat left to a fighter group before it must rearm.",
		"FTL: the faster-than-light drive, by which a ship enters the arena.",
	)
	return d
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
