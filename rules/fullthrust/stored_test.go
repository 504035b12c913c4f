package fullthrust

import (
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func TestStoredNamesNeverChange(t *testing.T) {
	models := map[string]any{"setup": setup{}, "state": state{}, "order": savedOrder[order]{}}
	for kind, o := range orderKinds() {
		models["order "+kind] = o
	}
	suite.StoredNames(t, "testdata/stored.keys", models)
}
