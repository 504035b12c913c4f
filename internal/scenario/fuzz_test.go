package scenario_test

import (
	"io/fs"
	"strings"
	"testing"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/scenarios"
)

func FuzzScenario(f *testing.F) {
	f.Add([]byte(standin.Scenario + "deadline: {lot: Friday 18:00}\ntimezone: Europe/Paris\nresolve: at-deadline\nsettle: 1h\n"))
	names, _ := fs.Glob(scenarios.Files, "*.yaml")
	for _, name := range names {
		data, err := scenarios.Files.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	systems := []rules.System{standin.System{}, sfb.System{}}
	f.Fuzz(func(t *testing.T, data []byte) {
		sc, err := scenario.Read(scenario.Request{ID: "g1", Data: data, Beside: scenarios.Files}, systems, config.DefaultLimits())
		if err != nil {
			return
		}
		if _, err := sc.Game.State(); err != nil {
			t.Errorf("accepted a game that cannot be saved: %v", err)
		}
	})
}

func FuzzPerson(f *testing.F) {
	for _, seed := range []string{"ann@example.org", `"Doe, Ann" <Ann@Example.org>`, "ann@example.org <mailto:ann@example.org>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := scenario.ParsePerson(text)
		if err != nil {
			return
		}
		if again, err := scenario.ParsePerson(p.Address); err != nil || again.Address != p.Address || strings.ContainsAny(p.String(), "\r\n") {
			t.Errorf("%q reads as %q, and its address as %q: %v", text, p, again, err)
		}
	})
}
