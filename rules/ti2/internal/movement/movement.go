package movement

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// Part is the Movement Phase. It remembers its last plan, so each view needs its own.
func Part() state.Part {
	last := new(planning)
	return state.Part{
		Phase: state.PhaseMovement,
		Orders: map[string]rules.Order{
			"move": MoveOrder{}, "embark": EmbarkOrder{}, "no move": noMoveOrder{}, "interdict": interdictOrder{}, "shuttle": shuttleOrder{},
		},
		Awaits:   canMove,
		Resolve:  resolveMovement,
		Forms:    movementForms,
		Admit:    last.admit,
		Receipt:  last.receipt,
		Template: movementTemplate,
		Guide:    movementGuide,
	}
}

func canMove(g *state.Game, r *state.Race) bool {
	e := g.Effects(r)
	return slices.ContainsFunc(g.UnitsOf(r), func(u *state.Unit) bool {
		return state.IsShip(u.Kind) || u.Kind == box.GroundForce && (e.Shuttle || e.Transit > 0) && len(g.PlanetsOf(r)) > 1
	})
}

func (last *planning) admit(v *state.View, standing []rules.Order, next rules.Order) error {
	switch next.(type) {
	case MoveOrder, EmbarkOrder, interdictOrder, shuttleOrder, TransitOrder:
	default:
		return nil
	}
	// A card may have overtaken the orders on file, which is no fault of this one.
	old := last.flightPlan(v, standing).snags
	for _, s := range last.flightPlan(v, standing, next).snags {
		i := slices.IndexFunc(old, func(o snag) bool { return o.order.String() == s.order.String() })
		switch {
		case i >= 0:
			old = slices.Delete(old, i, i+1)
		case s.order.String() == next.String():
			return words.Refuse("%s", s.reason)
		default:
			return words.Refuse(`This would spoil "%s". %s`, s.order, s.reason)
		}
	}
	return nil
}

func (last *planning) receipt(v *state.View) rules.Document {
	var d rules.Document
	p := last.flightPlan(v, v.Me.Orders).complete()
	busy := find.All(p.voyages, func(w *voyage) bool { return w.steps() > 0 || len(w.loads) > 0 })
	for _, convoy := range convoys(busy, func(w *voyage) string { return state.KindName(w.ship.Kind) + p.itinerary(w) }) {
		d.Text("%s: %s.", state.Lot{Kind: convoy[0].ship.Kind, Count: len(convoy)}, p.itinerary(convoy[0]))
	}
	for _, s := range p.snags {
		d.Text(`As things stand, "%s" cannot be carried out in full. %s`, s.order, s.reason)
	}
	return d
}

// itinerary tells a voyage hex by hex, with what comes aboard in each.
func (p *flightPlan) itinerary(v *voyage) string {
	var stops []string
	for step, hex := range v.hexes {
		var changes []string
		var from []string
		units := map[string][]*state.Unit{}
		for _, l := range find.All(v.loads, func(l loading) bool { return l.step == step }) {
			format := "embarks %s"
			if l.drop {
				format = "leaves %s"
			} else if l.unit.Planet != "" {
				format += " from " + strings.ReplaceAll(l.unit.Planet, "%", "%%")
			}
			if units[format] = append(units[format], l.unit); len(units[format]) == 1 {
				from = append(from, format)
			}
		}
		for _, format := range from {
			changes = append(changes, fmt.Sprintf(format, state.ForceOf(units[format])))
		}
		stop := p.g.Place(hex)
		if len(changes) > 0 {
			stop += " (" + strings.Join(changes, "; ") + ")"
		}
		stops = append(stops, stop)
	}
	text := strings.Join(stops, " -> ")
	if v.jump {
		text += " by jump"
	}
	if cargo := v.aboard(v.steps()); len(cargo) > 0 {
		text += ", ending with " + state.ForceOf(cargo).String() + " aboard"
	}
	return text
}
