package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A shuttleOrder hops Ground Forces between planets, after ships have moved.
type shuttleOrder struct {
	Count int    `json:"count"`
	From  string `json:"from"`
	To    string `json:"to"`
}

func (shuttleOrder) Slot() rules.Slot { return rules.List("shuttles") }

func (o shuttleOrder) String() string {
	return fmt.Sprintf("USE Shuttle Logistics %s FROM %s TO %s", lot{groundForce, o.Count}, o.From, o.To)
}

func (v *view) readShuttle(l *rules.Line) ([]rules.Order, error) {
	troops, err := readForce(l.Get("troops"))
	if err != nil {
		return nil, err
	}
	if troops.count(groundForce) != troops.total() {
		return nil, words.Refuse("Shuttles carry Ground Forces only.")
	}
	from, err := v.findPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	to, err := v.findPlanet(l.Get("destination"))
	if err != nil {
		return nil, err
	}
	return one(shuttleOrder{troops.total(), from.Name, to.Name})
}

// grounded says why a shuttle cannot fly with the troops that are at hand, or
// nothing if it can.
func (g *game) grounded(r *race, o shuttleOrder, troops int) string {
	from, to := g.planet(o.From), g.planet(o.To)
	switch {
	case !g.effects(r).Shuttle:
		return "You do not have Shuttle Logistics."
	case from == to || from.Owner != r.Seat || to.Owner != r.Seat:
		return "Shuttles fly from one planet of yours to another."
	case distance(from.Hex, to.Hex) > 1:
		return fmt.Sprintf("%s is %d hexes from %s, and shuttles reach 1.", o.To, distance(from.Hex, to.Hex), o.From)
	case troops < o.Count:
		return fmt.Sprintf("You have %s left on %s, not %d.", lot{groundForce, max(troops, 0)}, o.From, o.Count)
	}
	return ""
}

// checkShuttles makes sure of troops for every shuttle once the ships have
// loaded. Enemy ships may yet come or go, so they count only at the deadline.
func (p *flightPlan) checkShuttles(shuttles []shuttleOrder) {
	left := map[string]int{} // by planet
	for _, o := range shuttles {
		if _, counted := left[o.From]; !counted {
			at := waypoint{p.g.planet(o.From).Hex, o.From}
			left[o.From] = len(filter(p.waiting(at, groundForce), func(u *unit) bool { return u.Planet == o.From }))
		}
		if reason := p.g.grounded(p.race, o, left[o.From]); reason != "" {
			p.snags = append(p.snags, snag{o, reason})
		} else {
			left[o.From] -= o.Count
		}
	}
}

func (g *game) runShuttles(r *race) {
	var hopped []*unit
	for _, o := range ordersOf[shuttleOrder](r.Orders) {
		from, to := g.planet(o.From), g.planet(o.To)
		troops := filter(g.garrison(from, groundForce), func(u *unit) bool { return !slices.Contains(hopped, u) })
		enemy := first(g.Units, func(u *unit) bool {
			return u.Owner != r.Seat && isShip(u.Kind) && (u.Hex == from.Hex || u.Hex == to.Hex)
		})
		switch reason := g.grounded(r, o, len(troops)); {
		case reason != "":
			g.lapse(r, o, "%s", reason)
		case enemy != nil:
			g.lapse(r, o, "%s has ships at %s.", g.nameOf(enemy.Owner), g.place(enemy.Hex))
		default:
			for _, u := range troops[:o.Count] {
				u.Planet, u.Hex = to.Name, to.Hex
			}
			hopped = append(hopped, troops[:o.Count]...)
			g.newsAt(to.Hex, "%s shuttles %s from %s to %s.", r, lot{groundForce, o.Count}, o.From, o.To)
		}
	}
}
