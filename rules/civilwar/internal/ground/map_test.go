package ground

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules/internal/hex"
)

const corners = "landmarks: [{name: Mill, hex: [0, 0]}, {name: Oak Hill, hex: [20, 0]}, {name: Ford, hex: [0, 20]}], "

func TestFaults(t *testing.T) {
	for more, want := range map[string]string{
		"cost: 0":                                                         "from 1 to 12",
		"sight: -1":                                                       "from 0 to",
		"roads: {points: [[1, 1]]}":                                       "two or more",
		"roads: {points: [[1, 1], [21, 1]]}":                              "(21,1) is off the map",
		"terrain: {cover: woods}":                                         `needs a "hex"`,
		"terrain: {hex: [1, 1], cover: jungle}":                           `no cover "jungle"`,
		"terrain: {hex: [1, 1], radius: 99999}":                           "from 0 to 30",
		"landmarks: {hex: [1, 1]}":                                        `needs a "name"`,
		"landmarks: [{name: A}, {name: a}]":                               "already a landmark",
		corners + "align: {Mill: [1, 1]}":                                 "exactly three",
		corners + "align: {Barn: [1, 1]}":                                 `no landmark "Barn"`,
		"creeks: {points: [[5, 0], [5, 20]], fords: [[9, 9]]}":            "not on its creek",
		corners + "align: {Mill: [1, 1], Oak Hill: [1, 5], Ford: [1, 9]}": "in one line",
	} {
		if _, err := read(t, "{columns: 21, rows: 21, "+more+"}"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", more, err, want)
		}
	}
}

func TestSpecSurvivesJSON(t *testing.T) {
	spec := gettysburg(t)
	data, _ := json.Marshal(spec)
	var back Spec
	if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(spec, back) {
		t.Errorf("came back as %+v, %v", back, err)
	}
}

func TestSightTenHexesSouth(t *testing.T) {
	const tower = "sight: 10, landmarks: {name: Tower, hex: [10, 0], level: 2}, "
	for more, want := range map[string]bool{
		"sight: 10": true,
		"sight: 9":  false,
		"sight: 10, terrain: {hex: [10, 5], cover: woods}":  false,
		"sight: 10, terrain: {hex: [10, 5], cover: town}":   false,
		"sight: 10, terrain: {hex: [10, 5], cover: rough}":  true,
		"sight: 10, terrain: {hex: [10, 10], cover: woods}": true,
		tower + "terrain: {hex: [10, 5], level: 1}":         true,  // the line is at 1 here
		tower + "terrain: {hex: [10, 6], level: 1}":         false, // and at 0.8 here
	} {
		if got := plain(t, more).Sees(at(10, 0), at(10, 10)); got != want {
			t.Errorf("%s: %v", more, got)
		}
	}
	if m := plain(t, "sight: 0"); !m.Sees(at(3, 3), at(3, 4)) || m.Sees(at(3, 3), at(3, 5)) {
		t.Error("sight 0 should leave just the neighbours")
	}
}

func TestSightIsMutual(t *testing.T) {
	m := New(gettysburg(t))
	rapid.Check(t, func(t *rapid.T) {
		a := at(rapid.IntRange(0, 126).Draw(t, "col"), rapid.IntRange(0, 92).Draw(t, "row"))
		for _, b := range a.Within(9) {
			if m.Sees(a, b) != m.Sees(b, a) {
				t.Fatalf("%v and %v", a, b)
			}
		}
	})
}

func TestAlign(t *testing.T) {
	for _, c := range []struct {
		align  string
		middle hex.Hex // the players' (10,10)
		echoes bool
	}{
		{"", at(10, 10), true},
		{"Mill: [7, 3], oak hill: [27, 3], Ford: [7, 23]", at(17, 13), true},
		{"Mill: [0, 0], Oak Hill: [12, 0], Ford: [0, 12]", at(6, 6), true},
		{"Mill: [20, 0], Oak Hill: [0, 0], Ford: [20, 20]", at(10, 10), true},
		{"Mill: [0, 0], Oak Hill: [40, 0], Ford: [0, 40]", at(20, 20), false},
	} {
		m := plain(t, corners+"align: {"+c.align+"}")
		if got := at(m.Out(at(10, 10))); got != c.middle {
			t.Errorf("%s: the middle is %v, not %v", c.align, got, c.middle)
		}
		for _, typed := range c.middle.Within(6) {
			h := m.In(typed.Col, typed.Row)
			if echo := at(m.Out(h)); m.In(echo.Col, echo.Row) != h || c.echoes && echo != typed {
				t.Errorf("%s: %v came back as %v", c.align, typed, echo)
			}
		}
	}
}
