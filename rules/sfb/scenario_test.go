package sfb_test

import (
	"fmt"
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/sfb"
)

func TestScenarioFaultsNameLineAndFix(t *testing.T) {
	good := read(t, "testdata/battle.yaml")
	for _, c := range []struct{ old, faulty, fix string }{
		{"title: Test", "reveiw: true", "Did you mean review?"},
		{"title: Test", "codes: spokn", "Did you mean spoken?"},
		{"title: Test", "impulses_per_step: 0", "from 1 to 32"},
		{"title: Test", "duel: true\nimpulses_per_step: 4", "half turns"},
		{"title: Test", "map: {columns: 100}", "from 1 to 99"},
		{"command_rating: 3", "command_rating: 3, position: 4301 A", "off the map"},
		{"command_rating: 3", "command_rating: 3, position: 0101", "facing is missing"},
		{"title: Test", "briefing: soon", "such as 3d"},
		{"flagship: Star League", "flagship: Star Leage", "Did you mean Star League?"},
		{"flagship: Star League", "flagship: Shrike", "on the Klingon side"},
		{"leader: Kongo", "leader: Shrike", "on the Klingon side"},
		{"[Kongo, Xerxes, Möwe]", "[Kongo]", "at least one other ship"},
		{"Möwe]}", "Möwe]}\n      - {name: Blue, ships: [Hermes, Xerxes]}", "already in Red squadron"},
		{"Möwe]}", "Möwe]}\n      - {name: red, ships: [Hermes, Gold]}", "already has a squadron"},
		{"name: Hermes", "name: KONGO", "already a ship called KONGO"},
		{"name: Hermes", "name: Fleet", "meaning of its own"},
		{"name: Hermes", "name: 'Hermes: II'", "Leave out colons"},
		{"FF, command_rating: 3", "FF", `needs a "command_rating"`},
		{"command_rating: 3", "command_rating: -3", "from 0 to 99"},
		{"kind: pfs", "kind: barge", "ship, fighters, pfs or shuttle"},
		{"base: Kongo", "base: Gold", "no starship"},
		{"command_rating: 3", "command_rating: 3, base: Kongo", "Only small craft"},
	} {
		before, after, _ := strings.Cut(good, c.old)
		_, _, err := suite.Setup{System: sfb.System{}, Scenario: before + c.faulty + after}.New()
		line := fmt.Sprintf("line %d: ", strings.Count(before+c.faulty, "\n")+1)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, line) || !strings.Contains(got, c.fix) || strings.Contains(got, "\n") {
			t.Errorf("%s: want one fault, %s… %s; got %v", c.faulty, line, c.fix, err)
		}
	}
}

func TestEveryFaultIsNamedAtOnce(t *testing.T) {
	_, _, err := suite.Setup{System: sfb.System{}, Scenario: "codes: x\nsides:\n- ships: [{}]\n  squadrons: [{}]\n- name: B"}.New()
	suite.Contains(t, fmt.Sprint(err), "line 1: No code rule", `side needs a "name"`, `ship needs a "name"`,
		`needs a "flagship"`, "line 4: A squadron needs a name", `line 5: This side needs "ships"`)
}

func TestSmallFleetsAreWarnedOf(t *testing.T) {
	_, warnings, err := battle(t).New()
	if err != nil || len(warnings) != 1 {
		t.Fatalf("error %v, warnings %v", err, warnings)
	}
	suite.Contains(t, warnings[0].Message, "Klingon has 3 ships")
}

func TestADuelNeedsNoFleetAndDrawsNoWarning(t *testing.T) {
	_, warnings, err := suite.Setup{System: sfb.System{}, Scenario: read(t, "../../scenarios/cruiser-duel.yaml")}.New()
	if err != nil || len(warnings) > 0 {
		t.Errorf("error %v, warnings %v", err, warnings)
	}
}
