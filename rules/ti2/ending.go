package ti2

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/state"
)

var (
	_ rules.Finisher = (*game)(nil)
	_ rules.LotNamer = (*game)(nil)
)

func (g *game) Finished() rules.Game {
	ended, table := *g, *g.Game
	table.Phase, table.Stopped, table.Held = state.PhaseOver, g.Phase != state.PhaseOver, false
	ended.Game = &table
	return &ended
}

// Undelivered has nothing, as whatever happens between reports is told at once.
func (*game) Undelivered(rules.Seat) rules.Document { return rules.Document{} }

func (g *game) Lot(r rules.Roll) string {
	name, victim, _ := strings.Cut(r.Purpose, " on ")
	if card, ok := g.Box.ActionCard(name); ok && card.Effect == "successful-spy" {
		return "which cards the spy of " + r.Actor + " takes from " + victim
	}
	if strings.HasPrefix(r.Purpose, "reshuffle ") {
		return "the order of a deck that is made anew from its discards"
	}
	return map[string]string{
		"races":            "who plays which race",
		"homes":            "who has which home system",
		"galaxy":           "the map",
		"tiles":            "who is dealt which tiles, and who places first",
		"missed placement": "where a tile of " + r.Actor + " goes",
		"annexation":       "the order in which the races annex planets",
		"action deck":      "the order of the action cards",
		"political deck":   "the order of the political cards",
		"precedence":       "who goes first, where races tie for precedence",
		"election":         "who wins an election that the votes leave open",
		"hand limit":       "what " + r.Actor + " discards over the hand limit",
	}[r.Purpose]
}
