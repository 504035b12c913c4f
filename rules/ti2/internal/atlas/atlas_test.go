package atlas

import (
	"bytes"
	"image/png"
	"math"
	"testing"
)

func crowded() Scene {
	s := Scene{Title: "Twilight Imperium", Subtitle: "Turn 9, Space Battles"}
	for _, name := range []string{"Letnev", "Hacan", "Sol", "N'orr", "Jol-Nar", "Xxcha"} {
		s.Races = append(s.Races, Race{name, "Consortium"})
	}
	for n := range centres() {
		race, system := s.Races[n%6].Name, System{Hex: n}
		for i, name := range []string{"Mecatol Rex", "Dal Bootha", "Lor"}[:n%4] {
			system.Planets = append(system.Planets, Planet{name, 4, i + 1, []string{"", "red", "green", "blue"}[(n/2+i)%4], race, n % 7, n % 3, n%5 < 2})
		}
		for i := range []int{1, 0, 1, 3, 1, 0, 2}[n%7] {
			system.Fleets = append(system.Fleets, Fleet{s.Races[(n+i)%6].Name, n % 3, 2, n % 5, n % 11, n % 4, n % 2})
		}
		system.Battle = len(system.Fleets) > 1
		if n > 18 && n%3 == 1 {
			system.Home = race
		}
		s.Systems = append(s.Systems, system)
	}
	s.Systems[8].Terrain, s.Systems[12].Terrain, s.Systems[36].Terrain = Asteroids, Supernova, Open
	s.Systems[5].Wormhole, s.Systems[32].Wormhole = "Alpha", "Beta"
	return s
}

func TestHexesAreNumberedClockwiseFromNorth(t *testing.T) {
	for n, want := range map[int][2]float64{1: {0, -2}, 2: {1, -1}, 6: {-1, -1}, 7: {0, -4}, 9: {2, -2}, 22: {3, -3}, 28: {0, 6}, 36: {-1, -5}} {
		x, y := (centres()[n].X-centres()[0].X)/(1.5*side), (centres()[n].Y-centres()[0].Y)/apothem
		if got := [2]float64{math.Round(x), math.Round(y)}; got != want {
			t.Errorf("hex %d is at %v columns and half-rows, want %v", n, got, want)
		}
	}
}

func TestAChangedSceneIsDrawnAfresh(t *testing.T) {
	scene := crowded()
	first := scene.PNG()
	if _, err := png.Decode(bytes.NewReader(first)); err != nil {
		t.Fatal(err)
	}
	scene.Systems[1].Planets[0].GroundForces++
	if bytes.Equal(first, scene.PNG()) {
		t.Error("one more ground force left the picture as it was")
	}
	if !bytes.Equal(first, crowded().PNG()) {
		t.Error("the same scene gave another picture")
	}
}
