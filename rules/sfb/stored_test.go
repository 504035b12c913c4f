package sfb

import (
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func TestStoredNamesNeverChange(t *testing.T) {
	suite.StoredNames(t, "testdata/stored.keys", map[string]any{"setup": setup{}, "state": state{}})
}
