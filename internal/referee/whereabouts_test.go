package referee

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
)

// The auction opens on 1 March at noon, and each lot has three days.
func auctionWith(t *testing.T, keys string) *club {
	c := openClub(t, t.TempDir(), standin.System{})
	c.begin("g1", standin.Scenario+keys)
	return c
}

func (c *club) due(id, want string) {
	c.t.Helper()
	shown, err := c.Show(c.t.Context(), id, "", false)
	c.must(err)
	if got := shown.Deadline.Format("2 Jan 15:04"); got != want {
		c.t.Fatalf("game %s is due on %s, want %s", id, got, want)
	}
}

func TestExtendWithinAndBeyondTheAllowance(t *testing.T) {
	c := auctionWith(t, "allowance: 5d\n")
	c.says(c.pass(2 * day)["ann"], "reminder")
	got := c.reply("ann", "extend 2 days")
	c.says(got["ann"], "Granted", "left in this game: 3 days")
	c.says(got["bob"], "extended by 2 days", "6 March")
	c.omits(got["bob"], "North")
	c.stands("g1", "playing Lot 1 [North South]")
	c.says(c.reply("ann", "EXTEND 48h")["ann"], "Not done again")
	c.due("g1", "6 Mar 12:00")

	got = c.reply("ann", "EXTEND 4d")
	c.says(got["ann"], "moderator has been asked")
	c.says(got["gm"], "North", "EXTEND 4 days")
	c.due("g1", "6 Mar 12:00")
	c.says(c.pass(2 * day)["ann"], "reminder")
	c.reply("gm", "EXTEND 4 days")
	c.due("g1", "10 Mar 12:00")
	c.says(c.reply("ann", "EXTEND 3d")["ann"], "Granted", "none")
	c.verifies("g1")
}

func TestExtendThatCannotApplyCostsNothing(t *testing.T) {
	c := auctionWith(t, "")
	old := c.last["ann"]
	c.pass(3 * day)
	c.last["ann"] = old
	c.says(c.reply("ann", "EXTEND 1d")["ann"], "did nothing", "has closed")
	c.reply("gm", "PAUSE")
	c.says(c.reply("ann", "BID one\nEXTEND 1d")["ann"], "did nothing", "paused")
	c.stands("g1", "paused Lot 2 [South]")
	c.reply("gm", "RESUME")
	c.says(c.reply("ann", "EXTEND 1d")["ann"], "13 days")
}

func TestNoAllowance(t *testing.T) {
	c := auctionWith(t, "allowance: none\n")
	c.says(c.reply("ann", "EXTEND 1h")["gm"], "EXTEND 1 hour")
	got := c.reply("ann", "AWAY 1 March TO 20 March")
	c.says(got["ann"], "moderator has been asked")
	c.says(got["gm"], "DEADLINE 22 March 2027 12:00")
	c.due("g1", "4 Mar 12:00")
	if got := c.pass(2 * day); got["ann"] != "" || got["bob"] == "" {
		t.Errorf("the reminders are %v", got)
	}
	c.reply("bob", "AWAY 1 March TO 20 March")
	for range 3 {
		c.pass(3 * day)
	}
	c.stands("g1", "playing Lot 4 [North South]")
	c.reply("gm", "DEADLINE 22 March 2027 12:00")
	c.due("g1", "22 Mar 12:00")
}

func TestAwayIsChargedForTheTimeUsed(t *testing.T) {
	c := auctionWith(t, "")
	got := c.reply("ann", "away 3 march to 10 march")
	c.says(got["ann"], "g1", "12 March 2027, 12:00", "left: 6 days")
	c.omits(got["bob"], "North")
	c.reply("bob", "BID one")
	c.pass(4 * day)
	c.reply("ann", "BID two") // a day past the plain deadline
	c.stands("g1", "playing Lot 2 [North South]")
	c.due("g1", "12 Mar 12:00") // from 8 March

	c.says(c.reply("ann", "BID three")["bob"], "come forward")
	c.due("g1", "8 Mar 12:00")
	c.says(c.reply("ann", "EXTEND 1d")["ann"], "left in this game: 12 days")
	c.verifies("g1")
}

func TestAwayCoversEveryGameInItsOwnZone(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("ann", "AWAY 2027-03-05 TO 2027-03-06")
	c.due("g1", "4 Mar 12:00")
	c.begin("g2", standin.Scenario+"timezone: Pacific/Auckland\n") // where the deadline is on the 5th
	c.due("g2", "8 Mar 12:00")
	c.says(c.reply("ann", "AWAY 4-6 March")["ann"], "g1", "g2", "replaces")
	c.due("g1", "8 Mar 12:00")
	c.reply("ann", "NOT AWAY")
	c.due("g1", "4 Mar 12:00")
	c.due("g2", "5 Mar 01:00")
}

func TestAwayNeedsProofAndClearDates(t *testing.T) {
	c := auctionWith(t, "")
	c.says(c.reply("ann", "BID one\naway 3/4 to 5/4")["ann"], "could be 3 April or 4 March")
	c.stands("g1", "playing Lot 1 [South]")
	c.reply("bob", "Away until Friday\nAway we go!")
	c.last["bob"] = "none"
	c.says(c.reply("bob", "AWAY 2 March TO 6 March")["bob"], "being held")
	c.due("g1", "4 Mar 12:00")
	c.reply("bob", "CONFIRM")
	c.due("g1", "8 Mar 12:00")
	c.reply("gm", "DEADLINE 5 March 18:00")
	c.pass(time.Hour)
	c.due("g1", "5 Mar 18:00")
}

func TestNewAddress(t *testing.T) {
	c := auctionWith(t, "")
	c.begin("g2", standin.Scenario)
	c.reply("ann", "REGISTER Ann Lee\nBID one\nAWAY 20 March TO 25 March")
	got := c.reply("ann", "New address: Eve@example.org.")
	c.says(got["eve"], "CONFIRM")
	old := c.last["ann"]
	c.last["bob"] = c.last["eve"]
	c.says(c.reply("bob", "CONFIRM")["bob"], "Nothing has changed")

	notice := c.last["eve"]
	got = c.reply("eve", "CONFIRM")
	c.says(got["eve"], "g1: your new key", "g2: your new key")
	c.says(got["ann"], "Your address has changed")
	c.stands("g2", "playing Lot 1 [South]")
	c.says(c.reply("eve", "BID two")["eve"], "on file")
	c.says(c.reply("eve", "RANK\nNOT AWAY")["eve"], "Ann Lee", "absences are forgotten")
	c.last["ann"], c.last["eve"] = old, old
	c.says(c.reply("ann", "BID three")["ann"], "no longer hold")
	c.says(c.reply("eve", "BID three")["eve"], "being held")
	c.last["eve"] = notice
	c.says(c.reply("eve", "CONFIRM")["eve"], "has been used")
	c.verifies("g2")
}

func TestNewAddressIsNotAnOpponents(t *testing.T) {
	c := auctionWith(t, "")
	c.omits(c.reply("ann", "NEW ADDRESS bob@example.org")["ann"], "South")
	c.says(c.reply("bob", "CONFIRM")["bob"], "Nothing has changed", "opposes")
	c.says(c.reply("ann", "BID one")["ann"], "on file")
	c.says(c.reply("gm", "READDRESS North TO bob@example.org")["gm"], "opposes")
	c.says(c.reply("gm", "READDRESS North TO eve@example.org")["eve"], "You play North", "You are ready")
	c.stands("g1", "playing Lot 1 [South]")
}

func TestModeratorsComeGoAndHearEachOther(t *testing.T) {
	c := auctionWith(t, "")
	c.says(c.reply("gm", "REMOVE MODERATOR gm@example.org")["gm"], "needs a moderator")
	c.says(c.reply("gm", "ADD MODERATOR cy@example.org")["cy"], "You are the moderator", standin.Truth)
	c.says(c.reply("cy", "EXTEND 1d")["gm"], "cy@example.org has given these orders", "EXTEND 1 day")

	c.omits(c.reply("gm", "ADD MODERATOR ann@example.org")["ann"], standin.Truth)
	c.says(c.reply("ann", "ADD MODERATOR ann2@example.org")["ann"], "As you also play")
	got := c.reply("gm", "APPRAISE vase\nPAUSE")
	c.says(got["cy"], "APPRAISE", "PAUSE")
	c.omits(got["ann"], "APPRAISE")

	c.says(c.reply("cy", "REMOVE MODERATOR gm@example.org")["gm"], "removed you")
	c.reply("gm", "RESUME")
	c.stands("g1", "paused Lot 1 [North South]")
}

func TestNewAddressKeepsItsPlaceInLine(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("cy", "JOIN g1")
	c.says(c.reply("cy", "CONFIRM")["cy"], "number 1 on the waiting list")
	c.reply("cy", "NEW ADDRESS eve@example.org")
	c.reply("eve", "CONFIRM")
	c.says(c.reply("gm", "DROP South")["eve"], "South is free for you")
}

func TestTheGameAndTheClubShareAReceiptsHeadings(t *testing.T) {
	got := auctionWith(t, "").reply("ann", "EXTEND 1d\nAWAY 10 April TO 12 April")["ann"]
	if !strings.Contains(got, "Granted") || !strings.Contains(got, "You are away") || strings.Count(strings.ToLower(got), " done ") != 1 {
		t.Errorf("want both deeds under one heading, got:\n%s", got)
	}
}

func TestReaddressKeepsAModeratorWhoPlaysBlind(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("gm", "ADD MODERATOR ann@example.org")
	got := c.reply("gm", "READDRESS North TO eve@example.org\nRESOLVE")
	c.says(got["gm"], standin.Truth)
	c.omits(got["ann"]+got["eve"], standin.Truth)
	c.says(got["eve"], "You are the moderator", "You play North")
	c.verifies("g1")
}
