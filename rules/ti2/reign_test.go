package ti2

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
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
		Scenarios: map[string]string{"built": galaxyFor(3, "build"), "dealt": galaxyFor(3, "random"), "twilight": string(midGame)},
		Player: func(r *rand.Rand, table *suite.Table, seat rules.Seat) string {
			// Deals and cards act at once, so the order of their arrival may matter.
			return strings.Join(slices.DeleteFunc(strings.Split(regentWrites(r, table, seat, false), "\n"), func(line string) bool {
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
func audit(t *testing.T, g *state.Game, before holdings, events []state.Event) holdings {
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
func auditDeck(t *testing.T, g *state.Game) {
	t.Helper()
	cards := slices.Concat(g.Hidden.ActionDeck, g.ActionDiscards, slices.Repeat([]string{state.AgreementCard}, len(g.Agreements)))
	for _, r := range g.Races {
		cards = append(cards, r.Hand...)
	}
	for _, card := range g.Box.Actions {
		if n := len(find.All(cards, func(name string) bool { return name == card.Name })); n != card.Copies {
			t.Fatalf("%s: there are %d of %s, and the box has %d", g.Label(), n, card.Name, card.Copies)
		}
	}
}

// reign plays one game to its end, and returns its turns and their deadlines.
func reign(t *testing.T, seed, players int, standing bool) (turns, deadlines int) {
	const longest = 120
	table := suite.Open(t, suite.Setup{System: System{}, Scenario: galaxyFor(players, "random"), Seed: fmt.Sprint(seed), Live: true})
	g := galaxyOf(table)
	whim, held := rand.New(rand.NewPCG(uint64(seed), 0)), holdingsOf(g)
	for !table.Step().Over {
		if g.Turn > longest {
			t.Fatalf("no victory after %d turns", longest)
		}
		logged := len(g.Log)
		for _, seat := range table.Awaited() {
			if text := regentWrites(whim, table, seat, standing); text != "" {
				table.Send(seat, text)
			}
		}
		held = audit(t, g, held, g.Log[logged:])
		if deadlines += min(g.Turn, 1); !table.Step().Over {
			table.Resolve()
			held = audit(t, g, held, g.Log)
			auditDeck(t, g)
		}
	}
	if table.Step().Winner == "" {
		t.Error("the game ended with no winner")
	}
	return g.Turn, deadlines
}

func TestRegentsPlayAHundredGamesToAVictory(t *testing.T) {
	var mu sync.Mutex
	var turns, deadlines [2]int
	t.Run("games", func(t *testing.T) {
		for seed := range 100 {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				// Each galaxy is played without standing orders and with them.
				standing := seed % 2
				long, waits := reign(t, seed/2, []int{3, 4, 3, 5, 3, 4, 6}[seed/2%7], standing == 1)
				mu.Lock()
				defer mu.Unlock()
				turns[standing], deadlines[standing] = turns[standing]+long, deadlines[standing]+waits
			})
		}
	})
	for standing, how := range []string{"without", "with"} {
		t.Logf("%s standing orders: %d turns, %.2f deadlines a turn", how, turns[standing], float64(deadlines[standing])/float64(turns[standing]))
	}
}
