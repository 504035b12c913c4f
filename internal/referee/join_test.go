package referee

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/intake"
	"example.org/umpire/internal/referee/pages"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/store"
)

const halfSeated = "system: auction\nmoderator: gm@example.org\nplayers: {North: ann@example.org}\n"

// apply sends a fresh JOIN, confirms it, and returns the mail that CONFIRM causes.
func (c *club) apply(who, line string) map[string]string {
	c.t.Helper()
	c.says(c.hand(c.fresh(who, line))[who], "not signed up yet")
	return c.reply(who, "CONFIRM")
}

func (c *club) vacant(want string) {
	c.t.Helper()
	list, err := pages.Public{Club: c.Club}.Vacancies(c.t.Context(), 10)
	c.must(err)
	var got []string
	for _, v := range list {
		got = append(got, fmt.Sprint(v.ID, v.Seats))
	}
	if got := strings.Join(got, " "); got != want {
		c.t.Fatalf("the vacancies are %q, want %q", got, want)
	}
}

func TestJoinAlwaysWaitsForConfirm(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.DNS = &nameServer{}
	c.begin("g2", strings.ReplaceAll(halfSeated, "ann@", "cat@"))
	c.says(c.hand(c.sign(c.fresh("eve", "JOIN g2"), "example.org"))["eve"], "not signed up yet")
	c.says(c.reply("bob", "join g2 as sou")["bob"], "You ask for South in game g2")
	c.last["mal"] = c.last["bob"]
	c.says(c.reply("mal", "CONFIRM")["mal"], "CONFIRM did nothing")
	c.vacant("g2[South]")

	notice := c.last["bob"]
	c.says(c.reply("bob", "CONFIRM")["bob"], "You play South in game g2")
	c.says(c.reply("bob", "BID 3")["bob"], "on file")
	c.stands("g2", "playing Lot 1 [North]")
	c.stands("g1", "playing Lot 1 [North South]")
	c.vacant("")
	c.last["bob"] = notice
	c.says(c.reply("bob", "CONFIRM")["bob"], "confirmed already")
	c.verifies("g2")
}

func TestJoinAsPeopleTypeIt(t *testing.T) {
	c, _ := beginSale(t)
	c.begin("g2", halfSeated)
	for i, line := range []string{"JOIN g2", "Join game G2.", "JOIN: g2 AS south", "join g2 as North or South, please", "JOIN g2 AS North,\nSouth", "*JOIN g2*", "GAME g2\nJOIN",
		"JOIN g2 South", "join g2 north or south, please", "Join game g2: South."} {
		who := fmt.Sprint("guest", i)
		c.says(c.hand(c.fresh(who, line))[who], "you would play South")
	}
	if got := c.hand(c.fresh("james", "Hello\nNew here. Games are fun.\nJOIN g2\nJames\nJohn"))["james"]; strings.Contains(got, "Refused") {
		t.Errorf("a greeting or a name was refused:\n%s", got)
	}
	c.says(c.hand(c.fresh("eve", "JOIN g2 Nowhere"))["eve"], "then AS and any seats")
	for _, chat := range []string{"Join Longstreet", "JOIN THE FUN", "join g2 if you dare", "Leave it", "New game soon?"} {
		if got := c.reply("ann", "HELP\n"+chat)["ann"]; strings.Contains(got, "Refused") {
			t.Errorf("%q was not chat:\n%s", chat, got)
		}
	}
}

func TestTwoConfirmsRaceForOneSeat(t *testing.T) {
	c, _ := beginSale(t)
	c.begin("g2", halfSeated)
	c.hand(c.fresh("eve", "JOIN g2"))
	c.hand(c.fresh("fay", "JOIN g2"))
	c.drop("eve", "CONFIRM")
	c.drop("fay", "CONFIRM")
	// Neither commits until both have found the seat free.
	var read, done sync.WaitGroup
	letters := c.letters(store.LetterWaiting)
	read.Add(len(letters))
	for _, l := range letters {
		done.Go(func() {
			var first sync.Once
			if err := c.do(t.Context(), func(games *game.Set) error {
				_, err := intake.Read(games, l.ID)
				first.Do(func() { read.Done(); read.Wait() })
				return err
			}); err != nil {
				t.Error(err)
			}
		})
	}
	done.Wait()
	got := c.collect()
	both := got["eve"] + got["fay"]
	if strings.Count(both, "Keep this mail") != 1 || strings.Count(both, "number 1 on the waiting list") != 1 {
		t.Fatalf("want one seated and one waiting:\n%s", both)
	}
	c.verifies("g2")
}

func TestJoinShowsNobodyTheOtherSide(t *testing.T) {
	c, _ := beginSale(t)
	c.reply("gm", "DROP South")
	c.vacant("g1[South]")
	for who, refusal := range map[string]string{
		"ann": "already play North", "ann+2": "opposes it", "bob": "only its moderator can bring you back", "gm": "every side's secrets",
	} {
		c.says(c.hand(c.fresh(who, "JOIN g1"))[who], refusal)
	}
	c.says(c.apply("eve", "JOIN g1")["eve"], "has been asked to give you South")
	c.says(c.reply("gm", "REPLACE South WITH eve@example.org")["eve"], "You play South")
	c.reply("gm", "DROP North\nREPLACE moderator WITH hal@example.org")
	c.says(c.hand(c.fresh("bob", "JOIN g1 AS North"))["bob"], "has played South")
	c.says(c.hand(c.fresh("gm", "JOIN g1 AS North"))["gm"], "every side's secrets")
	c.vacant("g1[North]")
}

func TestVacantSeatGoesDownTheWaitingList(t *testing.T) {
	c, _ := beginSale(t)
	c.says(c.apply("cat", "JOIN g1 AS North")["gm"], "cat@example.org is number 1")
	c.says(c.apply("eve", "JOIN g1")["eve"], "number 2")
	c.says(c.apply("fay", "JOIN g1 AS South")["fay"], "number 3")
	got := c.reply("gm", "DROP South")
	c.says(got["eve"], "South has fallen vacant")
	if got["cat"]+got["fay"] != "" {
		t.Fatalf("the seat was offered out of turn: %v", got)
	}
	c.vacant("")
	c.says(c.apply("gus", "JOIN g1")["gus"], "number 4")
	c.says(c.reply("eve", "LEAVE g1")["fay"], "South has fallen vacant")
	c.says(c.reply("fay", "CONFIRM")["gm"], "fay@example.org", "asks to play South")
	c.says(c.reply("gm", "REPLACE South WITH fay@example.org")["fay"], "You play South")
	c.says(c.reply("gus", "GAMES")["gus"], "number 2 on the waiting list")
}

func TestJoiningARunningGameOnlyAsksTheModerator(t *testing.T) {
	c, _ := beginSale(t)
	c.reply("bob", "BID quince")
	c.reply("gm", "DROP South")
	got := c.apply("eve", "JOIN g1")
	c.says(got["gm"], "eve@example.org", "REPLACE South WITH eve@example.org")
	c.neverSays(got["eve"]+c.reply("eve", "STATUS")["eve"], "quince", "The sale goes on", "KEY umk")
	c.vacant("g1[South]")
	if again := c.apply("eve", "JOIN g1"); again["gm"] != "" {
		t.Errorf("the moderator was asked twice in a day: %s", again["gm"])
	}
	c.says(c.reply("gm", "REPLACE South WITH eve@example.org")["eve"], "You play South", "quince")
}

func TestASeatThatTheModeratorDoesNotGiveGoesDownTheList(t *testing.T) {
	c, _ := beginSale(t)
	c.apply("eve", "JOIN g1")
	c.apply("fay", "JOIN g1")
	c.reply("gm", "PAUSE\nDROP South")
	c.pass(game.OfferLife - time.Hour)
	c.reply("eve", "CONFIRM")
	if got := c.pass(game.OfferLife - time.Hour); len(got) > 0 {
		t.Fatalf("the moderator had no time to answer: %v", got)
	}
	got := c.pass(time.Hour)
	c.says(got["eve"], "has not given you the seat")
	c.says(got["fay"], "South has fallen vacant")
}

func TestGameByInvitation(t *testing.T) {
	c, _ := beginSale(t)
	c.begin("g2", halfSeated+"by_invitation: true\n")
	c.vacant("")
	c.says(c.hand(c.fresh("eve", "JOIN g2"))["eve"], "by invitation only")
}

func TestGamesIsBounded(t *testing.T) {
	c, _ := beginSale(t)
	for i := range mostListed + 1 {
		c.begin(fmt.Sprint("open", i), halfSeated)
	}
	got := c.hand(c.fresh("eve", "games"))["eve"]
	if n := strings.Count(got, "Open: South"); n != mostListed || strings.Contains(got, "open0:") || strings.Contains(got, "ann@") {
		t.Fatalf("want the latest %d games and no address, got %d:\n%s", mostListed, n, got)
	}
	c.says(c.reply("ann", "GAMES")["ann"], "Yours: North", "And 2 more")
}

// withScenario attaches a file to a mail that has no Content-Type.
func withScenario(mail, yaml string) string {
	head, text, _ := strings.Cut(mail, "\r\n\r\n")
	return head + "\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\n" + text +
		"\r\n--b\r\nContent-Type: text/plain\r\nContent-Disposition: attachment; filename=sale.yaml\r\n\r\n" + yaml + "\r\n--b--\r\n"
}

func TestSignatureDoesNotStartAGame(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.DNS, c.Club.Config.Moderators = &nameServer{}, []string{"hal@example.org"}
	c.says(c.hand(c.sign(withScenario(c.fresh("hal", "NEW GAME"), "system: auction"), "example.org"))["hal"], "is being held")
	c.vacant("")
	c.says(c.reply("hal", "CONFIRM")["hal"], "its moderator is hal@example.org")
	c.vacant("g2[North South]")
}

func TestRefusedNewGameLeavesNothing(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.Config.Limits.Scenario = 1 << 10
	for _, try := range []struct{ text, yaml, refusal string }{
		{"NEW GAME g1", halfSeated, "already a game"},
		{"NEW GAME g2\nPLAYER South = games@example.org", halfSeated, "Umpire's own address"},
		{"NEW GAME g2\nPLAYER South = bob", halfSeated, "another line was refused"},
		{"NEW GAME g2\nPLAYER East = bob@example.org", halfSeated, `No seat is called "East"`},
		{"NEW GAME g2", halfSeated + "seed: mine", "line 4"},
		{"NEW GAME g2", halfSeated + strings.Repeat("#\n", 600), "over the limit of 1 KB"},
	} {
		c.now = c.now.Add(day)
		c.hand(withScenario(c.fresh("staff", try.text), try.yaml))
		c.says(c.reply("staff", "CONFIRM")["staff"], "No game was made", try.refusal)
		if made, err := c.Club.Store.HasGame(t.Context(), "g2"); made || err != nil {
			t.Fatalf("%q made a game: %v", try.text, err)
		}
	}
}

func TestAModeratorCannotJoinUnderAPlusTag(t *testing.T) {
	c := openClub(t, t.TempDir(), standin.System{})
	c.begin("g2", halfSeated)
	c.says(c.hand(c.fresh("gm+south", "JOIN g2"))["gm+south"], "from the very address")
	got := c.apply("gm", "JOIN g2")["gm"]
	c.says(got, "You play South")
	c.neverSays(got, standin.Truth)
}

func TestOrdersBesideAJoinsConfirmAreNotDroppedInSilence(t *testing.T) {
	c, _ := beginSale(t)
	c.begin("g2", halfSeated)
	c.says(c.reply("bob", "BID gold\nJOIN g2")["bob"], "not signed up yet")
	c.says(c.reply("bob", "CONFIRM\nBID silver")["bob"], "You play South in game g2", "Nothing else in your mail was read as an order")
}
