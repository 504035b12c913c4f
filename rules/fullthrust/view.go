package fullthrust

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
)

// A view is a copy of the game with all that one seat may not know taken out.
// The moderator's has everything, and an onlooker's what is public.
type view struct {
	*game
	me rules.Seat
}

var _ rules.Admitter = (*view)(nil)

func (g *game) View(me rules.Seat) rules.View {
	if me != rules.Moderator && g.seat(me) == nil {
		me = rules.Public // a seat that was dropped
	}
	return &view{game: censor{g, me}.redacted(), me: me}
}

// choosing reports whether the reader has yet to be given a fleet.
func (v *view) choosing() bool {
	s := v.seat(v.me)
	return v.Phase == phaseFleets && s != nil && !s.Out && s.Fleet == ""
}

// commanding reports whether the reader has units to order.
func (v *view) commanding() bool {
	s := v.seat(v.me)
	return v.Phase == phaseBattle && s != nil && !s.Out
}

// ownUnits lists the reader's live units that take orders.
func (v *view) ownUnits() []unitID {
	return slices.DeleteFunc(v.live(orderable), func(u unitID) bool { return u.seat() != v.me })
}

func (v *view) Filed() []rules.Order {
	var filed []rules.Order
	if s := v.seat(v.me); s != nil {
		for _, o := range s.Orders {
			filed = append(filed, o)
		}
	}
	return filed
}

func (v *view) Admit(standing []rules.Order, next rules.Order) error {
	o, ours := next.(order)
	if !ours {
		return nil
	}
	list := ordersFrom(standing)
	if v.Phase == phaseFleets {
		return v.admitFleet(list, o)
	}
	for _, c := range clauses() {
		if c.admit != nil {
			if err := c.admit(v, list, o); err != nil {
				return err
			}
		}
	}
	return nil
}

// Company lets every player write to every other: the ring is there to be
// bargained over.
func (v *view) Company() rules.Company {
	var company rules.Company
	for _, s := range v.Seats {
		if s.Name != v.me {
			company.Known = append(company.Known, s.Name)
		}
	}
	if v.me != rules.Public {
		company.Press = company.Known
	}
	return company
}

// Receipt goes through the fleet unit by unit, those without orders too.
func (v *view) Receipt() rules.Document {
	var d rules.Document
	switch {
	case v.choosing():
		return v.fleetReceipt()
	case !v.commanding():
		return d
	}
	table := clauses()
	for _, u := range v.ownUnits() {
		var lines, warnings []string
		for _, c := range table {
			if c.receipt == nil || c.units&v.kindOf(u) == 0 {
				continue
			}
			for _, line := range c.receipt(v, u) {
				if strings.HasPrefix(line, "Warning: ") {
					warnings = append(warnings, line)
				} else {
					lines = append(lines, line)
				}
			}
		}
		given := v.spelled(u)
		if len(given)+len(lines)+len(warnings) == 0 {
			continue
		}
		if len(given) == 0 {
			given = []string{"no orders"}
		}
		d.Subheading("%s: %s", u.name(), strings.Join(given, "; "))
		d.List(lines...)
		for _, warning := range warnings {
			d.Alert("%s", warning)
		}
	}
	return d
}

// spelled returns a unit's orders as clauses.
func (v *view) spelled(u unitID) []string {
	var given []string
	for _, o := range v.ordersOf(u) {
		if o.unit() == u {
			given = append(given, strings.TrimPrefix(o.String(), u.name()+": "))
		}
	}
	return given
}
