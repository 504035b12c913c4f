package fullthrust

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
)

// A firingRange has Red's Resolute at 100,100, heading up. Dead ahead are
// Blue's Kirov at 8 tu and Minsk at 20; Green, a bystander, has Suffren at 30;
// and Gold, Red's hunter, has Maria 10 astern.
type firingRange struct{ *suite.Table }

// rangeShip has 40 hull boxes and 5 crew, and is refitted by each test.
const rangeShip = `
name: Targets
designs:
  - {name: Mule, mass: 100, hull_boxes: 40, thrust: 6, ftl: true, systems: [{type: fire_control, count: 20}]}
  - {name: Skiff, mass: 10, hull_boxes: 5, thrust: 6, ftl: true, systems: [{type: fire_control, count: 1}]}
ships:
`

func openRange(t *testing.T, seed int, systems ...yard.System) firingRange {
	t.Helper()
	files, scenario := fstest.MapFS{}, "seats:\n"
	for n, side := range []struct {
		seat  string
		ships []string
		y     []int
	}{
		{"Red", []string{"Resolute"}, []int{100}},
		{"Blue", []string{"Kirov", "Minsk"}, []int{108, 120}},
		{"Green", []string{"Suffren"}, []int{130}},
		{"Gold", []string{"Maria"}, []int{90}},
	} {
		fleet := rangeShip
		scenario += fmt.Sprintf("  - name: %s\n    fleet: %[1]s.yaml\n    start:\n", side.seat)
		place := func(name, design string, x, y int) {
			fleet += fmt.Sprintf("  - {name: %s, design: %s}\n", name, design)
			scenario += fmt.Sprintf("      %s: {x: %d, y: %d, velocity: 0, course: 0, facing: 12}\n", name, x, y)
		}
		for i, name := range side.ships {
			place(name, "Mule", 100, side.y[i])
		}
		for i := range 4 { // for the diversity rule
			place(fmt.Sprintf("Tender %d%d", n, i), "Skiff", 400, 50+100*n+10*i)
		}
		files[side.seat+".yaml"] = &fstest.MapFile{Data: []byte(fleet)}
	}
	r := firingRange{suite.Open(t, suite.Setup{System: System{}, Scenario: scenario, Beside: files, Seed: strconv.Itoa(seed), Live: true})}
	r.refit("Red/Resolute", systems...)
	return r
}

func (r firingRange) game() *game {
	g, _ := r.Game().(*game)
	return g
}

func (r firingRange) ship(u unitID) *ship { return r.game().ship(u) }

func (r firingRange) refit(u unitID, systems ...yard.System) *ship {
	s := r.ship(u)
	s.Design.Systems, s.Systems = systems, make([]condition, len(systems))
	return s
}

func (r firingRange) events(kind eventKind) []event {
	return slices.DeleteFunc(slices.Clone(r.game().Log), func(e event) bool { return e.Kind != kind })
}

var (
	director = yard.System{Kind: yard.FireControl}
	bowBeam  = yard.System{Kind: yard.Beam, Class: 3, Arcs: yard.F}
	popgun   = yard.System{Kind: yard.Beam, Class: 1, Arcs: yard.AllRound}
	bowTube  = yard.System{Kind: yard.PulseTorpedo, Arcs: yard.F}
	stiletto = yard.System{Kind: yard.NeedleBeam, Arcs: yard.F}
	bowPack  = yard.System{Kind: yard.Submunition, Arcs: yard.F, Loads: 1}
)

func TestFireIsRefusedWithTheFigureItBreaks(t *testing.T) {
	for text, why := range map[string]string{
		"FIRE beam 2 AT Minsk":                       "it reaches 12 tu, and Minsk is 20 tu away",
		"FIRE beam 1 AT Maria":                       "it covers F, and Maria is in arc A",
		"FIRE ALL AT Suffren":                        "only Blue and Gold",
		"FIRE ALL AT Kirov ELSE Suffren":             "only Blue and Gold",
		"FIRE ALL AT Tender 10":                      "out of range",
		"FIRE beam 1, torpedo AT Kirov":              "it has 1 working fire control",
		"FIRE beam 1 AT Minsk; FIRE beam 2 AT Kirov": "fire control number 2",
		"FIRE beam 1 AT Kirov; FIRE beams AT Kirov":  "fires once a turn",
		"MD2; FIRE ALL AT Maria":                     "aft arc",
		"FIRE beam 2 AT Maria; MD2":                  "aft arc",
		"FIRE beam 3 AT Kirov":                       "beam 1, beam 2, torpedo, needle or ALL",
		"FIRE needle AT Kirov":                       "TARGETING",
		"FIRE needle AT Kirov TARGETING bridge":      "core system",
		"FIRE beam 1 AT Kirov TARGETING drive":       "Only a needle",
		"FIRE NOVA":                                  "has no nova cannon",
		"REPAIR hull":                                "cannot be repaired",
		"DUMP CORE":                                  "power core is sound",
	} {
		openRange(t, 0, bowBeam, popgun, bowTube, stiletto, director).Refused("Red", "Resolute: "+text, why)
	}
}

func TestARefusalGivesTheRangeOnce(t *testing.T) {
	r := openRange(t, 0, popgun, popgun, popgun, director)
	r.Refused("Red", "Resolute: FIRE ALL AT Minsk",
		"can fire at Minsk. 3 weapons are out of range: the best of them reaches 12 tu, and Minsk is 20 tu away.")
}

func TestReceiptPricesEachShot(t *testing.T) {
	r := openRange(t, 0, bowBeam, popgun, bowTube, director, director)
	r.Order("Red", "resolute: fire all at minsk")
	// Two dice at 4/5 each, and a torpedo that hits a third of the time for 3.5.
	suite.Contains(t, r.Receipt("Red"), "beam 1 at Minsk: range 20, arc F, 2 dice, mean damage 1.6",
		"hits on 5 or more, mean damage 1.2", "Mean damage to Minsk: 2.8", "beam 2 is out of range")

	screened := openRange(t, 0, bowBeam, popgun, bowTube, director, director)
	screened.Order("Red", "resolute: fire all at minsk")
	screened.refit("Blue/Minsk", yard.System{Kind: yard.Screen, Level: 1})
	suite.CannotTell(t, "Red", r.Table, screened.Table, "Resolute: FIRE beams AT Minsk")
}

func TestRollingSwapsTheBroadsides(t *testing.T) {
	r := openRange(t, 0, yard.System{Kind: yard.Beam, Class: 1, Arcs: yard.FP}, director)
	r.ship("Blue/Kirov").At = space.At(108, 104)
	r.Refused("Red", "Resolute: FIRE ALL AT Kirov", "in arc FS")
	r.Order("Red", "Resolute: ROLL")
	r.Resolve()
	r.Order("Red", "Resolute: FIRE ALL AT Kirov")
}

func TestBeamsScoreByTheTableThroughScreensAndArmour(t *testing.T) {
	for seed := range 12 {
		r := openRange(t, seed, bowBeam, director)
		generator := yard.System{Kind: yard.Screen, Level: 2}
		kirov := r.refit("Blue/Kirov", generator, generator)
		kirov.Armour, kirov.Systems[1].Hits = 20, 1 // which leaves level 1
		r.Order("Red", "Resolute: FIRE ALL AT Kirov")
		r.Resolve()
		var dice, armour, hull, last int
		for _, face := range r.events(evFired)[0].Dice {
			if last == 6 {
				hull += []int{0, 0, 0, 1, 1, 2}[face-1]
			} else {
				dice, armour = dice+1, armour+[]int{0, 0, 0, 0, 1, 2}[face-1]
			}
			last = face
		}
		if dice != 3 || kirov.Armour != 20-armour || kirov.Hull != 40-hull {
			t.Errorf("%v left armour %d and hull %d", r.events(evFired), kirov.Armour, kirov.Hull)
		}
		if got := r.game().seat("Blue").Damage["Red"]; got != kirov.boxValue()*tenths(hull) {
			t.Errorf("Red is credited with %v for %d boxes", got, hull)
		}
	}
}

func TestShipsFireOneAtATime(t *testing.T) {
	survivors := map[bool]int{}
	battery := append(slices.Repeat([]yard.System{{Kind: yard.Beam, Class: 4, Arcs: yard.AllRound}}, 8), director)
	for seed := range 10 {
		r := openRange(t, seed, battery...)
		r.ship("Red/Resolute").Hull, r.refit("Blue/Kirov", battery...).Hull = 1, 1
		r.Order("Red", "Resolute: FIRE ALL AT Kirov")
		r.Order("Blue", "Kirov: FIRE ALL AT Resolute")
		r.Resolve()
		if lost := r.events(evDestroyed); len(lost) != 1 {
			t.Fatalf("destroyed: %v", lost)
		}
		survivors[r.ship("Blue/Kirov").Destroyed]++
	}
	if len(survivors) != 2 {
		t.Error("the same ship always fires first")
	}
}

func TestElseAndOneShotWeapons(t *testing.T) {
	r := openRange(t, 0, bowPack, director)
	r.Order("Red", "Resolute: FIRE ALL AT Kirov")
	r.Resolve()
	r.Refused("Red", "Resolute: FIRE submunition AT Kirov", "fired its one shot")

	r = openRange(t, 0, bowBeam, director)
	r.Order("Red", "Resolute: FIRE ALL AT Kirov ELSE Minsk")
	r.ship("Blue/Kirov").Destroyed = true
	r.Resolve()
	if fired := r.events(evFired); len(fired) != 1 || fired[0].Target != "Blue/Minsk" {
		t.Errorf("fired: %v", fired)
	}
}

func TestNeedleDamageIsPastRepair(t *testing.T) {
	r := openRange(t, 0, append(slices.Repeat([]yard.System{stiletto}, 6), director)...)
	kirov := r.refit("Blue/Kirov", popgun, director)
	for kirov.Systems[1].Hits == 0 && !kirov.Destroyed {
		r.Order("Red", "Resolute: FIRE needles AT Kirov TARGETING FCS")
		r.Resolve()
	}
	r.Refused("Blue", "Kirov: REPAIR fire control", "past repair")
	r.Refused("Blue", "Kirov: FIRE ALL AT Resolute", "no working fire control")
}

func TestNovaFliesThreeTurnsAndEarnsABlackFlag(t *testing.T) {
	r := openRange(t, 0, yard.System{Kind: yard.NovaCannon}, bowBeam, director)
	r.Refused("Red", "Resolute: MD1; FIRE NOVA", "no thrust")
	r.Order("Red", "CANCEL")
	r.Order("Red", "Resolute: FIRE NOVA")
	suite.Contains(t, r.Receipt("Red"), "Kirov is in its path at range 8: 6 dice, mean damage 21.0")
	for turn, want := range []string{"Kirov 6, Minsk 6, ", "Suffren 4, ", ""} {
		r.Resolve()
		got := ""
		for _, e := range r.events(evFired) {
			got += fmt.Sprintf("%s %d, ", e.Target.name(), len(e.Dice))
		}
		if got != want {
			t.Errorf("turn %d: dice %q, want %q", turn+1, got, want)
		}
	}
	if flags := r.game().seat("Red").BlackFlags; flags != 1 || len(r.game().Novas) != 0 {
		t.Errorf("%d Black Flags, and novas %v", flags, r.game().Novas)
	}
}

func TestWaveGunChargesFiresAndEmpties(t *testing.T) {
	r := openRange(t, 0, yard.System{Kind: yard.WaveGun})
	r.Refused("Red", "Resolute: FIRE WAVE", "charge of 0, and needs 6")
	for r.ship("Red/Resolute").Systems[0].Charge < 6 {
		r.Order("Red", "Resolute: CHARGE")
		r.Resolve()
	}
	r.Order("Red", "Resolute: MD1; FIRE WAVE")
	suite.Contains(t, r.Receipt("Red"), "That would earn a Black Flag")
	r.Resolve()
	var dice []int
	for _, e := range r.events(evFired) {
		dice = append(dice, len(e.Dice))
	}
	if !slices.Equal(dice, []int{4, 3, 2}) {
		t.Errorf("dice at 8, 20 and 30 tu: %v", dice)
	}
	r.Refused("Red", "Resolute: FIRE WAVE", "charge of 0")
}

func TestReflexFieldThrowsBeamsBack(t *testing.T) {
	thrown := 0
	for seed := range 12 {
		r := openRange(t, seed, bowBeam, director)
		r.refit("Blue/Kirov", yard.System{Kind: yard.ReflexField}, popgun, director)
		r.Refused("Blue", "Kirov: REFLEX ON; FIRE ALL AT Resolute", "uses no weapons")
		r.Order("Blue", "Kirov: REFLEX ON")
		r.Order("Red", "Resolute: FIRE ALL AT Kirov")
		r.Resolve()
		for _, e := range r.events(evReflected) {
			thrown += e.Amount
			if hull := r.ship("Red/Resolute").Hull; hull != 40-e.Amount || (e.Dice[0] >= 5) != (e.Amount > 0) {
				t.Errorf("%+v left the firer %d boxes", e, hull)
			}
		}
	}
	if thrown == 0 {
		t.Error("nothing was ever reflected")
	}
}

func TestAHitEndsADecoyAndScoresNothing(t *testing.T) {
	r := openRange(t, 0, append(slices.Repeat([]yard.System{bowBeam}, 6), director)...)
	r.Order("Blue", "Kirov: DECOY - / - / - / - / - / -")
	r.Resolve()
	decoy, genuine := r.ship("Blue/Kirov-1"), r.ship("Blue/Kirov-2")
	if decoy.Decoy == nil {
		decoy, genuine = genuine, decoy
	}
	r.Order("Red", "Resolute: FIRE ALL AT "+decoy.ID.name())
	r.Resolve()
	suite.Contains(t, r.Report("Red"), string(decoy.ID)+" was a decoy, and is gone (hit)")
	if lost := r.game().seat("Blue").suffered(); r.ship(decoy.ID) != nil || genuine.Hull != 40 || lost != 0 {
		t.Errorf("the real ship has %d boxes, and its fleet lost %v", genuine.Hull, lost)
	}
}

func TestNoFireCrossesTheArenasEdge(t *testing.T) {
	r := openRange(t, 0, popgun, director, yard.System{Kind: yard.SalvoRack, Arcs: yard.AllRound, Loads: 1},
		yard.System{Kind: yard.Missile, Warhead: yard.EMPWarhead, Loads: 1})
	r.ship("Red/Resolute").At = space.At(100, 499)
	r.refit("Blue/Kirov", popgun, director).At = space.At(100, 495)
	r.Order("Red", "Resolute: MD2")
	r.Resolve()
	for _, order := range []string{"FIRE ALL AT Kirov", "SALVO AT 100,495", "MISSILE AT Kirov"} {
		r.Refused("Red", "Resolute: "+order, "outside the arena")
	}
	r.Refused("Blue", "Kirov: FIRE ALL AT Resolute", "not in the arena")
}
