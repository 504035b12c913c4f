package ti2

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/scenarios"
)

var (
	wholeGames = flag.Int("games", 3, "how many whole games the computer's tests play")
	firstSeed  = flag.Int("seed", 0, "the seed of the first of them")
)

// mostSteps is how long a game may last.
const mostSteps = 600

func shipped(t testing.TB, name string) string {
	t.Helper()
	text, err := fs.ReadFile(scenarios.Files, name+".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func computersAt(seats ...rules.Seat) map[rules.Seat]suite.Player {
	players := map[rules.Seat]suite.Player{}
	for _, seat := range seats {
		players[seat] = System{}.Play
	}
	return players
}

// playOut plays a game to its end, audits each step, and counts the steps.
func playOut(t testing.TB, table *suite.Table, players map[rules.Seat]suite.Player, eachStep func(*state.Game)) (steps int) {
	t.Helper()
	for held := holdingsOf(galaxyOf(table)); !table.Step().Over; steps++ {
		if steps == mostSteps {
			t.Fatalf("no end after %d steps, at %s", steps, table.Step().Label)
		}
		table.Answer(players)
		if eachStep(galaxyOf(table)); !table.Step().Over {
			table.Resolve()
			held = audit(t, galaxyOf(table), held, galaxyOf(table).Log)
			auditDeck(t, galaxyOf(table))
		}
	}
	return steps
}

// fullerBox brings in the technologies that are out of play, and cards of an owner's.
const fullerBox = `box:
  units: {cruiser: {cost: 5}}
  technologies:
    Strategic Mathematics: {out_of_play: false, needs: []}
    Shuttle Logistics: {out_of_play: false, needs: []}
    Graviton Laser System: {out_of_play: false}
    Gen Synthesis: {out_of_play: false}
  political:
    War Levy: {copies: 3, ballot: motion, text: All pay., credits: -6, against: {credits: -2}}
  actions:
    Morale Boost: {copies: 3, timing: battle, text: You roll at +1., effects: {hit: 1}}
    Tax Rebate: {copies: 3, timing: economy, text: You gain 8., credits: 8}
    Reparations: {copies: 3, timing: political, target: race, text: A race pays 9., credits: -9}
`

// optionsFor goes through every number of players, pace, map and option.
func optionsFor(seed int) suite.Setup {
	scenario := galaxyFor(2+seed%5, []string{"build", "random"}[seed/2%2]) +
		fmt.Sprintf("pace: %s\noptions: {manifest_destiny: %v, assault_cannon: %v}\n", []string{"quick", "rulebook"}[seed%2], seed/4%2 == 0, seed/8%2 == 0)
	if seed%3 == 1 {
		scenario += "box: mine.yaml\n"
	}
	if seed%11 == 10 {
		scenario += "turn_limit: 6\n"
	}
	return suite.Setup{System: System{}, Scenario: scenario, Seed: fmt.Sprint(seed), Beside: fstest.MapFS{"mine.yaml": {Data: []byte(fullerBox)}}}
}

// In two games of seven a gambler has a seat, for the orders that the computer never gives.
func TestComputersPlayWholeGamesWithEveryOption(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*wholeGames; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			var ends [2][]byte
			for i, live := range []bool{true, false} {
				setup, mixed := optionsFor(seed), seed%7 == 1 || seed%7 == 4
				setup.Live = live
				table := suite.Open(t, setup)
				players := computersAt(table.Seats()...)
				if mixed {
					players["Bob"] = gamblerOf(seed, "Bob")
				}
				steps := playOut(t, table, players, func(g *state.Game) {
					if step := table.Step(); step.Held || !mixed && (!step.NotBefore.IsZero() || !step.WakeAt.IsZero()) {
						t.Fatalf("%s waits, though every computer has answered", g.Label())
					}
				})
				if ends[i] = table.State(); live {
					t.Logf("%d players: %q wins on turn %d, after %d steps", len(players), table.Step().Winner, table.Step().Turn, steps)
				}
			}
			if !bytes.Equal(ends[0], ends[1]) {
				t.Error("the game ends otherwise when it is saved and loaded after every call")
			}
		})
	}
}

func TestComputersFinishTheShippedScenarios(t *testing.T) {
	for _, name := range []string{"throne", "rivals", "twilight"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var lengths []int
			for seed := range max(*wholeGames/4, 1) {
				table := suite.Open(t, suite.Setup{System: System{}, Scenario: shipped(t, name), Seed: fmt.Sprint(*firstSeed + seed), Live: true})
				lengths = append(lengths, playOut(t, table, computersAt(table.Seats()...), func(*state.Game) {}))
				if table.Step().Winner == "" {
					t.Errorf("seed %d ends in a draw", *firstSeed+seed)
				}
			}
			slices.Sort(lengths)
			t.Logf("steps: median %d, most %d", lengths[len(lengths)/2], slices.Max(lengths))
		})
	}
}

// TestComputerBeatsTwoGamblers plays throne, with the computer in each seat in turn.
func TestComputerBeatsTwoGamblers(t *testing.T) {
	wins, turns, planets, battles := 0, 0, 0, 0
	for game := range *wholeGames {
		seed := *firstSeed + game/3
		table := suite.Open(t, suite.Setup{System: System{}, Scenario: shipped(t, "throne"), Seed: fmt.Sprint(seed), Live: true})
		mine := table.Seats()[game%3]
		players := computersAt(mine)
		for _, seat := range slices.DeleteFunc(table.Seats(), func(seat rules.Seat) bool { return seat == mine }) {
			players[seat] = gamblerOf(seed, seat)
		}
		most := 0
		playOut(t, table, players, func(g *state.Game) {
			for _, r := range g.Races {
				if r.Seat != mine {
					most = max(most, len(state.Colonies(g, r)))
				}
			}
			if g.Phase == state.PhasePolitical && g.Round == 1 {
				battles += len(g.War.Battles)
			}
		})
		if turns, planets = turns+table.Step().Turn, planets+most; table.Step().Winner == string(mine) {
			wins++
		}
	}
	n := float64(*wholeGames)
	t.Logf("the computer wins %d of %d; a game has %.1f turns and %.1f battles, and the better gambler reaches %.1f colonies",
		wins, *wholeGames, float64(turns)/n, float64(battles)/n, float64(planets)/n)
	if 100*wins < 80**wholeGames {
		t.Error("want 80 wins in 100")
	}
}
