package ti2

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// placeNewUnits is the Place New Units Phase.
func (g *game) placeNewUnits() {
	for _, r := range g.living() {
		for range g.marks(markRally, r) {
			if g.system(r.Home) != nil {
				g.launch(r, lot{dreadnought, 1}, r.Home, "", "the people's rally")
			}
		}
		g.synthesise(r)
		g.placePurchases(r, func(purchase) bool { return true })
		if levy := g.effects(r).FirstLevy; g.Turn == 1 {
			for _, p := range filter(g.planetsOf(r), func(p *planet) bool { return !g.hallowed(p) }) {
				g.addUnits(r, lot{groundForce, levy}, p.Hex, p.Name, "the first levy")
			}
		}
	}
}

// placePurchases brings in those of a race's purchases that are due.
func (g *game) placePurchases(r *race, due func(purchase) bool) {
	var waiting []purchase
	for _, b := range g.Purchases {
		if b.Owner != r.Seat || !due(b) {
			waiting = append(waiting, b)
			continue
		}
		p, l := g.planet(b.Planet), lot{b.Kind, b.Count}
		switch {
		case p.Owner != r.Seat:
			g.newsAt(p.Hex, "%s loses %s bought for %s, which it no longer holds.", r, l, p.Name)
		case b.Kind != spaceDock && !g.docked(p):
			g.newsAt(p.Hex, "%s loses %s bought at %s, whose Space Dock is gone.", r, l, p.Name)
		case b.Kind == spaceDock && g.docked(p):
			g.newsAt(p.Hex, "%s loses %s bought for %s, which has one already.", r, l, p.Name)
		case g.hallowed(p):
			g.newsAt(p.Hex, "%s loses %s bought for %s, where the law allows no new units.", r, l, p.Name)
		case fliesInSpace(b.Kind):
			g.launch(r, l, p.Hex, "", "production")
		case b.Kind == spaceDock:
			g.launch(r, l, p.Hex, p.Name, "production")
		default:
			g.addUnits(r, l, p.Hex, p.Name, "production")
		}
	}
	g.Purchases = waiting
	g.stowAllFighters(r)
}

// launch places what a blockade would destroy (Place New Units 1).
func (g *game) launch(r *race, l lot, hex int, planet, cause string) {
	if rivals := g.rivalFleets(r, hex); len(rivals) > 0 {
		g.newsAt(hex, "%s loses %s, newly built, to the %s blockade of %s.", r, l, rivals[0], g.place(hex))
		return
	}
	g.addUnits(r, l, hex, planet, cause)
}

func (g *game) rivalFleets(r *race, hex int) []*race {
	return filter(g.fleetsIn(hex), func(other *race) bool { return other.Seat != r.Seat })
}

// dockRoom is how many more Fighters a race's docks in a hex can support. It
// is negative if they have too many.
func (g *game) dockRoom(r *race, hex int) int {
	return len(ofKind(g.unitsIn(r, hex), spaceDock))*g.Box.Unit(spaceDock).Capacity - len(g.looseFighters(r, hex))
}

// stowFighters puts aboard the Fighters that a race's docks cannot support,
// and destroys those for which there is no room.
func (g *game) stowFighters(r *race, hex int) {
	if excess := -g.dockRoom(r, hex); excess > 0 {
		loose := g.looseFighters(r, hex)
		g.destroy("lack of room", g.takeAboard(loose[len(loose)-excess:], g.fleet(r, hex))...)
	}
}

func (g *game) stowAllFighters(r *race) {
	for _, s := range g.Systems {
		g.stowFighters(r, s.Hex)
	}
}

// A synthesisOrder buys Ground Forces at placement on a planet with no dock.
type synthesisOrder struct {
	Technology string `json:"technology"`
	Planet     string `json:"planet"`
}

func (o synthesisOrder) Slot() rules.Slot { return rules.Entry("synthesis", o.Planet) }
func (o synthesisOrder) String() string   { return "USE " + o.Technology + " ON " + o.Planet }

func (v *view) readSynthesis(l *rules.Line) ([]rules.Order, error) {
	name, err := v.usedTechnology(l, func(e box.Effects) bool { return e.Synthesis > 0 })
	if err != nil {
		return nil, err
	}
	var found []rules.Order
	for typed := range strings.SplitSeq(strings.ReplaceAll(l.Get("planets"), " and ", ","), ",") {
		p, err := v.findPlanet(typed)
		if err != nil {
			return nil, err
		}
		found = append(found, synthesisOrder{name, p.Name})
	}
	return found, nil
}

func (g *game) synthesisPrice(r *race, o synthesisOrder) int {
	t, _ := g.Box.Technology(o.Technology)
	return max(t.Effects.Synthesis, g.effects(r).Synthesis) * g.priceOf(r, groundForce)
}

func (g *game) checkSynthesis(r *race, o synthesisOrder, spent int) error {
	p := g.planet(o.Planet)
	switch {
	case g.effects(r).Synthesis == 0:
		return words.Refuse("You do not have %s.", o.Technology)
	case p.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", p.Name)
	case g.docked(p):
		return words.Refuse("%s has a Space Dock, and %s serves only planets without one.", p.Name, o.Technology)
	case g.hallowed(p):
		return words.Refuse("By law no new unit may appear on %s.", p.Name)
	}
	return affordable(r, g.synthesisPrice(r, o), spent)
}

func (g *game) canSynthesise(r *race) bool {
	return g.effects(r).Synthesis > 0 && slices.ContainsFunc(g.planetsOf(r), func(p *planet) bool {
		return g.checkSynthesis(r, synthesisOrder{Planet: p.Name}, 0) == nil
	})
}

func (g *game) synthesise(r *race) {
	for _, o := range ordersOf[synthesisOrder](r.Orders) {
		if err := g.checkSynthesis(r, o, 0); err != nil {
			g.lapse(r, o, "%v", err)
			continue
		}
		g.pay(r, g.synthesisPrice(r, o), o.Technology)
		g.addUnits(r, lot{groundForce, g.effects(r).Synthesis}, g.planet(o.Planet).Hex, o.Planet, o.Technology)
	}
}
