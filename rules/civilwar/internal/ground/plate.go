package ground

import (
	"image"
	"math"
	"slices"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// Lengths in pixels.
const (
	// window is the width and height of the ground in a player's sketch. With
	// its margins it is legible across a phone.
	window = 600
	// legible is the least hexside at which hexes can be counted.
	legible = 8
	// mostAcross bounds a hexside times the columns or rows, so that a picture can be mailed.
	mostAcross = 1400
)

// A plate is a part of the map at some scale.
type plate struct {
	unit float64         // the length of a hexside
	area image.Rectangle // of the whole map at that scale
}

// small reports whether all of the map is legible in one picture.
func (m *Map) small() bool { return legible*max(m.spec.Columns, m.spec.Rows) <= mostAcross }

// plateOf returns the plate for the hexes from a top left to a bottom right one.
func plateOf(first, last hex.Hex, unit float64) plate {
	whole := plate{unit: unit}
	from, to := whole.spot(hex.Hex{Col: first.Col}), whole.spot(last)
	from.Y = whole.spot(hex.Hex{Row: first.Row}).Y
	return plate{unit, image.Rect(int(from.X-1.75*unit), int(from.Y-1.75*unit), int(to.X+1.75*unit), int(to.Y+2.25*unit))}
}

func (m *Map) lastHex() hex.Hex { return hex.Hex{Col: m.spec.Columns - 1, Row: m.spec.Rows - 1} }

// wholePlate is all of the map, legibly. A tiny one fills the window.
func (m *Map) wholePlate() plate {
	across := float64(max(m.spec.Columns, m.spec.Rows))
	filling := window / (1.5*float64(m.spec.Columns) + 2)
	return plateOf(hex.Hex{}, m.lastHex(), max(legible, min(filling, 32, mostAcross/across)))
}

// plateFor returns what a view shows of the map.
func (m *Map) plateFor(v View) plate {
	p := m.wholePlate()
	if v.Whole || len(v.Marks) == 0 {
		if m.small() {
			return p
		}
		first, last := m.around(v.Marks)
		return plateOf(first, last, min(legible, mostAcross/float64(1+max(last.Col-first.Col, last.Row-first.Row))))
	}
	self := max(0, slices.IndexFunc(v.Marks, func(mark Mark) bool { return mark.Kind == Self }))
	centre := p.spot(v.Marks[self].Hex)
	x := max(0, min(int(centre.X)-window/2, p.area.Dx()-window))
	y := max(0, min(int(centre.Y)-window/2, p.area.Dy()-window))
	p.area = image.Rect(x, y, x+window, y+window).Intersect(p.area)
	return p
}

// around returns the corners of the ground that has some marks, and a ride's room about them.
func (m *Map) around(marks []Mark) (first, last hex.Hex) {
	const room = 24
	if len(marks) == 0 {
		return hex.Hex{}, m.lastHex()
	}
	var box image.Rectangle
	for _, mark := range marks {
		box = box.Union(image.Rect(mark.Hex.Col, mark.Hex.Row, mark.Hex.Col+1, mark.Hex.Row+1))
	}
	return m.clip(box.Inset(-room))
}

// clip returns the first and last hex that the map has of some columns and rows.
func (m *Map) clip(box image.Rectangle) (first, last hex.Hex) {
	box = box.Intersect(image.Rect(0, 0, m.spec.Columns, m.spec.Rows))
	return hex.Hex{Col: box.Min.X, Row: box.Min.Y}, hex.Hex{Col: box.Max.X - 1, Row: box.Max.Y - 1}
}

// hexes returns the columns and rows that can leave ink on the plate.
func (p plate) hexes() image.Rectangle {
	const overhang = 4
	column := func(x int) int { return int(float64(x) / (1.5 * p.unit)) }
	row := func(y int) int { return int(float64(y) / (math.Sqrt(3) * p.unit)) }
	return image.Rect(column(p.area.Min.X), row(p.area.Min.Y), column(p.area.Max.X), row(p.area.Max.Y)).Inset(-overhang)
}

// spot returns the middle of a hex on the plate.
func (p plate) spot(h hex.Hex) draw.Point {
	x, y := h.Centre(p.unit)
	return draw.Point{X: x + 1.75*p.unit - float64(p.area.Min.X), Y: y + 1.75*p.unit - float64(p.area.Min.Y)}
}

func (p plate) spots(hexes []hex.Hex) []draw.Point {
	points := make([]draw.Point, len(hexes))
	for i, h := range hexes {
		points[i] = p.spot(h)
	}
	return points
}
