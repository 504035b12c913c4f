// Package suite is test support for rule systems: a Table that plays a game as
// the referee would, and Run, the checks that every system must pass.
//
// Whatever goes wrong fails the test at once, with the orders that caused it.
package suite

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"testing/fstest"
	"time"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules"
	"example.org/umpire/rules/yamlfile"
)

// TB is what testing.TB and rapid.T have in common.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A Setup says which game to lay out. Only System and Scenario are needed.
type Setup struct {
	System   rules.System
	Scenario string // YAML, with or without the keys that every scenario has
	Beside   fs.FS
	Seed     string
	// Roster defaults to a player for each seat, but for those With another.
	Roster rules.Roster
	// Live keeps the game in memory. Otherwise it is saved and loaded after
	// every call, as in play.
	Live bool
}

// skipped reads any value, and keeps nothing.
type skipped struct{}

func (*skipped) UnmarshalYAML(*yaml.Node) error { return nil }

// New reads the scenario and no more, for tests of its faults and warnings.
func (s Setup) New() (game rules.Game, warnings yamlfile.Faults, err error) {
	file, err := yamlfile.Parse([]byte(s.Scenario))
	if err != nil {
		return nil, nil, err
	}
	var common struct {
		Title string

		System, Moderator, Players, Deadline, Timezone, Resolve, Settle, Grace skipped
	}
	file.DecodeSome(&common)
	if s.Beside == nil {
		s.Beside = fstest.MapFS{}
	}
	scenario := &rules.Scenario{YAML: file, ID: "g1", Title: common.Title, Beside: s.Beside, Imports: s.Beside}
	for _, seat := range file.Keys("players") {
		scenario.Players = append(scenario.Players, rules.Seat(seat))
	}
	game, err = s.System.New(scenario)
	return game, file.Warnings(), err
}

// A Table is a game in play, and what the referee remembers about it.
type Table struct {
	// Now is the stand-in clock. Only Wait and Wake move it.
	Now      time.Time
	Deadline time.Time
	// Rolls are the dice of the latest call.
	Rolls []rules.Roll

	t      TB
	setup  Setup
	stored []byte // the game's Setup, which is written once
	game   rules.Game
	roster rules.Roster
	seats  map[rules.Seat]standing // in the open step
	post   []posted
	latest int // where the post of the latest call starts
}

// A standing is what the referee keeps about a seat until the step closes.
type standing struct {
	done           []string
	ready, mending bool
	hasNews        bool // that a Player has yet to be asked about
}

// A posted is a notice, or another request of the game that a seat would see.
type posted struct {
	to     rules.Seat
	notice rules.Document
	event  string
}

const stepLength = 72 * time.Hour

// Open sets a game up and starts play.
func Open(t TB, s Setup) *Table {
	t.Helper()
	game, _, err := s.New()
	if err != nil {
		t.Fatalf("the scenario is refused:\n%v", err)
	}
	tb := &Table{t: t, setup: s, game: game, seats: map[rules.Seat]standing{}}
	tb.Now = time.Date(2026, time.January, 5, 12, 0, 0, 0, time.UTC)
	tb.Deadline = tb.Now.Add(stepLength)
	if tb.stored, err = game.Setup(); err != nil {
		t.Fatalf("saving the set-up: %v", err)
	}
	tb.reload()
	if s.Roster == nil {
		s.Roster = fullRoster(game.Terms())
	}
	tb.openStep(tb.Muster(s.Roster))
	return tb
}

func fullRoster(terms rules.Terms) rules.Roster {
	roster := rules.Roster{}
	for i, seat := range terms.Seats {
		roster[seat.Name] = i + 1
	}
	for _, seat := range terms.Seats {
		if seat.With != "" {
			roster[seat.Name] = roster[seat.With]
		}
	}
	return roster
}

// Fork returns a copy of the table that goes its own way.
func (tb *Table) Fork() *Table {
	tb.t.Helper()
	fork := *tb
	fork.game, fork.seats, fork.post = tb.load(), maps.Clone(tb.seats), slices.Clone(tb.post)
	return &fork
}

// Game returns the game. Unless the table is Live, every call replaces it.
func (tb *Table) Game() rules.Game { return tb.game }

// Step returns the open step.
func (tb *Table) Step() rules.Step { return tb.game.Step() }

// View returns the game as a seat knows it.
func (tb *Table) View(seat rules.Seat) rules.View { return tb.game.View(seat) }

// Seats lists the players' seats.
func (tb *Table) Seats() []rules.Seat {
	var seats []rules.Seat
	for _, seat := range tb.game.Terms().Seats {
		seats = append(seats, seat.Name)
	}
	return seats
}

// Awaited lists the awaited seats that are not yet ready.
func (tb *Table) Awaited() []rules.Seat {
	return slices.DeleteFunc(slices.Clone(tb.Step().Awaited), func(s rules.Seat) bool { return tb.seats[s].ready })
}

// Muster tells the game of a change of players.
func (tb *Table) Muster(roster rules.Roster) rules.Outcome {
	tb.t.Helper()
	tb.roster = maps.Clone(roster)
	return tb.call(func(env rules.Env) rules.Outcome { return tb.game.Muster(maps.Clone(roster), env) })
}

// Resolve closes the step now.
func (tb *Table) Resolve() rules.Outcome {
	tb.t.Helper()
	return tb.ResolveTurns(0)
}

// ResolveTurns is RESOLVE with a number.
func (tb *Table) ResolveTurns(turns int) rules.Outcome {
	tb.t.Helper()
	silent := slices.DeleteFunc(tb.Awaited(), func(s rules.Seat) bool { return s == rules.Moderator })
	outcome := tb.call(func(env rules.Env) rules.Outcome {
		env.Silent, env.Turns = silent, turns
		return tb.game.Resolve(env)
	})
	tb.openStep(outcome)
	return outcome
}

func (tb *Table) openStep(opening rules.Outcome) {
	clear(tb.seats)
	tb.noteNews(opening)
	tb.Deadline = later(tb.Now.Add(cmp.Or(tb.Step().Length, stepLength)), opening.Deadline)
}

// Wake moves the clock to the game's timer, and wakes it.
func (tb *Table) Wake() rules.Outcome {
	tb.t.Helper()
	at := tb.Step().WakeAt
	sleeper, ok := tb.game.(rules.Sleeper)
	if !ok || at.IsZero() {
		tb.t.Fatalf("step %s: no timer to wake for (WakeAt %v, Sleeper %v)", tb.Step().Label, at, ok)
	}
	tb.Now = later(tb.Now, at)
	outcome := tb.call(sleeper.Wake)
	if next := tb.Step().WakeAt; !next.IsZero() && !next.After(at) {
		tb.t.Fatalf("step %s: Wake left WakeAt at %v", tb.Step().Label, next)
	}
	return outcome
}

// Wait lets time pass, and wakes the game whenever it asks. It closes no step.
func (tb *Table) Wait(d time.Duration) {
	tb.t.Helper()
	until := tb.Now.Add(d)
	for at := tb.Step().WakeAt; !at.IsZero() && !at.After(until); at = tb.Step().WakeAt {
		tb.Wake()
	}
	tb.Now = until
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// call makes one call to the game, with fresh dice, and does what it asks.
func (tb *Table) call(do func(rules.Env) rules.Outcome) rules.Outcome {
	tb.t.Helper()
	env := rules.Env{Dice: rules.NewDice(cmp.Or(tb.setup.Seed, "seed")), Arrived: tb.Now, Now: tb.Now, Deadline: tb.Deadline}
	outcome := do(env)
	if len(outcome.Handovers) > 0 {
		tb.reload()
		tb.handOver(outcome.Handovers)
		outcome.Add(tb.game.Muster(maps.Clone(tb.roster), env))
	}
	tb.reload()
	tb.Rolls, tb.Deadline, tb.latest = env.Dice.Rolls(), later(tb.Deadline, outcome.Deadline), len(tb.post)
	for _, notice := range outcome.Notices {
		for _, seat := range notice.To {
			tb.post = append(tb.post, posted{to: seat, notice: notice.Document})
		}
	}
	for _, seat := range outcome.Reports {
		tb.post = append(tb.post, posted{to: seat, event: "report"})
	}
	for _, seat := range outcome.Reawait {
		s := tb.seats[seat]
		s.ready = false
		tb.seats[seat], tb.post = s, append(tb.post, posted{to: seat, event: "awaited again"})
	}
	tb.noteNews(outcome)
	return outcome
}

func (tb *Table) handOver(handovers []rules.Handover) {
	before, newest := tb.roster, 0
	tb.roster = maps.Clone(before)
	for _, player := range before {
		newest = max(newest, player)
	}
	for _, h := range handovers {
		switch {
		case h.Address != "":
			newest++
			tb.roster[h.Seat] = newest
		case before[h.To] != 0:
			tb.roster[h.Seat] = before[h.To]
		default:
			delete(tb.roster, h.Seat)
		}
	}
}

// State returns the game's live state, as it is stored.
func (tb *Table) State() []byte {
	tb.t.Helper()
	state, err := tb.game.State()
	if err != nil {
		tb.t.Fatalf("saving the game: %v", err)
	}
	return state
}

func (tb *Table) reload() {
	tb.t.Helper()
	if !tb.setup.Live {
		tb.game = tb.load()
	}
}

func (tb *Table) load() rules.Game {
	tb.t.Helper()
	system := tb.setup.System
	game, err := system.Load(system.Edition().Format, bytes.Clone(tb.stored), tb.State())
	if err != nil {
		tb.t.Fatalf("loading the game: %v", err)
	}
	return game
}
