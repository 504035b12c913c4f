package main

import (
	"bytes"
	"os"
	"testing"
)

func TestNoticeIsUpToDate(t *testing.T) {
	// The test cache does not see what go list reads, so show it go.mod.
	if _, err := os.ReadFile("../../go.mod"); err != nil {
		t.Fatal(err)
	}
	want, err := notice("../..")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../NOTICE"); err != nil || !bytes.Equal(got, want) {
		t.Errorf(`NOTICE is out of date (%v); run "make notice"`, err)
	}
	for _, words := range []string{"Go/LICENSE", "May you do good", "Bigelow & Holmes", "The FreeType Project LICENSE", "gddo/LICENSE"} {
		if !bytes.Contains(want, []byte(words)) {
			t.Errorf("the notice lacks %q", words)
		}
	}
}
