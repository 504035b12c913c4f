package ti2

import (
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

// frontier has Sol on hex 19 and Hacan on 21, with 25 credits each. Hex 20
// touches both homes, hex 36 only Sol's and hex 1 neither.
func frontier(t *testing.T) *suite.Table {
	t.Helper()
	tb := suite.Open(t, suite.Setup{System: System{}, Live: true, Scenario: `
position:
  turn: 1
  phase: political
  systems:
    - {hex: 1, planets: [{name: Lor, resources: 1, influence: 1}]}
    - {hex: 19, home: Sol, planets: [{name: Jord, resources: 6, influence: 5}]}
    - {hex: 20, planets: [{name: Sakulag, resources: 4, influence: 2}]}
    - {hex: 21, home: Hacan, planets: [{name: Arretze, resources: 3, influence: 1}]}
    - {hex: 36, planets: [{name: Mellon, resources: 1, influence: 4}, {name: Zohbat, resources: 4, influence: 4}]}
  races:
    Sol: {credits: 25, planets: [Jord]}
    Hacan: {credits: 25, planets: [Arretze]}
`})
	g := galaxyOf(tb)
	g.Turn, g.Phase = 0, state.PhaseAnnex
	return tb
}

func TestHouseRule1PlanetsCostTwiceTheirValues(t *testing.T) {
	tb := frontier(t)
	tb.Order("Sol", "ANNEX Sakulag, Mellon")
	suite.Contains(t, tb.Receipt("Sol"), "12 credits; Hacan may ask for it too", "10 credits", "22 credits")
	tb.Resolve()
	g := galaxyOf(tb)
	if p := g.Planet("Mellon"); g.Race("Sol").Credits != 3 || p.Owner != "Sol" || len(g.Garrison(p, box.GroundForce)) != 1 || g.Turn != 1 {
		t.Errorf("Sol has %d credits, and Mellon is %+v", g.Race("Sol").Credits, p)
	}
}

func TestHouseRule1RefusesWhatCannotBeBought(t *testing.T) {
	tb := frontier(t)
	tb.Refused("Sol", "ANNEX Lor", "does not touch your home")
	tb.Refused("Sol", "ANNEX Arretze", "belongs to Hacan")
	tb.Refused("Sol", "ANNEX Mellon, Zohbat", "costs 16 credits", "15 left")
}

func TestHouseRule1AContestedPlanetIsPaidForOnce(t *testing.T) {
	tb := frontier(t)
	tb.Order("Sol", "ANNEX Sakulag, Zohbat")
	tb.Order("Hacan", "ANNEX Sakulag")
	tb.Resolve()
	g := galaxyOf(tb)
	got, want := [2]int{g.Race("Sol").Credits, g.Race("Hacan").Credits}, [2]int{25 - 12, 25}
	loser, reason := tb.Report("Hacan"), "Sol took it first"
	if g.Planet("Sakulag").Owner == "Hacan" {
		want, loser, reason = [2]int{25 - 16, 25 - 12}, tb.Report("Sol"), "Hacan took it first"
	}
	if got != want {
		t.Errorf("credits are %v, want %v", got, want)
	}
	suite.Contains(t, loser, reason)
}

func TestManifestDestinyCanBeSwitchedOff(t *testing.T) {
	if g := galaxyOf(newGalaxy(t, 3, "a", "map: random\noptions: {manifest_destiny: no}")); g.Phase != state.PhasePolitical {
		t.Errorf("the game opens at %s", g.Label())
	}
}
