package box

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/yamlfile"
)

func read(t *testing.T, text string) (*Box, error) {
	t.Helper()
	y, err := yamlfile.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	b := Read(&rules.Scenario{YAML: y})
	y.Decode(&struct{}{})
	return b, y.Err()
}

func TestTheStandardBoxIsComplete(t *testing.T) {
	b := Standard()
	cards, shelved := 0, 0
	for _, c := range b.Actions {
		cards += c.Copies
	}
	for _, tech := range b.Technologies {
		if tech.OutOfPlay {
			shelved++
		}
	}
	got := []int{len(b.Units), len(b.Technologies), shelved, len(b.Races), len(b.Tiles), len(b.Political), len(b.Actions), cards, len(b.Progression)}
	if want := []int{7, 24, 4, 6, 33, 24, 22, 51, 5}; !reflect.DeepEqual(got, want) {
		t.Errorf("counts are %v, want %v", got, want)
	}
}

func TestThePrintedBoxIsAnOverrideThatChangesNothing(t *testing.T) {
	b, err := read(t, Text)
	if err != nil || !reflect.DeepEqual(b, Standard()) {
		t.Errorf("the box differs, or is at fault: %v", err)
	}
}

func TestABoxSurvivesBeingStored(t *testing.T) {
	stored, err := json.Marshal(Standard())
	if err != nil {
		t.Fatal(err)
	}
	var b Box
	if err := json.Unmarshal(stored, &b); err != nil || !reflect.DeepEqual(&b, Standard()) {
		t.Errorf("the box differs, or cannot be read: %v", err)
	}
}

func TestAnOverrideChangesOnlyWhatItNames(t *testing.T) {
	b, err := read(t, `box:
  figures: {hand_limit: 5}
  units: {Cruiser: {cost: 5}}
  technologies: {gen synthesis: {out_of_play: no}}
  races: {SOL: {units: {Carrier: 1}, technologies: [hylar v]}}
  actions: {Morale Boost: {copies: 3, timing: Battle, text: Ask., effect: none}}
`)
	if err != nil {
		t.Fatal(err)
	}
	want := unpack()
	want.Figures.HandLimit = 5
	want.Units[2].Cost = 5
	want.Technologies[23].OutOfPlay = false
	want.Races[2].Units[Carrier] = 1
	want.Races[2].Technologies = []string{"Hylar V Assault Laser"}
	want.Actions = append(want.Actions, ActionCard{Name: "Morale Boost", Copies: 3, Timing: InBattle, Text: "Ask."})
	if !reflect.DeepEqual(b, want) {
		t.Errorf("got %+v", b)
	}
	if !reflect.DeepEqual(Standard(), unpack()) {
		t.Error("the override reached the standard box")
	}
}

func TestAFaultyOverrideIsToldItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"units", "cruiser: {cots: 5}", "Did you mean cost?"},
		{"units", "cruiser: {cost: -1}", `"cost" must be from 0`},
		{"units", "war sun: {cost: 30}", `There is no unit "war sun"`},
		{"technologies", "Sarwen Tools: {colour: red}", "Did you mean Sarween Tools?"},
		{"technologies", "Cybernetics: {needs: [Warp]}", `No technology is called "Warp"`},
		{"races", "Sol: {units: {tank: 1}}", `No unit is called "tank"`},
		{"races", "Sol: {planets: []}", "at least one home planet"},
		{"tiles", "28: {planets: [{name: Jord}]}", "a name that no other has"},
		{"layouts", "3: {unused: []}", "33 hexes to fill"},
		{"layouts", "4: {homes: [{hex: 19}]}", "need 4 homes"},
		{"political", "Census: {text: Count.}", "needs a ballot"},
		{"actions", "Veto: {effect: explode}", `No effect is called "explode"`},
		{"progression", "Emperor: {planets: 1}", `There is no rank "Emperor"`},
	} {
		_, err := read(t, "box:\n  "+c[0]+":\n    "+c[1]+"\n")
		if err == nil || !strings.HasPrefix(err.Error(), "line 3: ") || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want line 3 and %s", c[1], err, c[2])
		}
	}
}

func TestEffectsAddUpWithoutTouchingTheBox(t *testing.T) {
	a := Effects{Hit: 1, Move: map[UnitType]int{Cruiser: 1}, HandLimit: 5}
	var got Effects
	got.Add(a)
	got.Add(Effects{Hit: -2, Move: map[UnitType]int{Cruiser: 1}, HandLimit: 3, PassFleets: true})
	got.Add(Effects{})
	want := Effects{Hit: -1, Move: map[UnitType]int{Cruiser: 2}, HandLimit: 3, PassFleets: true}
	if !reflect.DeepEqual(got, want) || a.Move[Cruiser] != 1 {
		t.Errorf("got %+v, leaving %+v", got, a)
	}
}
