package referee

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
)

// seatAt begins a sale in which North has an address, and returns North's key.
func seatAt(t *testing.T, address string) (*club, string) {
	c := openClub(t, t.TempDir(), standin.System{})
	who, _, _ := strings.Cut(address, "@")
	return c, keyLine.FindString(c.begin("g1", standin.Scenario, "North="+address)[who])
}

// from delivers a mail from any address, in reply to a reference if there is one.
func (c *club) from(sender, ref, text string, fields ...string) map[string]string {
	c.t.Helper()
	c.mails++
	if ref != "" {
		fields = append(fields, "In-Reply-To: <"+ref+"@example.org>")
	}
	return c.hand(fmt.Sprintf("From: %s\nTo: games@example.org\nSubject: orders\nDate: %s\nMessage-ID: <%d@example.org>\n%s\n%s\n",
		sender, c.now.Format(time.RFC1123Z), c.mails, strings.Join(append(fields, ""), "\n"), text))
}

func TestOtherSpellingsOfAMailbox(t *testing.T) {
	for _, pair := range []struct {
		registered, sender string
		same               bool
	}{
		{"ann+sfb@example.org", "ann@example.org", true},
		{"ann@example.org", "ann+phone@example.org", true},
		{"ann+sfb@example.org", "Ann+Work@Example.org", true},
		{"ann.lee@gmail.com", "annlee+x@googlemail.com", true},
		{"ann.lee@example.org", "annlee@example.org", false},
		{"ann@example.org", "ann@example.net", false},
	} {
		for _, proof := range []string{"reference", "key", "nothing"} {
			t.Run(pair.sender+" for "+pair.registered+" by "+proof, func(t *testing.T) {
				c, key := seatAt(t, pair.registered)
				who, _, _ := strings.Cut(pair.registered, "@")
				ref, text := map[string]string{"reference": c.last[who]}[proof], map[string]string{"key": key}[proof]+"\nBID plum"
				got := c.from(pair.sender, ref, text)
				counts := pair.same && proof != "nothing"
				if filed := c.bidOf("g1", "North") == "plum"; filed != counts {
					t.Errorf("filed: %v, want %v", filed, counts)
				}
				if counts && (len(got) != 1 || !strings.Contains(got[who], "plum")) {
					t.Errorf("the receipt must go to the registered address alone: %v", got)
				}
			})
		}
	}
}

func TestTheReferenceTellsTwoSpellingsAtOneTableApart(t *testing.T) {
	c := openClub(t, t.TempDir(), standin.System{})
	c.begin("g1", standin.Scenario+"resolve: at-deadline\n", "North=ann@example.org", "South=ann+south@example.org")
	c.from("ann@example.org", c.last["ann+south"], "BID pear")
	c.from("ann@example.org", c.last["ann"], "BID plum")
	if bids := c.bidOf("g1", "North") + " " + c.bidOf("g1", "South"); bids != "plum pear" {
		t.Errorf("the bids are %q", bids)
	}
}

const home = "home@example.net"

// withAlias has Ann confirm an alias, and returns her key.
func withAlias(t *testing.T) (*club, string) {
	c, key := seatAt(t, "ann@example.org")
	got := c.from(home, c.last["ann"], "BID first")
	c.says(got["ann"], "being held", "send that CONFIRM from there")
	got2 := c.from(home, c.last["ann"], "CONFIRM")
	c.says(got2["ann"], "on file", "first", "you can also reply")
	c.neverSays(got["home"]+got2["home"], "first", "North")
	return c, key
}

func TestAnAliasCountsWithProofUntilTheKeyOrThePlayerIsReplaced(t *testing.T) {
	counts := func(c *club, ref, key string) bool {
		bid := fmt.Sprint("bid", c.mails)
		c.from(home, ref, key+"\nBID "+bid)
		return c.bidOf("g1", "North") == bid
	}
	c, key := withAlias(t)
	if !counts(c, c.last["ann"], "") || !counts(c, "", key) || counts(c, "", "") || counts(c, c.last["bob"], "") {
		t.Error("an alias must count with its seat's reference or key, and only so")
	}
	for who, change := range map[string]string{
		"ann": "NEW KEY",
		"gm":  "REPLACE North WITH cy@example.org\nREPLACE North WITH ann@example.org",
	} {
		c, _ := withAlias(t)
		if c.reply(who, change); counts(c, c.last["ann"], "") {
			t.Errorf("it still counts after %s", change)
		}
	}
	c, _ = withAlias(t)
	if c.reply("gm", "REPLACE South WITH "+home); counts(c, c.last["ann"], "") {
		t.Error("it still counts, though it holds another seat")
	}
}

func TestWhatAddsNoAlias(t *testing.T) {
	for name, try := range map[string]func(c *club, report string){
		"CONFIRM to an older mail": func(c *club, report string) { c.from(home, report, "CONFIRM") },
		"CONFIRM from the registered address": func(c *club, _ string) {
			c.says(c.reply("ann", "CONFIRM")["ann"], "on file")
		},
		"CONFIRM to a notice of another's mail": func(c *club, report string) {
			c.from("eve@example.net", report, "BID forged")
			c.from(home, c.last["ann"], "CONFIRM")
		},
		"CONFIRM to a notice that has lapsed": func(c *club, _ string) {
			notice := c.last["ann"]
			c.reply("ann", "BID since")
			c.from(home, notice, "CONFIRM")
		},
		"CONFIRM with others copied in": func(c *club, _ string) { c.from(home, c.last["ann"], "CONFIRM", "Cc: eve@example.net") },
	} {
		t.Run(name, func(t *testing.T) {
			c, _ := seatAt(t, "ann@example.org")
			report := c.last["ann"]
			c.from(home, report, "BID first")
			try(c, report)
			if c.from(home, c.last["ann"], "BID plum"); c.bidOf("g1", "North") == "plum" {
				t.Error("the address plays")
			}
		})
	}
}

func TestAKeyFromAnUnknownAddressIsHeldAndCanMakeAnAlias(t *testing.T) {
	c, key := seatAt(t, "ann@example.org")
	c.says(c.from(home, "", key+"\nBID plum")["ann"], "being held", home)
	c.says(c.from(home, c.last["ann"], "CONFIRM")["ann"], "on file", "plum")
}

func TestTheGameAddressAsAGroupOrRedirect(t *testing.T) {
	group := func(name string) string {
		return fmt.Sprintf("Precedence: list\nList-ID: The club <%s.example.org>\nList-Post: <https://example.org/post>, <mailto:%[1]s@example.org>", name)
	}
	const ann, rewritten, redirect = "ann@example.org", "Ann via Games <games@example.org>", "X-MS-Exchange-Inbox-Rules-Loop: games@example.org"
	const original = "\nX-Original-From: Ann <ann@example.org>"
	for _, mail := range []struct {
		name, from, fields string
		proven, unproven   string // what comes of it with a reference, and without
	}{
		{"our group", ann, group("games"), "on file", "being held"},
		{"our redirect", ann, redirect, "on file", "being held"},
		{"From rewritten", rewritten, group("games") + original, "on file", "being held"},
		{"only the sender kept", rewritten, group("games") + "\nX-Original-Sender: " + ann, "on file", "being held"},
		{"another list", ann, group("chat"), "on file", ""},
		{"another list, then our redirect", ann, group("chat") + "\n" + redirect, "on file", ""},
		{"another list's word", "Ann via Chat <chat@example.org>", group("chat") + original, "", ""},
		{"another list as us", rewritten, group("chat") + original, "", ""},
		{"no list", rewritten, original[1:], "", ""},
		{"a robot", ann, group("games") + "\nAuto-Submitted: auto-replied", "", ""},
		{"a robot, rewritten", rewritten, group("games") + "\nX-Original-From: no-reply@example.org", "", ""},
	} {
		t.Run(mail.name, func(t *testing.T) {
			c, _ := seatAt(t, ann)
			for _, try := range []struct{ ref, want string }{{c.last["ann"], mail.proven}, {"", mail.unproven}} {
				got := c.from(mail.from, try.ref, "BID plum", mail.fields)
				if c.says(got["ann"], try.want); try.want == "" && len(got) > 0 {
					t.Errorf("it was answered: %v", got)
				}
			}
		})
	}
}

func TestAGroupsSignatureProvesNoAuthor(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.DNS = &nameServer{}
	raw := "List-ID: <games.example.org>\r\nX-Original-From: ann@example.org\r\n" + c.fresh("games", "BID plum")
	c.says(c.hand(c.sign(raw, "example.org"))["ann"], "being held")
}
