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

const airWing = `
name: Wing
designs:
  - name: Carrier
    armour: 9
    mass: 99
    hull: average
    thrust: 2
    ftl: true
    systems:
      - {type: fighter_bay, count: 4}
      - {type: fire_control, count: 1}
      - {type: pds, count: 2}
      - {type: beam, count: 1, class: 1, arcs: [F, FS, AS, A, AP, FP]}
  - name: Arsenal
    armour: 31
    mass: 99
    hull: average
    thrust: 2
    ftl: true
    systems:
      - {type: salvo_rack, count: 2, arcs: [FP, F, FS]}
      - {type: mt_missile, count: 1}
      - {type: mt_missile, count: 1, warhead: emp}
      - {type: mt_missile, count: 1, warhead: needle}
      - {type: fire_control, count: 1}
      - {type: adfc, count: 1}
      - {type: pds, count: 1}
ships:
  - {name: %s, design: Carrier, fighters: [standard, torpedo, interceptor, fast]}
  - {name: %s, design: Arsenal}
`

// airBattle has two fleets at rest, bow to bow and 14 tu apart.
func airBattle(t *testing.T) *suite.Table {
	t.Helper()
	return suite.Open(t, suite.Setup{
		System: System{}, Seed: "wings", Live: true,
		Beside: fstest.MapFS{
			"red.yaml":  {Data: fmt.Appendf(nil, airWing, "Ark", "Quiver")},
			"blue.yaml": {Data: fmt.Appendf(nil, airWing, "Kiev", "Minsk")},
		},
		Scenario: `
seats:
  - name: Red
    fleet: red.yaml
    start:
      Ark: {x: 100, y: 100, velocity: 0, course: 0, facing: 12}
      Quiver: {x: 105, y: 100, velocity: 0, course: 0, facing: 12}
  - name: Blue
    fleet: blue.yaml
    start:
      Kiev: {x: 100, y: 114, velocity: 0, course: 180, facing: 6}
      Minsk: {x: 105, y: 114, velocity: 0, course: 180, facing: 6}
`,
	})
}

func skies(tb *suite.Table) *game {
	g, _ := tb.Game().(*game)
	return g
}

// deeds lists what a unit did in the last turn, of one kind.
func deeds(tb *suite.Table, kind eventKind, actor unitID) []event {
	return slices.DeleteFunc(slices.Clone(skies(tb).Log), func(e event) bool { return e.Kind != kind || e.Actor != actor })
}

func TestSmallCraftRefusalsGiveTheFigure(t *testing.T) {
	for text, figure := range map[string]string{
		"Ark: LAUNCH Alpha, Bravo, Charlie":                            "2 groups a turn",
		"Ark: MD1; LAUNCH Alpha":                                       "hold course",
		"Ark: LAUNCH Alpha; MD1":                                       "hold course",
		"Ark: LAUNCH Alpha\nAlpha: MOVE TO 100,113":                    "can move 12",
		"Ark: LAUNCH Delta\nDelta: MOVE TO 100,119":                    "can move 18",
		"Ark: LAUNCH Alpha\nAlpha: SHADOW Kiev":                        "14 tu",
		"Charlie: ATTACK Kiev":                                         "cannot harm ships",
		"Bravo: INTERCEPT":                                             "cannot intercept",
		"Quiver: SALVO AT 105,125":                                     "reach 24",
		"Quiver: SALVO AT 105,90":                                      "0 working launchers",
		"Quiver: MISSILE EMP AT Kiev; MISSILE EMP AT Minsk":            "1 emp missile",
		"Ark: DEFEND Quiver":                                           "0 working ADFCs",
		"Quiver: SALVO AT 105,110; SALVO AT 105,111; SALVO AT 105,112": "salvo 3",
	} {
		t.Run(text, func(t *testing.T) { airBattle(t).Refused("Red", text, figure) })
	}
}

func TestFightersAttackTheTurnAfterTheyArrive(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Ark: LAUNCH Bravo\nBravo: ATTACK Kiev")
	tb.Resolve()
	if f := skies(tb).group("Red/Bravo"); f.At != space.At(100, 111) || f.Endurance != 6 {
		t.Fatalf("after its launch: %+v", f)
	}
	tb.Order("Red", "Bravo: ATTACK Kiev")
	suite.Contains(t, tb.Receipt("Red"), "range 3", "6 fighters")
	tb.Order("Blue", "Kiev: PDS HOLD\nMinsk: PDS HOLD")
	tb.Resolve()
	want, armoured, dice := 0, 0, deeds(tb, evFired, "Red/Bravo")[0].Dice
	for _, face := range dice {
		if face >= 4 {
			want, armoured = want+face, armoured+(face+1)/2
		}
	}
	kiev, f := skies(tb).ship("Blue/Kiev"), skies(tb).group("Red/Bravo")
	if len(dice) != 6 || kiev.Hull != max(30-want+min(9, armoured), 0) || !f.Struck || f.Endurance != 5 {
		t.Errorf("rolled %v, leaving hull %d and %+v", dice, kiev.Hull, f)
	}
}

func TestPointDefenceNeedsNoOrders(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Ark: LAUNCH Alpha\nAlpha: MOVE TO 100,110")
	tb.Resolve()
	tb.Order("Red", "Alpha: ATTACK Kiev")
	firing := tb.Fork()
	tb.Resolve()
	suite.Contains(t, deeds(tb, evPointDefence, "Blue/Kiev")[0].Note, "2 PDS, 1 class 1 beam")
	suite.Contains(t, deeds(tb, evPointDefence, "Blue/Minsk")[0].Note, "1 PDS, 0 class 1 beams")

	firing.Order("Blue", "Kiev: PDS BEAMS OFF")
	firing.Resolve()
	suite.Contains(t, deeds(firing, evPointDefence, "Blue/Kiev")[0].Note, "0 class 1 beams")
}

func TestAScreenStopsOneGroup(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Ark: LAUNCH Alpha, Delta\nAlpha: ATTACK Kiev\nDelta: ATTACK Kiev")
	tb.Order("Blue", "Kiev: LAUNCH Charlie\nCharlie: SCREEN Kiev")
	tb.Resolve()
	tb.Order("Red", "Alpha: ATTACK Kiev\nDelta: ATTACK Kiev")
	tb.Order("Blue", "Kiev: PDS HOLD\nMinsk: PDS HOLD")
	tb.Resolve()
	got := []int{
		len(deeds(tb, evDogfight, "Blue/Charlie")), len(deeds(tb, evDogfight, "Red/Alpha")),
		len(deeds(tb, evFired, "Red/Alpha")), len(deeds(tb, evFired, "Red/Delta")),
	}
	if !slices.Equal(got, []int{1, 1, 0, 1}) {
		t.Errorf("two dogfights and two attacks: %v", got)
	}
}

func TestRearmingTakesThreeWholeTurns(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Ark: LAUNCH Alpha, Bravo")
	tb.Resolve()
	tb.Fork().Refused("Red", "Alpha: RECOVER ON Ark\nBravo: RECOVER ON Ark", "6 fighters a turn")
	tb.Order("Red", "Alpha: RECOVER ON Ark")
	tb.Resolve() // turn 2
	for range 3 {
		tb.Refused("Red", "Ark: LAUNCH Alpha", "turn 6")
		tb.Resolve()
	}
	tb.Order("Red", "Ark: LAUNCH Alpha")
}

func TestSalvosAndWarheadsStrikeNextTurn(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Quiver: SALVO AT 105,116; SALVO AT 105,118; MISSILE AT Kiev; MISSILE EMP AT Kiev; MISSILE AT Kiev TARGETING drive")
	tb.Resolve()
	tb.Refused("Red", "Quiver: SALVO AT 105,116", "0 working")
	tb.Refused("Red", "Missile-3: MOVE TO 100,90", "can turn 60")
	tb.Order("Blue", "Kiev: PDS HOLD\nMinsk: PDS HOLD")
	tb.Resolve()
	salvo := deeds(tb, evFired, "Red/Salvo-1")[0]
	if salvo.Target != "Blue/Minsk" || len(salvo.Dice) != 1+salvo.Dice[0] || len(deeds(tb, evSpent, "Red/Salvo-2")) != 1 {
		t.Errorf("the salvo 2 tu from Minsk should hit and the one at 4 be lost: %+v", skies(tb).Log)
	}
	var warheads []string
	for _, u := range []unitID{"Red/Missile-3", "Red/Missile-4", "Red/Missile-5"} {
		e := deeds(tb, evFired, u)[0]
		warheads = append(warheads, fmt.Sprint(e.What, " ", len(e.Dice)))
	}
	suite.Contains(t, strings.Join(warheads, ", "), "missile 2, EMP missile 1, needle missile 2")
}

func TestAMissileMakesThreeMoves(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Quiver: MISSILE AT Kiev")
	tb.Resolve()
	g := skies(tb)
	g.ship("Blue/Kiev").At = g.Missiles[0].At.Move(g.Missiles[0].Heading, 200*space.TU)
	from := g.Missiles[0].At
	tb.Resolve()
	tb.Resolve()
	if flown := from.Distance(g.Missiles[0].At).Round(space.TU); flown != 72*space.TU {
		t.Errorf("its last two moves came to %s tu", flown)
	}
	tb.Resolve()
	if len(g.Missiles) != 0 || len(deeds(tb, evSpent, "Red/Missile-1")) != 1 {
		t.Errorf("it outlived its moves: %+v", g.Log)
	}
}

func TestALostBayKillsTheGroupInside(t *testing.T) {
	g := skies(airBattle(t))
	g.knockOut(g.ship("Red/Ark"), g.group("Red/Bravo").Bay, hit{from: "Blue/Kiev"})
	if g.group("Red/Bravo").Strength != 0 || g.group("Red/Alpha").Strength != 6 || g.seat("Red").suffered() != 360 {
		t.Errorf("only the torpedo group, worth 36, should be lost: %v", g.seat("Red").Damage)
	}
}

func TestAShadowKeepsPaceAtAnySpeed(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Ark: LAUNCH Alpha\nAlpha: MOVE TO 100,110")
	tb.Resolve()
	kiev := skies(tb).ship("Blue/Kiev")
	kiev.Velocity, kiev.Course = 50, 0
	tb.Order("Red", "Alpha: SHADOW Kiev")
	tb.Resolve()
	tb.Resolve()
	if f := skies(tb).group("Red/Alpha"); f.At.Distance(space.At(100, 214)) != 3*space.TU || f.Endurance != 6 {
		t.Errorf("Kiev is at %s, and its shadow %+v", kiev.At, f)
	}
}

func TestInterceptionOfASalvo(t *testing.T) {
	tb := airBattle(t)
	tb.Order("Red", "Quiver: SALVO AT 105,116")
	tb.Order("Blue", "Kiev: LAUNCH Charlie\nCharlie: MOVE TO 103,116")
	tb.Resolve()
	tb.Order("Blue", "Charlie: INTERCEPT Salvo-1\nMinsk: PDS HOLD")
	tb.Resolve()
	shot, salvo := deeds(tb, evIntercepted, "Blue/Charlie")[0], deeds(tb, evFired, "Red/Salvo-1")[0]
	if hits := len(salvo.Dice) - 1; hits != max(salvo.Dice[0]-shot.Amount, 0) || skies(tb).group("Blue/Charlie").Endurance != 5 {
		t.Errorf("after %+v came %+v", shot, salvo)
	}
}
