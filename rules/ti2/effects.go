package ti2

import (
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// effects adds up what a race's nature, technologies, laws and marks do for it.
func (g *game) effects(r *race) box.Effects {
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

// colonies returns a race's planets outside its home system.
func (g *game) colonies(r *race) []*planet {
	return filter(g.planetsOf(r), func(p *planet) bool { return p.Hex != r.Home })
}

// resources is a race's total, with its effects.
func (g *game) resources(r *race) int {
	sum, bonus := 0, g.effects(r).PlanetResources
	for _, p := range g.planetsOf(r) {
		sum += p.Resources + bonus
	}
	return sum
}

// influence is a race's total, with its effects.
func (g *game) influence(r *race) int {
	e := g.effects(r)
	sum := e.ColonyInfluence*len(g.colonies(r)) + e.AgreementInfluence*len(g.Agreements) +
		e.DockInfluence*len(ofKind(g.unitsOf(r), spaceDock))
	for _, p := range g.planetsOf(r) {
		sum += p.Influence
	}
	return sum
}

func (g *game) handLimit(r *race) int {
	if limit := g.effects(r).HandLimit; limit > 0 {
		return min(limit, g.Box.Figures.HandLimit)
	}
	return g.Box.Figures.HandLimit
}

// room returns how many more units of a kind a ship can take aboard.
func (g *game) room(ship *unit, k kind) int {
	if !isShip(ship.Kind) || k != fighter && k != groundForce && k != pds {
		return 0
	}
	cargo := g.cargo(ship)
	holds, berths := g.Box.Unit(ship.Kind).Capacity, g.effects(g.race(ship.Owner)).Berths[ship.Kind]
	if k != groundForce {
		berths = min(berths, len(ofKind(cargo, groundForce)))
	}
	return max(holds+berths-len(cargo), 0)
}

// findTechnology reads a technology's name.
func (g *game) findTechnology(typed string) (box.Technology, error) {
	var names words.Names[string]
	for _, t := range g.Box.Technologies {
		names.Add(t.Name, append([]string{t.Name}, t.Spellings...)...)
	}
	name, err := names.Find("technology", typed)
	t, _ := g.Box.Technology(name)
	return t, err
}

// findCard reads the name of any action card in the box.
func (g *game) findCard(typed string) (box.ActionCard, error) {
	var names words.Names[string]
	for _, c := range g.Box.Actions {
		names.Add(c.Name, append([]string{c.Name}, c.Spellings...)...)
	}
	name, err := names.Find("action card", typed)
	c, _ := g.Box.ActionCard(name)
	return c, err
}
