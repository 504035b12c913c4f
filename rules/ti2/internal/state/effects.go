package state

import (
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// Effects adds up what a race's nature, technologies, laws and marks do for it.
func (g *Game) Effects(r *Race) box.Effects {
	nature, _ := g.Box.Race(r.Name)
	sum := nature.Effects
	for _, name := range r.Technologies {
		t, _ := g.Box.Technology(name)
		sum.Add(t.Effects)
	}
	for _, l := range g.Laws {
		if l.Holder == "" || l.Holder == r.Seat {
			card, _ := g.Box.PoliticalCard(l.Name)
			sum.Add(card.Effects)
		}
	}
	for _, m := range g.Marks {
		if m.Effects != nil && (m.Race == "" || m.Race == r.Seat) {
			sum.Add(*m.Effects)
		}
	}
	return sum
}

// Colonies returns a race's planets outside its home system.
func Colonies(g *Game, r *Race) []*Planet {
	return find.All(g.PlanetsOf(r), func(p *Planet) bool { return p.Hex != r.Home })
}

// Resources is a race's total, with its effects.
func (g *Game) Resources(r *Race) int {
	sum, bonus := 0, g.Effects(r).PlanetResources
	for _, p := range g.PlanetsOf(r) {
		sum += p.Resources + bonus
	}
	return sum
}

// Influence is a race's total, with its effects.
func (g *Game) Influence(r *Race) int {
	e := g.Effects(r)
	sum := e.ColonyInfluence*len(Colonies(g, r)) + e.AgreementInfluence*len(g.Agreements) +
		e.DockInfluence*len(OfKind(g.UnitsOf(r), box.SpaceDock))
	for _, p := range g.PlanetsOf(r) {
		sum += p.Influence
	}
	return sum
}

// HandLimit is the most action cards that a race may hold.
func (g *Game) HandLimit(r *Race) int {
	if limit := g.Effects(r).HandLimit; limit > 0 {
		return min(limit, g.Box.Figures.HandLimit)
	}
	return g.Box.Figures.HandLimit
}

// Room returns how many more units of a kind a ship can take aboard.
func (g *Game) Room(ship *Unit, k box.UnitType) int {
	if !IsShip(ship.Kind) || k != box.Fighter && k != box.GroundForce && k != box.PDS {
		return 0
	}
	cargo := g.Cargo(ship)
	holds, berths := g.Box.Unit(ship.Kind).Capacity, g.Effects(g.Race(ship.Owner)).Berths[ship.Kind]
	if k != box.GroundForce {
		berths = min(berths, len(OfKind(cargo, box.GroundForce)))
	}
	return max(holds+berths-len(cargo), 0)
}
