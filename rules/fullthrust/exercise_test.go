package fullthrust

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/scenarios"
)

// dealArmoury sets up a game in which each seat has so many of the armoury's
// eleven ships. Nine or fewer are dealt at random, and never tug or tow.
func dealArmoury(t testing.TB, r *rand.Rand, seats, ships int, keys string) suite.Setup {
	t.Helper()
	armoury, err := os.ReadFile("testdata/armoury.yaml")
	if err != nil {
		t.Fatal(err)
	}
	designs, list, _ := strings.Cut(string(armoury), "ships:\n")
	files, scenario := fstest.MapFS{}, keys+"\nseats:\n"
	for _, name := range []string{"Red", "Blue", "Green", "Gold", "Violet", "Orange", "Teal", "Silver"}[:seats] {
		hand := strings.Split(strings.TrimSpace("#\n"+list), "\n")[1:]
		r.Shuffle(len(hand)-2, func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		files[name+".yaml"] = &fstest.MapFile{Data: []byte(designs + "ships:\n" + strings.Join(hand[:ships], "\n"))}
		scenario += fmt.Sprintf("  - {name: %s, fleet: %[1]s.yaml}\n", name)
	}
	return suite.Setup{System: System{}, Scenario: scenario, Beside: files, Seed: fmt.Sprint(r.Uint64()), Live: true}
}

// A trialTally counts what the captains brought about.
type trialTally map[string]int

// hearCaptains sends every awaited seat's mail.
func (seen trialTally) hearCaptains(r *rand.Rand, table *suite.Table) {
	for _, seat := range table.Awaited() {
		answer := table.Send(seat, captainsMail(r, table, seat))
		seen["orders refused"] += len(answer.Refused)
		seen["lines taken for chat"] += len(answer.Chat)
		for _, filed := range answer.Filed {
			if o, ok := filed.(order); ok {
				seen["orders filed"]++
				seen["order "+savedKind(o)]++
			}
		}
	}
}

func (seen trialTally) readLog(g *game) {
	for _, e := range g.Log {
		seen[string(e.Kind)]++
		seen[string(e.Kind)+": "+e.What]++
		if f := g.group(e.Actor); f != nil && (e.Kind == evFired || e.Kind == evDogfight) {
			seen["fighters: "+string(f.Type)]++
		}
	}
	for _, m := range g.Missiles {
		seen["warhead: "+string(m.Warhead)]++
	}
}

// mustBeSeen lists what the games have to bring about.
var mustBeSeen = strings.Split(strings.Join([]string{
	"fired: beam,fired: torpedo,fired: needle,fired: submunition,fired: salvo,fired: missile,fired: mine",
	"fired: nova cannon,fired: wave gun,fired: torpedo fighters,warhead: normal,warhead: emp,warhead: needle",
	"fighters: standard,fighters: interceptor,fighters: fast,fighters: attack,fighters: long_range,fighters: heavy,fighters: torpedo",
	"point defence,dogfight,intercepted,balked,recovered,reflected,mine swept,scanned,identified,decoy launched,decoy gone",
	"threshold,system out,core,repair,hulk,destroyed,left,returned,black flag,flag taken",
	"order defend,order screen,order shadow,order fly,order ecm,order repair,order dump,order abandon",
}, ","), ",")

// One game has full fleets under the Cygnus figures. To keep the test short,
// the rest have three ships a seat in a small arena.
func TestCaptainsPlayThirtyGamesToTheEnd(t *testing.T) {
	const longest = 300
	seen := trialTally{}
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 6))
		setup := dealArmoury(t, r, 5, 3, "arena: 100\ndefeat_at: 350")
		if seed == 0 {
			setup = dealArmoury(t, r, 5, 11, "")
		}
		table := suite.Open(t, setup)
		g, _ := table.Game().(*game)
		for !table.Step().Over {
			seen.hearCaptains(r, table)
			before := noteStandings(g)
			table.Resolve()
			seen.readLog(g)
			seen["turns"]++
			if broken := before.brokenBy(g); len(broken) > 0 {
				t.Fatalf("game %d, turn %d:\n%s", seed, g.Turn-1, strings.Join(broken, "\n"))
			}
			if g.Turn > longest {
				t.Fatalf("game %d is not over after %d turns:\n%s", seed, longest, table.State())
			}
		}
	}
	for _, want := range mustBeSeen {
		if seen[want] == 0 {
			t.Errorf("no game saw %q", want)
		}
	}
	if seen["lines taken for chat"] > 0 || seen["orders refused"] > seen["orders filed"]/5 {
		t.Error("too many orders went astray")
	}
	for _, what := range slices.Sorted(maps.Keys(seen)) {
		t.Log(what, seen[what])
	}
}

// priorStandings are the seats and ships as a turn found them.
type priorStandings struct {
	seats    map[rules.Seat]seat
	suffered map[rules.Seat]tenths
	targets  map[rules.Seat]rules.Seat
	foes     map[rules.Seat][]rules.Seat
	ships    map[unitID]ship
}

func noteStandings(g *game) priorStandings {
	p := priorStandings{map[rules.Seat]seat{}, map[rules.Seat]tenths{}, map[rules.Seat]rules.Seat{}, map[rules.Seat][]rules.Seat{}, map[unitID]ship{}}
	for _, s := range g.Seats {
		p.seats[s.Name], p.suffered[s.Name] = *s, s.suffered()
		p.targets[s.Name], p.foes[s.Name] = g.target(s.Name), g.foes(s.Name)
	}
	for _, s := range g.Ships {
		p.ships[s.ID] = *s
	}
	return p
}

// brokenBy lists the invariants that the turn just resolved did not keep.
func (p priorStandings) brokenBy(g *game) (broken []string) {
	must := func(holds bool, who any, what string) {
		if !holds {
			broken = append(broken, fmt.Sprintf("%v: %s", who, what))
		}
	}
	left, taken := map[string]bool{}, map[rules.Seat]bool{}
	for _, s := range g.Seats {
		was := p.seats[s.Name]
		must(s.suffered() >= p.suffered[s.Name] && s.BlackFlags >= was.BlackFlags, s.Name, "damage and Black Flags never fall")
		must(s.Out || !was.Out, s.Name, "a beaten fleet stays out")
		must(s.Out || s.suffered() < tenths(10*g.DefeatAt), s.Name, "a fleet at the limit is out")
		must(len(s.Orders) == 0, s.Name, "orders last one turn")
		for i, flag := range s.Captured {
			must(g.seat(flag).Out && !taken[flag], flag, "a flag is taken once, from a beaten fleet")
			// In a team, a fleet that is out may yet be the one that did most damage.
			fair := flag == p.targets[s.Name] || g.Teams != nil && g.sideOf(flag) != g.sideOf(s.Name)
			must(i < len(was.Captured) || fair, s.Name, "only a target's flag is taken")
			taken[flag] = true
		}
		if !s.Out {
			left[g.sideOf(s.Name)] = true
		}
	}
	must(g.Step().Over == (len(left) <= 1 || g.Deadlocked == longestDeadlock), "the game", "it ends when one side is left or none can move, and only then")

	named := map[unitID]bool{}
	for _, u := range g.live(anyUnit) {
		must(!named[u], u, "names are unique")
		must(!g.seat(u.seat()).Out, u, "a beaten fleet leaves nothing behind")
		named[u] = true
	}
	for _, s := range g.Ships {
		must(s.Entered || !s.crewed() || g.Turn == 1, s.ID, "every ship enters on turn 1")
		must(s.Facing >= 1 && s.Facing <= 12 && s.Velocity >= 0 && s.Course == s.Course.Normal(), s.ID, "its vector is sound")
		if s.Decoy != nil {
			continue
		}
		must(s.Hull >= 0 && s.Armour >= 0 && s.Crew >= 0 && (s.Hull > 0 || s.Destroyed), s.ID, "its boxes add up")
		must(s.Booked <= tenths(10*s.Design.Points), s.ID, "it costs its fleet no more than its price")
		must(!s.Destroyed || s.Booked == tenths(10*s.Design.Points), s.ID, "a wreck counts in full")
		inside := min(s.At.X, s.At.Y) >= 0 && max(s.At.X, s.At.Y) <= space.Length(g.Arena)*space.TU
		must(!s.inPlay() || inside == (s.Outside == 0), s.ID, "it is outside when it is past the edge")
		for i, system := range s.Design.Systems {
			if system.Loads+system.Extended > 0 {
				must(s.Systems[i].Spent <= system.Loads && s.Systems[i].SpentER <= system.Extended, s.ID, "it fires only what it carries")
			}
		}
		was, ok := p.ships[s.ID]
		if !ok || was.Decoy != nil {
			continue
		}
		must(s.Hull <= was.Hull && s.Armour <= was.Armour && s.Crew <= was.Crew, s.ID, "hull, armour and crew are never regained")
		must(!was.Destroyed || s.Destroyed && s.At == was.At, s.ID, "a wreck stays where it is")
		if was.inPlay() && s.inPlay() && was.CarriedBy == "" {
			must(withinThrust(g.Movement, was.Vector, s), s.ID, "it moves within its thrust")
		}
	}
	for _, f := range g.Groups {
		must(f.Strength >= 0 && f.Strength <= 6 && f.Endurance >= 0 && f.Endurance <= 9, f.ID, "its strength and endurance are in bounds")
	}
	for _, e := range g.Log {
		if a, b := e.Actor.seat(), e.Target.seat(); e.Kind == evFired && e.What == "beam" {
			must(slices.Contains(p.foes[a], b), e.Actor, "beams fire only on foes")
		}
	}
	return broken
}

func withinThrust(style helm.Style, from helm.Vector, s *ship) bool {
	if style == helm.Cinematic {
		turn, change := from.Facing.TurnTo(s.Facing), s.Velocity-from.Velocity
		return max(turn, -turn)+max(change, -change) <= s.Design.Thrust && from.At.Distance(s.At) <= space.Length(s.Velocity+1)*space.TU
	}
	// Drive and push together, and a tu for rounding or keeping station.
	return from.Drifted().Distance(s.At) <= space.Length(s.Design.Thrust*3/2+1)*space.TU
}

func shippedScenario(t testing.TB, name string) string {
	t.Helper()
	text, err := scenarios.Files.ReadFile(name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestShippedScenariosKeepEveryPromise(t *testing.T) {
	suite.Run(t, suite.Subject{System: System{}, Beside: scenarios.Files, Player: captainsMail, Steps: 3,
		Scenarios: map[string]string{"duel": shippedScenario(t, "duel"), "cygnus": shippedScenario(t, "cygnus")}})
}

func TestTheWholeArmouryKeepsEveryPromise(t *testing.T) {
	setup := dealArmoury(t, rand.New(rand.NewPCG(1, 6)), 2, 11, "arena: 120")
	suite.Run(t, suite.Subject{System: System{}, Beside: setup.Beside, Player: captainsMail, Steps: 4,
		Scenarios: map[string]string{"armoury": setup.Scenario}})
}

func TestCinematicTeamsKeepEveryPromise(t *testing.T) {
	setup := dealArmoury(t, rand.New(rand.NewPCG(1, 6)), 3, 3, "arena: 120\nmovement: cinematic\nteams: {North: [Red, Green], South: [Blue]}")
	suite.Run(t, suite.Subject{System: System{}, Beside: setup.Beside, Player: captainsMail, Steps: 4,
		Scenarios: map[string]string{"teams": setup.Scenario}})
}

// BenchmarkLargestTurnByIntent times all that the rules do in one turn of eight
// full fleets at close quarters: each seat's orders by intent for every ship,
// its receipt, the turn itself and the ten reports, with all their pictures.
func BenchmarkLargestTurnByIntent(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 6))
	table := suite.Open(b, dealArmoury(b, r, 8, 11, "arena: 300"))
	for ; table.Step().Turn < 5; table.Resolve() {
		(trialTally{}).hearCaptains(r, table)
	}
	b.ReportMetric(float64(len(truthOf(table).live(forShips))), "ships")
	for b.Loop() {
		fork := table.Fork()
		for _, seat := range fork.Awaited() {
			mail := "ALL: ALWAYS FIRE ALL AT NEAREST"
			for i, u := range truthOf(fork).viewFor(seat).crewedShips() {
				mail += fmt.Sprintf("\n%s: MOVE TO %d,150; FACE NEAREST", u.name(), 140+2*i)
			}
			fork.Send(seat, mail)
			fork.View(seat).Receipt()
		}
		fork.Resolve()
		for _, seat := range append(fork.Seats(), rules.Moderator, rules.Public) {
			fork.View(seat).Report()
		}
	}
}

// BenchmarkEightFullFleets times turn 6 of a crowded arena, when all 88 ships
// are in the fight. MB-held is all the memory that the process took from the system.
func BenchmarkEightFullFleets(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 6))
	table := suite.Open(b, dealArmoury(b, r, 8, 11, "arena: 300"))
	for (trialTally{}).hearCaptains(r, table); table.Step().Turn < 6; (trialTally{}).hearCaptains(r, table) {
		table.Resolve()
	}
	b.Run("resolve", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			b.StopTimer()
			fork := table.Fork()
			b.StartTimer()
			fork.Resolve()
		}
	})
	b.Run("load, resolve and save", func(b *testing.B) {
		setup, _ := table.Game().Setup()
		state := table.State()
		for b.Loop() {
			g, err := System{}.Load(1, setup, state)
			if err != nil {
				b.Fatal(err)
			}
			g.Resolve(rules.Env{Dice: rules.NewDice("bench")})
			if _, err := g.State(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(len(state))/1e3, "kB-state")
	})
	table.Resolve()
	b.Run("reports", func(b *testing.B) {
		for b.Loop() {
			for _, seat := range append(table.Seats(), rules.Moderator, rules.Public) {
				table.View(seat).Report()
			}
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.Sys)/1e6, "MB-held")
	})
}
