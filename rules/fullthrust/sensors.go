package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

const (
	passiveReach = 36 * space.TU // 2.16
	activeReach  = 54 * space.TU // FT p.21
	areaECMReach = 12 * space.TU // MT p.6
)

// massBand is as much of a ship's mass as identification tells (2.16).
func massBand(mass int) string {
	low := mass / 100 * 100
	return fmt.Sprintf("%d-%d", max(low, 4), low+99)
}

// identify is the work of passive sensors. A decoy sees and is seen as a ship
// is, or a bogey that stayed a bogey beside it would give it away.
func (g *game) identify() {
	for _, s := range g.Ships {
		if s.inPlay() && !s.Identified && slices.ContainsFunc(g.Ships, func(watcher *ship) bool {
			return watcher.inPlay() && !watcher.Core.Hulk && watcher.ID.seat() != s.ID.seat() && watcher.At.Distance(s.At) <= passiveReach
		}) {
			g.unmask(s)
		}
	}
}

// unmask tells everyone a ship's class, for good.
func (g *game) unmask(s *ship) {
	if !s.Identified {
		s.Identified = true
		g.record(event{Kind: evIdentified, Target: s.ID, What: s.Class, Public: true})
	}
}

// scan is step 7.
func (g *game) scan() {
	for _, s := range g.Ships {
		for n, o := range every[scanOrder](g.ordersOf(s.ID), s.ID) {
			switch target := g.ship(o.Target); {
			case !s.inPlay():
			case !s.inControl():
				g.lapse(s.ID, "it could not scan "+o.Target.name()+", being out of control")
			case n >= len(s.sound(yard.FireControl)):
				g.lapse(s.ID, "it had no fire control left to scan "+o.Target.name())
			case target == nil || !target.inPlay():
				g.lapse(s.ID, o.Target.name()+" was gone before it could be scanned")
			case s.At.Distance(target.At) > activeReach:
				g.lapse(s.ID, o.Target.name()+" proved to be just beyond the reach of a scan")
			default:
				g.scanShip(s, target)
			}
		}
	}
}

func (g *game) scanShip(s, target *ship) {
	g.unmask(s) // FT p.21: an active scan shows up the scanner too
	scanned := event{Kind: evScanned, Actor: s.ID, Target: target.ID, Public: true, Secret: s.ID.seat()}
	if target.Decoy != nil {
		g.record(scanned)
		g.dropDecoy(target, s.ID, "scanned")
		return
	}
	g.unmask(target)
	if bonus, better := s.sensorBonus(); better {
		cup := g.cup("scan", s.ID)
		scanned.Dice = []int{cup.Die(6)}
		score := scanned.Dice[0] + bonus
		// ECM works on friend and foe alike (MT p.6).
		for _, covered := range []*ship{target, s} {
			if g.jammed(covered) {
				die := cup.Die(6)
				scanned.Dice, scanned.Note, score = append(scanned.Dice, die), "through ECM, ", score-die
			}
		}
		scanned.Note += fmt.Sprintf("a score of %d", score)
		target.fileDossier(s.ID.seat(), dossier{Score: min(score, fullDossier), Turn: g.Turn, Facts: target.scanFacts(score)})
	}
	g.record(scanned)
}

// sensorBonus is what the ship adds to a scan's die, if its sensors roll one.
func (s *ship) sensorBonus() (bonus int, better bool) {
	if len(s.sound(yard.SuperiorSensors)) > 0 {
		return 2, true
	}
	return 0, len(s.sound(yard.EnhancedSensors)) > 0
}

// jammed reports whether a ship is under its own ECM or a friend's.
func (g *game) jammed(target *ship) bool {
	return slices.ContainsFunc(g.Ships, func(s *ship) bool {
		if s.ID.seat() != target.ID.seat() || !s.inPlay() || !s.inControl() || !jams(g.ordersOf(s.ID), s.ID) {
			return false
		}
		return s == target && len(s.sound(yard.ECM)) > 0 || len(s.sound(yard.AreaECM)) > 0 && s.At.Distance(target.At) <= areaECMReach
	})
}

func jams(list orders, u unitID) bool {
	o, _ := one[ecmOrder](list, u)
	return o.On
}

// fileDossier keeps the result of a scan, unless the seat has a better one.
func (s *ship) fileDossier(by rules.Seat, d dossier) {
	if len(d.Facts) == 0 || d.Score < s.Dossier[by].Score {
		return
	}
	if s.Dossier == nil {
		s.Dossier = map[rules.Seat]dossier{}
	}
	s.Dossier[by] = d
}

// fullDossier is the score at which a scan tells all.
const fullDossier = 6

// scanFacts is the table of MT p.6.
func (s *ship) scanFacts(score int) []string {
	d := s.Design
	var facts []string
	if score >= 3 {
		facts = append(facts, fmt.Sprintf("mass %d", d.Mass))
	}
	if score >= 4 {
		ftl, screens := "no FTL drive", "no screens"
		if d.FTL {
			ftl = "an FTL drive"
		}
		if i := slices.IndexFunc(d.Systems, func(sys yard.System) bool { return sys.Kind == yard.Screen }); i >= 0 {
			screens = fmt.Sprintf("level %d screens", d.Systems[i].Level)
		}
		facts = append(facts, fmt.Sprintf("thrust %d", d.Thrust), ftl, screens)
	}
	if score >= 5 {
		facts = append(facts, fmt.Sprintf("built with %d hull and %d armour", d.Hull, d.Armour))
		for p, sys := range d.Systems {
			facts = append(facts, s.partName(p)+scannedDetail(sys))
		}
	}
	if score >= fullDossier {
		facts = append(facts, fmt.Sprintf("%d hull and %d armour left", s.Hull, s.Armour))
		if out := slices.DeleteFunc(s.parts(), func(p part) bool { return s.conditionOf(p).Hits == 0 }); len(out) > 0 {
			facts = append(facts, "damage to "+words.And(s.partNames(out)))
		}
	}
	return facts
}

func scannedDetail(sys yard.System) string {
	switch {
	case sys.Class > 0:
		return fmt.Sprintf(" (class %d, %s)", sys.Class, sys.Arcs)
	case sys.Arcs != 0:
		return fmt.Sprintf(" (%s)", sys.Arcs)
	}
	return ""
}
