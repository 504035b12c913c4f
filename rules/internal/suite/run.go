package suite

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.org/umpire/rules"
)

// A Subject is a rule system and the means to play it.
type Subject struct {
	System    rules.System
	Scenarios map[string]string // YAML, by a name for the subtest
	Beside    fs.FS
	// Player writes a mail for a seat, or "" to stay silent. It is asked for
	// each awaited seat and for the moderator, and must leave the table as it
	// is. Some of its lines may be refused.
	Player func(r *rand.Rand, table *Table, seat rules.Seat) string
	// Steps is how far each game is played: 12 steps, unless it is set.
	Steps int
	// Shares, if set, says when the rules let one seat see another's sealed
	// orders. The moderator always may.
	Shares func(table *Table, author, reader rules.Seat) bool
}

var checks = []struct {
	name  string
	check func(TB, *story)
}{
	{"steps are of a declared kind", checkSteps},
	{"saving and loading changes nothing", checkSaving},
	{"arrival order changes nothing", checkArrival},
	{"views change nothing", checkViews},
	{"the template orders nothing", checkTemplates},
	{"the guide's examples are accepted", checkGuides},
	{"sealed orders are secret", checkSecrecy},
	{"a preview gets no dice", checkPreviews},
	{"bad text does no harm", checkGarbling},
}

// Run plays each scenario and checks what every rule system promises.
func Run(t *testing.T, s Subject) {
	t.Helper()
	if len(s.Scenarios) == 0 {
		t.Fatal("the subject has no scenario")
	}
	for _, name := range slices.Sorted(maps.Keys(s.Scenarios)) {
		t.Run(name, func(t *testing.T) {
			played := s.play(t, name)
			for _, c := range checks {
				t.Run(c.name, func(t *testing.T) { c.check(t, played) })
			}
		})
	}
}

// A story is one game as the scripted player played it.
type story struct {
	Subject
	setup    Setup
	chapters []chapter
	end      *Table
}

// A chapter is one step of a story.
type chapter struct {
	opening *Table
	mails   []mail
	after   []byte // the state once the step had closed
}

type mail struct {
	seat   rules.Seat
	text   string
	answer Answer
}

// inert reports whether the mail did no more than change its seat's file.
func (m mail) inert() bool {
	return len(m.answer.Acts) == 0 && reflect.ValueOf(m.answer.Outcome).IsZero()
}

// seeded returns the same source every time, so that a failure comes again.
func seeded() *rand.Rand {
	return rand.New(rand.NewPCG(1, 2)) //nolint:gosec // scripts a test, and guards no secret
}

func (s Subject) play(t TB, scenario string) *story {
	t.Helper()
	st := &story{Subject: s, setup: Setup{System: s.System, Scenario: s.Scenarios[scenario], Beside: s.Beside, Seed: scenario}}
	r, tb, accepted := seeded(), Open(t, st.setup), 0
	for len(st.chapters) < cmp.Or(s.Steps, 12) && !tb.Step().Over {
		c := chapter{opening: tb.Fork()}
		// The second round is for those with something to mend or to answer.
		first := slices.DeleteFunc(tb.Awaited(), func(seat rules.Seat) bool { return seat == rules.Moderator })
		c.mails = s.round(r, tb, append(first, rules.Moderator))
		c.mails = append(c.mails, s.round(r, tb, tb.Awaited())...)
		for _, m := range c.mails {
			accepted += len(m.answer.Filed) + len(m.answer.Acts)
		}
		tb.runOut()
		c.after = tb.State()
		st.chapters = append(st.chapters, c)
	}
	if accepted == 0 {
		t.Fatalf("the scripted player had no order accepted, so there is nothing to check")
	}
	st.end = tb
	return st
}

func (s Subject) round(r *rand.Rand, tb *Table, seats []rules.Seat) (mails []mail) {
	for _, seat := range seats {
		if tb.Step().Over {
			break
		}
		if text := s.Player(r, tb, seat); text != "" {
			mails = append(mails, mail{seat, text, tb.Send(seat, text)})
		}
	}
	return mails
}

// runOut lets the deadline come, and closes the step.
func (tb *Table) runOut() {
	tb.t.Helper()
	tb.Wait(later(tb.Deadline, tb.Step().NotBefore).Sub(tb.Now))
	if !tb.Step().Over {
		tb.Resolve()
	}
}

// table returns the chapter's game once its first mails are in.
func (c chapter) table(t TB, mails int) *Table {
	tb := c.opening.forkFor(t)
	tb.post, tb.latest = nil, 0
	for _, m := range c.mails[:mails] {
		tb.Send(m.seat, m.text)
	}
	return tb
}

// forkFor returns a Live fork that reports to another test.
func (tb *Table) forkFor(t TB) *Table {
	lent := *tb
	lent.t, lent.setup.Live = t, true
	return lent.Fork()
}

func (c chapter) String() string { return fmt.Sprintf("step %q", c.opening.Step().Label) }

// highlights returns the chapters worth the costlier checks: the first and
// the last of each kind of step in which anybody wrote.
func (st *story) highlights() []chapter {
	first, last := map[string]int{}, map[string]int{}
	for i, c := range st.chapters {
		if kind := c.opening.Step().Kind; len(c.mails) > 0 {
			first[kind], last[kind] = cmp.Or(first[kind], i+1), i+1
		}
	}
	var chosen []chapter
	for i, c := range st.chapters {
		if kind := c.opening.Step().Kind; first[kind] == i+1 || last[kind] == i+1 {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// some returns at most n of the items.
func some[T any](r *rand.Rand, n int, items []T) []T {
	items = slices.Clone(items)
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items[:min(n, len(items))]
}

// witnesses returns a few of the players, the moderator and the public.
func witnesses(r *rand.Rand, tb *Table) []rules.Seat {
	return append(some(r, 2, tb.Seats()), rules.Moderator, rules.Public)
}

// neighbours returns, of the readers, two of the author's side, two of the
// others, and the public.
func neighbours(r *rand.Rand, tb *Table, author rules.Seat, readers []rules.Seat) []rules.Seat {
	sides := map[rules.Seat]string{}
	for _, seat := range tb.game.Terms().Seats {
		sides[seat.Name] = seat.Side
	}
	var friends, foes, public []rules.Seat
	for _, seat := range readers {
		switch {
		case seat == rules.Public:
			public = append(public, seat)
		case sides[seat] != "" && sides[seat] == sides[author]:
			friends = append(friends, seat)
		default:
			foes = append(foes, seat)
		}
	}
	return slices.Concat(some(r, 2, friends), some(r, 2, foes), public)
}
