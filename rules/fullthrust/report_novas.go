package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// A comingSweep is a stretch that a nova has yet to cover, before ships move.
type comingSweep struct {
	swath
	turn int
}

// comingSweeps lists them for the novas in flight, and those that the reader has ordered.
func (v *view) comingSweeps() (all []comingSweep) {
	novas := slices.Clone(v.Novas)
	for _, s := range v.shipsOf(v.me) {
		if has[novaOrder](v.ordersOf(s.ID), s.ID) {
			novas = append(novas, s.newNova())
		}
	}
	for _, n := range novas {
		for later := *n; later.Sweeps < len(gunnery.Nova); later.Sweeps++ {
			all = append(all, comingSweep{later.swath(), v.Turn + later.Sweeps - n.Sweeps})
		}
	}
	return all
}

func (c comingSweep) ends() (from, to space.Point) {
	along := func(tu int) space.Point { return c.origin.Move(c.heading, space.Length(tu)*space.TU) }
	return along(c.sweeps[0].From), along(c.sweeps[0].To)
}

// outline goes round the ground that it covers.
func (c comingSweep) outline() (corners []space.Point) {
	from, to := c.ends()
	radius := space.Length(c.sweeps[0].Diameter) * space.TU / 2
	for i, centre := range []space.Point{to, from} {
		for point := range 7 {
			corners = append(corners, centre.Move(c.heading+space.Angle(6*i+point-3)*space.Hour, radius))
		}
	}
	return corners
}

func (c comingSweep) String() string {
	from, to := c.ends()
	return fmt.Sprintf("on turn %d from %s to %s, %d tu wide, for %d dice", c.turn, gridPlace(from), gridPlace(to), c.sweeps[0].Diameter, c.sweeps[0].Dice)
}

// caught lists the ships that will be in a sweep if all drift until it comes.
func (v *view) caught(c comingSweep) (ships []unitID) {
	for _, s := range v.Ships {
		at := s.Vector
		for range c.turn - v.Turn {
			at = at.After(nil)
		}
		if s.inPlay() && v.encloses(at.At) && c.dice(at.At) > 0 {
			ships = append(ships, s.ID)
		}
	}
	return ships
}

func (v *view) novaReport() (d rules.Document) {
	var lines []string
	for _, c := range v.comingSweeps() {
		who := "No ship"
		if ships := v.caught(c); len(ships) > 0 {
			who = words.And(v.labels(ships))
		}
		lines = append(lines, fmt.Sprintf("%s's nova sweeps %s. In it%s: %s.", c.from.seat(), c, when(c.turn > v.Turn, ", if all drift"), who))
	}
	if len(lines) > 0 {
		d.Heading("Novas")
		d.Text("A nova sweeps before ships move, so it is too late to leave this turn's sweep.")
		d.List(lines...)
	}
	return d
}

// novaWarnings tells of the sweeps that a move starts or ends in.
func (v *view) novaWarnings(l leg) (lines []string) {
	for _, c := range v.comingSweeps() {
		switch name := l.ship.ID.name(); {
		case c.turn == v.Turn && c.touches(l.ship):
			lines = append(lines, fmt.Sprintf("Warning: before it moves, %s is hit by the nova that sweeps %s.", name, c))
		case c.turn > v.Turn && c.dice(l.end.At) > 0:
			lines = append(lines, fmt.Sprintf("Warning: %s ends in the path of the nova that sweeps %s.", name, c))
		}
	}
	return lines
}

func (g *game) labels(units []unitID) []string {
	labels := make([]string, len(units))
	for i, u := range units {
		labels[i] = g.label(u)
	}
	return labels
}
