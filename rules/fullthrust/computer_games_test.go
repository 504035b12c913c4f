package fullthrust

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/scenarios"
)

var (
	wholeGames = flag.Int("games", 6, "how many whole games the computer plays against itself")
	firstGame  = flag.Int("first", 0, "the seed of the first of them")
)

// dealGame draws a scenario. Any six seeds in a row have each source of fleets,
// both kinds of movement, and a game of teams.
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
	case seed%3 == 1:
		points := 50 + r.IntN(900)
		setup.Scenario = fmt.Sprintf("%s%spoints: %d\ndefeat_at: %d\nseats: %s", keys, arena, points, points*(2+r.IntN(2))/3,
			"[{name: "+strings.Join([]string{"Red", "Blue", "Green", "Gold"}[:seats], "}, {name: ")+"}]")
	default:
		setup = dealArmoury(t, r, seats, 1+r.IntN(3), keys+arena+[]string{"", "defeat_at: 300"}[r.IntN(2)])
	}
	setup.Seed, setup.Live = fmt.Sprint("game ", seed), true
	return setup
}

// A computerGame is played at two tables: one stays in memory, and the other is
// saved and loaded around every call, and sent the same text.
type computerGame struct {
	t            *testing.T
	live, replay *suite.Table
	helms        helmLog
	seen         trialTally
}

func (c computerGame) playStep() {
	g := truthOf(c.live)
	for _, seat := range c.live.Awaited() {
		text := System{}.Play(c.live.View(seat)) + "\nPASS"
		if g.Phase == phaseFleets && seat == "Green" {
			text = "PASS" // for the stock ships that the computer never buys
		}
		for _, o := range ordersFrom(c.live.Order(seat, text).Filed) {
			c.seen["order "+savedKind(o)]++
		}
		c.replay.Order(seat, text)
	}
	before, disarmed := noteStandings(g), map[rules.Seat]bool{}
	for _, seat := range g.contenders() {
		disarmed[seat] = g.Phase == phaseBattle && g.viewFor(seat).battle().Disarmed
	}
	c.live.Resolve()
	c.replay.Resolve()
	c.seen.readLog(g)
	c.seen["turns"]++
	broken := before.brokenBy(g)
	for seat, givesUp := range disarmed {
		accidents, crippled := c.helms.exits(g, seat)
		if c.seen["crippled exits"] += crippled; len(accidents) > 0 && !givesUp {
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
			c := computerGame{t: t, live: suite.Open(t, setup), helms: helmLog{}, seen: seen}
			setup.Live = false
			for c.replay = suite.Open(t, setup); !c.live.Step().Over; c.playStep() {
				if c.live.Step().Turn > longestGame {
					t.Fatalf("the game is not over after %d turns:\n%s\n%s", longestGame, setup.Scenario, c.live.State())
				}
			}
			seen["longest game"] = max(seen["longest game"], c.live.Step().Turn)
		})
	}
	for _, what := range slices.Sorted(maps.Keys(seen)) {
		if testing.Verbose() && !strings.Contains(what, ":") {
			t.Log(what, seen[what])
		}
	}
}

// BenchmarkComputerDecision times every decision in a whole game of Cygnus for
// eight, with the making of the seat's view.
func BenchmarkComputerDecision(b *testing.B) {
	for b.Loop() {
		table := suite.Open(b, suite.Setup{System: System{}, Scenario: shippedScenario(b, "cygnus"), Live: true})
		var took []time.Duration
		for ; !table.Step().Over; table.Resolve() {
			for _, seat := range table.Awaited() {
				start := time.Now()
				text := System{}.Play(table.View(seat))
				took = append(took, time.Since(start))
				table.Order(seat, text+"\nPASS")
			}
		}
		slices.Sort(took)
		b.ReportMetric(float64(len(took)), "decisions")
		b.ReportMetric(took[len(took)/2].Seconds()*1e3, "ms-median")
		b.ReportMetric(took[len(took)-1].Seconds()*1e3, "ms-slowest")
	}
}
