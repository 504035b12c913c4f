package movement

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A flightPlan is what one race's movement orders come to if nobody interferes.
// It does as much of each order as is legal and notes a snag for the rest: an
// order that snags is refused on arrival, and cut short at the deadline.
type flightPlan struct {
	g       *state.Game
	race    *state.Race
	effects box.Effects
	voyages []*voyage
	jumps   [][2]int // from and to
	order   rules.Order
	snags   []snag
}

type snag struct {
	order  rules.Order
	reason string
}

// A voyage is one ship's part in a plan. Step n is the time after n hexes.
type voyage struct {
	ship   *state.Unit
	hexes  []int // where it is at each step
	points int
	jump   bool
	silent bool
	cargo  []*state.Unit // at the start
	loads  []loading
	order  rules.Order // the last that moved it
	halted bool        // by interdiction
}

func (v *voyage) steps() int { return len(v.hexes) - 1 }
func (v *voyage) end() int   { return v.hexes[v.steps()] }

func planFlights(g *state.Game, r *state.Race, list []rules.Order) *flightPlan {
	p := &flightPlan{g: g, race: r, effects: g.Effects(r)}
	for _, u := range g.UnitsOf(r) {
		if state.IsShip(u.Kind) {
			flank := 0
			for _, card := range p.marksAt(state.MarkFlankSpeed, u.Hex) {
				flank = max(flank, card.Amount)
			}
			p.voyages = append(p.voyages, &voyage{
				ship: u, hexes: []int{u.Hex}, cargo: g.Cargo(u), silent: len(p.marksAt(state.MarkSilent, u.Hex)) > 0,
				points: Range(g, p.effects, u.Kind, flank),
			})
		}
	}
	for _, o := range list {
		p.add(o)
	}
	return p
}

func (p *flightPlan) marksAt(k state.MarkKind, hex int) []state.Mark {
	return find.All(p.g.MarksOn(k, p.race), func(m state.Mark) bool { return m.Hex == hex })
}

func (p *flightPlan) add(o rules.Order) {
	p.order = o
	switch o := o.(type) {
	case MoveOrder:
		p.move(o)
	case EmbarkOrder:
		p.embark(o)
	case interdictOrder:
		if !p.effects.PassFleets {
			p.snag("INTERDICT is for fleets with Light/Wave Deflectors. Yours stop other fleets without being told.")
		}
	}
}

func (p *flightPlan) snag(format string, args ...any) {
	s := snag{p.order, fmt.Sprintf(format, args...)}
	if n := len(p.snags); n == 0 || p.snags[n-1].reason != s.reason || p.snags[n-1].order.String() != s.order.String() {
		p.snags = append(p.snags, s)
	}
}

func (p *flightPlan) move(o MoveOrder) {
	from, step := o.Path[0], o.Segment-1
	if jams := p.marksAt(state.MarkJammed, from.Hex); step == 0 && len(jams) > 0 {
		p.snag("Signal Jamming holds your ships at %s this turn.", from.Name)
		return
	}
	here := find.All(p.voyages, func(v *voyage) bool { return v.steps() == step && v.end() == from.Hex && !v.jump })
	fleet := p.pickShips(o, here)
	p.checkReach(o, fleet)
	path := p.legalPath(o)
	if len(fleet) == 0 {
		return
	}
	p.loadNamed(o, fleet, find.All(here, func(v *voyage) bool { return !slices.Contains(fleet, v) }))
	for _, v := range fleet {
		leg := path
		if !o.Jump && step+len(leg) > v.points {
			p.snag("A %s of yours can move %s this turn, not %d.", state.KindName(v.ship.Kind), words.Count(v.points, "hex"), step+len(leg))
			leg = leg[:max(v.points-step, 0)]
		}
		v.hexes, v.jump, v.order = append(v.hexes, leg...), o.Jump && len(leg) > 0, o
		if !o.Headed || o.Jump || v.steps() >= v.points {
			p.leaveAsteroids(v)
		}
	}
}

// checkReach notes a goal that is too far by any way, before a fault in the path
// is: to mend that would not help.
func (p *flightPlan) checkReach(o MoveOrder, fleet []*voyage) {
	from, to := o.Path[0], o.Path[len(o.Path)-1]
	for _, v := range fleet {
		if o.Jump || state.Distance(from.Hex, to.Hex) <= v.points-v.steps() {
			continue
		}
		if steps := fewestSteps(p.g, from.Hex, to.Hex); v.steps()+steps > v.points && !p.isLegal(o.Path) {
			p.snag("A %s of yours can move %s this turn, and %s is %s from %s.",
				state.KindName(v.ship.Kind), words.Count(v.points, "hex"), to.Name, words.Count(steps, "hex"), from.Name)
		}
	}
}

func (p *flightPlan) isLegal(path []waypoint) bool {
	for i, to := range path[1:] {
		if p.barred(path[i], to, false) != "" {
			return false
		}
	}
	return true
}

// fewestSteps is the distance between two hexes, with each wormhole as one step.
func fewestSteps(g *state.Game, from, to int) int {
	mouths := find.All(g.Systems, func(s *state.System) bool { return s.Wormhole != "" })
	reached := map[int]int{from: 0}
	stepsTo := func(goal int) int {
		fewest := box.Hexes
		for hex, steps := range reached {
			if state.WormholeJoins(g, hex, goal) {
				fewest = min(fewest, steps+1)
			}
			fewest = min(fewest, steps+state.Distance(hex, goal))
		}
		return fewest
	}
	for range mouths {
		for _, s := range mouths {
			reached[s.Hex] = stepsTo(s.Hex)
		}
	}
	return stepsTo(to)
}

// pickShips picks the ships for an order from those that are ready for it.
func (p *flightPlan) pickShips(o MoveOrder, here []*voyage) []*voyage {
	var fleet, spare []*voyage
	for _, l := range find.All(o.Units, func(l state.Lot) bool { return state.IsShip(l.Kind) }) {
		ready := find.All(here, func(v *voyage) bool { return v.ship.Kind == l.Kind })
		if len(ready) < l.Count {
			p.snag("%s", p.whyTooFew(o, l, len(ready)))
		}
		n := min(l.Count, len(ready))
		fleet, spare = append(fleet, ready[:n]...), append(spare, ready[n:]...)
	}
	bestFit(o, fleet, spare)
	return fleet
}

func (p *flightPlan) whyTooFew(o MoveOrder, l state.Lot, ready int) string {
	from, step := o.Path[0], o.Segment-1
	reason := fmt.Sprintf("You have %s at %s free to move in segment %d, not %d.",
		state.Lot{Kind: l.Kind, Count: ready}, from.Name, o.Segment, l.Count)
	for _, v := range p.voyages {
		switch {
		case v.ship.Kind != l.Kind || v.end() != from.Hex:
		case v.jump:
			return reason + " A ship that jumps moves no further."
		case v.steps() < step: // Movement III.i
			return reason + " A ship cannot sit out one segment and move in a later one."
		case v.steps() > step:
			return reason + " To carry on a move, write the whole path on one line, or put this line under the next phase's heading."
		}
	}
	return reason
}

// legalPath returns the hexes that an order enters before its first bad step.
func (p *flightPlan) legalPath(o MoveOrder) []int {
	var path []int
	for i, to := range o.Path[1:] {
		if reason := p.barred(o.Path[i], to, o.Jump); reason != "" {
			p.snag("%s", reason)
			return path
		}
		path = append(path, to.Hex)
	}
	if leap := [2]int{o.Path[0].Hex, path[0]}; o.Jump && !slices.Contains(p.jumps, leap) {
		allowed := min(p.effects.JumpLossOn, 1) + len(p.g.MarksOn(state.MarkJump, p.race))
		if allowed == 0 {
			p.snag("A jump needs the technology Spatial Jump, or that card in play.")
			return nil
		}
		if len(p.jumps) >= allowed {
			p.snag("Only %s of yours may jump this turn, from one system to one other.", words.Count(allowed, "fleet"))
			return nil
		}
		p.jumps = append(p.jumps, leap)
	}
	return path
}

// barred says why a step cannot be taken, or nothing if it can.
func (p *flightPlan) barred(from, to waypoint, jump bool) string {
	s := p.g.System(to.Hex)
	switch {
	case from.Hex == to.Hex:
		return fmt.Sprintf("%s and %s are the same system. A ship cannot pause, and troops land when invasions are ordered.", from.Name, to.Name)
	case s.Supernova:
		return fmt.Sprintf("No ship can enter the supernova in hex %d.", to.Hex)
	case s.Asteroids && !p.effects.CrossAsteroids && !jump:
		return fmt.Sprintf("The asteroid field in hex %d can be crossed only with Antimass Deflectors.", to.Hex)
	case jump, state.Adjacent(from.Hex, to.Hex):
		return ""
	case !state.WormholeJoins(p.g, from.Hex, to.Hex):
		return fmt.Sprintf("%s is %d hexes from %s. Name every system on the way.", to.Name, state.Distance(from.Hex, to.Hex), from.Name)
	case p.effects.WormholesClosed:
		return fmt.Sprintf("The wormhole from %s to %s is closed by law.", from.Name, to.Name)
	}
	return ""
}

// leaveAsteroids cuts back a voyage that would end in an asteroid field.
func (p *flightPlan) leaveAsteroids(v *voyage) {
	for v.steps() > 0 && p.g.System(v.end()).Asteroids {
		p.snag("No ship can stop in the asteroid field in hex %d.", v.end())
		v.hexes, v.jump = slices.Clip(v.hexes[:v.steps()]), false
	}
}

// complete closes the plan, once no later line can lead a ship onward.
func (p *flightPlan) complete() *flightPlan {
	for _, v := range p.voyages {
		p.order = v.order
		p.leaveAsteroids(v)
	}
	return p
}
