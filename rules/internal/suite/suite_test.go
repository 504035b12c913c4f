package suite

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/toy"
)

func subject(system rules.System) Subject {
	return Subject{
		System: system, Scenarios: map[string]string{"skirmish": toy.Scenario}, Steps: 4,
		Player: func(r *rand.Rand, tb *Table, seat rules.Seat) string {
			if seat == rules.Moderator {
				return ""
			}
			text := fmt.Sprintf("POST %d AT hill\nTO %s: Hold on.\n", r.IntN(14), pick(r, tb.Seats()))
			if seat == "Kongo" {
				text += "PLAY Plague"
			}
			return text
		},
	}
}

func TestTheToyPasses(t *testing.T) { Run(t, subject(toy.System{})) }

func FuzzToy(f *testing.F) { Fuzz(f, subject(toy.System{})) }

func TestTable(t *testing.T) {
	tb := Open(t, Setup{System: toy.System{}, Scenario: toy.Scenario})
	tb.Order("Kongo", "PLAY Plague")
	Contains(t, tb.Notices("Xerxes"), "Kongo plays Plague.")
	Contains(t, tb.Order("Kongo", "PLAY Plague").String(), "Done already")
	Contains(t, tb.Order("Kongo", "CHECK\nVOTE aye").Preview, "VOTE aye")
	Lacks(t, tb.Receipt("Kongo")+tb.Notices("Xerxes"), "VOTE", "Plague")
	tb.Refused("Xerxes", "TO Kongu: Hello", "Did you mean Kongo?")
	tb.Order("Xerxes", "PASS")
	if got := tb.Awaited(); !slices.Equal(got, []rules.Seat{"Kongo", "Road to Glory"}) {
		t.Errorf("awaited: %q", got)
	}
	tb.Wait(time.Hour)
	tb.Resolve()
	Contains(t, tb.Report(rules.Public), "Kongo | -1", "Xerxes | 0")
	if len(tb.Awaited()) != 3 || tb.Deadline.Sub(tb.Now) != stepLength {
		t.Errorf("the new step awaits %q until %v", tb.Awaited(), tb.Deadline)
	}
}

func TestCannotTell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := Open(t, Setup{System: toy.System{}, Scenario: toy.Scenario, Live: true})
		b := a.Fork()
		a.Order("Kongo", fmt.Sprint("SPEND ", rapid.IntRange(1, toy.Troops).Draw(t, "troops")))
		b.Order("Kongo", "PASS")
		CannotTell(t, "Xerxes", a, b, "SPEND 10")
		Contains(t, failure(func(t TB) { CannotTell(t, "Kongo", a, b) }), "can tell")
	})
}

// failure returns the message with which a check fails, if it does.
func failure(check func(TB)) string {
	var t failing
	done := make(chan struct{})
	go func() {
		defer close(done)
		check(&t)
	}()
	<-done
	return string(t)
}

type failing string

func (*failing) Helper() {}

func (f *failing) Fatalf(format string, args ...any) {
	*f = failing(fmt.Sprintf(format, args...))
	runtime.Goexit()
}
