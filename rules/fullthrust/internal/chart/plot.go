package chart

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"example.org/umpire/rules/internal/draw"
)

// A picture is shrunk to fit a phone, so lettering is large.
const (
	width        = 640
	keyLine      = 24
	longestLabel = 170
)

var (
	field = image.Rect(44, 36, 628, 620)

	paper    = draw.RGB(0xffffff)
	beyond   = draw.RGB(0xe6e6e6)
	gridInk  = draw.RGB(0xe2e7ee)
	ringInk  = draw.RGB(0xb4c0d0)
	ringText = draw.RGB(0x6c7c94)
	black    = draw.RGB(0x1c2330)

	figures = draw.Pen{Size: 16, Ink: black}
)

// A plot is a window on the arena, being drawn.
type plot struct {
	*draw.Canvas
	window
	scene    Scene
	title    string
	inks     []color.RGBA // by side
	scale    float64      // pixels to a tu
	markSize float64
	labels   []image.Rectangle
	unnamed  int
	fleeting bool // the picture is sent once, and not stored
}

func newPlot(s Scene, title string, w window) *plot {
	p := &plot{window: w, scene: s, title: title, inks: inks(s.Sides), scale: float64(field.Dx()) / w.span, markSize: 1}
	fleets := 0
	for _, side := range s.Sides {
		if side.Name != "" {
			fleets++
		}
	}
	p.Canvas = draw.New(width, field.Max.Y+32+keyLine*(2+(fleets+2)/3), paper)
	arena := image.Rectangle{pixel(p.at(draw.Point{Y: s.Arena})), pixel(p.at(draw.Point{X: s.Arena}))}
	p.Wash(field, beyond)
	p.Wash(arena.Intersect(field), paper)
	p.gridLines(func(_ string, x int) { p.Wash(image.Rect(x, field.Min.Y, x+1, field.Max.Y), gridInk) },
		func(_ string, y int) { p.Wash(image.Rect(field.Min.X, y, field.Max.X, y+1), gridInk) })
	p.Border(arena, black, 1)
	return p
}

// at turns a place in the arena into one in the picture.
func (p *plot) at(place draw.Point) draw.Point {
	return draw.Point{X: float64(field.Min.X) + (place.X-p.left)*p.scale, Y: float64(field.Max.Y) - (place.Y-p.bottom)*p.scale}
}

// gridLines visits a dozen or fewer round values of x, and of y.
func (p *plot) gridLines(across, up func(number string, pixel int)) {
	step := 5.0
	for i := 0; p.span/step > 13; i++ {
		step *= [...]float64{2, 2, 2.5}[i%3]
	}
	for x := math.Ceil(p.left/step) * step; x <= p.left+p.span; x += step {
		across(strconv.Itoa(int(x)), pixel(p.at(draw.Point{X: x})).X)
	}
	for y := math.Ceil(p.bottom/step) * step; y <= p.bottom+p.span; y += step {
		up(strconv.Itoa(int(y)), pixel(p.at(draw.Point{Y: y})).Y)
	}
}

// units draws the velocity arrows, and the marks over them with ships on top.
func (p *plot) units(units []Unit) {
	for _, u := range units {
		from, to := p.at(u.place()), p.at(u.drift())
		if length := from.Distance(to); length > 8 && p.holds(u) {
			p.Arrow([]draw.Point{from, from.Interpolate(to, min(1, 2*width/length))}, p.faint(u.Side), 1.5)
		}
	}
	for _, ships := range []bool{false, true} {
		for _, u := range units {
			if u.ship() == ships {
				at := p.pinned(u)
				p.Reserve(at, p.mark(u.Kind, at, u.Facing, p.markSize, p.inks[u.Side]))
			}
		}
	}
}

// pinned is where a unit is drawn: on the edge, if it is off the picture.
func (p *plot) pinned(u Unit) draw.Point {
	return nearestIn(field.Inset(6), p.at(u.place()))
}

func (p *plot) pen(u Unit) draw.Pen {
	pen := draw.Pen{Size: 17, Ink: draw.Mix(p.inks[u.Side], black, 40), Halo: paper}
	if !u.ship() {
		pen.Font, pen.Size = draw.Italic, 15
	} else if p.scene.Sides[u.Side].Yours {
		pen.Font = draw.Bold
	}
	return pen
}

// names labels the units, giving ships the best places.
func (p *plot) names(units []Unit) {
	// The middle of a bunch chooses first: its edge has room to spare.
	crowd := map[Unit]int{}
	for _, u := range units {
		near := 0
		for _, other := range units {
			if u.rangeTo(other)*p.scale < 70 {
				near++
			}
		}
		crowd[u] = near
	}
	units = slices.Clone(units)
	slices.SortStableFunc(units, func(a, b Unit) int { return crowd[b] - crowd[a] })
	var tips []image.Point
	for _, u := range units {
		tips = append(tips, pixel(p.at(u.drift())))
	}
	for _, ships := range []bool{true, false} {
		waiting := slices.DeleteFunc(slices.Clone(units), func(u Unit) bool { return u.ship() != ships || u.Name == "" })
		// Better to cover the tip of an arrow than to stray from the ship.
		for _, try := range []draw.Label{{Avoid: tips}, {}, {Reach: 300, Avoid: tips}} {
			waiting = slices.DeleteFunc(waiting, func(u Unit) bool { return p.name(u, try, units) })
		}
		p.unnamed += len(waiting)
	}
}

// name labels a unit if there is room, and ties the label to it if it could
// be taken for another's.
func (p *plot) name(u Unit, label draw.Label, units []Unit) bool {
	label.Pen, label.At, label.Radius = p.pen(u), p.pinned(u), sprites[u.Kind].radius*p.markSize
	label.Text = label.Pen.Fit(u.Name, longestLabel)
	place, ok := p.Label(label, field)
	if !ok {
		return false
	}
	p.labels = append(p.labels, place)
	gap := func(of Unit) float64 { return p.pinned(of).Distance(nearestIn(place, p.pinned(of))) }
	if slices.ContainsFunc(units, func(other Unit) bool { return other != u && other.ship() && gap(other) < gap(u)+6 }) {
		p.Line([]draw.Point{label.At, nearestIn(place.Inset(2), label.At)}, black, 1.5)
	}
	return true
}

func nearestIn(r image.Rectangle, to draw.Point) draw.Point {
	return draw.Point{X: min(max(to.X, float64(r.Min.X)), float64(r.Max.X)), Y: min(max(to.Y, float64(r.Min.Y)), float64(r.Max.Y))}
}

// finish trims what ran over the edge, and adds the title, numbers and key.
func (p *plot) finish(units []Unit) []byte {
	p.Border(field, paper, p.Height())
	p.Border(field, ringInk, 1)
	title, pen := p.title, draw.Pen{Font: draw.Bold, Size: 20, Ink: black}
	if p.unnamed > 0 {
		title += fmt.Sprintf(" (no room to name %d)", p.unnamed)
	}
	p.Text(pen.Fit(title, field.Dx()), draw.Point{X: float64(field.Min.X), Y: 18}, 0, pen)
	p.gridLines(func(number string, x int) {
		p.Text(number, draw.Point{X: float64(min(x, width-16)), Y: float64(field.Max.Y + 13)}, 0.5, figures)
	}, func(number string, y int) {
		p.Text(number, draw.Point{X: float64(field.Min.X - 5), Y: float64(y)}, 1, figures)
	})
	p.key(units)
	// Packing a picture tightly takes as long as drawing it. That is worth it for one
	// that is stored, unless the battle is large enough to keep its players waiting.
	if largeBattle := 60; p.fleeting || len(p.scene.Units) > largeBattle {
		return p.QuickPNG()
	}
	return p.PNG()
}

// key explains the kinds of mark in the picture, and the fleets' colours.
func (p *plot) key(units []Unit) {
	const left, column = 20, 206
	top := float64(field.Max.Y + 42)
	at := draw.Point{X: left, Y: top}
	for kind, sprite := range sprites {
		if !slices.ContainsFunc(units, func(u Unit) bool { return u.Kind == Kind(kind) }) {
			continue
		}
		room := float64(figures.Width(sprite.name) + 42)
		if at.X+room > width {
			at = draw.Point{X: left, Y: at.Y + keyLine}
		}
		p.mark(Kind(kind), at, 0, 0.75, ringInk)
		p.Text(sprite.name, draw.Point{X: at.X + 14, Y: at.Y}, 0, figures)
		at.X += room
	}
	n := 0
	for i, side := range p.scene.Sides {
		if side.Name == "" {
			continue
		}
		x, y := left+n%3*column, int(at.Y)+keyLine*(1+n/3)
		p.Wash(image.Rect(x-8, y-8, x+8, y+8), p.inks[i])
		p.Text(figures.Fit(side.Name, column-30), draw.Point{X: float64(x + 14), Y: float64(y)}, 0, figures)
		n++
	}
}

func (p *plot) faint(side int) color.RGBA { return draw.Mix(p.inks[side], ringInk, 25) }

// toward goes so many pixels on a bearing.
func toward(from draw.Point, bearing, pixels float64) draw.Point {
	sin, cos := math.Sincos(bearing * math.Pi / 180)
	return draw.Point{X: from.X + pixels*sin, Y: from.Y - pixels*cos}
}
