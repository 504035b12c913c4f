package computer

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

const (
	salvoRange    = gunnery.SalvoRange * tu
	extendedRange = gunnery.ExtendedRange * tu
	missileSpeed  = 36 * tu
)

// fireSalvos sends every salvo that bears at one foe, to swamp its point
// defence, and aims as far along that foe's charge as still covers a drift.
func (a *admiral) fireSalvos(s *Ship) {
	choices := a.byPriority()
	for _, tube := range s.fitted(yard.SalvoLauncher, yard.SalvoRack) {
		reach := salvoRange
		if tube.Extended > 0 {
			reach = extendedRange
		}
		for _, t := range choices {
			aim := t.drifted.Toward(t.after(100), a.SalvoRadius-tu/2).Round(tu / 10)
			if s.At.Distance(aim) <= reach && a.bears(s, tube, aim) && a.clearOfBystanders(aim) && a.order(s.Name, "SALVO AT %s", aim) {
				break
			}
		}
	}
}

// clearOfBystanders reports whether a salvo, which takes the nearest ship of any
// other fleet, is out of the reach of all but foes.
func (a *admiral) clearOfBystanders(aim space.Point) bool {
	const turnOfThrust = 12 * tu
	return !slices.ContainsFunc(a.Bystanders, func(other helm.Vector) bool { return other.Drifted().Distance(aim) <= a.SalvoRadius+turnOfThrust })
}

// fireMissiles launches them all together, once they can reach a foe in one move.
func (a *admiral) fireMissiles(s *Ship) {
	missiles := s.fitted(yard.Missile)
	if len(missiles) == 0 {
		return
	}
	for _, t := range a.byPriority() {
		off := s.Facing.TurnTo(s.At.Bearing(t.drifted).Facing())
		if s.At.Distance(t.drifted) <= missileSpeed && max(off, -off) < 2 {
			for range missiles {
				a.order(s.Name, "MISSILE AT %s", t.Name)
			}
			return
		}
	}
}

// retarget gives a missile whose target is gone the nearest foe instead.
func (a *admiral) retarget(m Missile) {
	nearest := cmp.Or(a.byRange(m.At)...)
	if nearest != nil && !slices.ContainsFunc(a.targets, func(t *target) bool { return t.Name == m.Target }) {
		a.order(m.Name, "ATTACK %s", nearest.Name)
	}
}

// layMine drops one among the foe. A mine waits for anybody, so none is laid
// while there is a ship about that must not be harmed.
func (a *admiral) layMine(s *Ship) {
	if s.has(yard.Minelayer) && len(a.Bystanders) == 0 && a.foeWithin(18*tu, s.At) {
		a.order(s.Name, "LAY MINE")
	}
}
