package referee

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules/sfb"
)

var (
	sentence    = strings.Repeat("Close up and fire. ", 6) + "\n"
	shipsOrders = "SOP\n" + strings.Repeat(sentence, 8) + "END\nTO FLEET P1: " + sentence + strings.Repeat("TO CLEAR: "+sentence, 2)
)

// fleetAction starts a game of 24 ships, and returns their captains.
func fleetAction(b *testing.B) (c *club, captains []string) {
	yaml, players := "system: sfb\nmoderator: gm@example.org\nreview: false\nresolve: by-moderator\nsides:\n", []string{}
	for _, side := range []string{"north", "south"} {
		yaml += fmt.Sprintf("- name: %s\n  flagship: %[1]s10\n  ships:\n", side)
		for i := range 12 {
			ship := fmt.Sprint(side, 10+i)
			yaml += "  - {name: " + ship + ", command_rating: 10}\n"
			captains, players = append(captains, ship), append(players, ship+"="+ship+"@example.org")
		}
	}
	c = openClub(b, b.TempDir(), sfb.System{})
	c.begin("g1", yaml, players...)
	return c, captains
}

// Each mail is two synced commits. With TMPDIR in memory, the rest is left.
func BenchmarkOrderMail(b *testing.B) {
	c, captains := fleetAction(b)
	for i := 0; b.Loop(); i++ {
		c.now = c.now.Add(time.Minute)
		c.must(c.Deliver(b.Context(), c.write(captains[i%len(captains)], shipsOrders)))
	}
	c.says(c.collect()[captains[0]], "your orders are on file")
}

func BenchmarkStepOf24Ships(b *testing.B) {
	c, captains := fleetAction(b)
	for b.Loop() {
		b.StopTimer()
		c.now = c.now.Add(time.Hour)
		c.collect()
		for _, captain := range captains {
			c.says(c.reply(captain, shipsOrders)[captain], "your orders are on file")
		}
		b.StartTimer()
		_, err := c.Resolve(b.Context(), "g1")
		c.must(err)
	}
}
