package fullthrust

import (
	"cmp"
	"errors"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (v *view) Admit(standing []rules.Order, next rules.Order) error {
	o, ours := next.(order)
	if !ours || !next.Slot().Sealed() {
		return nil
	}
	filed := ordersFrom(standing)
	if v.Phase == phaseFleets {
		return v.admitFleet(filed, o)
	}
	switch o := o.(type) {
	case squadronOrder:
		return v.admitSquadron(filed, o)
	case request:
		return v.admitRequest(filed, o)
	}
	if isPlain(o) {
		if err := v.admitPlain(v.clauses(), plainOrders(filed), o); err != nil {
			return err
		}
	}
	// What a ship is told by name must all go together. Other orders give way to it.
	named := slices.DeleteFunc(append(filed, o), func(o order) bool { _, shared := o.(request); return shared })
	if !slices.ContainsFunc(every[order](named, o.unit()), isIntent) {
		return nil
	}
	p := v.newPlan(named, nil)
	p.workOut(o.unit())
	return p.refusal
}

func (v *view) admitPlain(table []clause, filed orders, next order) error {
	for _, c := range table {
		if c.admit != nil {
			if err := c.admit(v, filed, next); err != nil {
				return err
			}
		}
	}
	return nil
}

// admitRequest refuses an order for several ships only if none can obey it.
func (v *view) admitRequest(filed orders, r request) error {
	units := slices.Concat([]unitID{r.Unit}, r.Along)
	if r.Squadron != "" {
		var err error
		if units, err = v.members(v.squadronsAfter(filed, false), r.Squadron); err != nil {
			return err
		}
	}
	p := v.newPlan(slices.DeleteFunc(plainOrders(filed), func(o order) bool { return kindOfOrder(o) == r.Kind }), nil)
	var first error
	for _, u := range units {
		read, err := p.readFor(u, r.Clause, r.Always)
		if err == nil && !r.Always {
			p.refusal = nil
			if p.obey(u, []wish{{order: read[0], kind: r.Kind}}) {
				return nil
			}
			err = p.refusal
		}
		if err == nil {
			return nil
		}
		if first == nil || errors.As(first, new(selfError)) {
			first = err
		}
	}
	return words.Refuse("None of these can obey. %s", cmp.Or(first, errNoShip))
}
