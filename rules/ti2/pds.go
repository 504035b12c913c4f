package ti2

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A pdsOrder aims a planet's PDS or, with no Targets, holds their fire.
type pdsOrder struct {
	Planet  string       `json:"planet"`
	Targets []rules.Seat `json:"targets,omitempty"`
	Names   string       `json:"names,omitempty"`
	Hex     int          `json:"hex"` // or nowhere
	Place   string       `json:"place,omitempty"`
}

func (o pdsOrder) Slot() rules.Slot { return rules.List("pds on " + o.Planet) }
func (o pdsOrder) String() string {
	switch {
	case len(o.Targets) == 0:
		return "PDS " + o.Planet + " HOLD"
	case o.Hex == nowhere:
		return "PDS " + o.Planet + " ON " + o.Names
	}
	return "PDS " + o.Planet + " ON " + o.Names + " AT " + o.Place
}

// pdsPart has the orders for PDS, which fire on fleets in two steps.
func pdsPart() part {
	return part{
		orders: map[string]rules.Order{"pds": pdsOrder{}},
		forms:  (*view).pdsForms, admit: (*view).admitPDS, template: (*view).pdsTemplate, guide: (*view).pdsGuide,
	}
}

func (g *game) pdsOrders(p *planet) []pdsOrder {
	return filter(ordersOf[pdsOrder](g.race(p.Owner).Orders), func(o pdsOrder) bool { return o.Planet == p.Name })
}

// underGuns returns the races that a planet's PDS may fire on before a battle.
func (g *game) underGuns(p *planet) []*race {
	if p.Owner == "" || len(g.garrison(p, pds)) == 0 {
		return nil
	}
	return g.enemiesAt(g.race(p.Owner), p.Hex)
}

// firesUnbidden reports whether a race's PDS fire on another without an order.
func (g *game) firesUnbidden(r, target *race) bool {
	return !g.trading(r, target) && r.Standing.mayHit(target) && g.effects(r).TruceFine == 0
}

// A sighting is a fleet that a PDS could fire on.
type sighting struct {
	race *race
	hex  int
}

// A barrage is some PDS that fire on one fleet.
type barrage struct {
	from *planet
	guns int
	sighting
}

// pdsSalvo has each PDS in a hex fire once on each other race there (Space Battles I).
func (g *game) pdsSalvo(hex int) {
	var barrages []barrage
	for _, p := range g.system(hex).Planets {
		for _, target := range g.underGuns(p) {
			given := g.pdsOrders(p)
			named := slices.ContainsFunc(given, func(o pdsOrder) bool { return slices.Contains(o.Targets, target.Seat) })
			if named || len(given) == 0 && g.firesUnbidden(g.race(p.Owner), target) {
				barrages = append(barrages, barrage{p, len(g.garrison(p, pds)), sighting{target, hex}})
			}
		}
	}
	g.firePDS(barrages)
}

func (g *game) firePDS(barrages []barrage) {
	hits, gunners := make([]int, len(barrages)), make([]*race, len(barrages))
	for i, b := range barrages {
		gunners[i] = g.race(b.from.Owner)
		hits[i] = g.rollToHit(gunners[i], lot{pds, b.guns}, b.hex, true, fmt.Sprintf("from %s on %s", b.from.Name, b.race))
		g.hostilities(gunners[i], b.race)
	}
	for i, b := range barrages {
		g.takeHits(b.race, b.hex, hits[i], "PDS fire")
	}
	for _, r := range gunners {
		g.breach(r)
	}
}

// lastGuns counts a planet's PDS that have a last shot (Invasion Combat VI).
func (g *game) lastGuns(p *planet) int {
	return len(filter(g.garrison(p, pds), func(u *unit) bool { return !u.moved() }))
}

// sightings returns the fleets in range of a planet's last shot.
func (g *game) sightings(p *planet) []sighting {
	if p.Owner == "" || g.lastGuns(p) == 0 {
		return nil
	}
	r, reach := g.race(p.Owner), []*system{g.system(p.Hex)}
	if g.effects(r).DeepSpaceFire {
		reach = append(reach, g.neighbours(p.Hex)...)
	}
	var seen []sighting
	for _, s := range reach {
		for _, enemy := range g.enemiesAt(r, s.Hex) {
			seen = append(seen, sighting{enemy, s.Hex})
		}
	}
	return seen
}

// hasLastShot reports whether a race is to be asked about its last shots.
func (g *game) hasLastShot(r *race) bool {
	return !slices.Contains(g.War.Steady, r.Seat) &&
		slices.ContainsFunc(g.planetsOf(r), func(p *planet) bool { return len(g.sightings(p)) > 0 })
}

func (o pdsOrder) covers(s sighting) bool {
	return slices.Contains(o.Targets, s.race.Seat) && (o.Hex == nowhere || o.Hex == s.hex)
}

// lastShots has each PDS fire once, on one fleet, after the invasions.
func (g *game) lastShots() {
	var barrages []barrage
	for _, r := range g.living() {
		for _, o := range ordersOf[pdsOrder](r.Orders) {
			if p := g.planet(o.Planet); p.Owner != r.Seat && len(o.Targets) > 0 {
				g.lapse(r, o, "%s fell before its PDS could fire.", p.Name)
			}
		}
		for _, p := range g.planetsOf(r) {
			given := g.pdsOrders(p)
			seen := filter(g.sightings(p), func(s sighting) bool {
				return len(given) == 0 && g.firesUnbidden(r, s.race) || len(given) > 0 && given[0].covers(s)
			})
			if len(seen) > 0 {
				barrages = append(barrages, barrage{p, g.lastGuns(p), g.bestSighting(r, p, seen)})
			}
		}
	}
	g.firePDS(barrages)
	for _, b := range barrages {
		g.recoverFighters(b.hex)
	}
}

// bestSighting prefers a standing target, then the nearest fleet, then the largest.
func (g *game) bestSighting(r *race, p *planet, seen []sighting) sighting {
	return slices.MinFunc(seen, func(a, b sighting) int {
		return cmp.Or(r.Standing.rank(a.race)-r.Standing.rank(b.race), distance(p.Hex, a.hex)-distance(p.Hex, b.hex),
			len(g.fleet(b.race, b.hex))-len(g.fleet(a.race, a.hex)))
	})
}

func (v *view) pdsStep() bool { return v.Phase == phaseBattle || v.Phase == phaseInvasion }

func (v *view) pdsForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "PDS <planet> HOLD [FIRE]", Help: "The planet's PDS do not fire on fleets in this step.", Read: v.readPDS},
		{Pattern: "PDS <planet> ON <races> [AT <system>]", Help: "The planet's PDS fire on these races only.", Read: v.readPDS},
	}
	if !v.pdsStep() {
		for i, f := range forms {
			forms[i] = v.outOfPhase(f, phaseBattle)
		}
	}
	return forms
}

func (v *view) readPDS(l *rules.Line) ([]rules.Order, error) {
	p, err := v.findPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	o := pdsOrder{Planet: p.Name, Hex: nowhere}
	if l.Get("races") != "" {
		if o.Targets, o.Names, err = v.readRivals(l.Get("races")); err != nil {
			return nil, err
		}
	}
	if l.Get("system") != "" {
		s, err := v.findSystem(l.Get("system"))
		if err != nil {
			return nil, err
		}
		o.Hex, o.Place = s.Hex, v.place(s.Hex)
	}
	return one(o)
}

func (v *view) admitPDS(standing []rules.Order, next rules.Order) error {
	o, ok := next.(pdsOrder)
	if !ok {
		return nil
	}
	p := v.planet(o.Planet)
	earlier := filter(ordersOf[pdsOrder](standing), func(e pdsOrder) bool { return e.Planet == o.Planet })
	switch {
	case p.Owner != v.seat || len(v.garrison(p, pds)) == 0:
		return words.Refuse("You have no PDS on %s.", p.Name)
	case len(earlier) > 0 && (len(o.Targets) == 0 || len(earlier[0].Targets) == 0):
		return words.Refuse("You have already ordered %s.", earlier[0])
	case len(o.Targets) == 0:
		return nil
	case v.Phase == phaseBattle:
		return v.admitSalvo(p, o)
	case v.lastGuns(p) == 0:
		return words.Refuse("The PDS on %s moved this turn, and so have no last shot.", p.Name)
	case len(o.Targets) > 1 || len(earlier) > 0:
		return words.Refuse("After invasions a PDS fires only once. Name one race.")
	case !slices.ContainsFunc(v.sightings(p), o.covers):
		return words.Refuse("No such fleet of %s is within range of %s.", o.Names, p.Name)
	}
	return nil
}

func (v *view) admitSalvo(p *planet, o pdsOrder) error {
	if o.Hex != nowhere && o.Hex != p.Hex {
		return words.Refuse("Before battles a PDS fires only in its own system. A longer shot comes after invasions.")
	}
	for _, seat := range o.Targets {
		if !slices.Contains(v.underGuns(p), v.race(seat)) {
			return words.Refuse("%s has no ships at %s.", v.nameOf(seat), p.Name)
		}
	}
	if b := v.battleAt(p.Hex); b == nil || b.Round > 1 {
		return words.Refuse("PDS fire only before the first round. Their next shot comes after invasions.")
	}
	return nil
}
