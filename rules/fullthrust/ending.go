package fullthrust

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/chart"
	"example.org/umpire/rules/fullthrust/internal/layout"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

var _ rules.Finisher = (*game)(nil)

// Finished shows the game as over, with every secret open.
func (g *game) Finished() rules.Game {
	ended := *g
	ended.Phase, ended.stopped = phaseOver, g.Phase != phaseOver
	return &ended
}

// Undelivered is the final account, unless the last turn's reports have given it.
func (g *game) Undelivered(rules.Seat) rules.Document {
	if g.Phase == phaseOver || !g.Started {
		return rules.Document{}
	}
	return g.Finished().View(rules.Moderator).Report()
}

// finalAccount is the same for every reader.
func (v *view) finalAccount() rules.Document {
	all := &view{v.game, rules.Moderator}
	var opening, paper rules.Document
	opening.Heading("The final account")
	opening.Alert("The exercise is over. Highest score: %s.", words.And(v.leaders()))
	all.printScore(&opening)
	all.printTracks(&opening)
	if !v.stopped { // the paper would name a winner, where the moderator may have named another
		all.printTattle(&paper)
	}
	d := layout.Fit(detailFile(v.Turn),
		layout.Section{Document: opening}, layout.Section{Document: all.fates(), Detail: 1},
		layout.Section{Document: all.damageDone(), Detail: 2}, layout.Section{Document: all.events(), Detail: 3}, layout.Section{Document: paper})
	d.Subject = "Final report"
	return d
}

func (v *view) fates() (d rules.Document) {
	var rows [][]string
	for _, s := range v.Ships {
		if s.Decoy == nil {
			rows = append(rows, []string{string(s.ID.seat()), s.ID.name(), s.Design.Name, s.fate()})
		}
	}
	if len(rows) > 0 {
		d.Heading("The ships")
		d.Table([]string{"Fleet", "Ship", "Class", "Fate"}, rows)
	}
	return d
}

func (s *ship) fate() string {
	on, hull := when(s.LostOn > 0, " on turn "+strconv.Itoa(s.LostOn)), fmt.Sprintf(", hull %d/%d", s.Hull, s.Design.Hull)
	switch {
	case s.Destroyed:
		return "destroyed" + on
	case s.Core.Hulk:
		return "left a hulk" + on
	case s.Core.Abandoned > 0:
		return "abandoned" + on
	case !s.Entered:
		return "never entered"
	case s.Withdrawn:
		return "withdrew" + hull
	}
	return "survived" + hull
}

// damageDone has what each fleet did to each, in the points of 2.5.
func (v *view) damageDone() (d rules.Document) {
	var lines []string
	for _, victim := range v.Seats {
		var shares []string
		for _, by := range v.Seats {
			if done := victim.Damage[by.Name]; done > 0 {
				shares = append(shares, fmt.Sprintf("%s from %s", done, by.Name))
			}
		}
		if accidents := victim.Damage[""]; accidents > 0 {
			shares = append(shares, accidents.String()+" by accident")
		}
		if len(shares) == 0 {
			shares = []string{"no damage"}
		}
		lines = append(lines, fmt.Sprintf("%s took %s.", victim.Name, words.And(shares)))
	}
	d.Heading("Points lost, and to whom")
	d.List(lines...)
	return d
}

func (v *view) printTracks(d *rules.Document) {
	scene := chart.Scene{Arena: float64(v.Arena)}
	for _, s := range v.Seats {
		scene.Sides = append(scene.Sides, chart.Side{Name: string(s.Name), Seat: string(s.Name)})
	}
	for _, s := range v.Ships {
		if !s.Entered || s.Decoy != nil {
			continue
		}
		path := chart.Path{End: chart.Unit{Name: s.ID.name(), Kind: s.sprite(), Side: v.seat(s.ID.seat()).Flag - 1, Facing: s.Facing.Angle().Float()}}
		if s.Destroyed {
			path.End.Kind = chart.Wreck
		}
		for _, place := range s.Track {
			path.Points = append(path.Points, space.At(place[0], place[1]))
		}
		path.Points = slices.Compact(append(path.Points, s.At.Round(space.TU)))
		scene.Paths = append(scene.Paths, path)
	}
	if len(scene.Paths) > 0 {
		d.Picture("tracks.png", "The track of every ship, to where it ended.", scene.Tracks())
	}
}

// A tattleOrder says whether a beaten player is sent the paper.
type tattleOrder struct{ wanted bool }

func (tattleOrder) Slot() rules.Slot { return rules.Setting() }
func (o tattleOrder) String() string { return when(!o.wanted, "NO ") + "TATTLE" }

func (v *view) tattleForms() []rules.Form {
	if s := v.seat(v.me); s == nil || !s.Out || v.Phase == phaseOver {
		return nil
	}
	return []rules.Form{{
		Pattern: "[NO] TATTLE", Help: "Stop the Tattle, or have it again. You get the final account either way.",
		Read: func(l *rules.Line) ([]rules.Order, error) { return []rules.Order{tattleOrder{!l.Has("NO")}}, nil },
	}}
}

// Act has only the Tattle to see to, as every other order of this game is sealed.
func (g *game) Act(name rules.Seat, o rules.Order, _ rules.Env) (rules.Outcome, error) {
	paper, ok := o.(tattleOrder)
	if !ok || g.seat(name) == nil {
		return rules.Outcome{}, words.Refuse("That order waits for the end of the turn.")
	}
	if g.seat(name).NoTattle = !paper.wanted; paper.wanted {
		return rules.Outcome{Said: "You will be sent the Tattle each turn."}, nil
	}
	return rules.Outcome{Said: "You will be sent no more of the Tattle, only the final account. TATTLE brings it back."}, nil
}
