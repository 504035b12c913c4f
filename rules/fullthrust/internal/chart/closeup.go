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

// CloseUps draws at most so many, the closest fighting first, and returns a ship
// of each engagement that is left over. A player is shown his own engagements or,
// if he has none, one squadron; a reader with no fleet, wherever two fleets meet.
func (s Scene) CloseUps(most int) (pictures []CloseUp, undrawn []Unit) {
	for waiting := s.pairings(); len(waiting) > 0; {
		centre := waiting[0].Unit
		w := s.frame(centre)
		waiting = slices.DeleteFunc(waiting[1:], func(p pairing) bool { return p.apart > contact || w.holds(p.Unit) && w.holds(p.rival) })
		if len(pictures) < most {
			pictures = append(pictures, s.closeUp(centre, w))
		} else {
			undrawn = append(undrawn, centre)
		}
	}
	return pictures, undrawn
}

// A pairing is a ship and the nearest unit that is not on its side.
type pairing struct {
	Unit
	rival Unit
	apart float64
}

func (s Scene) opposed(a, b Unit) bool {
	team := s.Sides[a.Side].Team
	return a.Side != b.Side && (team == "" || team != s.Sides[b.Side].Team)
}

// pairings lists the ships worth a close-up, nearest to a rival first.
func (s Scene) pairings() (all []pairing) {
	player := slices.ContainsFunc(s.Sides, func(side Side) bool { return side.Yours })
	for _, u := range s.Units {
		p := pairing{Unit: u, apart: math.Inf(1)}
		for _, other := range s.Units {
			if apart := u.rangeTo(other); s.opposed(u, other) && apart < p.apart {
				p.rival, p.apart = other, apart
			}
		}
		company := func(other Unit) bool { return other != u && u.rangeTo(other) <= contact }
		if u.ship() && (!player && p.apart <= contact || s.Sides[u.Side].Yours && slices.ContainsFunc(s.Units, company)) {
			all = append(all, p)
		}
	}
	slices.SortStableFunc(all, func(a, b pairing) int { return cmp.Compare(a.apart, b.apart) })
	return all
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
