package computer

import (
	"slices"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// The nova cannon and the wave gun hit all that lies dead ahead, friend or foe.

// fireNova fires if a foe is in the first sweep, and no other ship can get into
// the two that follow. It reports whether it does, which is the ship's whole turn.
func (a *admiral) fireNova(s *Ship) bool {
	const turnOfThrust = 9 * tu // the most that a bystander is expected to have
	if !s.has(yard.NovaCannon) || !a.canDrift(s) || !a.sweepsFoe(s, gunnery.Nova[0]) || !a.sweepsClear(s, gunnery.Nova[0]) {
		return false
	}
	for _, other := range a.Bystanders {
		var reach space.Length
		for turn, sweep := range gunnery.Nova[1:] {
			other, reach = other.After(nil), reach+space.Length(turn+1)*turnOfThrust
			if ahead(s, sweep).covers(other.At, reach) {
				return false
			}
		}
	}
	// The fleet's own ships see it coming, but have only this turn to leave the second sweep.
	inTheWay := func(friend helm.Vector) bool { return ahead(s, gunnery.Nova[1]).covers(friend.Drifted(), 0) }
	if slices.ContainsFunc(a.Friends, inTheWay) || !a.order(s.Name, "DRIFT; FIRE NOVA") {
		return false
	}
	a.Novas = append(slices.Clip(a.Novas), ahead(s, gunnery.Nova[1]))
	return true
}

// fireWave fires a charged wave gun at a foe, and otherwise charges it.
func (a *admiral) fireWave(s *Ship) {
	waveGuns := s.fitted(yard.WaveGun)
	if slices.ContainsFunc(waveGuns, func(gun System) bool { return gun.Charged }) {
		if a.sweepsFoe(s, gunnery.Wave[:]...) && a.sweepsClear(s, gunnery.Wave[:]...) {
			a.order(s.Name, "FIRE WAVE")
		}
	} else if len(waveGuns) > 0 {
		a.order(s.Name, "CHARGE")
	}
}

func ahead(s *Ship, sweep gunnery.Sweep) Swath { return SwathOf(s.At, s.Facing.Angle(), sweep) }

func sweeps(s *Ship, at space.Point, margin space.Length, all []gunnery.Sweep) bool {
	return slices.ContainsFunc(all, func(sweep gunnery.Sweep) bool { return ahead(s, sweep).covers(at, margin) })
}

func (a *admiral) sweepsFoe(s *Ship, all ...gunnery.Sweep) bool {
	return slices.ContainsFunc(a.targets, func(t *target) bool { return sweeps(s, t.At, 0, all) })
}

// sweepsClear reports whether the sweeps miss all that is no foe. A bogey's place is known only to a tu.
func (a *admiral) sweepsClear(s *Ship, all ...gunnery.Sweep) bool {
	for _, other := range slices.Concat(a.Friends, a.Bystanders) {
		if other != s.Vector && sweeps(s, other.At, tu, all) {
			return false
		}
	}
	return !slices.ContainsFunc(a.Groups, func(g *Group) bool { return g.Flying && sweeps(s, g.At, 0, all) })
}
