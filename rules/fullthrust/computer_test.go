package fullthrust

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/scenarios"
)

func play(table *suite.Table, seat rules.Seat) string { return System{}.Play(table.View(seat)) }

func TestTheComputerCannotTellWhatItsSeatCannot(t *testing.T) {
	red := boatAt("Red/Resolute", 100, 100)
	a, _ := moorBoats(t, "", red, boatAt("Blue/Kirov", 100.2, 160.3))
	b, truth := moorBoats(t, "", red, mooring{id: "Blue/Kirov", x: 99.9, y: 159.6, fit: "{type: pds, count: 5}"})
	truth.ship("Blue/Kirov").Hull = 3
	truth.Mines = append(truth.Mines, &mine{From: "Blue/Kirov", At: space.At(100, 130)})
	for range 2 {
		a.Order("Blue", "PASS")
		b.Order("Blue", "Kirov: HOLD FIRE")
		suite.CannotTell(t, "Red", a, b)
		if ours, theirs := play(a, "Red"), play(b, "Red"); ours != theirs || ours == "" {
			t.Fatalf("the orders differ:\n%s\n\n%s", ours, theirs)
		}
		for _, table := range []*suite.Table{a, b} {
			table.PlayStep(map[rules.Seat]suite.Player{"Red": System{}.Play})
		}
	}
}

func TestTheComputerCannotTellADecoyFromItsShip(t *testing.T) {
	var orders []string
	for _, swapped := range []bool{false, true} {
		table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kirov", 100, 120))
		table.Order("Blue", "Kirov: MD3; DECOY PS3 / - / - / - / - / -")
		table.Resolve()
		if one, two := g.ship("Blue/Kirov-1"), g.ship("Blue/Kirov-2"); swapped {
			one.ID, two.ID, one.Vector, two.Vector = two.ID, one.ID, two.Vector, one.Vector
		}
		orders = append(orders, play(table, "Red"))
	}
	if suite.Contains(t, orders[0], "SCAN Kirov-"); orders[0] != orders[1] {
		t.Errorf("the orders differ:\n%s\n\n%s", orders[0], orders[1])
	}
}

// Whatever a former player has left on file or standing, the turn is the computer's own.
func TestTheComputerTakesOverInMidStep(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: shippedScenario(t, "duel"), Beside: scenarios.Files, Live: true})
	table.Order("Red", "SQUADRON Van IS Resolute, Valiant\nVan: ALWAYS MD6\nALL: ALWAYS PDS HOLD\nArk: LAUNCH Alpha")
	table.Resolve()
	untouched := table.Fork()
	truthOf(untouched).seat("Red").Always = nil
	table.Order("Red", "Van: ALWAYS TS3\nALL: DECOY - / - / - / - / - / -\nResolute: PDS BEAMS OFF\nAlpha: RECOVER ON Ark\nBravo: ATTACK Minsk")
	for _, tb := range []*suite.Table{table, untouched} {
		tb.Order("Red", play(tb, "Red"))
		tb.Resolve()
	}
	if got, want := string(table.State()), string(untouched.State()); got != want {
		t.Errorf("the former player's orders had an effect:\n%s\n\n%s", got, want)
	}
}

func TestTheComputerTakesOverFromAnyCaptain(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 19))
	table := suite.Open(t, dealArmoury(t, r, 3, 5, "arena: 120"))
	for ; table.Step().Turn < 8 && !table.Step().Over; table.Resolve() {
		(trialTally{}).hearCaptains(r, table)
		for _, seat := range table.Step().Awaited {
			fork := table.Fork()
			fork.Order(seat, play(fork, seat)+"\nPASS")
			fork.Order(seat, play(fork, seat)+"\nPASS") // and from itself
			if fork.Resolve(); len(truthOf(fork).seat(seat).Always) > 0 {
				t.Fatalf("turn %d: %s still has standing orders", table.Step().Turn, seat)
			}
		}
	}
}

func TestTheComputerSpendsItsPointsOnALegalFleet(t *testing.T) {
	for _, points := range []string{"50", "100", "700", "2500"} {
		table := suite.Open(t, suite.Setup{System: System{}, Scenario: "points: " + points + "\nseats: [{name: Red}, {name: Blue}]", Live: true})
		table.Order("Red", "ENLIST Former AS Wisp")
		table.Order("Red", play(table, "Red"))
		g := truthOf(table)
		fleet := g.chosenFleet(g.seat("Red"))
		if left := g.Points - fleet.Points(); left >= 2*yard.Stock().Designs[0].Points || fleet.Ships[0].Name == "Former" {
			t.Errorf("of %s points, %d are left after buying %v", points, left, fleet.Ships)
		}
	}
}

func TestTheComputerHoldsFireThatCouldHitAnAlly(t *testing.T) {
	const teams, salvos = "teams: {North: [Red, Green], South: [Blue]}", "{type: salvo_rack, arcs: [FP, F, FS]}, {type: pds}"
	for _, c := range []struct {
		kind  yard.Kind
		order string
	}{{yard.SalvoRack, "SALVO AT"}, {yard.NovaCannon, "FIRE NOVA"}, {yard.WaveGun, "FIRE WAVE"}} {
		for allyAt, fires := range map[float64]bool{100: false, 300: true} {
			table, g := moorBoats(t, teams, mooring{id: "Red/Resolute", x: 100, y: 100, fit: salvos}, boatAt("Blue/Kirov", 100, 120), boatAt("Green/Suffren", allyAt, 116))
			s := g.ship("Red/Resolute")
			rack := s.sound(yard.SalvoRack)[0]
			s.Design.Systems[rack].Kind, s.Systems[rack].Charge = c.kind, 6
			if orders := play(table, "Red"); strings.Contains(orders, c.order) != fires || strings.Contains(orders, "Suffren") {
				t.Errorf("with an ally at %v,116 it orders:\n%s", allyAt, orders)
			}
		}
	}
}

func TestTheComputerKeepsOutOfItsOwnNova(t *testing.T) {
	// Valiant is listed first, and the way to Minsk crosses the second sweep.
	table, g := moorBoats(t, "", boatAt("Red/Valiant", 104, 140), mooring{id: "Red/Resolute", x: 100, y: 100, fit: "{type: salvo_rack, arcs: [FP, F, FS]}, {type: pds}"},
		boatAt("Blue/Kirov", 100, 120), boatAt("Blue/Minsk", 88, 135))
	s := g.ship("Red/Resolute")
	s.Design.Systems[s.sound(yard.SalvoRack)[0]].Kind = yard.NovaCannon
	table.Order("Red", play(table, "Red"))
	suite.Contains(t, table.Receipt("Red"), "FIRE NOVA")
	suite.Lacks(t, table.Receipt("Red"), "ends in the path")
}

func TestTheComputerLetsAFoeRunOverTheEdgeAlone(t *testing.T) {
	for _, keys := range []string{"", "movement: cinematic"} {
		table, g := moorBoats(t, keys, mooring{id: "Red/Resolute", x: 100, y: 440, velocity: 20}, mooring{id: "Blue/Kirov", x: 100, y: 470, velocity: 20})
		for !table.Step().Over {
			table.Send("Blue", "Kirov: DRIFT")
			table.PlayStep(map[rules.Seat]suite.Player{"Red": System{}.Play})
		}
		if flags := g.seat("Red").BlackFlags; flags > 0 {
			t.Errorf("with %q it earned %d Black Flags", keys, flags)
		}
	}
}

func TestTheComputerBringsAShipBackIntoTheArena(t *testing.T) {
	for _, keys := range []string{"", "movement: cinematic"} {
		table, g := moorBoats(t, keys, mooring{id: "Red/Resolute", x: 100, y: 499, velocity: 12}, boatAt("Blue/Kirov", 100, 100))
		table.Resolve()
		for range lostAfter - 2 {
			table.PlayStep(map[rules.Seat]suite.Player{"Red": System{}.Play})
		}
		if s := g.ship("Red/Resolute"); !s.inArena() {
			t.Errorf("with %q it is still outside, at %s", keys, s.At)
		}
	}
}

func TestAGameOfDisarmedComputersEnds(t *testing.T) {
	table, g := moorBoats(t, "arena: 100", boatAt("Red/Resolute", 40, 40), boatAt("Blue/Kirov", 60, 60))
	for _, s := range g.Ships {
		s.Systems[s.sound(yard.FireControl)[0]] = condition{Hits: 1, Needled: 1}
	}
	for g.Turn = 55; !table.Step().Over; table.PlayStep(map[rules.Seat]suite.Player{"Red": System{}.Play, "Blue": System{}.Play}) {
		if g.Turn > 90 {
			t.Fatal("the game goes on")
		}
	}
}

func TestTheComputerWinsDuels(t *testing.T) {
	for _, o := range opponents {
		if record := duels(t, "quick ", 4, o.player); record.wins() < 3 || record.accidents > 0 {
			t.Errorf("against %s it won %d of 4, with %d ships over the edge", o.name, record.wins(), record.accidents)
		}
	}
}
