package galaxy

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func tileTemplate(v *state.View) []string {
	if builder(v.Game, v.Me).Held == 0 {
		return nil
	}
	return []string{"PLACE <tile> AT <hex>"}
}

func tileGuide(v *state.View) (g rules.Guide) {
	d, b := v.Building.Draft, builder(v.Game, v.Me)
	if b.Held == 0 {
		return g
	}
	if v.Quick {
		var order []string
		for _, name := range d.RingOrder() {
			order = append(order, v.NameOf(rules.Seat(name)))
		}
		g.Hint("This step fills hexes %s, in this order: %s.", words.And(draft.Numerals(d.Ring())), strings.Join(order, ", "))
		g.Hint("You place %s. List more placements than that, the best first, as a rival may take a hex before you.", words.Count(d.TurnsInRing(b), "tile"))
	} else {
		g.Hint("%s places next, on hex %s.", v.NameOf(rules.Seat(d.Next().Name)), words.Or(draft.Numerals(d.Ring())))
		g.Hint("List several placements, the best first, to cover your later turns too.")
	}
	for _, p := range b.Wishes {
		g.Hint("Tile %d at hex %d is on your list, until you send another list.", p.Tile, p.Hex)
	}
	if d.Spare > 0 && !b.Begun {
		g.Hint("Add BUY TILE to take the odd tile, unseen, for %d credits.", oddTileFee(v.Game))
	}
	var placements []rules.Order
	for _, p := range TileJudge(v.Game).Legal(b) {
		placements = append(placements, tileOrder(p))
	}
	g.Append(v.Example(placements...))
	return g
}

func annexTemplate(v *state.View) []string {
	if len(Annexable(v.Game, v.Me)) == 0 {
		return nil
	}
	return []string{"ANNEX <planet>, <planet>"}
}

func annexGuide(v *state.View) (g rules.Guide) {
	var list []rules.Order
	var names []string
	for _, p := range Annexable(v.Game, v.Me) {
		g.Hint("%s (%d/%d) would cost you %s.", p.Name, p.Resources, p.Influence, words.Count(annexPrice(v.Game, p), "credit"))
		if o := (annexOrder{p.Name}); len(list) < 2 && v.Accepts(list, o) {
			list, names = append(list, o), append(names, p.Name)
		}
	}
	if len(names) > 0 {
		g.Example("ANNEX %s", strings.Join(names, ", "))
	}
	return g
}
