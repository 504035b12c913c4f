package ti2

import (
	"reflect"
	"slices"

	"example.org/umpire/rules"
)

// A planning is the last plan that a view made for the orders on file. A mail's
// moves are admitted one by one, so the next such plan mostly just carries it on.
type planning struct {
	// premises are the cards and Transit Diodes, which change where a plan starts from.
	premises, flights []rules.Order
	plan              *flightPlan
}

// isPremise goes by the slot, since a card is among the orders that act at once.
func isPremise(o rules.Order) bool {
	_, transit := o.(transitOrder)
	return transit || o.Slot() == rules.AtOnce()
}

func isFlight(o rules.Order) bool {
	switch o.(type) {
	case moveOrder, embarkOrder, interdictOrder:
		return true
	}
	return false
}

// flightPlan plans the reader's orders on file, and some more that are being tried.
func (last *planning) flightPlan(v *view, filed []rules.Order, tried ...rules.Order) *flightPlan {
	all := slices.Concat(filed, tried)
	if slices.ContainsFunc(tried, isPremise) {
		filed, tried = all, nil
	}
	p := last.planSoFar(v, filed).clone()
	for _, o := range tried {
		p.add(o)
	}
	p.checkShuttles(ordersOf[shuttleOrder](all))
	return p
}

// planSoFar brings the view's planning up to some orders.
func (last *planning) planSoFar(v *view, list []rules.Order) *flightPlan {
	premises, flights := filter(list, isPremise), filter(list, isFlight)
	if last.plan == nil || !sameOrders(last.premises, premises) || !sameOrders(last.flights, flights[:min(len(last.flights), len(flights))]) {
		*last = planning{premises: premises, plan: v.emptyPlan(premises)}
	}
	for _, o := range flights[len(last.flights):] {
		last.plan.add(o)
	}
	last.flights = flights
	return last.plan
}

func sameOrders(a, b []rules.Order) bool {
	return slices.EqualFunc(a, b, func(x, y rules.Order) bool { return reflect.DeepEqual(x, y) })
}

// emptyPlan starts from where the reader's Transit Diodes will leave the troops.
func (v *view) emptyPlan(premises []rules.Order) *flightPlan {
	g := v.game
	if len(ordersOf[transitOrder](premises)) > 0 {
		g = g.clone()
		g.transit(g.race(v.seat), premises)
	}
	return g.planFlights(g.race(v.seat), nil)
}

// clone returns a plan that can be added to apart from this one.
func (p *flightPlan) clone() *flightPlan {
	c := *p
	c.jumps, c.snags, c.voyages = slices.Clone(p.jumps), slices.Clone(p.snags), make([]*voyage, len(p.voyages))
	for i, v := range p.voyages {
		c.voyages[i] = new(*v)
		c.voyages[i].hexes, c.voyages[i].loads = slices.Clone(v.hexes), slices.Clone(v.loads)
	}
	return &c
}
