package economy

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A sellOrder says what a race gives up first if it cannot meet a forced
// payment. Nothing is sold by choice.
type sellOrder struct{ state.Sale }

func (sellOrder) Slot() rules.Slot { return rules.Setting().Aside() }

func (o sellOrder) String() string { return "SELL " + o.Assets() }

func (o sellOrder) Do(g *state.Game, r *state.Race) (string, error) {
	if err := checkSale(g, r, o); err != nil {
		return "", err
	}
	if o.Technology == "" && len(o.Units) == 0 {
		r.Sales = nil
		return "To meet a debt, your cheapest assets will be sold first.", nil
	}
	r.Sales = append(find.All(r.Sales, func(s state.Sale) bool { return s.Assets() != o.Assets() }), o.Sale)
	var list []string
	for _, s := range r.Sales {
		list = append(list, s.Assets())
	}
	return "Nothing is sold by choice. If you cannot meet a forced payment, these go first: " + strings.Join(list, ", then ") + ".", nil
}

func checkSale(g *state.Game, r *state.Race, o sellOrder) error {
	if o.Technology != "" && !r.Has(o.Technology) {
		return words.Refuse("You do not have %s.", o.Technology)
	}
	for _, l := range o.Units {
		if n := len(state.OfKind(g.UnitsOf(r), l.Kind)); n < l.Count {
			return words.Refuse("You have %s.", state.Lot{Kind: l.Kind, Count: n})
		}
	}
	return nil
}

// DebtPart has the SELL order, since a debt can fall in any phase.
func DebtPart() state.Part {
	return state.Part{
		Forms: func(v *state.View) []rules.Form {
			return []rules.Form{{Pattern: "SELL <assets>", Help: "Name the units or the technology to sell first if you cannot meet a debt.", Read: v.Bind(readSale)}}
		},
		Admit: func(v *state.View, _ []rules.Order, next rules.Order) error {
			if o, ok := next.(sellOrder); ok {
				return checkSale(v.Game, v.Me, o)
			}
			return nil
		},
	}
}

func readSale(v *state.View, l *rules.Line) ([]rules.Order, error) {
	typed := l.Get("assets")
	if strings.EqualFold(typed, "nothing") {
		return state.One(sellOrder{})
	}
	units, err := state.ReadForce(typed)
	if err == nil {
		return state.One(sellOrder{state.Sale{Units: units}})
	}
	if t, unknown := v.FindTechnology(typed); unknown == nil {
		return state.One(sellOrder{state.Sale{Technology: t.Name}})
	}
	return nil, err
}

// Charge takes a forced payment, selling just enough assets to meet it. A
// race that is still short is out.
func Charge(g *state.Game, r *state.Race, credits int, cause string) {
	if r.Out || credits <= 0 || g.Phase == state.PhaseOver {
		return
	}
	short := r.Credits < credits
	for sold := true; sold && r.Credits < credits; {
		sold = sellChosen(g, r) || sellCheapest(g, r)
	}
	unpaid := credits - r.Credits
	g.Pay(r, min(credits, r.Credits), cause)
	switch {
	case unpaid > 0:
		state.Eliminate(g, r, "is "+words.Count(unpaid, "credit")+" short with nothing left to sell")
	case short:
		state.StowAllFighters(g, r)
	}
}

// Settle gives a race credits or, if they are negative, charges them.
func Settle(g *state.Game, r *state.Race, credits int, cause string) {
	if credits < 0 {
		Charge(g, r, -credits, cause)
	} else {
		g.Gain(r, credits, cause)
	}
}

// sellChosen sells the next asset that the race has named, if it still has one.
func sellChosen(g *state.Game, r *state.Race) bool {
	for len(r.Sales) > 0 {
		next, rest := r.Sales[0], r.Sales[1:]
		r.Sales = rest
		if r.Has(next.Technology) {
			sellTechnology(g, r, next.Technology)
			return true
		}
		if len(next.Units) == 0 {
			continue
		}
		k := next.Units[0].Kind
		if next.Units = find.All(next.Units.Plus(k, -1), func(l state.Lot) bool { return l.Count > 0 }); len(next.Units) > 0 {
			r.Sales = slices.Concat([]state.Sale{next}, rest)
		}
		if sellOneOf(g, r, state.OfKind(g.UnitsOf(r), k)) {
			return true
		}
	}
	return false
}

// sellCheapest sells a unit or, when none is left, the newest technology.
func sellCheapest(g *state.Game, r *state.Race) bool {
	if sellOneOf(g, r, g.UnitsOf(r)) {
		return true
	}
	if len(r.Technologies) == 0 {
		return false
	}
	sellTechnology(g, r, r.Technologies[len(r.Technologies)-1])
	return true
}

func sellOneOf(g *state.Game, r *state.Race, units []*state.Unit) bool {
	if len(units) == 0 {
		return false
	}
	u := slices.MinFunc(units, func(a, b *state.Unit) int {
		return cmp.Or(g.Box.Unit(a.Kind).Sale-g.Box.Unit(b.Kind).Sale, len(g.Cargo(a))-len(g.Cargo(b)), b.ID-a.ID)
	})
	g.Destroy("sale to meet a debt", u)
	g.Gain(r, g.Box.Unit(u.Kind).Sale, "sale of "+state.Lot{Kind: u.Kind, Count: 1}.String())
	return true
}

func sellTechnology(g *state.Game, r *state.Race, name string) {
	r.Technologies = find.All(r.Technologies, func(t string) bool { return t != name })
	r.Sold = append(slices.Clip(r.Sold), name)
	g.Gain(r, g.Box.Figures.TechnologySale, "sale of "+name)
}
