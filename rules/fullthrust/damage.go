package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// with returns the hit with more damage from the tables.
func (h hit) with(d gunnery.Damage) hit {
	h.normal += d.Surface
	h.hull += d.Hull
	return h
}

// damage is the one way to harm a ship or decoy: it takes off armour, hull and
// crew, makes threshold checks, records what happened and calls book.
func (g *game) damage(s *ship, h hit) {
	points := gunnery.Normal(h.normal).Plus(gunnery.Half(h.half)).Plus(gunnery.Piercing(h.hull))
	if points.Total() == 0 || s.Destroyed || s.Withdrawn {
		return
	}
	if s.Decoy != nil {
		g.dropDecoy(s, h.from, "hit")
		return
	}
	boxes := s.Design.Hull
	before := boxes - s.Hull
	armour, hull := points.Against(s.Armour, s.Hull)
	s.Armour -= armour
	s.Hull -= hull
	s.Crew = min(s.Crew, gunnery.CrewLeft(s.Design.Crew(), boxes, before+hull))
	// Whose points met armour is not told: it would give away the firing order.
	g.record(event{Kind: evDamaged, Actor: h.from, Target: s.ID, What: h.what, Amount: points.Total(), Public: true})
	if s.Hull == 0 {
		g.destroy(s, h)
		return
	}
	g.book(s, h)
	if needs, due := gunnery.Threshold(boxes, before, before+hull); due {
		g.checkThreshold(s, gunnery.RowsLost(boxes, before+hull), needs, h)
	}
}

// destroy makes a wreck of a ship, with the fighters aboard.
func (g *game) destroy(s *ship, h hit) {
	s.Destroyed, s.Hull, s.Crew, s.LostOn = true, 0, 0, g.Turn
	g.record(event{Kind: evDestroyed, Actor: h.from, Target: s.ID, What: h.what, At: s.At, Public: true})
	g.book(s, h)
	g.loseFighters(s, h, func(*group) bool { return true })
}

// loseFighters kills some of the groups that are aboard a ship.
func (g *game) loseFighters(s *ship, h hit, lost func(*group) bool) {
	for _, f := range g.Groups {
		if f.Carrier == s.ID && !f.Flying && f.Strength > 0 && lost(f) {
			g.record(event{Kind: evSystemOut, Target: s.ID, What: "fighter group " + f.ID.name(), Secret: s.ID.seat()})
			g.bookFighters(f, f.Strength, h.from)
			f.Strength = 0
		}
	}
}

// checkThreshold rolls for every working system when a row of hull is gone.
func (g *game) checkThreshold(s *ship, row, needs int, h hit) {
	tray := gunnery.Tray{From: g.cup("threshold", s.ID)}
	lost := slices.Concat(s.failures(&tray, s.parts(), needs), s.failures(&tray, coreParts, needs+1))
	g.record(event{
		Kind: evThreshold, Target: s.ID, Amount: row, Dice: tray.Faces,
		Note: fmt.Sprintf("systems fail on %d or more", needs), Secret: s.ID.seat(),
	})
	for _, p := range lost {
		g.knockOut(s, p, h)
	}
}

// failures rolls a die for each of the parts that works, and lists those that
// roll at least needs.
func (s *ship) failures(d gunnery.Dice, parts []part, needs int) []part {
	return slices.DeleteFunc(slices.Clone(parts), func(p part) bool {
		return needs > 6 || s.knockedOut(p) || s.expended(p) || d.Die(6) < needs
	})
}

// knockOut gives a part one hit, with all that follows from it.
func (g *game) knockOut(s *ship, p part, h hit) {
	if s.Destroyed {
		return
	}
	if slices.Contains(coreParts, p) {
		g.hitCore(s, p, h)
		return
	}
	c := s.conditionOf(p)
	c.Hits++
	g.record(event{Kind: evSystemOut, Target: s.ID, What: s.partName(p), Secret: s.ID.seat()})
	if p < 0 {
		return
	}
	switch system := s.Design.Systems[p]; system.Kind {
	case yard.FighterBay:
		g.loseFighters(s, h, func(f *group) bool { return f.Bay == p })
	case yard.SalvoMagazine, yard.SalvoRack:
		c.Spent, c.SpentER = system.Loads, system.Extended
	case yard.WaveGun:
		blast := hit{from: h.from, what: "wave gun discharge", hull: c.Charge, blameless: h.blameless}
		c.Charge = 0
		g.damage(s, blast)
	default:
	}
}

// needleOut knocks out, past repair, a working part of the kind that is named.
// A needle aimed at what the ship lacks finds nothing.
func (g *game) needleOut(s *ship, named string, h hit) {
	for _, p := range s.partsCalled(named, s.parts()) {
		if !s.knockedOut(p) && !s.expended(p) {
			s.conditionOf(p).Needled++
			g.knockOut(s, p, h)
			return
		}
	}
}
