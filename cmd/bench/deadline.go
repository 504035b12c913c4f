package main

import (
	"fmt"
	"time"
)

// commonDeadline has many games fall due at once, while orders come for others.
func commonDeadline(t *trial) {
	p := embeddedPost(t)
	var deadline time.Time
	d := p.newResponder("").fill(func(c *club) {
		c.seat(fewGames * len(ships))
		deadline = c.fallDue()
	})
	d.start()
	var note string
	if late := time.Since(deadline); late > 0 {
		note = "The daemon was started " + timeTaken(late.Seconds()) + " after the deadline, and the times include that."
	}
	t.sleep(time.Until(deadline))

	var orders []*order
	var resolved time.Duration
	d.fill(func(c *club) {
		orders = c.writeUntilResolved(deadline)
		resolved = time.Since(deadline)
	})
	want := t.due * (len(ships) + 1)
	reports := p.match(orders, p.collect(want+len(orders)))
	if len(reports) != want {
		t.Fatalf("%d reports came, and not %d", len(reports), want)
	}
	w := waitsOf(orders)
	t.add(row{figure: fmt.Sprintf("%d games with one deadline, all resolved", t.due), own: timeTaken(resolved.Seconds()), note: note}.judged("≤ 60 s", resolved <= time.Minute))
	t.add(row{figure: fmt.Sprintf("Their %d reports, all sent", want), own: timeTaken(reports[want-1].at.Sub(deadline).Seconds())})
	t.add(row{figure: fmt.Sprintf("Arrival to receipt meanwhile, median of %d", len(w)), own: timeTaken(w.percentile(50))})
	t.add(row{figure: "Arrival to receipt meanwhile, worst", own: timeTaken(w.percentile(100))})
}

// fallDue makes games with all their orders in, and returns their deadline.
// It leaves time to copy them and to start the daemon.
func (c *club) fallDue() time.Time {
	const id = "due"
	c.now = time.Now().Add(2*time.Second + time.Duration(c.due)*5*time.Millisecond - term)
	captains := c.begin(id)
	for _, captain := range captains {
		c.file(captain, "steady")
	}
	c.handOut(nil)
	c.clone(id, c.due-1)
	game, err := c.store.Game(c.ctx, id)
	c.must(err)
	return game.Deadline
}

// writeUntilResolved sends ten orders a second, without waiting for answers.
func (c *club) writeUntilResolved(deadline time.Time) (orders []*order) {
	line := c.dial()
	defer line.Close()
	var next time.Time
	c.await("the games to be resolved", func() bool {
		if time.Now().After(next) {
			o := c.nextOrder()
			c.submit(line, o)
			orders, next = append(orders, o), time.Now().Add(100*time.Millisecond)
		}
		due, err := c.store.NextDue(c.ctx)
		c.must(err)
		return due.After(deadline)
	})
	return orders
}
