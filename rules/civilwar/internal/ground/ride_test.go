package ground

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/yamlfile"
)

func at(col, row int) hex.Hex { return hex.Hex{Col: col, Row: row} }

func read(t testing.TB, text string) (Spec, error) {
	t.Helper()
	y, err := yamlfile.Parse([]byte("map: " + text))
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Map Spec }
	y.Decode(&file)
	file.Map.Check(y, "map")
	return file.Map, y.Err()
}

// plain returns a map 21 hexes square with some more keys.
func plain(t *testing.T, more string) *Map {
	t.Helper()
	spec, err := read(t, "{columns: 21, rows: 21, "+more+"}")
	if err != nil {
		t.Fatal(err)
	}
	return New(spec)
}

func gettysburg(t testing.TB) Spec {
	t.Helper()
	text, err := os.ReadFile("testdata/gettysburg.yaml")
	if err != nil {
		t.Fatal(err)
	}
	spec, err := read(t, "\n  "+strings.ReplaceAll(string(text), "\n", "\n  "))
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestCostOfTenHexesSouth(t *testing.T) {
	const across, along = "points: [[0, 5], [20, 5]]", "points: [[10, 0], [10, 20]]"
	for more, want := range map[string]int{
		"":                          20,
		"cost: 3":                   30,
		"roads: {" + along + "}":    10,
		"streams: {" + across + "}": 21,
		"creeks: {" + across + "}":  0,
		"cost: 3, roads: {trail: true, " + along + "}":                             20,
		"creeks: {fords: [[10, 5]], " + across + "}":                               22,
		"creeks: {" + across + "}, roads: {" + along + "}":                         10,
		"ridges: {level: 3, " + across + "}":                                       23,
		"ridges: {cover: water, " + across + "}":                                   0,
		"ridges: {level: 3, cover: woods, " + across + "}, roads: {" + along + "}": 10,
		"terrain: {hex: [10, 10], cover: town}":                                    18 + 2,
		"terrain: {hex: [10, 10], cover: field}":                                   18 + 2,
		"terrain: {hex: [10, 10], cover: orchard}":                                 18 + 3,
		"terrain: {hex: [10, 10], cover: Woods}":                                   18 + 5,
		"terrain: {hex: [10, 10], cover: rough}":                                   18 + 6,
		"terrain: {hex: [10, 10], cover: marsh}":                                   18 + 8,
		"terrain: {hex: [10, 5], cover: marsh}":                                    11 * 2,
	} {
		if got, ok := plain(t, more).Cost(at(10, 0), at(10, 10), nil); got != want || ok != (want > 0) {
			t.Errorf("%s: cost %d, %v; want %d", more, got, ok, want)
		}
	}
}

func TestRide(t *testing.T) {
	m, start := plain(t, ""), at(10, 0)
	for _, c := range []struct {
		to     hex.Hex
		mp     int
		barred func(hex.Hex) bool
		want   hex.Hex
	}{
		{at(10, 20), 24, nil, at(10, 12)},
		{at(10, 20), 1, nil, start},
		{at(10, 3), 24, nil, at(10, 3)},
		{at(10, 21), 24, nil, start},
		{at(10, 5), 24, func(h hex.Hex) bool { return h.Row == 5 }, at(10, 4)},
		{at(10, 6), 24, func(h hex.Hex) bool { return h.Row == 5 }, start},
	} {
		if got := m.Ride(start, c.to, c.mp, c.barred); got != c.want {
			t.Errorf("%d points towards %v end at %v, not %v", c.mp, c.to, got, c.want)
		}
	}
}

func TestCreekFromEdgeToEdgeHasNoGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 18)
		points := []hex.Hex{at(n.Draw(t, "top"), 0), at(n.Draw(t, "bend"), n.Draw(t, "row")), at(n.Draw(t, "foot"), 20)}
		if _, ok := New(Spec{Columns: 21, Rows: 21, Creeks: []Water{{Points: points}}}).Cost(at(0, 10), at(20, 10), nil); ok {
			t.Fatal("the creek was crossed")
		}
	})
}

// Relaxing every step until nothing improves is slow, but plainly right.
func TestPathsAreCheapest(t *testing.T) {
	m, from := New(gettysburg(t)), at(61, 39)
	barred := func(h hex.Hex) bool { return hex.Distance(h, at(42, 32)) < 3 }
	best := map[hex.Hex]int{from: 0}
	for queue := []hex.Hex{from}; len(queue) > 0; queue = queue[1:] {
		h := queue[0]
		for d, next := range h.Neighbours() {
			cost := costTowards(m, h, d)
			if old, seen := best[next]; cost > 0 && !barred(h) && (!seen || best[h]+cost < old) {
				best[next], queue = best[h]+cost, append(queue, next)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		to := at(rapid.IntRange(0, 126).Draw(t, "col"), rapid.IntRange(0, 92).Draw(t, "row"))
		path, sum := m.Path(from, to, barred), 0
		for i := 1; i < len(path); i++ {
			around := path[i-1].Neighbours()
			sum += costTowards(m, path[i-1], slices.Index(around[:], path[i]))
		}
		want, reachable := best[to]
		if got, ok := m.Cost(from, to, barred); got != want || ok != reachable || sum != want {
			t.Fatalf("cost %d, %v, by a path of %d; want %d, %v", got, ok, sum, want, reachable)
		}
	})
}

func TestEveryGettysburgHexCanBeReached(t *testing.T) {
	m := New(gettysburg(t))
	reached := map[hex.Hex]bool{at(61, 39): true}
	for queue := []hex.Hex{at(61, 39)}; len(queue) > 0; queue = queue[1:] {
		for d, next := range queue[0].Neighbours() {
			if costTowards(m, queue[0], d) > 0 && !reached[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	if len(reached) != 127*93 {
		t.Errorf("%d hexes are cut off", 127*93-len(reached))
	}
}

func Benchmark150Paths(b *testing.B) {
	spec := gettysburg(b)
	for b.Loop() {
		m := New(spec)
		for i := range 150 {
			m.Path(at(i%20, i%93), at(126-i%20, 92-i%93), func(hex.Hex) bool { return false })
		}
	}
}

// costTowards is the cost of one step, or 0 if there is no way.
func costTowards(m *Map, h hex.Hex, d int) int {
	return int(m.costInto(m.cells(), &m.cells()[m.index(h)], d, h.Neighbour(d)))
}
