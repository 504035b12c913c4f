package civilwar_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/internal/suite"
)

// On the plain a turn's ride is 12 hexes, and only neighbours see each other.
const plain = `
code: GB
start: 1863-07-01 07:00
map: {columns: 40, rows: 60, landmarks: [{name: Oak Hill, hex: [10, 34]}]}
sides:
  - name: Confederate
    commanders:
      - {name: Lee, player: true, command_points: 8, hex: [10, 10]}
      - {name: Hood, player: true, command_points: 8, reports_to: Lee, hex: [10, 20]}
      - {name: Ewell, player: true, command_points: 8, reports_to: Lee, hex: [10, 40]}
      - {name: Robertson, reports_to: Hood, hex: [10, 20]}
      - {name: Law, reports_to: Hood, hex: [10, 25]}
      - {name: Oates, reports_to: Law}
      - {name: Benning, reports_to: Hood}
      - {name: Harris, reports_to: Benning}
      - {name: Pickett, reports_to: Lee, hex: [10, 0], arrives: 1863-07-01 12:00}
      - {name: Kemper, reports_to: Pickett}
  - name: Union
    commanders:
      - {name: Meade, player: true, command_points: 8, hex: [30, 58]}
      - {name: Buford, reports_to: Meade, hex: [30, 55]}
`

// onThePlain opens that scenario, changed by pairs of old and new text.
func onThePlain(t *testing.T, seed string, changes ...string) *suite.Table {
	t.Helper()
	return suite.Open(t, suite.Setup{System: civilwar.System{}, Seed: seed, Scenario: strings.NewReplacer(changes...).Replace(plain)})
}

// inReview is the plain once turn 1 has closed, on pairs of a seat and its orders.
func inReview(t *testing.T, seed string, mails ...string) *suite.Table {
	t.Helper()
	tb := onThePlain(t, seed)
	for i := 0; i < len(mails); i += 2 {
		tb.Order(rules.Seat(mails[i]), mails[i+1])
	}
	tb.Resolve()
	return tb
}

// withCourierRoll is inReview with a seed that gives the first dispatch's courier these dice.
func withCourierRoll(t *testing.T, dice int, mails ...string) *suite.Table {
	t.Helper()
	for seed := range 500 {
		if tb := inReview(t, fmt.Sprint(seed), mails...); ledgerOf(t, tb).Dispatches[0].Rolls[0].Dice == dice {
			return tb
		}
	}
	t.Fatalf("no courier rolls %d", dice)
	return nil
}

// A ledger is the moderator's JSON, as another program would read it.
type ledger struct {
	Turn       int
	Wanted     []string
	Dispatches []loggedDispatch
	Commanders []loggedCommander
}

type loggedCommander struct {
	Name, Side, Fatigue              string
	ReportsTo                        *string `json:"reports_to"`
	Hex                              *[2]int
	Arrives                          *int
	Follows, Replacement, Eliminated bool
}

func ledgerOf(t testing.TB, tb *suite.Table) (l ledger) {
	t.Helper()
	data, err := json.Marshal(tb.View(rules.Moderator))
	if err == nil {
		err = json.Unmarshal(data, &l)
	}
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func (c loggedCommander) String() string {
	s := c.Side
	if c.ReportsTo != nil {
		s += " under " + *c.ReportsTo
	}
	if c.Hex != nil {
		s += fmt.Sprintf(" at (%d,%d)", c.Hex[0], c.Hex[1])
	}
	if c.Arrives != nil {
		s += fmt.Sprint(" arrives ", *c.Arrives)
	}
	for i, word := range []string{c.Fatigue, "follows", "replacement", "eliminated"} {
		if []bool{c.Fatigue != "none", c.Follows, c.Replacement, c.Eliminated}[i] {
			s += ", " + word
		}
	}
	return strings.TrimPrefix(s, "Confederate ")
}

func wantLeaders(t *testing.T, tb *suite.Table, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for _, c := range ledgerOf(t, tb).Commanders {
		got[c.Name] = c.String()
	}
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s: %s is %q, want %q", tb.Step().Label, name, got[name], want[name])
		}
	}
}

// due gives a dispatch's turn, or 0 if it is lost.
func (d loggedDispatch) due() int {
	if d.Due == nil {
		return 0
	}
	return *d.Due
}
