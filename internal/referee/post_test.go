package referee

import (
	"strings"
	"testing"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/rules"
)

func TestAPlayerWithTwoSeatsGetsOneAnnouncement(t *testing.T) {
	c := openClub(t, t.TempDir(), standin.System{})
	c.begin("g1", standin.Scenario+"shared_addresses: true\n", "South=ann@example.org")
	_, err := c.Orders(t.Context(), "g1", "North", []byte("BID one"))
	c.must(err)
	c.collect()

	got := c.reply("gm", "ANNOUNCE\nLunch is served.\nEND")["ann"]
	if n := strings.Count(got, "Lunch is served."); n != 1 {
		t.Errorf("told %d times:\n%s", n, got)
	}
	c.says(got, "(South)", "are awaited")
	for _, seat := range []rules.Seat{"North", "South"} {
		history, err := c.Club.Store.Reports(t.Context(), "g1", seat)
		c.must(err)
		if subject := history[len(history)-1].Document.Subject; subject != "from the moderator" {
			t.Errorf("%s's history ends with %q", seat, subject)
		}
	}
}
