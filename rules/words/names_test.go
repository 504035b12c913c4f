package words_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.org/umpire/rules/words"
)

func TestFind(t *testing.T) {
	ships := words.NamesOf("Kongo", "Kongo II", "Xerxes", "Fire Blade", "Firefly", "Étoile", "Straße", "Kirov-12")
	ships.Add("Xerxes", "Xerxes the Great")
	all := "Choose from Kongo, Kongo II, Xerxes, Fire Blade, Firefly, Étoile, Straße or Kirov-12."
	for typed, want := range map[string]string{
		"KONGO": "Kongo", "kongo  ii": "Kongo II", "xer": "Xerxes", "fireblade": "Fire Blade", "“Fire-Blade”": "Fire Blade",
		"etoile": "Étoile", "E\u0301toile": "Étoile", "STRASSE": "Straße", "Ｘｅｒｘｅｓ": "Xerxes", "kirov": "Kirov-12",
		"Fire":       `"Fire" could be Fire Blade or Firefly. Write the name in full.`,
		"Xerxs":      `No ship is called "Xerxs". Did you mean Xerxes?`,
		"Knogo":      `No ship is called "Knogo". Did you mean Kongo?`,
		"Blade":      `No ship is called "Blade". Did you mean Fire Blade?`,
		"USS Xerxes": `No ship is called "USS Xerxes". Did you mean Xerxes?`,
		"Kirov-1":    `No ship is called "Kirov-1". Did you mean Kirov-12?`,
		"Bob":        `No ship is called "Bob". ` + all,
		"?":          `No ship is called "?". ` + all,

		strings.Repeat("é", 99): `No ship is called "` + strings.Repeat("é", 60) + `…". ` + all,
	} {
		got, err := ships.Find("ship", typed)
		if err != nil {
			got = err.Error()
		}
		equal(t, typed, got, want)
	}
	_, ok := ships.Exact("xer")
	equal(t, "a prefix is exact", ok, false)
}

func TestManyNamesAreNotListed(t *testing.T) {
	var units words.Names[int]
	for i := range 50 {
		units.Add(i, fmt.Sprint("Unit ", i))
	}
	_, err := units.Find("unit", "Unit")
	equal(t, "ambiguous", fmt.Sprint(err), `"Unit" could be Unit 0, Unit 1, Unit 2 or many others. Write the name in full.`)
	_, err = units.Find("unit", "Bob")
	equal(t, "unknown", fmt.Sprint(err), `No unit is called "Bob".`)
	last, _ := units.Find("unit", "unit49")
	equal(t, "the last", last, 49)
}

func TestProse(t *testing.T) {
	equal(t, "series", []string{words.And([]string{}), words.And([]string{"a"}), words.Or([]string{"a", "b", "c"})}, []string{"", "a", "a, b or c"})
	for noun, want := range map[string]string{"radio": "radios", "dispatch": "dispatches", "crash": "crashes", "day": "days", "army": "armies"} {
		equal(t, noun, words.Count(0, noun)+", "+words.Count(1, noun), "0 "+want+", 1 "+noun)
	}
	equal(t, "arrows", words.Straighten("a → b –> c ==> “d”"), `a -> b -> c -> "d"`)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}
