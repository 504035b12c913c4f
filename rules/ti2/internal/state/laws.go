package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
)

// A Law is a political card in force.
type Law struct {
	Name   string     `json:"name"`
	Holder rules.Seat `json:"holder,omitempty"` // a minister
	Planet string     `json:"planet,omitempty"`
}

// InForce reports whether a political card is law.
func InForce(g *Game, name string) bool {
	return slices.ContainsFunc(g.Laws, func(l Law) bool { return l.Name == name })
}

// Repeal ends a law, and discards its card.
func Repeal(g *Game, name string) {
	g.Laws = find.All(g.Laws, func(l Law) bool { return l.Name != name })
	g.PoliticalDiscards = append(g.PoliticalDiscards, name)
}

// LawsWith returns the laws in force that have a named effect.
func LawsWith(g *Game, effect string) []Law {
	return find.All(g.Laws, func(l Law) bool {
		card, _ := g.Box.PoliticalCard(l.Name)
		return card.Effect == effect
	})
}

// HolyEffect is the box's name for the law that bars new units from a planet.
const HolyEffect = "holy-planet-of-ixth"

// BarsNewUnits reports whether a law bars new units from a planet.
func BarsNewUnits(g *Game, p *Planet) bool {
	return slices.ContainsFunc(LawsWith(g, HolyEffect), func(l Law) bool { return l.Planet == p.Name })
}

// CouncilQuorum is the fewest races that make a council.
const CouncilQuorum = 3

// CheckQuorum ends the council, and every law, once two races are left.
func CheckQuorum(g *Game) {
	if len(g.Living()) >= CouncilQuorum || len(g.Laws) == 0 && g.Agenda == "" {
		return
	}
	DiscardAgenda(g)
	for _, l := range g.Laws {
		Repeal(g, l.Name)
	}
	g.News("With two races left the council ends, and all laws lapse.")
}

// DiscardAgenda throws the agenda away, even if it is a law under revote.
func DiscardAgenda(g *Game) {
	if InForce(g, g.Agenda) {
		Repeal(g, g.Agenda)
	} else if g.Agenda != "" {
		g.PoliticalDiscards = append(g.PoliticalDiscards, g.Agenda)
	}
	g.Agenda = ""
}
