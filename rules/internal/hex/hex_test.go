package hex

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"
)

var anyHex = rapid.Custom(func(t *rapid.T) Hex {
	return Hex{rapid.IntRange(-40, 40).Draw(t, "col"), rapid.IntRange(-40, 40).Draw(t, "row")}
})

func TestOddColumnsAreLower(t *testing.T) {
	for h, want := range map[Hex][6]Hex{
		{2, 5}: {{2, 4}, {3, 4}, {3, 5}, {2, 6}, {1, 5}, {1, 4}},
		{3, 5}: {{3, 4}, {4, 5}, {4, 6}, {3, 6}, {2, 6}, {2, 5}},
	} {
		if got := h.Neighbours(); got != want {
			t.Errorf("around %v: %v", h, got)
		}
	}
	// Ten columns gain five rows for nothing.
	if got := Distance(Hex{0, 0}, Hex{10, 8}); got != 13 {
		t.Errorf("distance %d, not 13", got)
	}
	if got := len(Hex{3, 5}.Within(2)); got != 1+6+12 {
		t.Errorf("%d hexes within 2", got)
	}
}

func TestLinesAreUnbrokenAndReversible(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyHex.Draw(t, "a"), anyHex.Draw(t, "b")
		line, back := Line(a, b), Line(b, a)
		slices.Reverse(back)
		if !slices.Equal(line, back) || len(line) != Distance(a, b)+1 {
			t.Fatalf("there %v, back %v", line, back)
		}
		for i := 1; i < len(line); i++ {
			if Distance(line[i-1], line[i]) != 1 {
				t.Fatalf("a gap in %v", line)
			}
		}
	})
}

func TestNeighboursShareCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := anyHex.Draw(t, "h")
		for d, next := range h.Neighbours() {
			if a, b := h.Corners(10)[d], next.Corners(10)[(d+4)%6]; math.Hypot(a[0]-b[0], a[1]-b[1]) > 1e-9 {
				t.Fatalf("direction %d: %v and %v", d, a, b)
			}
		}
	})
}

func TestReadingAndWriting(t *testing.T) {
	for text, good := range map[string]bool{
		"[12, 30]": true, `"(12,30)"`: true, "(12, 30)": true, "12/30": true, "[012, 030]": true,
		"[12]": false, "[12, 30, 1]": false, "[1.5, 30]": false, "1230": false, "{col: 12}": false,
	} {
		var h Hex
		if err := yaml.Unmarshal([]byte(text), &h); (err == nil) != good || good && h != (Hex{12, 30}) {
			t.Errorf("%s: %v, %v", text, h, err)
		}
	}
	data, _ := json.Marshal(map[Hex]Hex{{1, 2}: {12, 30}})
	var back map[Hex]Hex
	if err := json.Unmarshal(data, &back); string(data) != `{"(1,2)":[12,30]}` || back[Hex{1, 2}] != (Hex{12, 30}) {
		t.Errorf("%s came back as %v, %v", data, back, err)
	}
}
