package record_test

import (
	"testing"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/rules"
)

func FuzzVerify(f *testing.F) {
	f.Add(saved(played()))
	f.Fuzz(func(t *testing.T, text string) {
		if finding, err := record.Verify([]byte(text), []rules.System{standin.System{}}); err == nil && finding == "" {
			t.Error("neither a finding nor an error")
		}
	})
}
