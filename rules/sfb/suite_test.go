package sfb_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/words"
)

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func player(r *rand.Rand, tb *suite.Table, seat rules.Seat) string {
	ship := func() rules.Seat { return pick(r, tb.Seats()...) }
	side := pick(r, tb.Game().Terms().Seats...).Side
	var lines []string
	for range 1 + r.IntN(5) {
		to := pick(r, ship(), ship(), "FLEET", "CLEAR", "SQUADRON", "COMMAND", "LEADER", "FLAGSHIP")
		message := fmt.Sprintf("TO %s%s: word%d", to, pick(r, "", " P1"), r.IntN(1000))
		line := pick(r, message, message, message, "SOP\n1: ahead\nEND", "EAF\nwarp 30\nEND",
			fmt.Sprintf("FORM SQUADRON Green: %s, %s", ship(), ship()))
		if seat == rules.Moderator {
			line = pick(r,
				fmt.Sprintf("SET %s %s", ship(), pick(r, "uncontrolled", "controlled", "cloaked", "uncloaked", "destroyed", "restored", "arrived", "disengaged")),
				fmt.Sprintf("BREAK %d FOR %s", 1+r.IntN(16), pick(r, "ALL", side, string(ship()))), "NO BREAK",
				fmt.Sprintf("POSITION %s 0%d0%d %s", ship(), r.IntN(5), 1+r.IntN(4), pick(r, "A", "C 12", "F 31 HIDDEN")),
				fmt.Sprintf("%s %s TO %s", pick(r, "LOCK", "NOLOCK"), ship(), ship()),
				fmt.Sprintf("BLOCK %d: code", 1+r.IntN(5)), "UNBLOCK 1", "RETRACT 1",
				fmt.Sprintf("DATALINK %s mutiny: put down", side),
				fmt.Sprintf("SITREP TO %s\nA comet.\nEND", pick(r, side, string(ship()))),
				fmt.Sprintf("ABOARD %s ON %s", ship(), ship()),
				fmt.Sprintf("CAPTURED %s BY %s", ship(), ship()))
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func subject(t testing.TB) suite.Subject {
	builtIn := func(name string) string { return smallMap + "\n" + read(t, "../../scenarios/"+name+".yaml") }
	return suite.Subject{System: sfb.System{}, Player: player, Steps: 8, Scenarios: map[string]string{
		"no review":      battle(t, smallMap, "reinforcement: Wolves").Scenario,
		"convoy-raid":    builtIn("convoy-raid"),
		"cloaked-ambush": builtIn("cloaked-ambush"),
		"cruiser-duel":   strings.NewReplacer("1701", "0101", "2530", "0404").Replace(builtIn("cruiser-duel")),
	}}
}

func TestSuite(t *testing.T) { suite.Run(t, subject(t)) }

func FuzzOrders(f *testing.F) { suite.Fuzz(f, subject(f)) }

var probes = []string{"TO Shrike: Hello", "TO Fire Blade P1: Hello\nTO Xerxes: Hello", "TO Blue squadron: Hello", "SOP\n1: ahead\nEND"}

func TestTheModeratorsWorkIsSecretUntilTheSitreps(t *testing.T) {
	setup := battle(t, "review: true", smallMap, "reinforcement: Wolves")
	setup.Live = true
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		a := suite.Open(t, setup)
		for _, seat := range a.Seats() {
			a.Send(seat, player(r, a, seat))
		}
		if r.IntN(2) == 0 {
			a.Resolve()
		}
		b := a.Fork()
		b.Send(rules.Moderator, player(r, b, rules.Moderator))
		suite.CannotTell(t, pick(r, append(a.Seats(), rules.Public)...), a, b, pick(r, probes...))
	})
}

// Each case plays a step twice. Hermes sends the same both times and must get
// the same sitrep, though one other seat's orders differ.
func TestWhatASitrepKeepsSecret(t *testing.T) {
	const deaf = "TO FLEET P1: a\nTO FLEET P1: b\nTO FLEET P1: c\nTO FLEET P1: d"
	for name, c := range map[string]struct {
		hermes     string
		seat       rules.Seat
		one, other string
	}{
		"messages that it missed": {deaf, "Kongo", "PASS", "TO Hermes P1: apricot\nTO CLEAR: banana"},
		"whether it was heard":    {"TO Möwe: a", "Möwe", "PASS", strings.Repeat("TO Kongo: b\n", 5)},
		"the enemy's traffic":     {"PASS", "Fire Blade", "PASS", "TO FLEET: a\nTO Kongo: b\nSOP\nc\nEND"},
		"a sender's other words":  {"PASS", "Kongo", "TO Hermes: a", "TO Xerxes: b\nTO Hermes: a"},
		"the enemy's condition": {"TO CLEAR: a", rules.Moderator, "PASS",
			"SET Fire Blade destroyed\nSET Shrike uncloaked\nSET Road to Glory uncontrolled\nNOLOCK Wolves TO Hermes"},
		"why it has no lock-on": {"TO Wolves: a", rules.Moderator, "SET Wolves cloaked", "SET Wolves destroyed"},
		"a friend's damage":     {"TO Kongo: a", rules.Moderator, "PASS", "SET Kongo uncontrolled\nABOARD Xerxes ON Kongo"},
		"the enemy's news":      {"PASS", rules.Moderator, "PASS", "SITREP TO Klingon, Kongo\na\nEND\nDATALINK Klingon mutiny: b"},
	} {
		t.Run(name, func(t *testing.T) {
			play := func(orders string) *suite.Table {
				tb := suite.Open(t, battle(t))
				tb.Order("Hermes", c.hermes)
				tb.Order(c.seat, orders)
				tb.Resolve()
				return tb
			}
			a, b := play(c.one), play(c.other)
			suite.CannotTell(t, "Hermes", a, b, probes...)
			suite.CannotTell(t, rules.Public, a, b)
		})
	}
}

func TestTheEnemysOrderOfBattleIsSecret(t *testing.T) {
	other := battle(t)
	other.Scenario = strings.NewReplacer("flagship: Fire Blade", "flagship: Shrike", "D7C, command_rating: 9", "C8, command_rating: 10",
		", cloaked: true", "", "kind: pfs", "kind: fighters, base: Shrike").Replace(other.Scenario) +
		"    squadrons: [{name: Blue, ships: [Shrike, Wolves]}]\n"
	for _, seat := range []rules.Seat{"Star League", rules.Public} {
		suite.CannotTell(t, seat, suite.Open(t, battle(t)), suite.Open(t, other), probes...)
	}
}

// PBC5.8: Hermes has 4 radios for 6 equal messages, so each is heard 2 times in 3.
func TestTiesAreFairAndDeafToWording(t *testing.T) {
	const games, messages = 150, 6
	setup := battle(t)
	heard := func(word string) (places []int) {
		tb := suite.Open(t, setup)
		for i := range messages {
			tb.Order("Fire Blade", fmt.Sprintf("ALSO\nTO Hermes: %s%d", word, i))
		}
		tb.Resolve()
		for i := range messages {
			if strings.Contains(tb.Report("Hermes"), fmt.Sprint(word, i)) {
				places = append(places, i)
			}
		}
		return places
	}
	var times [messages]int
	for game := range games {
		setup.Seed, setup.Live = fmt.Sprint(game), true
		places := heard("apricot")
		if len(places) != 4 || game < 10 && !slices.Equal(places, heard("banana")) {
			t.Fatalf("seed %d: heard %v, and reworded %v", game, places, heard("banana"))
		}
		for _, i := range places {
			times[i]++
		}
	}
	// The mean is 100 and the deviation under 6.
	if slices.Min(times[:]) < 80 || slices.Max(times[:]) > 120 {
		t.Errorf("times heard in %d games: %v", games, times)
	}
}

func TestPlayersDecideWhoIsAwaited(t *testing.T) {
	setup := battle(t)
	setup.Roster = rules.Roster{"Star League": 1, "Gold": 2, "Kongo": 3, "Galileo": 3, "Fire Blade": 4}
	tb := suite.Open(t, setup)
	if got := words.And(tb.Awaited()); got != "Star League, Kongo, Gold and Fire Blade" {
		t.Errorf("awaited: %s", got)
	}
}

func TestACaptureHandsTheSeatOverWithTheSitreps(t *testing.T) {
	tb := suite.Open(t, battle(t))
	early := tb.Order(rules.Moderator, "CAPTURED Shrike BY Kongo").Outcome.Handovers
	if got := tb.Resolve().Handovers; len(early) > 0 || !slices.Equal(got, []rules.Handover{{Seat: "Shrike", To: "Kongo"}}) {
		t.Errorf("handovers: %v at once, %v with the sitreps", early, got)
	}
	for seat, want := range map[rules.Seat]bool{"Shrike": false, "Fire Blade": true} {
		if _, got := tb.Game().(rules.Encloser).Enclose(seat, rules.File{Name: "map.png"}); got != want {
			t.Errorf("%s gets the moderator's file: %v", seat, got)
		}
	}
}

// BenchmarkStepOf24Ships loads a game in which every ship has broadcast five
// messages, closes the step, builds all 25 reports, and saves it.
func BenchmarkStepOf24Ships(b *testing.B) {
	scenario := "review: false\nsides:\n"
	for _, side := range []string{"North", "South"} {
		scenario += fmt.Sprintf("- name: %s\n  flagship: %[1]s 10\n  ships:\n", side)
		for i := range 12 {
			scenario += fmt.Sprintf("  - {name: %s %d, command_rating: 10}\n", side, 10+i)
		}
	}
	tb := suite.Open(b, suite.Setup{System: sfb.System{}, Scenario: scenario, Live: true})
	for _, seat := range tb.Seats() {
		words := strings.Repeat("Close up and fire. ", 6) + "\n"
		tb.Order(seat, "SOP\n"+strings.Repeat(words, 32)+"END\nTO FLEET P1: "+words+strings.Repeat("TO CLEAR: "+words, 4))
	}
	for b.Loop() {
		fork := tb.Fork()
		for _, seat := range fork.Resolve().Reports {
			fork.View(seat).Report()
		}
		fork.State()
	}
}
