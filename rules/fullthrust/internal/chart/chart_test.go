package chart

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"slices"
	"testing"
)

// melee is eight fleets of twelve ships, the first three in one heap.
func melee() Scene {
	s := Scene{Title: "Turn 9", Arena: 500}
	names := []string{"Resolute", "Kirov", "Ark", "Valiant", "Minsk", "Picket", "Indefatigable", "Foch", "Tern", "Suffren", "Wasp", "Oriel"}
	for side, home := range [][2]float64{{240, 250}, {262, 268}, {270, 235}, {60, 420}, {430, 440}, {450, 80}, {90, 70}, {515, 300}} {
		s.Sides = append(s.Sides, Side{Name: fmt.Sprint("Fleet ", side+1), Yours: side == 0})
		for i := range 16 {
			sin, cos := math.Sincos(float64(i) * 2.4)
			r := 3 * math.Sqrt(float64(i))
			u := Unit{Name: names[i%12], Kind: Kind(i % 4), Side: side, X: home[0] + r*sin, Y: home[1] + r*cos, Facing: float64(side*120 + i%2*30), Course: float64(40 + side*130), Velocity: float64(8 + side*2)}
			if i >= 12 {
				u.Kind, u.Velocity, u.Name = Kind(i-8), 0, []string{"Alpha", "M1", "", ""}[i-12]
			}
			s.Units = append(s.Units, u)
		}
	}
	return s
}

func TestBunchedShipsAreAllNamedApart(t *testing.T) {
	s := melee()
	units := s.Units[:48]
	p := newPlot(s, "", s.frame(units[0]))
	p.units(units)
	p.names(units)
	if want := 3 * 14; len(p.labels) != want {
		t.Errorf("%d labels, want %d", len(p.labels), want)
	}
	for i, label := range p.labels {
		if slices.ContainsFunc(p.labels[:i], label.Overlaps) {
			t.Errorf("the label at %v covers another", label)
		}
	}
}

func TestCloseUpsFollowTheReader(t *testing.T) {
	for _, c := range []struct {
		reader int
		want   []int
	}{{0, []int{0, 1, 2}}, {4, []int{4}}, {-1, []int{0, 1, 2}}} {
		s := melee()
		for i := range s.Sides {
			s.Sides[i].Yours = i == c.reader
		}
		if got, _ := s.CloseUps(3); len(got) != 1 || !slices.Equal(got[0].Sides, c.want) {
			t.Errorf("reader %d: %d close-ups, want one of fleets %v", c.reader, len(got), c.want)
		}
	}
}

func TestEveryEngagementIsDrawnOrLeftOver(t *testing.T) {
	s := Scene{Arena: 500, Sides: []Side{{Yours: true, Team: "North"}, {Team: "South"}, {Team: "North"}}, Units: []Unit{
		{Name: "Near", X: 100, Y: 100}, {Side: 1, X: 100, Y: 105},
		{Name: "Edge", X: 150, Y: 100}, {Side: 1, X: 190, Y: 100}, // in Near's picture, but its foe is not
		{Name: "Far", X: 400, Y: 400}, {Side: 1, X: 400, Y: 450},
		{Name: "Escort", X: 100, Y: 400}, {Side: 2, X: 100, Y: 401},
	}}
	drawn, left := s.CloseUps(2)
	if len(drawn) != 2 || drawn[0].Centre != "Near" || drawn[1].Centre != "Edge" || len(left) != 1 || left[0].Name != "Far" {
		t.Errorf("%d are drawn, and %v left over", len(drawn), left)
	}
}

func TestEmptyAndRunawayScenes(t *testing.T) {
	for _, units := range [][]Unit{nil, {{Name: "Stray", X: -9000, Y: 20, Course: 270, Velocity: 900}}} {
		s := Scene{Arena: 500, Sides: []Side{{Name: "Red", Yours: true}}, Units: units}
		if _, err := png.Decode(bytes.NewReader(s.Map())); err != nil {
			t.Error(err)
		}
		if got, _ := s.CloseUps(3); len(got) != 0 {
			t.Errorf("%d close-ups of nothing", len(got))
		}
	}
}

func BenchmarkMapAndCloseUp(b *testing.B) {
	s := melee()
	for b.Loop() {
		s.Map()
		s.CloseUps(3)
	}
}

func TestRedIsRedAndNoTwoAreAlike(t *testing.T) {
	got := inks([]Side{{Seat: "Ann"}, {Seat: "Red"}, {Seat: "Blue"}})
	if got[1].R <= got[1].B || got[2].B <= got[2].R || slices.Contains(got[1:], got[0]) {
		t.Errorf("Ann, Red and Blue are drawn in %v", got)
	}
}
