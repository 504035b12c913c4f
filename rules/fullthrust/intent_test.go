package fullthrust

import (
	"slices"
	"testing"

	"example.org/umpire/rules/internal/suite"
)

// foreGun is the fit of a boat whose best beam fires only ahead.
const foreGun = "{type: beam, count: 1, class: 3, arcs: [F]}, {type: pds, count: 1}"

func TestAShipMakesForAFoesDriftPoint(t *testing.T) {
	for _, given := range []string{"MOVE TO Kirov", "MOVE TO NEAREST", "ALWAYS MOVE TO Kirov"} {
		table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), mooring{id: "Blue/Kirov", x: 100, y: 102, velocity: 3}, boatAt("Blue/Minsk", 100, 50))
		if table.Order("Red", "Resolute: "+given); planned(g) != "Resolute: MD5" {
			t.Errorf("%s comes to %q", given, planned(g))
		}
	}
	table, g := line(t, "")
	table.Order("Red", "Ark: ALWAYS MOVE TO Kiev")
	suite.Lacks(t, table.Receipt("Red"), "cannot fully obey")
	table.Resolve()
	suite.Contains(t, table.Report("Red"), "ALWAYS MOVE TO Blue/Kiev, for Ark")
	g.ship("Blue/Kiev").Destroyed = true
	table.Resolve()
	suite.Lacks(t, table.Receipt("Red"), "Kiev")
}

func TestMakingForAFoeUsesOnlyWhatTheMapShows(t *testing.T) {
	red := boatAt("Red/Resolute", 100, 100)
	a, _ := moorBoats(t, "", red, boatAt("Blue/Kirov", 113.45, 150))
	b, _ := moorBoats(t, "", red, boatAt("Blue/Kirov", 112.6, 150))
	suite.CannotTell(t, "Red", a, b, "Resolute: MOVE TO Kirov", "ALL: ALWAYS MOVE TO NEAREST")
}

func TestTheReceiptSaysWhichWayAMoveMisses(t *testing.T) {
	for given, want := range map[string]string{
		"STOP":                     "ends 4 tu beyond 100,100", // 10, less 6 of thrust
		"MOVE TO 100,120; FACE 12": "ends 4 tu short of 100,120",
		"MOVE TO 110,110; FACE 12": "ends 7 tu wide of 110,110", // a push of 3
	} {
		table, _ := moorBoats(t, "", mooring{id: "Red/Resolute", x: 100, y: 100, velocity: 10}, boatAt("Blue/Kirov", 400, 400))
		table.Order("Red", "Resolute: "+given)
		suite.Contains(t, table.Receipt("Red"), want)
	}
}

func TestAShipThatTurnsAwayIsWarnedAndThenHasNoFoeInArc(t *testing.T) {
	table, _ := moorBoats(t, "", mooring{id: "Red/Resolute", x: 100, y: 100, velocity: 4, fit: foreGun}, boatAt("Blue/Kirov", 100, 130))
	table.Order("Red", "Resolute: STOP; FACE Kirov")
	suite.Lacks(t, table.Receipt("Red"), "facing away")
	table.Order("Red", "Resolute: STOP; ALWAYS FIRE beam 1 AT NEAREST")
	suite.Contains(t, table.Receipt("Red"), "ends facing away from Kirov, with 1 of its 2 weapons in arc", "write Resolute: STOP; FACE Kirov")
	table.Resolve()
	suite.Contains(t, table.Receipt("Red"), "has no foe in arc: Kirov is in range, but in arc A")
}

func TestFireAtTheNearestOutlastsItsFirstTarget(t *testing.T) {
	for given, want := range map[string]unitID{"FIRE ALL AT NEAREST": "Blue/Minsk", "FIRE beam 1 AT NEAREST": "Blue/Minsk", "FIRE ALL AT Kirov": ""} {
		table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kiev", 100, 120), boatAt("Blue/Kirov", 100, 110), boatAt("Blue/Minsk", 100, 115))
		table.Order("Red", "Resolute: "+given)
		g.adoptPlans()
		g.ship("Blue/Kirov").Destroyed = true // as by fighters, which strike first
		table.Resolve()
		var fired unitID
		if i := slices.IndexFunc(g.Log, func(e event) bool { return e.Kind == evFired }); i >= 0 {
			fired = g.Log[i].Target
		}
		if fired != want {
			t.Errorf("%s fires at %q, want %q", given, fired, want)
		}
	}
}
