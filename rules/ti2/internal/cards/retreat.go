package cards

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/state"
)

func needWayOut(g *state.Game, r *state.Race, t state.Target) error {
	return combat.CheckSkilledRetreat(g, r, t.Hex, t.RetreatHex())
}

func retreatByCard(g *state.Game, c activePlay) []string {
	r := g.Race(c.By)
	combat.SkilledRetreat(g, r, c.Target.Hex, c.Target.RetreatHex())
	return []string{r.String() + " makes a skilled retreat from " + g.Place(c.Target.Hex) + "."}
}

// PlayStandingRetreats plays Skilled Retreat for each fleet that is down to
// its limit or, with none set and no orders for the whole battle, is outnumbered.
func PlayStandingRetreats(g *state.Game) {
	for _, b := range state.OpenBattles(g) {
		for _, r := range g.FleetsIn(b.Hex) {
			ships := len(g.Fleet(r, b.Hex))
			limit, planned := combat.RetreatLimit(r, b.Hex)
			due := ships <= limit || limit == 0 && !planned &&
				slices.ContainsFunc(state.RivalFleets(g, r, b.Hex), func(enemy *state.Race) bool { return len(g.Fleet(enemy, b.Hex)) > ships })
			o := PlayOrder{Card: r.Standing.Card, Target: state.Target{Words: g.Place(b.Hex), Hex: b.Hex}}
			if due && o.Card != "" && checkPlay(g, r, o) == nil {
				announcePlay(g, r, o)
			}
		}
	}
}
