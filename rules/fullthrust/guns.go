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
			"Add ELSE and another ship, in case the first is gone by then. TARGETING aims needle beams.",
		read: readFire, admit: admitFire, receipt: priceFire, hint: hintFire,
	}, {
		pattern: "REFLEX [FIELD] {ON|OFF}", units: forShips,
		help: "Raises the reflex field for this turn. The ship then uses no weapons, and neither launches nor recovers fighters.",
		read: func(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
			if err := v.ship(u).needs(yard.ReflexField); err != nil {
				return nil, err
			}
			return just(reflexOrder{to{u}, l.Has("ON")})
		},
		admit: admitPower,
		hint:  hintIf("switch REFLEX ON or OFF", func(s *ship) bool { return s.needs(yard.ReflexField) == nil }),
	}}, repairClauses())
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

func readFire(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	s := v.ship(u)
	if err := s.canFire(yard.FireControl); err != nil {
		return nil, err
	}
	targets, err := v.readTargets(l.Get("target"))
	if err != nil {
		return nil, err
	}
	o := fireOrder{to: to{u}, Target: targets[0], Else: targets[1:]}
	if o.Weapons, err = v.readWeapons(s, l.Get("weapons"), v.ship(o.Target)); err != nil {
		return nil, err
	}
	o.Named = strings.Join(s.partNames(o.Weapons), ", ")
	if o.System, err = readNeedleAim(s, o.Weapons, l.Get("system")); err != nil {
		return nil, err
	}
	for _, target := range o.Else {
		instead := o
		instead.Target = target
		if plan := v.newFirePlan(s, nil).layAll(orders{instead}); len(plan.shots) == 0 {
			return nil, words.Refuse("%s", plan.faults[0])
		}
	}
	return just(o)
}

func (v *view) readTargets(text string) ([]unitID, error) {
	var targets []unitID
	for _, typed := range elseWord().Split(text, -1) {
		u, err := v.findTarget(forShips, typed)
		if err != nil {
			if small, notFound := v.findOther(anyUnit, typed); notFound == nil && v.ship(small) == nil {
				return nil, words.Refuse("Only point defence and fighters can shoot at %s.", small.name())
			}
			return nil, err
		}
		if !v.ship(u).inArena() {
			return nil, words.Refuse("%s is not in the arena, and cannot be fired on.", v.label(u))
		}
		targets = append(targets, u)
	}
	return targets, nil
}

// readWeapons returns none for ALL. A word without a number, such as "beams",
// means those of the kind that can fire at the target.
func (v *view) readWeapons(s *ship, text string, target *ship) ([]part, error) {
	if slices.Contains([]string{"", "all", "allweapons", "everything"}, words.Fold(text)) {
		return nil, nil
	}
	mounted := slices.DeleteFunc(s.parts(), func(p part) bool {
		return p < 0 || !slices.Contains(aimedKinds, s.Design.Systems[p].Kind)
	})
	plan := v.newFirePlan(s, nil)
	var weapons []part
	for _, typed := range listed(text) {
		called := s.partsCalled(typed, mounted)
		if len(called) == 0 {
			return nil, words.Refuse("%s has no %.40q to aim at a ship. Write %s.",
				s.ID.name(), typed, words.Or(append(s.partNames(mounted), "ALL")))
		}
		able := slices.DeleteFunc(slices.Clone(called), func(p part) bool { return plan.obstacle(plan.shotAt(target, p, "")) != "" })
		if len(able) == 0 {
			return nil, words.Refuse("%s", plan.obstacle(plan.shotAt(target, called[0], "")))
		}
		weapons = append(weapons, able...)
	}
	if len(weapons) == 0 {
		return nil, words.Refuse("Name the weapons, or write FIRE ALL.")
	}
	slices.Sort(weapons)
	return slices.Compact(weapons), nil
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
	list := append(slices.DeleteFunc(slices.Clone(standing), func(o order) bool { return o.Slot() == next.Slot() }), next)
	switch faults := v.newFirePlan(s, list).layAll(list).faults; {
	case len(faults) == 0:
		return nil
	case moves:
		return words.Refuse("%s Leave out either the MD or that fire.", faults[0])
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
		p.g.label(s.target.ID), rangeText(s.distance), strings.ReplaceAll(arcs.String(), " ", "/"), dice, s.mean(0))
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
	plan, weapons := v.newFirePlan(s, nil), s.sound(aimedKinds...)
	var reachable []string
	for _, t := range v.Ships {
		if t.inArena() && v.mayAttack(u.seat(), t.ID.seat()) && slices.ContainsFunc(weapons, func(p part) bool {
			sh := plan.shotAt(t, p, "")
			return wholeTU(sh.distance) <= sh.reach() && sh.Arcs.Has(plan.bearing(t))
		}) {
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
		h.example = "TS1; " + h.example // to show two orders on one line
	}
	return h
}
