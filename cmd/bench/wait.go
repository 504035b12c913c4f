package main

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// waits are times from an order's arrival to its answer's.
type waits []time.Duration

func waitsOf(orders []*order) (w waits) {
	for _, o := range orders {
		w = append(w, o.wait())
	}
	return w
}

// percentile goes by the nearest rank, and is in seconds.
func (w waits) percentile(p float64) float64 {
	rank := int(math.Ceil(p * float64(len(w)) / 100))
	return slices.Sorted(slices.Values(w))[rank-1].Seconds()
}

// A sample is how one responder dealt with orders that came one at a time.
type sample struct {
	waits
	cpu waits // of its process, from each order to the next
}

// alternate sends each responder an order in turn, so that all meet the same noise.
func (p *post) alternate(rounds int, responders ...*responder) []sample {
	// Dovecot sits on the news of a mail for half a second. The responders may
	// share that wait, and be woken far enough apart not to share the work,
	// unless a full mailbox keeps Dovecot busy for longer.
	gap, breath := p.patience, 10*time.Millisecond
	if p.servers != nil && !slices.ContainsFunc(responders, func(d *responder) bool { return d.old > 0 }) {
		gap = 100 * time.Millisecond
	}
	for _, d := range responders {
		d.warm()
	}
	line := p.dial()
	defer line.Close()
	samples := make([]sample, len(responders))
	for range rounds {
		orders, before := make([]*order, len(responders)), make([]time.Duration, len(responders))
		for i, d := range responders {
			orders[i], before[i] = d.nextOrder(), d.cpu()
		}
		for i, o := range orders {
			p.submit(line, o)
			p.within(gap, func() bool { return p.count() > i })
			p.sleep(breath)
		}
		p.expect(orders)
		p.sleep(breath)
		for i, d := range responders {
			samples[i].waits = append(samples[i].waits, orders[i].wait())
			samples[i].cpu = append(samples[i].cpu, d.cpu()-before[i])
		}
	}
	return samples
}

// latency times orders that come at an easy rate.
func latency(t *trial) {
	p, rounds := realPost(t), max(t.samples/5, 1)
	umpire := p.withGames(100)
	s := p.alternate(rounds, umpire, umpire.baseline())
	at := func(name string, percent float64) row {
		figure := fmt.Sprintf("Arrival to receipt, %s of %d, Dovecot and Postfix", name, rounds)
		return compare(figure, s[0].percentile(percent), s[1].percentile(percent), timeTaken)
	}
	t.add(at("99th percentile", 99).atMost(2))
	t.add(at("median", 50))
}
