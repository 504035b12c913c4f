package combat

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// pursuits returns the pursuits that are open to the reader, less their goals.
func pursuits(v *state.View) []pursuitOrder {
	var open []pursuitOrder
	for _, b := range v.War.Battles {
		for _, name := range v.Me.Technologies {
			if t, _ := v.Box.Technology(name); t.Effects.Pursuit && b.Pursuer == v.Seat {
				open = append(open, pursuitOrder{battleSite: siteAt(v.Game, b.Hex), Technology: name})
			}
		}
	}
	return open
}

func battleTemplate(v *state.View) []string {
	var lines []string
	for _, b := range MyBattles(v) {
		at := "AT " + v.Place(b.Hex)
		lines = append(lines, at+" FIRE <ships> ON <race>", at+" LOSSES <kinds, first lost first>", at+" RETREAT IF <number> SHIPS LEFT")
	}
	for _, o := range pursuits(v) {
		o.ToPlace = "<hex>"
		lines = append(lines, o.String())
	}
	return lines
}

func battleGuide(v *state.View) (g rules.Guide) {
	var shots, losses, chases []rules.Order
	for _, b := range MyBattles(v) {
		at, fleet, enemies := siteAt(v.Game, b.Hex), state.ForceOf(v.Fleet(v.Me, b.Hex)), state.RivalFleets(v.Game, v.Me, b.Hex)
		g.Hint("Round %d at %s sets your %s against %s.", b.Round, at.Place, fleet, state.RaceList(enemies))
		g.Hint("Write %s to fight to the end without being asked again.", planOrder{battleSite: at, To: state.Nowhere})
		if len(volleys(v.Game, v.Me, b)) == 0 {
			g.Hint("As things stand, your ships at %s fire only if you order it.", at.Place)
		} else if !b.ToDeath {
			g.Hint("Write %s if your ships are not to fire.", holdFireOrder{at})
		}
		if mayRetreat(v.Game, v.Me, b.Hex, state.Nowhere, b.Round == 1) == nil {
			g.Hint("Write %s to leave after this round.", retreatOrder{battleSite: at, To: state.Nowhere})
		}
		for _, enemy := range enemies {
			shots = append(shots, fireOrder{at, fleet[:1], enemy.Seat, enemy.String()})
		}
		var lightestFirst []box.UnitType
		for _, l := range slices.Backward(fleet) {
			lightestFirst = append(lightestFirst, l.Kind)
		}
		losses = append(losses, lossesOrder{at, lightestFirst[:min(len(fleet), 3)]})
	}
	for _, o := range pursuits(v) {
		for _, to := range movement.Destinations(v, o.Hex) {
			o.To, o.ToPlace = to.Hex, v.Place(to.Hex)
			chases = append(chases, o)
		}
	}
	for _, candidates := range [][]rules.Order{shots, losses, chases} {
		g.Append(v.Example(candidates...))
	}
	return g
}

func invasionGuide(v *state.View) (g rules.Guide) {
	var bombardments, landings, reinforcements []rules.Order
	for _, p := range v.Planets() {
		if checkOrbit(v.Game, v.Me, p) != nil {
			continue
		}
		bombardments = append(bombardments, bombardOrder{p.Name, 1})
		for _, l := range state.ForceOf(offPlanet(v.Game, v.Me, p.Hex)) {
			switch o := (invadeOrder{Planet: p.Name, Units: state.Force{l}}); {
			case l.Kind == box.GroundForce && p.Owner != v.Seat:
				landings = append(landings, o)
			case l.Kind == box.GroundForce || l.Kind == box.PDS:
				reinforcements = append(reinforcements, o)
			}
		}
	}
	g.Append(v.Example(bombardments...))
	g.Append(v.Example(append(landings, reinforcements...)...))
	return g
}

// pdsShots returns an order for each planet whose PDS have something to fire on now.
func pdsShots(v *state.View) []pdsOrder {
	var shots []pdsOrder
	for _, p := range v.PlanetsOf(v.Me) {
		switch b := state.BattleAt(v.Game, p.Hex); {
		case v.Phase == state.PhaseBattle && b != nil && b.Round == 1 && len(salvoTargets(v.Game, p)) > 0:
			r := salvoTargets(v.Game, p)[0]
			shots = append(shots, pdsOrder{Planet: p.Name, Targets: []rules.Seat{r.Seat}, Names: r.String(), Hex: state.Nowhere})
		case v.Phase == state.PhaseInvasion && len(sightings(v.Game, p)) > 0:
			s := sightings(v.Game, p)[0]
			shots = append(shots, pdsOrder{Planet: p.Name, Targets: []rules.Seat{s.race.Seat}, Names: s.race.String(), Hex: s.hex, Place: v.Place(s.hex)})
		}
	}
	return shots
}

func pdsTemplate(v *state.View) []string {
	var lines []string
	for _, o := range pdsShots(v) {
		if o.Hex == state.Nowhere {
			lines = append(lines, "PDS "+o.Planet+" ON <races>")
		} else {
			lines = append(lines, "PDS "+o.Planet+" ON <race> AT <system>")
		}
	}
	return lines
}

func pdsGuide(v *state.View) (g rules.Guide) {
	var shots []rules.Order
	for _, o := range pdsShots(v) {
		g.Hint("Write %s if the PDS there are not to fire.", pdsOrder{Planet: o.Planet})
		shots = append(shots, o)
	}
	g.Append(v.Example(shots...))
	return g
}
