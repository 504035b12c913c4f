package tiller

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/hex"
)

func sample(t testing.TB, extension string) string {
	t.Helper()
	data, err := os.ReadFile("../../testdata/ford." + extension)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// readers reads each kind of file, by its extension.
var readers = map[string]func(string) (any, error){
	"oob": func(text string) (any, error) { return ReadOrderOfBattle([]byte(text)) },
	"scn": func(text string) (any, error) { return ReadBattle([]byte(text)) },
	"map": func(text string) (any, error) { return ReadMap([]byte(text), nil) },
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestLeadersStandWhereTheScenarioHasThem(t *testing.T) {
	order, battle := must(ReadOrderOfBattle([]byte(sample(t, "oob")))), must(ReadBattle([]byte(sample(t, "scn"))))
	got, unknown := order.Standings(battle)
	if len(got) != 8 || unknown != nil || battle.Title != "The ford" || battle.OrderOfBattle != "ford.oob" {
		t.Fatalf("%+v has %v, and %v unknown", battle, got, unknown)
	}
	for path, want := range map[Path]struct {
		col, row int
		fatigue  Fatigue
		arrives  string
	}{
		"1.1":     {0, 1, Yellow, ""}, // two of the army's three units on the map; the wagon is none
		"1.3.2.1": {3, 4, Yellow, ""},
		"1.3.4.1": {0, 5, Fresh, "06:50"}, // his tired unit is not on the map
		"1.4.2.1": {1, 5, Fresh, ""},
		"2.1":     {7, 0, Max, ""}, // the line below the records is none
	} {
		s := got[path]
		if s.Hex != (hex.Hex{Col: want.col, Row: want.row}) || s.Fatigue != want.fatigue || s.OnMap() != (want.arrives == "") || !s.OnMap() && s.Arrives.Format("15:04") != want.arrives {
			t.Errorf("%s: got %+v, want %+v", path, s, want)
		}
	}
	superiors := order.Superiors(func(p Path) bool { _, ok := got[p]; return ok })
	want := map[Path]Path{"1.2": "1.1", "1.3.1": "1.1", "1.3.2.1": "1.3.1", "1.3.4.1": "1.3.1", "1.4.1": "1.1", "1.4.2.1": "1.1", "2.2.1": "2.1"}
	if !maps.Equal(superiors, want) {
		t.Errorf("superiors are %v", superiors)
	}
}

func TestHalfIsNotOverHalf(t *testing.T) {
	for fatigues, want := range map[[4]int]Fatigue{{300, 899, 299, 0}: Fresh, {900, 900, 300, 0}: Yellow, {900, 900, 900, 0}: Max} {
		var formation tally
		for _, f := range fatigues {
			formation = formation.with(Piece{fatigue: f})
		}
		if got := formation.fatigue(); got != want {
			t.Errorf("%v: got %v, want %v", fatigues, got, want)
		}
	}
}

func TestTheMapKeepsItsOwnNumbers(t *testing.T) {
	lay := func(bridges ...Bridge) *ground.Map {
		m := must(ReadMap([]byte(sample(t, "map")), bridges))
		return ground.New(ground.Spec{Columns: m.Columns, Rows: m.Rows, Grid: &m.Grid, GameNumbers: true})
	}
	plain, bridged := lay(), lay(Bridge{hex.Hex{Col: 3, Row: 4}, 4})
	for name, c := range map[string]struct {
		on   *ground.Map
		ride [4]int
		want int
	}{
		"an even column is lower": {plain, [4]int{0, 3, 1, 4}, 2},
		"so this is no neighbour": {plain, [4]int{0, 3, 1, 2}, 4},
		"along the road":          {plain, [4]int{0, 1, 7, 1}, 7},
		"round by the road":       {plain, [4]int{3, 4, 4, 4}, 6 + 1 + 6},
		"over the bridge":         {bridged, [4]int{3, 4, 4, 4}, 2},
		"into the woods":          {plain, [4]int{6, 3, 6, 4}, 5},
		"uphill":                  {plain, [4]int{6, 3, 7, 3}, 3},
		"into the water":          {plain, [4]int{0, 4, 0, 5}, 0},
	} {
		if got, _ := c.on.Cost(c.on.In(c.ride[0], c.ride[1]), c.on.In(c.ride[2], c.ride[3]), nil); got != c.want {
			t.Errorf("%s: %d points, want %d", name, got, c.want)
		}
	}
	if plain.Contains(plain.In(-1, 0)) || !plain.Contains(plain.In(7, 5)) || plain.Contains(plain.In(8, 5)) {
		t.Error("the map does not run from (0,0) to (7,5)")
	}
	want := []ground.Landmark{{Name: "Millbrook", Hex: hex.Hex{Col: 6, Row: 2}}, {Name: "To Town", Hex: hex.Hex{Col: 7, Row: 0}}}
	if got := must(ReadMap([]byte(sample(t, "map")), nil)).Landmarks; !slices.Equal(got, want) {
		t.Errorf("landmarks are %v", got)
	}
}

func eachLine(change func(string) string) func(string) string {
	return func(text string) string {
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		for i := range lines {
			lines[i] = change(lines[i])
		}
		return strings.Join(lines, "\n") + "\n"
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for how, save := range map[string]func(string) string{
		"CRLF":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"byte order":   func(s string) string { return "\ufeff" + s },
		"Windows-1252": func(s string) string { return must(charmap.Windows1252.NewEncoder().String(s)) },
		"UTF-16": func(s string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))
		},
		"blank lines":    func(s string) string { return "\n" + s + "\n\n" },
		"no last break":  func(s string) string { return strings.TrimSuffix(s, "\n") },
		"Ctrl-Z":         func(s string) string { return s + "\x1a" },
		"trimmed":        eachLine(func(line string) string { return strings.TrimRight(line, " ") }),
		"trailing blank": eachLine(func(line string) string { return line + " " }),
	} {
		for kind, read := range readers {
			if got, err := read(save(sample(t, kind))); err != nil || !reflect.DeepEqual(got, must(read(sample(t, kind)))) {
				t.Errorf("%s, %s: %+v, %v", kind, how, got, err)
			}
		}
	}
	for _, kind := range []string{"oob", "scn"} {
		if got, err := readers[kind](eachLine(strings.TrimSpace)(sample(t, kind))); err != nil || !reflect.DeepEqual(got, must(readers[kind](sample(t, kind)))) {
			t.Errorf("%s without indentation: %+v, %v", kind, got, err)
		}
	}
}

func TestTheCivilWarSeriesNamesItsFilesLower(t *testing.T) {
	names, above := "ford.map\nford.oob\nford.pdt\n", "2 2 2 2\n100 100 50\n"
	lower := strings.Replace(sample(t, "scn"), names+above, above+names, 1)
	if got, err := readers["scn"](lower); err != nil || lower == sample(t, "scn") || !reflect.DeepEqual(got, must(readers["scn"](sample(t, "scn")))) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func upTo(text, part string) string {
	before, _, _ := strings.Cut(text, part)
	return before
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	oob, scn, ground := sample(t, "oob"), sample(t, "scn"), sample(t, "map")
	for _, c := range [][3]string{
		{"scn", oob, "It is an order of battle"},
		{"oob", ground, "It is a map"},
		{"map", scn, "It is a scenario or save"},
		{"scn", "", "empty"},
		{"scn", "PK\x03\x04", "zip archive"},
		{"scn", "\x01\x00\x02", "encrypted"},
		{"oob", "name,hex\n", "version number"},
		{"scn", "12" + scn[2:], "version 12"},
		{"oob", "4" + oob[1:], "only in version 2 or 3"},
		{"map", "0\nbig.map\n10 10 8 6\n", "part of a larger map"},
		{"scn", upTo(scn, "7 4 1"), "cut short"},
		{"oob", upTo(oob, "\tD Reserve"), "cut short"},
		{"map", upTo(ground, "00000001"), "cut short"},
		{"scn", strings.Replace(scn, "1862 9 17 6 0", "1862 13 17 6 0", 1), "line 3"},
		{"scn", strings.Replace(scn, "0 0 0 2 3\n", "0 0 0 2\n", 1), "line 16"},
		{"scn", strings.Replace(scn, "5 0 5 2", "5 0 5 3", 1), "3 entries"},
		{"oob", strings.Replace(oob, "L 3 3 2 Col.", "L 3 Col.", 1), "line 5"},
		{"oob", oob + "End\n", "has no Begin"},
		{"map", strings.Replace(ground, "8 6", "7 6", 1), "7 columns"},
		{"map", strings.Replace(ground, "8 6", "8 7", 1), "grid of cover"},
		{"map", strings.Replace(ground, "8 6", "8000 6000", 1), "limit of 2000"},
	} {
		if _, err := readers[c[0]](c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %.30q: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestADamagedFileIsReadOrRefused(t *testing.T) {
	texts := map[string]string{"oob": sample(t, "oob"), "scn": sample(t, "scn"), "map": sample(t, "map")}
	rapid.Check(t, func(t *rapid.T) {
		for _, kind := range []string{"map", "oob", "scn"} {
			text := texts[kind]
			from := rapid.IntRange(0, len(text)).Draw(t, "from")
			to := rapid.IntRange(from, len(text)).Draw(t, "to")
			patch := rapid.SampledFrom([]string{"", "\n", "0", "-1", " 99999999999 ", "é", "\nEnd\n", "\n1\n"}).Draw(t, "patch")
			if got, err := readers[kind](text[:from] + patch + text[to:]); (err == nil) == reflect.ValueOf(got).IsNil() {
				t.Fatalf("%s: got %+v and %v", kind, got, err)
			}
		}
	})
}
