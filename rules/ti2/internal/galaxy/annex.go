package galaxy

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// An annexOrder is one planet on a race's list under Manifest Destiny (House Rule 1).
type annexOrder struct {
	Planet string `json:"planet"`
}

func (annexOrder) Slot() rules.Slot { return rules.List("annexations") }
func (o annexOrder) String() string { return "ANNEX " + o.Planet }

// AnnexPart is Manifest Destiny (House Rule 1).
func AnnexPart() state.Part {
	return state.Part{
		Phase:    state.PhaseAnnex,
		Orders:   map[string]rules.Order{"annex": annexOrder{}},
		Awaits:   func(g *state.Game, r *state.Race) bool { return len(Annexable(g, r)) > 0 },
		Resolve:  grantAnnexations,
		Forms:    annexForms,
		Admit:    admitAnnex,
		Receipt:  annexReceipt,
		Template: annexTemplate,
		Guide:    annexGuide,
	}
}

func annexPrice(g *state.Game, p *state.Planet) int {
	return g.Box.Figures.AnnexFactor * (p.Resources + p.Influence)
}

// Annexable returns the planets that a race could buy, each taken alone.
func Annexable(g *state.Game, r *state.Race) []*state.Planet {
	return find.All(g.Planets(), func(p *state.Planet) bool {
		return g.ManifestDestiny && p.Owner == "" && state.Adjacent(p.Hex, r.Home) && annexPrice(g, p) <= r.Credits
	})
}

// annexRivals returns the other races that could buy a planet.
func annexRivals(g *state.Game, r *state.Race, p *state.Planet) []*state.Race {
	return find.All(g.Living(), func(other *state.Race) bool { return other != r && slices.Contains(Annexable(g, other), p) })
}

// grantAnnexations goes through the lists a planet at a time, in a snake order
// drawn by lot.
func grantAnnexations(g *state.Game) {
	races, lists := g.Living(), map[*state.Race][]annexOrder{}
	rules.Shuffle(g.Cup("annexation", nil), races)
	for _, r := range races {
		lists[r] = state.OrdersOf[annexOrder](r.Orders)
	}
	for slices.ContainsFunc(races, func(r *state.Race) bool { return len(lists[r]) > 0 }) {
		for _, r := range races {
			for granted := false; !granted && len(lists[r]) > 0; lists[r] = lists[r][1:] {
				granted = grantAnnexation(g, r, lists[r][0])
			}
		}
		slices.Reverse(races)
	}
}

func grantAnnexation(g *state.Game, r *state.Race, o annexOrder) bool {
	p := g.Planet(o.Planet)
	switch price := annexPrice(g, p); {
	case p.Owner != "":
		g.Lapse(r, o, "%s took it first.", g.NameOf(p.Owner))
	case price > r.Credits:
		g.Lapse(r, o, "It costs %d credits, and you had %d left.", price, r.Credits)
	default:
		p.Owner = r.Seat
		g.Pay(r, price, "annexing "+p.Name)
		g.AddUnits(r, state.Lot{Kind: box.GroundForce, Count: 1}, p.Hex, p.Name, "Manifest Destiny")
		return true
	}
	return false
}

func annexForms(v *state.View) []rules.Form {
	return []rules.Form{{
		Pattern: "ANNEX <planets...>",
		Help:    "Buy neutral planets next to your home system, the most wanted first. Each comes with a Ground Force.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			var list []rules.Order
			for typed := range strings.SplitSeq(strings.NewReplacer(" and ", ",", " AND ", ",", ";", ",", "&", ",").Replace(l.Get("planets")), ",") {
				if strings.TrimSpace(typed) == "" {
					continue
				}
				p, err := v.FindPlanet(typed)
				if err != nil {
					return nil, err
				}
				list = append(list, annexOrder{p.Name})
			}
			if len(list) == 0 {
				return nil, words.Doubt("Name the planets, as in ANNEX Sakulag, Mellon.")
			}
			return list, nil
		},
	}}
}

// admitAnnex lets a list run past the race's credits only by planets that a
// rival may take first, so that it can name a second choice.
func admitAnnex(v *state.View, standing []rules.Order, next rules.Order) error {
	o, ok := next.(annexOrder)
	if !ok {
		return nil
	}
	left, p := v.Me.Credits, v.Planet(o.Planet)
	for _, earlier := range state.OrdersOf[annexOrder](standing) {
		if earlier == o {
			return words.Refuse("%s is on your list already.", p.Name)
		}
		if sure := v.Planet(earlier.Planet); len(annexRivals(v.Game, v.Me, sure)) == 0 {
			left -= annexPrice(v.Game, sure)
		}
	}
	switch price := annexPrice(v.Game, p); {
	case p.Owner != "":
		return words.Refuse("%s belongs to %s. Only a neutral planet can be annexed.", p.Name, v.NameOf(p.Owner))
	case !state.Adjacent(p.Hex, v.Me.Home):
		return words.Refuse("%s is on hex %d, which does not touch your home on hex %d.", p.Name, p.Hex, v.Me.Home)
	case price > left:
		return words.Refuse("%s costs %d credits, and you would have %d left.", p.Name, price, left)
	}
	return nil
}

func annexReceipt(v *state.View) rules.Document {
	var d rules.Document
	var list []string
	total := 0
	for _, o := range state.OrdersOf[annexOrder](v.Me.Orders) {
		p := v.Planet(o.Planet)
		total += annexPrice(v.Game, p)
		entry := []string{"ANNEX " + annexOffer(v, p)}
		for _, rival := range annexRivals(v.Game, v.Me, p) {
			entry = append(entry, rival.String()+" may ask for it too")
		}
		list = append(list, strings.Join(entry, "; "))
	}
	if len(list) > 0 {
		d.List(list...)
		d.Text("That comes to %d credits, and you have %d. Planets are granted in this order while your credits last.", total, v.Me.Credits)
	}
	return d
}

func annexOffer(v *state.View, p *state.Planet) string {
	return fmt.Sprintf("%s (%d/%d): %d credits", p.Name, p.Resources, p.Influence, annexPrice(v.Game, p))
}
