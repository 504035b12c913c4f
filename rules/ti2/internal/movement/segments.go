package movement

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// resolveMovement carries out every race's plan at once (Movement III).
func resolveMovement(g *state.Game) {
	var plans []*flightPlan
	for _, r := range g.Living() {
		p := planFlights(g, r, r.Orders).complete()
		for _, s := range p.snags {
			fellShort(g, r, s.order, s.reason)
		}
		p.takeOn(0)
		plans = append(plans, p)
	}
	for segment := 1; segment <= segments; segment++ {
		for _, p := range plans {
			p.advance(segment)
		}
		for _, p := range plans {
			p.interdict(segment, plans)
		}
		for _, p := range plans {
			p.takeOn(segment)
		}
		var intruders []*state.Race
		for _, p := range find.All(plans, func(p *flightPlan) bool { return p.intrudes(segment) }) {
			intruders = append(intruders, p.race)
		}
		if politics.BreakTruce(g, intruders); g.Phase == state.PhaseOver {
			break
		}
	}
	if recordMoves(g, plans); g.Phase == state.PhaseOver {
		return
	}
	for _, r := range g.Living() {
		for _, s := range g.Systems {
			if len(g.FleetsIn(s.Hex)) == 1 { // in a battle, Fighters last until it ends
				state.StowFighters(g, r, s.Hex)
			}
		}
		runShuttles(g, r)
	}
}

// recordMoves notes how far each ship has really flown, those lost on the way too.
func recordMoves(g *state.Game, plans []*flightPlan) {
	g.Moves = nil
	for _, p := range plans {
		for _, v := range find.All(p.voyages, func(v *voyage) bool { return v.ship.Moved() }) {
			state.RecordMove(g, v.ship, append(slices.Clone(v.ship.Trail), v.ship.Hex), false)
		}
	}
}

// fellShort tells a race why some or all of an order was not carried out.
func fellShort(g *state.Game, r *state.Race, o rules.Order, reason string) {
	e := state.Event{
		Kind: state.EventLapsed, Hex: state.Nowhere, Race: r.Seat, Secret: r.Seat,
		Text: fmt.Sprintf(`"%s" was not carried out in full. %s`, o, reason),
	}
	if !slices.ContainsFunc(g.Log, func(old state.Event) bool { return old.Race == e.Race && old.Text == e.Text }) {
		g.Record(e)
	}
}

// inPlay returns the voyages of the ships that are still in play.
func (p *flightPlan) inPlay() []*voyage {
	return find.All(p.voyages, func(v *voyage) bool { return slices.Contains(p.g.Units, v.ship) })
}

// takeOn drops, and then loads, what is planned for a step (Movement III.iv).
func (p *flightPlan) takeOn(step int) {
	ships := p.inPlay()
	for _, v := range find.All(ships, func(v *voyage) bool { return !v.halted }) {
		for _, l := range v.loads {
			if l.step == step && l.drop && l.unit.Aboard == v.ship.ID {
				l.unit.Aboard = 0
			}
		}
	}
	for _, v := range ships {
		var boarded []*state.Unit
		for _, l := range find.All(v.loads, func(l loading) bool { return l.step == step && !l.drop }) {
			switch {
			case v.halted:
				fellShort(p.g, p.race, l.order, fmt.Sprintf("The %s was interdicted at %s, and an interdicted ship embarks nothing.",
					state.KindName(v.ship.Kind), p.g.Place(v.ship.Hex)))
			case l.unit.Hex != v.ship.Hex || l.unit.Aboard != 0 || p.g.Unit(l.unit.ID) == nil:
				fellShort(p.g, p.race, l.order, "The ship that was to bring a Fighter for it did not arrive.")
			default:
				l.unit.Planet, l.unit.Aboard = "", v.ship.ID
				boarded = append(boarded, l.unit)
			}
		}
		if len(boarded) > 0 {
			p.g.NewsAt(v.ship.Hex, "%s embarks %s on a %s at %s.", p.race, state.ForceOf(boarded), state.KindName(v.ship.Kind), p.g.Place(v.ship.Hex))
		}
	}
	for _, v := range p.voyages {
		if len(v.loads) > 0 && !slices.Contains(ships, v) && slices.ContainsFunc(v.loads, func(l loading) bool { return l.step == step }) {
			fellShort(p.g, p.race, v.loads[len(v.loads)-1].order, fmt.Sprintf("The %s was lost on the way.", state.KindName(v.ship.Kind)))
		}
	}
}

// convoys groups the voyages that have the same key, in order of appearance.
func convoys[K comparable](voyages []*voyage, key func(*voyage) K) [][]*voyage {
	var groups [][]*voyage
	at := map[K]int{}
	for _, v := range voyages {
		k := key(v)
		if _, known := at[k]; !known {
			at[k], groups = len(groups), append(groups, nil)
		}
		groups[at[k]] = append(groups[at[k]], v)
	}
	return groups
}

// advance moves each ship that is under way one hex (Movement III.ii).
func (p *flightPlan) advance(segment int) {
	type leg struct {
		from, to int
		jump     bool
	}
	legOf := func(v *voyage) leg { return leg{v.hexes[segment-1], v.hexes[segment], v.jump} }
	for _, convoy := range convoys(find.All(p.inPlay(), func(v *voyage) bool { return !v.halted && v.steps() >= segment }), legOf) {
		l, verb := legOf(convoy[0]), "moves"
		var units []*state.Unit
		for _, v := range convoy {
			state.MoveShip(p.g, v.ship, l.to)
			left := v.points - segment
			if l.jump {
				left, verb = 0, "jumps"
			}
			for _, u := range append(p.g.Cargo(v.ship), v.ship) {
				u.Left, u.Warped = left, l.jump || !state.Adjacent(l.from, l.to)
				units = append(units, u)
			}
		}
		p.g.NewsAt(l.to, "Segment %d: %s %s %s from %s to %s.", segment, p.race, verb, state.ForceOf(units), p.g.Place(l.from), p.g.Place(l.to))
		if l.jump {
			p.rollForJump(units, l.to)
		}
	}
}

// rollForJump rolls for each ship and Fighter that has jumped.
func (p *flightPlan) rollForJump(units []*state.Unit, hex int) {
	lossOn := p.effects.JumpLossOn
	for _, card := range p.g.MarksOn(state.MarkJump, p.race) {
		lossOn = max(lossOn, card.Amount)
	}
	var lost []*state.Unit
	for _, l := range find.All(state.ForceOf(units), func(l state.Lot) bool { return state.FliesInSpace(l.Kind) }) {
		dice, before := p.g.Cup("spatial jump", p.race).Dice(l.Count, 10), len(lost)
		for i, u := range state.OfKind(units, l.Kind) {
			if lossOn > 0 && dice[i] >= lossOn {
				lost = append(lost, u)
			}
		}
		p.g.Record(state.Event{Kind: state.EventRoll, Race: p.race.Seat, Hex: hex, Unit: l.Kind, Dice: dice, Need: lossOn, Amount: len(lost) - before,
			Text: fmt.Sprintf("%s rolls for the loss of %s in the jump.", p.race, l)})
	}
	p.g.Destroy("a spatial jump", lost...)
}

// slipsBy reports whether other fleets cannot stop a ship (Movement III.iii.c).
func (p *flightPlan) slipsBy(v *voyage) bool { return p.effects.PassFleets || v.silent }

func (p *flightPlan) intercepts() bool {
	return p.effects.PassFleets && len(state.OrdersOf[interdictOrder](p.race.Orders)) > 0
}

// bars reports whether a ship stops those that cannot slip by (Movement III.iii.a, b).
func (p *flightPlan) bars(v *voyage, segment int) bool {
	if p.effects.PassFleets {
		return p.intercepts()
	}
	return !v.silent || v.steps() <= segment
}

// interdict halts the ships that have met a fleet which they cannot or will
// not pass. Fleets that swap hexes never meet (Movement III.iii.e).
func (p *flightPlan) interdict(segment int, plans []*flightPlan) {
	free := find.All(p.inPlay(), func(v *voyage) bool { return !v.halted && !p.g.System(v.ship.Hex).Asteroids })
	type meeting struct {
		hex    int
		silent bool
	}
	for _, fleet := range convoys(free, func(v *voyage) meeting { return meeting{v.ship.Hex, v.silent} }) {
		hex := fleet[0].ship.Hex
		var met []string
		for _, other := range plans {
			if other != p && slices.ContainsFunc(other.inPlay(), func(theirs *voyage) bool {
				return theirs.ship.Hex == hex &&
					(!p.slipsBy(fleet[0]) && other.bars(theirs, segment) || p.intercepts() && !other.slipsBy(theirs))
			}) {
				met = append(met, other.race.String())
			}
		}
		if len(met) > 0 {
			p.halt(fleet, segment, words.And(met))
		}
	}
}

func (p *flightPlan) halt(fleet []*voyage, segment int, met string) {
	hex := fleet[0].ship.Hex
	p.g.NewsAt(hex, "Segment %d: %s meets %s at %s, and is interdicted.", segment, p.race, met, p.g.Place(hex))
	for _, v := range fleet {
		if v.halted = true; v.steps() > segment {
			fellShort(p.g, p.race, v.order, fmt.Sprintf("The ships met %s at %s in segment %d, and were interdicted.", met, p.g.Place(hex), segment))
		}
	}
}

// intrudes reports whether a ship has just entered a hex where a fleet already
// lay, which under a truce is an attack.
func (p *flightPlan) intrudes(segment int) bool {
	return slices.ContainsFunc(p.inPlay(), func(v *voyage) bool {
		return len(v.ship.Trail) == segment && !p.g.System(v.ship.Hex).Asteroids && slices.ContainsFunc(p.g.Units, func(u *state.Unit) bool {
			return u.Hex == v.ship.Hex && u.Owner != p.race.Seat && state.IsShip(u.Kind) && len(u.Trail) < segment
		})
	})
}
