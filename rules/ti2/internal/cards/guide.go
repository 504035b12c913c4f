package cards

import (
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
)

// answerOwed reports whether some card waits for the reader's answer.
func answerOwed(v *state.View) bool {
	return slices.ContainsFunc(v.PlaysAt(state.PlayWaiting), func(p *state.Play) bool { return slices.Contains(p.Unheard, v.Seat) })
}

// timelyCards names the cards in the reader's hand whose time it is.
func timelyCards(v *state.View) []string {
	return find.All(slices.Compact(slices.Sorted(slices.Values(v.Me.Hand))), func(name string) bool {
		card, _ := lookUp(v.Game, name)
		return suits(v.Game, card) && (card.Timing != box.InAnswer || answerOwed(v))
	})
}

func mayTransit(v *state.View) bool {
	return v.Phase == state.PhaseMovement && len(movement.TransitUses(v.Game, v.Me)) > 0
}

// Usage spells the order that plays a card.
func Usage(g *state.Game, card string) string {
	if _, rule := lookUp(g, card); rule.aim.hint != "" {
		return "PLAY " + card + " ON " + rule.aim.hint
	}
	return "PLAY " + card
}

func cardsTemplate(v *state.View) []string {
	var lines []string
	for _, name := range timelyCards(v) {
		if _, rule := lookUp(v.Game, name); rule.aim.hint != "" {
			lines = append(lines, Usage(v.Game, name))
		}
	}
	if mayTransit(v) {
		lines = append(lines, "USE Transit Diodes "+transitHint)
	}
	return lines
}

func cardsGuide(v *state.View) (g rules.Guide) {
	if slices.ContainsFunc(v.Plays.Played, func(p state.Play) bool { return slices.Contains(p.Unheard, v.Seat) }) {
		g.Hint("Write ALLOW to give up your 24 hours to answer the cards that have been played.")
	}
	for _, name := range timelyCards(v) {
		if _, rule := lookUp(v.Game, name); rule.aim.hint == "" {
			g.Hint("You may write PLAY %s, which needs no target.", name)
		} else {
			g.Append(v.Example(samplePlays(v, name, rule.aim)...))
		}
	}
	if mayTransit(v) {
		g.Append(v.Example(sampleTransits(v)...))
	}
	for _, p := range OffersTo(v.Game, v.Me) {
		g.Hint("Write ACCEPT %s or DECLINE %[1]s to answer the offer of a trade agreement.", v.NameOf(p.By))
	}
	return g
}

// samplePlays aims a card at each target that it might have.
func samplePlays(v *state.View, card string, aim cardAim) []rules.Order {
	var plays []rules.Order
	for _, typed := range aim.samples(v) {
		if t, err := aim.read(v.Game, typed); err == nil {
			plays = append(plays, PlayOrder{card, t})
		}
	}
	return plays
}

func sampleTransits(v *state.View) []rules.Order {
	var transits []rules.Order
	own := v.PlanetsOf(v.Me)
	for _, from := range own {
		if to := find.First(own, func(p *state.Planet) bool { return p != from }); to != nil && len(v.Garrison(from, box.GroundForce)) > 0 {
			transits = append(transits, movement.TransitOrder{Count: 1, From: from.Name, To: to.Name})
		}
	}
	return transits
}

// The samples of a cardAim are targets as a player would write them. The
// reader's own planets come last, since most cards do harm.

func sampleRaces(v *state.View) (typed []string) {
	for _, r := range v.Rivals() {
		typed = append(typed, r.String())
	}
	return typed
}

func samplePlanets(v *state.View) []string {
	var others, own []string
	for _, p := range v.Planets() {
		if p.Owner == v.Seat {
			own = append(own, p.Name)
		} else {
			others = append(others, p.Name)
		}
	}
	return append(others, own...)
}

func sampleSystems(v *state.View) []string {
	typed := samplePlanets(v)
	for _, s := range movement.SystemsWithShips(v) {
		typed = append(typed, v.Place(s.Hex))
	}
	return typed
}

func sampleFleets(v *state.View) (typed []string) {
	for _, s := range v.Systems {
		for _, r := range v.FleetsIn(s.Hex) {
			typed = append(typed, r.String()+" at "+v.Place(s.Hex))
		}
	}
	return typed
}

func sampleShips(v *state.View) (typed []string) {
	for _, s := range v.Systems {
		for _, r := range v.FleetsIn(s.Hex) {
			for _, l := range state.ForceOf(v.Fleet(r, s.Hex)) {
				typed = append(typed, r.String()+" "+state.KindName(l.Kind)+" at "+v.Place(s.Hex))
			}
		}
	}
	return typed
}

func sampleRetreats(v *state.View) (typed []string) {
	for _, b := range combat.MyBattles(v) {
		for _, to := range movement.Destinations(v, b.Hex) {
			typed = append(typed, v.Place(b.Hex)+" to "+v.Place(to.Hex))
		}
	}
	return typed
}

func sampleAgendas(v *state.View) (typed []string) {
	for _, c := range v.Box.Political {
		typed = append(typed, c.Name)
	}
	return typed
}

// sampleWaitingCards gives each one's number too, for when two have one name.
func sampleWaitingCards(v *state.View) (typed []string) {
	for _, p := range v.PlaysAt(state.PlayWaiting) {
		typed = append(typed, p.Card, "card "+strconv.Itoa(p.Number))
	}
	return typed
}
