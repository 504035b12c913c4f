package ti2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/atlas"
	"example.org/umpire/rules/ti2/internal/box"
)

func (v *view) printBoard(d *rules.Document) {
	if len(v.Systems) > 0 {
		d.Heading("The board")
		d.Picture("board.png", "The board. Every system is also listed below.", v.scene().PNG())
	}
}

// scene holds public facts only, so that every reader's is the same.
func (g *game) scene() atlas.Scene {
	scene := atlas.Scene{Title: "Twilight Imperium", Subtitle: g.moment()}
	for _, r := range g.Races {
		scene.Races = append(scene.Races, atlas.Race{Name: r.String(), Note: g.rankName(r)})
	}
	battles := g.contested()
	for _, s := range g.Systems {
		drawn := g.sketch(s)
		drawn.Battle = slices.Contains(battles, s.Hex)
		scene.Systems = append(scene.Systems, drawn)
	}
	vacant := g.vacancies()
	for _, hex := range vacant {
		terrain := atlas.Vacant
		if ringOf(hex) == ringOf(vacant[0]) { // a ring is filled before the next is begun
			terrain = atlas.Open
		}
		scene.Systems = append(scene.Systems, atlas.System{Hex: hex, Terrain: terrain})
	}
	return scene
}

// vacancies lists the hexes that still wait for a tile.
func (g *game) vacancies() []int {
	layout, _ := g.Box.Layout(len(g.Races))
	var vacant []int
	for hex := range box.Hexes {
		if g.Phase == phaseTiles && g.system(hex) == nil && !slices.Contains(layout.Unused, hex) {
			vacant = append(vacant, hex)
		}
	}
	return vacant
}

func (g *game) sketch(s *system) atlas.System {
	drawn := atlas.System{Hex: s.Hex, Home: g.nameOf(s.Home), Wormhole: s.Wormhole}
	switch {
	case s.Asteroids:
		drawn.Terrain = atlas.Asteroids
	case s.Supernova:
		drawn.Terrain = atlas.Supernova
	}
	for _, p := range s.Planets {
		drawn.Planets = append(drawn.Planets, atlas.Planet{
			Name: p.Name, Resources: p.Resources, Influence: p.Influence, Specialty: string(p.Specialty), Owner: g.nameOf(p.Owner),
			GroundForces: len(g.garrison(p, groundForce)), PDS: len(g.garrison(p, pds)), Dock: len(g.garrison(p, spaceDock)) > 0,
		})
	}
	for _, r := range g.fleetsIn(s.Hex) {
		f := forceOf(g.aloft(r, s.Hex))
		drawn.Fleets = append(drawn.Fleets, atlas.Fleet{
			Race: r.String(), Dreadnoughts: f.count(dreadnought), Carriers: f.count(carrier), Cruisers: f.count(cruiser),
			Fighters: f.count(fighter), GroundForces: f.count(groundForce), PDS: f.count(pds),
		})
	}
	return drawn
}

// aloft returns a race's units in a hex that are on no planet.
func (g *game) aloft(r *race, hex int) []*unit {
	return filter(g.unitsIn(r, hex), func(u *unit) bool { return u.Planet == "" || fliesInSpace(u.Kind) })
}

// printSystems is the picture in words, for readers of plain text.
func (v *view) printSystems(d *rules.Document) {
	var lines []string
	for _, s := range v.Systems {
		var facts []string
		if s.Home != "" {
			facts = append(facts, v.nameOf(s.Home)+" home")
		}
		facts = append(facts, s.featureWords()...)
		for _, p := range s.Planets {
			holder := cmp.Or(v.nameOf(p.Owner), "neutral")
			if f := forceOf(filter(v.Units, func(u *unit) bool { return u.Planet == p.Name })); len(f) > 0 {
				holder += " with " + f.String()
			}
			values := strings.TrimSpace(fmt.Sprintf("%d/%d %s", p.Resources, p.Influence, p.Specialty))
			facts = append(facts, p.Name+" "+values+", "+holder)
		}
		for _, r := range v.fleetsIn(s.Hex) {
			facts = append(facts, fmt.Sprintf("%s fleet of %s", r, forceOf(v.aloft(r, s.Hex))))
		}
		lines = append(lines, fmt.Sprintf("Hex %d: %s.", s.Hex, cmp.Or(strings.Join(facts, "; "), "empty space")))
	}
	if len(lines) > 0 {
		d.Heading("The systems")
		d.List(lines...)
	}
}

func (s *system) featureWords() []string {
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
