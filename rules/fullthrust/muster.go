package fullthrust

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// Muster drops the seats that are open when play starts. After that, a fleet
// that loses its player drifts until it has another.
func (g *game) Muster(roster rules.Roster, _ rules.Env) rules.Outcome {
	if g.Started {
		return rules.Outcome{}
	}
	g.Started = true
	g.Seats = slices.DeleteFunc(g.Seats, func(s *seat) bool { return roster[s.Name] == 0 })
	g.Ships = slices.DeleteFunc(g.Ships, func(s *ship) bool { return roster[s.ID.seat()] == 0 })
	g.Groups = slices.DeleteFunc(g.Groups, func(f *group) bool { return roster[f.ID.seat()] == 0 })
	for i, s := range g.Seats {
		s.Flag = i + 1
	}
	g.openIfReady()
	g.identify()
	g.Log = nil
	return rules.Outcome{}
}

// openIfReady passes over the fleets step if every seat has its ships.
func (g *game) openIfReady() {
	if !slices.ContainsFunc(g.Seats, func(s *seat) bool { return s.Fleet == "" }) {
		g.Phase, g.Turn = phaseBattle, 1
	}
}

// commissionFleets closes the fleets step.
func (g *game) commissionFleets() {
	for _, s := range g.Seats {
		if s.Fleet == "" && !s.Out {
			g.commission(s, g.chosenFleet(s))
		}
	}
}

// commission builds a seat's ships, which wait in FTL.
func (g *game) commission(owner *seat, fleet yard.Fleet) {
	owner.Fleet = cmp.Or(fleet.Name, string(owner.Name)+" Fleet")
	built := make([]*ship, len(fleet.Ships))
	for i, listed := range fleet.Ships {
		design, _ := fleet.Design(listed.Design)
		built[i] = &ship{
			ID: idOf(owner.Name, listed.Name), Vector: helm.Vector{Facing: 12}, Class: design.Name, Band: massBand(design.Mass),
			Design: design, Hull: design.Hull, Armour: design.Armour, Crew: design.Crew(),
			Systems: make([]condition, len(design.Systems)),
		}
		if listed.CarriedBy != "" {
			built[i].CarriedBy = idOf(owner.Name, listed.CarriedBy)
		}
	}
	// Groups are named last, so that none takes a ship's name.
	g.Ships = append(g.Ships, built...)
	for i, s := range built {
		g.embark(s, fleet.Ships[i].Fighters)
	}
}
