package fullthrust

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
)

func TestAShipAndItsDecoyShareWhatWasSeen(t *testing.T) {
	table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kirov", 100, 90))
	table.Order("Blue", "Kirov: FIRE ALL AT Resolute; MD2; DECOY MD5 / - / - / - / - / -")
	table.Resolve()
	want := sightings{Weapons: []yard.Kind{yard.Beam}, Burn: 5}
	for _, u := range []unitID{"Blue/Kirov-1", "Blue/Kirov-2"} {
		if got := g.viewFor("Red").ship(u).Seen; !reflect.DeepEqual(got, want) {
			t.Errorf("%s has shown %+v", u, got)
		}
	}
	suite.Contains(t, table.Report("Red"), "Seen of Kirov-1: fired beam; burned up to 5.")
}

func TestNovasAreForetoldAndNameNoTwin(t *testing.T) {
	table, g := moorBoats(t, "", boatAt("Red/Torch", 100, 100), boatAt("Blue/Kirov", 101, 130), mooring{id: "Blue/Minsk", x: 102, y: 140, velocity: 10})
	table.Order("Red", "Torch: DECOY - / - / - / - / - / -")
	table.Resolve()
	torch := first(g.Ships, func(s *ship) bool { return s.DecoyUsed }).ID
	g.Novas = []*nova{{From: torch, Origin: space.At(100, 100), Sweeps: 1}}
	suite.Contains(t, table.Report("Blue"), "Kirov is in a nova's path on turn 2",
		"on turn 2 from 100,124 to 100,148, 4 tu wide, for 4 dice. In it: Kirov.",
		"on turn 3 from 100,148 to 100,172, 6 tu wide, for 2 dice. In it, if all drift: Minsk.")
	suite.Contains(t, table.Receipt("Blue"), "before it moves, Kirov is hit", "Minsk ends in the path")
	table.Order("Blue", "Minsk: PS2")
	suite.Lacks(t, table.Receipt("Blue"), "Minsk ends in the path")
	table.Resolve()
	if log := g.viewFor("Blue").Log; slices.ContainsFunc(log, func(e event) bool { return e.Actor == torch }) {
		t.Errorf("the log names the real ship: %+v", log)
	}
}

func TestAScanUnderOwnECMLosesADie(t *testing.T) {
	owl := mooring{id: "Red/Owl", x: 100, y: 100, fit: "{type: ecm}, {type: enhanced_sensors}, {type: pds, count: 2}"}
	table, g := moorBoats(t, "", owl, boatAt("Blue/Kirov", 100, 150))
	table.Order("Red", "Owl: ECM ON; SCAN Kirov")
	table.Resolve()
	scan := g.Log[slices.IndexFunc(g.Log, func(e event) bool { return e.Kind == evScanned })]
	if len(scan.Dice) != 2 || !strings.HasSuffix(scan.Note, fmt.Sprint("a score of ", scan.Dice[0]-scan.Dice[1])) {
		t.Errorf("the scan was %+v", scan)
	}
}

func TestRearmingRestoresTorpedoesButNotNerve(t *testing.T) {
	table := airBattle(t)
	g := truthOf(table)
	alpha, bravo := g.group("Red/Alpha"), g.group("Red/Bravo")
	for _, f := range []*group{alpha, bravo} {
		f.Flying, f.At, f.Strength = true, space.At(100, 110), 3
	}
	alpha.Balked, bravo.Struck = mostBalks, true
	table.Refused("Red", "Bravo: ATTACK Kiev", "until it is rearmed")
	table.Order("Red", "Bravo: RECOVER ON Ark")
	for range rearmTurns + 1 {
		table.Resolve()
	}
	table.Order("Red", "Ark: LAUNCH Alpha, Bravo\nBravo: ATTACK Kiev")
	table.Refused("Red", "Alpha: ATTACK Kiev", "never attack again")
}

func TestAHugeReportKeepsItsSummaryShortAndAttachesTheDetail(t *testing.T) {
	var boats []mooring
	for side, seat := range []rules.Seat{"Red", "Blue", "Green"} {
		for n := range 40 {
			boats = append(boats, boatAt(idOf(seat, fmt.Sprint(seat, " Boat ", 10+n)), float64(100+n/2), float64(100+5*side+n%2)))
		}
	}
	table, _ := moorBoats(t, "points: 9000\ndefeat_at: 6000", boats...)
	for _, seat := range table.Seats() {
		table.Order(seat, "ALL: FIRE ALL AT NEAREST")
	}
	table.Resolve()
	report := table.View("Blue").Report()
	summary := suite.Text(rules.Document{Blocks: report.Blocks[:report.Summary]})
	if len(summary) > summaryLines*70 || len(report.Files) != 1 {
		t.Fatalf("the report has %d files, and opens:\n%s", len(report.Files), summary)
	}
	suite.Contains(t, summary, "Damage taken", "more.", "Your score")
	suite.Contains(t, string(report.Files[0].Data), "What happened in turn 1", "Next turn")
}
