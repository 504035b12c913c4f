package ti2

import (
	"slices"

	"example.org/umpire/rules"
)

// economyPart opens with the draw and income, and resolves purchases.
func economyPart() part {
	return part{
		phase:    phaseEconomy,
		orders:   map[string]rules.Order{"build": buildOrder{}, "place at once": promptOrder{}},
		open:     (*game).payIncome,
		awaits:   (*game).canBuild,
		resolve:  (*game).buyUnits,
		forms:    buildForms,
		admit:    admitBuild,
		receipt:  buildReceipt,
		template: (*view).buildTemplate,
		guide:    (*view).buildGuide,
	}
}

// payIncome deals cards and credits (Economy Phase 1 and 2), and takes upkeep.
func (g *game) payIncome() {
	for _, r := range g.byPrecedence() {
		for range g.Box.Figures.Draws + g.effects(r).Draws {
			g.drawCard(r)
		}
		cause := "income"
		if g.marked(markHalfIncome, r) {
			cause = "income, halved"
		}
		g.gain(r, g.income(r), cause)
	}
	for _, r := range g.living() {
		owed, upkeep := 0, g.effects(r).Upkeep
		for _, u := range g.unitsOf(r) {
			owed += upkeep[u.Kind]
		}
		g.charge(r, owed, "upkeep")
	}
}

// income is what a race's planets, agreements and posts bring in this turn.
func (g *game) income(r *race) int {
	e := g.effects(r)
	sum := g.resources(r)
	if e.SwapValues {
		sum = g.influence(r)
	}
	for _, partner := range g.partners(r) {
		sum += len(g.planetsOf(partner)) + e.AgreementIncome
	}
	commission := e.Commission * len(g.Agreements)
	if e.CommissionLimit > 0 {
		commission = min(commission, e.CommissionLimit)
	}
	sum += commission
	if g.marked(markHalfIncome, r) {
		sum /= 2
	}
	return max(sum, 0)
}

func (g *game) priceOf(r *race, k kind) int {
	return max(g.Box.Unit(k).Cost+g.effects(r).Cost[k], 0)
}

func (g *game) priceOfAll(r *race, units force) int {
	sum := 0
	for _, l := range units {
		sum += l.Count * g.priceOf(r, l.Kind)
	}
	return sum
}

// output is how many units a dock on the planet yields in a turn.
func (g *game) output(r *race, p *planet) int {
	e := g.effects(r)
	if e.DockLimit > 0 {
		return min(p.Resources+e.PlanetResources, e.DockLimit)
	}
	return p.Resources + e.PlanetResources
}

func (g *game) docked(p *planet) bool { return len(g.garrison(p, spaceDock)) > 0 }

func (g *game) canBuild(r *race) bool {
	for _, p := range g.planetsOf(r) {
		for _, k := range kinds {
			if g.checkBuild(r, nil, buildOrder{p.Name, force{{k, 1}}}) == nil {
				return true
			}
		}
	}
	return false
}

// buyUnits takes payment, and makes the purchases public (Economy Phase 3.iv).
func (g *game) buyUnits() {
	for _, r := range g.living() {
		// All are checked before any is paid for, as they were on arrival.
		var good []buildOrder
		for _, o := range ordersOf[buildOrder](r.Orders) {
			if err := g.checkBuild(r, good, o); err != nil {
				g.lapse(r, o, "%v", err)
				continue
			}
			good = append(good, o)
		}
		for _, o := range good {
			g.pay(r, g.priceOfAll(r, o.Units), o.Units.String()+" at "+o.Planet)
			for _, l := range o.Units {
				g.Purchases = append(g.Purchases, purchase{r.Seat, o.Planet, l.Kind, l.Count})
			}
		}
		g.placePromptly(r)
	}
}

func (g *game) placePromptly(r *race) {
	prompt := ordersOf[promptOrder](r.Orders)
	switch {
	case len(prompt) == 0:
	case !g.effects(r).PlaceAtOnce:
		g.lapse(r, prompt[0], "You no longer have that technology.")
	default:
		g.placePurchases(r, func(p purchase) bool {
			return slices.ContainsFunc(prompt, func(o promptOrder) bool { return o.Planet == "" || o.Planet == p.Planet })
		})
	}
}
