package fullthrust

import (
	"testing"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/internal/suite"
)

func TestEntryScattersAndVeersByTheDice(t *testing.T) {
	for seed := range 30 {
		tr := seaTrial(t, seed, entrant{name: "Tug"}, entrant{name: "Barge"})
		tr.Order("Red", "Tug: ENTER AT 120,340 COURSE 90 VELOCITY 2 FACING 3")
		tr.Resolve()
		dice := tr.faces(forEntry)
		distance := dice[1]
		if distance == 6 {
			distance *= dice[2]
		}
		off := map[int]int{1: -1, 6: 1}
		want := helm.Vector{
			At: space.At(120, 340).Move(space.Facing(dice[0]).Angle(), space.Length(distance)*space.TU), Velocity: 2,
			Course: space.Angle(90+30*off[dice[len(dice)-2]]) * space.Degree, Facing: space.Facing(3 + off[dice[len(dice)-1]]),
		}
		tr.wantAt("Red/Tug", spellVector(want))
		tr.wantAt("Red/Barge", spellVector(want))
		if tr.happened(evDamaged) {
			t.Fatal("a tug and its tow harmed each other")
		}
	}
}

func TestEntryOrdersAreChecked(t *testing.T) {
	tr := seaTrial(t, 1, entrant{name: "Tug"}, entrant{name: "Barge"}, entrant{name: "Ark"})
	for orders, reason := range map[string]string{
		"Tug: ENTER AT 501,3": "0 to 500", "Tug: ENTER AT 5,5 VELOCITY 3": "thrust of 2", "Tug: ENTER AT 5,5 FACING 90": "1 to 12",
		"Tug: ENTER AT 5,5 COURSE 400": "0 to 360", "Tug: ENTER AT 5": "x,y", "Barge: ENTER AT 5,5": "arrives with Tug",
		"Tug: ENTER AT 5,5 FACING 3 COURSE 90": "sequence",
	} {
		tr.Refused("Red", orders, reason)
	}
	tr.Order("Red", "Tug: enter at (100, 100)\nArk: ENTER AT 108,100")
	suite.Contains(t, tr.Receipt("Red"), "close enough to collide")
	tr.Order("Red", "Ark: ENTER AT 179,100")
	suite.Lacks(t, tr.Receipt("Red"), "collide")
}

func TestArrivingWithinSixHarmsBothShips(t *testing.T) {
	seen := map[bool]bool{}
	for seed := range 20 {
		tr := seaTrial(t, seed, entrant{name: "Ark"}, entrant{"Kirov", 100, 100, 0})
		tr.Order("Red", "Ark: ENTER AT 104,100")
		tr.Resolve()
		ark, kirov := tr.ship("Red/Ark"), tr.ship("Blue/Kirov")
		near := ark.At.Distance(kirov.At) <= 6*space.TU
		seen[near] = true
		var newcomer, bystander int
		if dice := tr.faces("entry damage"); near {
			if bystander, newcomer = dice[0]+dice[1], dice[2]; newcomer == 6 {
				newcomer *= dice[3]
			}
		}
		if ark.Hull != 45-newcomer || kirov.Hull != 45-bystander || tr.happened(evBlackFlag) {
			t.Fatalf("seed %d: %+v", seed, tr.game().Log)
		}
	}
	if len(seen) != 2 {
		t.Errorf("only %v came up", seen)
	}
}

func TestShipsWithNoOrdersEnterSafely(t *testing.T) {
	for seed := range 10 {
		tr := seaTrial(t, seed, entrant{name: "Ark"}, entrant{name: "Picket"}, entrant{name: "Stray"}, entrant{name: "Sapper"}, entrant{name: "Kirov"})
		tr.Resolve()
		for _, s := range tr.game().Ships {
			if !s.inArena() || !tr.game().encloses(s.At) || s.Hull != 45 {
				t.Fatalf("seed %d: %s is at %s with %d boxes", seed, s.ID, s.At, s.Hull)
			}
		}
	}
}
