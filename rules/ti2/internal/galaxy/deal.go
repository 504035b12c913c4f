package galaxy

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

const causeSetUp = "set-up"

// Deal starts a new game: races, homes, starting units and tiles. The races
// have only their seats, and the decks are shuffled. The tiles step follows.
func Deal(g *state.Game) {
	layout, _ := g.Box.Layout(len(g.Races))
	layTile(g, draft.Placement{})
	drawRaces(g)
	seated := slices.Clone(g.Races)
	rules.Shuffle(g.Cup("homes", nil), seated) // House Rule 3
	names := make([]string, len(seated))
	for i, r := range seated {
		settleHome(g, r, layout.Homes[i])
		names[i] = string(r.Seat)
	}
	if g.RandomMap {
		for _, p := range draft.Random(g.Box, layout, state.Adjacent, g.Cup("galaxy", nil)) {
			layTile(g, p)
		}
		return
	}
	g.Building.Draft = draft.Deal(g.Box, layout, names, g.Cup("tiles", nil))
	showTiles(g)
}

// drawRaces gives each seat a race by lot. A seat that is named for a race
// plays it, or that name would mean two players.
func drawRaces(g *state.Game) {
	var names words.Names[string]
	var left []string
	for _, printed := range g.Box.Races {
		names.Add(printed.Name, printed.Name, printed.Title)
		left = append(left, printed.Name)
	}
	for _, r := range g.Races {
		if name, ok := names.Exact(string(r.Seat)); ok && slices.Contains(left, name) {
			r.Name, left = name, find.All(left, func(other string) bool { return other != name })
		}
	}
	rules.Shuffle(g.Cup("races", nil), left)
	for _, r := range g.Races {
		if r.Name == "" {
			r.Name, left = left[0], left[1:]
		}
	}
}

// settleHome gives a race its home system and all that it starts with.
func settleHome(g *state.Game, r *state.Race, home box.Home) {
	printed, _ := g.Box.Race(r.Name)
	s := &state.System{Hex: home.Hex, Home: r.Seat, Planets: planetsFrom(printed.Planets)}
	state.AddSystem(g, s)
	r.Home, r.Technologies = home.Hex, slices.Clone(printed.Technologies)
	g.NewsAt(r.Home, "%s plays the %s, with its home on hex %d.", r.Seat, printed.Title, r.Home)
	g.Gain(r, printed.Credits, causeSetUp)
	g.Gain(r, home.Bonus, "a crowded home")
	for _, card := range printed.Cards {
		if i := slices.Index(g.Hidden.ActionDeck, card); i >= 0 {
			g.Hidden.ActionDeck = slices.Delete(g.Hidden.ActionDeck, i, i+1)
			g.GiveCard(r, card, causeSetUp)
		}
	}
	for _, p := range s.Planets {
		p.Owner = r.Seat
		g.AddUnits(r, state.Lot{Kind: box.GroundForce, Count: 1}, r.Home, p.Name, causeSetUp)
	}
	capital := slices.MaxFunc(s.Planets, func(a, b *state.Planet) int { return a.Resources - b.Resources })
	g.AddUnits(r, state.Lot{Kind: box.SpaceDock, Count: 1}, r.Home, capital.Name, causeSetUp)
	for _, k := range state.Kinds {
		on := capital.Name
		if state.FliesInSpace(k) {
			on = ""
		}
		g.AddUnits(r, state.Lot{Kind: k, Count: printed.Units[k]}, r.Home, on, causeSetUp)
	}
}

// layTile puts one of the box's tiles on the board.
func layTile(g *state.Game, p draft.Placement) {
	tile, _ := g.Box.Tile(p.Tile)
	state.AddSystem(g, &state.System{
		Hex: p.Hex, Tile: p.Tile, Planets: planetsFrom(tile.Planets), Wormhole: tile.Wormhole,
		Asteroids: tile.Hazard == box.Asteroids, Supernova: tile.Hazard == box.Supernova,
	})
}

func planetsFrom(printed []box.Planet) []*state.Planet {
	var planets []*state.Planet
	for _, p := range printed {
		planets = append(planets, &state.Planet{Name: p.Name, Resources: p.Resources, Influence: p.Influence, Specialty: p.Specialty})
	}
	return planets
}
