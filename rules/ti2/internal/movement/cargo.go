package movement

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// A loading is a unit that comes aboard at a step or, a Fighter only, leaves.
type loading struct {
	unit  *state.Unit
	step  int
	drop  bool
	order rules.Order
}

var cargoKinds = [...]box.UnitType{box.Fighter, box.GroundForce, box.PDS}

// aboard returns what the ship carries when it leaves a step.
func (v *voyage) aboard(step int) []*state.Unit {
	units := slices.Clone(v.cargo)
	for at := range step + 1 {
		for _, l := range v.loads {
			switch {
			case l.step != at:
			case l.drop:
				units = slices.DeleteFunc(units, func(u *state.Unit) bool { return u == l.unit })
			default:
				units = append(units, l.unit)
			}
		}
	}
	return units
}

// boarding returns the index of a load of a kind that the ship takes on where
// it now stands, or -1. Until it leaves, that load may go to another ship.
func (v *voyage) boarding(k box.UnitType) int {
	return slices.IndexFunc(v.loads, func(l loading) bool { return l.step == v.steps() && !l.drop && l.unit.Kind == k })
}

// fits reports whether one more unit has room from a step to the voyage's end.
func (p *flightPlan) fits(v *voyage, step int, k box.UnitType) bool {
	for at := step; at <= v.steps(); at++ {
		cargo := append(v.aboard(at), &state.Unit{Kind: k})
		berthed := min(p.effects.Berths[v.ship.Kind], len(state.OfKind(cargo, box.GroundForce)))
		if len(cargo)-berthed > p.g.Box.Unit(v.ship.Kind).Capacity {
			return false
		}
	}
	return true
}

func (p *flightPlan) withRoom(ships []*voyage, k box.UnitType) *voyage {
	return find.First(ships, func(v *voyage) bool { return p.fits(v, v.steps(), k) })
}

// waiting returns the units of a kind that can embark in a hex and have no
// ship yet, those on the named planet first.
func (p *flightPlan) waiting(at waypoint, k box.UnitType) []*state.Unit {
	taken := map[*state.Unit]bool{}
	for _, v := range p.voyages {
		for _, l := range v.loads {
			taken[l.unit] = taken[l.unit] || !l.drop
		}
	}
	var named, others []*state.Unit
	for _, u := range state.OfKind(p.g.UnitsIn(p.race, at.Hex), k) {
		switch {
		case taken[u], u.Aboard != 0 && !p.droppedAtStart(u):
		case u.Planet == at.Name:
			named = append(named, u)
		default:
			others = append(others, u)
		}
	}
	return append(named, others...)
}

func (p *flightPlan) droppedAtStart(u *state.Unit) bool {
	return slices.ContainsFunc(p.voyages, func(v *voyage) bool {
		return slices.ContainsFunc(v.loads, func(l loading) bool { return l.unit == u && l.drop && l.step == 0 })
	})
}

// A call is a ship's stay in a hex.
type call struct {
	*voyage
	step int
}

// callsFor lists the chances to carry out an order to embark: first on ships
// that have just come, then on those that lie there, then on those gone by.
func (p *flightPlan) callsFor(o EmbarkOrder) []call {
	var staying, passing []call
	for _, v := range p.voyages {
		for step, hex := range v.hexes {
			switch {
			case v.ship.Kind != o.Ship || hex != o.From.Hex || o.Segment > 0 && step > o.Segment:
			case step == v.steps():
				staying = append(staying, call{v, step})
			case step >= o.Segment-1:
				passing = append(passing, call{v, step})
			}
		}
	}
	slices.SortStableFunc(staying, func(a, b call) int { return b.step - a.step })
	return append(staying, passing...)
}

func (p *flightPlan) embark(o EmbarkOrder) {
	calls := p.callsFor(o)
	if len(calls) == 0 {
		p.snag("No %s of yours is at %s by then. If one is on its way, put this line below its move.", state.KindName(o.Ship), o.From.Name)
		return
	}
	for _, l := range o.Units {
		units := p.waiting(o.From, l.Kind)
		if l.Kind != box.Fighter && p.g.Planet(o.From.Name) != nil {
			units = find.All(units, func(u *state.Unit) bool { return u.Planet == o.From.Name })
		}
		if len(units) < l.Count {
			p.snag("You have %s left to embark at %s, not %d.", state.Lot{Kind: l.Kind, Count: len(units)}, o.From.Name, l.Count)
		}
		for n, u := range units[:min(l.Count, len(units))] {
			i := slices.IndexFunc(calls, func(c call) bool { return p.fits(c.voyage, c.step, l.Kind) })
			if i < 0 {
				p.snagRoom(o.From, l, n)
				break
			}
			calls[i].loads = append(calls[i].loads, loading{unit: u, step: calls[i].step, order: o})
		}
	}
}

func (p *flightPlan) snagRoom(at waypoint, l state.Lot, room int) {
	p.snag("Those ships have room at %s for %s, not %d. A Carrier holds %d units.",
		at.Name, state.Lot{Kind: l.Kind, Count: room}, l.Count, p.g.Box.Unit(box.Carrier).Capacity)
}

func carriedBy(fleet []*voyage, k box.UnitType) int {
	n := 0
	for _, v := range fleet {
		n += len(state.OfKind(v.aboard(v.steps()), k))
	}
	return n
}

// loadNamed makes a fleet carry just the number that its order names of each
// kind. Kinds that it does not name stay as they are.
func (p *flightPlan) loadNamed(o MoveOrder, fleet, others []*voyage) {
	named := find.All(o.Units, func(l state.Lot) bool { return !state.IsShip(l.Kind) })
	for _, l := range named {
		for n := carriedBy(fleet, l.Kind); n > l.Count; n-- {
			if !p.handOver(fleet, others, l.Kind) && (l.Kind != box.Fighter || !p.dropFighter(o.Path[0], fleet, others)) {
				p.snag("Those ships would carry %s, not %d. Troops leave a ship only by landing, and Fighters only where there is room for them.",
					state.Lot{Kind: l.Kind, Count: n}, l.Count)
				break
			}
		}
	}
	for _, l := range named {
		p.fill(o.Path[0], l, fleet, others)
	}
}

func (p *flightPlan) fill(at waypoint, l state.Lot, fleet, others []*voyage) {
	waiting := p.waiting(at, l.Kind)
	for n := carriedBy(fleet, l.Kind); n < l.Count; n++ {
		v := p.withRoom(fleet, l.Kind)
		switch {
		case v == nil:
			p.snagRoom(at, l, n)
			return
		case p.handOver(others, fleet, l.Kind):
		case len(waiting) > 0:
			v.loads, waiting = append(v.loads, loading{unit: waiting[0], step: v.steps(), order: p.order}), waiting[1:]
		case l.Kind == box.Fighter && v.steps() == 0 && p.passFighter(others, v):
		default:
			p.snag("Those ships have %s aboard or ready to embark at %s, not %d.", state.Lot{Kind: l.Kind, Count: n}, at.Name, l.Count)
			return
		}
	}
}

// handOver gives a unit that was to board one of some ships to one of others.
func (p *flightPlan) handOver(from, to []*voyage, k box.UnitType) bool {
	giver, taker := find.First(from, func(v *voyage) bool { return v.boarding(k) >= 0 }), p.withRoom(to, k)
	if giver == nil || taker == nil {
		return false
	}
	i := giver.boarding(k)
	taker.loads = append(taker.loads, giver.loads[i])
	giver.loads = slices.Concat(giver.loads[:i], giver.loads[i+1:])
	return true
}

// unload has one of some ships let a Fighter go, and returns it.
func (p *flightPlan) unload(ships []*voyage) *state.Unit {
	for _, v := range ships {
		if fighters := state.OfKind(v.aboard(v.steps()), box.Fighter); len(fighters) > 0 {
			v.loads = append(v.loads, loading{unit: fighters[0], step: v.steps(), drop: true, order: p.order})
			return fighters[0]
		}
	}
	return nil
}

func (p *flightPlan) passFighter(from []*voyage, to *voyage) bool {
	u := p.unload(from)
	if u != nil {
		to.loads = append(to.loads, loading{unit: u, step: to.steps(), order: p.order})
	}
	return u != nil
}

// dropFighter leaves a Fighter with a dock or another Carrier, if one has room.
func (p *flightPlan) dropFighter(at waypoint, fleet, others []*voyage) bool {
	room := state.DockRoom(p.g, p.race, at.Hex)
	for _, v := range p.voyages {
		for _, l := range v.loads {
			switch {
			case l.unit.Kind != box.Fighter || v.hexes[min(l.step, v.steps())] != at.Hex:
			case l.drop:
				room--
			default:
				room++
			}
		}
	}
	if room > 0 {
		return p.unload(fleet) != nil
	}
	v := p.withRoom(others, box.Fighter)
	return v != nil && p.passFighter(fleet, v)
}

// A fit is how well some ships suit an order. Those of a fleet add up.
type fit struct {
	slow, boarding int
	carried        [len(cargoKinds)]int // since an earlier step
}

func fitOf(o MoveOrder, v *voyage) fit {
	var f fit
	if !o.Jump && v.steps()+len(o.Path)-1 > v.points {
		f.slow = 1
	}
	for _, u := range v.aboard(v.steps()) {
		if slices.ContainsFunc(v.loads, func(l loading) bool { return l.unit == u && l.step == v.steps() }) {
			f.boarding++
		} else {
			f.carried[slices.Index(cargoKinds[:], u.Kind)]++
		}
	}
	return f
}

func fitsOf(o MoveOrder, voyages []*voyage) []fit {
	fits := make([]fit, len(voyages))
	for i, v := range voyages {
		fits[i] = fitOf(o, v)
	}
	return fits
}

func (f fit) plus(other fit, sign int) fit {
	f.slow, f.boarding = f.slow+sign*other.slow, f.boarding+sign*other.boarding
	for i, n := range other.carried {
		f.carried[i] += sign * n
	}
	return f
}

// misfit counts the cargo beyond what is named, short of it, and not named.
func (f fit) misfit(named state.Force) (over, short, unnamed int) {
	for i, k := range cargoKinds {
		if n := named.Count(k); n > 0 {
			over, short = over+max(f.carried[i]-n, 0), short+max(n-f.carried[i], 0)
		} else {
			unnamed += f.carried[i]
		}
	}
	return over, short, unnamed
}

func (f fit) betterThan(other fit, named state.Force) bool {
	over, short, unnamed := f.misfit(named)
	otherOver, otherShort, otherUnnamed := other.misfit(named)
	return cmp.Or(f.slow-other.slow, over-otherOver, short-otherShort, other.boarding-f.boarding, unnamed-otherUnnamed) < 0
}

// bestFit trades ships of a fleet for spare ones of their kind, until it has
// those that the order most likely means: players tell Carriers by their cargo.
func bestFit(o MoveOrder, fleet, spare []*voyage) {
	fits, spareFits := fitsOf(o, fleet), fitsOf(o, spare)
	var sum fit
	for _, f := range fits {
		sum = sum.plus(f, 1)
	}
	for improved := true; improved; {
		improved = false
		for i := range fleet {
			for j := range spare {
				if fleet[i].ship.Kind != spare[j].ship.Kind || fits[i] == spareFits[j] {
					continue
				}
				if traded := sum.plus(fits[i], -1).plus(spareFits[j], 1); traded.betterThan(sum, o.Units) {
					fleet[i], spare[j], sum, improved = spare[j], fleet[i], traded, true
					fits[i], spareFits[j] = spareFits[j], fits[i]
				}
			}
		}
	}
}
