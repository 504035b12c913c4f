package draw

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"sync"
	"testing"
)

var white = RGB(0xffffff)

func TestCrowdedLabelsKeepClear(t *testing.T) {
	c, at := New(400, 400, white), Point{X: 200, Y: 200}
	c.Reserve(at, 10)
	taken := []image.Rectangle{image.Rect(190, 190, 210, 210)}
	label := Label{Text: "Reynolds", Pen: Pen{Size: 16, Ink: Side(0), Halo: white}, At: at, Radius: 10, Reach: 150}
	for i := range 15 {
		place, ok := c.Label(label, c.pixels.Rect)
		if !ok || !place.In(c.pixels.Rect) || slices.ContainsFunc(taken, place.Overlaps) {
			t.Fatalf("label %d: %v, %v", i, place, ok)
		}
		taken = append(taken, place)
	}
	label.Reach = 0
	if place, ok := c.Label(label, c.pixels.Rect); ok {
		t.Errorf("a label with no room went to %v", place)
	}
}

func TestFit(t *testing.T) {
	pen := Pen{Size: 16}
	if got := pen.Fit("Schimmelfennig", 60); pen.Width(got) > 60 || !strings.HasPrefix(got, "Sch") || !strings.HasSuffix(got, "…") {
		t.Errorf("cut to %q", got)
	}
	if got := pen.Fit("Lee", 60); got != "Lee" {
		t.Errorf("cut to %q", got)
	}
}

func TestPNGKeepsFlatColoursAndIsRepeatable(t *testing.T) {
	var files [4][]byte
	var group sync.WaitGroup
	for i := range files {
		group.Go(func() {
			c := New(200, 100, white)
			for side := range 8 {
				c.Wash(image.Rect(10*side, 0, 10*side+10, 10), Side(side))
			}
			c.Text("Little Round Top", Point{X: 100, Y: 50}, 0.5, Pen{Font: Italic, Size: 19, Ink: Side(1), Halo: white})
			c.Arrow([]Point{{X: 10, Y: 80}, {X: 190, Y: 80}}, Side(2), 3)
			files[i] = c.PNG()
		})
	}
	group.Wait()
	if slices.ContainsFunc(files[1:], func(f []byte) bool { return !bytes.Equal(f, files[0]) }) {
		t.Error("one picture gave different files")
	}
	picture, err := png.Decode(bytes.NewReader(files[0]))
	if err != nil {
		t.Fatal(err)
	}
	want := map[image.Point]color.RGBA{{199, 0}: white, {178, 83}: Side(2), {100, 83}: white}
	for side := range 8 {
		want[image.Pt(10*side+5, 5)] = Side(side)
	}
	for p, colour := range want {
		if got := color.RGBAModel.Convert(picture.At(p.X, p.Y)); got != colour {
			t.Errorf("%v is %v, not %v", p, got, colour)
		}
	}
}
