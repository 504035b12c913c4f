package referee

import (
	"testing"
	"time"

	"example.org/umpire/rules/civilwar"
)

func TestResolveKeepsItsNumberWhileItWaitsForAScan(t *testing.T) {
	c := openClub(t, t.TempDir(), civilwar.System{})
	c.begin("g1", `
system: civilwar
moderator: gm@example.org
start: 1863-07-01 07:00
map: {columns: 5, rows: 5}
sides:
  - {name: Union, commanders: [{name: Meade, player: true, command_points: 1, hex: [0, 0]}]}
  - {name: Rebel, commanders: [{name: Lee, player: true, command_points: 1, hex: [4, 4]}]}
`, "Meade=ann@example.org", "Lee=bob@example.org")
	c.Club.Config.IMAP.Addr = "imap.example.org:993"
	c.now = c.now.Add(time.Minute)
	c.says(c.reply("gm", "RESOLVE 3")["gm"], "has not closed yet")
	c.says(c.fetch()["ann"], "Turn 4")
	c.reply("gm", "RESOLVE")
	c.says(c.fetch()["gm"], "Worklist for turn 4", "resolve Turn 4 review")
}

func TestResolveTakesNoNumberWhereTheRulesHaveNoUseForOne(t *testing.T) {
	c := auctionWith(t, "")
	c.says(c.reply("gm", "RESOLVE 3")["gm"], "Refused", "Lot 1")
}
