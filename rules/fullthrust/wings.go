package fullthrust

import (
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

func wingClauses() []clause {
	return slices.Concat(hangarClauses(), fighterClauses(), salvoClauses(), missileClauses(), defenceClauses())
}

// A raid is the turn's attacks by fighters and missiles, from step 2 to step 4.
type raid struct {
	threats []threat
	downed  map[unitID]int // missiles shot out of each salvo, or 1 for an MT missile
	busy    map[mount]bool // class 1 beams that fired as point defence
}

// A threat is a group, salvo or missile that is about to attack a ship.
type threat struct {
	unit unitID
	ship *ship
}

// victim returns the ship that a unit is about to attack, or nil.
func (r *raid) victim(u unitID) *ship {
	if i := slices.IndexFunc(r.threats, func(t threat) bool { return t.unit == u }); i >= 0 {
		return r.threats[i].ship
	}
	return nil
}

// gatherRaid finds what attacks which ship, from the positions last reported.
func (g *game) gatherRaid() *raid {
	r := &raid{downed: map[unitID]int{}, busy: map[mount]bool{}}
	for _, s := range g.Salvos {
		if prey := g.salvoPrey(s); prey != nil {
			r.threats = append(r.threats, threat{s.ID, prey})
		}
	}
	for _, m := range g.Missiles {
		if o, ok := one[attackOrder](g.ordersOf(m.ID), m.ID); ok {
			m.Target = o.Target
		}
		if g.canStrike(m.At, m.Target) {
			r.threats = append(r.threats, threat{m.ID, g.ship(m.Target)})
		}
	}
	for _, f := range g.Groups {
		if prey := g.ship(g.mark(f)); prey != nil {
			r.threats = append(r.threats, threat{f.ID, prey})
		}
	}
	return r
}

// launchOrdnance launches fighters, salvos and missiles (step 8).
func (g *game) launchOrdnance() {
	for _, s := range g.Ships {
		if s.inPlay() && s.Decoy == nil {
			g.launchGroups(s)
			g.launchSalvos(s)
			g.launchMissiles(s)
		}
	}
}

// moveOrdnance moves and recovers fighters and missiles, once ships have moved.
// Groups move at once, so one that chases another makes for where it was.
func (g *game) moveOrdnance() {
	quarries := map[unitID]space.Point{}
	for _, u := range g.live(forShips | forGroups) {
		if at, there := g.quarry(u); there {
			quarries[u] = at
		}
	}
	for _, f := range g.Groups {
		if !f.aloft() {
			continue
		}
		_, reach := g.sortie(f)
		if slices.ContainsFunc(g.Log, func(e event) bool { return e.Kind == evLaunched && e.Target == f.ID }) {
			reach /= 2 // 2.14.5
		}
		g.moveGroup(f, reach, quarries)
	}
	for _, m := range g.Missiles {
		g.moveMissile(m)
	}
}

// recordLaunch tells everyone of a launch, unless that would show which of a
// ship and its decoy is real.
func (g *game) recordLaunch(s *ship, u unitID, what string) {
	doubled := first(g.Ships, func(d *ship) bool { return d.Decoy != nil && d.Decoy.Parent == s.ID && d.inPlay() }) != nil
	g.record(event{Kind: evLaunched, Actor: s.ID, Target: u, What: what, Public: !doubled})
}

// serial names a seat's next salvo or missile.
func (g *game) serial(owner rules.Seat, word string) unitID {
	s := g.seat(owner)
	for {
		s.Launches++
		if u := idOf(owner, word+"-"+strconv.Itoa(s.Launches)); !g.shipCalled(u) {
			return u
		}
	}
}

// lapses reports whether there is a fault, and tells a unit's owner of it.
func (g *game) lapses(u unitID, fault error) bool {
	if fault != nil {
		g.lapse(u, fault.Error())
	}
	return fault != nil
}

func (s *ship) reflexOrdered(list orders) bool {
	o, _ := one[reflexOrder](list, s.ID)
	return o.On && len(s.sound(yard.ReflexField)) > 0
}

// silenceFault says why a ship with these orders can use neither point defence
// nor missiles.
func silenceFault(s *ship, list orders) error {
	switch {
	case !s.inControl():
		return words.Refuse("%s is out of control.", s.ID.name())
	case !s.inArena():
		return words.Refuse("%s cannot fire from outside the arena.", s.ID.name())
	case s.reflexOrdered(list):
		return words.Refuse("%s can use no weapons with its reflex field on.", s.ID.name())
	case has[novaOrder](list, s.ID) || has[waveOrder](list, s.ID):
		return words.Refuse("%s can use no other weapon in the turn that it fires a nova cannon or wave gun.", s.ID.name())
	}
	return nil
}

// guidanceFault says why a ship can launch no salvo or missile. One fire
// control serves for all of them, and is not used up (2.15).
func guidanceFault(s *ship, list orders) error {
	if len(s.sound(yard.FireControl)) == 0 {
		return words.Refuse("%s has 0 working fire controls, and a launch needs 1 (rule 2.15).", s.ID.name())
	}
	return silenceFault(s, list)
}

// admitBy makes a clause's admit from a check on all of one ship's orders, so
// that a clash is refused whichever of its orders comes second.
func admitBy(fault func(v *view, s *ship, list orders) error) func(*view, orders, order) error {
	return func(v *view, standing orders, next order) error {
		s := v.ship(next.unit())
		if o, ok := next.(recoverOrder); ok {
			s = v.ship(o.Ship)
		}
		if s == nil {
			return nil
		}
		return fault(v, s, standing.with(next))
	}
}
