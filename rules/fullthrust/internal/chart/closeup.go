package chart

import (
	"cmp"
	"math"
	"slices"

	"example.org/umpire/rules/internal/draw"
)

const (
	band      = 12 // a beam loses a die with each
	contact   = 54 // the reach of an active scan
	narrowest = 44
)

// A CloseUp is a picture of one engagement, or of a squadron on its own.
type CloseUp struct {
	Centre string // the ship that the range rings are drawn about
	Sides  []int  // whose ships are in it
	PNG    []byte
}

// CloseUps draws at most so many, the closest fighting first. A player is
// shown his own engagements or, if he has none, one squadron; a reader with no
// fleet, wherever two fleets meet.
func (s Scene) CloseUps(most int) []CloseUp {
	var pictures []CloseUp
	for waiting := s.centres(); len(waiting) > 0 && len(pictures) < most; {
		centre := waiting[0]
		w := s.frame(centre)
		waiting = slices.DeleteFunc(waiting[1:], func(u Unit) bool { return w.holds(u) || !s.engaged(u) })
		pictures = append(pictures, s.closeUp(centre, w))
	}
	return pictures
}

func (s Scene) engaged(u Unit) bool {
	return slices.ContainsFunc(s.Units, func(other Unit) bool { return other.Side != u.Side && u.rangeTo(other) <= contact })
}

// centres lists the ships worth a close-up, nearest to another fleet first.
func (s Scene) centres() []Unit {
	type candidate struct {
		Unit
		nearest float64
	}
	player := slices.ContainsFunc(s.Sides, func(side Side) bool { return side.Yours })
	var candidates []candidate
	for _, u := range s.Units {
		nearest := math.Inf(1)
		for _, other := range s.Units {
			if other.ship() && other.Side != u.Side {
				nearest = min(nearest, u.rangeTo(other))
			}
		}
		company := func(other Unit) bool { return other != u && u.rangeTo(other) <= contact }
		if u.ship() && (!player && nearest <= contact || s.Sides[u.Side].Yours && slices.ContainsFunc(s.Units, company)) {
			candidates = append(candidates, candidate{u, nearest})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.nearest, b.nearest) })
	centres := make([]Unit, len(candidates))
	for i, c := range candidates {
		centres[i] = c.Unit
	}
	return centres
}

// frame holds all that is in contact with a ship, now and after its drift.
func (s Scene) frame(centre Unit) window {
	var points []draw.Point
	for _, u := range s.Units {
		if centre.rangeTo(u) <= contact {
			points = append(points, u.place())
			if u.Velocity <= contact {
				points = append(points, u.drift())
			}
		}
	}
	return around(points, narrowest, band*2/3)
}

func (s Scene) closeUp(centre Unit, w window) CloseUp {
	units := slices.DeleteFunc(slices.Clone(s.Units), func(u Unit) bool { return !w.holds(u) })
	p := newPlot(s, s.Title+": around "+centre.Name, w)
	p.regions(true)
	p.rings(centre)
	for _, u := range units {
		p.ghost(u)
	}
	p.units(units)
	p.names(units)
	p.ringNumbers(centre)
	picture := CloseUp{Centre: centre.Name, PNG: p.finish(units)}
	for _, u := range units {
		if u.ship() && !slices.Contains(picture.Sides, u.Side) {
			picture.Sides = append(picture.Sides, u.Side)
		}
	}
	slices.Sort(picture.Sides)
	return picture
}

// rings draws a ship's three beam bands and the edges of its six arcs.
func (p *plot) rings(u Unit) {
	at := p.at(u.place())
	for n := 1.0; n <= 3; n++ {
		p.DrawRegularPolygon(60, at.X, at.Y, n*band*p.scale, 0)
		p.Outline(ringInk, 1.2)
	}
	for edge := 30.0; edge < 360; edge += 60 {
		p.Line([]draw.Point{toward(at, u.Facing+edge, 14), toward(at, u.Facing+edge, 3*band*p.scale)}, ringInk, 1)
	}
}

// ringNumbers names the rings and arcs, where the units have left room.
func (p *plot) ringNumbers(u Unit) {
	at, pen := p.at(u.place()), draw.Pen{Font: draw.Italic, Size: 15, Ink: ringText, Halo: paper}
	for n, text := range []string{"12", "24", "36"} {
		for bearing := 15.0; bearing < 360; bearing += 30 {
			if _, ok := p.Label(draw.Label{Text: text, Pen: pen, At: toward(at, u.Facing+bearing, float64(n+1)*band*p.scale), Reach: -1}, field); ok {
				break
			}
		}
	}
	for n, arc := range []string{"F", "FS", "AS", "A", "AP", "FP"} {
		for _, bands := range []float64{2.7, 2.3, 1.7, 1.3} {
			if _, ok := p.Label(draw.Label{Text: arc, Pen: pen, At: toward(at, u.Facing+60*float64(n), bands*band*p.scale), Reach: -1}, field); ok {
				break
			}
		}
	}
}

// ghost rings the spot that a ship will drift to.
func (p *plot) ghost(u Unit) {
	if u.ship() && u.Velocity > 0 {
		at := p.at(u.drift())
		p.DrawRegularPolygon(12, at.X, at.Y, 5, 0)
		p.Outline(p.faint(u.Side), 1.5)
	}
}
