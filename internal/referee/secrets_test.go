package referee

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"example.org/umpire/internal/secret"
)

// withFile returns a reply with one attachment.
func (c *club) withFile(who, text, kind, name, data string) string {
	body := fmt.Sprintf("--b\n\n%s\n--b\nContent-Type: %s; name=%s\nContent-Transfer-Encoding: base64\n\n%s\n--b--",
		text, kind, name, base64.StdEncoding.EncodeToString([]byte(data)))
	return c.shaped(who, "multipart/mixed; boundary=b", body)
}

func (c *club) shaped(who, kind, body string) string {
	return strings.Replace(string(c.write(who, body)), "text/plain; charset=utf-8", kind, 1)
}

func (c *club) omits(text string, phrases ...string) {
	c.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			c.t.Fatalf("%q is in:\n%s", phrase, text)
		}
	}
}

func TestSecretsReachNobodyElse(t *testing.T) {
	c, first := beginSale(t)
	var seen bytes.Buffer
	c.Club.Log = slog.New(slog.NewTextHandler(&seen, nil))
	key, ref := secret.Key.In(first["ann"])[0], c.last["ann"]
	wrapped := "KEY " + key[:9] + "\n" + key[9:] + "\nRef: " + ref[:4] + "\n" + ref[4:]
	for _, raw := range []string{
		string(c.write("ann", "PRESS TO South\n"+wrapped+"\nEND")),
		string(c.write("ann", "NOTE\n"+first["ann"]+"\nEND")),
		strings.Replace(string(c.write("ann", "BID "+key)), "the game", key, 1),
		strings.Replace(c.fresh("ann", "PASS"), "games@", "games+"+key+"@", 1),
		c.withFile("ann", "see this", "text/csv", "a.csv", wrapped),
		c.withFile("ann", "and this", "text/csv", "b.csv", strings.Join(strings.Split(key, ""), "\x00")+"\x00"),
		c.withFile("ann", "PASS", "application/rtf", "c.rtf", wrapped),
	} {
		c.must(c.Deliver(t.Context(), []byte(raw)))
	}
	c.must(c.Deliver(t.Context(), c.write("gm", "RESOLVE")))
	mails, err := c.Club.Store.Outbox(t.Context())
	c.must(err)
	files := 0
	for _, m := range mails {
		if seen.WriteString(m.Subject); m.To == "ann@example.org" {
			continue
		}
		raw, err := c.Club.Store.RawMail(t.Context(), m.ID)
		c.must(err)
		l := c.opened(raw)
		seen.WriteString(l.Text + l.Quoted + l.Signature)
		for _, f := range l.Files {
			files++
			seen.Write(bytes.ReplaceAll(f.Data, []byte{0}, nil))
		}
	}
	if files < 2 {
		t.Fatalf("only %d files were passed on", files)
	}
	c.says(c.collect()["ann"], "c.rtf has a key or reference in it")
	c.verifies("g1")
	record, err := c.Export(t.Context(), "g1")
	c.must(err)
	c.says(seen.String(), secret.Scrubbed, "letter read")
	c.omits(seen.String()+string(record), key[9:], ref[4:], "a.csv\"")
}

func TestCopiedSecretsAreReplaced(t *testing.T) {
	const cc = "Cc: eve@example.org\n"
	for name, test := range map[string]struct {
		mail func(c *club, key string) string
		held bool
	}{
		"by key": {mail: func(c *club, key string) string { return cc + c.fresh("ann", "KEY "+key[:9]+"\n"+key[9:]+"\nPASS") }},
		"by blind copy": {mail: func(c *club, _ string) string {
			return strings.Replace(string(c.write("ann", "PASS")), "games@", "bob@", 1)
		}},
		"unreadable": {mail: func(c *club, _ string) string { return cc + c.shaped("ann", "multipart/encrypted", "x") }},
		"by a rival": {mail: func(c *club, _ string) string {
			return cc + strings.Replace(string(c.write("ann", "PASS")), "ann@", "bob@", 1)
		}},
		"from another address": {held: true, mail: func(c *club, _ string) string {
			return cc + strings.Replace(string(c.write("ann", "BID ten")), "ann@", "work@", 1)
		}},
		"too late": {held: true, mail: func(c *club, _ string) string {
			late := c.write("ann", "BID ten")
			c.reply("gm", "RESOLVE")
			return cc + string(late)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			c, first := beginSale(t)
			key, stolen := secret.Key.In(first["ann"])[0], c.write("ann", "BID one")
			c.says(c.hand(test.mail(c, key))["ann"], "your new key")
			if test.held {
				c.says(c.reply("ann", "CONFIRM")["ann"], "is confirmed", "Your bid: ten")
			}
			c.says(c.hand(string(stolen))["ann"], "is being held")
			c.says(c.hand(c.fresh("ann", "KEY "+key+"\nBID two"))["ann"], "is being held")
		})
	}
}

func TestAForgerChangesNothing(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.Config.Limits.ProvenPerHour = 3
	replaced := c.last["ann"]
	c.reply("ann", "BID ten\nNEW KEY")
	before, live := c.stands("g1", "playing Lot 1 [South]"), c.last["ann"]
	c.last["ann"] = replaced
	for _, text := range []string{"CANCEL", "BID nothing", "STATUS\nBID nothing", "CHECK\nBID one", "NEW KEY", "CONFIRM", "WAIT", "hello"} {
		for _, raw := range []string{c.fresh("ann", text), strings.Replace(string(c.write("ann", text)), "games@", "games+g2@", 1)} {
			got := c.hand("Reply-To: eve@example.org\n" + raw)
			if delete(got, "ann"); len(got) > 0 {
				t.Fatalf("%q reached others: %v", text, got)
			}
		}
		c.last["ann"] = replaced
	}
	if after := c.stands("g1", "playing Lot 1 [South]"); fmt.Sprint(after.Deadline) != fmt.Sprint(before.Deadline) {
		t.Errorf("the deadline moved to %v", after.Deadline)
	}
	c.last["ann"] = live
	c.says(c.reply("ann", "STATUS")["ann"], "Your bid: ten")
}

func TestAReplyToAllIsHeldForItsOwnSender(t *testing.T) {
	c := auctionWith(t, "")
	c.last["bob"] = c.last["ann"]
	c.says(c.reply("bob", "BID seven")["bob"], "for South is being held")
	c.reply("bob", "CONFIRM")
	if north, south := c.bidOf("g1", "North"), c.bidOf("g1", "South"); north != "" || !strings.Contains(south, "seven") {
		t.Errorf("North bids %q, and South %q", north, south)
	}
}
