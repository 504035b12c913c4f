package ground

import (
	"image"
	"image/color"
	"math"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

var (
	paper     = draw.RGB(0xf4ead0)
	sepia     = draw.RGB(0x4a3520)
	hillInk   = draw.RGB(0x96703c)
	roadInk   = draw.RGB(0x8a6a45)
	waterInk  = draw.RGB(0x5b8fa3)
	leafInk   = draw.RGB(0x5f7a48)
	houseInk  = draw.RGB(0x8c5a48)
	coverWash = [...]color.RGBA{field: draw.RGB(0xecd98e), town: draw.RGB(0xe9d5b8), orchard: draw.RGB(0xdde0b0), woods: draw.RGB(0xc3cfa0), rough: draw.RGB(0xd6c8ac), marsh: draw.RGB(0xcfdcc8), lake: draw.RGB(0xa9c8d0)}
)

// An engraver draws the ground of a plate, without lettering.
type engraver struct {
	*Map
	*draw.Canvas
	plate
	stride int // hexes to one that is drawn, where each would be a pixel or two
}

func (m *Map) engrave(p plate) *draw.Canvas {
	const leastUnit = 2
	e := engraver{m, draw.New(p.area.Dx(), p.area.Dy(), paper), p, int(math.Ceil(leastUnit / p.unit))}
	if m.spec.Grid != nil {
		e.engraveGrid()
		return e.Canvas
	}
	e.eachCell(e.tint)
	if e.stride == 1 {
		e.eachCell(e.hachure)
		e.eachCell(e.furnish)
	}
	for _, stream := range m.spec.Streams {
		e.Line(e.bank(stream), waterInk, 1.8)
	}
	for _, creek := range m.spec.Creeks {
		bank := e.bank(creek)
		e.Line(bank, waterInk, 5.5)
		e.Line(bank, coverWash[lake], 3)
		for _, ford := range e.spots(creek.Fords) {
			e.DrawCircle(ford.X, ford.Y, 1.2*e.unit)
			e.Outline(roadInk, 1.5)
		}
	}
	e.roads()
	return e.Canvas
}

func (e engraver) eachCell(visit func(hex.Hex, *cell)) {
	cells := e.cells()
	first, last := e.clip(e.hexes())
	for row := first.Row; row <= last.Row; row += e.stride {
		for col := max(first.Col, e.spec.firstColumn()); col <= last.Col; col += e.stride {
			h := hex.Hex{Col: col, Row: row}
			visit(h, &cells[e.index(h)])
		}
	}
}

func (e engraver) tint(h hex.Hex, c *cell) {
	if c.level == 0 && c.cover == open {
		return
	}
	wash := paper
	if c.cover != open {
		wash = coverWash[c.cover]
	}
	p := e.spot(h)
	e.DrawRegularPolygon(10, p.X, p.Y, 1.2*e.unit*float64(e.stride), 0)
	e.SetColor(draw.Mix(wash, hillInk, min(9*int(c.level), 50)))
	e.Fill()
}

// hachure draws strokes down the slope at the lip of higher ground, longer for a greater fall.
func (e engraver) hachure(h hex.Hex, c *cell) {
	if c.level == 0 {
		return
	}
	p, corners := e.spot(h), h.Corners(e.unit)
	x, y := h.Centre(e.unit)
	for d, below := range h.Neighbours() {
		if !e.Contains(below) || e.cells()[e.index(below)].level >= c.level {
			continue
		}
		fall := float64(c.level - e.cells()[e.index(below)].level)
		a, b := corners[d], corners[(d+1)%6]
		for _, t := range []float64{0.17, 0.5, 0.83} {
			lip := draw.Point{X: p.X - x + a[0] + t*(b[0]-a[0]), Y: p.Y - y + a[1] + t*(b[1]-a[1])}
			down := e.downhill(below, lip)
			length := e.unit * (0.5 + 0.22*min(fall, 4)) * (1 + wobble(h, d+int(10*t))/3)
			e.MoveTo(lip.X-down.Y*0.8, lip.Y+down.X*0.8)
			e.LineTo(lip.X+down.Y*0.8, lip.Y-down.X*0.8)
			e.LineTo(lip.X+down.X*length, lip.Y+down.Y*length)
			e.ClosePath()
		}
		e.SetColor(hillInk)
		e.Fill()
	}
}

// downhill returns the way that water would run from p, by the ground near a hex.
func (e engraver) downhill(near hex.Hex, p draw.Point) draw.Point {
	var x, y float64
	for _, h := range near.Within(2) {
		if !e.Contains(h) {
			continue
		}
		rise := float64(e.cells()[e.index(h)].level) - float64(e.cells()[e.index(near)].level)
		q := e.spot(h)
		weight := rise / (4*e.unit + p.Distance(q))
		x, y = x+weight*(p.X-q.X), y+weight*(p.Y-q.Y)
	}
	length := max(math.Hypot(x, y), 1e-9)
	return draw.Point{X: x / length, Y: y / length}
}

// furnish draws the sign for a hex's cover, or a dot to count open hexes by.
func (e engraver) furnish(h hex.Hex, c *cell) {
	p, u := e.spot(h), e.unit
	x, y := p.X+wobble(h, 1)*u/3, p.Y+wobble(h, 2)*u/3
	switch c.cover {
	case open:
		dot := image.Pt(int(p.X), int(p.Y))
		e.Wash(image.Rectangle{dot.Sub(image.Pt(1, 1)), dot.Add(image.Pt(1, 1))}, draw.Mix(paper, hillInk, 22+min(9*int(c.level), 50)))
	case woods:
		e.DrawRegularPolygon(8, x, y, u*(0.45+wobble(h, 3)/10), 0)
		e.Shape(draw.Mix(coverWash[woods], leafInk, 30), draw.Mix(coverWash[woods], leafInk, 75), 1)
	case orchard:
		e.DrawRegularPolygon(8, p.X, p.Y, u/3.5, 0)
		e.SetColor(leafInk)
		e.Fill()
	case town:
		e.DrawRectangle(math.Round(x-u/2), math.Round(y-u/3), math.Round(u*(0.85+wobble(h, 3)/3)), math.Round(u*(0.7+wobble(h, 4)/4)))
		e.SetColor(houseInk)
		e.Fill()
	case rough:
		e.DrawRegularPolygon(3, x, y, u/2.6, wobble(h, 3))
		e.Shape(paper, roadInk, 1)
	case field:
		e.DrawLine(p.X-u/2, p.Y+u/2, p.X+u/2, p.Y-u/2)
		e.Outline(hillInk, 0.8)
	case marsh:
		e.DrawLine(x-u/2, y, x+u/2, y)
		e.DrawLine(x, y, x, y-u/2)
		e.Outline(waterInk, 1)
	}
}

// wobble is the unsteadiness of a hand, from -1 to 1, and the same each time.
func wobble(h hex.Hex, stroke int) float64 {
	n := uint32(h.Col*7919+h.Row*104729+stroke*1299709) * 2654435761
	return float64((n^n>>15)*2246822519>>24)/127.5 - 1
}

// bank returns the line of the hexsides that flood puts water on: the left, going downstream.
func (e engraver) bank(w Water) []draw.Point {
	bed := e.spots(e.course(w.Points))
	var bank []draw.Point
	for i, p := range bed {
		before, after := bed[max(i-2, 0)], bed[min(i+2, len(bed)-1)]
		scale := 0.8 * e.unit / max(before.Distance(after), 1)
		bank = append(bank, draw.Point{X: p.X + scale*(after.Y-before.Y), Y: p.Y - scale*(after.X-before.X)})
	}
	return draw.Smooth(draw.Smooth(bank))
}

// roads draws every verge before any surface, so that junctions are open.
func (e engraver) roads() {
	for _, road := range e.spec.Roads {
		if road.Trail {
			e.Line(e.spots(road.Points), roadInk, 1.6, 6, 4)
		} else {
			e.Line(e.spots(road.Points), roadInk, 6)
		}
	}
	for _, road := range e.spec.Roads {
		if !road.Trail {
			e.Line(e.spots(road.Points), draw.RGB(0xfffaea), 3.4)
		}
	}
}
