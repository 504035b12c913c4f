package referee

import (
	"fmt"
	"testing"

	"example.org/umpire/internal/referee/standin"
)

const advertisement = "Fine watches at half price."

func TestSpamLeavesOrdersAndSignUpsTheirNotices(t *testing.T) {
	for _, games := range []int{1, 2} {
		t.Run(fmt.Sprint(games, " games"), func(t *testing.T) {
			c := openClub(t, t.TempDir(), standin.System{})
			c.Club.Config.SMTP.Quota.PerDay = 100
			for n := range games {
				c.begin(fmt.Sprint("g", n), standin.Scenario)
			}
			answered := 0
			for _, from := range []string{"ann", "eve"} { // forged
				for n := range 5 {
					answered += len(c.hand(c.fresh(from, fmt.Sprint(advertisement, " Bid for all ", n, " of them while stocks last."))))
				}
			}
			for n := range 20 {
				answered += len(c.hand(c.fresh(fmt.Sprint("seller", n), advertisement)))
			}
			if answered != 10 {
				t.Errorf("spam got %d answers, want a tenth of the quota", answered)
			}
			c.says(c.hand(c.fresh("ann", "GAME g0\nBID one"))["ann"], "CONFIRM")
			c.says(c.hand(c.fresh("eve", "JOIN g0"))["eve"], "CONFIRM")
			if games > 1 {
				c.says(c.hand(c.fresh("ann", "BID one"))["ann"], "Which game")
			}
		})
	}
}

func TestAStrangersRobotEarnsNoAnswersByReplying(t *testing.T) {
	c := auctionWith(t, "")
	answers := len(c.hand(c.fresh("eve", advertisement)))
	for range 7 {
		answers += len(c.reply("eve", "Thank you for your enquiry."))
	}
	if want := c.Club.Config.Limits.UnprovenPerDay; answers != want {
		t.Errorf("%d answers, want %d", answers, want)
	}
	c.says(c.reply("eve", "GAMES")["eve"], "Games that want players")
}
