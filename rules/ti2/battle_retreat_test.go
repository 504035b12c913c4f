package ti2

import (
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func TestSpaceBattlesVOnlyShipsWithMovementLeftGoAfterRound1(t *testing.T) {
	table := theatre{sol: "9 carrier@Arnor", hacan: "1 cruiser@Lor, 1 dreadnought@Lor"}.open(t)
	table.Order("Hacan", "Cruiser, Dreadnought, Lor->Arnor")
	table.Resolve()
	table.Refused("Hacan", "AT Arnor RETREAT TO Resculon", "the way they came, to Lor")
	table.Order("Hacan", "AT Arnor RETREAT")
	suite.Contains(t, table.Receipt("Hacan"), "0 movement points left")
	table.Resolve()
	expectUnits(t, table, "Hacan", 2, "1 Cruiser")
	table.Order("Hacan", "AT Arnor RETREAT")
	table.Resolve()
	expectUnits(t, table, "Hacan", 2, "1 Dreadnought, 1 Cruiser")
}

func TestSpaceBattlesVaNoRetreatToAFleetOrABattlefield(t *testing.T) {
	table := theatre{sol: "9 carrier@Arnor, 1 cruiser@Lor", hacan: "1 cruiser@Arnor", letnev: "1 cruiser@Lor, 1 cruiser@Resculon"}.join(t)
	table.Resolve() // both Cruisers at Lor die
	table.Refused("Hacan", "AT Arnor RETREAT TO Lor", "has had a battle")
	table.Refused("Hacan", "AT Arnor RETREAT TO Resculon", "ships of Letnev")
	table.Refused("Hacan", "AT Arnor RETREAT TO Wellon", "not next to Arnor")
}

func TestSpaceBattlesVbAFleetCutOffMayNotRetreat(t *testing.T) {
	table := theatre{sol: "3 carrier@Arnor", hacan: "1 cruiser@Lor", letnev: "1 cruiser@Mecatol Rex"}.open(t)
	table.Order("Hacan", "Cruiser, Lor->Arnor")
	table.Order("Letnev", "Cruiser, Mecatol Rex->Lor")
	table.Resolve()
	table.Refused("Hacan", "AT Arnor RETREAT", "ships of Letnev at Lor")
}

func TestSpaceBattlesVcAnUnmovedFleetChoosesAndPrecedenceBreaksAClash(t *testing.T) {
	table := theatre{sol: "9 carrier@Arnor", hacan: "1 cruiser@Arnor", letnev: "1 cruiser@Arnor"}.join(t)
	table.Order("Hacan", "AT Arnor RETREAT TO Lor")
	table.Order("Letnev", "AT Arnor RETREAT TO hex 2")
	table.Resolve()
	expectUnits(t, table, "Letnev", 2, "1 Cruiser") // 31 influence against 25
	expectUnits(t, table, "Hacan", 1, "1 Cruiser")
	suite.Contains(t, table.Report("Hacan"), "could not retreat", "ships of Letnev at Lor")
}

func TestSkilledRetreatIsForDefendersAndComesBeforeAnyShot(t *testing.T) {
	table := theatre{sol: "3 cruiser@Arnor, 1 pds@Arnor", hacan: "1 dreadnought@Lor; cards: [Skilled Retreat]"}.open(t)
	table.Order("Hacan", "Dreadnought, Lor->Arnor")
	table.Resolve()
	table.Refused("Hacan", "PLAY Skilled Retreat ON Arnor", "NO INVASION")
	table.Order("Hacan", "AT Arnor NO INVASION")
	table.Order("Hacan", "PLAY Skilled Retreat ON Arnor")
	table.Resolve()
	expectUnits(t, table, "Hacan", 2, "1 Dreadnought")
	expectUnits(t, table, "Sol", 1, "3 Cruisers, 1 PDS")
}

func TestStandingOrdersFightABattleWithNoStep(t *testing.T) {
	table := theatre{sol: "4 carrier@Arnor, 1 dreadnought@Arnor", hacan: "1 cruiser@Arnor"}.open(t)
	table.Order("Sol", "STANDING RETREAT IF 2 SHIPS LEFT\nSTANDING LOSSES Dreadnought\nSTANDING SPARE Hacan")
	table.Order("Hacan", "STANDING FIGHT")
	expectStep(t, table, "Turn 3 movement", "Sol", "Hacan")
	cleared := table.Fork()
	table.Resolve()
	expectNoBattle(t, table)
	expectUnits(t, table, "Sol", 0, "2 Carriers")

	cleared.Order("Hacan", "STANDING CLEAR")
	cleared.Resolve()
	expectStep(t, cleared, "Turn 3 battle", "Hacan")
	cleared.Order("Hacan", "STANDING FIGHT")
	cleared.Resolve()
	expectNoBattle(t, cleared)
}

func TestStandingOrdersStopForTheWarning(t *testing.T) {
	table := theatre{sol: "1 cruiser@Arnor", hacan: "1 cruiser@Arnor", letnev: "3 carrier@Arnor"}.open(t)
	table.Order("Sol", "STANDING FIGHT\nSTANDING SPARE Hacan")
	table.Order("Hacan", "STANDING FIGHT\nSTANDING TARGET Letnev\nSTANDING SPARE Sol")
	table.Order("Letnev", "STANDING FIGHT")
	table.Resolve()
	expectStep(t, table, "Turn 3 battle", "Sol", "Hacan")
	table.Resolve()
	expectNoBattle(t, table)
	expectUnits(t, table, "Sol", 1, "")
}

func TestStandingOrdersPlaySkilledRetreat(t *testing.T) {
	table := theatre{sol: "3 cruiser@Arnor", hacan: "1 cruiser@Arnor; cards: [Skilled Retreat]"}.open(t)
	table.Order("Sol", "STANDING FIGHT")
	table.Order("Hacan", "STANDING FIGHT\nSTANDING PLAY Skilled Retreat")
	table.Resolve()
	expectNoBattle(t, table)
	expectUnits(t, table, "Hacan", 0, "1 Cruiser")
}

func TestStandingOrdersAreSecret(t *testing.T) {
	table := theatre{sol: "1 cruiser@Arnor", hacan: "1 cruiser@Lor"}.open(t)
	other := table.Fork()
	table.Order("Sol", "STANDING TARGET Hacan\nSTANDING RETREAT IF 1 SHIP LEFT")
	other.Order("Sol", "STANDING SPARE Hacan\nSTANDING FIGHT")
	suite.CannotTell(t, "Hacan", table, other)
}

func TestASkilledRetreatMayJoinTheRacesOwnShips(t *testing.T) {
	table := theatre{sol: "3 cruiser@Arnor", hacan: "1 cruiser@Arnor, 1 cruiser@Lor; cards: [Skilled Retreat]"}.join(t)
	table.Order("Hacan", "PLAY Skilled Retreat ON Arnor TO Lor")
	expectUnits(t, table, "Hacan", 2, "2 Cruisers")
}
