package ground

import (
	"image"
	"image/color"
	"math"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// engraveGrid draws ground that has relief or cover in nearly every hex. Signs
// and hachures would crowd it and be slow, so it has washes and shaded slopes.
func (e engraver) engraveGrid() {
	highest := 10 // at least, or a low rise would be as dark as a mountain
	e.eachCell(func(_ hex.Hex, c *cell) { highest = max(highest, int(c.level)) })
	e.eachCell(func(h hex.Hex, c *cell) { e.shade(h, c, highest) })
	if e.stride > 1 {
		return
	}
	for _, stroke := range []struct {
		what  hexside
		ink   color.RGBA
		width float64
	}{{overStream, waterInk, 0.2}, {overCreek, waterInk, 0.45}, {byTrail, roadInk, 0.16}, {byRoad, sepia, 0.3}} {
		e.eachCell(func(h hex.Hex, c *cell) { e.trace(h, c, stroke.what) })
		e.Outline(stroke.ink, max(0.7, stroke.width*e.unit))
	}
}

// shade washes a hex as a brick, darker if it is high or faces away from the north-west.
func (e engraver) shade(h hex.Hex, c *cell, highest int) {
	const northWest = 5
	wash, fall := gridWash[c.cover], 0
	if above := h.Neighbour(northWest); e.Contains(above) {
		fall = int(e.cells()[e.index(above)].level) - int(c.level)
	}
	if c.cover != lake {
		wash = draw.Mix(wash, hillInk, min(max(32*int(c.level)/highest+7*fall, 0), 55))
	}
	p := e.spot(h)
	dx, dy := 0.75*e.unit*float64(e.stride), math.Sqrt(3)/2*e.unit*float64(e.stride)
	e.Wash(image.Rect(int(p.X-dx), int(p.Y-dy), int(p.X+dx)+1, int(p.Y+dy)+1), wash)
}

// gridWash is stronger than coverWash, which has signs to help it.
var gridWash = [...]color.RGBA{
	open: paper, field: coverWash[field], town: draw.Mix(paper, houseInk, 70), orchard: coverWash[orchard],
	woods: draw.Mix(coverWash[woods], leafInk, 25), rough: coverWash[rough], marsh: coverWash[marsh], lake: draw.Mix(coverWash[lake], waterInk, 40),
}

// trace adds to the path the ways across three of a hex's sides, or the water
// along them. Its neighbours trace the other three.
func (e engraver) trace(h hex.Hex, c *cell, what hexside) {
	for d, side := range c.sides[:3] {
		if side&what == 0 {
			continue
		}
		from, to := e.spot(h), e.spot(h.Neighbour(d))
		if what == overStream || what == overCreek {
			corners, origin := h.Corners(e.unit), e.spot(hex.Hex{})
			from = draw.Point{X: origin.X + corners[d][0], Y: origin.Y + corners[d][1]}
			to = draw.Point{X: origin.X + corners[d+1][0], Y: origin.Y + corners[d+1][1]}
		}
		e.DrawLine(from.X, from.Y, to.X, to.Y)
	}
}
