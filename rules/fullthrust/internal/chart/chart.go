// Package chart draws the Cygnus arena and close-ups of the fighting in it.
// It draws all that it is given, so it must be given only what the reader may
// know. Nothing fails: a name with no room is left out and counted on the map.
package chart

import (
	"fmt"
	"image"
	"math"
	"slices"

	"example.org/umpire/rules/internal/draw"
)

// A Kind chooses a unit's mark.
type Kind int

// The kinds, ships first.
const (
	Bogey  Kind = iota // an unidentified ship
	Small              // mass under 100
	Medium             // mass under 200
	Large
	Wreck
	Fighters
	Missile
	Salvo
	Mine
	Nova
)

// A Unit is anything in the arena. Distances are in tu, with y up, and angles
// in degrees clockwise from up.
type Unit struct {
	Name             string // none for no label
	Kind             Kind
	Side             int // its place in Scene.Sides
	X, Y             float64
	Facing           float64
	Course, Velocity float64
}

// A Side is a fleet.
type Side struct {
	Name  string // as in the key; none for a fleet that has left
	Seat  string // if it is the name of a colour, the fleet gets that colour
	Team  string // if there are teams
	Yours bool
}

// A Scene is the arena as one reader knows it.
type Scene struct {
	Title   string
	Arena   float64 // the length of a side
	Sides   []Side
	Units   []Unit
	Paths   []Path
	Regions []Region
}

func (u Unit) ship() bool { return u.Kind <= Wreck }

func (u Unit) place() draw.Point { return draw.Point{X: u.X, Y: u.Y} }

// drift is where the unit will be next turn if it does nothing.
func (u Unit) drift() draw.Point {
	sin, cos := math.Sincos(u.Course * math.Pi / 180)
	return draw.Point{X: u.X + u.Velocity*sin, Y: u.Y + u.Velocity*cos}
}

func (u Unit) rangeTo(other Unit) float64 {
	dx, dy := u.X-other.X, u.Y-other.Y
	return math.Sqrt(dx*dx + dy*dy)
}

// Map draws the whole arena, and any ship that has strayed outside it. Ships
// of a fleet that are too close to tell apart share a label.
func (s Scene) Map() []byte {
	corners := []draw.Point{{}, {X: s.Arena, Y: s.Arena}}
	for _, u := range s.Units {
		corners = append(corners, s.nearArena(u.place()))
	}
	p := newPlot(s, s.Title, around(corners, 0, s.Arena/50))
	p.markSize = 0.7
	p.regions(false)
	marked := p.thinned(s.Units)
	p.units(marked)
	p.names(p.squadrons(s.Units))
	return p.finish(marked)
}

// nearArena keeps a runaway from shrinking the arena to a stamp.
func (s Scene) nearArena(p draw.Point) draw.Point {
	within := func(v float64) float64 { return min(max(v, -s.Arena/4), s.Arena*5/4) }
	return draw.Point{X: within(p.X), Y: within(p.Y)}
}

// thinned leaves out what would only blot a mark of the same fleet.
func (p *plot) thinned(units []Unit) []Unit {
	const apart = 9 // pixels
	var kept []Unit
	for _, u := range units {
		if !slices.ContainsFunc(kept, func(k Unit) bool { return k.Side == u.Side && (k.ship() || !u.ship()) && k.rangeTo(u)*p.scale < apart }) {
			kept = append(kept, u)
		}
	}
	return kept
}

// squadrons gives one name to each bunch of a fleet's ships: "Resolute +3".
func (p *plot) squadrons(units []Unit) []Unit {
	const bunched = 36 // pixels
	var leaders []Unit
	var followers []int
	for _, u := range units {
		if !u.ship() {
			continue
		}
		i := slices.IndexFunc(leaders, func(l Unit) bool { return l.Side == u.Side && l.rangeTo(u)*p.scale < bunched })
		if i < 0 {
			leaders, followers = append(leaders, u), append(followers, 0)
		} else {
			followers[i]++
		}
	}
	for i, n := range followers {
		if n > 0 {
			leaders[i].Name = fmt.Sprintf("%s +%d", p.pen(leaders[i]).Fit(leaders[i].Name, longestLabel-40), n)
		}
	}
	return leaders
}

// A window is a square of the arena.
type window struct{ left, bottom, span float64 }

// around returns a window at least so wide that holds points with a margin.
func around(points []draw.Point, least, margin float64) window {
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = draw.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, draw.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	span := max(least, max(high.X-low.X, high.Y-low.Y)+2*margin)
	return window{(low.X + high.X - span) / 2, (low.Y + high.Y - span) / 2, span}
}

func (w window) holds(u Unit) bool {
	return u.X >= w.left && u.X <= w.left+w.span && u.Y >= w.bottom && u.Y <= w.bottom+w.span
}

func pixel(p draw.Point) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }
