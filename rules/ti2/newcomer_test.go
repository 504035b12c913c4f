package ti2

import (
	"fmt"
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func TestReceiptWarnsOfALandingThatTheMovesDoNotAllow(t *testing.T) {
	const fleet = "1 carrier@Arnor; 3 GF@Arnor; 1 dreadnought@Arnor; +Spatial Jump"
	for orders, want := range map[string]string{
		"INVADE Lor WITH 1 GF":                                       "No ship of yours is ordered to end its move at Lor.",
		"BOMBARD Arretze WITH 1 Dreadnought":                         "No ship of yours is ordered to end its move at Arretze.",
		"Carrier, 1 GF, Arnor->Lor\nINVADE Lor WITH 2 GF":            "carries 1 Ground Force, and your orders there need 2",
		"Carrier, 2 GF, Arnor->Lor\nINVADE Lor WITH 2 GF":            "", // if Hacan's Cruiser is beaten
		"JUMP Carrier, 2 GF, Arnor->Wellon\nINVADE Wellon WITH 2 GF": "",
		"Carrier, 2 GF, Arnor->Lor\nINVADE Mecatol Rex WITH 2 GF":    "at Mecatol Rex.",
	} {
		tb := suite.Open(t, suite.Setup{System: System{}, Scenario: "pace: quick\n" + fmt.Sprintf(starLanes, "", laneRace(fleet), laneRace("1 cruiser@Lor"))})
		tb.Order("Sol", orders)
		if got := tb.Receipt("Sol"); strings.Contains(got, "will fail") != (want != "") {
			t.Errorf("%s\nwant the warning %q in\n%s", orders, want, got)
		} else {
			suite.Contains(t, got, want)
		}
	}
}

func TestALandingSentAheadIsJudgedByMovesSentAhead(t *testing.T) {
	tb := openGalaxy(t)
	tb.Order("Sol", "LATER\nCarrier, 2 GF, Arnor->Mecatol Rex\nINVADE Mecatol Rex WITH 1 GF\nINVADE Arretze WITH 1 GF\nEND")
	if got := tb.Receipt("Sol"); strings.Count(got, "will fail") != 1 || !strings.Contains(got, "end its move at Arretze") {
		t.Errorf("want one warning, of Arretze:\n%s", got)
	}
}

func TestAGoalOutOfRangeIsTheFirstReasonGiven(t *testing.T) {
	tb := openLanes(t, "1 carrier@Arnor; 1 cruiser@Arnor", "")
	tb.Refused("Sol", "Carrier, Arnor->Jord", "A Carrier of yours can move 1 hex this turn, and Jord is 2 hexes from Arnor.")
	tb.Refused("Sol", "Cruiser, Arnor->Jord", "Name every system on the way.")
	tb.Refused("Sol", "Cruiser, Arnor->Quann", "Name every system on the way.") // by the wormhole at Lor
	tb.Refused("Sol", "Carrier, Arnor->Quann", "Quann is 2 hexes from Arnor.")
}

func TestReportGivesTheReadersOwnSpeeds(t *testing.T) {
	suite.Contains(t, openLanes(t, "1 carrier@Arnor", "").Report("Sol"), "Dreadnought 1, Carrier 1, Cruiser 2.")
	suite.Contains(t, openLanes(t, "1 carrier@Arnor; +XRD Transporter", "").Report("Sol"), "Carrier 2,")
}

func TestFirstReportExplainsItsTerms(t *testing.T) {
	tb := suite.Open(t, suite.Setup{System: System{}, Scenario: shipped(t, "rivals")})
	suite.Contains(t, tb.Report("Red"), "The ranks are Warlord, Foundation", "4/2 has 4 resources", "technology of that colour", "is a red tile", "(PDS)")
	suite.Contains(t, openGalaxy(t).Report("Sol"), "Sol leads, at the rank of Warlord, with more influence than")
}

func TestAStepIsAnswerableOnlyWithASabotage(t *testing.T) {
	for hand, want := range map[string]bool{"[Veto]": false, "[Sabotage]": true} {
		tb := openGalaxy(t, "cards: []", "cards: [Stellar Criminals]", "[Veto]", hand)
		tb.Order("Sol", "PLAY Stellar Criminals ON Hacan")
		tb.Order("Hacan", "VOTE FOR")
		if told := strings.Contains(tb.Receipt("Hacan"), "waits for your answer"); tb.Step().Answerable != want || told != want {
			t.Errorf("holding %s: answerable %v, told %v", hand, tb.Step().Answerable, told)
		}
		if tb.Order("Hacan", "ALLOW"); tb.Step().Answerable {
			t.Errorf("holding %s, Hacan is waited for after ALLOW", hand)
		}
	}
}
