package referee

import (
	"errors"
	"slices"
	"testing"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/pages"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/rules/sfb"
)

// These tests are of one feature in the wake of another.

func TestNewcomerGetsAWholeStepAfterAnAbsentee(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("ann", "AWAY 2027-03-03 TO 2027-03-10")
	c.pass(5 * day)
	got := c.reply("gm", "REPLACE North WITH cy@example.org")
	c.due("g1", "9 Mar 12:00")
	c.says(got["bob"], "come forward", "9 March")
	c.neverSays(got["cy"]+got["gm"], "12 March", "later than usual")
}

func TestNewcomersTimeOutlastsAnothersAbsence(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("ann", "AWAY 2027-03-03 TO 2027-03-10")
	c.pass(5 * day)
	c.reply("gm", "REPLACE South WITH cy@example.org")
	c.due("g1", "12 Mar 12:00")
	c.reply("ann", "BID one")
	c.due("g1", "9 Mar 12:00")
}

func TestAbsenceCanBeTakenBackAfterAPause(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("ann", "AWAY 2027-03-03 TO 2027-03-10")
	c.reply("gm", "PAUSE")
	c.pass(day)
	c.reply("gm", "RESUME")
	c.due("g1", "12 Mar 12:00")
	c.reply("ann", "NOT AWAY")
	c.due("g1", "5 Mar 12:00")
}

func TestAwayInAGameThatClosesAtTheDeadline(t *testing.T) {
	c := auctionWith(t, "resolve: at-deadline\n")
	c.reply("ann", "AWAY 2027-03-03 TO 2027-03-10")
	c.reply("bob", "BID one")
	c.pass(4 * day)
	c.stands("g1", "playing Lot 1 [North]")
	c.says(c.reply("ann", "BID two")["bob"], "come forward")
	c.due("g1", "6 Mar 12:00")
	c.pass(day)
	c.stands("g1", "playing Lot 2 [North South]")
}

func TestRollbackKnowsAPlayerWhoHasMoved(t *testing.T) {
	for _, closing := range []string{"RESOLVE", "FINISH DRAW"} {
		c := auctionWith(t, "")
		c.reply("ann", "BID gold")
		c.reply("gm", closing)
		c.reply("ann", "NEW ADDRESS eve@example.org")
		c.reply("eve", "CONFIRM")
		got := c.reply("gm", "ROLLBACK")
		c.says(got["eve"], "Your bid: gold", "You are ready")
		c.neverSays(got["ann"], "Lot 1")
		c.stands("g1", "playing Lot 1 [South]")
		c.verifies("g1")
	}
}

func TestExtendAgainAfterARollback(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("ann", "EXTEND 2d")
	c.reply("gm", "RESOLVE")
	c.reply("gm", "ROLLBACK")
	c.due("g1", "4 Mar 12:00")
	c.says(c.reply("ann", "EXTEND 2d")["ann"], "Granted")
	c.due("g1", "6 Mar 12:00")
}

func TestRollbackAwaitsALatecomer(t *testing.T) {
	c := openClub(t, t.TempDir(), sfb.System{})
	c.begin("g1", skirmish+"review: true\n")
	c.reply("ann", "PASS")
	c.reply("gm", "RESOLVE")
	c.reply("ann", "TO Xerxes: apricot")
	c.says(c.reply("gm", "ADMIT Kongo")["ann"], "admitted")
	c.reply("gm", "RESOLVE")
	review := c.reply("gm", "ROLLBACK")["gm"]
	c.says(review, "apricot")
	c.neverSays(review, "mailed back")
	got := c.reply("gm", "ROLLBACK")
	c.says(got["ann"], "send them now", "apricot", "are awaited")
	c.says(got["gm"], "The late orders of Kongo are not on file", "mailed back")
	c.verifies("g1")
}

func TestRollbackInReplyToAnOldMail(t *testing.T) {
	c := auctionAt(t, 3)
	old := c.last["gm"]
	answer := func(text string) string {
		c.last["gm"] = old
		return c.reply("gm", text)["gm"]
	}
	const refused = "has since closed or been rolled back"
	c.pass(3 * day)
	c.says(answer("ROLLBACK"), refused) // it may have crossed the close
	c.pass(time.Hour)
	c.says(answer("ROLLBACK\nRESOLVE"), refused)
	c.says(answer("ROLLBACK"), "Lot 3 is open again")
	c.pass(2 * time.Hour)
	c.says(answer("ROLLBACK"), refused)
	c.says(answer("ROLLBACK TO Lot 1"), refused)

	old = c.moderatorsRef()
	c.pass(3 * day)
	c.says(answer("ROLLBACK TO Lot 1\nRESOLVE"), "Lot 1 is closed")
	c.stands("g1", "playing Lot 2 [North South]")
}

func TestRollbackSeatsNobodyOnBothSides(t *testing.T) {
	c := auctionWith(t, "")
	c.reply("gm", "RESOLVE")
	c.reply("ann", "BEQUEATH cy")
	c.reply("gm", "REPLACE South WITH ann@example.org")
	got := c.reply("gm", "ROLLBACK")
	c.says(got["gm"], "North cannot go back")
	c.says(got["cy"], "no longer play North")
	c.neverSays(got["ann"], "You play North")
	c.stands("g1", "playing Lot 1 [South]")
	c.says(c.reply("gm", "REPLACE North WITH cy@example.org")["cy"], "You play North")
	c.verifies("g1")
}

func TestRollbackUndoesTheReportOfAnOrderThatEndedTheGame(t *testing.T) {
	c := auctionWith(t, "")
	c.says(c.reply("ann", "SEIZE all")["bob"], "The winner is North")
	c.reply("gm", "ROLLBACK")
	reports, err := c.Club.Store.Reports(t.Context(), "g1", "South")
	c.must(err)
	var undone []bool
	for _, r := range reports {
		undone = append(undone, r.Undone)
	}
	// The first report, the last, the mail that ended the game, and the notice.
	if want := []bool{false, true, true, false}; !slices.Equal(undone, want) {
		t.Errorf("undone reports: %v, want %v", undone, want)
	}
	c.verifies("g1")
}

func TestOfferGoesDownTheListInAPausedGame(t *testing.T) {
	c := auctionWith(t, "")
	c.apply("cat", "JOIN g1")
	c.apply("eve", "JOIN g1")
	c.says(c.reply("gm", "PAUSE\nDROP South")["cat"], "South has fallen vacant")
	got := c.pass(game.OfferLife)
	c.says(got["cat"], "lapsed")
	c.says(got["eve"], "South has fallen vacant")
	c.says(c.reply("eve", "CONFIRM")["gm"], "REPLACE South WITH eve@example.org")
	c.says(c.reply("gm", "REPLACE South WITH eve@example.org")["eve"], "You play South")
	if got := c.pass(30 * day); len(got) > 0 {
		t.Errorf("a paused game sent %v", got)
	}
	c.stands("g1", "paused Lot 1 [North South]")
}

func TestOnlyAReplyOrKeyChangesAnAddress(t *testing.T) {
	c := openClub(t, t.TempDir(), standin.System{})
	c.Club.DNS, c.Club.Config.Web.URL = &nameServer{}, "https://games.example.org"
	c.begin("g1", standin.Scenario)
	link := c.link("g1", "North")

	const order = "NEW ADDRESS eve@example.org"
	_, err := c.File(t.Context(), link, pages.Form{Text: order, Nonce: "1"})
	c.must(err)
	byForm := c.collect()
	c.says(byForm["ann"], "only by mail")
	signed := c.hand(c.sign(c.fresh("ann", order), "example.org"))
	c.says(signed["ann"], "being held")
	c.neverSays(byForm["eve"]+signed["eve"], "CONFIRM")

	c.reply("ann", "CONFIRM")
	_, err = (pages.Private{Club: c.Club}).SeatPage(t.Context(), link)
	c.must(err)
	c.says(c.reply("eve", "CONFIRM")["eve"], "Your address is now")
	if _, err := (pages.Private{Club: c.Club}).SeatPage(t.Context(), link); !errors.Is(err, pages.ErrNoPage) {
		t.Errorf("the old link gives %v", err)
	}
}

func TestAwayWithNoDates(t *testing.T) {
	c := auctionWith(t, "")
	c.says(c.reply("ann", "AWAY")["ann"], "Say when")
}
