package fullthrust

import (
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

func TestPlayersNameTheSeats(t *testing.T) {
	tb := suite.Open(t, suite.Setup{System: System{}, Scenario: "players: {North: n@example.org, South: s@example.org, East: e@example.org}\n"})
	want := []rules.Seat{"North", "South", "East"}
	if !slices.Equal(tb.Seats(), want) || !slices.Equal(tb.Awaited(), want) {
		t.Errorf("seated %v, and awaiting fleets from %v", tb.Seats(), tb.Awaited())
	}
	tb.Order("South", "ENLIST Duke AS Lancer")

	for scenario, why := range map[string]string{
		"players: {North: n@example.org}\n":                            "from 2 to 40 seats",
		"players: {North: n@example.org, South/East: s@example.org}\n": "could not be written in an order",
	} {
		_, _, err := suite.Setup{System: System{}, Scenario: scenario}.New()
		if err == nil {
			t.Fatalf("%q was accepted", scenario)
		}
		suite.Contains(t, err.Error(), why)
	}
}
