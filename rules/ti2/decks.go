package ti2

import (
	"slices"

	"example.org/umpire/rules"
)

// shuffleDecks makes both decks from the cards that are not yet in play.
func (g *game) shuffleDecks() {
	var held []string
	passed := []string{g.Hidden.NextAgenda}
	for _, r := range g.Races {
		held = append(held, r.Hand...)
	}
	held = append(held, slices.Repeat([]string{agreementCard}, len(g.Agreements))...)
	for _, l := range g.Laws {
		passed = append(passed, l.Name)
	}
	for _, c := range g.Box.Actions {
		g.Hidden.ActionDeck = append(g.Hidden.ActionDeck, copiesLeft(c.Name, c.Copies, held)...)
	}
	for _, c := range g.Box.Political {
		g.Hidden.PoliticalDeck = append(g.Hidden.PoliticalDeck, copiesLeft(c.Name, c.Copies, passed)...)
	}
	rules.Shuffle(g.cup("action deck", nil), g.Hidden.ActionDeck)
	rules.Shuffle(g.cup("political deck", nil), g.Hidden.PoliticalDeck)
}

func copiesLeft(card string, printed int, inPlay []string) []string {
	out := len(filter(inPlay, func(name string) bool { return name == card }))
	return slices.Repeat([]string{card}, max(printed-out, 0))
}

// drawFrom takes a deck's top card. An empty deck is made anew from its
// discards; if there are none, it returns "".
func (g *game) drawFrom(deck, discards *[]string) string {
	if len(*deck) == 0 {
		*deck, *discards = *discards, nil
		rules.Shuffle(g.freshCup("reshuffle", nil), *deck)
	}
	if len(*deck) == 0 {
		return ""
	}
	card := (*deck)[0]
	*deck = (*deck)[1:]
	return card
}

// drawCard deals a race an action card, unless its hand is full.
func (g *game) drawCard(r *race) {
	if len(r.Hand) >= g.handLimit(r) {
		return
	}
	if card := g.drawFrom(&g.Hidden.ActionDeck, &g.ActionDiscards); card != "" {
		g.giveCard(r, card, "the draw")
	}
}
