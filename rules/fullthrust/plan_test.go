package fullthrust

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/internal/suite"
)

// line has three of Red's boats of thrust 6 abreast and under way, with Kirov
// astern of Resolute, Minsk ahead of Ark, and Kiev far off.
func line(t *testing.T, keys string) (*suite.Table, *game) {
	t.Helper()
	return moorBoats(t, keys, mooring{id: "Red/Resolute", x: 100, y: 100, velocity: 4}, mooring{id: "Red/Valiant", x: 120, y: 100, velocity: 4},
		mooring{id: "Red/Ark", x: 160, y: 100, velocity: 4}, boatAt("Blue/Kirov", 100, 80), boatAt("Blue/Minsk", 160, 120), boatAt("Blue/Kiev", 400, 104))
}

// planned spells the plain orders that Red's come to.
func planned(g *game) string {
	p := g.viewFor("Red").plan()
	var ships []string
	for _, u := range p.ownUnits() {
		if given := p.spelled(u); len(given) > 0 {
			ships = append(ships, u.name()+": "+strings.Join(given, "; "))
		}
	}
	return strings.Join(ships, " | ")
}

func TestWhatOrdersComeTo(t *testing.T) {
	for given, want := range map[string]string{
		"Resolute: STOP":                    "Resolute: TS6 MD4",
		"Resolute: MOVE TO 102,104":         "Resolute: PS2",
		"Resolute: MOVE TO 100,104":         "Resolute: DRIFT",
		"Resolute: MOVE TO 100,108; FACE 3": "Resolute: MD4 TS3",
		"Resolute: FACE 3; MD4":             "Resolute: TS3 MD4",
		"Resolute: MD4; FACE 9":             "Resolute: MD4 TP3",
		"Resolute: FACE Kiev":               "Resolute: TS3",
		"Resolute: FACE NEAREST":            "Resolute: TS6",
		// The drive would blind the guns astern, so only the thrusters brake.
		"Resolute: STOP; FIRE ALL AT Kirov":                               "Resolute: FIRE ALL AT Blue/Kirov; PR3",
		"Resolute: FORM ON Valiant\nValiant: FORM ON Ark\nArk: MD5":       "Resolute: MD5 | Valiant: MD5 | Ark: MD5",
		"Resolute: FORM ON Valiant AT -18,0":                              "Resolute: PS2",
		"ALL: FORM ON Ark\nArk: PR1":                                      "Resolute: PR1 | Valiant: PR1 | Ark: PR1",
		"ALL: FIRE ALL AT NEAREST":                                        "Resolute: FIRE ALL AT Blue/Kirov | Ark: FIRE ALL AT Blue/Minsk",
		"Resolute: FIRE ALL AT NEAREST\nArk: HOLD FIRE":                   "Resolute: FIRE ALL AT Blue/Kirov | Ark: HOLD FIRE",
		"ALL: MD1; FIRE ALL AT NEAREST":                                   "Resolute: MD1 | Valiant: MD1 | Ark: MD1; FIRE ALL AT Blue/Minsk",
		"Ark: FIRE ALL AT Minsk ELSE Kiev":                                "Ark: FIRE ALL AT Blue/Minsk",
		"Ark, Valiant: STOP":                                              "Valiant: TS6 MD4 | Ark: TS6 MD4",
		"ALL:\nTP1\nMD2\nArk: DRIFT":                                      "Resolute: TP1 MD2 | Valiant: TP1 MD2 | Ark: DRIFT",
		"ALL: MD2\nSQUADRON Val IS Resolute and Ark\nArk: MD1\nVal: MD4":  "Resolute: MD4 | Valiant: MD2 | Ark: MD1",
		"Val: MD3\nSQUADRON Val IS Ark":                                   "Ark: MD3",
		"SQUADRON Van IS Ark\nVan:\nMD3\nDISBAND Van":                     "Ark: MD3",
		"Valiant: ALWAYS MD4\nALL: MD2\nArk: ALWAYS TP1; ALWAYS MD1; PS1": "Resolute: MD2 | Valiant: MD4 | Ark: PS1",
	} {
		table, g := line(t, "")
		if table.Order("Red", given); planned(g) != want {
			t.Errorf("%q comes to %q, want %q", given, planned(g), want)
		}
	}
}

func TestCinematicOrdersByIntent(t *testing.T) {
	for given, want := range map[string]string{
		"Ark: STOP": "Ark: -4", "Ark: STOP; FACE 3": "Ark: S3 -3", "Ark: FACE 6": "Ark: S3", "Ark: FACE 9; +5": "Ark: P1 +5",
		"Ark: MOVE TO 160,109": "Ark: +5", "Ark:\nP1\n-2": "Ark: P1 -2", "Ark +2": "Ark: +2",
	} {
		table, g := line(t, "movement: cinematic")
		if table.Order("Red", given); planned(g) != want {
			t.Errorf("%q comes to %q, want %q", given, planned(g), want)
		}
	}
	table, _ := line(t, "movement: cinematic")
	table.Refused("Red", "Resolute: P1; FIRE ALL AT Kirov", "aft arc in a turn with thrust")
}

func TestOrdersThatCannotBeWorkedOut(t *testing.T) {
	for given, reason := range map[string]string{
		"Ark: FACE 90":     "write FACE 3",
		"Ark: FACE 3; TP1": "already turns",
		"Ark: FACE 3; PS3": "comes to TS3 PS3",
		"Ark: FORM ON Ark": "itself",
		"Ark: FORM ON Valiant\nValiant: FORM ON Ark": "each be following the other",
		"Valiant: FIRE ALL AT NEAREST":               "ALWAYS",
		"ALL: FIRE ALL AT Kiev":                      "None of these can obey",
		"ALL: MD7":                                   "works is MD6",
		"Ark: ALWAYS SCAN Minsk":                     "ALWAYS goes before",
		"Van: MD1":                                   "No unit of yours",
		"DISBAND Van":                                "no squadron",
		"SQUADRON Stop IS Valiant":                   "another name",
		"SQUADRON TP2 IS Valiant":                    "another name",
		"Ark: MOVE TO Valiant":                       "FORM ON Valiant AT",
		"Ark: MOVE TO Omsk":                          "a point such as 210,305, or a foe",
		"Resolute: MD1; FIRE ALL AT NEAREST":         "through the aft arc",
		"SQUADRON Ark IS Valiant":                    "another name",
		"SQUADRON Van IS Ark, Kirov":                 "Kirov",
		"Ark: MD1; Valiant: MD2; TP1":                "another unit",
	} {
		table, _ := line(t, "")
		table.Refused("Red", given, reason)
	}
}

func TestASquadronMayBeCalledTheVan(t *testing.T) {
	table, g := line(t, "")
	table.Order("Red", "SQUADRON Van IS Ark, Valiant\nSQUADRON The Rear IS Resolute")
	table.Resolve()
	table.Order("Red", "disband the Van\ndisband the rear")
	if table.Resolve(); len(g.seat("Red").Squadrons) > 0 {
		t.Errorf("%v are left", g.seat("Red").Squadrons)
	}
}

func TestAStandingOrderWaitsQuietlyForEntry(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: "seats: [{name: Red}, {name: Blue}]"})
	table.Resolve()
	table.Order("Red", "ALL: ENTER AROUND 250,250; ALWAYS FIRE ALL AT NEAREST")
	suite.Contains(t, table.Receipt("Red"), "ALWAYS FIRE ALL AT NEAREST, for")
	suite.Lacks(t, table.Receipt("Red"), "Skips", "Warning: Alder")
}

func TestAnOrderNeverPassesAnotherUnitsName(t *testing.T) {
	table, g := line(t, "")
	table.Send("Red", "Ark: MD1\nMD4 Resolutte\nTP3")
	if got := planned(g); got != "Ark: MD1" {
		t.Errorf("the orders come to %q", got)
	}
}

func TestTheReceiptSaysWhatFallsShort(t *testing.T) {
	table, _ := line(t, "")
	table.Order("Red", "ALL: FIRE ALL AT Minsk\nArk: FIRE ALL AT Minsk ELSE Kiev\nValiant: MOVE TO 120,204; FACE 12")
	// From 104, drive alone gets to 110.
	suite.Contains(t, table.Receipt("Red"), `Resolute cannot obey "ALL: FIRE ALL AT Minsk"`, "ELSE Kiev is dropped", "is MD6, which ends 94 tu short", "plot.png")
}

func TestStandingOrders(t *testing.T) {
	table, g := line(t, "retire_after: 9")
	turn := func(given, want string) {
		t.Helper()
		if given != "" {
			table.Order("Red", given)
		}
		if got := planned(g); got != want {
			t.Fatalf("turn %d: %q comes to %q, want %q", g.Turn, given, got, want)
		}
		table.Resolve()
	}
	turn("SQUADRON Van IS Resolute, Valiant\nVan: ALWAYS FORM ON Ark\nArk: ALWAYS PR1; ALWAYS FIRE beams AT Kiev", "Resolute: PR1 | Valiant: PR1 | Ark: PR1")
	suite.Contains(t, table.Report("Red"), "ALWAYS FORM ON Red/Ark AT -60,0, for Resolute", "ALWAYS FIRE beam AT Blue/Kiev, for Ark", "Squadron Van is")
	suite.Contains(t, table.Receipt("Red"), "Skips ALWAYS FIRE beam AT Blue/Kiev", "Standing orders")
	turn("", "Resolute: PR1 | Valiant: PR1 | Ark: PR1")
	if g.seat("Red").Missed != 1 {
		t.Error("standing orders staved off retirement")
	}
	turn("Ark: MD2; DECOY - / - / - / - / - / -\nValiant: BELAY", "Resolute: MD2 | Valiant: BELAY | Ark: MD2; DECOY - / - / - / - / - / -")
	ark := first(g.Ships, func(s *ship) bool { return s.DecoyUsed }).ID
	turn("", "Resolute: PR1 | "+ark.name()+": PR1")
	turn("Van: ALWAYS MD1", "Resolute: MD1 | Valiant: MD1 | "+ark.name()+": PR1")
	g.ship("Blue/Kiev").Destroyed = true
	table.Resolve()
	suite.Lacks(t, table.Receipt("Red"), "Kiev")
}

func TestStandingOrdersAreSecret(t *testing.T) {
	a, _ := line(t, "")
	b, _ := line(t, "")
	a.Order("Red", "SQUADRON Van IS Ark\nVan: ALWAYS FIRE ALL AT Kiev")
	b.Order("Red", "PASS")
	a.Resolve()
	b.Resolve()
	suite.CannotTell(t, "Blue", a, b)
}

func TestIntentUsesOnlyWhatTheMapShows(t *testing.T) {
	red := boatAt("Red/Resolute", 100, 100)
	// The bearing passes from nearer 12 o'clock to nearer 1 at x = 113.4.
	a, _ := moorBoats(t, "", red, boatAt("Blue/Kirov", 113.45, 150))
	b, _ := moorBoats(t, "", red, boatAt("Blue/Kirov", 112.6, 150))
	suite.CannotTell(t, "Red", a, b, "Resolute: FACE Kirov", "ALL: ALWAYS FACE NEAREST", "Resolute: SALVO AT Kirov")
	for _, table := range []*suite.Table{a, b} {
		table.Order("Red", "Resolute: FACE Kirov")
		table.Resolve()
	}
	suite.CannotTell(t, "Red", a, b)
}

func TestEnterAroundSpacesAFleetInsideTheArena(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		table := suite.Open(t, suite.Setup{System: System{}, Scenario: "arena: 200\nseats: [{name: Red}, {name: Blue}]", Live: true})
		table.Resolve()
		x, y := rapid.IntRange(0, 200).Draw(rt, "x"), rapid.IntRange(0, 200).Draw(rt, "y")
		table.Order("Red", fmt.Sprintf("Alder: ENTER AT %d,%d\nALL: ENTER AROUND %[1]d,%[2]d COURSE 90 VELOCITY 6", x, y))
		p := truthOf(table).viewFor("Red").plan()
		var taken []space.Point
		for _, s := range p.shipsOf("Red") {
			o, ordered := one[enterOrder](p.self.Orders, s.ID)
			if !ordered || !p.encloses(o.At) || o.Velocity > s.thrust() {
				rt.Fatalf("%s has %v", s.ID, o)
			}
			for _, other := range taken {
				if other.Distance(o.At) < 20*space.TU {
					rt.Fatalf("%s is too near %s", o, other)
				}
			}
			taken = append(taken, o.At)
		}
	})
}

// Whatever mix of orders is on file, each plain order that they come to would
// be accepted if the player typed it, and the ships end where the receipt says.
func TestEveryPlanIsLegalAndIsFlown(t *testing.T) {
	clauses := []string{
		"STOP", "MOVE TO 130,90", "FACE 4", "FACE NEAREST", "FACE Minsk", "FORM ON Ark", "FORM ON Valiant AT 3,3", "ROLL", "DRIFT",
		"FIRE ALL AT NEAREST", "FIRE ALL AT Kirov", "FIRE beam 1 AT Minsk ELSE NEAREST", "HOLD FIRE", "BELAY", "PDS HOLD",
	}
	rapid.Check(t, func(rt *rapid.T) {
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(rt, "word") }
		table, g := line(t, pick("", "movement: cinematic"))
		for range 2 {
			mail := "SQUADRON Van IS Resolute, Ark"
			for range rapid.IntRange(1, 6).Draw(rt, "lines") {
				mail += "\n" + pick("ALL", "Van", "Resolute", "Valiant", "Ark", "Ark, Valiant") + ": " + pick("", "ALWAYS ") + pick(clauses...)
			}
			table.Send("Red", mail)
			v := g.viewFor("Red")
			p, ends := v.plan(), map[unitID]string{}
			var typed []rules.Order
			for _, o := range p.self.Orders {
				if _, err := p.readFor(o.unit(), clauseOf(o), false); err != nil || !isPlain(o) || v.Admit(typed, o) != nil {
					rt.Fatalf("%s\ncomes to %s, which is not legal", mail, o)
				}
				typed = append(typed, o)
			}
			for _, s := range p.shipsOf("Red") {
				ends[s.ID] = spellVector(p.plot(s).end)
			}
			table.Resolve()
			for u, want := range ends {
				if got := spellVector(g.ship(u).Vector); got != want {
					rt.Fatalf("%s\n%s ends at %s, and was plotted to %s", mail, u, got, want)
				}
			}
		}
	})
}

func TestSalvoAtAShipAimsAtItsDrift(t *testing.T) {
	table := airBattle(t)
	minsk := truthOf(table).ship("Blue/Minsk")
	for velocity, want := range map[int]string{4: "SALVO AT 105,118", 12: "SALVO AT 105,124"} { // 2 short, which its radius makes up
		minsk.Velocity, minsk.Course = velocity, 0
		if table.Order("Red", "Quiver: SALVO AT Minsk"); onFile(table, "Red") != "Quiver: "+want {
			t.Errorf("at velocity %d, filed %s", velocity, onFile(table, "Red"))
		}
	}
	minsk.Velocity = 20
	table.Refused("Red", "Quiver: SALVO AT Minsk", "nearest point in reach is 105,124")
}
