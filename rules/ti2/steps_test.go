package ti2

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
)

func expectStep(t *testing.T, table *suite.Table, label string, awaited ...rules.Seat) {
	t.Helper()
	if step := table.Step(); step.Label != label || !slices.Equal(step.Awaited, awaited) {
		t.Fatalf("%s awaits %v, want %s and %v", step.Label, step.Awaited, label, awaited)
	}
}

const printedMovement = "1st Phase:\n\n2 Ground Forces, Arnor->Carrier\n\nCarrier, 2 GFs, Arnor->Mecatol Rex\n\n" +
	"3 Cruisers, Resculon->Arnor\n\n2nd Phase\n\n3 Cruisers, Arnor->Mecatol Rex\n\n3rd Phase\n\nNone\n"

func TestAStepAwaitsOnlyThoseWithAChoice(t *testing.T) {
	table := openGalaxy(t, "political", "movement")
	expectStep(t, table, "Turn 3 movement", "Sol", "Hacan") // ships, and a card
	table.Resolve()
	expectStep(t, table, "Turn 3 technology", "Hacan") // no battle, no invasion, and Sol is short of 30
	table.Resolve()
	expectStep(t, table, "Turn 4 political", "Sol", "Hacan", "Letnev")
}

func TestAnOrderForAnotherPhaseIsRefusedWithTheReason(t *testing.T) {
	table := openGalaxy(t, "political", "economy")
	table.Refused("Sol", "3 Cruisers, Resculon->Arnor", "for the Movement Phase", "LATER")
	table.Refused("Sol", "TRADE WITH Hacan GIVE 5 credits", "for the Political Phase")
	if answer := table.Send("Sol", "Research is going slowly"); len(answer.Refused) > 0 {
		t.Errorf("chat was refused: %v", answer)
	}
}

func TestOrdersSentAheadAnswerTheirSteps(t *testing.T) {
	table := openGalaxy(t)
	// 22 credits: two more than Sol has before its income.
	table.Order("Sol", "LATER\nBUILD 1 Dreadnought, 2 Cruisers AT Jord\n"+printedMovement+"END")
	if !slices.Contains(table.Awaited(), "Sol") {
		t.Error("orders sent ahead answered the open step")
	}
	suite.Contains(t, table.Receipt("Sol"), "Sent ahead for the Economy Phase", "Sent ahead for the Movement Phase")
	table.Resolve()
	for range 2 {
		if step := table.Step(); step.Kind == "economy" || step.Kind == "movement" {
			if slices.Contains(step.Awaited, "Sol") {
				t.Fatalf("%s awaits Sol:\n%s", step.Label, table.Report("Sol"))
			}
			table.Resolve()
		}
	}
	shown := shownState(t, table)
	for _, want := range []shownLot{{"Sol", "carrier", 1, 0}, {"Sol", "ground force", 2, 0}, {"Sol", "cruiser", 3, 0}} {
		if !slices.Contains(shown.Units, want) {
			t.Errorf("no %v in %v", want, shown.Units)
		}
	}
	if got := shown.Races[0].Credits; got != 20+10-22 {
		t.Errorf("Sol has %d credits", got)
	}
}

func TestOrdersSentAheadAreCheckedOnArrivalAndAgain(t *testing.T) {
	table := openGalaxy(t)
	table.Refused("Sol", "LATER\nBUILD 4 Dreadnoughts AT Jord\nEND", "cannot be sent ahead", "40")
	table.Refused("Sol", "LATER\nVOTE FOR\nEND", "not an order for a later phase")
	table.Order("Sol", "LATER\nBUILD 3 Dreadnoughts AT Jord\nEND")
	table.Order("Sol", "TRADE WITH Hacan GIVE 5 credits")
	table.Order("Hacan", "ACCEPT Sol")
	table.Resolve()
	expectStep(t, table, "Turn 3 economy", "Sol", "Hacan") // Hacan can afford a dock
	suite.Contains(t, table.Report("Sol"), "was not carried out")
}

func TestACardSentAheadStaysSecretUntilItsPhase(t *testing.T) {
	table := openGalaxy(t, "political", "economy", "[Veto]", "[Council Dissolved]", "cards: []", "cards: [Sabotage]")
	table.Order("Hacan", "LATER\nPASS MOVEMENT\nPLAY Council Dissolved\nEND")
	table.Resolve()
	expectStep(t, table, "Turn 3 movement", "Sol")
	suite.Lacks(t, table.Everything("Letnev"), "Council Dissolved")
	table.Resolve()
	suite.Contains(t, table.Notices("Letnev"), "Council Dissolved")
	if got := table.Step().NotBefore; !got.Equal(table.Now.Add(24 * time.Hour)) {
		t.Errorf("the step is held until %v", got)
	}
}

func TestGuideline14ANewPlayerWaitsForThePoliticalPhase(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: strings.Replace(smallGalaxy, "political", "movement", 1), Live: true})
	table.Game().Muster(nil, rules.Env{Replaced: "Sol"})
	expectStep(t, table, "Turn 3 movement", "Hacan")
	table.Refused("Sol", "3 Cruisers, Resculon->Arnor", "next Political Phase")
	table.Resolve()
	table.Resolve()
	expectStep(t, table, "Turn 4 political", "Sol", "Hacan", "Letnev")
	table.Order("Sol", "VOTE ABSTAIN")
}

func TestTheLastRaceNotToConcedeWins(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: smallGalaxy, Live: true})
	g, _ := table.Game().(rules.Conceder)
	g.Concede("Sol", rules.Env{Dice: rules.NewDice("")})
	expectStep(t, table, "Turn 3 political", "Hacan", "Letnev")
	g.Concede("Hacan", rules.Env{Dice: rules.NewDice("")})
	if step := table.Step(); !step.Over || step.Winner != "Letnev" || len(shownState(t, table).Units) > 0 {
		t.Errorf("got %+v", step)
	}
}

func TestBattleAndInvasionOrdersCanBeSentAhead(t *testing.T) {
	table := openGalaxy(t, "political", "movement", "cards: [Veto]", "units: [{at: 0, type: carrier}]")
	table.Order("Sol", printedMovement+"LATER\nAT Mecatol Rex FIRE 3 Cruisers ON Hacan\nINVADE Mecatol Rex WITH 2 GF\nEND")
	table.Resolve()
	expectStep(t, table, "Turn 3 battle", "Hacan")
	g, _ := table.Game().(rules.Conceder)
	g.Concede("Hacan", rules.Env{Dice: rules.NewDice("")})
	table.Resolve()
	expectStep(t, table, "Turn 4 political", "Sol", "Letnev")
	if owner := shownState(t, table).Systems[0].Planets[0].Owner; owner != "Sol" {
		t.Errorf("Mecatol Rex belongs to %q:\n%s", owner, table.Report("Sol"))
	}
}

func TestAConcessionDuringSetUpLeavesAGameToPlay(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: "players: {Ann: open, Bob: open, Cy: open}", Live: true})
	g, _ := table.Game().(rules.Conceder)
	g.Concede(table.Awaited()[0], rules.Env{Dice: rules.NewDice("")})
	for range box.Hexes {
		if table.Step().Turn == 0 {
			table.Resolve()
		}
	}
	if step := table.Step(); step.Label != "Turn 1 political" || len(step.Awaited) != 2 {
		t.Errorf("got %+v", step)
	}
}
