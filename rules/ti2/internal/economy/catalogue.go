package economy

import (
	"fmt"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// ListUnits shows the reader what units cost, and how many each dock builds.
func ListUnits(v *state.View, d *rules.Document) {
	credits, when := v.Me.Credits, ""
	if v.Phase == state.PhasePolitical {
		credits, when = credits+Income(v.Game, v.Me), " with this turn's income"
	}
	var rows [][]string
	for _, k := range state.Kinds {
		if price := UnitPrice(v.Game, v.Me, k); price <= credits {
			rows = append(rows, []string{state.KindName(k), strconv.Itoa(price)})
		}
	}
	docks := []string{"You have no Space Dock that can build"}
	for i, p := range dockPlanets(v) {
		docks = append(docks[:i], fmt.Sprintf("%s builds %s", p.Name, words.Count(max(Output(v.Game, v.Me, p), 0), "unit")))
	}
	d.Heading("Units that you can buy")
	d.Text("You have %s%s. %s.", words.Count(credits, "credit"), when, words.And(docks))
	if d.Table([]string{"Unit", "Credits"}, rows); len(rows) == 0 {
		d.Text("That buys no unit. RULES UNITS has the prices.")
	}
}

// ListTechnologies shows the reader the technologies that are open to it, with their prices.
func ListTechnologies(v *state.View, d *rules.Document) {
	var affordable, dear []string
	for _, t := range v.Box.Technologies {
		switch price := ResearchPrice(v.Game, v.Me, t); {
		case MayResearch(v.Game, v.Me, t) != nil:
		case price <= v.Me.Credits:
			affordable = append(affordable, describe(t, price))
		default:
			dear = append(dear, fmt.Sprintf("%s (%d)", t.Name, price))
		}
	}
	d.Heading("Technologies that you can buy")
	if d.List(affordable...); v.Effects(v.Me).NoResearch {
		d.Text("None: you are barred from research this turn.")
	} else if len(affordable) == 0 {
		d.Text("None, with your %s.", words.Count(v.Me.Credits, "credit"))
	}
	if len(dear) > 0 {
		d.Text("With more credits: %s.", words.And(dear))
	}
}

func describe(t box.Technology, price int) string {
	return fmt.Sprintf("%s, %s: %s", t.Name, words.Count(price, "credit"), t.Text)
}
