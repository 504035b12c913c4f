package fullthrust

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// escortRange is where an escort keeps station, and how near it must start (2.14.4).
const escortRange = 6 * space.TU

func escortClause() clause {
	return clause{
		pattern: "SCREEN <ship>", units: forShips,
		help: "Keep station on a ship of yours that is within 6 tu and on the same facing, until given another move.",
		read: readEscort,
		always: func(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
			charge, err := v.findConsort(u, l.Get("ship"), "screen")
			return []rules.Order{screenOrder{to{u}, charge}}, err
		},
		admit: func(v *view, standing orders, next order) error {
			o, ok := next.(screenOrder)
			if ok && v.ship(o.Unit) != nil && v.leadsBack(standing, o.Unit, o.Ship) {
				return words.Refuse("%s is itself following %s. Give one of them a move of its own.", o.Ship.name(), o.Unit.name())
			}
			return nil
		},
	}
}

func readEscort(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	id, err := v.findConsort(u, l.Get("ship"), "screen")
	if err != nil {
		return nil, err
	}
	s, charge := v.ship(u), v.ship(id)
	switch gap := s.At.Distance(charge.At); {
	case !charge.inPlay():
		return nil, words.Refuse("%s is still in FTL. Screen it once it has entered.", id.name())
	case gap > escortRange && s.Escorting != id:
		return nil, words.Refuse("%s is %s tu away, and an escort must start within %s (rule 2.14.4).", id.name(), gap, escortRange)
	case s.Facing != charge.Facing:
		return nil, words.Refuse("%s faces %d and %s faces %d. An escort must start on the same facing (rule 2.14.4).",
			u.name(), s.Facing, id.name(), charge.Facing)
	}
	return just(screenOrder{to{u}, id})
}

// chargeOf returns the ship that an escort is to screen this turn, or "".
func (g *game) chargeOf(s *ship) unitID { return chargeUnder(g.ordersOf(s.ID), s) }

func chargeUnder(list orders, s *ship) unitID {
	if o, ok := one[screenOrder](list, s.ID); ok {
		return o.Ship
	}
	if has[moveOrder](list, s.ID) {
		return ""
	}
	return s.Escorting
}

// leadsBack reports whether a chain of escorts runs from charge to escort.
func (g *game) leadsBack(list orders, escort, charge unitID) bool {
	for range g.Ships {
		s := g.ship(charge)
		if s == nil || charge == escort {
			break
		}
		charge = chargeUnder(list, s)
	}
	return charge == escort
}

// keepStation plots an escort's move. It takes its charge's course, velocity and
// facing, and opens out to 6 tu if it has thrust to spare. If it could not make
// the move by itself, it drifts and the screen ends.
func (g *game) keepStation(s *ship, id unitID) leg {
	l := leg{ship: s, from: s.Vector, end: s.After(nil)}
	charge := g.ship(id)
	switch {
	case charge == nil || !charge.inPlay():
		l.lapsed = "the ship that it was screening is gone"
		return l
	case g.leadsBack(g.ordersOf(s.ID), s.ID, id):
		l.lapsed = "it and " + id.name() + " are following each other"
		return l
	}
	lead, offset := g.plot(charge).end, s.At.Sub(charge.At)
	bearing := offset.Angle()
	if offset == (space.Point{}) {
		bearing = charge.Facing.Turn(6).Angle()
	}
	for _, station := range []space.Point{lead.At.Move(bearing, escortRange), lead.At.Add(offset)} {
		if m, ok := g.drive(g.thrustToSpend(s)).Match(s.Vector, station, lead.Facing); ok {
			l.move, l.end, l.escorting = m, lead, id
			if l.end.At = station; g.Movement == helm.Cinematic {
				l.end.Velocity = s.After(m).Velocity // which it has no way to change for nothing
			}
			return l
		}
	}
	l.lapsed = fmt.Sprintf("thrust %d cannot keep it on station with %s", g.thrustToSpend(s), id.name())
	return l
}
