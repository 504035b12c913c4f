package referee

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/pages"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// fetch does what the daemon does when it finds some mail in the mailbox.
func (c *club) fetch(found ...store.Arrival) map[string]string {
	c.t.Helper()
	c.now = c.now.Add(time.Second)
	_, err := c.Club.Store.Receive(c.t.Context(), found...)
	c.must(err)
	_, err = c.ReadLetters(c.t.Context(), c.now)
	c.must(err)
	c.must(c.RunClocks(c.t.Context(), c.now))
	return c.collect()
}

func TestNoRouteClosesAStepOverUnreadMail(t *testing.T) {
	orders := func(c *club, seat, text string) {
		_, err := c.Orders(c.t.Context(), "g1", seat, []byte(text))
		c.must(err)
	}
	form := func(c *club, link, text string) {
		_, err := c.File(c.t.Context(), link, pages.Form{Text: text, Nonce: "1"})
		c.must(err)
	}
	for name, route := range map[string]func(*club){
		"game resolve":            func(c *club) { c.resolve("g1") },
		"game resolve, paused":    func(c *club) { orders(c, "moderator", "PAUSE"); c.resolve("g1") },
		"tick":                    func(c *club) { c.pass(4 * day) },
		"RESOLVE by command":      func(c *club) { orders(c, "moderator", "RESOLVE") },
		"RESOLVE by form":         func(c *club) { form(c, c.link("g1", "moderator"), "RESOLVE") },
		"RESOLVE by deliver":      func(c *club) { c.says(c.reply("gm", "RESOLVE")["gm"], "has not closed yet", "closes as soon as") },
		"last orders by command":  func(c *club) { orders(c, "South", "PASS") },
		"last orders by form":     func(c *club) { form(c, c.link("g1", "South"), "PASS") },
		"last orders by deliver":  func(c *club) { c.reply("bob", "PASS") },
		"a late mail, by deliver": func(c *club) { c.now = c.now.Add(4 * day); c.reply("bob", "PASS") },
	} {
		t.Run(name, func(t *testing.T) {
			c := auctionWith(t, "")
			c.Club.Config.IMAP.Addr = "imap.example.org:993"
			orders(c, "North", "PASS")
			unread := store.Arrival{Raw: c.write("ann", "BID plum"), Arrived: c.now}
			c.now = c.now.Add(time.Minute)
			route(c)
			c.fetch(unread)
			shown, err := c.Show(t.Context(), "g1", "", false)
			c.must(err)
			if shown.Step != "Lot 2" {
				t.Fatalf("after a scan the game is at %s", shown.Step)
			}
			c.says(string(shown.State), "Bids: 1.")
			c.verifies("g1")
		})
	}
}

func TestResolveByMailWaitsForAScanAndNoLonger(t *testing.T) {
	c := auctionWith(t, "")
	c.Club.Config.IMAP.Addr = "imap.example.org:993"
	inSpam := store.Arrival{Raw: c.write("ann", "BID plum"), Arrived: c.now, Spam: true}
	c.now = c.now.Add(time.Minute)
	c.drop("gm", "RESOLVE")
	if err := c.ReadAnnounced(t.Context(), inSpam.Arrived); !errors.Is(err, game.ErrScanFirst) || len(c.collect()) > 0 {
		t.Fatalf("mail that came without a scan gives %v", err)
	}
	c.says(c.fetch(inSpam)["gm"], "Lot 1 is closed.", "Bids: 1.")
}

func TestAReceiptThatIsShownAfterTheDaemonsCloseSaysSo(t *testing.T) {
	for name, route := range map[string]func(*club) rules.Document{
		"by command": func(c *club) rules.Document {
			receipt, err := c.Orders(c.t.Context(), "g1", "moderator", []byte("RESOLVE"))
			c.must(err)
			return receipt.Document
		},
		"by form": func(c *club) rules.Document {
			link, err := c.File(c.t.Context(), c.link("g1", rules.Moderator), pages.Form{Text: "RESOLVE", Nonce: "1"})
			c.must(err)
			shown, err := pages.Private{Club: c.Club}.FormReceipt(c.t.Context(), link)
			c.must(err)
			shown.Receipt.Text("%s is closed.", shown.Closed)
			return shown.Receipt
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := auctionWith(t, "")
			c.Club.Config.IMAP.Addr = "imap.example.org:993"
			release, err := c.Club.Store.Claim(t.Context())
			c.must(err)
			ctx, stop := context.WithCancel(t.Context())
			var daemon sync.WaitGroup
			daemon.Go(func() {
				for c.RunClocks(ctx, c.now) == nil {
					time.Sleep(time.Millisecond)
				}
			})
			defer func() { stop(); daemon.Wait(); c.must(release()) }()
			c.says(report.Plain(route(c)), "Lot 1 is closed.")
		})
	}
}
