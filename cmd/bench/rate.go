package main

import (
	"fmt"
	"time"
)

// rate times a flood of orders, and then a backlog.
func rate(t *trial) {
	p := realPost(t)
	umpire := p.withGames(t.mails + 1)
	bare, own := umpire.baseline().floodRate(), umpire.floodRate()
	t.add(compare(fmt.Sprintf("%d orders, end to end, Dovecot and Postfix", t.mails), own, bare, perSecond).atLeast(0.75))

	umpire = p.withGames(t.mails)
	bare, own = umpire.baseline().backlogRate(), umpire.backlogRate()
	t.add(compare(fmt.Sprintf("%d orders, as a backlog, Dovecot and Postfix", t.mails), own, bare, perSecond))
}

func (d *responder) writeAll() (orders []*order) {
	for range d.mails {
		orders = append(orders, d.nextOrder())
	}
	return orders
}

func (d *responder) floodRate() float64 {
	d.warm()
	orders := d.writeAll()
	began := time.Now()
	d.flood(orders)
	return d.rateSince(began, orders)
}

func (d *responder) backlogRate() float64 {
	orders := d.writeAll()
	d.flood(orders)
	d.servers.Settle()
	began := time.Now()
	d.start()
	return d.rateSince(began, orders)
}

func (d *responder) rateSince(began time.Time, orders []*order) float64 {
	took := d.expect(orders).Sub(began)
	d.stop()
	if d.servers.Settle(); d.count() > 0 {
		d.Fatalf("%d more mails came after the last answer", d.count())
	}
	return float64(len(orders)) / took.Seconds()
}
