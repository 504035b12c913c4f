package economy

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

// Part is the Economy Phase. It opens with the draw and income, and resolves
// purchases.
func Part() state.Part {
	return state.Part{
		Phase:    state.PhaseEconomy,
		Orders:   map[string]rules.Order{"build": buildOrder{}, "place at once": placeAtOnceOrder{}},
		Open:     payIncome,
		Awaits:   canBuild,
		Resolve:  buyUnits,
		Forms:    buildForms,
		Admit:    admitBuild,
		Receipt:  buildReceipt,
		Template: buildTemplate,
		Guide:    buildGuide,
	}
}

// payIncome deals cards and credits (Economy Phase 1 and 2), and takes upkeep.
func payIncome(g *state.Game) {
	for _, r := range g.ByPrecedence() {
		for range g.Box.Figures.Draws + g.Effects(r).Draws {
			state.DrawCard(g, r)
		}
		cause := "income"
		if g.Marked(state.MarkHalfIncome, r) {
			cause = "income, halved"
		}
		g.Gain(r, Income(g, r), cause)
	}
	for _, r := range g.Living() {
		owed, upkeep := 0, g.Effects(r).Upkeep
		for _, u := range g.UnitsOf(r) {
			owed += upkeep[u.Kind]
		}
		Charge(g, r, owed, "upkeep")
	}
}

// Income is what a race's planets, agreements and posts bring in this turn.
func Income(g *state.Game, r *state.Race) int {
	e := g.Effects(r)
	sum := g.Resources(r)
	if e.SwapValues {
		sum = g.Influence(r)
	}
	for _, partner := range g.Partners(r) {
		sum += len(g.PlanetsOf(partner)) + e.AgreementIncome
	}
	commission := e.Commission * len(g.Agreements)
	if e.CommissionLimit > 0 {
		commission = min(commission, e.CommissionLimit)
	}
	sum += commission
	if g.Marked(state.MarkHalfIncome, r) {
		sum /= 2
	}
	return max(sum, 0)
}

// UnitPrice is what one unit costs a race.
func UnitPrice(g *state.Game, r *state.Race, k box.UnitType) int {
	return max(g.Box.Unit(k).Cost+g.Effects(r).Cost[k], 0)
}

func priceOfAll(g *state.Game, r *state.Race, units state.Force) int {
	sum := 0
	for _, l := range units {
		sum += l.Count * UnitPrice(g, r, l.Kind)
	}
	return sum
}

// Output is how many units a dock on the planet yields in a turn.
func Output(g *state.Game, r *state.Race, p *state.Planet) int {
	e := g.Effects(r)
	if e.DockLimit > 0 {
		return min(p.Resources+e.PlanetResources, e.DockLimit)
	}
	return p.Resources + e.PlanetResources
}

func canBuild(g *state.Game, r *state.Race) bool {
	for _, p := range g.PlanetsOf(r) {
		for _, k := range state.Kinds {
			if checkBuild(g, r, nil, buildOrder{p.Name, state.Force{{Kind: k, Count: 1}}}) == nil {
				return true
			}
		}
	}
	return false
}

// buyUnits takes payment, and makes the purchases public (Economy Phase 3.iv).
func buyUnits(g *state.Game) {
	for _, r := range g.Living() {
		// All are checked before any is paid for, as they were on arrival.
		var good []buildOrder
		for _, o := range state.OrdersOf[buildOrder](r.Orders) {
			if err := checkBuild(g, r, good, o); err != nil {
				g.Lapse(r, o, "%v", err)
				continue
			}
			good = append(good, o)
		}
		for _, o := range good {
			g.Pay(r, priceOfAll(g, r, o.Units), o.Units.String()+" at "+o.Planet)
			for _, l := range o.Units {
				g.Purchases = append(g.Purchases, state.Purchase{Owner: r.Seat, Planet: o.Planet, Kind: l.Kind, Count: l.Count})
			}
		}
		placeAtOnce(g, r)
	}
}

func placeAtOnce(g *state.Game, r *state.Race) {
	prompt := state.OrdersOf[placeAtOnceOrder](r.Orders)
	switch {
	case len(prompt) == 0:
	case !g.Effects(r).PlaceAtOnce:
		g.Lapse(r, prompt[0], "You no longer have that technology.")
	default:
		placePurchases(g, r, func(p state.Purchase) bool {
			return slices.ContainsFunc(prompt, func(o placeAtOnceOrder) bool { return o.Planet == "" || o.Planet == p.Planet })
		})
	}
}
