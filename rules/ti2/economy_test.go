package ti2

import (
	"fmt"
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/state"
)

const realm = `position:
  turn: 3
  phase: %s
  systems:
    - {hex: 0, planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}
    - {hex: 1, planets: [{name: Arnor, resources: 4, influence: 2, specialty: red}, {name: Lor, resources: 2, influence: 4}]}
    - {hex: 19, home: Sol, planets: [{name: Jord, resources: 6, influence: 5}]}
    - {hex: 25, home: Hacan, planets: [{name: Arretze, resources: 3, influence: 1}]}
    - {hex: 31, home: Letnev, planets: [{name: Arc Prime, resources: 6, influence: 1}]}
  races:
    Sol: {%s}
    Hacan: {%s}
    Letnev: {credits: 0, planets: [Arc Prime]}
`

const (
	solYard   = "planets: [Jord, Arnor], units: [{at: Jord, type: space dock, count: 1}]"
	hacanHome = "planets: [Arretze]"
)

// openRealm returns a table and its live game, to be adjusted and inspected.
func openRealm(t *testing.T, phase, sol, hacan string) (*suite.Table, *state.Game) {
	t.Helper()
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: fmt.Sprintf(realm, phase, sol, hacan), Live: true})
	return table, galaxyOf(table)
}

func finishTurn(table *suite.Table) {
	for turn := table.Step().Turn; table.Step().Turn == turn && !table.Step().Over; {
		table.Resolve()
	}
}

func expectHolding(t *testing.T, g *state.Game, seat rules.Seat, hex int, want string) {
	t.Helper()
	if got := state.ForceOf(g.UnitsIn(g.Race(seat), hex)).String(); got != want {
		t.Errorf("%s has %q in hex %d, want %q", seat, got, hex, want)
	}
}

func expectPurse(t *testing.T, g *state.Game, seat rules.Seat, want int) {
	t.Helper()
	if got := g.Race(seat).Credits; got != want {
		t.Errorf("%s has %d credits, want %d", seat, got, want)
	}
}

func TestEconomy1And2ACardAndIncomeWithTrade(t *testing.T) {
	table, g := openRealm(t, "political", "credits: 0, technologies: [Sarween Tools, Micro Technology, Neural Motivator], "+solYard, hacanHome)
	g.Agenda, g.Agreements = "Closing the Wormholes", []state.Agreement{{From: "Sol", To: "Hacan"}}
	g.Marks = []state.Mark{{Kind: state.MarkHalfIncome, Race: "Hacan"}}
	table.Resolve()
	expectPurse(t, g, "Sol", 7+5+1+3)
	expectPurse(t, g, "Hacan", (3+2)/2)
	if sol, hacan := len(g.Race("Sol").Hand), len(g.Race("Hacan").Hand); sol != 2 || hacan != 1 {
		t.Errorf("hands of %d and %d, want 2 and 1", sol, hacan)
	}
}

func TestEconomy3PurchasesAreCheckedByDockAndPurse(t *testing.T) {
	table, g := openRealm(t, "economy", "credits: 40, "+solYard, hacanHome)
	table.Refused("Sol", "BUILD 7 GF AT Jord", "6 units", "7")
	table.Refused("Sol", "BUILD 5 Dreadnoughts AT Jord", "50 credits", "40")
	table.Refused("Sol", "BUILD 1 GF AT Arnor", "no Space Dock")
	table.Refused("Sol", "BUILD Space Dock ON Lor", "do not hold")
	table.Refused("Sol", "BUILD 2 Cruisers", "Name the planet")
	table.Refused("Sol", "USE Integrated Economy", "do not have")
	table.Order("Sol", "BUILD 2 Cruisers, 3 Fighters AT Jord\nBUILD Space Dock ON Arnor")
	suite.Contains(t, table.Receipt("Sol"), "39 credits", "room for 2 Fighters")
	table.Refused("Sol", "ALSO\nBUILD 1 GF AT Jord", "leave 1")
	suite.Lacks(t, table.JSON("Hacan"), "purchases")
	finishTurn(table)
	expectPurse(t, g, "Sol", 1)
	expectHolding(t, g, "Sol", 19, "2 Cruisers, 2 Fighters, 1 Space Dock")
	expectHolding(t, g, "Sol", 1, "1 Space Dock")
}

func TestPlacement1ABlockadeSparesOnlyTroops(t *testing.T) {
	table, g := openRealm(t, "economy", "credits: 40, "+solYard,
		hacanHome+", units: [{at: 19, type: cruiser, count: 1}, {at: 1, type: cruiser, count: 1}]")
	table.Order("Sol", "BUILD 1 Cruiser, 1 GF, 1 PDS AT Jord\nBUILD Space Dock ON Arnor")
	finishTurn(table)
	expectPurse(t, g, "Sol", 40-6-4-10-15)
	expectHolding(t, g, "Sol", 19, "1 Ground Force, 1 PDS, 1 Space Dock")
	expectHolding(t, g, "Sol", 1, "")
}

func TestIntegratedEconomyPlacesAtOnce(t *testing.T) {
	table, g := openRealm(t, "economy", "credits: 6, technologies: [Integrated Economy], "+solYard, hacanHome)
	table.Order("Sol", "BUILD Cruiser AT Jord\nUSE Integrated Economy")
	table.Resolve()
	if g.Phase != state.PhaseMovement {
		t.Errorf("the phase is %s", g.Phase)
	}
	expectHolding(t, g, "Sol", 19, "1 Cruiser, 1 Space Dock")
}

func TestTechnology1AWrongPriceIsCorrected(t *testing.T) {
	table, g := openRealm(t, "technology", "credits: 27, technologies: [Hylar V Assault Laser], "+solYard, hacanHome)
	table.Refused("Sol", "RESEARCH Magen Defense Grid", "needs Deep Space Cannon")
	table.Refused("Sol", "RESEARCH Antimass Deflectors", "30 credits", "27")
	table.Order("Sol", "RESEARCH Deep Space Cannon FOR 30")
	suite.Contains(t, table.Receipt("Sol"), "26 credits, not 30")
	table.Resolve()
	expectPurse(t, g, "Sol", 1)
	if !g.Race("Sol").Has("Deep Space Cannon") {
		t.Error("the technology was not delivered")
	}
}

func TestGenSynthesisAndTheFirstLevy(t *testing.T) {
	table, g := openRealm(t, "technology", "credits: 5, technologies: [Gen Synthesis], "+solYard, hacanHome)
	g.Turn = 1
	table.Refused("Sol", "USE Gen Synthesis ON Jord", "has a Space Dock")
	table.Order("Sol", "USE Gen Synthesis ON Arnor")
	table.Resolve()
	expectPurse(t, g, "Sol", 1)
	expectHolding(t, g, "Sol", 1, "2 Ground Forces")
	expectHolding(t, g, "Sol", 19, "1 Ground Force, 1 Space Dock")
}

func TestDebtSellsJustEnoughAndTheNamedAssetsFirst(t *testing.T) {
	table, g := openRealm(t, "political", "credits: 5, planets: [Jord], units: [{at: 19, type: cruiser, count: 2}, {at: Jord, type: ground force, count: 3}]", hacanHome)
	table.Refused("Sol", "SELL 3 Cruisers", "2 Cruisers")
	table.Order("Sol", "SELL 1 Cruiser")
	expectPurse(t, g, "Sol", 5)
	economy.Charge(g, g.Race("Sol"), 10, "a fine")
	expectPurse(t, g, "Sol", 0)
	expectHolding(t, g, "Sol", 19, "1 Cruiser, 1 Ground Force")
	if economy.Charge(g, g.Race("Sol"), 5, "a fine"); !g.Race("Sol").Out {
		t.Error("assets worth 4 met a debt of 5")
	}
}

func TestProgression1OneStepATurnUpToTheThrone(t *testing.T) {
	table, g := openRealm(t, "technology", "credits: 30, "+solYard, hacanHome)
	easy := *g.Box
	easy.Progression = slices.Clone(easy.Progression[:3])
	easy.Progression[1].Planets, easy.Progression[2].Planets, easy.Progression[2].Technologies = 1, 1, 0
	g.Box = &easy
	table.Resolve()
	if sol, hacan := g.Race("Sol").Rank, g.Race("Hacan").Rank; sol != 1 || hacan != 0 {
		t.Fatalf("ranks %d and %d, want 1 and 0", sol, hacan)
	}
	g.Agenda = "Closing the Wormholes"
	if finishTurn(table); table.Step().Winner != "Sol" {
		t.Errorf("the step is %+v", table.Step())
	}
}

func TestAtTheTurnLimitRankComesBeforePrecedence(t *testing.T) {
	table, g := openRealm(t, "technology", "credits: 30, "+solYard, hacanHome)
	g.TurnLimit, g.Race("Hacan").Rank = 3, 1
	if table.Resolve(); table.Step().Winner != "Hacan" {
		t.Errorf("the step is %+v", table.Step())
	}
}
