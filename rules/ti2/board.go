package ti2

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// nowhere stands for no hex. Hexes are numbered from 0, the centre.
const nowhere = -1

// A system is a tile on the board.
type system struct {
	Hex       int        `json:"hex"`
	Tile      int        `json:"tile,omitempty"`
	Home      rules.Seat `json:"home,omitempty"`
	Planets   []*planet  `json:"planets,omitempty"`
	Wormhole  string     `json:"wormhole,omitempty"` // alpha or beta
	Asteroids bool       `json:"asteroids,omitempty"`
	Supernova bool       `json:"supernova,omitempty"`
}

// A planet has its printed values here; effects are added where they count.
type planet struct {
	Name      string     `json:"name"`
	Hex       int        `json:"hex"`
	Resources int        `json:"resources"`
	Influence int        `json:"influence"`
	Specialty box.Colour `json:"specialty,omitempty"`
	Owner     rules.Seat `json:"owner,omitempty"`
}

// axial returns a hex's coordinates. Each ring runs clockwise from north.
func axial(hex int) (q, r int) {
	ring := ringOf(hex)
	sides := [6][2]int{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}
	r = -ring
	for i := range hex - (3*ring*(ring-1) + 1) {
		q, r = q+sides[i/ring][0], r+sides[i/ring][1]
	}
	return q, r
}

func ringOf(hex int) int {
	ring := 0
	for hex > 3*ring*(ring+1) {
		ring++
	}
	return ring
}

// distance counts the steps between two hexes, wormholes aside.
func distance(a, b int) int {
	aq, ar := axial(a)
	bq, br := axial(b)
	q, r := aq-bq, ar-br
	return max(q, -q, r, -r, q+r, -q-r)
}

func adjacent(a, b int) bool { return a != nowhere && b != nowhere && distance(a, b) == 1 }

// neighbours returns the systems that touch a hex, wormholes aside.
func (g *game) neighbours(hex int) []*system {
	return filter(g.Systems, func(s *system) bool { return adjacent(hex, s.Hex) })
}

// wormholeJoins reports whether two hexes are the ends of one wormhole, open or not.
func (g *game) wormholeJoins(a, b int) bool {
	from, to := g.system(a), g.system(b)
	return a != b && from != nil && to != nil && from.Wormhole != "" && from.Wormhole == to.Wormhole
}

// system returns the system in a hex, or nil.
func (g *game) system(hex int) *system {
	return first(g.Systems, func(s *system) bool { return s.Hex == hex })
}

// addSystem puts a tile on the board.
func (g *game) addSystem(s *system) {
	for _, p := range s.Planets {
		p.Hex = s.Hex
	}
	g.Systems = append(g.Systems, s)
	slices.SortStableFunc(g.Systems, func(a, b *system) int { return a.Hex - b.Hex })
}

func (g *game) planets() []*planet {
	var all []*planet
	for _, s := range g.Systems {
		all = append(all, s.Planets...)
	}
	return all
}

// planet returns the planet of exactly that name, or nil.
func (g *game) planet(name string) *planet {
	for _, s := range g.Systems {
		if p := first(s.Planets, func(p *planet) bool { return p.Name == name }); p != nil {
			return p
		}
	}
	return nil
}

func (g *game) planetsOf(r *race) []*planet {
	return filter(g.planets(), func(p *planet) bool { return p.Owner == r.Seat })
}

// place names a hex as an order may: by its first planet, or its number.
func (g *game) place(hex int) string {
	if s := g.system(hex); s != nil && len(s.Planets) > 0 {
		return s.Planets[0].Name
	}
	return "hex " + strconv.Itoa(hex)
}

// findPlanet reads a planet's name.
func (g *game) findPlanet(typed string) (*planet, error) {
	var names words.Names[*planet]
	for _, p := range g.planets() {
		names.Add(p, p.Name)
	}
	return names.Find("planet", typed)
}

// findSystem reads any of a system's planets, "7" or "hex 7".
func (g *game) findSystem(typed string) (*system, error) {
	number := strings.Trim(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "hex"), " #")
	if hex, err := strconv.Atoi(number); err == nil {
		if s := g.system(hex); s != nil {
			return s, nil
		}
		return nil, words.Refuse("There is no system in hex %d. The map shows each hex's number.", hex)
	}
	p, err := g.findPlanet(typed)
	if err != nil {
		return nil, err
	}
	return g.system(p.Hex), nil
}
