package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// ShuffleDecks makes both decks from the cards that are not yet in play.
func ShuffleDecks(g *Game) {
	var held []string
	passed := []string{g.Hidden.NextAgenda}
	for _, r := range g.Races {
		held = append(held, r.Hand...)
	}
	held = append(held, slices.Repeat([]string{AgreementCard(g)}, len(g.Agreements))...)
	for _, l := range g.Laws {
		passed = append(passed, l.Name)
	}
	for _, c := range ActionCards(g) {
		g.Hidden.ActionDeck = append(g.Hidden.ActionDeck, copiesLeft(c.Name, c.Copies, held)...)
	}
	for _, c := range g.Box.Political {
		g.Hidden.PoliticalDeck = append(g.Hidden.PoliticalDeck, copiesLeft(c.Name, c.Copies, passed)...)
	}
	rules.Shuffle(g.Cup("action deck", nil), g.Hidden.ActionDeck)
	rules.Shuffle(g.Cup("political deck", nil), g.Hidden.PoliticalDeck)
}

// ActionCards returns the box's action cards, less those that so many players do without.
func ActionCards(g *Game) []box.ActionCard {
	layout, _ := g.Box.Layout(len(g.Races))
	return find.All(g.Box.Actions, func(c box.ActionCard) bool { return c.Copies > 0 && !slices.Contains(layout.Without, c.Name) })
}

func copiesLeft(card string, printed int, inPlay []string) []string {
	out := len(find.All(inPlay, func(name string) bool { return name == card }))
	return slices.Repeat([]string{card}, max(printed-out, 0))
}

// DrawFrom takes a deck's top card. An empty deck is made anew from its
// discards; if there are none, it returns "".
func DrawFrom(g *Game, deck, discards *[]string) string {
	if len(*deck) == 0 {
		*deck, *discards = *discards, nil
		rules.Shuffle(freshCup(g, "reshuffle", nil), *deck)
	}
	if len(*deck) == 0 {
		return ""
	}
	card := (*deck)[0]
	*deck = (*deck)[1:]
	return card
}

// DrawCard deals a race an action card, unless its hand is full.
func DrawCard(g *Game, r *Race) {
	if len(r.Hand) >= g.HandLimit(r) {
		return
	}
	if card := DrawFrom(g, &g.Hidden.ActionDeck, &g.ActionDiscards); card != "" {
		g.GiveCard(r, card, "the draw")
	}
}

// PullCard takes a card out of the first pile that has it, if any does.
func PullCard(card string, piles ...*[]string) {
	for _, pile := range piles {
		if i := slices.Index(*pile, card); i >= 0 {
			*pile = slices.Concat((*pile)[:i], (*pile)[i+1:])
			return
		}
	}
}
