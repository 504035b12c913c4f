package fullthrust

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/chart"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// mostCloseUps keeps a report light enough to draw and to mail.
const mostCloseUps = 16

// maps has a close-up of each engagement, and then the whole arena.
func (v *view) maps() (d rules.Document) {
	scene := v.scene()
	if len(scene.Units) == 0 {
		d.Text("The arena is empty. It runs from 0 to %d, x to the right and y up.", v.Arena)
		return d
	}
	d.Heading("Maps")
	for _, s := range v.shipsOf(v.me) {
		if s.answersHelm() {
			scene.Regions = append(scene.Regions, chart.Region{Side: v.seat(v.me).Flag - 1, Outline: v.drive(s.thrust()).Reach(s.Vector)})
		}
	}
	closeUps, undrawn := scene.CloseUps(mostCloseUps)
	for i, c := range closeUps {
		var fleets []rules.Seat
		for _, side := range c.Sides {
			fleets = append(fleets, v.Seats[side].Name)
		}
		caption := fmt.Sprintf("Close-up of %s, with %s's arcs and rings at 12, 24 and 36 tu. Each ship will drift to its small circle.", words.And(fleets), c.Centre)
		caption += when(v.commanding(), " Yours can end anywhere in their tinted regions.")
		d.Picture(fmt.Sprintf("close-up-%d.png", i+1), caption, c.PNG)
	}
	var places []string
	for _, u := range undrawn {
		places = append(places, fmt.Sprintf("%s at %.0f,%.0f", u.Name, u.X, u.Y))
	}
	if len(places) > 0 {
		d.Text("A report has room for %d close-ups. Only the map below shows the engagements around %s.", mostCloseUps, words.And(places))
	}
	d.Picture("arena.png", "The arena. Ships point the way they face; arrows show a turn's drift.", scene.Map())
	return d
}

// scene is all that the view holds in space.
func (v *view) scene() chart.Scene {
	scene := chart.Scene{Title: v.Step().Label, Arena: float64(v.Arena)}
	sides := map[rules.Seat]int{}
	for i, s := range v.Seats {
		side := chart.Side{Seat: string(s.Name), Team: v.teamOf(s.Name), Yours: s.Name == v.me}
		if !s.Out {
			side.Name = v.fleetAndRole(s.Name)
		}
		sides[s.Name], scene.Sides = i, append(scene.Sides, side)
	}
	add := func(owner unitID, at space.Point, u chart.Unit) {
		u.Side, u.X, u.Y = sides[owner.seat()], at.X.Float(), at.Y.Float()
		scene.Units = append(scene.Units, u)
	}
	for _, s := range v.Ships {
		if s.inPlay() {
			add(s.ID, s.At, chart.Unit{Name: s.ID.name(), Kind: s.sprite(), Facing: s.Facing.Angle().Float(), Course: s.Course.Float(), Velocity: float64(s.Velocity)})
		}
	}
	for _, f := range v.Groups {
		if f.Flying && f.Strength > 0 {
			add(f.ID, f.At, chart.Unit{Name: f.ID.name(), Kind: chart.Fighters})
		}
	}
	for _, m := range v.Missiles {
		add(m.ID, m.At, chart.Unit{Name: m.ID.name(), Kind: chart.Missile, Facing: m.Heading.Float()})
	}
	for _, s := range v.Salvos {
		add(s.ID, s.At, chart.Unit{Kind: chart.Salvo})
	}
	for _, m := range v.Mines {
		add(m.From, m.At, chart.Unit{Kind: chart.Mine})
	}
	for _, n := range v.Novas {
		if n.Sweeps < len(gunnery.Nova) {
			next := gunnery.Nova[n.Sweeps]
			add(n.From, n.Origin.Move(n.Heading, space.Length(next.From)*space.TU), chart.Unit{Kind: chart.Nova, Course: n.Heading.Float(), Velocity: float64(next.To - next.From)})
		}
	}
	for _, c := range v.comingSweeps() {
		scene.Regions = append(scene.Regions, chart.Region{Outline: c.outline(), Danger: true})
	}
	return scene
}

// sprite is the generic mark, until the ship's mass is known (2.16).
func (s *ship) sprite() chart.Kind {
	mass := s.Design.Mass
	if least, _, _ := strings.Cut(s.Band, "-"); mass == 0 {
		mass, _ = strconv.Atoi(least) // no band is no mass
	}
	if mass == 0 {
		return chart.Bogey
	}
	return min(chart.Small+chart.Kind(mass/100), chart.Large)
}

// fleetAndRole names a fleet with what it is to the reader.
func (v *view) fleetAndRole(name rules.Seat) string {
	switch name {
	case v.me:
		return string(name) + " (you)"
	case v.target(v.me):
		return string(name) + " (your target)"
	case v.hunter(v.me):
		return string(name) + " (hunts you)"
	default:
		if v.allied(v.me, name) {
			return string(name) + " (your ally)"
		}
		return string(name) + when(v.Teams != nil, " ("+v.teamOf(name)+")")
	}
}
