package suite

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestStoredNames(t *testing.T) {
	type place struct {
		Hex int `json:"hex"`
	}
	type fleet struct {
		place
		Route   []*place  `json:"route,omitempty"`
		Sailed  time.Time `json:"sailed"`
		Scratch int       `json:"-"`
	}
	type untagged struct {
		Ships map[string]struct {
			Speed int `json:",omitempty"`
		} `json:"ships"`
	}
	file := filepath.Join(t.TempDir(), "stored.keys")
	if err := os.WriteFile(file, []byte("state: hex route sailed\nstate.route: hex\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	check := func(name string, model any) string {
		return failure(func(t TB) { StoredNames(t, file, map[string]any{name: model}) })
	}
	if fault := check("state", fleet{}); fault != "" {
		t.Error(fault)
	}
	Contains(t, check("state", place{}), "never change an old one")
	Contains(t, check("renamed", fleet{}), "never change an old one")
	Contains(t, check("state", untagged{}), "need a JSON tag", ".Speed")
}
