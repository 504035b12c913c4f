package fullthrust

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

func hangarClauses() []clause {
	return []clause{
		{
			pattern: "LAUNCH <groups...>", help: "Launch a fighter group, or two from a carrier. The ship may not use MD or a push.", units: forShips,
			read: readLaunch, admit: admitBy(hangarFault), receipt: launchReceipt,
			hint: func(v *view, u unitID) hint {
				if f := first(v.Groups, func(f *group) bool { return v.launchFault(v.ship(u), f) == nil }); f != nil {
					return hint{"LAUNCH " + f.ID.name(), "LAUNCH " + f.ID.name()}
				}
				return hint{}
			},
		},
		{pattern: "RECOVER ON <ship>", help: "Fly to a ship and land, if within 3 tu. Rearming takes 3 turns.", units: forGroups, read: readRecover},
	}
}

func fighterClauses() []clause {
	return []clause{
		{
			pattern: "ATTACK <target>", help: "Attack a ship or group if it is within 6 tu, and chase it unless given another move.", units: forGroups,
			read: readAttack, receipt: groupReceipt,
			hint: func(v *view, u unitID) hint {
				if f := v.group(u); f.Flying && f.unfit() == nil {
					return hint{"ATTACK a target", v.atNearestFoe("ATTACK", f.At)}
				}
				return hint{}
			},
		},
		{pattern: "INTERCEPT [<target>]", help: "Shoot at a salvo or missile within 6 tu.", units: forGroups, read: readIntercept},
		{pattern: "MOVE TO <point...>", help: "Fly a group up to 24 tu (fast: 36), or half as far on launch, to x,y or toward a foe.", units: forGroups, read: readFly},
		{
			pattern: "SHADOW <ship>", help: "Follow a ship that is within 6 tu, at any speed.", units: forGroups,
			read: func(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
				s, err := v.findStation(u, l.Get("ship"), func(kinds unitKind, typed string) (unitID, error) {
					if other, err := v.findOther(kinds, typed); err == nil {
						return other, nil
					}
					return v.findAmong(kinds, typed, "to shadow", func(unitID) bool { return true })
				})
				if err != nil {
					return nil, err
				}
				return just(shadowOrder{to{u}, s})
			},
		},
		{
			pattern: "SCREEN <ship>", help: "Follow a ship of yours that is within 6 tu, and meet whatever attacks it.", units: forGroups,
			read: func(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
				s, err := v.findStation(u, l.Get("ship"), v.findOwn)
				if err != nil {
					return nil, err
				}
				return just(screenOrder{to{u}, s})
			},
		},
	}
}

func readLaunch(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	var launches []rules.Order
	for name := range strings.FieldsSeq(strings.ReplaceAll(l.Get("groups"), ",", " ")) {
		if strings.EqualFold(name, "and") {
			continue
		}
		f, err := v.findOwn(forGroups, name)
		if err == nil {
			err = v.launchFault(v.ship(u), v.group(f))
		}
		if err != nil {
			return nil, err
		}
		launches = append(launches, launchOrder{to{u}, f})
	}
	if len(launches) == 0 {
		return nil, words.Refuse("Name the group to launch, as in LAUNCH Alpha.")
	}
	return launches, nil
}

// hangarFault checks a ship's launches and recoveries against its other orders.
func hangarFault(v *view, s *ship, list orders) error {
	var landing []*group
	for _, f := range v.Groups {
		if o, _ := one[recoverOrder](list, f.ID); o.Ship == s.ID {
			landing = append(landing, f)
		}
	}
	launches := len(every[launchOrder](list, s.ID))
	switch {
	case launches > s.launchRate():
		return words.Refuse("%s can launch %s a turn, and this makes %d (rule 2.15).", s.ID.name(), words.Count(s.launchRate(), "group"), launches)
	case launches+len(landing) == 0:
		return nil
	}
	if err := deckFault(s, list); err != nil {
		return err
	}
	return landingFault(s, landing)
}

func launchReceipt(v *view, u unitID) []string {
	var lines []string
	for _, o := range every[launchOrder](v.ordersOf(u), u) {
		_, reach := v.sortie(v.group(o.Group))
		lines = append(lines, fmt.Sprintf("Launches %s, which may move %s tu this turn.", o.Group.name(), reach))
	}
	return lines
}

func readRecover(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	home, err := v.findOwn(forShips, l.Get("ship"))
	if err != nil {
		return nil, err
	}
	switch f, s := v.group(u), v.ship(home); {
	case !f.Flying:
		return nil, words.Refuse("%s is already aboard %s.", u.name(), f.Carrier.name())
	case len(s.sound(yard.FighterBay)) == 0:
		return nil, words.Refuse("%s has 0 working fighter bays.", home.name())
	}
	return just(recoverOrder{to{u}, home})
}

// findQuarry is findTarget for a unit that is there to be attacked.
func (v *view) findQuarry(kinds unitKind, typed string) (unitID, error) {
	u, err := v.findTarget(kinds, typed)
	if _, there := v.quarry(u); err == nil && !there {
		return "", words.Refuse("%s is not in the arena, so it cannot be attacked.", u.name())
	}
	return u, err
}

func readAttack(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	prey, err := v.findQuarry(forShips|forGroups, l.Get("target"))
	if err != nil {
		return nil, err
	}
	f := v.group(u)
	if err := f.unarmed(); err != nil && v.ship(prey) != nil {
		return nil, err
	}
	if err := f.unfit(); err != nil {
		return nil, err
	}
	return just(attackOrder{to{u}, prey})
}

func readIntercept(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	f, o := v.group(u), interceptOrder{to: to{u}}
	if typed := l.Get("target"); typed != "" {
		var err error
		if o.Target, err = v.findOther(forGroups|forSalvos|forMissiles, typed); err != nil {
			return nil, err
		}
	}
	switch {
	case v.group(o.Target) != nil:
		return readAttack(v, u, l)
	case f.traits().bomber:
		return nil, words.Refuse("%s is a group of %s fighters, which cannot intercept.", u.name(), f.Type)
	case !f.Flying:
		return nil, words.Refuse("%s is aboard %s, and launches come after missiles attack (rule 2.8).", u.name(), f.Carrier.name())
	case f.unfit() != nil:
		return nil, f.unfit()
	case o.Target != "" && f.At.Distance(v.ordnanceAt(o.Target)) > strikeRange:
		return nil, words.Refuse("%s is %s tu from %s, and fighters reach %s.", o.Target.name(), f.At.Distance(v.ordnanceAt(o.Target)), u.name(), strikeRange)
	}
	return just(o)
}

func readFly(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	from, reach := v.sortie(v.group(u))
	at, err := readPoint(l.Get("point"))
	if err != nil {
		target, unknown := v.findOther(forShips, l.Get("point"))
		if unknown != nil || !v.ship(target).inPlay() {
			return nil, err
		}
		at = shortOf(from, v.next(v.ship(target)), reach)
	}
	if from.Distance(at) > reach {
		return nil, words.Refuse("%s is %s tu from %s, which can move %s this turn. The nearest it can get is MOVE TO %s.",
			at, from.Distance(at), u.name(), reach, shortOf(from, at, reach))
	}
	return just(flyOrder{to{u}, at})
}

// shortOf is the point toward a goal, to a tenth of a tu, that is just within reach.
func shortOf(from, goal space.Point, reach space.Length) space.Point {
	const tenth = space.TU / 10
	if at := from.Toward(goal, reach).Round(tenth); from.Distance(at) <= reach {
		return at
	}
	return from.Toward(goal, reach-tenth).Round(tenth)
}

// findStation returns a ship that a group is near enough to start following.
func (v *view) findStation(u unitID, typed string, find func(unitKind, string) (unitID, error)) (unitID, error) {
	s, err := find(forShips, typed)
	if err != nil {
		return "", err
	}
	from, _ := v.sortie(v.group(u))
	if gap := from.Distance(v.ship(s).At); gap > strikeRange {
		return "", words.Refuse("%s is %s tu from %s, and must be within %s to follow it (rule 2.14).", u.name(), gap, s.name(), strikeRange)
	}
	return s, nil
}

func groupReceipt(v *view, u unitID) []string {
	f, list := v.group(u), v.ordersOf(u)
	launching := slices.ContainsFunc(every[launchOrder](list, f.Carrier), func(o launchOrder) bool { return o.Group == u })
	switch {
	case f.Flying || launching:
		return append(v.combatReceipt(f), v.flightReceipt(f))
	case len(every[order](list, u)) > 0:
		return []string{fmt.Sprintf("Warning: it is still aboard, so its orders do nothing. Write %s: LAUNCH %s.", f.Carrier.name(), u.name())}
	}
	return nil
}

func (v *view) combatReceipt(f *group) []string {
	if has[interceptOrder](v.ordersOf(f.ID), f.ID) {
		return []string{"Intercepts one salvo or missile within 6 tu, with " + fighterDice(f)}
	}
	o, ok := one[attackOrder](v.ordersOf(f.ID), f.ID)
	if !ok {
		return nil
	}
	from, _ := v.sortie(f)
	at, _ := v.quarry(o.Target)
	name, gap := v.label(o.Target), from.Distance(at)
	switch {
	case !f.Flying:
		return []string{"It cannot attack in the turn of its launch."}
	case gap > strikeRange:
		return []string{fmt.Sprintf("Warning: no attack this turn. %s is %s tu away, and fighters reach %s.", name, rangeText(gap), strikeRange)}
	}
	lines := []string{fmt.Sprintf("Attacks %s: range %s, %s", name, gap.Round(space.TU/10), fighterDice(f))}
	if f.Strength < groupSize && v.ship(o.Target) != nil {
		lines = append(lines, fmt.Sprintf("After its losses, it needs %d or less on a morale roll.", f.Strength))
	}
	return lines
}

func fighterDice(f *group) string {
	return fmt.Sprintf("a die for each of %s. Endurance falls to %d.", words.Count(f.Strength, "fighter"), f.Endurance-1)
}

// flightReceipt says what moveGroup will do.
func (v *view) flightReceipt(f *group) string {
	list := v.ordersOf(f.ID)
	from, reach := v.sortie(f)
	if home := v.homeOf(f); home != nil {
		gap := from.Distance(home.Drifted())
		if gap > reach+stationRange {
			return fmt.Sprintf("Warning: %s will be %s tu away, and it must come within %s to land. It flies %s toward it.", home.ID.name(), gap, stationRange, reach)
		}
		if _, room := v.freeBay(home, f); !room && !has[launchOrder](list, home.ID) {
			return "Warning: " + home.ID.name() + " has no bay with room for it."
		}
		return fmt.Sprintf("Lands on %s, and can launch again on turn %d.", home.ID.name(), v.Turn+rearmTurns+1)
	}
	if o, ok := one[flyOrder](list, f.ID); ok {
		return fmt.Sprintf("Flies %s tu to %s.", from.Distance(o.At).Round(space.TU/10), o.At)
	}
	plan := *f
	if !f.Flying {
		plan.Screening = f.Carrier
	}
	switch chased := plan.takeStation(list); {
	case chased != "":
		return fmt.Sprintf("Flies up to %s tu after %s.", reach, v.label(chased))
	case plan.Shadowing != "":
		return "Shadows " + v.label(plan.Shadowing) + "."
	case plan.Screening != "":
		return "Screens " + v.label(plan.Screening) + "."
	}
	return "Stays where it is."
}
