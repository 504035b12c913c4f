package ti2

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/words"
)

const causeSetUp = "set-up"

// deal starts a new game: races, homes, starting units and tiles. The races
// have only their seats, and the decks are shuffled. The tiles step follows.
func (g *game) deal() {
	layout, _ := g.Box.Layout(len(g.Races))
	g.layTile(draft.Placement{})
	g.drawRaces()
	seated := slices.Clone(g.Races)
	rules.Shuffle(g.cup("homes", nil), seated) // House Rule 3
	names := make([]string, len(seated))
	for i, r := range seated {
		g.settleHome(r, layout.Homes[i])
		names[i] = string(r.Seat)
	}
	if g.RandomMap {
		for _, p := range draft.Random(g.Box, layout, adjacent, g.cup("galaxy", nil)) {
			g.layTile(p)
		}
		return
	}
	g.Building.Draft = draft.Deal(g.Box, layout, names, g.cup("tiles", nil))
	g.showTiles()
}

// drawRaces gives each seat a race by lot. A seat that is named for a race
// plays it, or that name would mean two players.
func (g *game) drawRaces() {
	var names words.Names[string]
	var left []string
	for _, printed := range g.Box.Races {
		names.Add(printed.Name, printed.Name, printed.Title)
		left = append(left, printed.Name)
	}
	for _, r := range g.Races {
		if name, ok := names.Exact(string(r.Seat)); ok && slices.Contains(left, name) {
			r.Name, left = name, filter(left, func(other string) bool { return other != name })
		}
	}
	rules.Shuffle(g.cup("races", nil), left)
	for _, r := range g.Races {
		if r.Name == "" {
			r.Name, left = left[0], left[1:]
		}
	}
}

// settleHome gives a race its home system and all that it starts with.
func (g *game) settleHome(r *race, home box.Home) {
	printed, _ := g.Box.Race(r.Name)
	s := &system{Hex: home.Hex, Home: r.Seat, Planets: planetsFrom(printed.Planets)}
	g.addSystem(s)
	r.Home, r.Technologies = home.Hex, slices.Clone(printed.Technologies)
	g.newsAt(r.Home, "%s plays the %s, with its home on hex %d.", r.Seat, printed.Title, r.Home)
	g.gain(r, printed.Credits, causeSetUp)
	g.gain(r, home.Bonus, "a crowded home")
	for _, card := range printed.Cards {
		if i := slices.Index(g.Hidden.ActionDeck, card); i >= 0 {
			g.Hidden.ActionDeck = slices.Delete(g.Hidden.ActionDeck, i, i+1)
			g.giveCard(r, card, causeSetUp)
		}
	}
	for _, p := range s.Planets {
		p.Owner = r.Seat
		g.addUnits(r, lot{groundForce, 1}, r.Home, p.Name, causeSetUp)
	}
	capital := slices.MaxFunc(s.Planets, func(a, b *planet) int { return a.Resources - b.Resources })
	g.addUnits(r, lot{spaceDock, 1}, r.Home, capital.Name, causeSetUp)
	for _, k := range kinds {
		on := capital.Name
		if fliesInSpace(k) {
			on = ""
		}
		g.addUnits(r, lot{k, printed.Units[k]}, r.Home, on, causeSetUp)
	}
}

// layTile puts one of the box's tiles on the board.
func (g *game) layTile(p draft.Placement) {
	tile, _ := g.Box.Tile(p.Tile)
	g.addSystem(&system{
		Hex: p.Hex, Tile: p.Tile, Planets: planetsFrom(tile.Planets), Wormhole: tile.Wormhole,
		Asteroids: tile.Hazard == box.Asteroids, Supernova: tile.Hazard == box.Supernova,
	})
}

func planetsFrom(printed []box.Planet) []*planet {
	var planets []*planet
	for _, p := range printed {
		planets = append(planets, &planet{Name: p.Name, Resources: p.Resources, Influence: p.Influence, Specialty: p.Specialty})
	}
	return planets
}
