package ti2

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// printBattles says who faces whom, and with what.
func (v *view) printBattles(d *rules.Document) {
	for _, hex := range v.contested() {
		var sides []string
		for _, r := range v.fleetsIn(hex) {
			sides = append(sides, fmt.Sprintf("%s (%s)", r, forceOf(v.fleet(r, hex))))
		}
		b := first(v.War.Battles, func(b *battle) bool { return b.Hex == hex })
		if b == nil {
			continue
		}
		note := ""
		if b.ToDeath {
			note = " It is a fight to the death."
		}
		d.Text("Round %d is next at %s: %s.%s", b.Round, v.address(hex), words.And(sides), note)
	}
}

// printWaiting lists the cards and offers that have yet to be answered.
func (v *view) printWaiting(d *rules.Document) {
	var played, offers []string
	for _, p := range v.playsAt(playWaiting, playOffered) {
		when := "It waits for the partner's consent."
		if p.Stage == playWaiting {
			when = v.whenItActs(p)
		}
		played = append(played, fmt.Sprintf("%s has played %s. %s", v.nameOf(p.By), describePlay(p), when))
	}
	for _, o := range v.openOffers() {
		offers = append(offers, v.describeOffer(o))
	}
	titledList(d, "Cards on the table", played)
	titledList(d, "Open offers", offers)
}

// printInstructions shows the orders that a race has left for later steps.
func (v *view) printInstructions(d *rules.Document, r *race, whose string) {
	var ahead []string
	for _, l := range r.Later {
		ahead = append(ahead, fmt.Sprintf("For %s: %s", l.Phase.title(), l.Text))
	}
	titledList(d, whose+" standing orders", v.standingLines(r))
	titledList(d, whose+" orders sent ahead", ahead)
}
