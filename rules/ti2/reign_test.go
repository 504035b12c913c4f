package ti2

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/scenarios"
)

func galaxyFor(players int, layout string) string {
	return "system: ti2\nmap: " + layout + "\nplayers:\n  " + strings.Join([]string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo"}[:players], ":\n  ") + ":\n"
}

func TestTwilightImperiumKeepsEverySystemsPromises(t *testing.T) {
	midGame, err := fs.ReadFile(scenarios.Files, "twilight.yaml")
	if err != nil {
		t.Fatal(err)
	}
	suite.Run(t, suite.Subject{
		System: System{}, Steps: 10,
		Scenarios: map[string]string{
			"built": galaxyFor(3, "build"), "dealt": galaxyFor(3, "random"), "twilight": string(midGame),
			"quick": "pace: quick\n" + galaxyFor(2, "build"),
		},
		Player: func(r *rand.Rand, table *suite.Table, seat rules.Seat) string {
			// Deals and cards act at once, so the order of their arrival may matter.
			return strings.Join(slices.DeleteFunc(strings.Split(regentWrites(r, table, seat, []habit{roundByRound, wholeBattles}[r.IntN(2)]), "\n"), func(line string) bool {
				return strings.HasPrefix(line, "PLAY") || strings.HasPrefix(line, "TRADE") || strings.HasPrefix(line, "ACCEPT")
			}), "\n")
		},
	})
}

// holdings counts what the log must account for.
type holdings map[string]int

func holdingsOf(g *state.Game) holdings {
	h := holdings{}
	for _, r := range g.Races {
		h[string(r.Seat)+" credits"], h[string(r.Seat)+" cards"] = r.Credits, len(r.Hand)
	}
	for _, u := range g.Units {
		h[fmt.Sprint(u.Owner, " ", u.Kind)]++
	}
	return h
}

// audit checks that the events explain every change in the holdings, and that
// the table is a legal one.
func audit(t testing.TB, g *state.Game, before holdings, events []state.Event) holdings {
	t.Helper()
	for _, e := range events {
		if what, counted := map[state.EventKind]string{state.EventCredits: "credits", state.EventCard: "cards", state.EventUnits: string(e.Unit)}[e.Kind]; counted {
			before[string(e.Race)+" "+what] += e.Amount
		}
	}
	now := holdingsOf(g)
	for _, name := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(now))) {
		if before[name] != now[name] || now[name] < 0 {
			t.Fatalf("%s: the log gives %d %s, and the table has %d", g.Label(), before[name], name, now[name])
		}
	}
	for _, u := range g.Units {
		ship, s := g.Unit(u.Aboard), g.System(u.Hex)
		switch {
		case s == nil || s.Supernova || s.Asteroids:
			t.Fatalf("%s: %+v is where nothing can stay", g.Label(), u)
		case u.Aboard != 0 && (ship == nil || ship.Hex != u.Hex || ship.Owner != u.Owner || len(g.Cargo(ship)) > 6):
			t.Fatalf("%s: %+v is aboard %+v", g.Label(), u, ship)
		case u.Planet != "" && g.Planet(u.Planet).Owner != u.Owner:
			t.Fatalf("%s: %+v stands on another's planet", g.Label(), u)
		}
	}
	return now
}

// auditDeck checks that no action card has been lost or made.
func auditDeck(t testing.TB, g *state.Game) {
	t.Helper()
	cards := slices.Concat(g.Hidden.ActionDeck, g.ActionDiscards, slices.Repeat([]string{"Trade Agreement"}, len(g.Agreements)))
	for _, r := range g.Races {
		cards = append(cards, r.Hand...)
	}
	for _, card := range state.ActionCards(g) {
		if n := len(find.All(cards, func(name string) bool { return name == card.Name })); n != card.Copies {
			t.Fatalf("%s: there are %d of %s, and the box has %d", g.Label(), n, card.Name, card.Copies)
		}
	}
}

// reign plays one game to its end, and returns how many deadlines the map had, and each turn.
func reign(t testing.TB, seed int, scenario string, h habit) (mapSteps int, turns []int) {
	const longest = 120
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: scenario, Seed: fmt.Sprint(seed), Live: true})
	g := galaxyOf(table)
	whim, held := rand.New(rand.NewPCG(uint64(seed), 0)), holdingsOf(g)
	for !table.Step().Over {
		if g.Turn > longest {
			t.Fatalf("no victory after %d turns", longest)
		}
		if g.Phase == state.PhaseTiles {
			mapSteps++
		} else if g.Turn > 0 {
			turns = append(turns, make([]int, g.Turn-len(turns))...)
			turns[g.Turn-1]++
		}
		for _, seat := range table.Awaited() {
			if text := regentWrites(whim, table, seat, h); text != "" {
				table.Send(seat, text)
			}
		}
		if !table.Step().Over {
			table.Resolve()
			held = audit(t, g, held, g.Log) // so a report tells each event, and only once
			auditDeck(t, g)
		}
	}
	if table.Step().Winner == "" {
		t.Error("the game ended with no winner")
	}
	return mapSteps, turns
}

func TestRegentsPlayAHundredGamesToAVictory(t *testing.T) {
	for seed := range 100 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			pace := []string{"rulebook", "quick"}[seed%2]
			reign(t, seed, "pace: "+pace+"\n"+galaxyFor([]int{3, 4, 2, 5, 3, 4, 6}[seed%7], "random"), habit(seed%3))
		})
	}
}

// BenchmarkPace counts the deadlines in ten games for six, from the first tile.
func BenchmarkPace(b *testing.B) {
	for _, c := range []struct {
		name, pace string
		habit      habit
	}{
		{"rulebook/round by round", "rulebook", roundByRound},
		{"rulebook/whole battles", "rulebook", wholeBattles},
		{"quick/round by round", "quick", roundByRound},
		{"quick/whole battles", "quick", wholeBattles},
	} {
		b.Run(c.name, func(b *testing.B) {
			const games = 10
			var mapSteps, turns []int
			for b.Loop() {
				mapSteps, turns = nil, nil
				for seed := range games {
					steps, deadlines := reign(b, seed, "pace: "+c.pace+"\n"+galaxyFor(6, "build"), c.habit)
					mapSteps, turns = append(mapSteps, steps), append(turns, deadlines...)
				}
			}
			slices.Sort(turns)
			b.ReportMetric(mean(mapSteps), "map-steps")
			b.ReportMetric(float64(len(turns))/games, "turns/game")
			b.ReportMetric(mean(turns), "mean-deadlines/turn")
			b.ReportMetric(float64(turns[len(turns)/2]), "median-deadlines/turn")
		})
	}
}

func mean(counts []int) float64 {
	sum := 0
	for _, n := range counts {
		sum += n
	}
	return float64(sum) / float64(len(counts))
}
