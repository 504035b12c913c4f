package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// fireShips is step 5. The busy mounts have already fired as point defence.
// Ships fire one at a time, in an order that only the dice know (2.13).
func (g *game) fireShips(busy map[mount]bool) {
	g.advanceNovas()
	sequence := slices.Clone(g.Ships)
	rules.Shuffle(g.cup("firing order", ""), sequence)
	for _, s := range sequence {
		list := g.ordersOf(s.ID)
		if !s.inArena() || !s.inControl() {
			if s.crewed() && (has[fireOrder](list, s.ID) || has[novaOrder](list, s.ID) || has[waveOrder](list, s.ID)) {
				g.lapse(s.ID, "It was out of control, and did not fire.")
			}
			continue
		}
		switch {
		case has[novaOrder](list, s.ID):
			g.fireNova(s)
		case has[waveOrder](list, s.ID):
			g.fireWave(s)
		case has[fireOrder](list, s.ID):
			g.fireAimed(s, list, busy)
		}
	}
	g.chargeWaveGuns()
}

func (g *game) fireAimed(s *ship, list orders, busy map[mount]bool) {
	plan := g.newFirePlan(s, list)
	plan.bearing, plan.recorded = g.settledArcs(s), true
	for i := range s.Systems {
		if busy[mount{s.ID, i}] {
			plan.used[i] = "has fired as point defence"
		}
	}
	for _, why := range plan.layAll(list).faults {
		g.lapse(s.ID, why)
	}
	for _, volley := range plan.volleys() {
		if !s.Destroyed { // by its own reflected fire
			g.fireVolley(s, volley)
		}
	}
}

// settledArcs is arcsToward, with one die for each target on a boundary.
func (g *game) settledArcs(s *ship) func(*ship) yard.Arcs {
	settled := map[*ship]yard.Arcs{}
	return func(target *ship) yard.Arcs {
		if settled[target] != 0 {
			return settled[target]
		}
		arcs := s.arcsToward(target)
		if arcs.Len() > 1 {
			face, lower := g.cup("arc", s.ID).Die(6), arcs&-arcs
			if arcs &^= lower; face <= 3 {
				arcs = lower
			}
			g.record(event{
				Kind: evArcSettled, Actor: s.ID, Target: target.ID, What: arcs.String(), Dice: []int{face}, Secret: s.ID.seat(),
			})
		}
		settled[target] = arcs
		return arcs
	}
}

// fireVolley makes one attack: all of a ship's fire at one target.
func (g *game) fireVolley(s *ship, volley []shot) {
	target := volley[0].target
	var beams, others gunnery.Damage
	var kinds, needled []string
	for _, sh := range volley {
		tray := gunnery.Tray{From: g.cup("fire", s.ID)}
		scored, out := sh.roll(&tray, g.screenAgainst(target, s.At))
		if sh.Kind == yard.Beam {
			beams = beams.Plus(scored)
		} else {
			others = others.Plus(scored)
		}
		if sh.Kind == yard.Submunition {
			s.Systems[sh.weapon].Spent++
		}
		if out {
			needled = append(needled, sh.system)
		}
		kind := s.partWords(sh.weapon)[0]
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
		g.record(event{
			Kind: evFired, Actor: s.ID, Target: target.ID, What: kind, Amount: scored.Total(),
			Range: wholeTU(sh.distance), Dice: tray.Faces, Note: after("aimed at the", sh.system), Public: true,
		})
	}
	beams, returned := g.reflectBeams(target, s.ID, beams)
	h := hit{from: s.ID, what: words.And(kinds)}.with(beams).with(others)
	// A needle strikes before the threshold check, which would else waste it.
	for _, system := range needled {
		g.needleOut(target, system, h)
	}
	g.damage(target, h)
	g.damage(s, hit{from: target.ID, what: "reflex field", blameless: true}.with(returned))
}

// roll fires the shot, and reports too whether a needle found its mark.
func (s shot) roll(d gunnery.Dice, screen int) (_ gunnery.Damage, out bool) {
	switch s.Kind {
	case yard.PulseTorpedo:
		return gunnery.Torpedo(d, s.distance), false
	case yard.NeedleBeam:
		return gunnery.Needle(d)
	case yard.Submunition:
		return gunnery.Beams(d, s.dice(), 0), false
	default:
		return gunnery.Beams(d, s.dice(), screen), false
	}
}

func wholeTU(l space.Length) int { return int((l + space.TU - 1) / space.TU) }

// screenAgainst is the level of screen that meets fire from a point this turn.
// A nova cannon takes all the screens' power, and a wave gun those ahead.
func (g *game) screenAgainst(s *ship, from space.Point) int {
	generators, list := s.sound(yard.Screen), g.ordersOf(s.ID)
	if len(generators) == 0 || s.Core.Hulk || has[novaOrder](list, s.ID) {
		return 0
	}
	if arc, _ := s.Facing.ArcTo(s.At, from); arc == space.Fore && has[waveOrder](list, s.ID) {
		return 0
	}
	return min(len(generators), s.Design.Systems[generators[0]].Level)
}

// reflexOn reports whether a ship's reflex field is up.
func (g *game) reflexOn(s *ship) bool {
	o, _ := one[reflexOrder](g.ordersOf(s.ID), s.ID)
	return o.On && len(s.sound(yard.ReflexField)) > 0
}

// reflectBeams puts one attacker's beam damage through the target's reflex
// field, if that is up, and returns what gets in and what goes back (2.15).
func (g *game) reflectBeams(target *ship, firer unitID, beams gunnery.Damage) (taken, returned gunnery.Damage) {
	if beams.Surface == 0 || !g.reflexOn(target) {
		return beams, returned
	}
	tray := gunnery.Tray{From: g.cup("reflex field", target.ID)}
	taken, returned = gunnery.Reflex(&tray, beams)
	g.record(event{
		Kind: evReflected, Actor: target.ID, Target: firer, Amount: returned.Total(), Dice: tray.Faces,
		Note: fmt.Sprint(taken.Total(), " got through"), Public: returned.Total() > 0,
	})
	return taken, returned
}
