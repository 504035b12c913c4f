package fullthrust

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
)

// review lines up stock fleets in pairs, 20 tu apart, before turn 2. Within a
// fleet the ships are 3 tu apart, four abreast.
func review(fleets int) *game {
	g := &game{setup: setup{Arena: 500, Points: 2500, DefeatAt: 1675}, state: state{Phase: phaseBattle, Turn: 2}}
	for n, name := range []rules.Seat{"Red", "Blue", "Green", "Gold", "Grey", "Teal", "Plum", "Rust"}[:fleets] {
		fleet := yard.StockFleet(g.Points, n)
		g.Seats = append(g.Seats, &seat{Name: name, Flag: n + 1, Fleet: fleet.Name})
		for i, built := range fleet.Ships {
			design, _ := fleet.Design(built.Design)
			s := &ship{
				ID: idOf(name, built.Name), Entered: true, Identified: true, Class: design.Name, Band: "4-99", Design: design,
				Hull: design.Hull, Armour: design.Armour, Crew: design.Crew(), Systems: make([]condition, len(design.Systems)),
				Vector: helm.Vector{At: space.At(60+n/2*120+i%4*3, 200+n%2*20+i/4*3), Velocity: 8, Course: 90 * space.Degree, Facing: 12},
			}
			g.Ships = append(g.Ships, s)
			g.embark(s, built.Fighters)
		}
	}
	return g
}

func reportTo(g *game, reader rules.Seat) string { return suite.Text(g.View(reader).Report()) }

func TestReportShowsRangesAndSheets(t *testing.T) {
	g := review(3)
	mine := g.Ships[0]
	mine.Hull -= 2
	text := reportTo(g, "Red")
	// Blue's first ship is 20 dead ahead; its second is 3 to the right of that.
	suite.Contains(t, text, "Your target is Blue, and Green is hunting you", "20.0 000 F", "20.3 009 F", "Hull   XXo")
	suite.Contains(t, text, mine.partNames(mine.sound(yard.Beam))...)
	suite.Lacks(t, reportTo(g, rules.Public), "Damage sheets", "Range chart")
}

func TestReportHidesWhoFiredFirst(t *testing.T) {
	g := review(3)
	victim := g.Ships[0].ID
	for i, s := range (&view{game: g}).shipsOf("Blue")[:3] {
		g.Log = append(g.Log,
			event{Step: stepShips, Kind: evFired, Actor: s.ID, Target: victim, What: "beam", Amount: i + 1, Dice: []int{i + 4}, Public: true},
			event{Step: stepShips, Kind: evDamaged, Actor: s.ID, Target: victim, What: "beam", Amount: i + 1, Public: true})
	}
	before := reportTo(g, "Red")
	suite.Contains(t, before, "took 6 damage", "Dice 5.")
	slices.Reverse(g.Log)
	if reportTo(g, "Red") != before {
		t.Error("the report follows the firing order")
	}
}

func TestThirtyQuietTattlesDifferAndAreTheSameForAll(t *testing.T) {
	g := review(3)
	paper := func(reader rules.Seat) string {
		var d rules.Document
		(&view{game: g, me: reader}).printTattle(&d)
		return suite.Text(d)
	}
	var seen []string
	for g.Turn = 2; g.Turn <= 31; g.Turn++ {
		public := paper(rules.Public)
		_, unnumbered, _ := strings.Cut(public, ": ")
		if slices.Contains(seen, unnumbered) || paper("Red") != public {
			t.Fatalf("this issue is a reprint, or not the one that Red gets:\n%s", public)
		}
		seen = append(seen, unnumbered)
	}
}

func TestMapsShowNoHiddenMine(t *testing.T) {
	g := review(2)
	arena := func(reader rules.Seat) []byte { return g.View(reader).(*view).scene().Map() }
	red, blue := arena("Red"), arena("Blue")
	g.Mines = []*mine{{From: g.Ships[0].ID, At: space.At(300, 300)}}
	if bytes.Equal(red, arena("Red")) || !bytes.Equal(blue, arena("Blue")) {
		t.Error("Red's mine must show on Red's map alone")
	}
}

func BenchmarkReportsOfEightFleets(b *testing.B) {
	g := review(8)
	b.ReportAllocs()
	for b.Loop() {
		for _, s := range g.Seats {
			g.View(s.Name).Report()
		}
		g.View(rules.Moderator).Report()
		g.View(rules.Public).Report()
	}
}

func TestEngagementsPastTheCloseUpsAreNamed(t *testing.T) {
	var reds, blues []mooring
	for n := range 17 {
		letter, x, y := unitID(rune('a'+n)), float64(10+n%5*120), float64(10+n/5*120)
		reds, blues = append(reds, boatAt("Red/Gun"+letter, x, y)), append(blues, boatAt("Blue/Foe"+letter, x, y+float64(5+n)))
	}
	table, _ := moorBoats(t, "points: 5000", append(reds, blues...)...)
	suite.Contains(t, table.Report("Red"), "with Gunp's arcs", "engagements around Gunq at 130,370")
}

func TestDiceAreNotTakenForAWeaponsNumber(t *testing.T) {
	volley := volleyOf([]event{{What: "beam", Dice: []int{2}}, {What: "beam", Dice: []int{2, 1}}, {What: "torpedo", Dice: []int{3}}})
	if want := "beam dice [2], [2 1], torpedo dice [3]"; volley.Note != want {
		t.Errorf("got %q, want %q", volley.Note, want)
	}
}

func TestTheFirstReportsExplainTheirTerms(t *testing.T) {
	table, _ := line(t, "defeat_at: 450")
	for range 3 {
		suite.Contains(t, table.Report("Red"), "Flag: each fleet", "Black Flag: the", "F is fore", "PDS: point", "Endurance: the", "FTL: the", "once it has lost 450 points")
		table.Resolve()
	}
	suite.Lacks(t, table.Report("Red"), "PDS: point")
}
