package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

func gunClauses() []clause {
	return slices.Concat(spinalClauses(), []clause{{
		pattern: "FIRE [<weapons>] AT <target> [TARGETING <system>]", units: forShips,
		help: "Fires ALL that bears, or a list such as beam 1, beam 2, torpedo. " +
			"The target may be NEAREST. Add ELSE and another ship, in case the first is gone by then. TARGETING aims needle beams.",
		read: readFire, always: readFireNames, admit: admitFire, receipt: priceFire, hint: hintFire,
	}, {
		pattern: "HOLD FIRE", units: forShips, anywhere: true,
		help: "Keeps a ship out of a standing order to fire, or one for several ships, for this turn.",
		read: func(_ *view, u unitID, _ *rules.Line) ([]rules.Order, error) { return just(holdOrder{to{u}}) },
	}, {
		pattern: "REFLEX [FIELD] {ON|OFF}", units: forShips,
		help: "Raises the reflex field for this turn. The ship then uses no weapons, and neither launches nor recovers fighters.",
		read: readReflex, always: readReflex,
		admit: admitPower,
		hint:  hintIf("switch REFLEX ON or OFF", func(s *ship) bool { return s.needs(yard.ReflexField) == nil }),
	}}, repairClauses())
}

func readReflex(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	if err := v.ship(u).needs(yard.ReflexField); err != nil {
		return nil, err
	}
	return just(reflexOrder{to{u}, l.Has("ON")})
}

// hintIf is for a clause that takes no more words, and so needs no example.
func hintIf(can string, apt func(*ship) bool) func(*view, unitID) hint {
	return func(v *view, u unitID) hint {
		if s := v.ship(u); s.inPlay() && apt(s) {
			return hint{can: can}
		}
		return hint{}
	}
}

// needs refuses an order for a system that the ship lacks or has lost.
func (s *ship) needs(kind yard.Kind) error {
	switch {
	case s.Design.Count(kind) == 0:
		return words.Refuse("%s has no %s.", s.ID.name(), wordsFor(kind)[0])
	case len(s.sound(kind)) == 0:
		return words.Refuse("%s has no working %s.", s.ID.name(), wordsFor(kind)[0])
	}
	return nil
}

func (s *ship) canFire(with yard.Kind) error {
	if !s.inArena() {
		return words.Refuse("%s is outside the arena, where a ship neither fires nor is fired on.", s.ID.name())
	}
	return s.needs(with)
}

var (
	elseWord      = lazy.Regexp(`(?i)[\s,]+else\s+`)
	listSeparator = lazy.Regexp(`(?i)\s*(?:[,&+]|\band\b)+\s*`)
)

// listed splits "beam 1, beam 2 and torpedo" into its items.
func listed(text string) []string {
	return slices.DeleteFunc(listSeparator().Split(text, -1), func(item string) bool { return item == "" })
}

// nearest stands among a fireOrder's or faceOrder's targets until it is worked out.
const nearest unitID = "NEAREST"

func (o fireOrder) targets() []unitID { return append([]unitID{o.Target}, o.Else...) }

// readFireNames reads a FIRE order, wherever its targets are. The weapons stay
// as they were named, to be picked when it is carried out.
func readFireNames(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	o, err := fireAsNamed(v, u, l)
	return []rules.Order{o}, err
}

func fireAsNamed(v *view, u unitID, l *rules.Line) (o fireOrder, err error) {
	s := v.ship(u)
	targets, err := v.readTargets(l.Get("target"))
	if err != nil {
		return o, err
	}
	o = fireOrder{to: to{u}, Target: targets[0], Else: targets[1:]}
	called, err := s.weaponsCalled(l.Get("weapons"))
	if err != nil {
		return o, err
	}
	var names []string
	for _, kind := range called {
		if names = append(names, s.partName(kind[0])); len(kind) > 1 {
			names[len(names)-1] = s.partWords(kind[0])[0]
		}
	}
	o.Named = strings.Join(names, ", ")
	o.System, err = readNeedleAim(s, slices.Concat(called...), l.Get("system"))
	return o, err
}

func readFire(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	if err := v.ship(u).canFire(yard.FireControl); err != nil {
		return nil, err
	}
	o, err := fireAsNamed(v, u, l)
	if err == nil && !isIntent(o) {
		o, err = v.layOn(o)
	}
	return []rules.Order{o}, err
}

// layOn picks the weapons of an order whose targets are all named, and drops
// each second choice that none of them could fire at.
func (v *view) layOn(o fireOrder) (fireOrder, error) {
	s, target := v.ship(o.Unit), v.ship(o.Target)
	if !target.inArena() {
		return o, words.Refuse("%s is not in the arena, and cannot be fired on.", v.label(o.Target))
	}
	// A word without a number, such as "beams", means those of the kind that can fire.
	called, err := s.weaponsCalled(o.Named)
	if err != nil {
		return o, err
	}
	plan := v.newFirePlan(s, nil)
	for _, kind := range called {
		able := slices.DeleteFunc(slices.Clone(kind), func(p part) bool { return plan.obstacle(plan.shotAt(target, p, "")) != "" })
		if len(able) == 0 {
			return o, words.Refuse("%s", plan.obstacle(plan.shotAt(target, kind[0], "")))
		}
		o.Weapons = append(o.Weapons, able...)
	}
	slices.Sort(o.Weapons)
	o.Weapons = slices.Compact(o.Weapons)
	o.Named = strings.Join(s.partNames(o.Weapons), ", ")
	o.Else = slices.DeleteFunc(slices.Clone(o.Else), func(second unitID) bool {
		instead := o
		instead.Target, instead.Else = second, nil
		plan := v.newFirePlan(s, nil).layAll(orders{instead})
		if len(plan.shots) == 0 {
			o.Dropped = append(o.Dropped, fmt.Sprintf("ELSE %s is dropped. %s", v.label(second), plan.faults[0]))
		}
		return len(plan.shots) == 0
	})
	return o, nil
}

func (v *view) readTargets(text string) ([]unitID, error) {
	var targets []unitID
	for _, typed := range elseWord().Split(text, -1) {
		if v.meansNearest(typed) {
			targets = append(targets, nearest)
			continue
		}
		u, err := v.findTarget(forShips, typed)
		if err != nil {
			if small, notFound := v.findOther(anyUnit, typed); notFound == nil && v.ship(small) == nil {
				return nil, words.Refuse("Only point defence and fighters can shoot at %s.", small.name())
			}
			return nil, err
		}
		targets = append(targets, u)
	}
	return targets, nil
}

// weaponsCalled returns the weapons that each item of a list stands for, and none for ALL.
func (s *ship) weaponsCalled(text string) (called [][]part, _ error) {
	if slices.Contains([]string{"", "all", "allweapons", "everything"}, words.Fold(text)) {
		return nil, nil
	}
	mounted := slices.DeleteFunc(s.parts(), func(p part) bool {
		return p < 0 || !slices.Contains(gunnery.Guns, s.Design.Systems[p].Kind)
	})
	for _, typed := range listed(text) {
		kind := s.partsCalled(typed, mounted)
		if len(kind) == 0 {
			return nil, words.Refuse("%s has no %.40q to aim at a ship. Write %s.",
				s.ID.name(), typed, words.Or(append(s.partNames(mounted), "ALL")))
		}
		called = append(called, kind)
	}
	return called, nil
}

func readNeedleAim(s *ship, weapons []part, typed string) (string, error) {
	needles := s.sound(yard.NeedleBeam)
	named := slices.ContainsFunc(weapons, func(p part) bool { return slices.Contains(needles, p) })
	switch {
	case typed == "" && named:
		return "", words.Refuse("A needle beam is aimed at one system. Add TARGETING and its name, such as drive or fire control.")
	case typed == "":
		return "", nil
	case len(needles) == 0, len(weapons) > 0 && !named:
		return "", words.Refuse("Only a needle beam can be aimed at a system. Leave out TARGETING.")
	}
	return findNeedleMark(typed)
}

// findNeedleMark returns our word for the kind of system that a needle is
// aimed at. Whether the target has one is the target's secret.
func findNeedleMark(typed string) (string, error) {
	var names words.Names[string]
	add := func(words []string) {
		for _, word := range words {
			names.Add(words[0], word, word+"s")
		}
	}
	for p := mainDrive; p >= powerCore; p-- {
		add(partWords[p])
	}
	for _, kind := range slices.Concat(repairPriority, []yard.Kind{yard.SalvoMagazine, yard.SalvoRack}) {
		add(wordsFor(kind))
	}
	mark, err := names.Find("system", typed)
	switch {
	case err != nil:
		return "", words.Refuse("%s Name a kind of system, such as drive, screen or fire control.", err)
	case slices.ContainsFunc(coreParts, func(p part) bool { return partWords[p][0] == mark }):
		return "", words.Refuse("The %s is a core system, which no needle can reach.", mark)
	}
	return mark, nil
}

// admitFire refuses fire that cannot be carried out, and a move that would
// blind the guns that are already laid.
func admitFire(v *view, standing orders, next order) error {
	_, fires := next.(fireOrder)
	_, moves := next.(moveOrder)
	s := v.ship(next.unit())
	if s == nil || !fires && !moves {
		return nil
	}
	list := standing.with(next)
	switch faults := v.newFirePlan(s, list).layAll(list).faults; {
	case len(faults) == 0:
		return nil
	case moves:
		return words.Refuse("%s Leave out either the %s or that fire.", faults[0], v.burnWord())
	default:
		return words.Refuse("%s", faults[0])
	}
}

// admitPower refuses what cannot share a turn with a nova cannon, a wave gun
// or a reflex field, whichever was written first.
func admitPower(_ *view, standing orders, next order) error {
	for _, o := range standing {
		if o.Slot() == next.Slot() {
			continue
		}
		if why := cmp.Or(forbids(o, next), forbids(next, o)); why != "" {
			return words.Refuse("%s, so this cannot go with %q.", why, o.String())
		}
	}
	return nil
}

// forbids says why one order rules another out, or returns "".
func forbids(o, other order) string {
	var shoots, thrusts, flies bool
	ship := other.unit()
	switch other := other.(type) {
	case fireOrder, novaOrder, waveOrder, salvoOrder, missileOrder, mineOrder:
		shoots = true
	case moveOrder:
		thrusts = len(other.Move) > 0
	case screenOrder:
		thrusts = true
	case launchOrder:
		flies = true
	case recoverOrder:
		flies, ship = true, other.Ship
	}
	if ship != o.unit() {
		return ""
	}
	switch o := o.(type) {
	case novaOrder:
		if shoots || thrusts {
			return "A ship that fires its nova cannon has no thrust and no other weapons that turn"
		}
	case waveOrder:
		if shoots {
			return "A ship that fires its wave gun fires nothing else that turn"
		}
	case reflexOrder:
		if o.On && (shoots || flies) {
			return "A ship with its reflex field on uses no weapons, and neither launches nor recovers fighters"
		}
	}
	return ""
}
