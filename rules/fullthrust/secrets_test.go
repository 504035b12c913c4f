package fullthrust

import (
	"fmt"
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

func TestABogeyShowsNeitherDesignNorExactPlace(t *testing.T) {
	red := boatAt("Red/Resolute", 100, 100)
	a, _ := moorBoats(t, "", red, boatAt("Blue/Kirov", 100.2, 140.3))
	b, _ := moorBoats(t, "", red, mooring{id: "Blue/Kirov", x: 99.9, y: 139.6, fit: "{type: pds, count: 5}"})
	for range 2 {
		suite.CannotTell(t, "Red", a, b, "Resolute: SCAN Kirov", "Resolute: FIRE ALL AT Kirov")
		suite.CannotTell(t, rules.Public, a, b)
		a.Resolve()
		b.Resolve()
	}
	suite.Lacks(t, a.Everything("Red"), "Kirovclass")
}

func TestIdentificationShowsTheClassAlone(t *testing.T) {
	red, green := boatAt("Red/Resolute", 100, 100), boatAt("Green/Suffren", 400, 400)
	a, _ := moorBoats(t, "", red, boatAt("Blue/Kirov", 100, 136), green)
	b, _ := moorBoats(t, "", red, mooring{id: "Blue/Kirov", x: 100, y: 136, fit: "{type: pds, count: 5}"}, green)
	suite.CannotTell(t, "Red", a, b)
	suite.Contains(t, a.JSON("Green"), "Kirovclass", "Resoluteclass", "4-99")
}

// Either label may be the real ship's, and either may be the one that leaves
// the arena or comes within sensor range.
func TestADecoyCannotBeToldFromItsShip(t *testing.T) {
	launch := func(seed int, orders string) *suite.Table {
		setup := boatScenario("", boatAt("Red/Resolute", 100, 460), boatAt("Blue/Kirov", 100, 498))
		setup.Seed = fmt.Sprint(seed)
		table := suite.Open(t, setup)
		table.Order("Blue", orders)
		table.Resolve()
		return table
	}
	for _, firstLeaves := range []bool{true, false} {
		var pair []*suite.Table
		for _, orders := range []string{"Kirov: MD3; DECOY PR3 / - / - / - / - / -", "Kirov: PR3; DECOY MD3 / - / - / - / - / -"} {
			for seed := range 64 {
				if table := launch(seed, orders); (truthOf(table).ship("Blue/Kirov-1").Outside > 0) == firstLeaves {
					pair = append(pair, table)
					break
				}
			}
		}
		if len(pair) < 2 {
			t.Fatal("the labels are not given at random")
		}
		suite.CannotTell(t, "Red", pair[0], pair[1], "Resolute: SCAN Kirov-1", "Resolute: FIRE ALL AT Kirov-2", "Resolute: SCAN Kirov")
		suite.CannotTell(t, rules.Public, pair[0], pair[1])
	}
}

// sinkKirovBothWays lands the same shots on a Kirov with five boxes left, in
// one order and then in the other.
func sinkKirovBothWays(t *testing.T, shots []hit, boats ...mooring) (tables [2]*suite.Table) {
	t.Helper()
	for i := range tables {
		table, g := moorBoats(t, "", boats...)
		table.Resolve()
		kirov := g.ship("Blue/Kirov")
		g.dice, g.step, kirov.Hull = rules.NewDice("order"), stepShips, 5
		for _, h := range shots {
			g.damage(kirov, h)
		}
		tables[i] = table
		slices.Reverse(shots)
	}
	return tables
}

func TestTheLogHidesTheFiringOrder(t *testing.T) {
	shots := []hit{{from: "Red/Resolute", what: "beam", hull: 4}, {from: "Red/Valiant", what: "torpedo", hull: 3}}
	tables := sinkKirovBothWays(t, shots, boatAt("Red/Resolute", 100, 100), boatAt("Red/Valiant", 105, 100), boatAt("Blue/Kirov", 100, 110))
	for _, reader := range []rules.Seat{"Red", "Blue", rules.Public} {
		suite.CannotTell(t, reader, tables[0], tables[1])
	}
}

func TestOverkillHidesTheFiringOrder(t *testing.T) {
	shots := []hit{{from: "Red/Resolute", what: "beam", hull: 4}, {from: "Green/Suffren", what: "beam", hull: 3}}
	tables := sinkKirovBothWays(t, shots, boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kirov", 100, 110), boatAt("Green/Suffren", 105, 100))
	for _, reader := range []rules.Seat{"Red", "Blue", "Green", rules.Public} {
		suite.CannotTell(t, reader, tables[0], tables[1])
	}
}

func TestAHitDoesNotPriceABogeyUntilTheEnd(t *testing.T) {
	var tables []*suite.Table
	for _, kirov := range []mooring{boatAt("Blue/Kirov", 100, 150), {id: "Blue/Kirov", x: 100, y: 150, fit: "{type: pds, count: 5}"}} {
		table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), kirov)
		table.Resolve()
		g.step = stepMissiles
		g.damage(g.ship("Blue/Kirov"), hit{from: "Red/Resolute", what: "missile", hull: 1})
		tables = append(tables, table)
	}
	suite.CannotTell(t, "Red", tables[0], tables[1])
	truthOf(tables[0]).Concede("Blue", rules.Env{})
	suite.Contains(t, tables[0].JSON("Red"), `"Red": 8.1`)
}

func TestActiveScans(t *testing.T) {
	scout := mooring{id: "Red/Resolute", x: 100, y: 100, fit: "{type: superior_sensors, count: 1}, {type: pds, count: 3}"}
	table, g := moorBoats(t, "", scout, boatAt("Blue/Kirov", 100, 154), boatAt("Blue/Minsk", 150, 100), boatAt("Green/Suffren", 45, 100))
	table.Refused("Red", "Resolute: SCAN Suffren", "55 tu", "54")
	table.Refused("Red", "Resolute: SCAN Kirov; SCAN Minsk", "1 working fire control")
	table.Order("Blue", "Minsk: DECOY - / - / - / - / - / -")
	table.Resolve()
	// Superior sensors score at least 3, which tells the mass.
	suite.Contains(t, table.JSON("Red"), "mass 50")
	suite.Contains(t, table.JSON("Green"), "Kirovclass", "Resoluteclass")
	suite.Lacks(t, table.JSON("Green")+table.JSON("Blue"), "mass 50", "a score of")

	double := first(g.Ships, func(s *ship) bool { return s.Decoy != nil })
	table.Refused("Blue", double.ID.name()+": MD1", "is the decoy")
	table.Order("Blue", "Minsk: TP1")
	table.Order("Red", "Resolute: SCAN "+double.ID.name())
	table.Resolve()
	if g.ship(double.ID) != nil {
		t.Errorf("%s outlived an active scan", double.ID)
	}
}

func TestAreaECMCoversFriendsWithinTwelve(t *testing.T) {
	jammer := mooring{id: "Blue/Kirov", x: 100, y: 150, fit: "{type: area_ecm, count: 1}, {type: pds, count: 2}"}
	table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 140), jammer, boatAt("Blue/Minsk", 112, 150), boatAt("Blue/Kiev", 87, 150))
	table.Order("Blue", "Kirov: ECM ON; SCAN Resolute")
	for u, want := range map[unitID]bool{"Blue/Kirov": true, "Blue/Minsk": true, "Blue/Kiev": false, "Red/Resolute": false} {
		if g.jammed(g.ship(u)) != want {
			t.Errorf("%s is covered: %t", u, !want)
		}
	}
}
