package fullthrust

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// A part is something aboard that can be knocked out: a place in the ship's
// Systems, or one of those below.
type part = int

const (
	mainDrive part = -1 - iota
	ftlDrive
	bridge
	lifeSupport
	powerCore
)

var coreParts = []part{bridge, lifeSupport, powerCore}

// partWords has what players call each part that is not in Systems. The first
// word is ours.
var partWords = map[part][]string{
	mainDrive:   {"drive", "main drive", "engines"},
	ftlDrive:    {"FTL", "FTL drive"},
	bridge:      {"bridge"},
	lifeSupport: {"life support"},
	powerCore:   {"power core", "core"},
}

// systemWords has the kinds that players do not call by their name in a fleet
// file, or not by that alone.
var systemWords = map[yard.Kind][]string{
	yard.PulseTorpedo:    {"torpedo", "torpedoes"},
	yard.NeedleBeam:      {"needle"},
	yard.Submunition:     {"submunition", "submunition pack", "pack"},
	yard.SalvoLauncher:   {"launcher", "SML"},
	yard.SalvoMagazine:   {"magazine"},
	yard.SalvoRack:       {"rack", "SMR"},
	yard.Missile:         {"missile"},
	yard.FireControl:     {"fire control", "FCS", "firecon"},
	yard.ADFC:            {"ADFC"},
	yard.PDS:             {"PDS"},
	yard.FighterBay:      {"bay"},
	yard.EnhancedSensors: {"enhanced sensors", "sensors"},
	yard.SuperiorSensors: {"superior sensors", "sensors"},
	yard.ECM:             {"ECM"},
	yard.AreaECM:         {"area ECM"},
}

func wordsFor(kind yard.Kind) []string {
	return append(slices.Clone(systemWords[kind]), strings.ReplaceAll(string(kind), "_", " "))
}

// parts lists the drives and systems, which is all but the core.
func (s *ship) parts() []part {
	var all []part
	if s.Design.Thrust > 0 {
		all = append(all, mainDrive)
	}
	if s.Design.FTL {
		all = append(all, ftlDrive)
	}
	for i := range s.Systems {
		all = append(all, i)
	}
	return all
}

// partWords returns what a part and the others of its kind are called.
func (s *ship) partWords(p part) []string {
	if p < 0 {
		return partWords[p]
	}
	return wordsFor(s.Design.Systems[p].Kind)
}

// partNumber is a part's place among those of its kind, from 1.
func (s *ship) partNumber(p part) int {
	if p < 0 {
		return 1
	}
	return yard.Design{Systems: s.Design.Systems[:p+1]}.Count(s.Design.Systems[p].Kind)
}

// partName is a part's name in orders and reports: "beam 2", or "torpedo" if
// the ship has only one.
func (s *ship) partName(p part) string {
	word := s.partWords(p)[0]
	if p < 0 || s.Design.Count(s.Design.Systems[p].Kind) == 1 {
		return word
	}
	return word + " " + strconv.Itoa(s.partNumber(p))
}

func (s *ship) partNames(parts []part) []string {
	names := make([]string, len(parts))
	for i, p := range parts {
		names[i] = s.partName(p)
	}
	return names
}

// partsCalled returns those of some parts that typed names: one for "beam 2",
// and all of the kind for "beam" or "beams".
func (s *ship) partsCalled(typed string, among []part) []part {
	want := words.Fold(typed)
	return slices.DeleteFunc(slices.Clone(among), func(p part) bool {
		return !slices.ContainsFunc(s.partWords(p), func(word string) bool {
			return want == words.Fold(word) || want == words.Fold(word+"s") ||
				want == words.Fold(word+" "+strconv.Itoa(s.partNumber(p)))
		})
	})
}

// conditionOf returns the condition of one of parts.
func (s *ship) conditionOf(p part) *condition {
	switch p {
	case mainDrive:
		return &s.Drive
	case ftlDrive:
		return &s.FTLDrive
	}
	return &s.Systems[p]
}

// knockedOut reports whether a part has no more hits to take.
func (s *ship) knockedOut(p part) bool {
	switch {
	case p == bridge:
		return s.Core.Bridge > 0
	case p == lifeSupport:
		return s.Core.LifeSupport > 0
	case p == powerCore:
		return s.Core.PowerHit
	case p == mainDrive && s.Design.Thrust > 1:
		return s.Drive.Hits > 1
	}
	return s.conditionOf(p).Hits > 0
}

// expended reports whether a one-shot weapon has been used.
func (s *ship) expended(p part) bool {
	if p < 0 {
		return false
	}
	oneShot := []yard.Kind{yard.Submunition, yard.SalvoRack, yard.Missile}
	return slices.Contains(oneShot, s.Design.Systems[p].Kind) && s.Systems[p].Spent+s.Systems[p].SpentER > 0
}

// sound lists the systems of some kinds that are neither knocked out nor
// expended.
func (s *ship) sound(kinds ...yard.Kind) []part {
	var found []part
	for i, c := range s.Systems {
		if slices.Contains(kinds, s.Design.Systems[i].Kind) && c.Hits == 0 && !s.expended(i) {
			found = append(found, i)
		}
	}
	return found
}
