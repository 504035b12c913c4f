package chart

import (
	"image/color"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/internal/draw"
)

// A Path is a line that a unit is to fly, or has flown.
type Path struct {
	Points []space.Point
	End    Unit // what is drawn at the last of them
}

// A Region is ground to be tinted: where a ship can get to, or a nova will sweep.
type Region struct {
	Side    int
	Outline []space.Point
	Danger  bool
}

func placeOf(p space.Point) draw.Point { return draw.Point{X: p.X.Float(), Y: p.Y.Float()} }

func (path Path) end() Unit {
	u, last := path.End, placeOf(path.Points[len(path.Points)-1])
	u.X, u.Y = last.X, last.Y
	return u
}

func (p *plot) pixels(points []space.Point) []draw.Point {
	at := make([]draw.Point, len(points))
	for i, point := range points {
		// What is far off the picture would take long to draw, for nothing.
		at[i] = nearestIn(field.Inset(-4*width), p.at(placeOf(point)))
	}
	return at
}

// regions tints the dangers and, if asked, the ships' reach.
func (p *plot) regions(reach bool) {
	for _, r := range p.scene.Regions {
		if len(r.Outline) < 3 || !reach && !r.Danger {
			continue
		}
		ink, opacity := p.inks[r.Side], uint8(22)
		if r.Danger {
			ink, opacity = draw.RGB(0xf0a020), 90
		}
		for _, corner := range p.pixels(r.Outline) {
			p.LineTo(corner.X, corner.Y)
		}
		p.ClosePath()
		p.Shape(color.NRGBA{R: ink.R, G: ink.G, B: ink.B, A: opacity}, draw.Mix(ink, paper, 60), 1)
	}
}

// Plot draws the scene's paths as moves to come, with whatever is near them.
func (s Scene) Plot() []byte {
	var points []draw.Point
	var ends []Unit
	for _, path := range s.Paths {
		ends = append(ends, path.end())
		for _, point := range path.Points {
			points = append(points, placeOf(point))
		}
	}
	for _, u := range s.Units {
		if slices.ContainsFunc(ends, func(end Unit) bool { return end.rangeTo(u) <= contact }) {
			points = append(points, u.place(), u.drift())
		}
	}
	w := around(points, narrowest, band/2)
	p := newPlot(s, s.Title+": your moves", w)
	p.fleeting = true
	p.regions(false)
	units := slices.DeleteFunc(slices.Clone(s.Units), func(u Unit) bool { return !w.holds(u) })
	for i, u := range units {
		if u.ship() && s.Sides[u.Side].Yours {
			units[i].Velocity = 0 // its path stands for its arrow
		}
	}
	for _, path := range s.Paths {
		p.Line(p.pixels(path.Points), p.inks[path.End.Side], 2, 6, 4)
	}
	for _, end := range ends {
		p.Reserve(p.pinned(end), p.outline(end))
	}
	p.units(units)
	// The names of others' fighters and missiles would only crowd the plot.
	p.names(slices.DeleteFunc(slices.Concat(units, ends), func(u Unit) bool { return u.Name == "" || !u.ship() && !s.Sides[u.Side].Yours }))
	return p.finish(units)
}

// Tracks draws the scene's paths as the story of a whole game.
func (s Scene) Tracks() []byte {
	var points []draw.Point
	var ends []Unit
	for _, path := range s.Paths {
		ends = append(ends, path.end())
		for _, point := range path.Points {
			points = append(points, s.nearArena(placeOf(point)))
		}
	}
	p := newPlot(s, "All tracks", around(points, narrowest, band))
	p.markSize = 0.7
	for _, path := range s.Paths {
		p.Line(p.pixels(path.Points), p.faint(path.End.Side), 1.5)
	}
	p.units(ends)
	p.names(p.squadrons(ends))
	return p.finish(ends)
}
