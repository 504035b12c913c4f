package civilwar

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

const moderatedBattle = `
code: GB
start: 1863-07-01 07:00
map:
  columns: 80
  rows: 60
  sight: 0
  landmarks: [{name: Mill, hex: [10, 10]}, {name: Ford, hex: [50, 10]}, {name: Knoll, hex: [10, 50]}]
  # align
sides:
  - name: Union
    aides: 2
    commanders:
      - {name: Meade, player: true, command_points: 4, hex: [70, 50], arrives: 1863-07-01 12:00}
      - {name: Reynolds, command: I Corps, reports_to: Meade, player: true, command_points: 4, hex: [12, 30]}
      - {name: Wadsworth, reports_to: Reynolds, hex: [12, 30], morale: A}
      - {name: Cutler, reports_to: Wadsworth, hex: [13, 33]}
      - {name: John Buford, reports_to: Meade, hex: [75, 5]}
  - name: Rebel
    commanders:
      - {name: A. P. Hill, player: true, command_points: 4, hex: [2, 3]}
`

func moderated(t *testing.T, align string) *suite.Table {
	t.Helper()
	return suite.Open(t, suite.Setup{System: System{}, Scenario: strings.Replace(moderatedBattle, "# align", align, 1), Seed: "worklist"})
}

func leaderAt(tb *suite.Table, name rules.Seat) *commander {
	g, _ := tb.Game().(*game)
	return g.Commanders.find(name)
}

func TestSetReadsAttributesAsTyped(t *testing.T) {
	want := condition{Isolated: true, Morale: "A", Fatigue: yellow, Casualties: 20}
	for _, typed := range []string{
		"SET Wadsworth hex (14,31), fatigue yellow, casualties 20, isolated",
		"set Gen. wadsworth: Hex 14, 31 fatigue=Yellow; losses 20% and isolated.",
		"SET Wadsworth hex 14/31, fatigue yellow,\ncasualties 20, isolated yes, not replacement",
		"Name,Hex,Fatigue,Casualties,Isolated\nWadsworth,(14,31),yellow,20,yes",
		"leader\tisolated\tcolumn\trow\tfatigue\tcasualties %\n\nWADSWORTH\tTRUE\t14.0\t31.00\tYellow\t20.0",
		"name   hex   fatigue   casualties   isolated\nWadsworth   (14,31)   yellow   20   y",
	} {
		tb := moderated(t, "")
		tb.Order(rules.Moderator, typed)
		if c := leaderAt(tb, "Wadsworth"); c.condition != want || c.Hex.String() != "(14,31)" {
			t.Errorf("%q gave %+v at %v", typed, c.condition, c.Hex)
		}
	}
}

func TestModeratorsMistakesChangeNothing(t *testing.T) {
	tb := moderated(t, "")
	before := tb.State()
	for typed, reason := range map[string]string{
		"SET Wadsworth isolated, casualties 120":    "0 to 100",
		"SET Wadsworth fatigue max, casulties 2":    `"casulties"`,
		"SET Wadsworth hex (80,1)":                  "off the map",
		"SET Wadswroth isolated":                    "Did you mean Wadsworth",
		"ASSIGN Reynolds TO Cutler":                 "circle",
		"ASSIGN Cutler TO A. P. Hill":               "different sides",
		"REPORT FROM Cutler TO A. P. Hill\nHi\nEND": "different sides",
		"ADD cutler UNDER Reynolds":                 "already",
		"PROMOTE Cutler PLAYER Ann":                 "mail address",
		"FALLEN Union Aide 1":                       "spare player",
		"SIGHT Reynolds Cutlre":                     "Did you mean Cutler",
	} {
		if tb.Refused(rules.Moderator, typed, reason); !bytes.Equal(before, tb.State()) {
			t.Errorf("%q changed the game", typed)
		}
	}
}

func TestGoodRowsStandAndBadOnesAreNamed(t *testing.T) {
	tb := moderated(t, "")
	a := tb.Send(rules.Moderator, "", rules.File{Name: "t.CSV", Data: []byte("name;morale;cp\nNobody Known;B;\nReynolds;;7\nCutler;Z;\n")})
	if suite.Contains(t, a.String(), "Row 2", "Nobody Known", "Row 4", `"Z"`); len(a.Refused) != 2 || leaderAt(tb, "Reynolds").CommandPoints != 7 {
		t.Errorf("got %s", a)
	}
}

func TestATableGuessesAtNoName(t *testing.T) {
	tb := moderated(t, "")
	a := tb.Send(rules.Moderator, "", rules.File{Name: returnsFile, Data: []byte("name,morale\nCut,F\nGen. Buford,B\n")})
	suite.Contains(t, a.String(), `No commander is called "Cut". Did you mean Cutler?`)
	if cutler, buford := leaderAt(tb, "Cutler").Morale, leaderAt(tb, "John Buford").Morale; cutler != "" || buford != "B" {
		t.Errorf("Cutler has morale %q and Buford %q", cutler, buford)
	}
}

func TestReturnsSentBackChangeNothing(t *testing.T) {
	for _, align := range []string{"", "align: {Mill: [3, 4], Ford: [22, 6], Knoll: [2, 25]}", "align: {Mill: [30, 20], Ford: [120, 25], Knoll: [28, 111]}"} {
		tb := moderated(t, align)
		tb.Resolve()
		before := tb.State()
		a := tb.Order(rules.Moderator, "", tb.View(rules.Moderator).Report().Files...)
		if suite.Contains(t, a.String(), "6 rows", "0 leaders changed"); !bytes.Equal(before, tb.State()) {
			t.Errorf("with %q the returns changed the game", align)
		}
	}
}

func TestSightAddAndAssign(t *testing.T) {
	tb := moderated(t, "")
	tb.Order(rules.Moderator, "SIGHT John Buford A. P. Hill\nADD Calef UNDER John Buford\nASSIGN Calef TO Cutler")
	sees := func() bool {
		g, _ := tb.Game().(*game)
		return g.sees(g.told(), leaderAt(tb, "John Buford"), leaderAt(tb, "A. P. Hill"))
	}
	if c := leaderAt(tb, "Calef"); !sees() || c.ReportsTo != "Cutler" || c.Hex.String() != "(75,5)" {
		t.Errorf("sight is %v, and Calef is %+v", sees(), c)
	}
	if tb.Order(rules.Moderator, "NOSIGHT A. P. Hill, John Buford"); sees() {
		t.Error("NOSIGHT left them in sight")
	}
}

func TestAidesTakeOverInTurn(t *testing.T) {
	tb := moderated(t, "")
	got := tb.Order(rules.Moderator, "FALLEN Reynolds\nFALLEN Meade\nFALLEN Cutler").Outcome.Handovers
	want := []rules.Handover{
		{Seat: "Reynolds", To: "Union Aide 1", History: true}, {Seat: "Union Aide 1", To: "Reynolds"},
		{Seat: "Meade", To: "Union Aide 2", History: true}, {Seat: "Union Aide 2", To: "Meade"},
	}
	if !slices.Equal(got, want) || !leaderAt(tb, "Cutler").Replacement {
		t.Errorf("handovers are %v, and Cutler is %+v", got, leaderAt(tb, "Cutler"))
	}
	suite.Contains(t, tb.Order(rules.Moderator, "FALLEN A. P. Hill").String(), "No aide is free")
}

func TestPromoteKeepsNoAddress(t *testing.T) {
	const typed = "PROMOTE Wadsworth PLAYER Ann <ann@example.org>\nPROMOTE Cutler bob@example.org\nPROMOTE Cutlre PLAYER bob@example.org"
	tb := moderated(t, "")
	replay := tb.Fork()
	a := tb.Send(rules.Moderator, typed)
	if want := []rules.Handover{{Seat: "Wadsworth", Address: "Ann <ann@example.org>"}}; !slices.Equal(a.Outcome.Handovers, want) {
		t.Errorf("handovers are %v", a.Outcome.Handovers)
	}
	suite.Lacks(t, a.Text+string(tb.State()), "Ann", "example.org")
	if replay.Send(rules.Moderator, a.Text); !bytes.Equal(tb.State(), replay.State()) {
		t.Errorf("%q replays differently", a.Text)
	}
}

func TestWorklistRunsBySideAndCorps(t *testing.T) {
	tb := moderated(t, "")
	tb.Order("Reynolds", "To: Wadsworth\nHold the ridge.\nEND\nTo: John Buford\nFall back.\nEND\nMOVE TO (12,28)")
	tb.Resolve()
	rest := tb.Report(rules.Moderator)
	for _, part := range []string{
		"Worklist for turn 1", "Silent this turn: A. P. Hill and Meade", "Positions wanted (LOCATE if wrong): Wadsworth (12,30), John Buford (75,5)",
		"Union", "Carry out now (I Corps)", "+2 in person", "+1 morale A", "Hold the ridge.",
		"No. 2 (Meade): Reynolds orders John Buford", "Fall back.", "Move: Reynolds from (12,30) to (12,28)", "field.png", returnsFile, inForceFile,
	} {
		suite.Contains(t, rest, part)
		_, rest, _ = strings.Cut(rest, part)
	}
	tb.Order(rules.Moderator, "REPORT FROM Cutler TO Reynolds\nRebels at (9,9).\nEND")
	tb.Resolve()
	suite.Contains(t, tb.Report("Reynolds"), "Rebels at [censored]")
	tb.Resolve()
	suite.Lacks(t, tb.Report(rules.Moderator), "Wadsworth", "Cutler")
	suite.Contains(t, string(tb.View(rules.Moderator).Report().Files[1].Data), "Union,I Corps,Wadsworth,Hold the ridge.,Reynolds")
}

func TestSavesGoZippedOnceToPlayersOnTheMap(t *testing.T) {
	g, _ := moderated(t, "").Game().(*game)
	sent, _ := g.Enclose("Reynolds", rules.File{Name: "Union.BTE", Data: []byte("the battle")})
	archive, err := zip.NewReader(bytes.NewReader(sent.Data), int64(len(sent.Data)))
	if err != nil || sent.Name != "Union.zip" {
		t.Fatalf("%s: %v", sent.Name, err)
	}
	member, _ := archive.Open("Union.BTE")
	if data, _ := io.ReadAll(member); string(data) != "the battle" {
		t.Errorf("the zip holds %q", data)
	}
	if again, _ := g.Enclose("Reynolds", sent); !bytes.Equal(again.Data, sent.Data) {
		t.Error("it was zipped twice")
	}
	if _, goes := g.Enclose("Meade", sent); goes || !g.Guards(sent) {
		t.Error("a zipped save is not kept from a general off the map")
	}
}
