package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/scenarios"
)

// charge flies every ship straight at the nearest foe, at full thrust, and uses
// every weapon that the rules let it. A carrier first launches its fighters.
func charge(seen rules.View) string {
	v, _ := seen.(*view)
	pad := v.newOrderPad()
	nearestTo := func(at space.Point) []*ship {
		return v.foesByRange(func(foe *ship) space.Length { return at.Distance(foe.At) })
	}
	for _, u := range v.crewedShips() {
		s, launches := v.ship(u), false
		for _, f := range v.Groups {
			launches = f.Carrier == u && pad.Write(u.name(), "LAUNCH "+f.ID.name()) || launches
		}
		if pad.Write(u.name(), "FACE NEAREST"); !launches && s.Outside == 0 {
			pad.Write(u.name(), fmt.Sprint("MD", s.thrust()))
		}
		pad.Write(u.name(), "FIRE ALL AT NEAREST ELSE NEAREST")
		for _, foe := range nearestTo(s.At) {
			for range s.sound(yard.SalvoLauncher, yard.SalvoRack) {
				pad.Write(u.name(), "SALVO AT "+v.label(foe.ID))
			}
			for range s.missilesLeft("") {
				pad.Write(u.name(), "MISSILE AT "+v.label(foe.ID))
			}
		}
	}
	for _, f := range v.Groups {
		at, _ := v.sortie(f)
		if foe := cmp.Or(nearestTo(at)...); foe != nil && f.ID.seat() == v.me {
			pad.Write(f.ID.name(), "ATTACK "+v.label(foe.ID))
		}
	}
	return pad.String()
}

// closeIn is charge, but brakes so as to stay at close quarters and in the arena.
func closeIn(seen rules.View) string {
	v, _ := seen.(*view)
	lines := strings.Split(charge(seen), "\n")
	for i, line := range lines {
		if name, _, burns := strings.Cut(line, ": MD"); burns {
			s := v.ship(idOf(v.me, name))
			if foe := cmp.Or(v.foesByRange(func(foe *ship) space.Length { return s.At.Distance(foe.At) })...); foe != nil {
				lines[i] = fmt.Sprintf("%s: MOVE TO %s", name, s.At.Toward(foe.Drifted(), 12*space.TU))
			}
		}
	}
	return strings.Join(lines, "\n")
}

// A duelRecord is how the computer fared in some duels.
type duelRecord struct {
	won                        map[rules.Seat]int
	turns, accidents, crippled int
}

func (r duelRecord) wins() int { return r.won["Red"] + r.won["Blue"] }

// duels plays the shipped duel, with the computer as Red and as Blue by turns.
// A nil opponent gives no orders.
func duels(t testing.TB, seeds string, n int, opponent suite.Player) duelRecord {
	record := duelRecord{won: map[rules.Seat]int{}}
	for i := range n {
		seats := []rules.Seat{"Red", "Blue"}
		ours, theirs := seats[i%2], seats[1-i%2]
		table := suite.Open(t, suite.Setup{System: System{}, Scenario: shippedScenario(t, "duel"), Beside: scenarios.Files, Seed: fmt.Sprint(seeds, i/2), Live: true})
		log := helmLog{}
		for !table.Step().Over && table.Step().Turn <= longestGame {
			table.Order(ours, System{}.Play(table.View(ours))+"\nPASS")
			if opponent != nil {
				table.Send(theirs, opponent(table.View(theirs)))
			}
			table.Resolve()
			accidents, crippled := log.exits(truthOf(table), ours)
			record.turns, record.accidents, record.crippled = record.turns+1, record.accidents+len(accidents), record.crippled+crippled
		}
		if table.Step().Winner == string(ours) {
			record.won[ours]++
		}
	}
	return record
}

// longestGame is the turn by which a game counts as one that will never end.
const longestGame = 200

// A helmLog has the last turn in which each ship could not be steered in full.
// Ships are known by address, as a decoy changes their names.
type helmLog map[*ship]int

// exits lists the seat's ships that have just left the arena by accident, and
// counts those that battle damage has carried out. It is called after every turn.
func (l helmLog) exits(g *game, seat rules.Seat) (accidents []unitID, crippled int) {
	const recovery = 5 // turns that a ship may need to make up for it
	for _, s := range g.Ships {
		adrift := slices.ContainsFunc(g.Log, func(e event) bool { return e.Kind == evCore && e.Target == s.ID && e.What == partWords[bridge][0] })
		if adrift || s.thrust() == 0 || !s.inControl() {
			l[s] = g.Turn
		}
		switch last, hurt := l[s]; {
		case s.ID.seat() != seat || s.Outside != 1 || !s.crewed():
		case hurt && g.Turn-last <= recovery:
			crippled++
		default:
			accidents = append(accidents, s.ID)
		}
	}
	return accidents, crippled
}

var opponents = []struct {
	name   string
	player suite.Player
	target int // wins in 100
}{{"no orders", nil, 95}, {"full thrust", charge, 80}, {"closing in", closeIn, 80}}

// BenchmarkComputerDuels reports the wins in 100 duels against each opponent.
func BenchmarkComputerDuels(b *testing.B) {
	for _, o := range opponents {
		b.Run(o.name, func(b *testing.B) {
			for b.Loop() {
				record := duels(b, "duel ", 100, o.player)
				b.ReportMetric(float64(record.won["Red"]), "wins-as-Red")
				b.ReportMetric(float64(record.won["Blue"]), "wins-as-Blue")
				b.ReportMetric(float64(record.crippled), "crippled-exits")
				if record.wins() < o.target || record.accidents > 0 {
					b.Errorf("it won %d, want %d; and %d ships left the arena by accident", record.wins(), o.target, record.accidents)
				}
			}
		})
	}
}
