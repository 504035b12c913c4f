package ti2

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// technologyPart resolves research, then placement and progression.
func technologyPart() part {
	return part{
		phase:  phaseTechnology,
		orders: map[string]rules.Order{"research": researchOrder{}, "synthesis": synthesisOrder{}},
		awaits: func(g *game, r *race) bool { return len(g.withinReach(r)) > 0 || g.canSynthesise(r) },
		resolve: func(g *game) {
			g.buyTechnologies()
			g.placeNewUnits()
			g.progress()
		},
		forms: func(v *view) []rules.Form {
			return []rules.Form{
				{Pattern: "RESEARCH <technology> [FOR <price>]", Help: "Buy one technology.", Read: v.readResearch},
				{Pattern: "USE <technology> {ON|AT} <planets>", Help: "With Gen Synthesis, buy a Ground Force on planets without a dock.", Read: v.readSynthesis},
			}
		},
		admit:    admitResearch,
		receipt:  researchReceipt,
		template: (*view).researchTemplate,
		guide:    (*view).researchGuide,
	}
}

// A researchOrder buys a technology. Stated is the price that its author expects.
type researchOrder struct {
	Technology string `json:"technology"`
	Stated     *int   `json:"stated,omitempty"`
}

func (researchOrder) Slot() rules.Slot { return rules.Single("research") }

func (o researchOrder) String() string {
	if o.Stated == nil {
		return "RESEARCH " + o.Technology
	}
	return fmt.Sprintf("RESEARCH %s FOR %d", o.Technology, *o.Stated)
}

func (v *view) readResearch(l *rules.Line) ([]rules.Order, error) {
	t, err := v.findTechnology(l.Get("technology"))
	if err != nil {
		return nil, err
	}
	o := researchOrder{Technology: t.Name}
	if typed := strings.ToLower(l.Get("price")); typed != "" {
		for _, word := range []string{"credits", "credit", "cr"} {
			typed = strings.TrimSuffix(typed, word)
		}
		price, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || price < 0 {
			return nil, words.Refuse("Give the price as a number, as in RESEARCH %s FOR 30, or leave it out.", t.Name)
		}
		o.Stated = &price
	}
	return one(o)
}

// researchPrice is a technology's price to a race, after every discount.
func (g *game) researchPrice(r *race, t box.Technology) int {
	e := g.effects(r)
	price := g.Box.Figures.TechnologyPrice + e.TechnologyCost + e.ColourCost[t.Colour]
	for _, p := range g.planetsOf(r) {
		if p.Specialty == t.Colour {
			price -= p.Resources + e.PlanetResources
		}
	}
	return max(price, 0)
}

// mayResearch refuses a technology that is barred to a race at any price.
func (g *game) mayResearch(r *race, t box.Technology) error {
	known := func(name string) bool { return r.has(name) || slices.Contains(r.Sold, name) }
	missing := filter(t.Needs, func(name string) bool { return !known(name) })
	switch {
	case t.OutOfPlay:
		return words.Refuse("%s is not in this game.", t.Name)
	case r.has(t.Name):
		return words.Refuse("You have %s already.", t.Name)
	case len(missing) > 0:
		return words.Refuse("%s needs %s first.", t.Name, words.And(missing))
	case len(t.NeedsAny) > 0 && !slices.ContainsFunc(t.NeedsAny, known):
		return words.Refuse("%s needs %s first.", t.Name, words.Or(t.NeedsAny))
	case g.effects(r).NoResearch:
		return words.Refuse("The council has barred you from buying technology this turn.")
	}
	return nil
}

// withinReach lists the technologies that a race could buy now.
func (g *game) withinReach(r *race) []box.Technology {
	return filter(g.Box.Technologies, func(t box.Technology) bool { return g.checkResearch(r, t, 0) == nil })
}

func (g *game) checkResearch(r *race, t box.Technology, spent int) error {
	if err := g.mayResearch(r, t); err != nil {
		return err
	}
	return affordable(r, g.researchPrice(r, t), spent)
}

func admitResearch(v *view, standing []rules.Order, next rules.Order) error {
	spent := 0
	for _, o := range ordersOf[synthesisOrder](standing) {
		spent += v.synthesisPrice(v.me, o)
	}
	switch o := next.(type) {
	case researchOrder:
		t, _ := v.Box.Technology(o.Technology)
		return v.checkResearch(v.me, t, spent)
	case synthesisOrder:
		// A technology counts in the placement of the turn that it is bought in.
		later := v.clone()
		me := later.race(v.seat)
		for _, bought := range ordersOf[researchOrder](standing) {
			t, _ := v.Box.Technology(bought.Technology)
			spent += v.researchPrice(v.me, t)
			me.Technologies = append(me.Technologies, t.Name)
		}
		return later.checkSynthesis(me, o, spent)
	}
	return nil
}

func researchReceipt(v *view) rules.Document {
	var d rules.Document
	for _, o := range ordersOf[researchOrder](v.me.Orders) {
		t, _ := v.Box.Technology(o.Technology)
		price := v.researchPrice(v.me, t)
		if o.Stated != nil && *o.Stated != price {
			d.Alert("%s costs you %s, not %d. The order stands at %d.", t.Name, words.Count(price, "credit"), *o.Stated, price)
		} else {
			d.Text("%s costs you %s.", t.Name, words.Count(price, "credit"))
		}
	}
	return d
}

func (g *game) buyTechnologies() {
	for _, r := range g.living() {
		for _, o := range ordersOf[researchOrder](r.Orders) {
			t, _ := g.Box.Technology(o.Technology)
			if err := g.checkResearch(r, t, 0); err != nil {
				g.lapse(r, o, "%v", err)
				continue
			}
			g.pay(r, g.researchPrice(r, t), t.Name)
			r.Technologies = append(r.Technologies, t.Name)
			g.Marks = filter(g.Marks, func(m mark) bool { return m.Kind != markGrant || m.Race != r.Seat })
			g.news("%s has researched %s.", r, t.Name) // Technology Phase 2
		}
	}
}
