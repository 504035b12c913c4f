package state

import (
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// Nowhere stands for no hex. Hexes are numbered from 0, the centre.
const Nowhere = -1

// A System is a tile on the board.
type System struct {
	Hex       int        `json:"hex"`
	Tile      int        `json:"tile,omitempty"`
	Home      rules.Seat `json:"home,omitempty"`
	Planets   []*Planet  `json:"planets,omitempty"`
	Wormhole  string     `json:"wormhole,omitempty"` // alpha or beta
	Asteroids bool       `json:"asteroids,omitempty"`
	Supernova bool       `json:"supernova,omitempty"`
}

// A Planet has its printed values here; effects are added where they count.
type Planet struct {
	Name      string     `json:"name"`
	Hex       int        `json:"hex"`
	Resources int        `json:"resources"`
	Influence int        `json:"influence"`
	Specialty box.Colour `json:"specialty,omitempty"`
	Owner     rules.Seat `json:"owner,omitempty"`
}

// axial returns a hex's coordinates. Each ring runs clockwise from north.
func axial(hex int) (q, r int) {
	ring := RingOf(hex)
	sides := [6][2]int{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}
	r = -ring
	for i := range hex - (3*ring*(ring-1) + 1) {
		q, r = q+sides[i/ring][0], r+sides[i/ring][1]
	}
	return q, r
}

// RingOf returns a hex's distance from the centre.
func RingOf(hex int) int {
	ring := 0
	for hex > 3*ring*(ring+1) {
		ring++
	}
	return ring
}

// Distance counts the steps between two hexes, wormholes aside.
func Distance(a, b int) int {
	aq, ar := axial(a)
	bq, br := axial(b)
	q, r := aq-bq, ar-br
	return max(q, -q, r, -r, q+r, -q-r)
}

// Adjacent reports whether two hexes touch.
func Adjacent(a, b int) bool { return a != Nowhere && b != Nowhere && Distance(a, b) == 1 }

// Neighbours returns the systems that touch a hex, wormholes aside.
func (g *Game) Neighbours(hex int) []*System {
	return find.All(g.Systems, func(s *System) bool { return Adjacent(hex, s.Hex) })
}

// WormholeJoins reports whether two hexes are the ends of one wormhole, open or not.
func WormholeJoins(g *Game, a, b int) bool {
	from, to := g.System(a), g.System(b)
	return a != b && from != nil && to != nil && from.Wormhole != "" && from.Wormhole == to.Wormhole
}

// System returns the system in a hex, or nil.
func (g *Game) System(hex int) *System {
	return find.First(g.Systems, func(s *System) bool { return s.Hex == hex })
}

// AddSystem puts a tile on the board.
func AddSystem(g *Game, s *System) {
	for _, p := range s.Planets {
		p.Hex = s.Hex
	}
	g.Systems = append(g.Systems, s)
	slices.SortStableFunc(g.Systems, func(a, b *System) int { return a.Hex - b.Hex })
}

// Planets returns every planet, by rising hex.
func (g *Game) Planets() []*Planet {
	var all []*Planet
	for _, s := range g.Systems {
		all = append(all, s.Planets...)
	}
	return all
}

// Planet returns the planet of exactly that name, or nil.
func (g *Game) Planet(name string) *Planet {
	for _, s := range g.Systems {
		if p := find.First(s.Planets, func(p *Planet) bool { return p.Name == name }); p != nil {
			return p
		}
	}
	return nil
}

// PlanetsOf returns the planets that a race holds.
func (g *Game) PlanetsOf(r *Race) []*Planet {
	return find.All(g.Planets(), func(p *Planet) bool { return p.Owner == r.Seat })
}

// Place names a hex as an order may: by its first planet, or its number.
func (g *Game) Place(hex int) string {
	if s := g.System(hex); s != nil && len(s.Planets) > 0 {
		return s.Planets[0].Name
	}
	return "hex " + strconv.Itoa(hex)
}
