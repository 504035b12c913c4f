// Package draw is what the games' maps share: a canvas, lettering, arrows,
// the sides' colours, labels that keep clear of each other, and small PNGs.
// Nothing fails: what falls outside a canvas is cut off, and a label with no
// room is left out and says so. A Canvas belongs to one goroutine, but any
// number may be drawn at once.
package draw

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"

	"github.com/fogleman/gg"
)

// A Point is a position in pixels, from the top left.
type Point = gg.Point

// A Canvas is an opaque picture being drawn.
type Canvas struct {
	*gg.Context
	pixels *image.RGBA
	taken  []image.Rectangle // what labels keep clear of
}

// New returns a canvas of one colour.
func New(width, height int, paper color.RGBA) *Canvas {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	c := &Canvas{Context: gg.NewContextForRGBA(pixels), pixels: pixels}
	c.Wash(pixels.Rect, paper)
	c.SetLineJoinBevel() // round joins take several times as long
	return c
}

// Wash paints a rectangle.
func (c *Canvas) Wash(r image.Rectangle, ink color.RGBA) {
	imagedraw.Draw(c.pixels, r, image.NewUniform(ink), image.Point{}, imagedraw.Src)
}

// Border draws a rule just outside r. It is far quicker than stroking one.
func (c *Canvas) Border(r image.Rectangle, ink color.RGBA, width int) {
	out := r.Inset(-width)
	c.Wash(image.Rect(out.Min.X, out.Min.Y, out.Max.X, r.Min.Y), ink)
	c.Wash(image.Rect(out.Min.X, r.Max.Y, out.Max.X, out.Max.Y), ink)
	c.Wash(image.Rect(out.Min.X, r.Min.Y, r.Min.X, r.Max.Y), ink)
	c.Wash(image.Rect(r.Max.X, r.Min.Y, out.Max.X, r.Max.Y), ink)
}

// Paste fills r with the part of another canvas that starts at from.
func (c *Canvas) Paste(r image.Rectangle, other *Canvas, from image.Point) {
	imagedraw.Draw(c.pixels, r, other.pixels, from, imagedraw.Src)
}

// Line strokes joined points, in dashes and gaps of the given lengths if any.
func (c *Canvas) Line(points []Point, ink color.Color, width float64, dashes ...float64) {
	for _, p := range points {
		c.LineTo(p.X, p.Y)
	}
	if len(dashes) > 0 {
		// Rounding the ends of every dash costs more than all the rest.
		c.SetLineCapButt()
		defer c.SetLineCapRound()
	}
	c.SetDash(dashes...)
	c.Outline(ink, width)
	c.SetDash()
}

// Outline strokes the current path and clears it.
func (c *Canvas) Outline(ink color.Color, width float64) {
	c.SetColor(ink)
	c.SetLineWidth(width)
	c.Stroke()
}

// Shape fills the current path, outlines it and clears it.
func (c *Canvas) Shape(fill, edge color.Color, width float64) {
	c.SetColor(fill)
	c.FillPreserve()
	c.Outline(edge, width)
}

// Arrow is Line with a head at the last point.
func (c *Canvas) Arrow(points []Point, ink color.Color, width float64, dashes ...float64) {
	if len(points) < 2 {
		return
	}
	head, last := 5+3*width, len(points)-1
	tip := points[last]
	for last > 0 && points[last].Distance(tip) < head {
		last--
	}
	length := points[last].Distance(tip)
	if length == 0 {
		return
	}
	neck := tip.Interpolate(points[last], math.Min(1, head/length))
	c.Line(append(points[:last+1:last+1], neck), ink, width, dashes...)
	dx, dy := 0.45*(tip.X-neck.X), 0.45*(tip.Y-neck.Y)
	c.MoveTo(tip.X, tip.Y)
	c.LineTo(neck.X-dy, neck.Y+dx)
	c.LineTo(neck.X+dy, neck.Y-dx)
	c.Fill()
}

// Smooth returns joined points with their corners rounded and their ends kept.
func Smooth(points []Point) []Point {
	if len(points) < 3 {
		return points
	}
	smooth := []Point{points[0]}
	for i, next := range points[1:] {
		smooth = append(smooth, points[i].Interpolate(next, 0.25), points[i].Interpolate(next, 0.75))
	}
	return append(smooth, points[len(points)-1])
}
