package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/state"
)

// battlePlans returns whole-battle orders for each fleet that a rival could meet
// after the moves, so that no step need open for them. They are not standing
// orders, which would be left to a person who takes the seat back.
func (p *player) battlePlans(then *state.Game) (lines []string) {
	for _, s := range then.Systems {
		if fleet := then.Fleet(p.Me, s.Hex); len(fleet) > 0 && p.odds.threats[s.Hex].units > 0 {
			lines = append(lines, p.battlePlan(s.Hex, fleet)...)
		}
	}
	return lines
}

// battleOrders returns whole-battle orders for the battles that are being fought.
func (p *player) battleOrders() (lines []string) {
	for _, b := range combat.MyBattles(p.View) {
		if !b.ToDeath {
			lines = append(lines, p.battlePlan(b.Hex, p.Fleet(p.Me, b.Hex))...)
		} else {
			lines = append(lines, "AT "+p.Place(b.Hex)+" FIGHT")
		}
	}
	return lines
}

// battlePlan stays if the fleet is a match for those in its hex, or for most of what could come.
func (p *player) battlePlan(hex int, fleet []*state.Unit) []string {
	at := "AT " + p.Place(hex)
	if p.isOutgunned(hex, fleet) || p.effects.TruceFine > 0 && slices.ContainsFunc(fleet, (*state.Unit).Moved) {
		return []string{at + " RETREAT AFTER ROUND 1"}
	}
	lines := []string{at + " FIGHT"}
	if kinds := state.ForceOf(fleet); kinds.Count(box.Carrier) > 0 && kinds.Count(box.Dreadnought) > 0 {
		lines = append(lines, at+" LOSSES Fighter, Cruiser, Dreadnought, Carrier") // the landings need its troops
	}
	for _, r := range state.RivalFleets(p.Game, p.Me, hex) {
		if p.Trading(p.Me, r) && p.effects.TruceFine == 0 { // a partner is fired on only by order
			return append(lines, at+" FIRE ON "+r.String())
		}
	}
	return lines
}

func (p *player) isOutgunned(hex int, fleet []*state.Unit) bool {
	mine := p.odds.mightOfAll(fleet).power()
	if p.odds.isHeld(hex) {
		return 3*mine < 2*p.odds.rivals[hex].power()
	}
	return 6*mine < p.odds.threats[hex].power()
}
