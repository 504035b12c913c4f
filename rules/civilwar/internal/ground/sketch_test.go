package ground

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// battle is a general at each landmark, with couriers riding to the one at self.
func battle(m *Map, self int) View {
	v := View{Title: "Gettysburg, 1 July, 10:20 am", Sides: []string{"Union", "Confederate"}}
	for i, l := range m.Landmarks {
		mark := Mark{Name: fmt.Sprint("General ", i), Hex: l.Hex.Neighbour(i % 6), Side: i / 14 % 2, Kind: Player + Kind(i%2)}
		if i == self {
			mark.Kind = Self
		} else if path := m.Path(mark.Hex, m.Landmarks[self].Hex.Neighbour(self%6), nil); i%9 == 3 {
			v.Routes = append(v.Routes, Route{path, mark.Side})
			v.Marks = append(v.Marks, Mark{Hex: path[len(path)/2], Side: mark.Side, Kind: Courier})
		}
		v.Marks = append(v.Marks, mark)
	}
	return v
}

func decoded(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// With -artifacts, the pictures are kept to be looked at.
func TestSketchesAreSmallAndRepeatable(t *testing.T) {
	m := New(gettysburg(t))
	whole := battle(m, 5)
	whole.Whole = true
	for name, v := range map[string]View{"window.png": battle(m, 14), "whole.png": whole} {
		file := m.Sketch(v)
		if !bytes.Equal(file, New(m.spec).Sketch(v)) {
			t.Errorf("%s differs when drawn on a fresh map", name)
		}
		if len(file) > 250_000 {
			t.Errorf("%s takes %d bytes", name, len(file))
		}
		if err := os.WriteFile(filepath.Join(t.ArtifactDir(), name), file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWindowCentresOnSelfAndLeavesNoTrace(t *testing.T) {
	m := New(gettysburg(t))
	v := View{Marks: []Mark{{Hex: at(3, 3), Kind: Leader}, {Hex: at(61, 45), Side: 1, Kind: Self}}}
	before := m.Sketch(v)
	if got := color.RGBAModel.Convert(decoded(t, before).At(sideMargin+window/2, topMargin+window/2)); got != draw.Side(1) {
		t.Errorf("the middle of the window is %v, not the side's colour", got)
	}
	m.Sketch(battle(m, 0))
	if !bytes.Equal(before, m.Sketch(v)) {
		t.Error("another's sketch left a trace")
	}
}

func TestOddMapsAndViewsAreDrawn(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {2, 300}, {300, 1}, {40, 60}} {
		m := New(Spec{Columns: size[0], Rows: size[1]})
		v := View{Marks: []Mark{{Name: "李"}, {Hex: at(-4, 900)}, {Hex: at(size[0]-1, size[1]-1), Kind: Player}}, Routes: []Route{{}, {Hexes: []hex.Hex{{}, {}}}}}
		if got := decoded(t, m.Sketch(v)).Bounds().Dx(); got != window+2*sideMargin {
			t.Errorf("%v: %d pixels wide", size, got)
		}
	}
}

// The ground about a general looks the same, however much more of it there is.
func TestALargeMapIsSketchedAtTheScaleOfASmallOne(t *testing.T) {
	wood := func(h hex.Hex) int {
		if h == at(70, 60) {
			return woods
		}
		return open
	}
	v := View{Marks: []Mark{{Hex: at(60, 60), Kind: Self}, {Name: "Law", Hex: at(50, 55), Kind: Leader}}}
	sketch := func(across int) image.Image {
		return decoded(t, New(Spec{Columns: across, Rows: across, GameNumbers: true, Grid: &Grid{Cover: NewLayer(100, 100, wood)}}).Sketch(v))
	}
	small, large := sketch(120), sketch(MostGameHexesAcross)
	if !reflect.DeepEqual(small, large) {
		t.Error("the two sketches differ")
	}
	// Column 70 is laid at 71, which is 11 columns of 12 pixels east of the middle and half a row down.
	if x, y := sideMargin+window/2+11*12, topMargin+window/2+7; large.At(x, y) == large.At(x, y+40) {
		t.Error("the wood is not drawn")
	}
}

func TestTheWholeOfALargeMapIsWhereTheArmiesAre(t *testing.T) {
	m := New(Spec{Columns: 1000, Rows: 1000})
	near := m.plateFor(View{Whole: true, Marks: []Mark{{Hex: at(500, 500)}, {Hex: at(550, 520)}}})
	far := m.plateFor(View{Whole: true, Marks: []Mark{{Hex: at(0, 0)}, {Hex: at(999, 999)}}})
	if near.unit != legible || !image.Rect(500, 500, 551, 521).In(near.hexes()) {
		t.Errorf("two armies 50 hexes apart are drawn as %+v", near)
	}
	if far.unit != 1.4 || !image.Rect(0, 0, 1000, 1000).In(far.hexes()) {
		t.Errorf("two armies in opposite corners are drawn as %+v", far)
	}
}

func BenchmarkTurnOfSketches(b *testing.B) {
	spec := gettysburg(b)
	var views []View
	for self := range 25 {
		views = append(views, battle(New(spec), self))
	}
	views[24].Whole = true
	for b.Loop() {
		m := New(spec)
		for _, v := range views {
			m.Sketch(v)
		}
	}
}
