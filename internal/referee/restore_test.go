package referee

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A loss is a club that has been backed up, and the mail that has come since.
type loss struct {
	*club
	backup  string
	mailbox []store.Arrival
}

func backUp(c *club, dir string) *loss {
	l := &loss{club: c, backup: filepath.Join(dir, "monday.db")}
	c.must(c.Club.Store.Backup(c.t.Context(), l.backup, c.now))
	return l
}

// mail delivers a mail a minute after the last, and leaves it in the mailbox.
func (l *loss) mail(raw string) map[string]string {
	l.now = l.now.Add(time.Minute)
	l.mailbox = append(l.mailbox, store.Arrival{Raw: []byte(raw), Arrived: l.now})
	return l.hand(raw)
}

func (l *loss) reply(who, text string) map[string]string {
	return l.mail(strings.Replace(string(l.write(who, text)), "Re: the game", "Re: g1", 1))
}

// restore returns the club as the backup and the mailbox give it back, with the mail that this causes.
func (l *loss) restore(dir string) (*club, map[string]string) {
	_, err := store.Restore(l.t.Context(), dir, l.backup, l.now)
	l.must(err)
	c := openClub(l.t, dir, standin.System{})
	c.now, c.mails = l.now.Add(2*time.Hour), l.mails
	_, err = c.Club.Store.Receive(c.t.Context(), l.mailbox...)
	c.must(err)
	return c, c.pass(0)
}

func (c *club) bidOf(id string, seat rules.Seat) string {
	c.t.Helper()
	shown, err := c.Show(c.t.Context(), id, string(seat), false)
	c.must(err)
	return regexp.MustCompile(`"Bid":"(\w*)"`).FindStringSubmatch(string(shown.State))[1]
}

func (c *club) resolve(id string) map[string]string {
	c.t.Helper()
	_, err := c.Resolve(c.t.Context(), id)
	c.must(err)
	return c.collect()
}

var keyLine = regexp.MustCompile(`KEY umk\w+`)

func TestARestoreBringsBackTheOrdersOfTheOpenStep(t *testing.T) {
	for name, play := range map[string]func(*loss){
		"a reply to a receipt": func(l *loss) {
			l.reply("ann", "BID first")
			l.reply("ann", "BID plum")
		},
		"a reply to a reminder": func(l *loss) {
			l.says(l.pass(2 * day)["ann"], "reminder")
			l.reply("ann", "BID plum")
		},
		"CONFIRM of a held mail": func(l *loss) {
			l.says(l.mail(l.fresh("ann", "BID plum"))["ann"], "being held")
			l.reply("ann", "CONFIRM")
		},
		"a reply after NEW KEY": func(l *loss) {
			l.reply("ann", "NEW KEY")
			l.reply("ann", "BID plum")
		},
		"the new key": func(l *loss) {
			key := keyLine.FindString(l.reply("ann", "NEW KEY")["ann"])
			l.mail(l.fresh("ann", key+"\nBID plum"))
		},
		"a replacement's reply": func(l *loss) {
			l.reply("gm", "REPLACE North WITH cy@example.org")
			l.reply("cy", "BID plum")
		},
		"a reply from an alias": func(l *loss) {
			for _, text := range []string{"BID first", "CONFIRM", "BID plum"} {
				l.last["home"] = l.last["ann"]
				l.reply("home", text)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := backUp(auctionWith(t, ""), t.TempDir())
			play(l)
			c, _ := l.restore(t.TempDir())
			if before, after := l.bidOf("g1", "North"), c.bidOf("g1", "North"); before != "plum" || after != "plum" {
				t.Errorf("the bid was %q, and after the restore is %q", before, after)
			}
		})
	}
}

func TestARestoreBringsBackWhatAnAnswerWasFor(t *testing.T) {
	l := backUp(auctionWith(t, ""), t.TempDir())
	l.says(l.reply("ann", "PRESS TO South\nShall we talk?")["ann"], "Did you mean this?")
	l.reply("ann", "YES")
	l.reply("bob", "Gladly.")
	l.mail(l.fresh("eve", "JOIN g1"))
	l.reply("eve", "CONFIRM")
	_, got := l.restore(t.TempDir())
	l.says(got["bob"], "North writes to South", "Shall we talk?")
	l.says(got["ann"], "South writes to North", "Gladly.")
	l.says(got["eve"], "you are number 1 on the waiting list")
}

func TestOrdersForLaterStepsWaitForThem(t *testing.T) {
	l := backUp(auctionWith(t, ""), t.TempDir())
	bids := []string{"plum", "pear", "fig"}
	for i, bid := range bids {
		if i == 2 {
			l.reply("gm", "REPLACE North WITH cy@example.org")
			l.reply("cy", "BID "+bid)
		} else {
			l.reply("ann", "BID "+bid)
		}
		l.pass(3 * day)
	}
	c, got := l.restore(t.TempDir())
	c.says(got["ann"], "not open again yet")
	c.says(got["gm"], "Mail that answers later steps is kept")
	for _, bid := range bids {
		if filed := c.bidOf("g1", "North"); filed != bid {
			t.Errorf("the bid is %q, want %q", filed, bid)
		}
		got = c.resolve("g1")
		c.neverSays(got["ann"]+got["cy"], "CONFIRM", "not open again yet")
	}
	if kept := c.letters(store.LetterEarly); len(kept) > 0 {
		t.Errorf("%d letters are still kept", len(kept))
	}
	c.verifies("g1")
}

func TestTheModeratorsMailClosesItsStepsAgain(t *testing.T) {
	l := backUp(auctionWith(t, ""), t.TempDir())
	for _, bid := range []string{"plum", "pear"} {
		l.reply("ann", "BID "+bid)
		l.reply("gm", "RESOLVE")
	}
	l.reply("ann", "BID fig")
	c, _ := l.restore(t.TempDir())
	c.stands("g1", "paused Lot 3 [South]")
}

func TestResumeNeedsNoStep(t *testing.T) {
	l := backUp(auctionWith(t, ""), t.TempDir())
	l.pass(3 * day)
	c, _ := l.restore(t.TempDir())
	c.last = l.last
	c.reply("gm", "RESUME")
	c.stands("g1", "playing Lot 1 [North South]")
}

func TestAFreshMailOfALostStepReplacesNoOrder(t *testing.T) {
	c, first := beginSale(t)
	l := backUp(c, t.TempDir())
	l.reply("ann", "BID plum")
	l.pass(4 * day)
	l.pass(2 * time.Hour)
	l.says(l.mail(l.fresh("ann", keyLine.FindString(first["ann"])+"\nBID pear"))["ann"], "on file")
	c, got := l.restore(t.TempDir())
	c.says(got["ann"], "being held", "does not say which step", "pear")
	if bid := c.bidOf("g1", "North"); bid != "plum" {
		t.Errorf("the first step's bid is %q", bid)
	}
}

func TestALostReferenceProvesNoMoreThanAStoredOne(t *testing.T) {
	l := backUp(auctionWith(t, ""), t.TempDir())
	l.pass(2 * day)
	reminder := l.last["ann"]
	c, _ := l.restore(t.TempDir())

	c.last["bob"] = reminder
	c.says(c.reply("bob", "BID stolen")["bob"], "being held")
	c.last["ann"] = reminder[:len(reminder)-3] + "aaa"
	c.says(c.reply("ann", "BID forged")["ann"], "being held")
	c.last["ann"] = reminder
	c.says(c.reply("ann", "NEW KEY")["ann"], "your new key")
	c.last["ann"] = reminder
	c.says(c.reply("ann", "BID replaced")["ann"], "being held")
	if bids := c.bidOf("g1", "North") + c.bidOf("g1", "South"); bids != "" {
		t.Errorf("%q was filed", bids)
	}
}

func TestMailForAGameThatTheBackupLacksWaitsForIt(t *testing.T) {
	l := backUp(openClub(t, t.TempDir(), standin.System{}), t.TempDir())
	l.begin("g1", standin.Scenario)
	l.reply("ann", "BID plum")
	c, got := l.restore(t.TempDir())
	c.says(got["staff"], "Make the game again")
	c.begin("g1", standin.Scenario)
	c.says(c.pass(0)["ann"], "on file", "plum")
}
