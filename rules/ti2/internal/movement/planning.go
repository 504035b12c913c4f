package movement

import (
	"reflect"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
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
	_, transit := o.(TransitOrder)
	return transit || o.Slot() == rules.AtOnce()
}

func isFlight(o rules.Order) bool {
	switch o.(type) {
	case MoveOrder, EmbarkOrder, interdictOrder:
		return true
	}
	return false
}

// flightPlan plans the reader's orders on file, and some more that are being tried.
func (last *planning) flightPlan(v *state.View, filed []rules.Order, tried ...rules.Order) *flightPlan {
	all := slices.Concat(filed, tried)
	if slices.ContainsFunc(tried, isPremise) {
		filed, tried = all, nil
	}
	p := last.planSoFar(v, filed).clone()
	for _, o := range tried {
		p.add(o)
	}
	p.checkShuttles(state.OrdersOf[shuttleOrder](all))
	return p
}

// planSoFar brings the view's planning up to some orders.
func (last *planning) planSoFar(v *state.View, list []rules.Order) *flightPlan {
	premises, flights := find.All(list, isPremise), find.All(list, isFlight)
	if last.plan == nil || !sameOrders(last.premises, premises) || !sameOrders(last.flights, flights[:min(len(last.flights), len(flights))]) {
		*last = planning{premises: premises, plan: emptyPlan(v, premises)}
	}
	for _, o := range flights[len(last.flights):] {
		last.plan.add(o)
	}
	last.flights = flights
	return last.plan
}

func sameOrders(a, b []rules.Order) bool {
	return slices.EqualFunc(a, b, func(x, y rules.Order) bool {
		if move, ok := x.(MoveOrder); ok { // there may be hundreds
			other, ok := y.(MoveOrder)
			return ok && move.equal(other)
		}
		return reflect.DeepEqual(x, y)
	})
}

// emptyPlan starts from where the reader's Transit Diodes will leave the troops.
func emptyPlan(v *state.View, premises []rules.Order) *flightPlan {
	g := v.Game
	if len(state.OrdersOf[TransitOrder](premises)) > 0 {
		g = g.Clone()
		RunTransits(g, g.Race(v.Seat), premises)
	}
	return planFlights(g, g.Race(v.Seat), nil)
}

// clone returns a plan that can be added to apart from this one.
func (p *flightPlan) clone() *flightPlan {
	c := *p
	c.jumps, c.snags, c.voyages = slices.Clone(p.jumps), slices.Clone(p.snags), make([]*voyage, len(p.voyages))
	voyages := make([]voyage, len(p.voyages))
	for i, v := range p.voyages {
		voyages[i], c.voyages[i] = *v, &voyages[i]
		voyages[i].hexes, voyages[i].loads = slices.Clip(v.hexes), slices.Clip(v.loads) // neither is changed in place
	}
	return &c
}
