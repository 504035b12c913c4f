package computer

import (
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// fireGuns lays a ship's guns on the target that promises most, and those that
// do not bear on it on the next. It reports whether anything fires.
func (a *admiral) fireGuns(s *Ship) (fires bool) {
	free := s.fitted(gunnery.Guns...)
	for controls := len(s.fitted(yard.FireControl)); controls > 0; {
		choices := a.bestTargets(s, free)
		if len(choices) == 0 {
			break
		}
		laid := a.worthFiring(s, free, choices[0])
		// A foe may be gone, or have proved a decoy, before this ship's turn comes.
		at := choices[0].Name
		if len(choices) > 1 {
			at += " ELSE " + choices[1].Name
		}
		if slices.ContainsFunc(laid, func(gun System) bool { return gun.Kind == yard.NeedleBeam }) {
			at += " TARGETING fire control"
		}
		// ALL would also spend the packs that are being kept for a closer range.
		keeps := len(laid) < len(a.bearing(s, free, choices[0]))
		fired := (fires || keeps) && a.order(s.Name, "FIRE %s AT %s", names(laid), at)
		fires = fires || fired || a.order(s.Name, "FIRE ALL AT %s", at)
		free = slices.DeleteFunc(free, func(gun System) bool { return slices.Contains(laid, gun) })
		controls -= controlsFor(laid)
	}
	return fires
}

// firesAstern reports whether a ship whose guns point aft has a shot, for which it must not burn.
func (a *admiral) firesAstern(s *Ship) bool {
	return firepowerOf(s).mainArc() == space.Aft && a.canDrift(s) && len(a.bestTargets(s, s.fitted(gunnery.Guns...))) > 0
}

// controlsFor counts the fire controls that one target takes: torpedoes and needles need their own.
func controlsFor(laid []System) int {
	kinds := map[yard.Kind]bool{}
	for _, gun := range laid {
		if gun.Kind == yard.Submunition {
			gun.Kind = yard.Beam
		}
		kinds[gun.Kind] = true
	}
	return len(kinds)
}

// bestTargets lists those that some of the guns can harm, the most promising first.
func (a *admiral) bestTargets(s *Ship, free []System) []*target {
	promise := func(t *target) int {
		var damage gunnery.Mean
		for _, gun := range a.worthFiring(s, free, t) {
			damage += gunnery.GunMean(gun.System, s.At.Distance(t.At), 0)
		}
		return int(damage) * t.priority
	}
	return slices.DeleteFunc(a.ranked(promise), func(t *target) bool { return promise(t) == 0 })
}

// worthFiring is bearing, less the one-shot packs at a range where they roll a single die.
func (a *admiral) worthFiring(s *Ship, free []System, t *target) []System {
	return slices.DeleteFunc(a.bearing(s, free, t), func(gun System) bool {
		return gun.Kind == yard.Submunition && gunnery.SubmunitionDice(s.At.Distance(t.At)) < 2 && a.caution() > 0
	})
}

// bearing lists the guns that have a target in range and in arc.
func (a *admiral) bearing(s *Ship, free []System, t *target) (able []System) {
	for _, gun := range free {
		if gunnery.GunMean(gun.System, s.At.Distance(t.At), 0) > 0 && a.bears(s, gun, t.At) {
			able = append(able, gun)
		}
	}
	return able
}

// bears reports whether a weapon covers a point. None covers the stern in a turn with a burn.
func (a *admiral) bears(s *Ship, weapon System, at space.Point) bool {
	arc, boundary := s.Facing.ArcTo(s.At, at)
	arcs := yard.F << arc
	if boundary {
		arcs |= yard.F << arc.Previous()
	}
	return weapon.Arcs.Has(arcs) && (!arcs.Has(yard.A) || !a.burns(s))
}

func names(systems []System) string {
	all := make([]string, len(systems))
	for i, sys := range systems {
		all[i] = sys.Name
	}
	return strings.Join(all, ", ")
}
