//go:build release

package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// A folder with a checksum stands for data that users have, and is never made again.
func TestFreezeNewClubs(t *testing.T) {
	for _, folder := range releases(t) {
		if _, err := os.Stat(filepath.Join(folder, frozenSum)); errors.Is(err, fs.ErrNotExist) {
			t.Run(filepath.Base(folder), func(t *testing.T) { tellIn(t, folder, "make.txtar") })
		} else if err != nil {
			t.Fatal(err)
		}
	}
}
