package ti2

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

const smallGalaxy = `position:
  turn: 3
  phase: political
  agenda: Free Trade
  systems:
    - {hex: 0, planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}
    - {hex: 1, planets: [{name: Arnor, resources: 4, influence: 2}]}
    - {hex: 7, planets: [{name: Resculon, resources: 4, influence: 1}]}
    - {hex: 19, home: Sol, planets: [{name: Jord, resources: 6, influence: 5}]}
    - {hex: 25, home: Hacan, planets: [{name: Arretze, resources: 3, influence: 1}]}
    - {hex: 31, home: Letnev, planets: [{name: Arc Prime, resources: 6, influence: 1}]}
  races:
    Sol:
      credits: 20
      technologies: [Light/Wave Deflectors]
      cards: []
      planets: [Jord, Arnor]
      units:
        - {at: Jord, type: space dock, count: 1}
        - {at: Arnor, type: ground force, count: 2}
        - {at: Arnor, type: carrier, count: 1}
        - {at: 7, type: cruiser, count: 3}
    Hacan: {credits: 30, planets: [Arretze], cards: [Veto]}
    Letnev: {credits: 0, planets: [Arc Prime]}
`

// openGalaxy opens smallGalaxy with some of its words replaced, old then new.
func openGalaxy(t *testing.T, changes ...string) *suite.Table {
	t.Helper()
	return suite.Open(t, suite.Setup{System: System{}, Scenario: strings.NewReplacer(changes...).Replace(smallGalaxy)})
}

func shownState(t *testing.T, table *suite.Table) shownGame {
	t.Helper()
	var shown shownGame
	if err := json.Unmarshal([]byte(table.JSON("moderator")), &shown); err != nil {
		t.Fatal(err)
	}
	return shown
}

func TestAPositionHoldsWhatItListsAndNoMore(t *testing.T) {
	for _, phase := range []string{"political", "economy", "movement", "technology"} {
		shown := shownState(t, openGalaxy(t, "political", phase))
		units := []shownLot{{"Sol", "carrier", 1, 1}, {"Sol", "ground force", 2, 1}, {"Sol", "cruiser", 3, 7}, {"Sol", "space dock", 1, 19}}
		sol := shown.Races[0]
		if shown.Turn != 3 || shown.Phase != phase || len(shown.Systems) != 6 || !reflect.DeepEqual(shown.Units, units) ||
			sol.Credits != 20 || sol.HandSize != 0 || len(sol.Technologies) != 1 {
			t.Errorf("%s: got %+v", phase, shown)
		}
	}
}

func TestAFaultyScenarioIsToldItsLine(t *testing.T) {
	for _, c := range [][4]string{
		{"turn: 3", "turn: 0", "line 2:", "from 1"},
		{"phase: political", "phase: battle", "line 3:", "Choose from political"},
		{"hex: 7", "hex: 37", "line 8:", "from 0 to 36"},
		{"hex: 7", "hex: 1", "line 8:", "listed twice"},
		{"name: Resculon", "name: arnor", "line 8:", "already a planet called Arnor"},
		{"home: Hacan", "home: Sol", "line 10:", "already has its home in hex 19"},
		{"credits: 20", "credits: -1", "line 14:", "from 0"},
		{"Light/Wave", "Lite/Wave", "line 15:", "Did you mean Light/Wave Deflectors?"},
		{"cards: []", "cards: [Sabotaje]", "line 16:", "Did you mean Sabotage?"},
		{"space dock, count: 1", "space dock, count: 2", "line 19:", "only one Space Dock"},
		{"at: Arnor, type: ground", "at: 7, type: ground", "line 20:", "nowhere in hex 7"},
		{"type: cruiser", "type: war sun", "line 22:", "No unit is called"},
		{"at: 7", "at: 8", "line 22:", "no system in hex 8"},
		{"[Arretze]", "[Jord]", "line 23:", "already belongs to Sol"},
		{"    Letnev:", "    Mentak:", "line 24:", "No race is called"},
		{"agenda: Free Trade", "laws: [{name: Minister of Policy}]", "line 4:", `needs a "holder"`},
		{"agenda: Free Trade", "agreements: [[Sol, Sol]]", "line 4:", "two different races"},
		{"position:", "turn_limit: 2\nposition:", "line 1:", "3 or more"},
		{smallGalaxy, "players: {Ann: open}", "line 1:", "2 to 6 seats"},
		{smallGalaxy, "players: {A: open, B: open, C: open}\nmap: drawn", "line 2:", "or random"},
	} {
		_, _, err := suite.Setup{System: System{}, Scenario: strings.Replace(smallGalaxy, c[0], c[1], 1)}.New()
		if err == nil || !strings.Contains(err.Error(), c[2]) || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%s: got %v, want %s %s", c[1], err, c[2], c[3])
		}
	}
}

func TestHexesAreNumberedClockwiseFromNorth(t *testing.T) {
	for hex, want := range map[int][]int{0: {1, 2, 3, 4, 5, 6}, 1: {0, 2, 6, 7, 8, 18}, 19: {7, 20, 36}} {
		var got []int
		for other := range box.Hexes {
			if state.Adjacent(hex, other) {
				got = append(got, other)
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("hex %d touches %v, want %v", hex, got, want)
		}
	}
}
