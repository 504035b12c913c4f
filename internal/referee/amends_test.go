package referee

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
)

// scan does after a time what a daemon's round does, short of sending.
func (c *club) scan(after time.Duration) {
	c.now = c.now.Add(after)
	c.must(c.NoteScan(c.t.Context(), c.now, true))
	c.must(c.Tick(c.t.Context()))
}

func (c *club) hourly(hours int) {
	for range hours {
		c.scan(time.Hour)
	}
}

func (c *club) dueAfter(start time.Time, hours int) {
	c.t.Helper()
	if got := c.stands("g1", "playing Lot 1 [North South]").Deadline.Sub(start); got != time.Duration(hours)*time.Hour {
		c.t.Fatalf("the deadline is %v after the start, want %dh", got, hours)
	}
}

func TestUnreadMailbox(t *testing.T) {
	// The step has 72 hours, so its last day begins at 48.
	for name, tc := range map[string]struct {
		gaps []int
		from int
		due  int
	}{
		"before the last day": {from: 1, gaps: []int{47}, due: 72},
		"six hours":           {from: 50, gaps: []int{6}, due: 72},
		"seven hours":         {from: 50, gaps: []int{7}, due: 79},
		"twice four":          {from: 50, gaps: []int{4, 4}, due: 80},
		"past the deadline":   {from: 62, gaps: []int{15}, due: 87},
	} {
		t.Run(name, func(t *testing.T) {
			c := auction(t)
			start := c.now
			c.hourly(tc.from)
			for _, gap := range tc.gaps {
				c.scan(time.Duration(gap) * time.Hour)
			}
			c.hourly(2)
			c.dueAfter(start, tc.due)
			got := c.collect()
			for _, who := range []string{"ann", "bob", "gm"} {
				if n := strings.Count(got[who], "nobody loses a turn"); n != min(1, tc.due-72) {
					t.Errorf("%s was told %d times", who, n)
				}
			}
		})
	}
}

func TestOrderThatCameDuringAnOutageIsOnTime(t *testing.T) {
	c := auction(t)
	c.scan(0)
	c.now = c.now.Add(4 * day)
	c.drop("bob", "BID one")
	c.scan(time.Hour)
	c.stands("g1", "playing Lot 1 [North]")
	// A daemon that runs only daily must still close the step.
	c.scan(day + time.Minute)
	c.stands("g1", "playing Lot 2 [North South]")
}

func TestLetterDoesNotPutOffAmends(t *testing.T) {
	c := auction(t)
	c.hourly(50)
	c.drop("bob", "BID one")
	c.scan(7 * time.Hour)
	c.says(c.collect()["ann"], "has moved by 7 hours")
}

func unsentAuction(t *testing.T) (*club, []store.Mail) {
	c := openClub(t, t.TempDir(), standin.System{})
	_, err := c.NewGame(t.Context(), scenario.Request{ID: "g1", Data: []byte(standin.Scenario)}, "seed")
	c.must(err)
	mails, err := c.Club.Store.Outbox(t.Context())
	c.must(err)
	return c, mails
}

func TestUnsentReportMovesTheDeadline(t *testing.T) {
	c, _ := unsentAuction(t)
	start := c.now
	for range 100 {
		c.hourly(1)
		c.must(c.NoteSending(t.Context(), c.now))
	}
	if got := c.collect(); strings.Contains(got["ann"], "nobody loses") {
		t.Fatalf("told before the time lost was known: %s", got["ann"])
	}
	c.must(c.NoteSending(t.Context(), c.now))
	c.hourly(3)
	c.dueAfter(start, 172)
	if got := c.collect()["bob"]; strings.Count(got, "has moved by 4 days 4 hours") != 1 {
		t.Errorf("bob got: %s", got)
	}
}

func TestOnePlayersMailboxMovesNothing(t *testing.T) {
	c, mails := unsentAuction(t)
	for _, m := range mails {
		switch m.To {
		case "ann@example.org":
			c.must(c.Club.Store.Postpone(t.Context(), m.ID, c.now.Add(time.Hour), "452 full"))
		case "bob@example.org":
			c.must(c.Club.Store.GiveUp(t.Context(), m.ID, "550 no such user"))
		}
	}
	for range 72 {
		c.hourly(1)
		c.must(c.NoteSending(t.Context(), c.now))
	}
	c.stands("g1", "playing Lot 2 [North South]")
	if got := c.collect()["gm"]; strings.Count(got, "550 no such user") != 1 {
		t.Errorf("the moderator got: %s", got)
	}
}

func TestSetAsideLetterIsReadAgain(t *testing.T) {
	breakages(t, "SHOUT fire", func(c *club, mend func()) {
		c.says(c.reply("ann", "BID one\nSHOUT fire")["staff"], "umpire mail retry 1")
		mend()
		_, err := c.Reread(c.t.Context(), 1)
		c.must(err)
		c.stands("g1", "paused Lot 1 [South]")
		if _, err := c.Reread(c.t.Context(), 1); err == nil {
			c.t.Fatalf("a letter was read twice")
		}
	})
}
