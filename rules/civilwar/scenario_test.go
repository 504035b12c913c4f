package civilwar

import (
	"fmt"
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func TestScenarioFaultsNameLineAndFix(t *testing.T) {
	for _, c := range [][3]string{
		{"review: false", "reveiw: false", "Did you mean review?"},
		{"review: false", "turn_minutes: 0", "from 1 to 1440"},
		{"1863-07-01 07:00", "7/1/1863 07:00", "year first"},
		{`from: "20:00"`, "from: dusk", "no time of day"},
		{`, until: "05:00"`, "", `needs "from" and "until"`},
		{"aides: 1", "aides: -1", "from 0 to 20"},
		{"name: Union", "name: CONFEDERATE", "already a side"},
		{"name: Kemper", "name: LAW", "already a commander"},
		{"name: Kemper", "name: Kemper (Va)", "Leave out"},
		{"reports_to: Pickett", "reports_to: Picket t2", "Did you mean Pickett?"},
		{"reports_to: Pickett", "reports_to: Meade", "No Confederate commander"},
		{"reports_to: Pickett", "reports_to: Kemper", "in a circle"},
		{", hex: [30, 55]", "", `needs a "hex"`},
		{"[30, 55]", "[40, 55]", "off the map"},
		{" command_points: 9,", "", `needs "command_points"`},
		{"morale: a", "morale: G", "A, B, C, D, E or F"},
		{"morale: a", "fatigue: red", "none, yellow or max"},
		{"morale: a", "casualties: 101", "from 0 to 100"},
		{"morale: a", "distance: 5", `needs "arrives"`},
		{"1863-07-01 08:00", "1963-07-01 08:00", "Check the date"},
	} {
		good, bad, advice := c[0], c[1], c[2]
		at := strings.Index(drillGround, good)
		_, _, err := suite.Setup{System: System{}, Scenario: strings.Replace(drillGround, good, bad, 1)}.New()
		faults := strings.Split(fmt.Sprint(err), "\n")
		if line := 1 + strings.Count(drillGround[:at], "\n"); len(faults) != 1 || !strings.HasPrefix(faults[0], fmt.Sprint("line ", line, ":")) || !strings.Contains(faults[0], advice) {
			t.Errorf("%q: got %q; want %q on line %d", bad, faults, advice, line)
		}
	}
}

func TestStartIsReadInAnyPlainSpelling(t *testing.T) {
	for _, typed := range []string{"1863-07-01 14:00", "1863-07-01T14:00:00Z", "1 July 1863, 2:00 PM", "jul 1, 1863 2pm"} {
		var m moment
		if err := m.UnmarshalText([]byte(typed)); err != nil || (calendar{Start: m.at}).date(1) != "2:00pm, 1 July 1863" {
			t.Errorf("%q: %v, %v", typed, m.at, err)
		}
	}
}
