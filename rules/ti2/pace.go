package ti2

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// runsAtOnce reports whether the open phase goes by what is on file, and so
// awaits only those whose orders no longer stand. Battles have their own rule.
func runsAtOnce(g *state.Game) bool {
	return g.Quick && slices.Contains([]state.Phase{state.PhaseEconomy, state.PhaseInvasion, state.PhaseTechnology}, g.Phase)
}

// takenAhead makes a form keep, for their phase, the orders that the open step
// takes without LATER. A form of no phase leaves that to each order, at the quick pace.
func takenAhead(v *state.View, f rules.Form, p state.Phase) rules.Form {
	read := f.Read
	f.Read = func(l *rules.Line) (orders []rules.Order, _ error) {
		found, err := read(l)
		if err != nil {
			return nil, err
		}
		for _, o := range found {
			phases := []state.Phase{p}
			if p == "" && v.Quick {
				phases = phasesOf(v.Game, o)
			}
			later := find.All(phases, func(p state.Phase) bool { return state.Takes(v.Game, p) })
			if len(later) == 0 || slices.Contains(phases, v.Phase) {
				orders = append(orders, o)
				continue
			}
			for _, p := range later {
				line := laterLine(v.Game, p, o, true)
				if play, ok := o.(cards.PlayOrder); ok {
					line.Fault = cards.CheckHeld(v.Me, play.Card)
				}
				orders = append(orders, line)
			}
		}
		return orders, nil
	}
	return f
}

// shopping returns the purchasing phase that the open step takes orders for, and
// the reader's view of it.
func shopping(v *state.View) (part state.Part, then *state.View, taken bool) {
	for _, part := range []state.Part{economy.Part(), economy.TechnologyPart()} {
		if state.Takes(v.Game, part.Phase) {
			g, r := expectedAt(v, part.Phase)
			return part, viewOf(g, r.Seat).View, true
		}
	}
	return state.Part{}, nil, false
}

func sendsShips(v *state.View) bool {
	return v.Phase == state.PhaseMovement && len(movement.SystemsWithShips(v)) > 0
}

func paceTemplate(v *state.View) (lines []string) {
	if sendsShips(v) && v.Quick {
		lines = []string{"AT <system> FIGHT", "INVADE <planet> WITH <units>"}
	}
	if part, then, taken := shopping(v); taken {
		lines = append(lines, part.Template(then)...)
	}
	return lines
}

func paceGuide(v *state.View) (g rules.Guide) {
	if sendsShips(v) {
		g.Hint("Where you may meet a rival, add a line such as AT %s FIGHT or AT %[1]s RETREAT AFTER ROUND 2, and that battle will not wait for you.",
			v.Place(movement.SystemsWithShips(v)[0].Hex))
	}
	part, then, taken := shopping(v)
	switch {
	case !taken:
		return g
	case v.Phase == state.PhasePolitical:
		g.Hint("Order this turn's purchases now, counting your income. You will not be asked again.")
	default:
		g.Hint("Order this turn's landings, research and Technology Phase cards now. You will not be asked again.")
	}
	g.Append(part.Guide(then))
	return g
}
