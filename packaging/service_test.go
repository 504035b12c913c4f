package packaging_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The services that wait for the clock have no time limit, so it is for the
// operator to enable one.
func TestTheUnitWaitsForTheClockButPullsNothingIn(t *testing.T) {
	unit, err := os.ReadFile("umpire.service")
	if err != nil {
		t.Fatal(err)
	}
	settings := regexp.MustCompile(`(?m)^(\w+)=.*(time-sync|wait-sync|chrony)`).FindAllSubmatch(unit, -1)
	if len(settings) != 1 || string(settings[0][1]) != "After" {
		t.Errorf("the clock should be named under After alone: %q", settings)
	}
	guide, err := os.ReadFile("../docs/installing.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, service := range []string{"systemd-time-wait-sync", "chrony-wait"} {
		if !strings.Contains(string(guide), "systemctl enable "+service) {
			t.Errorf("the guide does not say to enable %s", service)
		}
	}
}
