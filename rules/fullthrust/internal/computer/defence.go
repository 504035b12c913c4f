package computer

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// Point defence and damage control need no orders: the rules' defaults are sound.

const (
	beamReach  = 36 * tu // of class 3, the longest that is common
	scanReach  = 54 * tu
	decoyRange = 24 * tu // where class 2 beams begin to fire
)

// raiseReflexField covers a ship that is under the foe's beams and has no shot
// of its own, unless it needs its point defence.
func (a *admiral) raiseReflexField(s *Ship) {
	raided := slices.ContainsFunc(a.FoeGroups, func(g Contact) bool { return s.At.Distance(g.At) <= strikeRange })
	if s.has(yard.ReflexField) && a.foeWithin(beamReach, s.At) && !raided {
		a.order(s.Name, "REFLEX ON")
	}
}

// launchDecoy sends the ship's double at the foe just before the guns come into
// their own. It is free, and takes a whole volley that would else have told.
func (a *admiral) launchDecoy(s *Ship) {
	const decoyMoves = 6
	t := cmp.Or(a.byRange(s.At)...)
	if !s.HasDecoy || t == nil || s.After(a.moves[s]).At.Distance(t.after(100)) > decoyRange {
		return
	}
	plan := slices.Repeat([]string{"-"}, decoyMoves)
	if dash := a.drive(s).Solve(s.Vector, helm.Goal{At: t.after(100)}); len(dash) > 0 {
		plan[0] = dash.String()
	}
	a.order(s.Name, "DECOY %s", strings.Join(plan, " / "))
}

// watch scans the foes that may be decoys, sweeps for mines and jams sensors.
func (a *admiral) watch(s *Ship) {
	if !a.foeWithin(scanReach, s.At) {
		return
	}
	scans := len(s.fitted(yard.FireControl))
	for _, t := range a.byRange(s.At) {
		if scans > 0 && t.Twinned && !t.scanned && s.At.Distance(t.At) <= scanReach && a.order(s.Name, "SCAN %s", t.Name) {
			scans, t.scanned = scans-1, true
		}
	}
	if s.has(yard.Minesweeper) {
		a.order(s.Name, "SWEEP")
	}
	if s.has(yard.ECM, yard.AreaECM) {
		a.order(s.Name, "ECM ON")
	}
}
