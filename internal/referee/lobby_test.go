package referee

import (
	"testing"
	"time"
)

func TestSignatureProvesAllButAnAward(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.DNS = &nameServer{}
	c.says(c.hand(c.sign(c.fresh("eve", "REGISTER Eve"), "example.org"))["eve"], "You are registered as Eve")
	c.says(c.hand(c.sign(c.fresh("staff", "AWARD 1 eve@example.org 3"), "example.org"))["staff"], "is being held")
	old := c.sign(c.fresh("eve", "RANK"), "example.org")
	c.now = c.now.Add(3*day + time.Second)
	c.says(c.hand(old)["eve"], "is being held")
}

func TestLobbyReferenceShownToOthersWorksOnce(t *testing.T) {
	c, _ := beginSale(t)
	c.reply("eve", "HELP")
	shown := c.last["eve"]
	c.says(c.hand("Cc: bob@example.org\n" + string(c.write("eve", "REGISTER Eve")))["eve"], "You are registered")
	c.last["eve"] = shown
	c.says(c.reply("eve", "STILL HERE")["eve"], "is being held")
}

func TestRobotsInTheLobbyFallSilent(t *testing.T) {
	c, _ := beginSale(t)
	c.reply("eve", "HELP")
	got := c.reply("eve", "REGISTER Eve")
	for _, text := range []string{"BACK ON MONDAY, ticket %d", "REGISTER Ticket %d"} {
		c.chatter(got, time.Hour, text, "eve")
		got = c.reply("eve", "RANK")
		c.says(got["eve"], "0 points")
	}
}

func TestLedgerIsSearchedOnlyWhenItMayHaveNews(t *testing.T) {
	c := openClub(t, t.TempDir())
	expect := func(want bool) {
		t.Helper()
		if got := c.MayHaveNews(t.Context()); got != want {
			t.Fatalf("MayHaveNews = %v, want %v", got, want)
		}
	}
	expect(false)
	c.reply("eve", "HELP")
	c.reply("eve", "REGISTER Eve")
	expect(true)
	c.pass(time.Hour)
	expect(false)
	c.now = c.now.Add(day)
	expect(true)
}
