package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
)

func (v *view) shipsIn(hex int) []*unit {
	return filter(v.unitsIn(v.me, hex), func(u *unit) bool { return isShip(u.Kind) })
}

// systemsWithShips returns the systems in which the reader has ships.
func (v *view) systemsWithShips() []*system {
	return filter(v.Systems, func(s *system) bool { return len(v.shipsIn(s.Hex)) > 0 })
}

func (v *view) movementTemplate() []string {
	var lines []string
	for _, s := range v.systemsWithShips() {
		lines = append(lines, fmt.Sprintf("%s, %s-><system>", forceOf(v.shipsIn(s.Hex)), v.place(s.Hex)))
	}
	return lines
}

func (v *view) movementGuide() (g rules.Guide) {
	var moves, transports []rules.Order
	for _, s := range v.systemsWithShips() {
		ships := forceOf(v.shipsIn(s.Hex))
		troops := min(len(ofKind(v.unitsIn(v.me, s.Hex), groundForce)), 2)
		for _, to := range v.destinations(s.Hex) {
			path := []waypoint{{s.Hex, v.place(s.Hex)}, {to.Hex, v.place(to.Hex)}}
			moves = append(moves, moveOrder{Segment: 1, Units: ships[len(ships)-1:], Path: path})
			if ships.count(carrier) > 0 && troops > 0 {
				transports = append(transports, moveOrder{Segment: 1, Units: force{{carrier, 1}, {groundForce, troops}}, Path: path})
			}
		}
	}
	if len(v.systemsWithShips()) > 0 {
		g.Hint("Name each system on a path. To embark troops, name them with their ship.")
		if v.effects(v.me).PassFleets {
			g.Hint("Add a line INTERDICT if your fleets are to stop others this turn.")
		}
	}
	g.Append(v.example(moves...))
	g.Append(v.example(transports...))
	return g
}

// destinations returns the systems beside a hex, those with planets first.
func (v *view) destinations(hex int) []*system {
	near := v.neighbours(hex)
	slices.SortStableFunc(near, func(a, b *system) int { return len(b.Planets) - len(a.Planets) })
	return near
}

// pursuits returns the pursuits that are open to the reader, less their goals.
func (v *view) pursuits() []pursuitOrder {
	var open []pursuitOrder
	for _, b := range v.War.Battles {
		for _, name := range v.me.Technologies {
			if t, _ := v.Box.Technology(name); t.Effects.Pursuit && b.Pursuer == v.seat {
				open = append(open, pursuitOrder{front: v.front(b.Hex), Technology: name})
			}
		}
	}
	return open
}

func (v *view) battleTemplate() []string {
	var lines []string
	for _, b := range v.myBattles() {
		at := "AT " + v.place(b.Hex)
		lines = append(lines, at+" FIRE <ships> ON <race>", at+" LOSSES <kinds, first lost first>")
	}
	for _, o := range v.pursuits() {
		o.ToPlace = "<hex>"
		lines = append(lines, o.String())
	}
	return lines
}

func (v *view) battleGuide() (g rules.Guide) {
	var shots, losses, chases []rules.Order
	for _, b := range v.myBattles() {
		at, fleet, enemies := v.front(b.Hex), forceOf(v.fleet(v.me, b.Hex)), v.enemiesAt(v.me, b.Hex)
		g.Hint("Round %d at %s sets your %s against %s.", b.Round, at.Place, fleet, raceList(enemies))
		if !b.ToDeath {
			g.Hint("Write %s if your ships are not to fire.", holdFireOrder{at})
		}
		if v.mayRetreat(v.me, b.Hex, nowhere, b.Round == 1) == nil {
			g.Hint("Write %s to leave after this round.", retreatOrder{front: at, To: nowhere})
		}
		for _, enemy := range enemies {
			shots = append(shots, fireOrder{at, fleet[:1], enemy.Seat, enemy.String()})
		}
		var lightestFirst []kind
		for _, l := range slices.Backward(fleet) {
			lightestFirst = append(lightestFirst, l.Kind)
		}
		losses = append(losses, lossesOrder{at, lightestFirst[:min(len(fleet), 3)]})
	}
	for _, o := range v.pursuits() {
		for _, to := range v.destinations(o.Hex) {
			o.To, o.ToPlace = to.Hex, v.place(to.Hex)
			chases = append(chases, o)
		}
	}
	for _, candidates := range [][]rules.Order{shots, losses, chases} {
		g.Append(v.example(candidates...))
	}
	return g
}

func (v *view) invasionGuide() (g rules.Guide) {
	var bombardments, landings, reinforcements []rules.Order
	for _, p := range v.planets() {
		if v.checkOrbit(v.me, p) != nil {
			continue
		}
		bombardments = append(bombardments, bombardOrder{p.Name, 1})
		for _, l := range forceOf(v.afloat(v.me, p.Hex)) {
			switch o := (invadeOrder{Planet: p.Name, Units: force{l}}); {
			case l.Kind == groundForce && p.Owner != v.seat:
				landings = append(landings, o)
			case l.Kind == groundForce || l.Kind == pds:
				reinforcements = append(reinforcements, o)
			}
		}
	}
	g.Append(v.example(bombardments...))
	g.Append(v.example(append(landings, reinforcements...)...))
	return g
}

// pdsShots returns an order for each planet whose PDS have something to fire on now.
func (v *view) pdsShots() []pdsOrder {
	var shots []pdsOrder
	for _, p := range v.planetsOf(v.me) {
		switch b := v.battleAt(p.Hex); {
		case v.Phase == phaseBattle && b != nil && b.Round == 1 && len(v.underGuns(p)) > 0:
			r := v.underGuns(p)[0]
			shots = append(shots, pdsOrder{Planet: p.Name, Targets: []rules.Seat{r.Seat}, Names: r.String(), Hex: nowhere})
		case v.Phase == phaseInvasion && len(v.sightings(p)) > 0:
			s := v.sightings(p)[0]
			shots = append(shots, pdsOrder{Planet: p.Name, Targets: []rules.Seat{s.race.Seat}, Names: s.race.String(), Hex: s.hex, Place: v.place(s.hex)})
		}
	}
	return shots
}

func (v *view) pdsTemplate() []string {
	var lines []string
	for _, o := range v.pdsShots() {
		if o.Hex == nowhere {
			lines = append(lines, "PDS "+o.Planet+" ON <races>")
		} else {
			lines = append(lines, "PDS "+o.Planet+" ON <race> AT <system>")
		}
	}
	return lines
}

func (v *view) pdsGuide() (g rules.Guide) {
	var shots []rules.Order
	for _, o := range v.pdsShots() {
		g.Hint("Write %s if the PDS there are not to fire.", pdsOrder{Planet: o.Planet})
		shots = append(shots, o)
	}
	g.Append(v.example(shots...))
	return g
}
