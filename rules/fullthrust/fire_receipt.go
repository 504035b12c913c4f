package fullthrust

import (
	"fmt"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// priceFire gives each shot's range, arc, dice and mean damage.
func priceFire(v *view, u unitID) []string {
	s, list := v.ship(u), v.ordersOf(u)
	if !has[fireOrder](list, u) {
		return nil
	}
	plan := v.newFirePlan(s, list).layAll(list)
	var lines []string
	for _, volley := range plan.volleys() {
		var means [3]gunnery.Mean
		for _, sh := range volley {
			lines = append(lines, plan.price(sh))
			for screen := range means {
				means[screen] += sh.mean(screen)
			}
		}
		total := fmt.Sprintf("Mean damage to %s: %s", v.label(volley[0].target.ID), means[0])
		if means[1] != means[0] {
			total += fmt.Sprintf(" (%s through screen 1, %s through screen 2)", means[1], means[2])
		}
		lines = append(lines, total+".")
	}
	for _, o := range every[fireOrder](list, u) {
		plan.faults = append(plan.faults, o.Dropped...)
		if len(o.spare) > 0 {
			lines = append(lines, fmt.Sprintf("If %s is gone by then, it fires at the next nearest foe in reach.", v.label(o.Target)))
		}
	}
	for _, why := range plan.faults {
		lines = append(lines, "Warning: "+why)
	}
	return append(lines, plan.idle...)
}

func (p *firePlan) price(s shot) string {
	dice := fmt.Sprintf("%d dice", s.dice())
	if s.dice() == 1 {
		dice = "1 die"
	}
	switch s.Kind {
	case yard.PulseTorpedo:
		dice += fmt.Sprintf(" that hits on %d or more", gunnery.TorpedoNeeds(s.distance))
	case yard.NeedleBeam:
		dice += " that takes out the " + s.system + " on a 6"
	case yard.Submunition:
		dice += " (its only shot)"
	default:
	}
	arcs, covered := p.bearing(s.target), s.Arcs
	line := fmt.Sprintf("%s at %s: range %s, arc %s, %s, mean damage %s.", p.ship.partName(s.weapon),
		p.g.label(s.target.ID), rangeText(s.distance), spellArcs(arcs), dice, s.mean(0))
	if p.burning {
		covered &^= yard.A
	}
	if arcs&^covered != 0 {
		return "Warning: " + line + " The target is on the edge of its arc, so it has an even chance to fire."
	}
	return line
}

func hintFire(v *view, u unitID) hint {
	s := v.ship(u)
	if s.canFire(yard.FireControl) != nil {
		return hint{}
	}
	plan := v.newFirePlan(s, nil)
	var reachable []string
	for _, t := range v.foesByRange(func(foe *ship) space.Length { return s.At.Distance(foe.At) }) {
		if plan.reaches(t) {
			reachable = append(reachable, v.label(t.ID))
		}
	}
	if len(reachable) == 0 {
		return hint{}
	}
	h := hint{"FIRE ALL AT " + words.Or(reachable), "FIRE ALL AT " + reachable[0]}
	if len(reachable) > 3 {
		h.can = "FIRE ALL AT any of several targets"
	}
	if s.thrust() > 0 {
		h.example = "FACE " + reachable[0] + "; " + h.example // to show two orders on one line
	}
	return h
}
