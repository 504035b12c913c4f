package main

import (
	"fmt"
	"time"
)

// rate times a flood of orders, and then a backlog.
func rate(open func(*trial) *post, target float64) func(*trial) {
	return func(t *trial) {
		p := open(t)
		umpire := p.withGames(t.mails + 1)
		bare, own := umpire.baseline().floodRate(), umpire.floodRate()
		t.add(compare(fmt.Sprintf("%d orders, end to end, %s", t.mails, p.name), own, bare, perSecond).atLeast(target))

		umpire = p.withGames(t.mails)
		bare, own = umpire.baseline().backlogRate(), umpire.backlogRate()
		t.add(compare(fmt.Sprintf("%d orders, as a backlog, %s", t.mails, p.name), own, bare, perSecond))
	}
}

func (d *desk) writeAll() (orders []*order) {
	for range d.mails {
		orders = append(orders, d.nextOrder())
	}
	return orders
}

func (d *desk) floodRate() float64 {
	d.warm()
	orders := d.writeAll()
	began := time.Now()
	d.flood(orders)
	return d.rateSince(began, orders)
}

func (d *desk) backlogRate() float64 {
	orders := d.writeAll()
	d.flood(orders)
	d.settle()
	began := time.Now()
	d.start()
	return d.rateSince(began, orders)
}

func (d *desk) rateSince(began time.Time, orders []*order) float64 {
	took := d.expect(orders).Sub(began)
	d.stop()
	if d.settle(); d.count() > 0 {
		d.Fatalf("%d more mails came after the last answer", d.count())
	}
	return float64(len(orders)) / took.Seconds()
}

// settle waits until all the mail that was sent has been delivered.
func (p *post) settle() {
	if p.servers != nil {
		p.servers.Settle()
	}
}
