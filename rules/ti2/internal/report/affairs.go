package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/galaxy"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func rankName(g *state.Game, r *state.Race) string {
	if r.Out || r.Rank >= len(g.Box.Progression) {
		return "out"
	}
	return g.Box.Progression[r.Rank].Name
}

// printStatistics gives the counts that the Game Master keeps (General Guidelines 4).
func printStatistics(v *state.View, d *rules.Document) {
	var rows [][]string
	var players, technologies []string
	for _, r := range v.Races {
		row := []string{r.String()}
		for _, n := range []int{r.Credits, v.Resources(r), v.Influence(r), len(v.PlanetsOf(r)), len(r.Technologies), len(r.Hand)} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, rankName(v.Game, r)))
		if r.String() != string(r.Seat) {
			players = append(players, fmt.Sprintf("%s plays %s", r.Seat, r))
		}
		if len(r.Technologies) > 0 {
			technologies = append(technologies, fmt.Sprintf("%s: %s.", r, strings.Join(r.Technologies, ", ")))
		}
	}
	d.Heading("Statistics")
	d.Table([]string{"Race", "Credits", "Res.", "Infl.", "Planets", "Techs", "Cards", "Rank"}, rows)
	if len(players) > 0 {
		d.Text("%s.", words.And(players))
	}
	titledList(d, "Technologies", technologies)
}

// BallotNote says what the council is asked about a card.
func BallotNote(card box.PoliticalCard) string {
	note := "elect a " + string(card.Ballot)
	if card.Ballot == box.Motion {
		note = "vote for or against"
	}
	if card.Law {
		return "a law; " + note
	}
	return note
}

// printPublicAffairs lists what lies face up on the table.
func printPublicAffairs(v *state.View, d *rules.Document) {
	var laws, agreements, effects []string
	for _, l := range v.Laws {
		card, _ := v.Box.PoliticalCard(l.Name)
		name := l.Name
		if elected := cmp.Or(v.NameOf(l.Holder), l.Planet); elected != "" {
			name += " (" + elected + ")"
		}
		laws = append(laws, name+": "+card.Text)
	}
	for _, a := range v.Agreements {
		agreements = append(agreements, v.NameOf(a.From)+" and "+v.NameOf(a.To))
	}
	for _, m := range v.Marks {
		effects = append(effects, markWords(v, m))
	}
	titledList(d, "Laws and ministers", laws)
	titledList(d, "Trade agreements", agreements)
	titledList(d, "In effect for now", effects)
	titledList(d, "Being built", purchaseWords(v))
}

func markWords(v *state.View, m state.Mark) string {
	words := fmt.Sprintf("%s, for %s", cmp.Or(m.Source, string(m.Kind)), cmp.Or(v.NameOf(m.Race), "everyone"))
	if m.Kind == state.MarkJammed || m.Kind == state.MarkFlankSpeed || m.Kind == state.MarkSilent {
		words += " at " + placeAndHex(v.Game, m.Hex)
	}
	if m.Effects != nil {
		words += " (" + m.Effects.String() + ")"
	}
	if m.Kind == state.MarkGrant {
		return words + ", until its next technology."
	}
	words += fmt.Sprintf(", until the end of turn %d", max(m.Until, v.Turn))
	if m.Secret != "" {
		words += " (secret)"
	}
	return words + "."
}

// purchaseWords has a line for each dock (Economy Phase 3.iv).
func purchaseWords(v *state.View) []string {
	var docks []string
	bought := map[string]state.Force{}
	for _, p := range v.Purchases {
		dock := v.NameOf(p.Owner) + " at " + p.Planet
		if bought[dock] == nil {
			docks = append(docks, dock)
		}
		bought[dock] = bought[dock].Plus(p.Kind, p.Count)
	}
	for i, dock := range docks {
		docks[i] = fmt.Sprintf("%s: %s.", dock, bought[dock])
	}
	return docks
}

// printHoldings shows a race's own affairs, each under a title that begins with whose.
func printHoldings(v *state.View, d *rules.Document, r *state.Race, whose string) {
	if r.Out || !v.Started {
		return
	}
	d.Heading("%s empire", whose)
	if nature, ok := v.Box.Race(r.Name); ok {
		d.Text("%s. %s", nature.Title, nature.Text)
	}
	var cards, tiles []string
	for _, name := range slices.Sorted(slices.Values(r.Hand)) {
		card, _ := v.Box.ActionCard(name)
		cards = append(cards, fmt.Sprintf("%s (%s): %s", name, TimingWords(card.Timing), card.Text))
	}
	for _, number := range r.Tiles {
		tiles = append(tiles, galaxy.TileTitle(v.Game, number))
	}
	titledList(d, whose+" tiles", tiles)
	if len(tiles) > 0 && r == v.Me {
		d.Text("%s A supernova or asteroid field is a red tile: no ship can stop there, and two should not touch. Wormholes of one name are a step apart.", planetKey)
	}
	titledList(d, fmt.Sprintf("%s action cards (%d of at most %d)", whose, len(cards), v.HandLimit(r)), cards)
	titledList(d, whose+" forces", forceWords(v, r))
	if r == v.Me {
		d.Text("%s", speeds(v))
	}
	printInstructions(v, d, r, whose)
}

// speeds says how far the reader's ships move, and how the rest travel.
func speeds(v *state.View) string {
	var each []string
	for _, k := range find.All(state.Kinds, state.IsShip) {
		each = append(each, fmt.Sprintf("%s %d", state.KindName(k), movement.Range(v.Game, v.Effects(v.Me), k, 0)))
	}
	return fmt.Sprintf("Hexes moved in a turn: %s. A Carrier holds %d Fighters, Ground Forces (GF) or planetary defences (PDS).",
		strings.Join(each, ", "), v.Box.Unit(box.Carrier).Capacity)
}

// TimingWords says when a card is played.
func TimingWords(t box.Timing) string {
	return cmp.Or(map[box.Timing]string{
		box.OnAgenda: "within a day of the agenda", box.InAnswer: "in answer to a card", box.AnyTime: "any time",
	}[t], state.Phase(t).Title())
}

// forceWords has a line for each system where a race has units, with each laden ship by itself.
func forceWords(v *state.View, r *state.Race) []string {
	var lines []string
	for _, s := range v.Systems {
		units := v.UnitsIn(r, s.Hex)
		var groups []string
		var unladen []*state.Unit
		for _, u := range find.All(units, func(u *state.Unit) bool { return u.Planet == "" && u.Aboard == 0 }) {
			if cargo := v.Cargo(u); len(cargo) > 0 {
				groups = append(groups, fmt.Sprintf("a %s carrying %s", state.KindName(u.Kind), state.ForceOf(cargo)))
			} else {
				unladen = append(unladen, u)
			}
		}
		if len(unladen) > 0 {
			groups = slices.Insert(groups, 0, state.ForceOf(unladen).String())
		}
		for _, p := range s.Planets {
			if f := state.ForceOf(find.All(units, func(u *state.Unit) bool { return u.Planet == p.Name })); len(f) > 0 {
				groups = append(groups, fmt.Sprintf("%s on %s", f, p.Name))
			}
		}
		if len(groups) > 0 {
			lines = append(lines, fmt.Sprintf("At %s: %s.", placeAndHex(v.Game, s.Hex), strings.Join(groups, "; ")))
		}
	}
	return lines
}

func printDecks(v *state.View, d *rules.Document) {
	d.Heading("The decks")
	d.Text("Action cards: %d to draw and %d discarded. Political cards: %d to draw and %d discarded.",
		len(v.Hidden.ActionDeck), len(v.ActionDiscards), len(v.Hidden.PoliticalDeck), len(v.PoliticalDiscards))
	if v.Hidden.NextAgenda != "" {
		d.Text("The next agenda has been chosen in secret: %s.", v.Hidden.NextAgenda)
	}
}
