package combat

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A pdsOrder aims a planet's PDS or, with no Targets, holds their fire.
type pdsOrder struct {
	Planet  string       `json:"planet"`
	Targets []rules.Seat `json:"targets,omitempty"`
	Names   string       `json:"names,omitempty"`
	Hex     int          `json:"hex"` // or Nowhere
	Place   string       `json:"place,omitempty"`
}

func (o pdsOrder) Slot() rules.Slot { return rules.List("pds on " + o.Planet) }
func (o pdsOrder) String() string {
	switch {
	case len(o.Targets) == 0:
		return "PDS " + o.Planet + " HOLD"
	case o.Hex == state.Nowhere:
		return "PDS " + o.Planet + " ON " + o.Names
	}
	return "PDS " + o.Planet + " ON " + o.Names + " AT " + o.Place
}

// Phases says when the order can be of use: a shot at another hex comes only after invasions.
func (o pdsOrder) Phases(g *state.Game) []state.Phase {
	if o.Hex != state.Nowhere && o.Hex != g.Planet(o.Planet).Hex {
		return []state.Phase{state.PhaseInvasion}
	}
	return []state.Phase{state.PhaseBattle, state.PhaseInvasion}
}

// PDSPart has the orders for PDS, which fire on fleets in two steps.
func PDSPart() state.Part {
	return state.Part{
		Orders: map[string]rules.Order{"pds": pdsOrder{}},
		Forms:  pdsForms, Admit: admitPDS, Template: pdsTemplate, Guide: pdsGuide,
	}
}

func pdsOrders(g *state.Game, p *state.Planet) []pdsOrder {
	return find.All(state.OrdersOf[pdsOrder](g.Race(p.Owner).Orders), func(o pdsOrder) bool { return o.Planet == p.Name })
}

// salvoTargets returns the races that a planet's PDS may fire on before a battle.
func salvoTargets(g *state.Game, p *state.Planet) []*state.Race {
	if p.Owner == "" || len(g.Garrison(p, box.PDS)) == 0 {
		return nil
	}
	return state.RivalFleets(g, g.Race(p.Owner), p.Hex)
}

// firesWithoutOrder reports whether a race's PDS fire on another without an order.
func firesWithoutOrder(g *state.Game, r, target *state.Race) bool {
	return !g.Trading(r, target) && r.Standing.MayHit(target) && g.Effects(r).TruceFine == 0
}

// A sighting is a fleet that a PDS could fire on.
type sighting struct {
	race *state.Race
	hex  int
}

// A barrage is some PDS that fire on one fleet.
type barrage struct {
	from *state.Planet
	guns int
	sighting
}

// pdsSalvos has each PDS at some battles fire once on each other race there (Space Battles I).
func pdsSalvos(g *state.Game, battles []*state.Battle) {
	var barrages []barrage
	for _, b := range battles {
		for _, p := range g.System(b.Hex).Planets {
			for _, target := range salvoTargets(g, p) {
				if s := (sighting{target, b.Hex}); pdsFireOn(g, p, s) {
					barrages = append(barrages, barrage{p, len(g.Garrison(p, box.PDS)), s})
				}
			}
		}
	}
	firePDS(g, barrages)
}

// pdsFireOn reports whether a planet's PDS would fire on a fleet, by order or without one.
func pdsFireOn(g *state.Game, p *state.Planet, s sighting) bool {
	given := pdsOrders(g, p)
	return slices.ContainsFunc(given, func(o pdsOrder) bool { return o.covers(s) }) ||
		len(given) == 0 && firesWithoutOrder(g, g.Race(p.Owner), s.race)
}

func firePDS(g *state.Game, barrages []barrage) {
	hits, gunners := make([]int, len(barrages)), make([]*state.Race, len(barrages))
	for i, b := range barrages {
		gunners[i] = g.Race(b.from.Owner)
		hits[i] = rollToHit(g, gunners[i], state.Lot{Kind: box.PDS, Count: b.guns}, b.hex, true, fmt.Sprintf("from %s on %s", b.from.Name, b.race))
		noteAttack(g, gunners[i], b.race, b.hex)
	}
	for i, b := range barrages {
		takeHits(g, b.race, b.hex, hits[i], "PDS fire")
	}
	politics.BreakTruce(g, gunners)
}

// lastGuns counts a planet's PDS that have a last shot (Invasion Combat VI).
func lastGuns(g *state.Game, p *state.Planet) int {
	return len(find.All(g.Garrison(p, box.PDS), func(u *state.Unit) bool { return !u.Moved() }))
}

// sightings returns the fleets in range of a planet's last shot.
func sightings(g *state.Game, p *state.Planet) []sighting {
	if p.Owner == "" || lastGuns(g, p) == 0 {
		return nil
	}
	r, reach := g.Race(p.Owner), []*state.System{g.System(p.Hex)}
	if g.Effects(r).DeepSpaceFire {
		reach = append(reach, g.Neighbours(p.Hex)...)
	}
	var seen []sighting
	for _, s := range reach {
		for _, enemy := range state.RivalFleets(g, r, s.Hex) {
			seen = append(seen, sighting{enemy, s.Hex})
		}
	}
	return seen
}

// hasLastShot reports whether a race is to be asked about its last shots.
func hasLastShot(g *state.Game, r *state.Race) bool {
	return !slices.Contains(g.War.Unprompted, r.Seat) &&
		slices.ContainsFunc(g.PlanetsOf(r), func(p *state.Planet) bool { return len(sightings(g, p)) > 0 })
}

func (o pdsOrder) covers(s sighting) bool {
	return slices.Contains(o.Targets, s.race.Seat) && (o.Hex == state.Nowhere || o.Hex == s.hex)
}

// lastShots has each PDS fire once, on one fleet, after the invasions.
func lastShots(g *state.Game) {
	var barrages []barrage
	for _, r := range g.Living() {
		for _, o := range state.OrdersOf[pdsOrder](r.Orders) {
			if p := g.Planet(o.Planet); p.Owner != r.Seat && len(o.Targets) > 0 {
				g.Lapse(r, o, "%s fell before its PDS could fire.", p.Name)
			}
		}
		for _, p := range g.PlanetsOf(r) {
			if seen := find.All(sightings(g, p), func(s sighting) bool { return pdsFireOn(g, p, s) }); len(seen) > 0 {
				barrages = append(barrages, barrage{p, lastGuns(g, p), bestSighting(g, r, p, seen)})
			}
		}
	}
	firePDS(g, barrages)
	for _, b := range barrages {
		recoverFighters(g, b.hex)
	}
}

// bestSighting prefers a standing target, then the nearest fleet, then the largest.
func bestSighting(g *state.Game, r *state.Race, p *state.Planet, seen []sighting) sighting {
	return slices.MinFunc(seen, func(a, b sighting) int {
		return cmp.Or(r.Standing.Rank(a.race)-r.Standing.Rank(b.race), state.Distance(p.Hex, a.hex)-state.Distance(p.Hex, b.hex),
			len(g.Fleet(b.race, b.hex))-len(g.Fleet(a.race, a.hex)))
	})
}

func pdsStep(v *state.View) bool {
	return v.Phase == state.PhaseBattle || v.Phase == state.PhaseInvasion || v.Quick && !v.Ahead && state.Takes(v.Game, state.PhaseBattle)
}

func pdsForms(v *state.View) []rules.Form {
	forms := []rules.Form{
		{Pattern: "PDS <planet> HOLD [FIRE]", Help: "The planet's PDS do not fire on fleets in this step.", Read: v.Bind(readPDS)},
		{Pattern: "PDS <planet> ON <races> [AT <system>]", Help: "The planet's PDS fire on these races only.", Read: v.Bind(readPDS)},
	}
	if !pdsStep(v) {
		for i, f := range forms {
			forms[i] = state.OutOfPhase(v, f, state.PhaseBattle)
		}
	}
	return forms
}

func readPDS(v *state.View, l *rules.Line) ([]rules.Order, error) {
	p, err := v.FindPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	o := pdsOrder{Planet: p.Name, Hex: state.Nowhere}
	if l.Get("races") != "" {
		if o.Targets, o.Names, err = readRivals(v, l.Get("races")); err != nil {
			return nil, err
		}
	}
	if l.Get("system") != "" {
		s, err := v.FindSystem(l.Get("system"))
		if err != nil {
			return nil, err
		}
		o.Hex, o.Place = s.Hex, v.Place(s.Hex)
	}
	return state.One(o)
}

func admitPDS(v *state.View, standing []rules.Order, next rules.Order) error {
	o, ok := next.(pdsOrder)
	if !ok {
		return nil
	}
	p := v.Planet(o.Planet)
	earlier := find.All(state.OrdersOf[pdsOrder](standing), func(e pdsOrder) bool { return e.Planet == o.Planet })
	switch {
	case p.Owner != v.Seat || len(v.Garrison(p, box.PDS)) == 0:
		return words.Refuse("You have no PDS on %s.", p.Name)
	case len(earlier) > 0 && (len(o.Targets) == 0 || len(earlier[0].Targets) == 0):
		return words.Refuse("You have already ordered %s.", earlier[0])
	case len(o.Targets) == 0, v.Ahead: // one sent ahead spares all others, whoever has come
		return nil
	case v.Phase == state.PhaseBattle:
		return admitSalvo(v, p, o)
	case lastGuns(v.Game, p) == 0:
		return words.Refuse("The PDS on %s moved this turn, and so have no last shot.", p.Name)
	case len(o.Targets) > 1 || len(earlier) > 0:
		return words.Refuse("After invasions a PDS fires only once. Name one race.")
	case !slices.ContainsFunc(sightings(v.Game, p), o.covers):
		return words.Refuse("No such fleet of %s is within range of %s.", o.Names, p.Name)
	}
	return nil
}

func admitSalvo(v *state.View, p *state.Planet, o pdsOrder) error {
	if o.Hex != state.Nowhere && o.Hex != p.Hex {
		return words.Refuse("Before battles a PDS fires only in its own system. A longer shot comes after invasions.")
	}
	for _, seat := range o.Targets {
		if !slices.Contains(salvoTargets(v.Game, p), v.Race(seat)) {
			return words.Refuse("%s has no ships at %s.", v.NameOf(seat), p.Name)
		}
	}
	if b := state.BattleAt(v.Game, p.Hex); b == nil || b.Round > 1 {
		return words.Refuse("PDS fire only before the first round. Their next shot comes after invasions.")
	}
	return nil
}
