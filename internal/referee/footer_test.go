package referee

import "testing"

func TestExamplesFollowTheTemplate(t *testing.T) {
	c, _ := beginSale(t)
	c.says(c.reply("ann", "STATUS")["ann"], "BID <word> PRESS TO <names, or ALL> <your words> END Example: PRESS TO South: Shall we talk?")
	c.says(c.reply("gm", "STATUS")["gm"], "ANNOUNCE <news for all players> END Example: ANNOUNCE: I am away until Monday.")
}
