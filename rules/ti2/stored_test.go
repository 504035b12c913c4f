package ti2

import (
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func TestStoredNamesNeverChange(t *testing.T) {
	models := map[string]any{"setup": setup{}, "state": state{}}
	for _, p := range parts() {
		for name, o := range p.orders {
			models["order "+name] = o
		}
	}
	suite.StoredNames(t, "testdata/stored.keys", models)
}
