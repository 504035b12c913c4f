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

// fleetAction starts a game of two even sides, and returns the captains.
func (c *club) fleetAction(id string, ships int) (captains []string) {
	yaml, players := "system: sfb\nmoderator: gm@example.org\nreview: false\nresolve: by-moderator\nsides:\n", []string{}
	for _, side := range []string{"north", "south"} {
		yaml += fmt.Sprintf("- name: %s\n  flagship: %[1]s10\n  ships:\n", side)
		for i := range ships / 2 {
			ship := fmt.Sprint(side, 10+i)
			yaml += "  - {name: " + ship + ", command_rating: 10}\n"
			captains, players = append(captains, id+ship), append(players, ship+"="+id+ship+"@example.org")
		}
	}
	c.begin(id, yaml, players...)
	return captains
}

// Each mail is two synced commits. With TMPDIR in memory, the rest is left.
func BenchmarkOrderMail(b *testing.B) {
	b.Run("10 ships, short orders", func(b *testing.B) {
		orderMails(b, 10, "Hi,\n\nSOP\n5: speed 16, turn to C\n7: launch drone\nEND\nTO CLEAR: Stay on my port side.\nTO FLEET: Their scout is crippled.\n")
	})
	b.Run("24 ships, long orders", func(b *testing.B) { orderMails(b, 24, shipsOrders) })
}

func orderMails(b *testing.B, ships int, orders string) {
	c := openClub(b, b.TempDir(), sfb.System{})
	games := make([][]string, 16)
	for i := range games {
		games[i] = c.fleetAction(fmt.Sprint("g", i), ships)
	}
	for i := 0; b.Loop(); i++ {
		c.now = c.now.Add(time.Minute)
		c.must(c.Deliver(b.Context(), c.write(games[i%len(games)][i/len(games)%ships], orders)))
	}
	c.says(c.collect()[games[0][0]], "your orders are on file")
}

func BenchmarkStepOf24Ships(b *testing.B) {
	c := openClub(b, b.TempDir(), sfb.System{})
	captains := c.fleetAction("g1", 24)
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
