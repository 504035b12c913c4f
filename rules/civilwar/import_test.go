package civilwar_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/internal/suite"
)

func fordFile(t *testing.T, extension string, changes ...string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/ford." + extension)
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(changes...).Replace(string(data))
}

func ford(t *testing.T, changes ...string) suite.Setup {
	t.Helper()
	return suite.Setup{System: civilwar.System{}, Scenario: fordFile(t, "yaml", changes...), Beside: os.DirFS("testdata")}
}

func TestABattleIsSetUpFromTheGamesFiles(t *testing.T) {
	tb := suite.Open(t, ford(t))
	wantLeaders(t, tb, map[string]string{
		"Adams":              "Union at (0,1), yellow",
		"Col. Baker":         "Union under Adams at (1,1), yellow",
		"MG Clark":           "Union under Adams at (2,3), yellow",
		"BG Dupré":           "Union under MG Clark at (3,4), yellow",
		"Col. Smith 1.3.4.1": "Union under MG Clark arrives 4", // 6:50, so the turn of 7:00
		"Capt. Evans Jr.":    "Union under Adams at (1,5)",     // his own superior is not in the battle
		"MG Ford":            "South at (7,0), max",
		"Col. Smith 2.2.1":   "South under MG Ford at (7,5), max",
	})
	if n := len(ledgerOf(t, tb).Commanders); n != 8 {
		t.Errorf("%d commanders", n)
	}
	suite.Contains(t, tb.Report(rules.Moderator), "6:00am, 17 September 1862", "Union, 5 leaders on the map and 1 to arrive", "8 columns, 6 rows and 2 landmarks")
	tb.Refused(rules.Moderator, "SET Col. Smith isolated", "Col. Smith 1.3.4.1", "Col. Smith 2.2.1")
	tb.Order("Adams", "To: Baker\nHold.\nEND\nMOVE TO Millbrook")
	tb.Resolve()
	wantLeaders(t, tb, map[string]string{"Adams": "Union at (6,2), yellow"})
	if got := ledgerOf(t, tb).Dispatches[0].Rolls[0].Modifier; got != 1+1 {
		t.Errorf("between neighbours the modifier is %d", got)
	}
}

func TestAListedCommandersKeysWin(t *testing.T) {
	tb := suite.Open(t, ford(t, "sides:", "start: 1862-09-17 06:20\nsides:", "  - name: South", `      - {name: Junior, oob: 1.3.4.1, hex: [2, 0], reports_to: Adams}
      - {name: Dupré, oob: 1.3.2.1, fatigue: none}
      - {oob: 1.4.1}
      - {name: Scout, reports_to: MG Clark}
  - name: South`))
	wantLeaders(t, tb, map[string]string{
		"Junior": "Union under Adams arrives 3", "Dupré": "Union under MG Clark at (3,4)", "Scout": "Union under MG Clark at (2,3), follows",
		"BG Absent": "Union under Adams at (0,1), follows", "Capt. Evans Jr.": "Union under BG Absent at (1,5)", "Col. Smith": "South under MG Ford at (7,5), max",
	})
	tb.ResolveTurns(2)
	wantLeaders(t, tb, map[string]string{"Junior": "Union under Adams at (2,0)"})
}

func TestWithoutAMapFileTheHexesAreStillTheGames(t *testing.T) {
	tb := suite.Open(t, ford(t, ", map: ford.map}", "}\nmap: {columns: 400, rows: 20}", `oob: "1.1",`, `oob: "1.1", hex: [0, 0],`))
	tb.Order("Adams", "To: Baker\nHold.\nEND\nMOVE TO (399,0)") // (0,0) touches (1,1)
	tb.Resolve()
	if got := ledgerOf(t, tb).Dispatches[0].Rolls[0].Modifier; got != 1+1 {
		t.Errorf("between neighbours the modifier is %d", got)
	}
}

func TestFaultsOfAnImportNameTheirCause(t *testing.T) {
	for _, c := range [][3]string{
		{"scn: ford.scn", "scn: fjord.scn", `There is no file "fjord.scn"`},
		{"oob: ford.oob", "oob: ford.map", "It is a map"},
		{"oob: ford.oob, ", "", `needs "oob"`},
		{"[rebel]", "[Rebels]", "It has Rebel and Union"},
		{"name: Union", "name: North", "No side has the leaders of Union"},
		{`"1.1"`, `"1.3.2.2"`, "It has MG Adams at 1.1"},
		{`"1.1"`, `"2.2.1"`, "whose nation is Rebel"},
		{`oob: "1.1", `, "", `give the "oob" path`},
		{", map: ford.map}", "}\nmap: {columns: 7, rows: 6}", "MG Ford at (7,0), which is off the map"},
		{", map: ford.map}", "}", `needs "columns" and "rows"`},
		{"tiller:", "#", "needs the computer game's files"},
	} {
		_, _, err := ford(t, c[0], c[1]).New()
		suite.Contains(t, fmt.Sprint(err), c[2])
	}
}

func TestImportSetsHexesAndFatigue(t *testing.T) {
	save := []byte(fordFile(t, "scn",
		"4 0 0 0 0 1", "4 0 0 0 5 2", // Adams
		"400 300", "400 900",
		"1 1.2 1 1 3 0 0 0 1 1\n", "1 1.4.1 1 1 3 0 0 0 1 1\n1 9.9 1 1 3 0 0 0 1 1\n1 1.3.4.1 1 1 2 0 0 0 1 4\n",
		"0 0 0 1 5", "0 0 0 2 5"))
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(fstest.MapFS{"saves/turn1.btl": {Data: save}}), archive.Close()); err != nil {
		t.Fatal(err)
	}
	for _, file := range []rules.File{{Name: "Turn 1.BTL", Data: save}, {Name: "turn1.zip", Data: packed.Bytes()}} {
		tb := suite.Open(t, ford(t))
		tb.Resolve()
		a := tb.Order(rules.Moderator, "SET Capt. Evans Jr. eliminated\nimport "+strings.ToLower(file.Name), rules.File{Name: "other.btl"}, file)
		suite.Contains(t, a.String(), "Adams to (5,2)", "BG Dupré max", "left as they were: Col. Baker", "still eliminated here: Capt. Evans Jr.", "BG Absent (1.4.1)", "order of battle: 9.9")
		if len(a.Read) != 1 || a.Read[0].Name != file.Name {
			t.Errorf("the record keeps %d files", len(a.Read))
		}
		wantLeaders(t, tb, map[string]string{
			"Adams": "Union at (5,2), max", "Col. Baker": "Union under Adams at (1,1), yellow",
			"Col. Smith 1.3.4.1": "Union under MG Clark at (1,4)", "Capt. Evans Jr.": "Union under Adams, eliminated",
		})
	}
}

func TestAnUnreadableSaveChangesNothing(t *testing.T) {
	tb := suite.Open(t, ford(t))
	before, moved := tb.State(), []string{"4 0 0 0 0 1", "4 0 0 0 5 2"}
	for cause, save := range map[string]string{
		"another battle":      fordFile(t, "scn", append(moved, "ford.oob", "hill.oob")...),
		"off the map":         fordFile(t, "scn", append(moved, "2 0 0 0 7 5", "2 0 0 0 8 5")...),
		"line 23":             fordFile(t, "scn", append(moved, "4 0 0 0 7 0", "4 0 0 0 7")...),
		"an order of battle ": fordFile(t, "oob"),
	} {
		a := tb.Send(rules.Moderator, "IMPORT turn1.btl", rules.File{Name: "turn1.btl", Data: []byte(save)})
		if suite.Contains(t, a.String(), "Nothing was taken", cause); !bytes.Equal(before, tb.State()) || len(a.Read) > 0 {
			t.Errorf("%s: the game has changed", cause)
		}
	}
	tb.Refused(rules.Moderator, "IMPORT turn1.btl", "Nothing is attached")
	a := inReview(t, "").Send(rules.Moderator, "IMPORT turn1.btl", rules.File{Name: "turn1.btl"})
	suite.Contains(t, a.String(), "not set up from the computer game's files")
}
