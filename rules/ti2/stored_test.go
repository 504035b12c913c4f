package ti2

import (
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/state"
)

func TestStoredNamesNeverChange(t *testing.T) {
	models := map[string]any{"setup": state.Setup{}, "state": state.Live{}}
	for _, p := range parts() {
		for name, o := range p.Orders {
			models["order "+name] = o
		}
	}
	suite.StoredNames(t, "testdata/stored.keys", models)
}
