package fullthrust

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// An orderPad gathers the lines of a mail, each of which the seat's view has accepted.
type orderPad struct {
	orderReader
	accepted []rules.Order
	lines    map[string][]string // by the name that they are for
	names    []string
	room     int // how many orders it may hold
}

func (v *view) newOrderPad() *orderPad {
	// Of each list on file, there may stay the order that replaces it, or a missile's two.
	lists := map[string]bool{allShips: true}
	for _, o := range v.Filed() {
		lists[o.Slot().List()] = true
	}
	return &orderPad{orderReader: v.newOrderReader(), lines: map[string][]string{}, room: reader.MostOnFile - 2*len(lists)}
}

// Write adds a line for a unit, unless any of it would be refused.
func (p *orderPad) Write(name, clauses string) bool {
	standing := slices.Clip(p.accepted)
	for clause := range strings.SplitSeq(clauses, "; ") {
		read, err := p.readFor(idOf(p.me, name), clause, false)
		if err != nil {
			return false
		}
		for _, o := range read {
			if len(standing) >= p.room || p.Admit(standing, o) != nil {
				return false
			}
			standing = append(standing, o)
		}
	}
	p.accepted = standing
	p.add(name, clauses)
	return true
}

func (p *orderPad) add(name, clauses string) {
	if p.lines[name] == nil {
		p.names = append(p.names, name)
	}
	p.lines[name] = append(p.lines[name], clauses)
}

// countermand ends what a former player left. A mail replaces only the orders
// of those that it names, so each that has any gets a line that does nothing else.
func (p *orderPad) countermand() {
	self := p.seat(p.me)
	idle := func(name, clause string) {
		if p.lines[name] == nil {
			p.add(name, clause)
		}
	}
	if len(self.Always) > 0 && len(p.crewedShips()) > 0 {
		idle(allShips, "BELAY")
	}
	for _, o := range self.Orders {
		r, _ := o.(request)
		if s, f := p.ship(o.unit()), p.group(o.unit()); s != nil {
			idle(s.ID.name(), "BELAY")
		} else if f != nil {
			at, _ := p.sortie(f)
			idle(f.ID.name(), "MOVE TO "+at.String())
		} else if _, err := p.members(p.squadronsAfter(self.Orders, false), r.Squadron); err == nil {
			idle(r.Squadron, "BELAY")
		}
	}
}

func (p *orderPad) String() string {
	var lines []string
	for _, name := range p.names {
		for _, clauses := range p.lines[name] {
			lines = append(lines, name+": "+clauses)
		}
	}
	return strings.Join(lines, "\n")
}
