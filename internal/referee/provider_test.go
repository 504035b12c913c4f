package referee

import (
	"bytes"
	"fmt"
	"net/mail"
	"strings"
	"testing"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
)

func TestReplyIsProvenThoughTheProviderRewroteMessageID(t *testing.T) {
	for _, kept := range []string{"references", "footer", "nothing"} {
		c := openClub(t, t.TempDir(), standin.System{})
		_, err := c.NewGame(t.Context(), scenario.Request{ID: "g1", Data: []byte(standin.Scenario)}, "seed")
		c.must(err)
		queue, err := c.Club.Store.Outbox(t.Context())
		c.must(err)
		thread, quote, want := "", "", "[South]"
		for _, m := range queue {
			if m.To != "ann@example.org" {
				continue
			}
			raw, err := c.Club.Store.RawMail(t.Context(), m.ID)
			c.must(err)
			sent, err := mail.ReadMessage(bytes.NewReader(raw))
			c.must(err)
			ref, err := c.Club.Store.Ref(t.Context(), m.Token)
			c.must(err)
			thread, quote = sent.Header.Get("References"), "> "+strings.ReplaceAll(ref.Plain, "\n", "\n> ")
		}
		switch kept {
		case "references":
			quote = ""
		case "footer":
			thread = ""
		default:
			thread, quote, want = "", "", "[North South]"
		}
		c.must(c.Deliver(t.Context(), fmt.Appendf(nil, "From: ann@example.org\nTo: games@example.org\nSubject: Re: g1\n"+
			"In-Reply-To: <AM0@provider.example>\nReferences: %s <AM0@provider.example>\n\nBID high\n\n%s\n", thread, quote)))
		c.stands("g1", "playing Lot 1 "+want)
	}
}

func TestStrangersGetATenthOfTheQuota(t *testing.T) {
	c := auction(t)
	c.Club.Config.SMTP.Quota.PerDay = 40
	answered := 0
	for i := range 8 {
		if who := fmt.Sprint("stranger", i); c.reply(who, "HELP")[who] != "" {
			answered++
		}
	}
	if answered != 4 {
		t.Errorf("answered %d strangers, want 4", answered)
	}
	c.says(c.reply("ann", "BID high")["ann"], "on file")
}
