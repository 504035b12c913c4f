package referee

import (
	"errors"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/store"
)

func (c *club) hasBytes(id int64) bool {
	l, err := c.Club.Store.Letter(c.t.Context(), id)
	c.must(err)
	raw, err := c.Club.Store.RawLetter(c.t.Context(), l, l.Size)
	c.must(err)
	return len(raw) > 0
}

func TestOnlyMailThatBelongsToNoGameAndChangedNothingGoes(t *testing.T) {
	c := auctionWith(t, "resolve: by-moderator\n")
	spam := c.fresh("seller", advertisement)
	var kept []bool
	for _, mail := range []struct {
		raw  func() string
		kept bool
	}{
		{func() string { return spam }, false},
		{func() string { return "Received: again\r\n" + spam }, false},
		{func() string { return "Auto-Submitted: auto-generated\r\n" + c.fresh("news", "Number 1") }, false},
		{func() string { return "Subject: from nobody\r\n\r\n" + advertisement }, false},
		{func() string { return c.fresh("eve", "GAMES") }, false},
		{func() string { return c.fresh("fay", "REGISTER Never Confirmed") }, false},
		{func() string { return c.fresh("gus", "REGISTER Gus") }, true},
		{func() string { return string(c.write("gus", "CONFIRM")) }, true},
		{func() string { return string(c.write("ann", "BID plum")) }, true},
		{func() string { return c.fresh("bob", "BID held") }, true},
	} {
		c.hand(mail.raw())
		kept = append(kept, mail.kept)
	}
	for _, age := range []int{89, 1} {
		c.pass(day * time.Duration(age))
		for i, want := range kept {
			if has := c.hasBytes(int64(i + 1)); has != (want || age == 89) {
				t.Errorf("mail %d is kept: %v, after another %d days", i+1, has, age)
			}
		}
	}
	if got := c.hand(spam); len(got)+len(c.hand("Received: once more\r\n"+spam)) > 0 || c.hasBytes(1) {
		t.Error("a deleted mail was not known as a duplicate")
	}
}

func TestReferencesGoAYearAfterTheirGameEnds(t *testing.T) {
	c := auctionWith(t, "")
	ended := c.last["ann"]
	c.begin("g2", standin.Scenario+"resolve: by-moderator\n")
	running := c.last["ann"]
	c.pass(day)
	_, err := c.Orders(t.Context(), "g1", "moderator", []byte("FINISH DRAW"))
	c.must(err)
	stored := func(token string) bool {
		_, err := c.Club.Store.Ref(t.Context(), token)
		return !errors.Is(err, store.ErrNotFound)
	}
	if c.pass(364 * day); !stored(ended) {
		t.Error("a reference went before the year was over")
	}
	if c.pass(day); stored(ended) || !stored(running) {
		t.Errorf("stored: %v of the finished game, %v of the running one", stored(ended), stored(running))
	}
	c.says(c.from("ann@example.org", ended, "GAME g1\nNEW KEY")["ann"], "being held")
	if reports, err := c.Club.Store.Reports(t.Context(), "g1", "North"); err != nil || len(reports) != 2 {
		t.Errorf("%d reports are left, want the first and the last: %v", len(reports), err)
	}
}
