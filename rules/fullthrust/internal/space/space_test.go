package space

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestTrigonometryAgreesWithFloatingPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := Angle(rapid.Int64Range(-720_000, 720_000).Draw(t, "angle"))
		d := Length(rapid.Int64Range(200_000, 1e9).Draw(t, "length"))
		sin, cos := math.Sincos(a.Float() * math.Pi / 180)
		p := Polar(a, d)
		if math.Abs(float64(p.X)-sin*float64(d)) > 0.52 || math.Abs(float64(p.Y)-cos*float64(d)) > 0.52 {
			t.Fatalf("Polar = %v", p)
		}
		if p.Angle() != a.Normal() || max(p.Length()-d, d-p.Length()) > 1 {
			t.Fatalf("%v has angle %v and length %v", p, p.Angle(), p.Length())
		}
	})
}

func TestArcs(t *testing.T) {
	for _, c := range []struct {
		facing   Facing
		to       Point
		arc      Arc
		boundary bool
	}{
		{12, At(0, 5), Fore, false},
		{12, At(5, 0), AftStarboard, true},
		{12, Polar(30*Degree, 2*TU), ForeStarboard, true},
		{12, Polar(29*Degree, 2*TU), Fore, false},
		{3, At(-5, 0), Aft, false},
		{3, At(1, 5), ForePort, false},
	} {
		if arc, boundary := c.facing.ArcTo(Point{}, c.to); arc != c.arc || boundary != c.boundary {
			t.Errorf("%+v: got %v, %v", c, arc, boundary)
		}
	}
}

func TestDistanceToPath(t *testing.T) {
	for p, want := range map[Point]Length{At(4, 3): 3 * TU, At(-3, 4): 5 * TU, At(12, 0): 2 * TU} {
		if got := p.DistanceToPath(At(0, 0), At(10, 0)); got != want {
			t.Errorf("%v is %v from the path, want %v", p, got, want)
		}
	}
}

func TestParsePoint(t *testing.T) {
	for text, want := range map[string]Point{"120,340": At(120, 340), "( 1.5, -.25 )": {1500, -250}} {
		if got, err := ParsePoint(text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "120", "1,2,3", "1,", "1e3,2", "1.2345,0", "999999,0", "(1,2"} {
		if got, err := ParsePoint(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}
