package economy

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// dockPlanets returns the reader's planets that can build units.
func dockPlanets(v *state.View) []*state.Planet {
	return find.All(v.PlanetsOf(v.Me), func(p *state.Planet) bool { return v.Docked(p) && !state.BarsNewUnits(v.Game, p) })
}

func buildTemplate(v *state.View) []string {
	var lines []string
	for _, p := range dockPlanets(v) {
		lines = append(lines, "BUILD <units> AT "+p.Name)
	}
	return lines
}

func buildGuide(v *state.View) rules.Guide {
	var builds []rules.Order
	for _, units := range []state.Force{
		{{Kind: box.Cruiser, Count: 1}, {Kind: box.GroundForce, Count: 2}},
		{{Kind: box.Cruiser, Count: 1}},
		{{Kind: box.GroundForce, Count: 1}},
		{{Kind: box.Fighter, Count: 1}},
	} {
		for _, p := range dockPlanets(v) {
			builds = append(builds, buildOrder{p.Name, units})
		}
	}
	return v.Example(builds...)
}

func researchTemplate(v *state.View) []string {
	if len(researchable(v.Game, v.Me)) == 0 {
		return nil
	}
	return []string{"RESEARCH <technology>"}
}

func researchGuide(v *state.View) (g rules.Guide) {
	if affordable := researchable(v.Game, v.Me); len(affordable) > 0 {
		return v.Example(researchOrder{Technology: affordable[0].Name})
	}
	return g
}
