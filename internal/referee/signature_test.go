package referee

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-msgauth/dkim"

	"example.org/umpire/internal/referee/standin"
)

var domainKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// A nameServer has the one key for every domain.
type nameServer struct {
	asked atomic.Int32
	down  bool
}

func (n *nameServer) LookupTXT(ctx context.Context, _ string) ([]string, error) {
	n.asked.Add(1)
	if _, bounded := ctx.Deadline(); n.down || !bounded {
		return nil, errors.New("no answer")
	}
	return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(domainKey[ed25519.SeedSize:])}, nil
}

// beginSale returns a club with game g1 begun, and its first mails.
func beginSale(t *testing.T) (*club, map[string]string) {
	t.Helper()
	c := openClub(t, t.TempDir(), standin.System{})
	return c, c.begin("g1", standin.Scenario)
}

// fresh returns a mail that answers nothing.
func (c *club) fresh(who, text string) string {
	c.mails++
	return fmt.Sprintf("From: %s@example.org\r\nTo: games@example.org\r\nSubject: orders\r\nDate: %s\r\nMessage-ID: <%d@example.org>\r\n\r\n%s\r\n",
		who, c.now.Format(time.RFC1123Z), c.mails, text)
}

func (c *club) hand(raw string) map[string]string {
	c.t.Helper()
	c.must(c.Deliver(c.t.Context(), []byte(raw)))
	return c.collect()
}

func (c *club) sign(raw, domain string, fields ...string) string {
	var signed bytes.Buffer
	c.must(dkim.Sign(&signed, strings.NewReader(raw), &dkim.SignOptions{Domain: domain, Selector: "s", Signer: domainKey, HeaderKeys: fields}))
	return signed.String()
}

func TestSignatures(t *testing.T) {
	c, _ := beginSale(t)
	dns := &nameServer{}
	c.Club.DNS, c.Club.Config.Limits.UnprovenPerDay = dns, 100
	const filed, held = "your orders are on file", "is being held"
	bid := func() string { return c.fresh("ann", "BID ten") }
	good := func() string { return c.sign(bid(), "example.org") }
	crowded := good()
	for range 8 {
		crowded = c.sign(crowded, "example.org", "From")
	}
	for _, test := range []struct {
		name, who, raw, want string
		lookups              int32
	}{
		{"aligned", "ann", good(), filed, 1},
		{"a subdomain", "ann", c.sign(bid(), "mail.example.org"), filed, 1},
		{"through a pipe", "ann", "From ann Mon Mar  1 12:00:00 2027\n" + strings.ReplaceAll(good(), "\r", ""), filed, 1},
		{"a relay's too", "ann", c.sign(good(), "example.net"), filed, 1},
		{"in Cc", "ann", c.sign(strings.Replace(bid(), "To:", "Cc:", 1), "example.org"), filed, 1},
		{"a reply", "ann", c.sign(string(c.write("ann", "BID ten")), "example.org"), filed, 0},
		{"unsigned", "ann", bid(), held, 0},
		{"another domain", "ann", c.sign(bid(), "example.net"), held, 0},
		{"a public suffix", "ann", c.sign(bid(), "org"), held, 0},
		{"changed", "ann", strings.Replace(good(), "BID ten", "BID one", 1), held, 1},
		{"To not covered", "ann", c.sign(bid(), "example.org", "From", "Subject", "Date"), held, 1},
		{"meant for another", "ann", c.sign(strings.Replace(bid(), "games@", "bob@", 1), "example.org"), held, 0},
		{"a Cc added", "ann", "Cc: games@example.org\r\n" + c.sign(strings.Replace(bid(), "games@", "eve@", 1), "example.org"), held, 1},
		{"a second To", "ann", "To : games@example.org\r\n" + c.sign(strings.Replace(bid(), "games@", "eve@", 1), "example.org"), held, 0},
		{"a second Subject", "ann", "Subject: g1\r\n" + good(), held, 0},
		{"a second From", "staff", "From: bob@example.org\r\n" + good(), "exactly one sender", 0},
		{"from before the step", "ann", c.sign(strings.Replace(bid(), "2027", "2026", 1), "example.org"), held, 0},
		{"too many", "ann", crowded, held, 5},
		{"NEW KEY", "ann", c.sign(c.fresh("ann", "NEW KEY"), "example.org"), held, 0},
		{"CONFIRM", "ann", c.sign(c.fresh("ann", "CONFIRM"), "example.org"), held, 0},
		{"the moderator", "gm", c.sign(c.fresh("gm", "PAUSE"), "example.org"), held, 0},
	} {
		got := c.hand(test.raw)[test.who]
		if asked := dns.asked.Swap(0); !strings.Contains(got, test.want) || asked != test.lookups {
			t.Errorf("%s: want %q after %d lookups, got %d and: %s", test.name, test.want, test.lookups, asked, got)
		}
	}
	dns.down = true
	c.says(c.hand(good())["ann"], held)
	c.says(c.reply("ann", "CONFIRM")["ann"], filed)
}

func TestASignatureNeitherOpensNorEndsARankedGame(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.DNS = &nameServer{}
	signed := func(who, text string) string { return c.hand(c.sign(c.fresh(who, text), "example.org"))[who] }
	for _, who := range []string{"cy", "di", "ann"} {
		c.says(signed(who, "REGISTER "+who), "You are registered")
	}
	c.says(signed("cy", "STANDINGS"), "Standings on")
	c.says(signed("staff", "OPEN cy VS di MODERATOR ann PAGE https://example.org/1"), "is being held")
	c.says(c.reply("staff", "CONFIRM")["staff"], "Ranked game 1 is open")
	// Ann has a seat, so her mail could also come by way of its game.
	for _, text := range []string{"RESULT 1 DRAW", "BID ten\r\nRESULT 1 DRAW"} {
		c.says(signed("ann", text), "is being held")
	}
	c.says(c.reply("ann", "CONFIRM")["ann"], "Ranked game 1 was drawn")
}
