package ground

import (
	"slices"
	"strings"

	"example.org/umpire/rules/internal/hex"
)

// A Grid is ground that is given hex by hex, as the computer game's map is.
type Grid struct {
	Cover  Layer `json:"cover,omitempty"` // by Cover.Kind
	Levels Layer `json:"levels,omitempty"`
	// The rest hold sums of hexsides: 1 for north, and doubling clockwise.
	Roads   Layer `json:"roads,omitempty"`
	Trails  Layer `json:"trails,omitempty"`
	Streams Layer `json:"streams,omitempty"`
	Creeks  Layer `json:"creeks,omitempty"`
	Bridges Layer `json:"bridges,omitempty"`
}

// AllSides is the sum of a hex's six sides.
const AllSides = 63

// A Layer has a line for each row, and in it a character for each hex: its
// number, from 0 to AllSides, counted from the blank. Blanks at the end are left out.
type Layer []string

// NewLayer asks for the number of each hex.
func NewLayer(columns, rows int, number func(hex.Hex) int) Layer {
	layer, line := make(Layer, rows), make([]byte, columns)
	for row := range layer {
		for col := range line {
			line[col] = ' ' + byte(number(hex.Hex{Col: col, Row: row}))
		}
		layer[row] = strings.TrimRight(string(line), " ")
	}
	if !slices.ContainsFunc(layer, func(line string) bool { return line != "" }) {
		return nil
	}
	return layer
}

// each visits the hexes whose number is not 0.
func (s survey) each(layer Layer, visit func(h hex.Hex, number uint8)) {
	for row, line := range layer {
		for col := range len(line) {
			if line[col] != ' ' {
				visit(s.Place(hex.Hex{Col: col, Row: row}), line[col]-' ')
			}
		}
	}
}

func (s survey) lay(g *Grid) {
	s.each(g.Cover, func(h hex.Hex, kind uint8) { s.grid[s.index(h)].cover = kind })
	s.each(g.Levels, func(h hex.Hex, level uint8) { s.grid[s.index(h)].level = level })
	for what, layer := range map[hexside]Layer{byRoad: g.Roads, byTrail: g.Trails, overStream: g.Streams, overCreek: g.Creeks, byBridge: g.Bridges} {
		s.each(layer, func(h hex.Hex, sides uint8) {
			for d, next := range h.Neighbours() {
				if sides>>d&1 != 0 {
					s.mark(h, next, what)
				}
			}
		})
	}
}
