package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.org/umpire/internal/mailserver"
)

const (
	fewGames  = 10
	earlyStep = 5
	mostRatio = 1.2
)

// addCost sets an order at a large site against one at a small one.
func (t *trial) addCost(what string, large, small sample) {
	t.add(compare("One order, "+what+": time", large.percentile(50), small.percentile(50), timeTaken).atMost(mostRatio))
	t.add(compare("The same: Umpire's CPU", large.cpu.percentile(50), small.cpu.percentile(50), timeTaken).atMost(mostRatio))
}

func manyGames(t *trial) {
	p := embeddedPost(t)
	s := p.alternate(t.samples, p.crowded(""), p.withGames(fewGames*len(ships)))
	t.addCost(fmt.Sprintf("%d games against %d", max(t.games, fewGames), fewGames), s[0], s[1])
}

// crowded returns a responder with many live games, a few of which get mail.
func (p *post) crowded(settings string) *responder {
	return p.newResponder(settings).fill(func(c *club) {
		c.seat(fewGames * len(ships))
		c.clone(c.captains[0].game, p.games-fewGames)
	})
}

func oldGame(t *trial) {
	p := embeddedPost(t)
	s := p.alternate(t.samples, p.atStep(t.steps), p.atStep(earlyStep))
	t.addCost(fmt.Sprintf("step %d against step %d", t.steps, earlyStep), s[0], s[1])
}

// atStep plays one game up to a step. Two captains give orders in each.
func (p *post) atStep(step int) *responder {
	// Ten captains write all the orders, and may pass the usual limit.
	return p.newResponder("limits: {proven_per_hour: 100000}\n").fill(func(c *club) {
		c.seat(len(ships))
		for n := 1; n < step; n++ {
			c.file(c.captains[n%len(ships)], fmt.Sprint("north", n))
			c.file(c.captains[(n+len(ships)/2)%len(ships)], fmt.Sprint("south", n))
			_, err := c.referee.Resolve(c.ctx, c.captains[0].game)
			c.must(err)
			c.must(c.referee.RunClocks(c.ctx, c.referee.Now())) // the mailbox is empty as yet
			c.handOut(c.captains)
		}
	})
}

// fullMailbox uses Dovecot, since the embedded office walks a whole mailbox for each command.
func fullMailbox(t *trial) {
	p := realPost(t)
	full, empty := p.withGames(fewGames*len(ships)), p.withGames(fewGames*len(ships))
	bareFull, bareEmpty := full.baseline(), empty.baseline()
	full.stuff()
	bareFull.stuff()
	s := p.alternate(max(t.samples/30, 1), full, empty, bareFull, bareEmpty)
	t.addCost(fmt.Sprintf("%d old mails against none", t.oldMails), s[0], s[1])
	t.add(compare("The same: the bare loop's time, full against empty", s[2].percentile(50), s[3].percentile(50), timeTaken))
}

// stuff fills the mailbox with mail that was read a year ago.
func (d *responder) stuff() {
	const mostLinks = 10000 // to one file
	account, then := d.client(d.address), time.Now().AddDate(-1, 0, 0)
	_, err := account.Fetch(d.ctx) // has Dovecot make the folders
	d.must(err)
	raw, dir := []byte("From: someone@example.org\r\nSubject: Old news\r\n\r\nNothing for Umpire.\r\n"), d.servers.Maildir(d.address)
	var original string
	for n := range d.oldMails {
		name := filepath.Join(dir, "cur", fmt.Sprintf("%d.M%d.bench,S=%d,W=%[3]d:2,S", then.Unix(), n, len(raw)))
		if n%mostLinks > 0 {
			d.must(os.Link(original, name))
			continue
		}
		original = name
		d.must(os.WriteFile(name, raw, 0o644)) //nolint:gosec // Dovecot reads it as another user
		d.must(os.Chtimes(name, then, then))
	}
	d.old = d.oldMails
	server, err := mailserver.DialIMAP(d.ctx, account.Config().IMAP)
	d.must(err)
	defer server.Close()
	folder, err := server.Open(d.ctx, "INBOX")
	if d.must(err); int(folder.Count) != d.old {
		d.Fatalf("Dovecot finds %d of %d old mails", folder.Count, d.old)
	}
}
