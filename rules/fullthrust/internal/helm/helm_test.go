package helm

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules/fullthrust/internal/space"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{"tp 3, md 6.": "TP3 MD6", "TP3MD6": "TP3 MD6", "-": "DRIFT", "MD0": "DRIFT", "roll ps1": "ROLL PS1"} {
		if m, err := Parse(text); err != nil || m.String() != want {
			t.Errorf("%q: got %v, %v", text, m, err)
		}
	}
	for _, text := range []string{"", "MD", "MD-2", "MD2.5", "MD2,5", "MD2 fast", "MD123456", "DRIFT MD2", strings.Repeat("MD1 ", 99)} {
		if m, err := Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, m)
		}
	}
}

func TestThePilotMakesOnlyLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, "n") }
		v := Vector{Velocity: number(0, 30), Course: space.Angle(number(0, 359_999)), Facing: space.Facing(number(1, 12))}
		thrust := number(0, 8)
		m := v.Toward(space.At(number(-40, 40), number(-40, 40)), thrust)
		if err := m.Check(thrust); err != nil {
			t.Fatal(err)
		}
		end := v.After(m)
		if _, ok := v.Match(end.At, end.Facing, thrust); !ok {
			t.Fatalf("a twin cannot follow %v", m)
		}
	})
}

func TestCanStop(t *testing.T) {
	// Thrust 2 turns about and brakes from 10: 8 + 6 + 4 + 2 = 20 tu.
	v := Vector{Velocity: 10, Facing: 12}
	if !v.CanStop(12, 20*space.TU, 2) || v.CanStop(12, 19*space.TU, 2) {
		t.Error("thrust 2 should need 20 tu to stop from 10")
	}
	if v.CanStop(12, 400*space.TU, 0) || !v.CanStop(3, 0, 0) {
		t.Error("a ship with no drive should reach only the edge ahead")
	}
}
