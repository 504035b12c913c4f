package fullthrust

import (
	"slices"

	"example.org/umpire/rules"
)

// A view is a copy of the game with all that one seat may not know taken out.
// An onlooker's has what is public. The moderator's has everything, as has
// everyone's once the game is over.
type view struct {
	*game
	me rules.Seat
}

var _ rules.Admitter = (*view)(nil)

func (g *game) View(me rules.Seat) rules.View { return g.viewFor(me) }

func (g *game) viewFor(me rules.Seat) *view {
	if me != rules.Moderator && g.seat(me) == nil {
		me = rules.Public // a seat that was dropped
	}
	if g.Phase == phaseOver {
		return &view{game: censor{g, rules.Moderator}.redacted(), me: me}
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
