package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/atlas"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

func printBoard(v *state.View, d *rules.Document) {
	if len(v.Systems) > 0 {
		d.Heading("The board")
		d.Picture("board.png", "The board. Every system is also listed below.", scene(v.Game).PNG())
	}
}

// scene holds public facts only, so that every reader's is the same.
func scene(g *state.Game) atlas.Scene {
	scene := atlas.Scene{Title: "Twilight Imperium", Subtitle: stepTitle(g)}
	for _, r := range g.Races {
		scene.Races = append(scene.Races, atlas.Race{Name: r.String(), Note: rankName(g, r)})
	}
	battles := contested(g)
	for _, s := range g.Systems {
		drawn := drawnSystem(g, s)
		drawn.Battle = slices.Contains(battles, s.Hex)
		scene.Systems = append(scene.Systems, drawn)
	}
	for _, m := range g.Moves {
		scene.Moves = append(scene.Moves, atlas.Move{Race: g.NameOf(m.Race), Path: m.Path, Retreat: m.Retreat})
	}
	vacant := vacancies(g)
	for _, hex := range vacant {
		terrain := atlas.Vacant
		if state.RingOf(hex) == state.RingOf(vacant[0]) { // a ring is filled before the next is begun
			terrain = atlas.Open
		}
		scene.Systems = append(scene.Systems, atlas.System{Hex: hex, Terrain: terrain})
	}
	return scene
}

// vacancies lists the hexes that still wait for a tile.
func vacancies(g *state.Game) []int {
	layout, _ := g.Box.Layout(len(g.Races))
	var vacant []int
	for hex := range box.Hexes {
		if g.Phase == state.PhaseTiles && g.System(hex) == nil && !slices.Contains(layout.Unused, hex) {
			vacant = append(vacant, hex)
		}
	}
	return vacant
}

func drawnSystem(g *state.Game, s *state.System) atlas.System {
	drawn := atlas.System{Hex: s.Hex, Home: g.NameOf(s.Home), Wormhole: s.Wormhole}
	switch {
	case s.Asteroids:
		drawn.Terrain = atlas.Asteroids
	case s.Supernova:
		drawn.Terrain = atlas.Supernova
	}
	for _, p := range s.Planets {
		drawn.Planets = append(drawn.Planets, atlas.Planet{
			Name: p.Name, Resources: p.Resources, Influence: p.Influence, Specialty: string(p.Specialty), Owner: g.NameOf(p.Owner),
			GroundForces: len(g.Garrison(p, box.GroundForce)), PDS: len(g.Garrison(p, box.PDS)), Dock: len(g.Garrison(p, box.SpaceDock)) > 0,
		})
	}
	for _, r := range g.FleetsIn(s.Hex) {
		f := state.ForceOf(inSpace(g, r, s.Hex))
		drawn.Fleets = append(drawn.Fleets, atlas.Fleet{
			Race: r.String(), Dreadnoughts: f.Count(box.Dreadnought), Carriers: f.Count(box.Carrier), Cruisers: f.Count(box.Cruiser),
			Fighters: f.Count(box.Fighter), GroundForces: f.Count(box.GroundForce), PDS: f.Count(box.PDS),
		})
	}
	return drawn
}

// inSpace returns a race's units in a hex that are on no planet.
func inSpace(g *state.Game, r *state.Race, hex int) []*state.Unit {
	return find.All(g.UnitsIn(r, hex), func(u *state.Unit) bool { return u.Planet == "" || state.FliesInSpace(u.Kind) })
}

const planetKey = "A planet marked 4/2 has 4 resources, which pay credits each turn, and 2 influence, for votes and ranks. " +
	"A colour after that makes technology of that colour cheaper."

// printSystems is the picture in words, for readers of plain text.
func printSystems(v *state.View, d *rules.Document) {
	var lines []string
	for _, s := range v.Systems {
		var facts []string
		if s.Home != "" {
			facts = append(facts, v.NameOf(s.Home)+" home")
		}
		facts = append(facts, featureWords(s)...)
		for _, p := range s.Planets {
			holder := cmp.Or(v.NameOf(p.Owner), "neutral")
			if f := state.ForceOf(find.All(v.Units, func(u *state.Unit) bool { return u.Planet == p.Name })); len(f) > 0 {
				holder += " with " + f.String()
			}
			values := strings.TrimSpace(fmt.Sprintf("%d/%d %s", p.Resources, p.Influence, p.Specialty))
			facts = append(facts, p.Name+" "+values+", "+holder)
		}
		for _, r := range v.FleetsIn(s.Hex) {
			facts = append(facts, fmt.Sprintf("%s fleet of %s", r, state.ForceOf(inSpace(v.Game, r, s.Hex))))
		}
		lines = append(lines, fmt.Sprintf("Hex %d: %s.", s.Hex, cmp.Or(strings.Join(facts, "; "), "empty space")))
	}
	if len(lines) > 0 {
		d.Heading("The systems")
		if v.Me == nil || len(v.Me.Tiles) == 0 { // or it stands by the tiles
			d.Text(planetKey)
		}
		d.List(lines...)
	}
}

func featureWords(s *state.System) []string {
	var words []string
	if s.Wormhole != "" {
		words = append(words, s.Wormhole+" wormhole")
	}
	if s.Asteroids {
		words = append(words, "asteroid field")
	}
	if s.Supernova {
		words = append(words, "supernova")
	}
	return words
}
