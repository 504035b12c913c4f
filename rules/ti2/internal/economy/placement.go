package economy

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// placeNewUnits is the Place New Units Phase.
func placeNewUnits(g *state.Game) {
	for _, r := range g.Living() {
		for range g.MarksOn(state.MarkRally, r) {
			if g.System(r.Home) != nil {
				launch(g, r, state.Lot{Kind: box.Dreadnought, Count: 1}, r.Home, "", "the people's rally")
			}
		}
		synthesise(g, r)
		placePurchases(g, r, func(state.Purchase) bool { return true })
		if levy := g.Effects(r).FirstLevy; g.Turn == 1 {
			for _, p := range find.All(g.PlanetsOf(r), func(p *state.Planet) bool { return !state.BarsNewUnits(g, p) }) {
				g.AddUnits(r, state.Lot{Kind: box.GroundForce, Count: levy}, p.Hex, p.Name, "the first levy")
			}
		}
	}
}

// placePurchases brings in those of a race's purchases that are due.
func placePurchases(g *state.Game, r *state.Race, due func(state.Purchase) bool) {
	var waiting []state.Purchase
	for _, b := range g.Purchases {
		if b.Owner != r.Seat || !due(b) {
			waiting = append(waiting, b)
			continue
		}
		p, l := g.Planet(b.Planet), state.Lot{Kind: b.Kind, Count: b.Count}
		switch {
		case p.Owner != r.Seat:
			g.NewsAt(p.Hex, "%s loses %s bought for %s, which it no longer holds.", r, l, p.Name)
		case b.Kind != box.SpaceDock && !g.Docked(p):
			g.NewsAt(p.Hex, "%s loses %s bought at %s, whose Space Dock is gone.", r, l, p.Name)
		case b.Kind == box.SpaceDock && g.Docked(p):
			g.NewsAt(p.Hex, "%s loses %s bought for %s, which has one already.", r, l, p.Name)
		case state.BarsNewUnits(g, p):
			g.NewsAt(p.Hex, "%s loses %s bought for %s, where the law allows no new units.", r, l, p.Name)
		case state.FliesInSpace(b.Kind):
			launch(g, r, l, p.Hex, "", "production")
		case b.Kind == box.SpaceDock:
			launch(g, r, l, p.Hex, p.Name, "production")
		default:
			g.AddUnits(r, l, p.Hex, p.Name, "production")
		}
	}
	g.Purchases = waiting
	state.StowAllFighters(g, r)
}

// launch places what a blockade would destroy (Place New Units 1).
func launch(g *state.Game, r *state.Race, l state.Lot, hex int, planet, cause string) {
	if rivals := state.RivalFleets(g, r, hex); len(rivals) > 0 {
		g.NewsAt(hex, "%s loses %s, newly built, to the %s blockade of %s.", r, l, rivals[0], g.Place(hex))
		return
	}
	g.AddUnits(r, l, hex, planet, cause)
}

// A synthesisOrder buys Ground Forces at placement on a planet with no dock.
type synthesisOrder struct {
	Technology string `json:"technology"`
	Planet     string `json:"planet"`
}

func (o synthesisOrder) Slot() rules.Slot { return rules.Entry("synthesis", o.Planet) }
func (o synthesisOrder) String() string   { return "USE " + o.Technology + " ON " + o.Planet }

func readSynthesis(v *state.View, l *rules.Line) ([]rules.Order, error) {
	name, err := state.UsedTechnology(v, l, func(e box.Effects) bool { return e.Synthesis > 0 })
	if err != nil {
		return nil, err
	}
	var found []rules.Order
	for typed := range strings.SplitSeq(strings.ReplaceAll(l.Get("planets"), " and ", ","), ",") {
		p, err := v.FindPlanet(typed)
		if err != nil {
			return nil, err
		}
		found = append(found, synthesisOrder{name, p.Name})
	}
	return found, nil
}

func synthesisPrice(g *state.Game, r *state.Race, o synthesisOrder) int {
	t, _ := g.Box.Technology(o.Technology)
	return max(t.Effects.Synthesis, g.Effects(r).Synthesis) * UnitPrice(g, r, box.GroundForce)
}

func checkSynthesis(g *state.Game, r *state.Race, o synthesisOrder, spent int) error {
	p := g.Planet(o.Planet)
	switch {
	case g.Effects(r).Synthesis == 0:
		return words.Refuse("You do not have %s.", o.Technology)
	case p.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", p.Name)
	case g.Docked(p):
		return words.Refuse("%s has a Space Dock, and %s serves only planets without one.", p.Name, o.Technology)
	case state.BarsNewUnits(g, p):
		return words.Refuse("By law no new unit may appear on %s.", p.Name)
	}
	return affordable(r, synthesisPrice(g, r, o), spent)
}

func canSynthesise(g *state.Game, r *state.Race) bool {
	return g.Effects(r).Synthesis > 0 && slices.ContainsFunc(g.PlanetsOf(r), func(p *state.Planet) bool {
		return checkSynthesis(g, r, synthesisOrder{Planet: p.Name}, 0) == nil
	})
}

func synthesise(g *state.Game, r *state.Race) {
	for _, o := range state.OrdersOf[synthesisOrder](r.Orders) {
		if err := checkSynthesis(g, r, o, 0); err != nil {
			g.Lapse(r, o, "%v", err)
			continue
		}
		g.Pay(r, synthesisPrice(g, r, o), o.Technology)
		g.AddUnits(r, state.Lot{Kind: box.GroundForce, Count: g.Effects(r).Synthesis}, g.Planet(o.Planet).Hex, o.Planet, o.Technology)
	}
}
