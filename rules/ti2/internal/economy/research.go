package economy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// TechnologyPart resolves research, then placement and progression.
func TechnologyPart() state.Part {
	return state.Part{
		Phase:  state.PhaseTechnology,
		Orders: map[string]rules.Order{"research": researchOrder{}, "synthesis": synthesisOrder{}},
		Awaits: func(g *state.Game, r *state.Race) bool { return len(researchable(g, r)) > 0 || canSynthesise(g, r) },
		Resolve: func(g *state.Game) {
			buyTechnologies(g)
			placeNewUnits(g)
			state.Progress(g)
		},
		Forms: func(v *state.View) []rules.Form {
			return []rules.Form{
				{Pattern: "RESEARCH <technology> [FOR <price>]", Help: "Buy one technology.", Read: v.Bind(readResearch)},
				{Pattern: "USE <technology> {ON|AT} <planets>", Help: "With Gen Synthesis, buy a Ground Force on planets without a dock.", Read: v.Bind(readSynthesis)},
			}
		},
		Admit:    admitResearch,
		Receipt:  researchReceipt,
		Template: researchTemplate,
		Guide:    researchGuide,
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

func readResearch(v *state.View, l *rules.Line) ([]rules.Order, error) {
	t, err := v.FindTechnology(l.Get("technology"))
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
	return state.One(o)
}

// ResearchPrice is a technology's price to a race, after every discount.
func ResearchPrice(g *state.Game, r *state.Race, t box.Technology) int {
	e := g.Effects(r)
	price := g.Box.Figures.TechnologyPrice + e.TechnologyCost + e.ColourCost[t.Colour]
	for _, p := range g.PlanetsOf(r) {
		if p.Specialty == t.Colour {
			price -= p.Resources + e.PlanetResources
		}
	}
	return max(price, 0)
}

// MayResearch refuses a technology that is barred to a race at any price.
func MayResearch(g *state.Game, r *state.Race, t box.Technology) error {
	known := func(name string) bool { return r.Has(name) || slices.Contains(r.Sold, name) }
	missing := find.All(t.Needs, func(name string) bool { return !known(name) })
	switch {
	case t.OutOfPlay:
		return words.Refuse("%s is not in this game.", t.Name)
	case r.Has(t.Name):
		return words.Refuse("You have %s already.", t.Name)
	case len(missing) > 0:
		return words.Refuse("%s needs %s first.", t.Name, words.And(missing))
	case len(t.NeedsAny) > 0 && !slices.ContainsFunc(t.NeedsAny, known):
		return words.Refuse("%s needs %s first.", t.Name, words.Or(t.NeedsAny))
	case g.Effects(r).NoResearch:
		return words.Refuse("The council has barred you from buying technology this turn.")
	}
	return nil
}

// researchable lists the technologies that a race could buy now.
func researchable(g *state.Game, r *state.Race) []box.Technology {
	return find.All(g.Box.Technologies, func(t box.Technology) bool { return checkResearch(g, r, t, 0) == nil })
}

func checkResearch(g *state.Game, r *state.Race, t box.Technology, spent int) error {
	if err := MayResearch(g, r, t); err != nil {
		return err
	}
	return affordable(r, ResearchPrice(g, r, t), spent)
}

func admitResearch(v *state.View, standing []rules.Order, next rules.Order) error {
	spent := 0
	for _, o := range state.OrdersOf[synthesisOrder](standing) {
		spent += synthesisPrice(v.Game, v.Me, o)
	}
	switch o := next.(type) {
	case researchOrder:
		t, _ := v.Box.Technology(o.Technology)
		return checkResearch(v.Game, v.Me, t, spent)
	case synthesisOrder:
		// A technology counts in the placement of the turn that it is bought in.
		later := v.Clone()
		me := later.Race(v.Seat)
		for _, bought := range state.OrdersOf[researchOrder](standing) {
			t, _ := v.Box.Technology(bought.Technology)
			spent += ResearchPrice(v.Game, v.Me, t)
			me.Technologies = append(me.Technologies, t.Name)
		}
		return checkSynthesis(later, me, o, spent)
	}
	return nil
}

func researchReceipt(v *state.View) rules.Document {
	var d rules.Document
	for _, o := range state.OrdersOf[researchOrder](v.Me.Orders) {
		t, _ := v.Box.Technology(o.Technology)
		price := ResearchPrice(v.Game, v.Me, t)
		if o.Stated != nil && *o.Stated != price {
			d.Alert("%s costs you %s, not %d. The order stands at %d.", t.Name, words.Count(price, "credit"), *o.Stated, price)
		} else {
			d.Text("%s costs you %s.", t.Name, words.Count(price, "credit"))
		}
	}
	return d
}

func buyTechnologies(g *state.Game) {
	for _, r := range g.Living() {
		for _, o := range state.OrdersOf[researchOrder](r.Orders) {
			t, _ := g.Box.Technology(o.Technology)
			if err := checkResearch(g, r, t, 0); err != nil {
				g.Lapse(r, o, "%v", err)
				continue
			}
			g.Pay(r, ResearchPrice(g, r, t), t.Name)
			r.Technologies = append(r.Technologies, t.Name)
			g.Marks = find.All(g.Marks, func(m state.Mark) bool { return m.Kind != state.MarkGrant || m.Race != r.Seat })
			g.News("%s has researched %s.", r, t.Name) // Technology Phase 2
		}
	}
}
