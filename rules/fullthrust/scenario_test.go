package fullthrust

import (
	"fmt"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/words"
)

func TestScenarioFaults(t *testing.T) {
	const blue = "\n  - {name: Blue}"
	for scenario, want := range map[string]string{
		"arena: 5":                       "from 50 to 10000",
		"points: 0":                      "points limit",
		"defeat_at: -1":                  "not -1",
		"retire_after: -2":               "for never",
		"seats: [{name: Red}]":           "this scenario has 1",
		"seats:" + blue + blue:           "Two seats are called Blue",
		"seats:\n  - {name: a/b}" + blue: "could not be written",
		"seats:\n  - {name: Red, fleet: lost.yaml}" + blue:                                            "lost.yaml cannot be read",
		"points: 100\nseats:\n  - {name: Red, fleet: Red.yaml}" + blue:                                "161",
		"seats:\n  - {name: Red, start: {Resolute: {x: 1, y: 1}}}" + blue:                             "no fleet",
		"seats:\n  - {name: Red, fleet: Red.yaml, start: {Resolut3: {x: 1, y: 1}}}" + blue:            "Did you mean Resolute?",
		"seats:\n  - {name: Red, fleet: Red.yaml, start: {Resolute: {x: 1}}}" + blue:                  "both x and y",
		"seats:\n  - {name: Red, fleet: Red.yaml, start: {Resolute: {x: 501, y: 1}}}" + blue:          "outside the arena",
		"seats:\n  - {name: Red, fleet: Red.yaml, start: {Resolute: {x: 1, y: 1, facing: 0}}}" + blue: "clock point",
	} {
		setup := boatScenario("", boatAt("Red/Resolute", 1, 1))
		setup.Scenario = scenario
		_, _, err := setup.New()
		suite.Contains(t, fmt.Sprint(err), want)
	}
}

func TestOpenSeatsAreDroppedAndMissingFleetsMadeUp(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: "arena: 500", Roster: rules.Roster{"Blue": 1, "Gold": 2, "Teal": 3}})
	if open := table.Step(); open.Kind != "fleets" || words.And(open.Awaited) != "Blue, Gold and Teal" {
		t.Fatalf("play opens with %+v", open)
	}
	table.Resolve()
	table.Resolve()
	g := truthOf(table)
	if g.Turn != 2 || g.target("Teal") != "Blue" || g.seat("Teal").Flag != 3 || len(g.Ships) < 3 {
		t.Errorf("on turn %d, %d ships sail and Teal is %+v", g.Turn, len(g.Ships), g.seat("Teal"))
	}
	for _, s := range g.Ships {
		if !s.Entered {
			t.Errorf("%s is still in FTL", s.ID)
		}
	}
}
