package ground

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// A sketch is a View being drawn.
type sketch struct {
	*Map
	*draw.Canvas
	view  View
	plate plate
	frame image.Rectangle // the plate's place on the canvas
}

// Sketch returns a PNG of the view. A window shows players beyond it as arrows
// at its edge, and leaves out other marks there; marks off the map are never shown.
func (m *Map) Sketch(v View) []byte {
	v.Marks = slices.DeleteFunc(slices.Clone(v.Marks), func(mark Mark) bool { return !m.Contains(mark.Hex) })
	p := m.plateFor(v)
	slices.SortStableFunc(v.Marks, func(a, b Mark) int { return cmp.Compare(a.Kind, b.Kind) })
	size := p.area.Size()
	width := max(size.X, window) + 2*sideMargin
	s := sketch{Map: m, Canvas: draw.New(width, topMargin+size.Y+footMargin, paper), view: v, plate: p}
	s.frame = image.Rectangle{Max: size}.Add(image.Pt((width-size.X)/2, topMargin))
	if m.small() {
		s.Paste(s.frame, m.sheet(), p.area.Min)
	} else {
		s.Paste(s.frame, m.engrave(p), image.Point{})
	}
	for _, route := range v.Routes {
		s.route(route)
	}
	s.margins()
	s.marks()
	s.placeNames()
	s.courseNames()
	return s.PNG()
}

func (s sketch) at(h hex.Hex) draw.Point {
	p := s.plate.spot(h)
	return draw.Point{X: p.X + float64(s.frame.Min.X), Y: p.Y + float64(s.frame.Min.Y)}
}

func (s sketch) shows(h hex.Hex) bool {
	p := s.at(h)
	return image.Pt(int(p.X), int(p.Y)).In(s.frame.Inset(4))
}

// route draws a ride through every other hex, which takes out the grid's zigzag.
func (s sketch) route(r Route) {
	var points []draw.Point
	ink := draw.Side(r.Side)
	for i, h := range r.Hexes {
		if !s.shows(h) {
			s.Line(draw.Smooth(points), ink, 2.4, 7, 6)
			points = nil
		} else if i%2 == 0 || i == len(r.Hexes)-1 || len(points) == 0 {
			points = append(points, s.at(h))
		}
	}
	if last := len(points) - 1; last > 0 {
		// The head stops short of whoever is there.
		points[last] = points[last].Interpolate(points[last-1], min(0.7, 9/max(1, points[last].Distance(points[last-1]))))
	}
	s.Arrow(draw.Smooth(points), ink, 2.4, 7, 6)
}

// A party is marks that share one sign: a side's generals in a hex, or its couriers.
type party struct {
	Mark  // the first, and so the highest
	names []string
}

func parties(marks []Mark) []party {
	var all []party
	for _, mark := range marks {
		i := slices.IndexFunc(all, func(p party) bool {
			return p.Hex == mark.Hex && p.Side == mark.Side && (p.Kind == Courier) == (mark.Kind == Courier)
		})
		if i < 0 {
			i, all = len(all), append(all, party{Mark: mark})
		}
		if mark.Name != "" {
			all[i].names = append(all[i].names, mark.Name)
		}
	}
	return all
}

func (p party) caption() string {
	if len(p.names) > 2 {
		return fmt.Sprintf("%s +%d", p.names[0], len(p.names)-1)
	}
	return strings.Join(p.names, ", ")
}

var signs = [...]struct {
	name   string
	radius float64
	font   draw.Font
	size   int
}{
	Self:    {"You", 14, draw.Bold, 24},
	Player:  {"Player", 8, draw.Bold, 20},
	Leader:  {"Leader", 6, draw.Regular, 18},
	Courier: {"Courier", 7, draw.Italic, 16},
}

// marks draws every sign, the highest on top, and then their names.
func (s sketch) marks() {
	var labels []draw.Label
	all := parties(s.view.Marks)
	for i, p := range slices.Backward(all) {
		sign, at, text := signs[p.Kind], s.at(p.Hex), p.caption()
		switch {
		case s.shows(p.Hex):
			if slices.ContainsFunc(all[:i], func(other party) bool { return other.Hex == p.Hex }) {
				at.X, at.Y = at.X+10, at.Y+10
			}
			s.sign(p.Kind, p.Side, at)
		case p.Kind == Player:
			at, sign = s.pointTo(at, p.Side), signs[Courier]
		default:
			continue
		}
		s.Reserve(at, sign.radius)
		pen := draw.Pen{Font: sign.font, Size: sign.size, Ink: draw.Mix(draw.Side(p.Side), draw.RGB(0), 35), Halo: paper}
		if text != "" {
			labels = append(labels, draw.Label{Text: pen.Fit(text, window/2), Pen: pen, At: at, Radius: sign.radius, Reach: 140})
		}
	}
	for _, label := range slices.Backward(labels) {
		s.Label(label, s.frame.Inset(2))
	}
}

// sign draws a mark. Its shape gives the kind.
func (s sketch) sign(kind Kind, side int, at draw.Point) {
	ink, radius := draw.Side(side), signs[kind].radius
	switch kind {
	case Self:
		s.DrawCircle(at.X, at.Y, radius-1)
		s.Shape(paper, ink, 2.5)
		for i := range 5 {
			sin, cos := math.Sincos(float64(i) * 4 * math.Pi / 5)
			s.LineTo(at.X+(radius-2)*sin, at.Y-(radius-2)*cos)
		}
		s.SetColor(ink)
		s.Fill()
	case Player:
		s.DrawRectangle(math.Round(at.X-radius), math.Round(at.Y-radius), 2*radius, 2*radius)
		s.Shape(ink, paper, 2)
	case Leader:
		s.DrawCircle(at.X, at.Y, radius)
		s.Shape(ink, paper, 1.5)
	case Courier:
		s.DrawRegularPolygon(4, at.X, at.Y, radius, math.Pi/4)
		s.Shape(paper, ink, 2.5)
	}
}

// pointTo draws an arrow at the frame towards a point beyond it, and returns where.
func (s sketch) pointTo(far draw.Point, side int) draw.Point {
	middle := draw.Point{X: float64(s.frame.Min.X+s.frame.Max.X) / 2, Y: float64(s.frame.Min.Y+s.frame.Max.Y) / 2}
	inside := min(float64(s.frame.Dx()/2-4)/math.Abs(far.X-middle.X), float64(s.frame.Dy()/2-4)/math.Abs(far.Y-middle.Y))
	tip := middle.Interpolate(far, inside)
	tail := tip.Interpolate(middle, 22/tip.Distance(middle))
	s.Arrow([]draw.Point{tail, tip}, draw.Side(side), 3)
	return tip.Interpolate(tail, 0.5)
}

// placeNames letters the ground wherever the marks have left room.
func (s sketch) placeNames() {
	for _, l := range s.Landmarks {
		if !s.shows(l.Hex) {
			continue
		}
		label := draw.Label{Text: l.Name, Pen: draw.Pen{Font: draw.Italic, Size: 17, Ink: sepia, Halo: paper}, At: s.at(l.Hex), Radius: 4, Reach: 40}
		if l.Cover.Kind() == town {
			label.Pen.Font, label.Pen.Size = draw.SmallCaps, 23
		}
		if _, ok := s.Label(label, s.frame.Inset(2)); ok && !slices.ContainsFunc(s.view.Marks, func(m Mark) bool { return hex.Distance(m.Hex, l.Hex) < 2 }) {
			s.DrawCircle(label.At.X, label.At.Y, 3)
			s.Shape(sepia, paper, 1)
			s.Reserve(label.At, 3)
		}
	}
}

// courseNames names each road and stream near its far end, and clear of the
// others, for which the name might be taken.
func (s sketch) courseNames() {
	var labels []draw.Label
	var courses [][]image.Point
	add := func(name string, points []hex.Hex, pen draw.Pen) {
		var shown []image.Point
		for _, h := range joined(points) {
			if p := s.at(h); s.shows(h) {
				shown = append(shown, image.Pt(int(p.X), int(p.Y)))
			}
		}
		labels, courses = append(labels, draw.Label{Text: name, Pen: pen, Radius: 4}), append(courses, shown)
	}
	for _, road := range s.spec.Roads {
		add(road.Name, road.Points, draw.Pen{Font: draw.SmallCaps, Size: 16, Ink: draw.Mix(roadInk, sepia, 30), Halo: paper})
	}
	for _, water := range slices.Concat(s.spec.Creeks, s.spec.Streams) {
		add(water.Name, water.Points, draw.Pen{Font: draw.Italic, Size: 16, Ink: draw.Mix(waterInk, sepia, 25), Halo: paper})
	}
	for i, label := range labels {
		label.Avoid = slices.Concat(slices.Concat(courses[:i], courses[i+1:])...)
		for j := len(courses[i]) - 3; j >= 0 && label.Text != ""; j -= 2 {
			label.At = draw.Point{X: float64(courses[i][j].X), Y: float64(courses[i][j].Y)}
			if _, ok := s.Label(label, s.frame.Inset(2)); ok {
				break
			}
		}
	}
}
