package scenario_test

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func read(yaml string, limits config.Limits, players ...string) (*scenario.Scenario, error) {
	return scenario.Read(scenario.Request{ID: "g1", Data: []byte(yaml), Players: players}, []rules.System{standin.System{}}, limits)
}

func TestSettingsAndSeating(t *testing.T) {
	s, err := read(standin.Scenario+"deadline: {Lot: Friday 18:00, default: 1d}\ntimezone: europe/paris\nresolve: At Deadline\ngrace: 12h\n",
		config.DefaultLimits(), "south=Cy <CY@example.org>")
	if err != nil {
		t.Fatal(err)
	}
	if got := s.Seating.Players["South"].String(); got != "Cy <cy@example.org>" || s.Settings.Resolve != scenario.AtDeadline || s.Settings.Grace != words.Span(12*time.Hour) {
		t.Errorf("South is %s, under %+v", got, s.Settings)
	}
	monday := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	for step, want := range map[*rules.Step]time.Duration{{Kind: "lot"}: 101 * time.Hour, {Kind: "other"}: 24 * time.Hour, {Length: time.Hour}: time.Hour} {
		if got := s.Settings.Deadline(*step, monday).Sub(monday); got != want {
			t.Errorf("%+v lasts %v, want %v", step, got, want)
		}
	}
}

func TestEveryFaultAtOnceWithItsLine(t *testing.T) {
	const faulty = "system: auction\nmoderator: nobody\nplayers:\n  North: ann at example\n  East: bob@example.org\n" +
		"deadline: soon\ntimezone: EST\nresolve: never\ngrace: long\n"
	// The seat on line 5 is known to be wrong only once the rules accept their own keys.
	for yaml, lines := range map[string]string{faulty: "2 4 5 6 7 8 9", faulty + "titel: Sale\n": "2 4 6 7 8 9 10"} {
		_, err := read(yaml, config.DefaultLimits())
		for line := range strings.FieldsSeq(lines) {
			if err == nil || !strings.Contains(err.Error(), "line "+line+":") {
				t.Errorf("no fault on line %s in:\n%v", line, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	usual := config.DefaultLimits()
	oneSeat := usual
	oneSeat.Seats = 1
	for _, c := range []struct {
		yaml, want string
		limits     config.Limits
		players    []string
	}{
		{"title: Sale", "system: auction", usual, nil},
		{"system: chess", "chess", usual, nil},
		{standin.Scenario + "deadline: {turn: 3d}", "line 4", usual, nil},
		{standin.Scenario + strings.Repeat("#", 1<<20), "limit of 1024 KB", usual, nil},
		{standin.Scenario, "2 seats, and the limit is 1", oneSeat, nil},
		{standin.Scenario, "opposes", usual, []string{"South=ANN@example.org"}},
		{standin.Scenario, "SEAT=ADDRESS", usual, []string{"South"}},
		{standin.Scenario, "given twice", usual, []string{"South=a@example.org", "south=b@example.org"}},
	} {
		if _, err := read(c.yaml, c.limits, c.players...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
