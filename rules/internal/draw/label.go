package draw

import (
	"image"
	"math"
	"slices"
)

// A Label names something round.
type Label struct {
	Text   string
	Pen    Pen
	At     Point
	Radius float64       // of the thing named; at 0 the label may lie right on the spot
	Reach  float64       // how much further off the label may be pushed
	Avoid  []image.Point // what this label alone must not cover
}

// Reserve keeps later labels off a round mark.
func (c *Canvas) Reserve(at Point, radius float64) {
	c.taken = append(c.taken, box(at, 2*radius, 2*radius))
}

func box(centre Point, width, height float64) image.Rectangle {
	corner := image.Pt(int(math.Round(centre.X-width/2)), int(math.Round(centre.Y-height/2)))
	return image.Rectangle{corner, corner.Add(image.Pt(int(width), int(height)))}
}

// bearings are where a label is tried, best first.
var bearings = []Point{
	{X: 1}, {X: -1}, {Y: -1}, {Y: 1},
	{X: .8, Y: -.8}, {X: .8, Y: .8}, {X: -.8, Y: -.8}, {X: -.8, Y: .8},
	{X: 1, Y: -.4}, {X: 1, Y: .4}, {X: -1, Y: -.4}, {X: -1, Y: .4},
}

// Label writes l in the nearest place within bounds that is clear of marks and
// earlier labels, with a leader line if it was pushed away. It returns the
// place, or false if there is none.
func (c *Canvas) Label(l Label, bounds image.Rectangle) (image.Rectangle, bool) {
	width, height := float64(l.Pen.Width(l.Text)+4), float64(l.Pen.Size+2)
	centre, pushed, ok := c.room(l, width, height, bounds)
	if !ok {
		return image.Rectangle{}, false
	}
	place := box(centre, width, height)
	if pushed {
		end := Point{X: min(max(l.At.X, centre.X-width/2), centre.X+width/2), Y: min(max(l.At.Y, centre.Y-height/3), centre.Y+height/3)}
		c.leader(l.At.Interpolate(end, l.Radius/l.At.Distance(end)), end, l.Pen)
	}
	c.Text(l.Text, centre, 0.5, l.Pen)
	c.taken = append(c.taken, place)
	return place, true
}

func (c *Canvas) room(l Label, width, height float64, bounds image.Rectangle) (centre Point, pushed, ok bool) {
	free := func(centre Point) bool {
		place := box(centre, width, height)
		return place.In(bounds) && !slices.ContainsFunc(c.taken, place.Overlaps) &&
			!slices.ContainsFunc(l.Avoid, func(p image.Point) bool { return p.In(place.Inset(-4)) })
	}
	if l.Radius == 0 && free(l.At) {
		return l.At, false, true
	}
	for push := 0.0; push <= l.Reach; push += height / 2 {
		gap := l.Radius + 2 + push
		for _, b := range bearings {
			centre = Point{X: l.At.X + b.X*gap + sign(b.X)*width/2, Y: l.At.Y + b.Y*gap + sign(b.Y)*height/2}
			if free(centre) {
				return centre, push > 0, true
			}
		}
	}
	return Point{}, false, false
}

// leader draws a thin line, broken where it would cross a mark or a label.
func (c *Canvas) leader(from, to Point, pen Pen) {
	steps := math.Ceil(from.Distance(to) / 2)
	var run []Point
	for i := 0.0; i <= steps+1; i++ {
		p := from.Interpolate(to, i/steps)
		if i <= steps && !slices.ContainsFunc(c.taken, image.Pt(int(p.X), int(p.Y)).In) {
			run = append(run[:min(1, len(run))], p)
		} else if len(run) > 0 {
			c.Line(run, pen.Ink, 1)
			run = nil
		}
	}
}

func sign(x float64) float64 {
	if x == 0 {
		return 0
	}
	return math.Copysign(1, x)
}
