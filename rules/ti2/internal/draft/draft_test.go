package draft

import (
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
)

// In the standard box, tiles up to 21 have planets, 24 to 27 are red and 28 is empty.
func judge(open []int, placed []Placement, hand ...int) (Judge, *Builder) {
	d := &Draft{Builders: []Builder{{Name: "Ann", Held: len(hand), Hand: hand}}, Open: open, Placed: placed}
	return Judge{d, box.Standard(), func(a, b int) bool { return a-b == 1 || b-a == 1 }}, &d.Builders[0]
}

func expect(t *testing.T, err error, reason string) {
	t.Helper()
	if (err == nil) != (reason == "") || err != nil && !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want %q", err, reason)
	}
}

func TestTilesDealtByNumberOfPlayers(t *testing.T) {
	for players, want := range map[int][2]int{3: {8, 0}, 4: {8, 0}, 5: {6, 1}, 6: {5, 0}} {
		layout, _ := box.Standard().Layout(players)
		d := Deal(box.Standard(), layout, make([]string, players), rules.NewDice("s").Cup("", "", ""))
		if got := [2]int{len(d.Builders[players-1].Hand), len(d.Odd)}; got != want {
			t.Errorf("%d players: each and odd are %v, want %v", players, got, want)
		}
	}
}

func TestTurnsSnake(t *testing.T) {
	layout, _ := box.Standard().Layout(3)
	cup := rules.NewDice("s").Cup("", "", "")
	j := Judge{Deal(box.Standard(), layout, []string{"a", "b", "c"}, cup), box.Standard(), func(int, int) bool { return false }}
	for turn, want := range []int{0, 1, 2, 2, 1, 0, 0, 1} {
		if j.Next() != &j.Builders[want] {
			t.Fatalf("turn %d is %s's", turn, j.Next().Name)
		}
		j.Place(j.Missed(j.Next(), cup))
	}
}

func TestARingIsFilledBeforeTheNext(t *testing.T) {
	j, b := judge([]int{6, 7, 18, 19}, nil, 1, 2, 3)
	expect(t, j.Check(b, Placement{1, 7}), "goes on 6.")
	j.Place(Placement{1, 6})
	expect(t, j.Check(b, Placement{2, 18}), "")
	expect(t, j.Check(b, Placement{2, 19}), "goes on 7 or 18.")
	expect(t, j.Check(b, Placement{2, 6}), "not open")
	expect(t, j.Check(b, Placement{1, 7}), "do not hold tile 1")
}

func TestRedTilesTouchOnlyIfNothingElseIsPossible(t *testing.T) {
	red := []Placement{{27, 1}}
	j, b := judge([]int{2, 4}, red, 24)
	expect(t, j.Check(b, Placement{24, 2}), "red tile on hex 1")
	expect(t, j.Check(b, Placement{24, 4}), "")
	j, b = judge([]int{2}, red, 24, 28)
	expect(t, j.Check(b, Placement{24, 2}), "red tile on hex 1")
	j, b = judge([]int{2}, red, 24, 25)
	expect(t, j.Check(b, Placement{24, 2}), "")
}

func TestAPlanetFollowsATileWithoutOneIfItCan(t *testing.T) {
	j, b := judge([]int{1, 2, 3, 4}, nil, 12, 28, 29, 30)
	j.Place(Placement{28, 1})
	expect(t, j.Check(b, Placement{29, 2}), "Choose from 12.")
	j.Place(Placement{12, 2})
	j.Place(Placement{29, 3})
	expect(t, j.Check(b, Placement{30, 4}), "")
}

func TestAMissedPlacementTakesTheLowestLegalHex(t *testing.T) {
	j, b := judge([]int{2, 4, 5}, []Placement{{27, 1}}, 12, 24)
	cup := rules.NewDice("s").Cup("", "", "")
	for range 20 {
		if p := j.Missed(b, cup); !slices.Contains([]Placement{{12, 2}, {24, 4}}, p) {
			t.Fatalf("placed %v", p)
		}
	}
}
