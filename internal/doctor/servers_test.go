//go:build servers

package doctor_test

import (
	"strings"
	"testing"

	"example.org/umpire/internal/doctor"
	"example.org/umpire/internal/realpost"
)

func TestOnDovecotAndPostfix(t *testing.T) {
	cfg := realpost.Start(t).Client(games).Config()
	var out strings.Builder
	if err := doctor.Run(t.Context(), cfg, &out); err != nil {
		t.Errorf("%v\n%s", err, &out)
	}
	cfg.Address = "games@elsewhere.invalid"
	unwell(t, cfg, "Relay access denied", "Set smtp.user")
}
