package combat

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// DoomedAssaults warns of each landing or bombardment, sent ahead, that would
// fail even if the reader's moves went as ordered and every battle were won.
func DoomedAssaults(v *state.View, moves, assaults []rules.Order) (d rules.Document) {
	g, jumps := movement.Forecast(v, moves), movement.JumpGoals(moves)
	r := g.Race(v.Seat)
	g.Units = find.All(g.Units, func(u *state.Unit) bool { return u.Owner == v.Seat || !state.FliesInSpace(u.Kind) })
	var sound []rules.Order
	for _, o := range assaults {
		p := assaulted(g, o)
		if p == nil || slices.Contains(jumps, p.Hex) { // a forecast leaves jumps out
			continue
		}
		err := checkAssault(g, r, sound, o)
		if len(g.Fleet(r, p.Hex)) == 0 {
			err = words.Refuse("No ship of yours is ordered to end its move at %s.", p.Name)
		}
		if err == nil {
			sound = append(sound, o)
		} else {
			d.Alert(`As your moves stand, "%s" will fail. %v`, o, err)
		}
	}
	return d
}

// assaulted returns the planet that an order lands or fires on, or nil.
func assaulted(g *state.Game, o rules.Order) *state.Planet {
	switch o := o.(type) {
	case invadeOrder:
		return g.Planet(o.Planet)
	case bombardOrder:
		return g.Planet(o.Planet)
	case bioweaponOrder:
		return g.Planet(o.Planet)
	}
	return nil
}
