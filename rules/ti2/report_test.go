package ti2

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/atlas"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

var crowdedRaces = []rules.Seat{"Letnev", "Hacan", "Sol", "N'orr", "Jol-Nar", "Xxcha"}

// crowdedGalaxy has two planets in each of 37 hexes, and a fleet in all but the middle seven.
func crowdedGalaxy() string {
	var systems, races strings.Builder
	systems.WriteString("    - {hex: 0, planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}\n")
	for i, name := range crowdedRaces {
		var planets, units []string
		for _, hex := range []int{1 + i, 7 + 2*i, 8 + 2*i, 19 + 3*i, 20 + 3*i, 21 + 3*i} {
			a, b, home := fmt.Sprintf("Major %d", hex), fmt.Sprintf("Minor %d", hex), ""
			if hex == 19+3*i {
				home = ", home: " + string(name)
			}
			fmt.Fprintf(&systems, "    - {hex: %d%s, planets: [{name: %s, resources: 4, influence: 2}, {name: %s, resources: 1, influence: 3, specialty: red}]}\n", hex, home, a, b)
			planets = append(planets, a, b)
			units = append(units, fmt.Sprintf("{at: %s, type: ground force, count: 3}, {at: %s, type: space dock, count: 1}, {at: %s, type: pds, count: 1}", a, a, b))
			if hex > 6 {
				units = append(units, fmt.Sprintf("{at: %d, type: cruiser, count: 4}, {at: %[1]d, type: carrier, count: 1}, {at: %[1]d, type: dreadnought, count: 2}, {at: %[1]d, type: fighter, count: 3}", hex))
			}
		}
		fmt.Fprintf(&races, "    %s: {credits: %d, technologies: [Antimass Deflectors, Cybernetics], cards: [%s], planets: [%s], units: [%s]}\n",
			name, 20+i, []string{"Thugs", "Veto", "Plague", "Uprising", "Sabotage", "Discredit"}[i], strings.Join(planets, ", "), strings.Join(units, ", "))
	}
	return "system: ti2\nposition:\n  turn: 9\n  phase: movement\n  laws: [{name: Minister of Policy, holder: Sol}]\n  agreements: [[Sol, Hacan]]\n  systems:\n" +
		systems.String() + "  races:\n" + races.String()
}

// crowdedWar has every race ordered to attack its neighbour, and to fight it out.
func crowdedWar(t suite.TB) *suite.Table {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: crowdedGalaxy(), Live: true})
	for i, seat := range crowdedRaces {
		table.Order(seat, fmt.Sprintf("STANDING FIGHT\n4 Cruisers, %d->%d\n2 Dreadnoughts, %[1]d->%[2]d\n4 Cruisers, %d->%d",
			8+2*i, 7+(2*i+2)%12, 20+3*i, 21+3*i))
	}
	return table
}

func TestReportGivesTheCountsToAllAndAHandToItsOwner(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: crowdedGalaxy()})
	// Letnev has six hexes, each with a 4/2 planet and a 1/3.
	public := []string{
		"Turn 9 movement", "Letnev | 20 | 30 | 30 | 12 | 2 | 1 | Warlord", "Minister of Policy (Sol)", "Sol and Hacan",
		"Hex 1: Major 1 4/2, Letnev with 3 Ground Forces, 1 Space Dock; Minor 1 1/3 red, Letnev with 1 PDS.",
	}
	for _, seat := range []rules.Seat{"Sol", rules.Moderator, rules.Public} {
		suite.Contains(t, table.Report(seat), public...)
	}
	suite.Contains(t, table.Report("Sol"), "You play Sol, with 22 credits", "Plague (the Movement Phase)")
	suite.Lacks(t, table.Report("Sol"), "Thugs", "The decks")
	suite.Lacks(t, table.Report(rules.Public), "Thugs", "Plague")
	suite.Contains(t, table.Report(rules.Moderator), "Thugs", "Plague")
}

func TestReportDrawsOneBoardForEveryReader(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: crowdedGalaxy()})
	board := func(seat rules.Seat) []byte {
		for _, b := range table.View(seat).Report().Blocks {
			if b.Picture != nil {
				return b.Picture.Data
			}
		}
		return nil
	}
	for _, seat := range []rules.Seat{"Sol", rules.Moderator} {
		if got := board(seat); got == nil || !bytes.Equal(got, board(rules.Public)) {
			t.Errorf("%s does not get the public board", seat)
		}
	}
}

func TestReportTellsEveryKindOfEvent(t *testing.T) {
	g := galaxyOf(suite.Open(t, suite.Setup{System: System{}, Scenario: crowdedGalaxy(), Live: true}))
	for _, e := range []state.Event{
		{Kind: state.EventRoll, Text: "Sol fires.", Dice: []int{7, 8, 10}, Need: 8, Amount: 2},
		{Kind: state.EventRoll, Text: "Sol aims.", Need: 11},
		{Kind: state.EventUnits, Race: "Hacan", Hex: 1, Unit: box.Fighter, Amount: -2, Text: "battle"},
		{Kind: state.EventUnits, Race: "Hacan", Hex: 1, Unit: box.Cruiser, Amount: -1, Text: "battle"},
		{Kind: state.EventCredits, Race: "Sol", Amount: -5, Text: "a fine"},
		{Kind: state.EventCard, Race: "Sol", Amount: 1, Card: "Flank Speed", Text: "the draw"},
		{Kind: state.EventLapsed, Race: "Sol", Secret: "Sol", Text: "An order lapsed."},
		{Kind: "unheard of", Text: "A comet passes."},
	} {
		g.Record(e)
	}
	suite.Contains(t, suite.Text(viewOf(g, "Sol").Report()),
		"Sol fires. Needing 8: 7 [8] [10], 2 hits.", "Needing 11, it cannot hit.", "Hacan loses 2 Fighters, 1 Cruiser at Major 1 (battle).",
		"Sol pays 5 credits (a fine).", "Sol gains Flank Speed (the draw).", "An order lapsed.", "A comet passes.")
	others := suite.Text(viewOf(g, "Hacan").Report())
	suite.Contains(t, others, "Sol gains 1 action card (the draw).")
	suite.Lacks(t, others, "Flank Speed", "An order lapsed.")
}

func TestReportTellsEachBattleByItself(t *testing.T) {
	table := crowdedWar(t)
	table.Resolve()
	report := table.Report(rules.Public)
	for hex := 7; hex <= 17; hex += 2 {
		if n := strings.Count(report, fmt.Sprintf("space battles at Major %d (hex %[1]d)", hex)); n != 1 {
			t.Errorf("the battle in hex %d is told in %d parts, want 1", hex, n)
		}
	}
	suite.Contains(t, report, "Letnev fires 2 Dreadnoughts on Xxcha in round 1. Needing 4: ")
}

// BenchmarkLateStep resolves a movement step and the six battles that follow, and draws all eight reports.
func BenchmarkLateStep(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		table := crowdedWar(b)
		atlas.Scene{}.PNG() // so that the last round's board is not remembered
		b.StartTimer()
		table.Resolve()
		for _, seat := range append(table.Seats(), rules.Moderator, rules.Public) {
			table.View(seat).Report()
		}
	}
}
