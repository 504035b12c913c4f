package referee

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb"
)

// auctionAt returns a club whose game g1 has reached a lot, with no bids.
func auctionAt(t *testing.T, lot int) *club {
	c := openClub(t, t.TempDir(), standin.System{})
	c.begin("g1", standin.Scenario)
	for range lot - 1 {
		c.reply("gm", "RESOLVE")
	}
	return c
}

func (c *club) rulesState(id string) []byte {
	c.t.Helper()
	g, err := c.Club.Store.Game(c.t.Context(), id)
	c.must(err)
	return g.State
}

func (c *club) exported(id string) (r record.Record) {
	c.t.Helper()
	data, err := c.Export(c.t.Context(), id)
	c.must(err)
	c.must(json.Unmarshal(data, &r))
	return r
}

func (c *club) neverSays(text string, phrases ...string) {
	c.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			c.t.Fatalf("%q is in:\n%s", phrase, text)
		}
	}
}

func TestRollbackKeepsOrdersAndWaitsForTheDeadline(t *testing.T) {
	c := auctionAt(t, 1)
	c.reply("ann", "BID gold")
	c.reply("bob", "BID lead")
	first := c.rulesState("g1")
	c.reply("ann", "Hello!\nBID silver")
	c.pass(day)

	got := c.reply("gm", "Rollback.")
	c.says(got["ann"], "from Lot 2 to Lot 1", "Your bid: gold", "for Lot 2", "BID silver", "Friday 5 March")
	c.neverSays(got["ann"], "Hello", "not for the game", "closes when everyone")
	c.neverSays(got["bob"], "silver", "gold", standin.Truth)
	c.reply("bob", "BID tin")
	c.pass(3*day - time.Minute)
	c.stands("g1", "playing Lot 1 []")
	c.pass(time.Minute)
	c.stands("g1", "playing Lot 2 [North South]")

	c.reply("gm", "ROLLBACK\nFOR South\nBID lead\nEND\nRESOLVE")
	if again := c.rulesState("g1"); !bytes.Equal(again, first) {
		t.Errorf("the same orders gave %s, and before that %s", again, first)
	}
	c.verifies("g1")
}

func TestRollbackAsPeopleWriteIt(t *testing.T) {
	for text, lot := range map[string]int{
		"ROLLBACK": 3, "roll back": 3, "ROLLBACK 2": 2, "Rollback 3 steps.": 1, "ROLL BACK 1 STEP": 3,
		"ROLLBACK TO lot 2": 2, "STEP Lot 4\nROLLBACK": 3, "ANNOUNCE\nSorry.\nEND\nROLLBACK": 3,
	} {
		c := auctionAt(t, 4)
		c.neverSays(c.reply("gm", text)["gm"], "Refused")
		c.stands("g1", fmt.Sprintf("playing Lot %d [North South]", lot))
	}
	for _, text := range []string{"Rollback is a last resort", "ROLLBACK\nThe second bid was too high."} {
		c := auctionAt(t, 4)
		c.says(c.reply("gm", text)["gm"], "would reach nobody")
		c.stands("g1", "playing Lot 4 [North South]")
	}
}

func TestRefusedRollbackDoesNothing(t *testing.T) {
	c := auctionAt(t, 3)
	before := c.exported("g1").Seal
	for text, want := range map[string]string{
		"ROLLBACK 3":                        "2 steps at most",
		"ROLLBACK 0":                        "ROLLBACK 3 to undo three",
		"ROLLBACK some\nAPPRAISE vase":      "Nothing in your mail",
		"ROLBACK\nAPPRAISE vase":            "Nothing in your mail",
		"ROLLBACK TO Lot 9":                 "Lot 2 and Lot 1",
		"ROLLBACK TO Lot 3":                 "is the open step",
		"ROLLBACK\nROLLBACK":                "once in a mail",
		"RESOLVE\nROLLBACK":                 "Write ROLLBACK first",
		"APPRAISE vase\nROLLBACK":           "Write ROLLBACK first",
		"ROLLBACK\nPAUSE\nEXTEND 1d":        "whole or not",
		"ROLLBACK\nAPPRAISE nothing\nPAUSE": "too little",
		"CHECK\nROLLBACK\nRESOLVE":          "would reopen Lot 2",
		"CHECK\nROLLBACK 7":                 "2 steps at most",
	} {
		c.last["gm"] = c.moderatorsRef()
		got := c.reply("gm", text)
		if c.says(got["gm"], want); len(got) > 1 || c.exported("g1").Seal != before {
			t.Errorf("%q had an effect: %v", text, got)
		}
	}
	c.reply("ann", "ROLLBACK")
	c.stands("g1", "playing Lot 3 [North South]")
	c.says(auctionAt(t, 1).reply("gm", "ROLLBACK")["gm"], "nothing to roll back")
}

// moderatorsRef returns a reference that no chain of fruitless replies leads to.
func (c *club) moderatorsRef() string {
	c.reply("gm", "STATUS")
	return c.last["gm"]
}

func TestRollbackSentTwiceCountsOnce(t *testing.T) {
	c := auctionAt(t, 4)
	answered := c.last["gm"]
	c.reply("gm", "ROLLBACK")
	c.last["gm"] = answered
	c.says(c.reply("gm", "ROLLBACK")["gm"], "has since closed or been rolled back")
	c.stands("g1", "playing Lot 3 [North South]")
	c.reply("gm", "ROLLBACK")
	c.stands("g1", "playing Lot 2 [North South]")

	reports, err := c.Club.Store.Reports(t.Context(), "g1", "North")
	c.must(err)
	var undone []bool
	for _, r := range reports {
		undone = append(undone, r.Undone)
	}
	// Four lots, and two notices.
	if want := []bool{false, false, true, true, true, false}; !slices.Equal(undone, want) {
		t.Errorf("undone reports: %v, want %v", undone, want)
	}
}

func TestRollbackUndoesTheRulesHandoversButNoReplacement(t *testing.T) {
	c := auctionAt(t, 2)
	c.reply("ann", "BID gold\nSWAP now")
	c.reply("gm", "REPLACE South WITH cy@example.org") // in Ann's place
	c.reply("bob", "BID lead")                         // for North
	got := c.reply("gm", "ROLLBACK")
	c.says(got["cy"], "You play North", "BID gold")
	c.says(got["bob"], "You play South", "BID lead")
	c.neverSays(got["bob"], "gold")
	c.neverSays(got["cy"]+got["ann"], "lead")
	history, err := c.Club.Store.HistoryEntries(t.Context(), "g1", "North", 100, 100)
	if c.must(err); len(history) != 4 { // the two reports from before the swap, the new key, the notice
		t.Errorf("North's page lists %+v", history)
	}
	c.says(c.reply("ann", "BID tin")["ann"], "no longer")
	c.reply("cy", "BID tin")
	c.stands("g1", "playing Lot 1 [South]")
	c.verifies("g1")
}

func TestRollbackHoldsTimersAndPauses(t *testing.T) {
	c := auctionAt(t, 1)
	c.reply("ann", "ALARM 2")
	c.reply("gm", "RESOLVE")
	c.says(c.pass(5 * time.Hour)["bob"], "The bell rings")
	c.reply("gm", "ROLLBACK")
	c.neverSays(c.pass(day - time.Minute)["bob"], "The bell rings")
	c.says(c.pass(time.Minute)["bob"], "The bell rings")
	c.reply("gm", "PAUSE\nRESOLVE")
	c.reply("gm", "ROLLBACK")
	c.stands("g1", "paused Lot 1 [North South]")
	c.verifies("g1")
}

func TestReopeningCommitsANewSeed(t *testing.T) {
	c := auctionAt(t, 2)
	c.reply("gm", "ROLL 1d6")
	c.reply("ann", "BID gold")
	c.reply("gm", "FINISH DRAW")
	told := c.reply("gm", "ROLLBACK\nROLL 1d6")["ann"]
	c.says(told, "reopened the game at Lot 2", "Your bid: gold", "Roll 2:")
	c.stands("g1", "playing Lot 2 [South]")
	if r := c.exported("g1"); r.Seed != "" || !slices.Equal(r.SpentSeeds, []string{"seed"}) {
		t.Errorf("a game in play exports the seeds %q and %q", r.SpentSeeds, r.Seed)
	}
	c.reply("bob", "CONCEDE")
	c.reply("bob", "CONFIRM")
	c.says(told, record.Hash([]byte(c.exported("g1").Seed)))
	c.says(c.reply("gm", "ROLLBACK")["bob"], "Your concession is undone")
	c.stands("g1", "playing Lot 2 [South]")
	c.reply("gm", "ROLLBACK\nRESOLVE")
	c.verifies("g1")

	for want, tamper := range map[string]func(*record.Record, *record.Entry){
		"seed 2 is not the one":  func(r *record.Record, _ *record.Entry) { r.SpentSeeds[1] = "oak" },
		"has 1 spent seed":       func(r *record.Record, _ *record.Entry) { r.SpentSeeds = r.SpentSeeds[1:] },
		"and only then":          func(r *record.Record, last *record.Entry) { last.SeedHash = r.Opening.SeedHash },
		"does not lead back":     func(_ *record.Record, last *record.Entry) { last.Undoes++ },
		"does not lead back to ": func(_ *record.Record, last *record.Entry) { last.Undoes = last.N + 1 },
	} {
		r := c.exported("g1")
		tamper(&r, &r.Journal[len(r.Journal)-3]) // before the last close and the end
		_, seal, err := r.Opening.Sealed()
		c.must(err)
		for i := range r.Journal {
			_, err = r.Journal[i].SealAfter(seal)
			c.must(err)
			seal = r.Journal[i].Seal
		}
		r.Seal = seal
		data, err := json.Marshal(r)
		c.must(err)
		if _, err := record.Verify(data, c.Club.Systems); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// However play and rollbacks are mixed, a rollback restores the state from
// before its close, closing again gives the same bytes, and the record replays.
func TestRandomRollbacks(t *testing.T) {
	orders := []string{"PASS", "CANCEL", "SOP\nhold\nEND", "TO Kongo: close up now", "TO FLEET P1: turn to port", "TO CLEAR: yield or burn"}
	for seed := range uint64(4) {
		dice := rand.New(rand.NewPCG(seed, 0))
		c := openClub(t, t.TempDir(), sfb.System{})
		c.begin("g1", skirmish+"resolve: by-moderator\n")
		enter := func(seat rules.Seat, text string) Receipt {
			receipt, err := c.Orders(t.Context(), "g1", string(seat), []byte(text))
			c.must(err)
			return receipt
		}
		var before, after [][]byte // each close that stands
		for range 50 {
			switch n := dice.IntN(10); {
			case n < 4:
				enter([]rules.Seat{"Kongo", "Xerxes", "Talon"}[dice.IntN(3)], orders[dice.IntN(len(orders))])
			case n < 8 || len(before) == 0:
				before = append(before, c.rulesState("g1"))
				enter(rules.Moderator, "RESOLVE")
				after = append(after, c.rulesState("g1"))
			default:
				to := len(before) - 1 - dice.IntN(min(3, len(before)))
				text, want, stand := fmt.Sprint("ROLLBACK ", len(before)-to), before[to], to
				if n == 9 {
					text, want, stand = text+"\nRESOLVE", after[to], to+1
				}
				if enter(rules.Moderator, text).Refused || !bytes.Equal(c.rulesState("g1"), want) {
					t.Fatalf("seed %d: %q left\n%s\nwant\n%s", seed, text, c.rulesState("g1"), want)
				}
				before, after = before[:stand], after[:stand]
			}
		}
		c.verifies("g1")
	}
}

func TestRollbackOfAReviewMisreadsNoOrder(t *testing.T) {
	c := openClub(t, t.TempDir(), sfb.System{})
	c.begin("g1", skirmish+"review: true\n")
	c.reply("gm", "RESOLVE")
	c.reply("gm", "RESOLVE")
	undone := c.last["ann"]
	c.reply("gm", "ROLLBACK")
	c.last["ann"] = undone
	c.says(c.reply("ann", "TO Xerxes: apricot")["ann"], "answers a step that has closed")

	c.reply("bob", "SOP\nbanana\nEND") // late, for the step under review
	c.says(c.reply("gm", "ROLLBACK")["bob"], "no longer stand", "banana")
}

func TestRollbackReturnsAModeratorWhoPlaysOnlyTheirOwnOrders(t *testing.T) {
	c := auctionAt(t, 2)
	c.reply("gm", "APPRAISE vase")
	c.reply("gm", "REPLACE moderator WITH ann@example.org")
	enter := func(text string) string {
		_, err := c.Orders(t.Context(), "g1", "moderator", []byte(text))
		c.must(err)
		return c.collect()["ann"]
	}
	got := enter("ROLLBACK")
	c.says(got, "from Lot 2 to Lot 1")
	c.neverSays(got, "APPRAISE")
	enter("RESOLVE")
	enter("APPRAISE clock")
	c.says(enter("ROLLBACK"), "APPRAISE clock")
}
