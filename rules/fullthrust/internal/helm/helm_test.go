package helm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules/fullthrust/internal/space"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{"tp 3, md 6.": "TP3 MD6", "TP3MD6": "TP3 MD6", "-": "DRIFT", "MD0": "DRIFT", "roll ps1": "ROLL PS1", "p2+4": "P2 +4"} {
		if m, err := Vectored.Parse(text); err != nil || m.String() != want {
			t.Errorf("%q: got %v, %v", text, m, err)
		}
	}
	for _, text := range []string{"", "MD", "MD-2", "P", "MD2.5", "MD2,5", "MD2 fast", "MD123456", "DRIFT MD2", strings.Repeat("MD1 ", 99)} {
		if m, err := Vectored.Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, m)
		}
	}
}

// legalMoves writes out every sequence of steps that a player could, and keeps
// those that Check allows. It shares nothing with the solver's own search.
func legalMoves(t *rapid.T, d Drive, from Vector) (moves []Move) {
	kinds := [][]string{{"MD"}, {"TP", "TS"}, {"PP", "PS", "PR"}}
	most := []int{d.Thrust + 1, 11, d.Thrust/2 + 1}
	if d.Style == Cinematic {
		kinds, most = [][]string{{"P", "S"}, {"+", "-"}}, []int{d.Thrust + 1, d.Thrust + 1}
	}
	steps := make([]Move, len(kinds))
	for i, codes := range kinds {
		for _, code := range codes {
			for n := 1; n <= most[i]; n++ {
				m, err := d.Style.Parse(fmt.Sprint(code, n))
				if err != nil {
					t.Fatal(err)
				}
				steps[i] = append(steps[i], m...)
			}
		}
	}
	var extend func(m Move, used int)
	extend = func(m Move, used int) {
		if d.Check(from, m) != nil {
			return
		}
		moves = append(moves, m)
		for kind := range kinds {
			for _, s := range steps[kind] {
				if used&(1<<kind) == 0 {
					extend(append(slices.Clip(m), s), used|1<<kind)
				}
			}
		}
	}
	extend(nil, 0)
	return moves
}

// thrustOf is main drive and thruster points together.
func thrustOf(m Move) (n int) {
	for _, s := range m {
		if n += s.n; s.turns() && !s.cinematic() {
			n += 1 - s.n
		}
	}
	return n
}

func TestEverySolvedMoveIsLegalAndNoLegalMoveDoesBetter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, "n") }
		d := Drive{Style: []Style{Vectored, Cinematic}[number(0, 1)], Thrust: number(0, 7)}
		from := Vector{Velocity: number(0, 20), Course: space.Angle(number(0, 359_999)), Facing: space.Facing(number(1, 12))}
		if d.Style == Cinematic {
			from.Course = from.Facing.Angle()
		}
		near := space.Point{X: space.Length(number(-24, 24) * 500), Y: space.Length(number(-24, 24) * 500)}
		goal := Goal{At: from.Drifted().Add(near), Facing: space.Facing(max(number(-12, 12), 0))}
		score := func(m Move) []int {
			end, off := from.After(m), 0
			if goal.Facing != 0 {
				off = abs(end.Facing.TurnTo(goal.Facing))
			}
			return []int{off, int(end.At.Distance(goal.At)), thrustOf(m)}
		}
		solved := d.Solve(from, goal)
		if err := d.Check(from, solved); err != nil {
			t.Fatalf("%s is not legal: %v", solved, err)
		}
		best := score(solved)
		for _, m := range legalMoves(t, d, from) {
			if slices.Compare(score(m), best) < 0 {
				t.Fatalf("%s scores %v, which beats the %v of %s", m, score(m), best, solved)
			}
		}
		end := from.After(solved)
		if _, ok := d.Match(from, end.At, end.Facing); !ok {
			t.Fatalf("a twin cannot follow %v", solved)
		}
	})
}

func TestCinematicMoves(t *testing.T) {
	for _, c := range []struct {
		velocity   int
		move, want string
	}{
		{8, "S3 +2", "7.5,4.33 10 3"}, // 5 at 30 degrees, 5 at 90
		{9, "P1 -2", "-2,6.464 7 11"}, // 3 straight on, 4 at 330
		{0, "P3", "0,0 0 9"},
		{5, "ROLL", "0,5 5 12"},
	} {
		m, _ := Cinematic.Parse(c.move)
		end := Vector{Velocity: c.velocity, Facing: 12}.After(m)
		if got := fmt.Sprintf("%s %d %d", end.At, end.Velocity, end.Facing); got != c.want || end.Course != end.Facing.Angle() {
			t.Errorf("%s at velocity %d ends at %s on course %s, want %s", c.move, c.velocity, got, end.Course, c.want)
		}
	}
}

func TestARefusalNamesTheNearestMove(t *testing.T) {
	for _, c := range []struct {
		style      Style
		move, want string
	}{
		{Vectored, "MD9", "works is MD6."},
		{Vectored, "P2 +4", "has vector movement"},
		{Cinematic, "MD2", "has cinematic movement"},
		{Cinematic, "P4", "works is P3"},
		{Cinematic, "S3 +4", "works is S3 +3."},
		{Cinematic, "S3 ROLL", "counting 1 for the roll"},
		{Cinematic, "-5", "works is -4."},
	} {
		m, _ := c.style.Parse(c.move)
		if err := (Drive{c.style, 6}).Advise(Vector{Velocity: 4, Facing: 12}, m); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.move, err, c.want)
		}
	}
}

func TestCanStop(t *testing.T) {
	// Thrust 2 turns about and brakes from 10: 8 + 6 + 4 + 2 = 20 tu.
	v, d := Vector{Velocity: 10, Facing: 12}, Drive{Thrust: 2}
	if !d.CanStop(v, 12, 20*space.TU) || d.CanStop(v, 12, 19*space.TU) {
		t.Error("thrust 2 should need 20 tu to stop from 10")
	}
	if (Drive{}).CanStop(v, 12, 400*space.TU) || !(Drive{}).CanStop(v, 3, 0) {
		t.Error("a ship with no drive should reach only the edge ahead")
	}
	// S3 -3 leaves 7, of which 3 are flown at 30 degrees, for 2.6 tu, and the rest across.
	if d = (Drive{Cinematic, 6}); !d.CanStop(v, 12, 2600) || d.CanStop(v, 12, 2500) {
		t.Error("a cinematic thrust of 6 should need 2.6 tu to turn away from 10")
	}
}
