package report

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// printBattles says who faces whom, and with what.
func printBattles(v *state.View, d *rules.Document) {
	for _, hex := range contested(v.Game) {
		var sides []string
		for _, r := range v.FleetsIn(hex) {
			sides = append(sides, fmt.Sprintf("%s (%s)", r, state.ForceOf(v.Fleet(r, hex))))
		}
		b := find.First(v.War.Battles, func(b *state.Battle) bool { return b.Hex == hex })
		if b == nil {
			continue
		}
		note := ""
		if b.ToDeath {
			note = " It is a fight to the death."
		}
		d.Text("Round %d is next at %s: %s.%s", b.Round, placeAndHex(v.Game, hex), words.And(sides), note)
	}
}

// printWaiting lists the cards and offers that have yet to be answered.
func printWaiting(v *state.View, d *rules.Document) {
	var played, offers []string
	for _, p := range v.PlaysAt(state.PlayWaiting, state.PlayOffered) {
		when := "It waits for the partner's consent."
		if p.Stage == state.PlayWaiting {
			when = cards.WhenItActs(v.Game, p)
		}
		played = append(played, fmt.Sprintf("%s has played %s. %s", v.NameOf(p.By), cards.DescribePlay(p), when))
	}
	for _, o := range state.OpenOffers(v.Game) {
		offers = append(offers, politics.DescribeOffer(v.Game, o))
	}
	titledList(d, "Cards on the table", played)
	titledList(d, "Open offers", offers)
}

// printInstructions shows the orders that a race has left for later steps.
func printInstructions(v *state.View, d *rules.Document, r *state.Race, whose string) {
	var ahead []string
	for _, l := range r.Later {
		ahead = append(ahead, fmt.Sprintf("For %s: %s", l.Phase.Title(), l.Text))
	}
	titledList(d, whose+" standing orders", combat.StandingLines(v.Game, r))
	titledList(d, whose+" orders sent ahead", ahead)
}
