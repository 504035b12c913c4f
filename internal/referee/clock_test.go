package referee

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

func auction(t *testing.T) *club {
	c := openClub(t, t.TempDir(), standin.System{})
	c.begin("g1", standin.Scenario)
	return c
}

func TestArrivalDecidesWhatIsOnTime(t *testing.T) {
	c := auction(t)
	c.now = c.now.Add(3 * day)
	c.drop("ann", "BID punctual")
	c.now = c.now.Add(time.Millisecond)
	c.drop("bob", "BID late")
	got := c.pass(5 * day)
	c.says(got["ann"], "on file", "Bids: 1. Silent: [South].")
	c.says(got["bob"], "being held", "a step that has closed")
	if due := c.stands("g1", "playing Lot 2 [North South]").Deadline; !due.Equal(c.now.Add(3 * day)) {
		t.Errorf("the new deadline is %v, not three days from now", due)
	}
}

func TestLateLetterWaitsUntilAllEarlierMailIsIn(t *testing.T) {
	c := auction(t)
	scanned := c.now.Add(day)
	c.now = c.now.Add(4 * day)
	c.drop("bob", "BID late")
	progress, err := c.ReadLetters(t.Context(), scanned)
	c.must(err)
	if waiting := c.letters(store.LetterWaiting); progress.Read > 0 || len(waiting) != 1 || waiting[0].Attempts != 0 {
		t.Errorf("got %+v, with %+v waiting", progress, waiting)
	}
	c.stands("g1", "playing Lot 1 [North South]")
}

func TestSleeperIsWokenOnceAndBeforeLaterMail(t *testing.T) {
	c := auction(t)
	c.reply("ann", "ALARM 5")
	if got := c.pass(5*time.Hour - time.Second); len(got) > 0 {
		t.Fatalf("too early: %v", got)
	}
	c.now = c.now.Add(time.Minute)
	c.drop("bob", "BID one")
	before, after, _ := strings.Cut(c.pass(time.Minute)["bob"], "\n")
	c.says(before, "The bell rings.")
	c.says(after, "on file")
	if got := c.pass(time.Hour); len(got) > 0 {
		t.Fatalf("woken twice: %v", got)
	}
	c.verifies("g1")
}

func TestNotBeforeOutlastsReadinessAndTheDeadline(t *testing.T) {
	c := auction(t)
	c.reply("ann", "LINGER 96\nBID one")
	c.reply("bob", "BID two")
	c.pass(4*day - time.Second)
	c.stands("g1", "playing Lot 1 []")
	c.says(c.pass(time.Second)["ann"], "Bids: 2.")
}

func TestReawaitedSeatKeepsItsOrders(t *testing.T) {
	c := auction(t)
	c.reply("ann", "BID one")
	c.reply("bob", "NUDGE North\nBID two")
	c.stands("g1", "playing Lot 1 [North]")
	c.says(c.pass(3 * day)["ann"], "Bids: 2. Silent: [].")
}

func TestRulesMoveTheDeadlineOnlyLater(t *testing.T) {
	c := auction(t)
	for _, move := range []struct {
		order string
		want  time.Duration
	}{{"ADJOURN 1", 3 * day}, {"ADJOURN 120", 5 * day}} {
		c.reply("ann", move.order)
		if got := c.stands("g1", "playing Lot 1 [North South]").Deadline.Sub(c.now); got != move.want {
			t.Errorf("after %s the deadline is in %v, want %v", move.order, got, move.want)
		}
	}
}

func TestHandovers(t *testing.T) {
	c := auction(t)
	got := c.reply("ann", "SWAP now")
	c.says(got["ann"], "You play South")
	c.says(got["bob"], "You play North")
	c.reply("bob", "BID one")
	c.stands("g1", "playing Lot 1 [South]")

	old := c.last["ann"]
	c.says(c.reply("ann", "BEQUEATH eve")["eve"], "You play South", "attached")
	c.last["ann"] = old
	c.says(c.reply("ann", "BID two")["ann"], "no longer hold")
	c.says(c.reply("eve", "BEQUEATH bob")["gm"], "already plays North")
	c.reply("eve", "BID three")
	c.stands("g1", "playing Lot 2 [North South]")
	c.verifies("g1")
}

func TestModeratorWhoPlaysSeesNothing(t *testing.T) {
	c := openClub(t, t.TempDir(), standin.System{})
	c.says(c.begin("g0", standin.Scenario)["gm"], standin.Truth)
	first := c.begin("g1", standin.Scenario, "North=gm@example.org")["gm"]
	moderators := secret.Key.In(first)[0]
	above, _, _ := strings.Cut(first, moderators)
	c.says(above, "You are the moderator")
	c.reply("bob", "BID sealedbid\nand a remark, sealedbid")
	for _, text := range []string{
		"STATUS", "HELP", "APPRAISE vase", "APPRAISE nothing", "Hello\n\nAPPRAISE nothing", "CHECK\nAPPRAISE lamp", "CHECK\nAPPRAISE nothing",
		"FOR South\nSTATUS\nEND", "CHECK\nFOR South\nSHOUT hi\nEND", "FOR South\nSHOUT hi\nEND", "FOR South\nBID other\nEND", "RESOLVE",
	} {
		c.last["gm"] = "none"
		got := c.reply("gm", text+"\nKEY "+moderators)["gm"]
		if got == "" || strings.Contains(got, "being held") || strings.Contains(first+got, standin.Truth) || strings.Contains(got, "sealedbid") {
			t.Errorf("%q is answered:\n%s", text, got)
		}
	}
}
