package ti2

import (
	"reflect"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

// The Cruisers kill two Carriers a round, and the Carriers never hit.
func carriersAtBay() theatre { return theatre{sol: "2 cruiser@Arnor", hacan: "9 carrier@Arnor"} }

func TestOrdersForAWholeBattleFightItAtOnce(t *testing.T) {
	for order, left := range map[string]string{
		"FIGHT": "", "RETREAT AFTER ROUND 2 TO Lor": "5 Carriers", "RETREAT IF 3 SHIPS LEFT TO Lor": "3 Carriers",
	} {
		for _, withTheMoves := range []bool{true, false} {
			table := carriersAtBay().open(t)
			if !withTheMoves {
				table.Resolve()
			}
			table.Order("Sol", "AT Arnor FIGHT")
			table.Order("Hacan", "STANDING RETREAT IF 8 SHIPS LEFT\nAT Arnor "+order)
			table.Resolve()
			expectNoBattle(t, table)
			expectUnits(t, table, "Hacan", 2, left)
			expectUnits(t, table, "Hacan", 1, "")
		}
	}
}

func TestFireAndLossesHoldWithAWholeBattleOrder(t *testing.T) {
	table := theatre{sol: "1 cruiser@Arnor", hacan: "3 carrier@Arnor, 2 fighter@Arnor", jolNar: "9 carrier@Arnor"}.join(t)
	table.Order("Sol", "AT Arnor FIRE ON Hacan\nAT Arnor FIGHT")
	table.Order("Hacan", "AT Arnor LOSSES Carrier\nAT Arnor FIGHT")
	table.Resolve()
	expectStep(t, table, "Turn 3 battle 2", "Jol-Nar")
	table.Resolve()
	expectUnits(t, table, "Hacan", 1, "1 Carrier, 2 Fighters")
	for range 4 { // the last of Hacan's five goes in round 5
		table.Resolve()
	}
	expectUnits(t, table, "Jol-Nar", 1, "8 Carriers")
}

func TestARetreatThatIsBarredIsTriedAgain(t *testing.T) {
	table := theatre{sol: "2 cruiser@Arnor", hacan: "9 carrier@Lor"}.open(t)
	table.Order("Sol", "AT Arnor FIGHT")
	table.Order("Hacan", "9 Carriers, Lor->Arnor\nAT Arnor RETREAT AFTER ROUND 1") // with no movement left
	table.Resolve()
	expectUnits(t, table, "Hacan", 2, "5 Carriers")
	want := []shownMove{{"Hacan", "carrier", 9, []int{2, 1}, false}, {"Hacan", "carrier", 5, []int{1, 2}, true}}
	if got := shownState(t, table).Moves; !reflect.DeepEqual(got, want) {
		t.Errorf("the moves are %v, want %v", got, want)
	}
}

func TestNoRetreatIsForOneRound(t *testing.T) {
	table := carriersAtBay().open(t)
	table.Order("Hacan", "AT Arnor RETREAT AFTER ROUND 1 TO Lor")
	table.Resolve()
	table.Order("Hacan", "AT Arnor NO RETREAT")
	suite.Contains(t, table.Receipt("Hacan"), "You stay for this round")
	table.Resolve()
	expectUnits(t, table, "Hacan", 1, "7 Carriers")
	table.Resolve()
	expectUnits(t, table, "Hacan", 2, "5 Carriers")
}

func TestAnOrderForOneBattleDoesNotAnswerAnother(t *testing.T) {
	table := theatre{sol: "2 cruiser@Arnor, 1 cruiser@Lor", hacan: "1 carrier@Arnor, 1 carrier@Lor"}.open(t)
	table.Order("Sol", "AT Arnor FIGHT\nAT Wellon FIGHT")
	table.Order("Hacan", "STANDING FIGHT")
	table.Resolve()
	expectStep(t, table, "Turn 3 battle", "Sol")
	expectUnits(t, table, "Hacan", 1, "")
	expectUnits(t, table, "Hacan", 2, "1 Carrier")
	suite.Contains(t, table.Report("Sol"), `"AT Wellon FIGHT" was not needed`)
}

func TestNobodyCanTellWhoseOrdersAnswerABattle(t *testing.T) {
	for _, pace := range []string{"rulebook", "quick"} {
		for _, order := range []string{"STANDING FIGHT", "AT Arnor RETREAT AFTER ROUND 4"} {
			th := carriersAtBay()
			th.more = "pace: " + pace
			a, b := th.open(t), th.open(t)
			b.Order("Sol", order)
			for range 2 {
				a.Resolve()
				b.Resolve()
				for _, seat := range []rules.Seat{"Hacan", "Letnev", rules.Public} {
					suite.CannotTell(t, seat, a, b)
				}
			}
			expectStep(t, b, "Turn 3 battle 2", "Hacan")
		}
	}
}

func TestPartnersFireOnlyOnOrderOrInAnswer(t *testing.T) {
	table := theatre{sol: "3 cruiser@Arnor", hacan: "2 cruiser@Arnor", position: "agreements: [[Sol, Hacan]]"}.join(t)
	table.Order("Sol", "AT Arnor FIRE 1 Cruiser ON Hacan\nAT Arnor HOLD FIRE")
	table.Resolve()
	expectUnits(t, table, "Sol", 1, "3 Cruisers")
	table.Resolve() // Hacan has been fired on, and Sol has not
	expectUnits(t, table, "Sol", 1, "2 Cruisers")
	expectUnits(t, table, "Hacan", 1, "1 Cruiser")
}

func expectCredits(t *testing.T, table *suite.Table, want ...int) {
	t.Helper()
	for i, credits := range want {
		if r := galaxyOf(table).Races[i]; r.Credits != credits {
			t.Errorf("%s has %d credits, want %d", r, r.Credits, credits)
		}
	}
}

func TestAllWhoBreakATruceAtOneMomentPay(t *testing.T) {
	table := theatre{sol: "2 cruiser@Arnor", hacan: "3 carrier@Arnor", letnev: "2 cruiser@Lor", jolNar: "3 cruiser@Lor"}.join(t)
	table.Order(rules.Moderator, "EFFECT ALL truce_fine 35")
	toTheDeath := table.Fork()
	table.Order("Sol", "AT Arnor FIRE ON Hacan")
	table.Order("Letnev", "AT Lor FIRE ON Jol-Nar")
	table.Resolve()
	expectCredits(t, table, 5, 40, 5, 40)
	expectUnits(t, table, "Letnev", 2, "2 Cruisers")

	for range 3 { // a warning, the declaration, and a round of fire
		toTheDeath.Resolve()
	}
	expectCredits(t, toTheDeath, 40, 40, 40, 40)
	expectUnits(t, toTheDeath, "Hacan", 1, "1 Carrier")
}
