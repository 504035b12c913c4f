package chart

import (
	"image/color"

	"example.org/umpire/rules/internal/draw"
)

// A sprite is the starboard half of an outline, bow first, as pixels abeam
// and ahead. The port half is its mirror.
type sprite struct {
	name   string
	radius float64
	half   [][2]float64
}

var sprites = [...]sprite{
	Bogey:    {"unidentified", 9, [][2]float64{{0, 12}, {6, 2}, {6, -3}, {3, -6}}},
	Small:    {"mass to 99", 9, [][2]float64{{0, 12}, {7, -8}, {0, -4}}},
	Medium:   {"100-199", 11, [][2]float64{{0, 15}, {4, 7}, {4, 0}, {9, -6}, {9, -10}, {0, -8}}},
	Large:    {"200 up", 13, [][2]float64{{0, 17}, {6, 10}, {6, 3}, {11, 1}, {11, -12}, {5, -9}, {4, -13}}},
	Wreck:    {"wreck", 8, [][2]float64{{0, 2}, {7, 9}, {9, 7}, {2, 0}, {9, -7}, {7, -9}, {0, -2}}},
	Fighters: {"fighters", 7, [][2]float64{{0, 6}, {7, -2}, {7, -6}, {0, 0}}},
	Missile:  {"missile", 6, [][2]float64{{0, 9}, {2, 5}, {2, -3}, {4, -7}}},
	Salvo:    {"salvo", 7, [][2]float64{{0, 3}, {5, 7}, {7, 5}, {3, 0}, {7, -5}, {5, -7}, {0, -3}}},
	Mine:     {"mine", 5, [][2]float64{{0, 6}, {2, 2}, {6, 0}, {2, -2}, {0, -6}}},
	Nova:     {"nova", 10, [][2]float64{{0, 12}, {2, 5}, {8, 8}, {5, 2}, {12, 0}, {5, -2}, {8, -8}, {2, -5}, {0, -12}}},
}

// mark draws a sprite and returns its radius. An unidentified ship is hollow.
func (p *plot) mark(kind Kind, at draw.Point, facing, size float64, ink color.RGBA) float64 {
	if p.trace(kind, at, facing, size); kind == Bogey {
		p.Shape(paper, draw.Mix(ink, black, 15), 2)
	} else {
		p.Shape(ink, draw.Mix(ink, black, 60), 1)
	}
	return sprites[kind].radius * size
}

// outline draws a unit that is not there yet, and returns its radius.
func (p *plot) outline(u Unit) float64 {
	p.trace(u.Kind, p.pinned(u), u.Facing, 1)
	p.Shape(draw.Mix(p.inks[u.Side], paper, 80), p.inks[u.Side], 1.5)
	return sprites[u.Kind].radius
}

func (p *plot) trace(kind Kind, at draw.Point, facing, size float64) {
	half := sprites[kind].half
	corner := func(abeam, ahead float64) {
		c := toward(toward(at, facing, ahead*size), facing+90, abeam*size)
		p.LineTo(c.X, c.Y)
	}
	for _, c := range half {
		corner(c[0], c[1])
	}
	for i := len(half) - 1; i > 0; i-- {
		corner(-half[i][0], half[i][1])
	}
	p.ClosePath()
}
