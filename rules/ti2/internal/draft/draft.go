// Package draft builds a galaxy: it deals the tiles, keeps the turn, and judges
// each placement. One that breaks a rule is refused in words for the player,
// and changes nothing.
package draft

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
)

// A Placement puts a tile on a hex.
type Placement struct {
	Tile int `json:"tile"`
	Hex  int `json:"hex"`
}

// A Builder is a player with tiles to place.
type Builder struct {
	Name       string      `json:"name"`
	Held       int         `json:"held"`
	Hand       []int       `json:"hand,omitempty"`   // secret
	Wishes     []Placement `json:"wishes,omitempty"` // secret; the best first
	Bids       bool        `json:"bids,omitempty"`   // secret; for the odd tile
	Begun      bool        `json:"begun,omitempty"`
	OwesPlanet bool        `json:"owes_planet,omitempty"`
}

// A Draft is a galaxy being built.
type Draft struct {
	Builders []Builder   `json:"builders"` // in the order of the first round
	Turns    int         `json:"turns"`
	Open     []int       `json:"open"` // hexes, ascending
	Placed   []Placement `json:"placed,omitempty"`
	// Odd tiles are left over from the deal and lie face down. Spare counts them.
	Odd   []int `json:"odd,omitempty"`
	Spare int   `json:"spare,omitempty"`
}

// Deal shuffles the tiles and deals as many as the layout has room for.
func Deal(b *box.Box, layout box.Layout, names []string, cup *rules.Cup) *Draft {
	d := &Draft{}
	for hex := 1; hex < box.Hexes; hex++ {
		home := slices.ContainsFunc(layout.Homes, func(h box.Home) bool { return h.Hex == hex })
		if !home && !slices.Contains(layout.Unused, hex) {
			d.Open = append(d.Open, hex)
		}
	}
	var pile []int
	for _, tile := range b.Tiles {
		if tile.Number != 0 {
			pile = append(pile, tile.Number)
		}
	}
	rules.Shuffle(cup, pile)
	pile = pile[:len(d.Open)]
	each, first := len(pile)/len(names), cup.Die(len(names))-1
	for _, name := range slices.Concat(names[first:], names[:first]) {
		d.Builders = append(d.Builders, Builder{Name: name, Held: each, Hand: slices.Sorted(slices.Values(pile[:each]))})
		pile = pile[each:]
	}
	d.Odd, d.Spare = pile, len(pile)
	return d
}

// Seen returns a copy of the draft with only the named builder's secrets. A new
// field is hidden until it is listed here.
func (d *Draft) Seen(name string) *Draft {
	seen := &Draft{Turns: d.Turns, Open: d.Open, Placed: d.Placed, Spare: d.Spare}
	for _, b := range d.Builders {
		shown := Builder{Name: b.Name, Held: b.Held, Begun: b.Begun, OwesPlanet: b.OwesPlanet}
		if b.Name == name {
			shown.Hand, shown.Wishes, shown.Bids = b.Hand, b.Wishes, b.Bids
		}
		seen.Builders = append(seen.Builders, shown)
	}
	return seen
}

// Builder returns the builder of that name, or nil.
func (d *Draft) Builder(name string) *Builder {
	if i := slices.IndexFunc(d.Builders, func(b Builder) bool { return b.Name == name }); i >= 0 {
		return &d.Builders[i]
	}
	return nil
}

// Next returns whose turn it is, or nil once every hand is empty.
func (d *Draft) Next() *Builder {
	b, _ := d.next()
	return b
}

// next follows the snake, 1-2-3-3-2-1, to the first builder who holds a tile.
func (d *Draft) next() (b *Builder, turn int) {
	n := len(d.Builders)
	for ahead := range 2 * n {
		turn = d.Turns + ahead
		i := turn % (2 * n)
		if b = &d.Builders[min(i, 2*n-1-i)]; b.Held > 0 {
			return b, turn
		}
	}
	return nil, d.Turns
}

// Ring returns the open hexes of the innermost ring that has any.
func (d *Draft) Ring() []int {
	n := 0
	for n < len(d.Open) && ring(d.Open[n]) == ring(d.Open[0]) {
		n++
	}
	return d.Open[:n:n]
}

// RingOrder returns who places each tile that the ring still lacks, as the hands stand.
func (d *Draft) RingOrder() (names []string) {
	trial := Draft{Builders: slices.Clone(d.Builders), Turns: d.Turns}
	for range d.Ring() {
		if b, turn := trial.next(); b != nil {
			names, trial.Turns, b.Held = append(names, b.Name), turn+1, b.Held-1
		}
	}
	return names
}

// TurnsInRing counts a builder's places in RingOrder.
func (d *Draft) TurnsInRing(b *Builder) int {
	return len(slices.DeleteFunc(d.RingOrder(), func(name string) bool { return name != b.Name }))
}

func ring(hex int) (r int) {
	for hex > 3*r*(r+1) {
		r++
	}
	return r
}

// TakeOdd moves a face-down tile to a builder's hand.
func (d *Draft) TakeOdd(b *Builder) {
	b.Hand, b.Held = append(b.Hand, d.Odd[0]), b.Held+1
	slices.Sort(b.Hand)
	d.Odd, d.Spare = d.Odd[1:], d.Spare-1
}

// LayOdd fills the last hexes with the tiles that nobody took.
func (d *Draft) LayOdd() []Placement {
	from := len(d.Placed)
	for i, tile := range d.Odd {
		d.Placed = append(d.Placed, Placement{tile, d.Open[i]})
	}
	d.Odd, d.Spare, d.Open = nil, 0, nil
	return d.Placed[from:]
}
