package ti2

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A sellOrder says what a race gives up first if it cannot meet a forced
// payment. Nothing is sold by choice.
type sellOrder struct{ sale }

// A sale is some units, or a technology, that a race would give up to meet a debt.
type sale struct {
	Units      force  `json:"units,omitempty"`
	Technology string `json:"technology,omitempty"`
}

func (sellOrder) Slot() rules.Slot { return rules.Setting().Aside() }

func (o sellOrder) String() string { return "SELL " + o.assets() }

// assets names what is sold.
func (s sale) assets() string { return cmp.Or(s.Technology, s.Units.String(), "nothing") }

func (o sellOrder) do(g *game, r *race) (string, error) {
	if err := g.checkSale(r, o); err != nil {
		return "", err
	}
	if o.Technology == "" && len(o.Units) == 0 {
		r.Sales = nil
		return "To meet a debt, your cheapest assets will be sold first.", nil
	}
	r.Sales = append(filter(r.Sales, func(s sale) bool { return s.assets() != o.assets() }), o.sale)
	var list []string
	for _, s := range r.Sales {
		list = append(list, s.assets())
	}
	return "Nothing is sold by choice. If you cannot meet a forced payment, these go first: " + strings.Join(list, ", then ") + ".", nil
}

func (g *game) checkSale(r *race, o sellOrder) error {
	if o.Technology != "" && !r.has(o.Technology) {
		return words.Refuse("You do not have %s.", o.Technology)
	}
	for _, l := range o.Units {
		if n := len(ofKind(g.unitsOf(r), l.Kind)); n < l.Count {
			return words.Refuse("You have %s.", lot{l.Kind, n})
		}
	}
	return nil
}

// debtPart has the SELL order, since a debt can fall in any phase.
func debtPart() part {
	return part{
		forms: func(v *view) []rules.Form {
			return []rules.Form{{Pattern: "SELL <assets>", Help: "Name the units or the technology to sell first if you cannot meet a debt.", Read: v.readSale}}
		},
		admit: func(v *view, _ []rules.Order, next rules.Order) error {
			if o, ok := next.(sellOrder); ok {
				return v.checkSale(v.me, o)
			}
			return nil
		},
	}
}

func (v *view) readSale(l *rules.Line) ([]rules.Order, error) {
	typed := l.Get("assets")
	if strings.EqualFold(typed, "nothing") {
		return one(sellOrder{})
	}
	units, err := readForce(typed)
	if err == nil {
		return one(sellOrder{sale{Units: units}})
	}
	if t, unknown := v.findTechnology(typed); unknown == nil {
		return one(sellOrder{sale{Technology: t.Name}})
	}
	return nil, err
}

// charge takes a forced payment, selling just enough assets to meet it. A
// race that is still short is out.
func (g *game) charge(r *race, credits int, cause string) {
	if r.Out || credits <= 0 || g.Phase == phaseOver {
		return
	}
	short := r.Credits < credits
	for sold := true; sold && r.Credits < credits; {
		sold = g.sellChosen(r) || g.sellCheapest(r)
	}
	unpaid := credits - r.Credits
	g.pay(r, min(credits, r.Credits), cause)
	switch {
	case unpaid > 0:
		g.eliminate(r, "is "+words.Count(unpaid, "credit")+" short with nothing left to sell")
	case short:
		g.stowAllFighters(r)
	}
}

// sellChosen sells the next asset that the race has named, if it still has one.
func (g *game) sellChosen(r *race) bool {
	for len(r.Sales) > 0 {
		next, rest := r.Sales[0], r.Sales[1:]
		r.Sales = rest
		if r.has(next.Technology) {
			g.sellTechnology(r, next.Technology)
			return true
		}
		if len(next.Units) == 0 {
			continue
		}
		k := next.Units[0].Kind
		if next.Units = filter(next.Units.plus(k, -1), func(l lot) bool { return l.Count > 0 }); len(next.Units) > 0 {
			r.Sales = slices.Concat([]sale{next}, rest)
		}
		if g.sellOneOf(r, ofKind(g.unitsOf(r), k)) {
			return true
		}
	}
	return false
}

// sellCheapest sells a unit or, when none is left, the newest technology.
func (g *game) sellCheapest(r *race) bool {
	if g.sellOneOf(r, g.unitsOf(r)) {
		return true
	}
	if len(r.Technologies) == 0 {
		return false
	}
	g.sellTechnology(r, r.Technologies[len(r.Technologies)-1])
	return true
}

func (g *game) sellOneOf(r *race, units []*unit) bool {
	if len(units) == 0 {
		return false
	}
	u := slices.MinFunc(units, func(a, b *unit) int {
		return cmp.Or(g.Box.Unit(a.Kind).Sale-g.Box.Unit(b.Kind).Sale, len(g.cargo(a))-len(g.cargo(b)), b.ID-a.ID)
	})
	g.destroy("sale to meet a debt", u)
	g.gain(r, g.Box.Unit(u.Kind).Sale, "sale of "+lot{u.Kind, 1}.String())
	return true
}

func (g *game) sellTechnology(r *race, name string) {
	r.Technologies = filter(r.Technologies, func(t string) bool { return t != name })
	r.Sold = append(slices.Clip(r.Sold), name)
	g.gain(r, g.Box.Figures.TechnologySale, "sale of "+name)
}
