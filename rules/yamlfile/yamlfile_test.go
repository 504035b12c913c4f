package yamlfile_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

type hull struct {
	Rating int `yaml:"command_rating"`
	Arcs   []string
}

type ship struct {
	Name    string
	Hull    hull `yaml:",inline"`
	Hex     [2]int
	Cloaked *bool
	Speed   float64
	Crew    uint8
	Cargo   map[string]int
	Escorts []ship
}

type fleet struct {
	Title string
	Wait  words.Span
	Ships []ship
	Table map[float64]string
}

func decode(text string) (f fleet, file *yamlfile.YAML, err error) {
	if file, err = yamlfile.Parse([]byte(text)); err != nil {
		return f, nil, err
	}
	file.Decode(&f)
	return f, file, file.Err()
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

const cleanFleet = `title: Étoile
wait: 2d
ships:
  - name: No
    command_rating: 8
    hex: [101, -2]
    cloaked: true
    arcs: [F]
    crew: 200
table: {1: a, -1: b, 1.5: c, 15: d}
`

func TestYAMLAsPeopleSaveIt(t *testing.T) {
	want := fleet{
		Title: "Étoile", Wait: words.Span(48 * time.Hour), Table: map[float64]string{1: "a", -1: "b", 1.5: "c", 15: "d"},
		Ships: []ship{{Name: "No", Hull: hull{8, []string{"F"}}, Hex: [2]int{101, -2}, Cloaked: new(true), Crew: 200}},
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFleet) }
	for name, text := range map[string]string{
		"clean": cleanFleet, "BOM and CRLF": "\ufeff" + with("\n", "\r\n"), "CR": with("\n", "\r"),
		"UTF-16LE": inUTF16(binary.LittleEndian, "\ufeff"+with("\n", "\r\n")), "UTF-16BE": inUTF16(binary.BigEndian, "\ufeff"+cleanFleet),
		"Windows-1252": with("É", "\xc9"), "hard spaces": with(" ", "\u00a0"), "markers": "---\n" + cleanFleet + "---\n",
		"key spelling": with("command_rating", "Command Rating", "ships", "SHIPS"), "leading zero": with("101", "0101", "8", "08"),
		"quoted": with("8", `"8"`, "true", "'Yes'"), "8.0": with("8", "8.0"), "a list of one": with("[F]", "F"),
	} {
		got, _, err := decode(text)
		equal(t, name, err, nil)
		equal(t, name, got, want)
	}
}

func TestEveryFaultHasItsLine(t *testing.T) {
	_, file, _ := decode(`titel: Raid
wait: soon
ships:
  - name: [a, b]
    command_rating: 1.5
    hex: [1, 2, 3]
    cloaked: maybe
    speed: NaN
    crew: 300
    Name: Kongo
  - Xerxes
  - {name:Hermes, command_rating: 2.000, hex: [1, x]}
colour: red
`)
	file.Fault("ships.2.flagship", "It has no %s.", "flag")
	equal(t, "faults", strings.Split(file.Err().Error(), "\n"), []string{
		`line 1: There is no key "titel" here. Did you mean title?`,
		`line 2: "wait": "soon" is no length of time. Write one such as 3d, 36h or 15m.`,
		`line 4: "name" needs a single value. If it is text with a colon or brackets, put it in quotes.`,
		`line 5: "command_rating" must be a whole number, not "1.5".`,
		`line 6: "hex" needs a list of 2 in square brackets.`,
		`line 7: "cloaked" must be true or false, not "maybe".`,
		`line 8: "speed" must be a number, not "NaN".`,
		`line 9: "crew" must be a whole number in its range, not "300".`,
		`line 10: "Name" is already given on line 4. Keep one of the two.`,
		`line 11: An item of "ships" needs lines of the form "key: value".`,
		`line 12: There is no key "name:Hermes" here. Put a space after the colon.`,
		`line 12: "command_rating" must be a whole number, not "2.000".`,
		`line 12: An item of "hex" must be a whole number, not "x".`,
		`line 12: It has no flag.`,
		`line 13: There is no key "colour" here. The keys are title, wait, ships and table.`,
	})
}

// bomb returns a small file whose aliases spell out nine to the power of nine ships.
func bomb() string {
	text := "ships:\n  - &s0 {name: x}\n"
	for i := range 9 {
		text += fmt.Sprintf("  - &s%d {escorts: [%s]}\n", i+1, strings.Repeat(fmt.Sprintf("*s%d,", i), 9))
	}
	return text
}

func TestBrokenFiles(t *testing.T) {
	for text, want := range map[string][2]string{
		"# nothing\n":                      {"The file is empty.", ""},
		"```yaml\ntitle: a\n```":           {"This is not valid", "Remove the ```"},
		"Just words":                       {"line 1:", "key: value"},
		"title: a\n---\ntitle: b":          {"line 2:", "second document"},
		"title: a\nships:\n\t- name: x":    {"line 3:", "not tabs"},
		"wait: 1d\ntitle: Raid: the end\n": {"line 2:", "needs quotes"},
		"wait: 1d\ntitle: @dawn\n":         {"line 2:", "needs quotes"},
		"ships: &a [{escorts: *a}]":        {"The file nests", ""},
		bomb():                             {"The file nests", ""},

		"ships: [" + strings.Repeat("x,", 5000) + "]": {"The file has too many faults", "line 1:"},
	} {
		_, _, err := decode(text)
		if _, ok := errors.AsType[yamlfile.Faults](err); !ok || !strings.HasPrefix(err.Error(), want[0]) || !strings.Contains(err.Error(), want[1]) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestAliasesAndMerges(t *testing.T) {
	got, file, err := decode(`ships:
  - &a {name: A, speed: 1, cargo: &ore {ore: 1}}
  - &b {name: B, speed: 2, crew: 2, cargo: *ore}
  - {<<: [*a, *b], name: C, cargo: {tea: 3}}
  - &d {<<: *d, name: D}
`)
	equal(t, "error", err, nil)
	equal(t, "merged", got.Ships[2:], []ship{{Name: "C", Speed: 1, Crew: 2, Cargo: map[string]int{"tea": 3}}, {Name: "D"}})
	equal(t, "has", []bool{file.Has("ships.2.crew"), file.Has("ships.0.crew"), file.Has("ships.9"), file.Has("Ships.1.cargo.ore")}, []bool{true, false, false, true})
	equal(t, "keys", file.Keys("ships.1.cargo"), []string{"ore"})

	_, _, err = decode("ships: [&a {crew: x, speed: y}, *a, *a]")
	equal(t, "faults under an alias", strings.Count(fmt.Sprint(err), "line 1"), 2)
}

func TestDecodeSomeLeavesTheRest(t *testing.T) {
	file, _ := yamlfile.Parse([]byte("system: sfb\nsystm: x\nwait:\nships: []\nSt. Lo: 1"))
	var common struct{ System string }
	file.DecodeSome(&common)
	equal(t, "the first keys", []any{common.System, file.Err()}, []any{"sfb", nil})
	rest := struct {
		Wait, Town int
		Ships      []ship
		StLo       int
	}{Wait: 7}
	file.Decode(&rest)
	file.Warn("St. Lo", "Far away.")
	equal(t, "a default", rest.Wait, 7)
	equal(t, "the others", fmt.Sprint(file.Err()), `line 2: There is no key "systm" here. Did you mean system?`)
	equal(t, "warnings", file.Warnings(), yamlfile.Faults{{Line: 5, Message: "Far away."}})
}

func FuzzYAML(f *testing.F) {
	for _, text := range []string{cleanFleet, "ships: &a [{<<: [*a], escorts: *a}]", "? [a]\n: !!binary x", "\xff\xfea\x00"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, file, err := decode(text)
		if faults, ok := errors.AsType[yamlfile.Faults](err); err != nil && (!ok || len(faults) == 0) {
			t.Fatalf("the error is no list of faults: %#v", err)
		}
		if file != nil {
			file.Fault("ships.0.escorts.0.name", "%d", len(file.Keys("ships.0")))
			equal(t, "a fault is kept", file.Err() != nil, true)
		}
	})
}

func BenchmarkAliasBomb(b *testing.B) {
	for b.Loop() {
		if _, _, err := decode(bomb()); err == nil {
			b.Fatal("the bomb was read")
		}
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}
