package referee

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/secret"
)

// chatter has robots answer every mail they get, and fails if they never stop.
func (c *club) chatter(got map[string]string, delay time.Duration, text string, robots ...string) {
	c.t.Helper()
	for round := 0; len(got) > 0; round++ {
		if round > 40 {
			c.t.Fatalf("still talking: %v", got)
		}
		c.now = c.now.Add(delay)
		for _, who := range robots {
			if got[who] != "" {
				c.must(c.Deliver(c.t.Context(), c.write(who, fmt.Sprintf(text, c.mails))))
			}
		}
		got = c.collect()
	}
}

func TestRobotsWithNoTelltaleHeaderFallSilent(t *testing.T) {
	for _, delay := range []time.Duration{time.Second, 9 * time.Hour} {
		for _, text := range []string{"I am away. Ticket %d.", "PRESS TO our office %d\nEXTEND your warranty today"} {
			c := auction(t)
			c.reply("gm", "EXTEND 300d")
			for _, robots := range [][]string{{"ann"}, {"gm"}, {"eve"}, {"ann", "gm"}} {
				c.chatter(map[string]string{robots[0]: "a mail"}, delay, text, robots...)
			}
			got := c.reply("ann", "PRESS TO South\nHello\nEND")
			c.says(got["bob"], "Hello")
			c.chatter(map[string]string{"bob": got["bob"]}, delay, text, "ann", "bob", "gm")
			c.now = c.now.Add(time.Hour)
			c.says(c.reply("ann", "BID one")["ann"], "on file")
		}
	}
}

const (
	dsn = "From: MAILER-DAEMON@example.net\nSubject: Status %d\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n\n" +
		"--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.net\n\nAction: Failed\nStatus: 5.1.1\n" +
		"Diagnostic-Code: smtp; 550 no\n such user\n--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: <%s@example.org>\n--b--\n"
	exim = "From: Mailer-Daemon@example.net\nSubject: Mail %d\n\nA message that you sent could not be delivered. This is a permanent error.\n" +
		"  550 no such user\n\n------ This is a copy of the message. ------\nMessage-ID: <%s@example.org>\n\nYour fleet is delayed.\n"
)

// bounces delivers a notice about a mail, and checks who is told.
func (c *club) bounces(form, token string, told ...string) map[string]string {
	c.t.Helper()
	c.mails++
	c.must(c.Deliver(c.t.Context(), fmt.Appendf([]byte(fmt.Sprintf("Message-ID: <%d@example.net>\n", c.mails)), form, c.mails, token)))
	got := c.collect()
	if who := slices.Sorted(maps.Keys(got)); !slices.Equal(who, told) {
		c.t.Fatalf("told %v, want %v", who, told)
	}
	return got
}

func TestBounceIsReportedOnce(t *testing.T) {
	for _, form := range []string{dsn, exim} {
		c := auction(t)
		c.reply("gm", "ANNOUNCE\nHello\nEND")
		first := c.last["ann"]
		c.bounces(form, secret.Ref.New())
		c.bounces(strings.NewReplacer("Failed", "delayed", "This is a permanent error", "We will keep trying").Replace(form), first)
		c.says(c.bounces(form, first, "gm")["gm"], "ann@example.org", "North", "550 no such user")
		c.reply("gm", "ANNOUNCE\nAnybody there?\nEND")
		c.bounces(form, c.last["ann"])

		c.reply("ann", "BID one")
		c.bounces(form, first)
		c.bounces(form, c.last["ann"], "gm")
		c.says(c.bounces(form, c.last["gm"], "staff")["staff"], "gm@example.org")
		c.bounces(form, c.last["staff"])
		c.bounces(form, c.last["bob"], "staff")

		c.reply("eve", "Hello")
		c.says(c.bounces(form, c.last["eve"], "staff")["staff"], "no game")
	}
}
