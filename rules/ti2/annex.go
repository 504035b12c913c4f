package ti2

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An annexOrder is one planet on a race's list under Manifest Destiny (House Rule 1).
type annexOrder struct {
	Planet string `json:"planet"`
}

func (annexOrder) Slot() rules.Slot { return rules.List("annexations") }
func (o annexOrder) String() string { return "ANNEX " + o.Planet }

func annexPart() part {
	return part{
		phase:    phaseAnnex,
		orders:   map[string]rules.Order{"annex": annexOrder{}},
		awaits:   func(g *game, r *race) bool { return len(g.annexable(r)) > 0 },
		resolve:  (*game).grantAnnexations,
		forms:    (*view).annexForms,
		admit:    (*view).admitAnnex,
		receipt:  (*view).annexReceipt,
		template: (*view).annexTemplate,
		guide:    (*view).annexGuide,
	}
}

func (g *game) annexPrice(p *planet) int {
	return g.Box.Figures.AnnexFactor * (p.Resources + p.Influence)
}

// annexable returns the planets that a race could buy, each taken alone.
func (g *game) annexable(r *race) []*planet {
	return filter(g.planets(), func(p *planet) bool {
		return g.ManifestDestiny && p.Owner == "" && adjacent(p.Hex, r.Home) && g.annexPrice(p) <= r.Credits
	})
}

// annexRivals returns the other races that could buy a planet.
func (g *game) annexRivals(r *race, p *planet) []*race {
	return filter(g.living(), func(other *race) bool { return other != r && slices.Contains(g.annexable(other), p) })
}

// grantAnnexations goes through the lists a planet at a time, in a snake order
// drawn by lot.
func (g *game) grantAnnexations() {
	races, lists := g.living(), map[*race][]annexOrder{}
	rules.Shuffle(g.cup("annexation", nil), races)
	for _, r := range races {
		lists[r] = ordersOf[annexOrder](r.Orders)
	}
	for slices.ContainsFunc(races, func(r *race) bool { return len(lists[r]) > 0 }) {
		for _, r := range races {
			for granted := false; !granted && len(lists[r]) > 0; lists[r] = lists[r][1:] {
				granted = g.grantAnnexation(r, lists[r][0])
			}
		}
		slices.Reverse(races)
	}
}

func (g *game) grantAnnexation(r *race, o annexOrder) bool {
	p := g.planet(o.Planet)
	switch price := g.annexPrice(p); {
	case p.Owner != "":
		g.lapse(r, o, "%s took it first.", g.nameOf(p.Owner))
	case price > r.Credits:
		g.lapse(r, o, "It costs %d credits, and you had %d left.", price, r.Credits)
	default:
		p.Owner = r.Seat
		g.pay(r, price, "annexing "+p.Name)
		g.addUnits(r, lot{groundForce, 1}, p.Hex, p.Name, "Manifest Destiny")
		return true
	}
	return false
}

func (v *view) annexForms() []rules.Form {
	return []rules.Form{{
		Pattern: "ANNEX <planets...>",
		Help:    "Buy neutral planets next to your home system, the most wanted first. Each comes with a Ground Force.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			var list []rules.Order
			for typed := range strings.SplitSeq(strings.NewReplacer(" and ", ",", " AND ", ",", ";", ",", "&", ",").Replace(l.Get("planets")), ",") {
				if strings.TrimSpace(typed) == "" {
					continue
				}
				p, err := v.findPlanet(typed)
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
func (v *view) admitAnnex(standing []rules.Order, next rules.Order) error {
	o, ok := next.(annexOrder)
	if !ok {
		return nil
	}
	left, p := v.me.Credits, v.planet(o.Planet)
	for _, earlier := range ordersOf[annexOrder](standing) {
		if earlier == o {
			return words.Refuse("%s is on your list already.", p.Name)
		}
		if sure := v.planet(earlier.Planet); len(v.annexRivals(v.me, sure)) == 0 {
			left -= v.annexPrice(sure)
		}
	}
	switch price := v.annexPrice(p); {
	case p.Owner != "":
		return words.Refuse("%s belongs to %s. Only a neutral planet can be annexed.", p.Name, v.nameOf(p.Owner))
	case !adjacent(p.Hex, v.me.Home):
		return words.Refuse("%s is on hex %d, which does not touch your home on hex %d.", p.Name, p.Hex, v.me.Home)
	case price > left:
		return words.Refuse("%s costs %d credits, and you would have %d left.", p.Name, price, left)
	}
	return nil
}

func (v *view) annexReceipt() rules.Document {
	var d rules.Document
	var list []string
	total := 0
	for _, o := range ordersOf[annexOrder](v.me.Orders) {
		p := v.planet(o.Planet)
		total += v.annexPrice(p)
		entry := []string{"ANNEX " + v.annexOffer(p)}
		for _, rival := range v.annexRivals(v.me, p) {
			entry = append(entry, rival.String()+" may ask for it too")
		}
		list = append(list, strings.Join(entry, "; "))
	}
	if len(list) > 0 {
		d.List(list...)
		d.Text("That comes to %d credits, and you have %d. Planets are granted in this order while your credits last.", total, v.me.Credits)
	}
	return d
}

func (v *view) annexOffer(p *planet) string {
	return fmt.Sprintf("%s (%d/%d): %d credits", p.Name, p.Resources, p.Influence, v.annexPrice(p))
}
