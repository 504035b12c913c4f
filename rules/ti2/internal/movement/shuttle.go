package movement

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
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
	return fmt.Sprintf("USE Shuttle Logistics %s FROM %s TO %s", state.Lot{Kind: box.GroundForce, Count: o.Count}, o.From, o.To)
}

func readShuttle(v *state.View, l *rules.Line) ([]rules.Order, error) {
	troops, err := state.ReadForce(l.Get("troops"))
	if err != nil {
		return nil, err
	}
	if troops.Count(box.GroundForce) != troops.Total() {
		return nil, words.Refuse("Shuttles carry Ground Forces only.")
	}
	from, err := v.FindPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	to, err := v.FindPlanet(l.Get("destination"))
	if err != nil {
		return nil, err
	}
	return state.One(shuttleOrder{troops.Total(), from.Name, to.Name})
}

// whyNoShuttle says why a shuttle cannot fly with the troops that are at hand, or
// nothing if it can.
func whyNoShuttle(g *state.Game, r *state.Race, o shuttleOrder, troops int) string {
	from, to := g.Planet(o.From), g.Planet(o.To)
	switch {
	case !g.Effects(r).Shuttle:
		return "You do not have Shuttle Logistics."
	case from == to || from.Owner != r.Seat || to.Owner != r.Seat:
		return "Shuttles fly from one planet of yours to another."
	case state.Distance(from.Hex, to.Hex) > 1:
		return fmt.Sprintf("%s is %d hexes from %s, and shuttles reach 1.", o.To, state.Distance(from.Hex, to.Hex), o.From)
	case troops < o.Count:
		return fmt.Sprintf("You have %s left on %s, not %d.", state.Lot{Kind: box.GroundForce, Count: max(troops, 0)}, o.From, o.Count)
	}
	return ""
}

// checkShuttles makes sure of troops for every shuttle once the ships have
// loaded. Enemy ships may yet come or go, so they count only at the deadline.
func (p *flightPlan) checkShuttles(shuttles []shuttleOrder) {
	left := map[string]int{} // by planet
	for _, o := range shuttles {
		if _, counted := left[o.From]; !counted {
			at := waypoint{p.g.Planet(o.From).Hex, o.From}
			left[o.From] = len(find.All(p.waiting(at, box.GroundForce), func(u *state.Unit) bool { return u.Planet == o.From }))
		}
		if reason := whyNoShuttle(p.g, p.race, o, left[o.From]); reason != "" {
			p.snags = append(p.snags, snag{o, reason})
		} else {
			left[o.From] -= o.Count
		}
	}
}

func runShuttles(g *state.Game, r *state.Race) {
	var hopped []*state.Unit
	for _, o := range state.OrdersOf[shuttleOrder](r.Orders) {
		from, to := g.Planet(o.From), g.Planet(o.To)
		troops := find.All(g.Garrison(from, box.GroundForce), func(u *state.Unit) bool { return !slices.Contains(hopped, u) })
		enemy := find.First(g.Units, func(u *state.Unit) bool {
			return u.Owner != r.Seat && state.IsShip(u.Kind) && (u.Hex == from.Hex || u.Hex == to.Hex)
		})
		switch reason := whyNoShuttle(g, r, o, len(troops)); {
		case reason != "":
			g.Lapse(r, o, "%s", reason)
		case enemy != nil:
			g.Lapse(r, o, "%s has ships at %s.", g.NameOf(enemy.Owner), g.Place(enemy.Hex))
		default:
			for _, u := range troops[:o.Count] {
				u.Planet, u.Hex = to.Name, to.Hex
			}
			hopped = append(hopped, troops[:o.Count]...)
			g.NewsAt(to.Hex, "%s shuttles %s from %s to %s.", r, state.Lot{Kind: box.GroundForce, Count: o.Count}, o.From, o.To)
		}
	}
}
