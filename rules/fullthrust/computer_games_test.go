package fullthrust

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/scenarios"
)

var (
	wholeGames = flag.Int("games", 6, "how many whole games the computer plays against itself")
	firstGame  = flag.Int("first", 0, "the seed of the first of them")
)

// dealGame draws a scenario. The first six have each source of fleets, both kinds
// of movement, and a game of teams. Few are large, as those take long.
func dealGame(t testing.TB, seed int) suite.Setup {
	r := rand.New(rand.NewPCG(uint64(seed), 19))
	seats := 2 + r.IntN(3)
	keys := []string{"", "movement: cinematic\n"}[seed%2] + []string{"", "retire_after: 2\n"}[r.IntN(2)]
	if seed%5 == 2 {
		seats, keys = 4, keys+"teams: {North: [Red, Green], South: [Blue, Gold]}\n"
	}
	arena := fmt.Sprintf("arena: %d\n", []int{50, 100, 200, 500}[r.IntN(4)])
	setup := suite.Setup{System: System{}, Beside: scenarios.Files}
	switch {
	case seed%100 == 99:
		setup.Scenario = shippedScenario(t, "cygnus")
	case seed%50 == 25:
		setup = dealArmoury(t, r, seats, 11, keys)
	case seed%6 == 0 && seed%5 != 2:
		setup.Scenario = []string{"", "movement: cinematic\n"}[r.IntN(2)] + shippedScenario(t, "duel")
	case seed%12 == 3, seed%12 == 8:
		setup.Beside = os.DirFS("testdata")
		setup.Scenario = keys + arena + "seats: " + seatList(seats, ", fleet: oddities.yaml")
	case seed%3 == 1:
		points := 50 + r.IntN(900)
		setup.Scenario = fmt.Sprintf("%s%spoints: %d\ndefeat_at: %d\nseats: %s", keys, arena, points, points*(2+r.IntN(2))/3, seatList(seats, ""))
	default:
		setup = dealArmoury(t, r, seats, 1+r.IntN(3), keys+arena+[]string{"", "defeat_at: 300"}[r.IntN(2)])
	}
	setup.Seed, setup.Live = fmt.Sprint("game ", seed), true
	return setup
}

func seatList(n int, keys string) string {
	var seats []string
	for _, name := range openTable[:n] {
		seats = append(seats, fmt.Sprintf("{name: %s%s}", name, keys))
	}
	return "[" + strings.Join(seats, ", ") + "]"
}

// A computerGame is played at two tables: one stays in memory, and the other is
// saved and loaded around every call, and sent the same text.
type computerGame struct {
	t            *testing.T
	live, replay *suite.Table
	helms        helmLog
	absent       map[rules.Seat]bool // seats that have fallen silent, to be retired
	seen         trialTally
}

func (c computerGame) playStep() {
	g := truthOf(c.live)
	for _, seat := range c.live.Awaited() {
		if g.RetireAfter > 0 && seat == "Gold" && g.Turn > 4 {
			c.absent[seat] = true
			continue
		}
		text := play(c.live, seat) + "\nPASS"
		if g.Phase == phaseFleets && seat == "Green" {
			text = "PASS" // for the stock ships that the computer never buys
		}
		for _, o := range ordersFrom(c.live.Order(seat, text).Filed) {
			c.seen["order "+savedKind(o)]++
		}
		c.replay.Order(seat, text)
	}
	before, harmless := noteStandings(g), map[rules.Seat]bool{}
	for _, seat := range g.contenders() {
		harmless[seat] = g.Phase == phaseBattle && g.viewFor(seat).battle().Harmless
	}
	c.live.Resolve()
	c.replay.Resolve()
	c.seen.readLog(g)
	c.seen["turns"]++
	broken := before.brokenBy(g)
	for seat, givesUp := range harmless {
		accidents, crippled := c.helms.exits(g, seat)
		if c.seen["crippled exits"] += crippled; len(accidents) > 0 && !givesUp && !c.absent[seat] {
			broken = append(broken, fmt.Sprint(accidents, ": left the arena by accident"))
		}
	}
	for _, e := range g.Log {
		if e.Kind == evBlackFlag && e.What == forBystander {
			broken = append(broken, fmt.Sprintf("%s harmed %s, which is no foe", e.Seat, e.Target))
		}
	}
	if !bytes.Equal(c.live.State(), c.replay.State()) {
		broken = append(broken, "saved and loaded, the game has another state")
	}
	if len(broken) > 0 {
		c.t.Fatalf("turn %d:\n%s", g.Turn-1, strings.Join(broken, "\n"))
	}
}

// For the full trial: go test ./rules/fullthrust -run WholeGames -games 200 -v.
func TestTheComputerPlaysWholeGames(t *testing.T) {
	seen := trialTally{}
	for seed := *firstGame; seed < *firstGame+*wholeGames; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			setup := dealGame(t, seed)
			c := computerGame{t: t, live: suite.Open(t, setup), helms: helmLog{}, absent: map[rules.Seat]bool{}, seen: seen}
			setup.Live = false
			for c.replay = suite.Open(t, setup); !c.live.Step().Over; c.playStep() {
				if c.live.Step().Turn > longestGame {
					t.Fatalf("the game is not over after %d turns:\n%s", longestGame, setup.Scenario)
				}
			}
			suite.Contains(t, suite.Text(c.replay.View("Red").Report()), "The final account")
			seen["longest game"] = max(seen["longest game"], c.live.Step().Turn)
		})
	}
	for _, what := range slices.Sorted(maps.Keys(seen)) {
		if testing.Verbose() && !strings.Contains(what, ":") {
			t.Log(what, seen[what])
		}
	}
}

// BenchmarkComputerDecision times every decision in a game of Cygnus for eight,
// with the making of the seat's view. The fleets are the computer's own choice,
// or else all that the points will buy of the smallest stock ship, for 15 turns.
func BenchmarkComputerDecision(b *testing.B) {
	var swarm []string
	for _, s := range yard.Buy([]string{"Wisp"}, 2500, 0).Ships {
		swarm = append(swarm, "ENLIST "+s.Name+" AS Wisp")
	}
	b.Run("own fleets", func(b *testing.B) { timeDecisions(b, "", longestGame) })
	b.Run("swarms", func(b *testing.B) { timeDecisions(b, strings.Join(swarm, "\n"), 15) })
}

func timeDecisions(b *testing.B, fleet string, turns int) {
	for b.Loop() {
		table := suite.Open(b, suite.Setup{System: System{}, Scenario: shippedScenario(b, "cygnus"), Live: true})
		for _, seat := range table.Awaited() {
			table.Order(seat, fleet)
		}
		var took []time.Duration
		for ; !table.Step().Over && table.Step().Turn <= turns; table.Resolve() {
			for _, seat := range table.Awaited() {
				start := time.Now()
				text := play(table, seat)
				took = append(took, time.Since(start))
				table.Order(seat, text+"\nPASS")
			}
		}
		slices.Sort(took)
		b.ReportMetric(float64(len(truthOf(table).Ships)), "ships")
		b.ReportMetric(took[len(took)/2].Seconds()*1e3, "ms-median")
		b.ReportMetric(took[len(took)-1].Seconds()*1e3, "ms-slowest")
	}
}
