package fullthrust

import (
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// Rearming takes 3 turns, besides those of recovery and launch (2.15).
const rearmTurns = 3

// launchRate is how many groups the ship may launch in a turn (2.15).
func (s *ship) launchRate() int {
	if s.Design.Carrier() {
		return 2
	}
	return 1
}

// deckFault says why a ship with these orders can neither launch nor recover.
func deckFault(s *ship, list orders) error {
	move, _ := one[moveOrder](list, s.ID)
	switch {
	case !s.inControl() || !s.inPlay():
		return words.Refuse("%s is not in space and under control, so its flight deck is closed.", s.ID.name())
	case s.reflexOrdered(list):
		return words.Refuse("%s can neither launch nor recover fighters with its reflex field on.", s.ID.name())
	case move.Style == helm.Cinematic && move.burns():
		return words.Refuse("%s must hold course and speed to launch or recover fighters, so it cannot also make %s.", s.ID.name(), move.Move)
	case move.burns() || move.Move.Pushes():
		return words.Refuse("%s must hold course and speed to launch or recover fighters, so it cannot also make %s. It may turn or roll.",
			s.ID.name(), move.Move)
	case has[screenOrder](list, s.ID):
		return words.Refuse("%s must hold course and speed to launch or recover fighters, so it cannot also screen a ship.", s.ID.name())
	}
	return nil
}

// launchFault says why a group cannot leave a ship this turn.
func (g *game) launchFault(s *ship, f *group) error {
	switch {
	case f.Strength == 0:
		return words.Refuse("%s has been destroyed.", f.ID.name())
	case f.Flying:
		return words.Refuse("%s is already in flight.", f.ID.name())
	case f.Carrier != s.ID:
		return words.Refuse("%s is aboard %s, not %s.", f.ID.name(), f.Carrier.name(), s.ID.name())
	case f.ReadyOn > g.Turn:
		return words.Refuse("%s is rearming, and can launch on turn %d (rule 2.15).", f.ID.name(), f.ReadyOn)
	}
	return nil
}

// launchGroups sends a ship's groups out. They screen it until told otherwise.
func (g *game) launchGroups(s *ship) {
	list := g.ordersOf(s.ID)
	for _, o := range every[launchOrder](list, s.ID) {
		f := g.group(o.Group)
		if f == nil || g.lapses(s.ID, deckFault(s, list)) || g.lapses(s.ID, g.launchFault(s, f)) {
			continue
		}
		f.At, f.Flying, f.Screening = s.At, true, s.ID
		g.recordLaunch(s, f.ID, "fighters")
	}
}

// freeBay returns a working bay with room for a group.
func (g *game) freeBay(s *ship, f *group) (bay int, ok bool) {
	for _, bay := range s.sound(yard.FighterBay) {
		room := groupSize
		for _, other := range g.Groups {
			if other.stowed() && other.Carrier == s.ID && other.Bay == bay {
				room -= other.Strength
			}
		}
		if room >= f.Strength {
			return bay, true
		}
	}
	return 0, false
}

// landingFault checks the groups that one ship recovers in a turn (2.15).
func landingFault(s *ship, groups []*group) error {
	const mostGroups = 2
	fighters := 0
	for _, f := range groups {
		fighters += f.Strength
	}
	if fighters > groupSize || len(groups) > mostGroups {
		return words.Refuse("%s can recover %d fighters a turn, from at most %d groups, and this makes %d from %d (rule 2.15).",
			s.ID.name(), groupSize, mostGroups, fighters, len(groups))
	}
	return nil
}

// land takes a group aboard, if it has reached the ship and the ship is ready.
func (g *game) land(f *group, s *ship) {
	ready := g.Turn + rearmTurns + 1
	landing := []*group{f}
	for _, other := range g.Groups {
		if other.stowed() && other.Carrier == s.ID && other.ReadyOn == ready {
			landing = append(landing, other)
		}
	}
	bay, room := g.freeBay(s, f)
	switch gap := f.At.Distance(s.At); {
	case gap > stationRange:
		g.lapse(f.ID, "It ended "+gap.String()+" tu from "+s.ID.name()+", and must be within 3 to land.")
	case g.lapses(f.ID, deckFault(s, g.ordersOf(s.ID))), g.lapses(f.ID, landingFault(s, landing)):
	case !room:
		g.lapse(f.ID, s.ID.name()+" has no working bay with room for it.")
	default:
		f.Flying, f.At, f.Carrier, f.Bay, f.ReadyOn = false, space.Point{}, s.ID, bay, ready
		if f.Endurance, f.Struck = f.traits().endurance, false; !f.broken() {
			f.Balked = 0
		}
		g.record(event{Kind: evRecovered, Actor: s.ID, Target: f.ID, Amount: f.Strength})
	}
}
