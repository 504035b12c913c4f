package ti2

import (
	"slices"
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/state"
)

func openQuickly(t *testing.T, changes ...string) *suite.Table {
	t.Helper()
	return openGalaxy(t, append(changes, "position:", "pace: quick\nposition:")...)
}

func TestAQuickTurnHasTwoSteps(t *testing.T) {
	table := openQuickly(t, "credits: 20", "credits: 50")
	table.Refused("Sol", "BUILD 6 Dreadnoughts AT Jord\nBUILD Space Dock ON Arnor", "leave 0 of your 60")
	table.Order("Sol", "CANCEL\nBUILD 2 Cruisers AT Jord")
	if slices.Contains(table.Awaited(), "Sol") {
		t.Error("purchases did not make Sol ready")
	}
	suite.Contains(t, table.Receipt("Sol"), "In all 12 credits, which leaves you 48")
	table.Resolve()
	expectStep(t, table, "Turn 3 movement", "Sol", "Hacan", "Letnev")
	table.Order("Sol", "Carrier, 2 GF, Arnor->Mecatol Rex\nINVADE Mecatol Rex WITH 2 GF\nRESEARCH Enviro Compensator")
	table.Order("Sol", "RESEARCH Antimass Deflectors FOR 26")
	suite.Contains(t, table.Receipt("Sol"), "costs you 30 credits, not 26", "INVADE Mecatol Rex")
	table.Resolve()
	expectStep(t, table, "Turn 4 political", "Sol", "Hacan", "Letnev")
	expectUnits(t, table, "Sol", 19, "2 Cruisers, 1 Space Dock")
	expectCredits(t, table, 50+10-12-30)
	if g := galaxyOf(table); g.Planet("Mecatol Rex").Owner != "Sol" || !g.Race("Sol").Has("Antimass Deflectors") {
		t.Error(table.Report("Sol"))
	}
}

func TestAQuickPhaseOpensForAnOrderThatNoLongerStands(t *testing.T) {
	table := openQuickly(t)
	table.Order("Sol", "BUILD 3 Dreadnoughts AT Jord\nTRADE WITH Hacan GIVE 5 credits")
	table.Order("Hacan", "ACCEPT Sol")
	table.Resolve()
	expectStep(t, table, "Turn 3 economy", "Sol")
	suite.Contains(t, table.Report("Sol"), "BUILD 3 Dreadnoughts AT Jord", "was not carried out")
	suite.Contains(t, table.Report("Hacan"), "needs nothing from you")
}

func TestAQuickPhaseOpensForACardToBeAnswered(t *testing.T) {
	table := openQuickly(t, "political", "movement", "[Veto]", "[Rally of the People]", "cards: []", "cards: [Sabotage]")
	table.Refused("Sol", "PLAY Rally of the People", "do not hold")
	table.Order("Hacan", "PLAY Rally of the People")
	suite.Lacks(t, table.Everything("Letnev"), "Rally")
	table.Resolve()
	expectStep(t, table, "Turn 3 technology")
	table.Order("Sol", "PLAY Sabotage")
	expectStep(t, table, "Turn 3 technology", "Hacan")
}

func TestAQuickPositionOpensAtItsOwnPhase(t *testing.T) {
	expectStep(t, openQuickly(t, "political", "economy"), "Turn 3 economy", "Sol", "Hacan")
}

func TestAPDSOrderSentWithTheMovesServesBothShots(t *testing.T) {
	for order, left := range map[string]string{"PASS": "3 Carriers", "PDS Arnor HOLD": "5 Carriers", "PDS Arnor ON Letnev": "5 Carriers"} {
		table := theatre{more: "pace: quick", sol: "1 pds@Arnor", hacan: "5 carrier@Arnor"}.open(t)
		table.Order("Sol", order)
		table.Resolve()
		expectStep(t, table, "Turn 4 political", "Sol", "Hacan", "Letnev", "Jol-Nar")
		expectUnits(t, table, "Hacan", 1, left)
	}
}

func TestAQuickMapTakesAStepForEachRing(t *testing.T) {
	for players, systems := range map[int]int{2: 25, 3: 28, 4: 37, 5: 37, 6: 37} {
		table := suite.Open(t, suite.Setup{System: System{}, Scenario: "pace: quick\n" + galaxyFor(players, "build")})
		for _, label := range []string{"Map 1", "Map 2", "Map 3"} {
			expectStep(t, table, label, table.Seats()...)
			table.Resolve()
		}
		if g := galaxyOf(table); g.Phase == state.PhaseTiles || len(g.Systems) != systems {
			t.Errorf("%d players are at %s with %d systems, want %d", players, g.Label(), len(g.Systems), systems)
		}
	}
}

func TestTwoPlayersHaveNoCouncilAndNoCardsForOne(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: galaxyFor(2, "build")})
	g := galaxyOf(table)
	if homes := g.Races[0].Home + g.Races[1].Home; homes != 19+28 || len(g.Races[0].Tiles) != 11 {
		t.Errorf("the homes add up to %d, and a hand is %v", homes, g.Races[0].Tiles)
	}
	if cards := len(g.Hidden.ActionDeck) + len(g.Races[0].Hand) + len(g.Races[1].Hand); cards != 51-6 || slices.Contains(g.Hidden.ActionDeck, "Veto") {
		t.Errorf("there are %d cards: %v", cards, g.Hidden.ActionDeck)
	}
}
