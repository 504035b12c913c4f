//go:build servers

package main

import (
	"strings"
	"testing"

	"example.org/umpire/internal/realpost"
	"example.org/umpire/scenarios/demos"
)

func TestEveryDemoThroughDovecotAndPostfix(t *testing.T) {
	for _, system := range yamlNames(demos.Files) {
		t.Run(system, func(t *testing.T) {
			d, shown := quietDemo(t, system)
			if err := d.RunAt(t.Context(), realpost.Start(t)); err != nil || !strings.Contains(shown.String(), "replays exactly") {
				t.Errorf("%v\n%s", err, shown)
			}
		})
	}
}
