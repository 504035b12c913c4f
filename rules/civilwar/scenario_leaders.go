package civilwar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/tiller"
	"example.org/umpire/rules/words"
)

var fatigueGrades = [...]string{tiller.Fresh: fresh, tiller.Yellow: yellow, tiller.Max: spent}

// addLeaders gives each army the leaders whom the .scn places or brings on, and
// fills in the listed commanders who are among them. It reports whether it could.
func (im *importer) addLeaders(sides []sideEntry, armies [][]enrolment) bool {
	defer im.Withhold()()
	sideOf, leaders := im.sidesOfNations(sides), map[tiller.Path]tiller.Leader{}
	for _, l := range im.order.Leaders {
		leaders[l.Path] = l
	}
	listed := im.checkPaths(armies, leaders, sideOf)
	var stateless []string
	for _, l := range im.order.Leaders {
		if _, inBattle := im.standings[l.Path]; !inBattle || listed[l.Path] {
			continue
		}
		if side, ok := sideOf[l.Nation]; ok {
			armies[side] = append(armies[side], enrolment{commanderEntry{OOB: l.Path}, "tiller.scn"})
		} else if !slices.Contains(stateless, l.Nation) {
			stateless = append(stateless, l.Nation)
		}
	}
	if len(stateless) > 0 {
		im.Fault("sides", `No side has the leaders of %s. Name each nation under a side's "nations".`, listSome(stateless))
	}
	if n := len(slices.Concat(armies...)); n > mostCommanders {
		im.Fault("tiller.scn", "The battle has %d commanders, and the limit is %d.", n, mostCommanders)
	}
	if im.Err() != nil || im.game.ground == nil {
		return false
	}
	names := nameLeaders(armies, leaders)
	superiors := im.order.Superiors(func(p tiller.Path) bool { return names[p] != "" })
	for _, army := range armies {
		for i := range army {
			if e := &army[i]; e.OOB != "" {
				e.Command, e.ReportsTo = cmp.Or(e.Command, leaders[e.OOB].Command), cmp.Or(e.ReportsTo, string(names[superiors[e.OOB]]))
				im.post(e)
			}
		}
	}
	im.summarise(sides, armies)
	return im.Err() == nil
}

// sidesOfNations returns the place among the sides of each nation that has one.
func (im *importer) sidesOfNations(sides []sideEntry) map[string]int {
	nations, sideOf := im.order.Nations(), map[string]int{}
	for i, side := range sides {
		at, claimed := fmt.Sprintf("sides.%d.nations", i), side.Nations
		if len(claimed) == 0 {
			claimed = []string{side.Name}
		}
		for _, typed := range claimed {
			spellings := slices.DeleteFunc(slices.Clone(nations), func(n string) bool { return words.Fold(n) != words.Fold(typed) })
			if len(spellings) == 0 && len(side.Nations) > 0 {
				im.Fault(at, "%s has no nation %.40q. It has %s.", im.files.OrderOfBattle, typed, listSome(nations))
			}
			for _, nation := range spellings {
				if other, taken := sideOf[nation]; taken && other != i {
					im.Fault(at, "%s is already a nation of %s.", nation, sides[other].Name)
				}
				sideOf[nation] = i
			}
		}
	}
	return sideOf
}

// checkPaths returns the paths of the listed commanders.
func (im *importer) checkPaths(armies [][]enrolment, leaders map[tiller.Path]tiller.Leader, sideOf map[string]int) map[tiller.Path]bool {
	listed := map[tiller.Path]bool{}
	for side, army := range armies {
		for _, e := range army {
			l, isLeader := leaders[e.OOB]
			own, hasSide := sideOf[l.Nation]
			switch at := e.path + ".oob"; {
			case e.OOB == "":
			case !isLeader:
				im.Fault(at, "%s has no leader at %.40q.%s", im.files.OrderOfBattle, e.OOB, im.pathsOf(e.Name))
			case listed[e.OOB]:
				im.Fault(at, "%s is %s, who is listed already.", e.OOB, l.Name)
			case !hasSide || own != side:
				im.Fault(at, `%s is %s, whose nation is %s. That is not among this side's "nations".`, e.OOB, l.Name, l.Nation)
			}
			listed[e.OOB] = true
		}
	}
	return listed
}

// pathsOf says, after a space, which leaders have a name like a commander's.
func (im *importer) pathsOf(name rules.Seat) string {
	var found []string
	for _, l := range im.order.Leaders {
		if folded := surname(name); folded != "" && strings.Contains(words.Fold(l.Name), folded) {
			found = append(found, fmt.Sprintf("%s at %s", l.Name, l.Path))
		}
	}
	if len(found) == 0 {
		return ""
	}
	return " It has " + listSome(found) + "."
}

// nameLeaders gives a name to each leader whom the scenario does not name, with
// his path added if another has it too. It returns all their names.
func nameLeaders(armies [][]enrolment, leaders map[tiller.Path]tiller.Leader) map[tiller.Path]rules.Seat {
	bearers := map[string]int{"": 1}
	for _, e := range slices.Concat(armies...) {
		bearers[words.Fold(string(cmp.Or(e.Name, importedName(leaders[e.OOB]))))]++
	}
	names := map[tiller.Path]rules.Seat{}
	for _, army := range armies {
		for i := range army {
			e := &army[i]
			switch own := importedName(leaders[e.OOB]); {
			case e.OOB == "":
				continue
			case e.Name != "":
				e.Aliases = append(e.Aliases, string(own))
			case bearers[words.Fold(string(own))] > 1:
				e.Name, e.Aliases = asName(string(own)+" "+string(e.OOB)), append(e.Aliases, string(own))
			default:
				e.Name = own
			}
			names[e.OOB] = e.Name
		}
		addSurnames(army)
	}
	return names
}

// addSurnames lets people write "Leval" for GD Leval, if his army has no other.
func addSurnames(army []enrolment) {
	const shortest = 3
	bearers := map[string]int{}
	for _, e := range army {
		bearers[surname(e.Name)]++
	}
	for i, e := range army {
		last := string(e.Name[strings.LastIndex(string(e.Name), " ")+1:])
		if e.OOB != "" && last != string(e.Name) && bearers[surname(e.Name)] == 1 && len(words.Fold(last)) >= shortest && !strings.ContainsAny(last, "0123456789") {
			army[i].Aliases = append(army[i].Aliases, last)
		}
	}
}

// importedName is a leader's, less what orders could not spell, and with room for his path.
func importedName(l tiller.Leader) rules.Seat {
	name := []rune(asName(strings.Map(func(r rune) rune {
		if strings.ContainsRune(notInNames, r) {
			return ' '
		}
		return r
	}, l.Name)))
	return asName(string(name[:min(len(name), max(0, longestName-1-len(l.Path)))]))
}

// post gives an entry what the .scn has, unless the scenario says otherwise.
func (im *importer) post(e *enrolment) {
	s, inBattle := im.standings[e.OOB]
	if !inBattle {
		return
	}
	e.Fatigue = cmp.Or(e.Fatigue, fatigueGrades[s.Fatigue])
	if e.Arrives == nil && !s.OnMap() {
		e.Arrives = &moment{s.Arrives}
	}
	if e.Hex != nil {
		return
	}
	if e.Hex = new(im.game.ground.In(s.Hex.Col, s.Hex.Row)); !im.game.ground.Contains(*e.Hex) {
		im.Fault("tiller.scn", "%s has %s at %s, which is off the map. Is the map that of this battle?", im.files.Scenario, e.Name, s.Hex)
	}
}
