package ti2

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// Mecatol Rex touches hexes 1 to 6, each of which touches the next. Resculon
// touches Arnor and Jord. A wormhole joins Lor and Quann.
const starLanes = `
system: ti2
position:
  turn: 3
  phase: movement
  %s
  systems:
    - {hex: 0, planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}
    - {hex: 1, planets: [{name: Arnor, resources: 4, influence: 2}]}
    - {hex: 2, wormhole: alpha, planets: [{name: Lor, resources: 2, influence: 4}]}
    - {hex: 3, hazard: asteroids}
    - {hex: 4, planets: [{name: Wellon, resources: 3, influence: 3}]}
    - {hex: 5, hazard: supernova}
    - {hex: 6}
    - {hex: 7, planets: [{name: Resculon, resources: 4, influence: 1}, {name: Coorneeq, resources: 2, influence: 3}]}
    - {hex: 14, wormhole: alpha, planets: [{name: Quann, resources: 3, influence: 3}]}
    - {hex: 19, home: Sol, planets: [{name: Jord, resources: 6, influence: 5}]}
    - {hex: 25, home: Hacan, planets: [{name: Arretze, resources: 3, influence: 1}]}
    - {hex: 31, home: Letnev, planets: [{name: Arc Prime, resources: 6, influence: 1}]}
  races:
    Sol: {credits: 60, planets: [Jord, Arnor, Resculon], %s}
    Hacan: {credits: 60, planets: [Arretze], %s}
    Letnev: {credits: 60, planets: [Arc Prime]}
`

// laneRace writes a race's part of starLanes from "2 cruiser@Arnor; 1 pds@7; +Technology; !Card".
func laneRace(short string) string {
	var units, technologies, cards []string
	for entry := range strings.SplitSeq(short, "; ") {
		if what, at, ok := strings.Cut(entry, "@"); ok {
			count, name, _ := strings.Cut(what, " ")
			units = append(units, fmt.Sprintf("{at: %s, type: %s, count: %s}", at, name, count))
		} else if name, ok := strings.CutPrefix(entry, "+"); ok {
			technologies = append(technologies, name)
		} else if name, ok := strings.CutPrefix(entry, "!"); ok {
			cards = append(cards, name)
		}
	}
	return fmt.Sprintf("units: [%s], technologies: [%s], cards: [%s]", strings.Join(units, ", "), strings.Join(technologies, ", "), strings.Join(cards, ", "))
}

func openLanes(t *testing.T, sol, hacan string, more ...string) *suite.Table {
	t.Helper()
	return suite.Open(t, suite.Setup{System: System{}, Scenario: fmt.Sprintf(starLanes, strings.Join(more, ""), laneRace(sol), laneRace(hacan))})
}

// whereabouts lists a race's units by hex, and those on planets apart.
func whereabouts(tb *suite.Table, name string) string {
	g := galaxyOf(tb)
	r, _ := g.FindRace(name)
	var places []string
	for _, s := range g.Systems {
		if units := find.All(g.UnitsIn(r, s.Hex), func(u *state.Unit) bool { return u.Planet == "" }); len(units) > 0 {
			places = append(places, fmt.Sprintf("%d: %s", s.Hex, state.ForceOf(units)))
		}
		for _, p := range s.Planets {
			if units := find.All(g.UnitsOf(r), func(u *state.Unit) bool { return u.Planet == p.Name }); len(units) > 0 {
				places = append(places, fmt.Sprintf("%s: %s", p.Name, state.ForceOf(units)))
			}
		}
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.Join(places, "; "), "Ground Forces", "GF"), "Ground Force", "GF")
}

const sampleMovement = "1st Phase:\n\n2 Ground Forces, Arnor->Carrier\n\nCarrier, 2 GFs, Arnor->Mecatol Rex\n\n" +
	"3 Cruisers, Resculon->Arnor\n\n2nd Phase\n\n3 Cruisers, Arnor->Mecatol Rex\n\n3rd Phase\n\nNone\n"

func TestMovementSampleHoweverTyped(t *testing.T) {
	for _, text := range []string{
		sampleMovement, strings.ToUpper(sampleMovement), strings.ToLower(sampleMovement),
		strings.ReplaceAll(sampleMovement, "->", " → "), strings.ReplaceAll(sampleMovement, "->", "–>"),
		strings.ReplaceAll(sampleMovement, "->", " to "), strings.ReplaceAll(sampleMovement, "\n", "\r\n"),
		"- Carrier, 2 GF, 1->0\n2. 3 Cruisers from Coorneeq --> hex 1 --> Mecatol.",
		"Phase 1: Carrier and 2 GF Arnor->0\n3 Cruisers, 7->1\n*Second phase:* 3 Cruisers, 1->0",
	} {
		tb := openLanes(t, "1 carrier@Arnor; 3 GF@Arnor; 3 cruiser@Resculon", "")
		tb.Order("Sol", text)
		suite.Contains(t, tb.Receipt("Sol"), "1 Carrier: Arnor (embarks 2 Ground Forces from Arnor) -> Mecatol Rex", "3 Cruisers: Resculon -> Arnor -> Mecatol Rex")
		tb.Resolve()
		if got, want := whereabouts(tb, "Sol"), "0: 1 Carrier, 3 Cruisers, 2 GF; Arnor: 1 GF"; got != want {
			t.Errorf("%q leaves %s, want %s", text, got, want)
		}
	}
}

func TestMovementOutcomes(t *testing.T) {
	const (
		deflectors = "; +Light/Wave Deflectors"
		runner     = "1 cruiser@Arnor"
		picket     = "1 cruiser@0"
		run        = "Cruiser, Arnor->Mecatol Rex->Wellon"
		stopped    = "0: 1 Cruiser"
		through    = "4: 1 Cruiser"
	)
	for _, c := range []struct{ name, sol, hacan, solOrders, hacanOrders, want, wantHacan, told string }{
		{"II Flank Speed", "1 dreadnought@Arnor; !Flank Speed", "", "PLAY Flank Speed ON Arnor\nDreadnought, 1->0->4", "", "4: 1 Dreadnought", "", ""},
		{"II Silence", runner + "; !In the Silence of Space", picket, "PLAY In the Silence of Space ON Arnor\n" + run, "", through, stopped, ""},
		{"II sabotage cuts the path", "1 dreadnought@Arnor; !Flank Speed", "!Sabotage", "PLAY Flank Speed ON Arnor\nDreadnought, 1->0->4",
			"PLAY Sabotage ON Flank Speed", "0: 1 Dreadnought", "", "can move 1 hex this turn, not 2"},
		{"II jamming", runner, "!Signal Jamming", run, "PLAY Signal Jamming ON Sol AT Arnor", "1: 1 Cruiser", "", "Signal Jamming holds"},
		{"II diodes come first", "1 carrier@Arnor; 2 GF@Jord; +Transit Diodes", "", "USE Transit Diodes 2 GF, Jord->Arnor\nCarrier, 2 GF, Arnor->0", "",
			"0: 1 Carrier, 2 GF", "", ""},
		{"III.ii a hex a segment", runner, picket, "Cruiser, 1->6->0", "Cruiser, 0->4", stopped, through, ""},
		{"III.iii.a unmoved fleet", runner, picket, run, "", stopped, stopped, "met Hacan at Mecatol Rex in segment 1"},
		{"III.iii.a both stop", runner, "1 cruiser@Wellon", run, "Cruiser, 4->0->2", stopped, stopped, ""},
		{"III.iii.b no interdiction unasked", runner, picket + deflectors, run, "", through, stopped, ""},
		{"III.iii.b interception stops both", runner, "1 cruiser@Wellon" + deflectors, run, "INTERDICT\nCruiser, 4->0->2", stopped, stopped, ""},
		{"III.iii.c free movement", runner + deflectors, picket, run, "", through, stopped, ""},
		{"III.iii.c deflectors on both sides", runner + deflectors, picket + deflectors, run + "\nINTERDICT", "INTERDICT", through, stopped, ""},
		{"III.iii.d any number", runner + "; 1 cruiser@Lor", picket, run + "\nCruiser, 2->0->6", "", "0: 2 Cruisers", stopped, ""},
		{"III.iii.e swap", "1 cruiser@Lor", runner, "Cruiser, Lor->Arnor->Resculon", "Cruiser, Arnor->Lor", "7: 1 Cruiser", "2: 1 Cruiser", ""},
		{"III.iv on the way", "1 carrier@Jord; 2 GF@Resculon; +XRD Transporter", "", "Carrier, Jord->7->1\n2 GF, Resculon->Carrier", "", "1: 1 Carrier, 2 GF", "", ""},
		{"III.iv not once interdicted", "1 carrier@Jord; 2 GF@Resculon", "1 cruiser@7", "Carrier, Jord->7\n2 GF, Resculon->Carrier", "",
			"7: 1 Carrier; Resculon: 2 GF", "7: 1 Cruiser", "embarks nothing"},
		{"III.iv shared out", "2 carrier@Arnor; 4 GF@Arnor", "", "4 GF, Arnor->Carrier\nCarrier, 1 GF, 1->0\nCarrier, 3 GF, 1->2", "",
			"0: 1 Carrier, 1 GF; 2: 1 Carrier, 3 GF", "", ""},
		{"III.v three segments", "1 cruiser@Jord; +Type IV Drive", "", "Cruiser, 19->7->1->0", "", stopped, "", ""},
		{"told apart by cargo", "2 carrier@0; 7 GF@0", "", "Carrier, 2 GF, 0->4", "", "0: 1 Carrier, 5 GF; 4: 1 Carrier, 2 GF", "", ""},
		{"stasis capsules", runner + "; 1 GF@Arnor; +Stasis Capsules", "", "Cruiser, GF, Arnor->0", "", "0: 1 Cruiser, 1 GF", "", ""},
		{"fighters left at a dock", "1 carrier@19; 1 dock@Jord; 3 fighter@19", "", "Carrier, 1 Fighter, Jord->7", "",
			"7: 1 Carrier, 1 Fighter; 19: 2 Fighters; Jord: 1 Space Dock", "", ""},
		{"wormhole", runner, "", "Cruiser, Arnor->Lor->Quann", "", "14: 1 Cruiser", "", ""},
		{"excess fighters", "1 dock@Jord; 3 fighter@Jord; 1 cruiser@Arnor", "", "Cruiser, 1->0", "", "0: 1 Cruiser; 19: 2 Fighters; Jord: 1 Space Dock", "", ""},
		{"fighters bar nobody", "1 cruiser@Jord", "1 fighter@7", "Cruiser, 19->7->1", "", "1: 1 Cruiser", "", ""},
		{"no meeting in asteroids", "1 cruiser@Lor; +Antimass Deflectors", "1 cruiser@4; +Antimass Deflectors", "Cruiser, 2->3->4", "Cruiser, 4->3->2", through, "2: 1 Cruiser", ""},
		{"no stop in asteroids", "1 cruiser@Lor; +Antimass Deflectors", "", "1st Phase\nCruiser, 2->3", "", "2: 1 Cruiser", "", "No ship can stop"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := openLanes(t, c.sol, c.hacan)
			tb.Order("Sol", c.solOrders)
			if c.hacanOrders != "" {
				tb.Order("Hacan", c.hacanOrders)
			}
			tb.Resolve()
			if sol, hacan := whereabouts(tb, "Sol"), whereabouts(tb, "Hacan"); sol != c.want || hacan != c.wantHacan {
				t.Errorf("Sol has %q and Hacan %q, want %q and %q", sol, hacan, c.want, c.wantHacan)
			}
			suite.Contains(t, tb.Report("Sol"), c.told)
		})
	}
}

func TestMovementRefusals(t *testing.T) {
	tb := openLanes(t, "2 cruiser@Arnor; 1 carrier@Arnor; 6 GF@Arnor; 1 carrier@0; 2 fighter@0", "", "laws: [{name: Closing the Wormholes}]")
	for _, c := range [][2]string{
		{"3 Cruisers, Arnor->Lor", "2 Cruisers at Arnor free to move in segment 1, not 3"},
		{"2 Cruisers, Arnor->Lor\nCruiser, Arnor->0", "0 Cruisers"},
		{"Carrier, Arnor->0->4", "1 hex this turn, not 2"},
		{"2nd Phase\nCruiser, Arnor->Lor", "cannot sit out"},
		{"4th Phase\nCruiser, Arnor->Lor", "three segments"},
		{"Cruiser, 1->0->1->0->1", "segment 4"},
		{"Cruiser, Arnor->Wellon", "2 hexes from Arnor"},
		{"Cruiser, Arnor->Lor->Quann", "closed by law"},
		{"Cruiser, 1->0->3", "Antimass Deflectors"},
		{"Cruiser, 1->0->5", "supernova"},
		{"Cruiser, Arnor->Welon", "Did you mean Wellon?"},
		{"2 Crusers, Arnor->Lor", "Did you mean"},
		{"2 Cruisers, Arnor", "where to"},
		{"Carrier, 6 GF, Arnor->Lor", "5 Ground Forces, not 6"},
		{"Cruiser, 1 GF, Arnor->Lor", "room"},
		{"7 GF, Arnor->Carrier", "6 Ground Forces left"},
		{"2 GF, Arnor->Lor", "Only ships move"},
		{"Carrier, 1 Fighter, 0->4", "would carry 2 Fighters"},
		{"INTERDICT", "Light/Wave"},
		{"JUMP Cruiser, Arnor->Quann", "Spatial Jump"},
		{"USE Shuttle Logistics 1 GF FROM Arnor TO Resculon", "do not have Shuttle Logistics"},
	} {
		tb.Fork().Refused("Sol", c[0], c[1])
	}
	if a := tb.Send("Sol", "Off to war, then.\nwar -> peace"); len(a.Chat) != 2 {
		t.Errorf("chat was taken for orders: %s", a)
	}
}

func TestMovementJumpLosesShipsOnEightOrMore(t *testing.T) {
	tb := openLanes(t, "20 cruiser@Jord; 1 cruiser@Arnor; +Spatial Jump", "")
	tb.Refused("Sol", "JUMP 20 Cruisers, Jord->Wellon\nJUMP Cruiser, Arnor->Quann", "Only 1 fleet")
	tb.Resolve()
	var faces []int
	for _, roll := range tb.Rolls {
		if roll.Purpose == "spatial jump" {
			faces = roll.Faces
		}
	}
	safe := len(find.All(faces, func(face int) bool { return face < 8 }))
	if got, want := whereabouts(tb, "Sol"), fmt.Sprintf("1: 1 Cruiser; 4: %d Cruisers", safe); got != want || len(faces) != 20 {
		t.Errorf("after %v Sol has %s, want %s", faces, got, want)
	}
}

func TestMovementLeavesWhatARetreatNeeds(t *testing.T) {
	tb := openLanes(t, "1 cruiser@Lor", "1 cruiser@Quann")
	tb.Order("Sol", "Cruiser, Lor->Quann->Lor")
	tb.Resolve()
	g := galaxyOf(tb)
	if u := g.UnitsOf(g.Race("Sol"))[0]; u.Hex != 14 || u.Left != 1 || !u.Warped || !slices.Equal(u.Trail, []int{2}) {
		t.Errorf("the Cruiser is %+v, want it in hex 14 by wormhole from hex 2, with 1 point left", *u)
	}
}

func TestMovementShuttlesNeedClearSkies(t *testing.T) {
	for hacan, want := range map[string]string{"PASS": "Arnor: 1 GF; Resculon: 2 GF", "Cruiser, 0->1": "Arnor: 3 GF"} {
		tb := openLanes(t, "3 GF@Arnor; +Shuttle Logistics", "1 cruiser@0")
		tb.Order("Sol", "USE Shuttle Logistics 2 GF FROM Arnor TO Resculon")
		tb.Order("Hacan", hacan)
		tb.Resolve()
		if got := whereabouts(tb, "Sol"); got != want {
			t.Errorf("after %q Sol has %s, want %s", hacan, got, want)
		}
	}
}

func TestMovementIntoAFleetBreaksATruce(t *testing.T) {
	for hacan, want := range map[string]int{"PASS": 60 - 35, "Cruiser, 0->4": 60} {
		tb := suite.Open(t, suite.Setup{System: System{}, Live: true,
			Scenario: fmt.Sprintf(starLanes, "", laneRace("2 cruiser@Arnor"), laneRace("1 cruiser@0"))})
		g := galaxyOf(tb)
		g.Marks = append(g.Marks, state.Mark{Kind: state.MarkEffects, Source: "Short Term Truce", Effects: &box.Effects{TruceFine: 35}})
		tb.Order("Sol", "2 Cruisers, 1->0")
		tb.Order("Hacan", hacan)
		tb.Resolve()
		if got := g.Race("Sol").Credits; got != want || g.Race("Hacan").Credits != 60 {
			t.Errorf("after %q Sol has %d credits and Hacan %d, want %d and 60", hacan, got, g.Race("Hacan").Credits, want)
		}
	}
}

func TestMovementTemplateOrdersNothingUntilEdited(t *testing.T) {
	tb := openLanes(t, "1 carrier@0; 2 GF@0; 1 cruiser@Arnor", "")
	template := tb.Template("Sol")
	if a := tb.Send("Sol", template); len(a.Filed)+len(a.Refused) > 0 {
		t.Fatalf("the bare template was read: %s", a)
	}
	tb.Order("Sol", strings.Replace(template, "Mecatol Rex-><system>", "Mecatol Rex->Wellon", 1))
	tb.Resolve()
	if got, want := whereabouts(tb, "Sol"), "1: 1 Cruiser; 4: 1 Carrier, 2 GF"; got != want {
		t.Errorf("Sol has %s, want %s", got, want)
	}
}
