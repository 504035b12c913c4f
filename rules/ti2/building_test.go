package ti2

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

func newGalaxy(t *testing.T, players int, seed, more string) *suite.Table {
	t.Helper()
	scenario := "players:\n"
	for _, name := range []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"}[:players] {
		scenario += fmt.Sprintf("  %s: %s@example.org\n", name, strings.ToLower(name))
	}
	return suite.Open(t, suite.Setup{System: System{}, Scenario: scenario + more, Seed: seed})
}

func placeLine(tile, hex int) string { return fmt.Sprintf("PLACE %d AT %d", tile, hex) }

func galaxyOf(tb *suite.Table) *state.Game {
	g, _ := tb.Game().(*game)
	return g.Game
}

func TestHouseRule3RacesAndHomesAreDrawn(t *testing.T) {
	draws := map[string]bool{}
	for _, seed := range []string{"a", "b", "c", "d"} {
		tb := newGalaxy(t, 6, seed, "map: random")
		g := galaxyOf(tb)
		var homes []int
		for i, r := range g.Races {
			homes = append(homes, r.Home)
			if !slices.Contains(tb.Game().Terms().Seats[i].Aliases, r.Name) {
				t.Errorf("%s does not answer to %s", r.Seat, r.Name)
			}
		}
		if slices.Sort(homes); !slices.Equal(homes, []int{19, 22, 25, 28, 31, 34}) {
			t.Errorf("homes are %v", homes)
		}
		draws[fmt.Sprint(g.Races[0].Name, g.Races[0].Home)] = true
	}
	if len(draws) == 1 {
		t.Error("every seed gave the same draw")
	}
}

func TestARaceStartsWithWhatTheBoxGivesIt(t *testing.T) {
	g := galaxyOf(newGalaxy(t, 6, "a", ""))
	r, _ := g.FindRace("Hacan")
	got := fmt.Sprint(state.ForceOf(g.UnitsOf(r)), r.Credits, r.Hand, len(g.Garrison(g.Planet("Arretze"), box.SpaceDock)), len(g.Hidden.ActionDeck))
	if want := "2 Carriers, 1 Cruiser, 4 Ground Forces, 1 Space Dock 40 [Trade Agreement Trade Agreement] 1 49"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAGameKeepsTheBoxItBeganWith(t *testing.T) {
	tb := newGalaxy(t, 3, "a", "box: {units: {cruiser: {cost: 77}}}")
	tb.Resolve()
	if cost := galaxyOf(tb).Box.Unit(box.Cruiser).Cost; cost != 77 {
		t.Errorf("after saving and loading, a Cruiser costs %d", cost)
	}
}

func TestARandomMapIsFullAndKeepsRedTilesApart(t *testing.T) {
	for players, want := range map[int]int{3: 28, 4: 37, 5: 37, 6: 37} {
		g := galaxyOf(newGalaxy(t, players, "a", "map: random"))
		if len(g.Systems) != want || g.Phase == state.PhaseTiles {
			t.Errorf("%d players: %d systems at %s", players, len(g.Systems), g.Label())
		}
		red := find.All(g.Systems, func(s *state.System) bool { return s.Asteroids || s.Supernova })
		for _, s := range red {
			if slices.ContainsFunc(red, func(other *state.System) bool { return state.Adjacent(s.Hex, other.Hex) }) {
				t.Errorf("%d players: the red tile on %d touches another", players, s.Hex)
			}
		}
	}
}

func TestMapBuilding2APlayerPlacesATileByNumber(t *testing.T) {
	tb := newGalaxy(t, 3, "a", "map: build")
	seat := tb.Awaited()[0]
	tile := galaxyOf(tb).Race(seat).Tiles[0]
	tb.Refused(seat, "PLACE 99 AT 3", "do not hold tile 99")
	tb.Refused(seat, fmt.Sprintf("PLACE %d AT 7", tile), "1, 2, 3, 4, 5 or 6")
	tb.Refused(seat, fmt.Sprintf("PLACE %d AT 19", tile), "not open")
	tb.Refused(seat, "BUY TILE", "no odd tile")
	tb.Order(seat, fmt.Sprintf("place tile %d on hex 3", tile))
	tb.Resolve()
	if g := galaxyOf(tb); g.System(3).Tile != tile || len(g.Systems) != 5 || len(tb.Awaited()) != 1 || tb.Awaited()[0] == seat {
		t.Errorf("%d systems, awaiting %v", len(g.Systems), tb.Awaited())
	}
}

func TestRankedListsBuildAWholeMapInOneStep(t *testing.T) {
	tb := newGalaxy(t, 6, "a", "")
	g := galaxyOf(tb)
	for _, r := range g.Races {
		var list []string
		for _, hex := range g.Building.Draft.Open {
			for _, tile := range r.Tiles {
				list = append(list, placeLine(tile, hex))
			}
		}
		tb.Order(r.Seat, strings.Join(list, "\n"))
	}
	tb.Resolve()
	if g = galaxyOf(tb); len(g.Systems) != box.Hexes || g.Phase != state.PhaseAnnex {
		t.Errorf("%d systems at %s", len(g.Systems), g.Label())
	}
}

func TestAListOutlastsItsStepAndStaysSecret(t *testing.T) {
	tb := newGalaxy(t, 3, "a", "")
	builders, other := galaxyOf(tb).Building.Draft.Builders, tb.Fork()
	third := builders[2]
	tb.Order(rules.Seat(third.Name), placeLine(third.Hand[0], 6))
	other.Order(rules.Seat(third.Name), placeLine(third.Hand[1], 5))
	tb.Resolve()
	other.Resolve()
	suite.CannotTell(t, rules.Seat(builders[1].Name), tb, other, placeLine(third.Hand[0], 6))
	tb.Resolve()
	if s := galaxyOf(tb).System(6); s == nil || s.Tile != third.Hand[0] {
		t.Errorf("hex 6 holds %v", s)
	}
}

func TestSilentPlayersStillGetAMap(t *testing.T) {
	tb := newGalaxy(t, 5, "a", "")
	for range 30 {
		if galaxyOf(tb).Phase == state.PhaseTiles {
			tb.Resolve()
		}
	}
	if g := galaxyOf(tb); len(g.Systems) != box.Hexes {
		t.Errorf("%d systems at %s", len(g.Systems), g.Label())
	}
}

func TestFivePlayersHaveBonusesAndAnOddTile(t *testing.T) {
	tb := newGalaxy(t, 5, "a", "")
	g := galaxyOf(tb)
	for _, r := range g.Races {
		printed, _ := g.Box.Race(r.Name)
		if want := printed.Credits + map[int]int{25: 15, 28: 20, 31: 15}[r.Home]; r.Credits != want {
			t.Errorf("hex %d starts with %d credits, want %d", r.Home, r.Credits, want)
		}
	}
	buyer := tb.Awaited()[0]
	before := g.Race(buyer).Credits
	tb.Order(buyer, "BUY TILE")
	tb.Resolve()
	if r := galaxyOf(tb).Race(buyer); r.Credits != before-5 || len(r.Tiles) != 7 || tb.Awaited()[0] != buyer {
		t.Errorf("the buyer has %d credits and tiles %v; awaiting %v", r.Credits, r.Tiles, tb.Awaited())
	}
}

func TestMapBuildingKeepsThePromisesOfEverySystem(t *testing.T) {
	suite.Run(t, suite.Subject{
		System: System{}, Steps: 4,
		Scenarios: map[string]string{"five": "players: {Ann: , Bob: , Cat: , Dan: , Eve: }"},
		Player: func(r *rand.Rand, tb *suite.Table, seat rules.Seat) string {
			g := galaxyOf(tb)
			if g.Race(seat) == nil {
				return ""
			}
			legal := draft.Judge{Draft: g.Building.Draft, Box: g.Box, Touch: state.Adjacent}.Legal(g.Building.Draft.Builder(string(seat)))
			p := legal[r.IntN(len(legal))]
			return placeLine(p.Tile, p.Hex) + "\nBUY TILE"
		},
	})
}
