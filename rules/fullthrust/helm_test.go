package fullthrust

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/internal/suite"
)

const trialDesigns = `
name: Trials
designs:
  - {name: Cutter, mass: 90, hull: super, thrust: 6, ftl: true, systems: [{type: minelayer, mines: 2}, {type: minesweeper}]}
  - {name: Tug, mass: 50, hull: super, armour: 5, thrust: 2, ftl: true, systems: [{type: tug_drive, carries_mass: 50}]}
  - {name: Barge, mass: 20, hull: super, thrust: 1, ftl: false, systems: [{type: hold, mass: 9}]}
ships:
`

// An entrant is a ship that starts heading up the map or, if x is 0, in FTL. It is
// a Cutter of thrust 6, unless it is called Tug or Barge. Kirov alone is Blue's.
type entrant struct {
	name           string
	x, y, velocity int
}

type trial struct {
	*suite.Table
	t *testing.T
}

func seaTrial(t *testing.T, seed int, entrants ...entrant) trial {
	t.Helper()
	if !slices.ContainsFunc(entrants, func(b entrant) bool { return b.name == "Kirov" }) {
		entrants = append(entrants, entrant{"Kirov", 450, 50, 0})
	}
	scenario, files := "seats:\n", fstest.MapFS{}
	for _, side := range []string{"Red", "Blue"} {
		fleet, starts := trialDesigns, []string{}
		for _, b := range entrants {
			if (b.name == "Kirov") != (side == "Blue") {
				continue
			}
			design := map[string]string{"Tug": "Tug", "Barge": "Barge, carried_by: Tug"}[b.name]
			if design == "" {
				design = "Cutter"
			}
			fleet += fmt.Sprintf("  - {name: %s, design: %s}\n", b.name, design)
			if b.x != 0 {
				starts = append(starts, fmt.Sprintf("%s: {x: %d, y: %d, velocity: %d, course: 0, facing: 12}", b.name, b.x, b.y, b.velocity))
			}
		}
		files[side+".yaml"] = &fstest.MapFile{Data: []byte(fleet)}
		scenario += fmt.Sprintf("  - name: %s\n    fleet: %[1]s.yaml\n", side)
		if len(starts) > 0 {
			scenario += "    start: {" + strings.Join(starts, ", ") + "}\n"
		}
	}
	return trial{suite.Open(t, suite.Setup{System: System{}, Scenario: scenario, Beside: files, Seed: fmt.Sprint(seed)}), t}
}

func (tr trial) game() *game {
	g, _ := tr.Game().(*game)
	return g
}

func (tr trial) ship(u unitID) *ship { return tr.game().ship(u) }

func (tr trial) happened(kind eventKind) bool {
	return slices.ContainsFunc(tr.game().Log, func(e event) bool { return e.Kind == kind })
}

func (tr trial) wantAt(u unitID, want string) {
	tr.t.Helper()
	if got := spellVector(tr.ship(u).Vector); got != want {
		tr.t.Fatalf("%s is at %s, want %s", u, got, want)
	}
}

func TestTheFleetBookMoves(t *testing.T) {
	for _, c := range []struct {
		velocity     int
		orders, want string
	}{
		{10, "TP3 MD6", "94,110, velocity 12, course 329, facing 9"},
		{10, "tp3; md6", "94,110, velocity 12, course 329, facing 9"},
		{10, "TP3\nMD6", "94,110, velocity 12, course 329, facing 9"},
		{6, "PS2", "102,106, velocity 6, course 18.4, facing 12"},
		{10, "TP2 MD6", "94.8,113, velocity 14, course 338.2, facing 10"},
		{10, "MD6 TP2", "100,116, velocity 16, course 0, facing 10"},
		{2, "PR2", "100,100, velocity 0, course 0, facing 12"},
		{10, "DRIFT", "100,110, velocity 10, course 0, facing 12"},
	} {
		t.Run(c.orders, func(t *testing.T) {
			tr := seaTrial(t, 1, entrant{"Resolute", 100, 100, c.velocity}, entrant{"Kirov", 300, 300, 7})
			tr.Order("Red", "Resolute: "+c.orders)
			suite.Contains(t, tr.Receipt("Red"), c.want)
			tr.Resolve()
			tr.wantAt("Red/Resolute", c.want)
			tr.wantAt("Blue/Kirov", "300,307, velocity 7, course 0, facing 12")
		})
	}
}

func TestACinematicShipSteersBackByItself(t *testing.T) {
	table, g := moorBoats(t, "movement: cinematic", mooring{id: "Red/Resolute", x: 100, y: 495, velocity: 12}, boatAt("Blue/Kirov", 300, 300))
	for table.Resolve(); g.ship("Red/Resolute").Outside > 0; table.Resolve() {
		if g.Turn > 6 {
			t.Fatalf("it is still outside, at %s", spellVector(g.ship("Red/Resolute").Vector))
		}
	}
	if flags := g.seat("Red").BlackFlags; flags != 1 {
		t.Errorf("Red has %d Black Flags", flags)
	}
}

func TestImpossibleMovesAreRefusedWithTheFigure(t *testing.T) {
	tr := seaTrial(t, 1, entrant{"Resolute", 100, 100, 0}, entrant{"Tug", 200, 100, 0}, entrant{"Barge", 300, 100, 0})
	for orders, reason := range map[string]string{
		"MD7": "thrust of 6", "TP1 PS3": "4 thruster points, and thrust 6 gives 3", "ROLL PR3": "4 thruster points",
		"MD4 TP2 PS1": "TP2 MD4 PS1 or MD4 PS1 TP2", "PS1 TP2 MD4": "may not come between", "MD2 MD2": "more than one main drive",
		"TP1 TS1": "more than one rotation", "PP1 PR1": "more than one push", "TP90": "clock points", "MD2.5": "whole numbers",
	} {
		tr.Refused("Red", "Resolute: "+orders, reason)
	}
	tr.Order("Red", "Barge: TS6 MD1")
}

func TestRollingLastsUntilRolledBack(t *testing.T) {
	tr := seaTrial(t, 1, entrant{"Resolute", 100, 100, 0})
	for i, orders := range []string{"ROLL", "MD1", "ROLL"} {
		tr.Order("Red", "Resolute: "+orders)
		tr.Resolve()
		if got := tr.ship("Red/Resolute").Rolled; got != (i < 2) {
			t.Fatalf("after turn %d, rolled is %v", i+1, got)
		}
	}
}

func TestAShipThatLeavesPaysOnceAndSteersBack(t *testing.T) {
	tr := seaTrial(t, 1, entrant{"Resolute", 100, 495, 20})
	tr.Order("Red", "Resolute: DRIFT")
	suite.Contains(t, tr.Receipt("Red"), "leaves the arena this turn")
	for range 9 {
		tr.Resolve()
	}
	if s, flags := tr.ship("Red/Resolute"), tr.game().seat("Red").BlackFlags; !s.inArena() || flags != 1 {
		t.Fatalf("%d Black Flags, and the ship is at %s", flags, s.At)
	}
}

func TestTenTurnsOutsideDestroyAShip(t *testing.T) {
	tr := seaTrial(t, 1, entrant{"Resolute", 100, 495, 10}, entrant{"Valiant", 100, 100, 0})
	for turn := 1; turn <= 10; turn++ {
		tr.Order("Red", "Resolute: DRIFT")
		tr.Resolve()
		if got := tr.ship("Red/Resolute").Destroyed; got != (turn == 10) {
			t.Fatalf("after turn %d, destroyed is %v", turn, got)
		}
	}
}

func TestTheReceiptSeesAnExitComing(t *testing.T) {
	// Thrust 2 needs 8+6+4+2 = 20 tu to stop from 10, and 30 from 12.
	tr := seaTrial(t, 1, entrant{"Tug", 100, 470, 10})
	tr.Order("Red", "Tug: DRIFT")
	suite.Lacks(t, tr.Receipt("Red"), "cannot avoid")
	tr.Order("Red", "Tug: MD2")
	suite.Contains(t, tr.Receipt("Red"), "cannot avoid leaving the arena by the top edge")
}

func TestAnEscortKeepsStationWhileItsDriveCan(t *testing.T) {
	tr := seaTrial(t, 1, entrant{"Ark", 100, 100, 4}, entrant{"Picket", 104, 100, 4}, entrant{"Tug", 94, 100, 4}, entrant{"Stray", 100, 107, 4})
	tr.Refused("Red", "Stray: SCREEN Ark", "7 tu away", "within 6")
	tr.Refused("Red", "Ark: SCREEN Picket\nPicket: SCREEN Ark", "itself following")
	tr.Order("Red", "Ark: MD2\nPicket: SCREEN Ark\nTug: SCREEN Ark")
	tr.Resolve()
	tr.wantAt("Red/Picket", "106,106, velocity 6, course 0, facing 12")
	tr.wantAt("Red/Tug", "94,106, velocity 6, course 0, facing 12")

	tr.Order("Red", "Ark: TP3 MD6")
	suite.Contains(t, tr.Receipt("Red"), "thrust 2 cannot keep it on station")
	tr.Resolve()
	tr.wantAt("Red/Picket", "100,112, velocity 8, course 315, facing 9")
	tr.wantAt("Red/Tug", "94,112, velocity 6, course 0, facing 12")
	if charge := tr.ship("Red/Tug").Escorting; charge != "" {
		t.Errorf("the tug still screens %s", charge)
	}
}

func TestADecoyFliesItsPlanUnderEitherLabel(t *testing.T) {
	labels := map[unitID]bool{}
	for seed := range 8 {
		tr := seaTrial(t, seed, entrant{"Ark", 100, 100, 0})
		tr.Refused("Red", "Ark: DECOY MD2 / -", "6 turns")
		tr.Refused("Red", "Ark: DECOY - / MD7 / - / - / - / -", "move 2", "thrust of 6")
		tr.Order("Red", "Ark: DECOY MD2 / - / - / - / MD4 / -")
		for range 5 {
			tr.Resolve()
		}
		double := first(tr.game().Ships, func(s *ship) bool { return s.Decoy != nil })
		labels[double.ID] = true
		tr.wantAt(double.ID, "100,114, velocity 6, course 0, facing 12")
		tr.Refused("Red", double.Decoy.Parent.name()+": DECOY - / - / - / - / - / -", "already")
		tr.Resolve()
		if left := tr.game().live(forShips); len(left) != 2 {
			t.Fatalf("after six turns there are %v", left)
		}
	}
	if len(labels) != 2 || !labels["Red/Ark-1"] || !labels["Red/Ark-2"] {
		t.Errorf("the decoy was called %v", labels)
	}
}

func TestAMineGoesLiveNextTurnAndFiresOnceWithinThree(t *testing.T) {
	for x, fires := range map[int]bool{103: true, 104: false} {
		tr := seaTrial(t, 1, entrant{"Sapper", 100, 100, 0}, entrant{"Kirov", x, 88, 10})
		tr.Fork().Refused("Red", "Sapper: LAY MINE; LAY MINE", "only 1 mine a turn")
		tr.Order("Red", "Sapper: LAY MINE AT 100,101; MD1")
		tr.Resolve()
		if mines := tr.game().Mines; len(mines) != 1 || mines[0].At != space.At(100, 101) {
			t.Fatalf("the mines are %v", mines)
		}
		tr.Resolve()
		if tr.happened(evFired) != fires || (len(tr.game().Mines) == 0) != fires {
			t.Errorf("passing at x = %d: %+v", x, tr.game().Log)
		}
		tr.Order("Red", "Sapper: LAY MINE")
		tr.Resolve()
		tr.Refused("Red", "Sapper: LAY MINE", "mine left")
	}
}

func TestMinesweeping(t *testing.T) {
	seen := map[int]bool{}
	for seed := range 30 {
		tr := seaTrial(t, seed, entrant{"Sapper", 100, 100, 0}, entrant{"Kirov", 102, 100, 0})
		tr.Order("Red", "Sapper: LAY MINE")
		tr.Resolve()
		tr.Order("Blue", "Kirov: SWEEP")
		tr.Resolve()
		die := tr.faces("minesweeping")[0]
		seen[min(die, 3)] = true
		if tr.happened(evFired) != (die == 1) || (len(tr.game().Mines) == 1) != (die == 2) || tr.happened(evMineSwept) != (die > 2) {
			t.Fatalf("on a %d: %+v", die, tr.game().Log)
		}
	}
	if len(seen) != 3 {
		t.Errorf("only %v came up", seen)
	}
}

// faces returns the last turn's rolls for a purpose.
func (tr trial) faces(purpose string) []int {
	var faces []int
	for _, roll := range tr.Rolls {
		if roll.Purpose == purpose {
			faces = append(faces, roll.Faces...)
		}
	}
	return faces
}
