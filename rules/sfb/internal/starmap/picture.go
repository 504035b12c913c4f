package starmap

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// Lengths are in pixels.
const (
	hexSide      = 20.0
	margin       = 12
	legendHeight = 76
	narrowest    = 560 // a small map still has room for its legend
	mostInHex    = 6   // more counters than these cannot be told apart
)

var (
	paper    = draw.RGB(0xffffff)
	ink      = draw.RGB(0x1a1a1a)
	occupied = draw.RGB(0xfff6d6)
	gridInk  = draw.RGB(0xc5cad3)
	hexPen   = draw.Pen{Size: 10, Ink: draw.RGB(0x737b88)}
	plainPen = draw.Pen{Size: 14, Ink: ink}
)

// A sheet is a plot being drawn.
type sheet struct {
	Plot
	*draw.Canvas
}

func (p Plot) draw() []byte {
	// The second column reaches lowest, and the last furthest right.
	right := centre(hex.Hex{Col: p.Size.Columns - 1}).X + hexSide
	bottom := centre(hex.Hex{Col: 1, Row: p.Size.Rows - 1}).Y + hexSide
	s := sheet{p, draw.New(max(int(right)+margin, narrowest), int(bottom)+margin, paper)}
	s.drawLegend()
	s.drawGrid()
	s.drawShips()
	return s.PNG()
}

func inPicture(x, y float64) draw.Point {
	return draw.Point{X: x + margin + hexSide, Y: y + legendHeight + hexSide}
}

func centre(h hex.Hex) draw.Point { return inPicture(h.Centre(hexSide)) }

// toward returns the point at a distance, so many sixths of a circle clockwise from the top.
func toward(from draw.Point, sixths, distance float64) draw.Point {
	sin, cos := math.Sincos(sixths * math.Pi / 3)
	return draw.Point{X: from.X + distance*sin, Y: from.Y - distance*cos}
}

func namePen(side int) draw.Pen {
	return draw.Pen{Font: draw.Bold, Size: 20, Ink: draw.Mix(draw.Side(side), ink, 30)}
}

// drawLegend shows the sides' colours, and which way each facing points.
func (s sheet) drawLegend() {
	const roseWidth, gap = 130, 44
	rose := draw.Point{X: float64(s.Width() - margin - 30), Y: legendHeight / 2}
	s.Text("Facings", draw.Point{X: rose.X - 42, Y: rose.Y}, 1, plainPen)
	for i, letter := range facings {
		s.Line([]draw.Point{rose, toward(rose, float64(i), 16)}, ink, 1)
		s.Text(string(letter), toward(rose, float64(i), 26), 0.5, plainPen)
	}
	at, room := draw.Point{X: margin + 12, Y: rose.Y}, (s.Width()-roseWidth-margin)/len(s.Sides)-gap
	for i, side := range s.Sides {
		pen := namePen(i)
		side = pen.Fit(side, room)
		s.drawCounter(at, 0, 12, draw.Side(i), false)
		s.Text(side, draw.Point{X: at.X + 16, Y: at.Y}, 0, pen)
		at.X += float64(pen.Width(side) + gap)
	}
}

func (s sheet) drawGrid() {
	for col := range s.Size.Columns {
		for row := range s.Size.Rows {
			h := hex.Hex{Col: col, Row: row}
			corners := h.Corners(hexSide)
			for side, from := range corners {
				// The hexes below and to the left draw the sides that they share with this one.
				if to := corners[(side+1)%6]; side < 3 || !s.Size.holds(h.Neighbour(side)) {
					a, b := inPicture(from[0], from[1]), inPicture(to[0], to[1])
					s.DrawLine(a.X, a.Y, b.X, b.Y)
				}
			}
			at := centre(h)
			s.Text(string(hexAt(h)), draw.Point{X: at.X, Y: at.Y - hexSide/2 + 1}, 0.5, hexPen)
		}
		s.SetLineCapButt()
		s.Outline(gridInk, 1)
	}
}

// drawShips draws every counter before any name, so that no name covers one.
func (s sheet) drawShips() {
	stacks := map[Hex][]Counter{}
	for _, c := range s.Counters {
		stacks[c.Hex] = append(stacks[c.Hex], c)
		for _, corner := range c.Hex.onGrid().Corners(hexSide) {
			p := inPicture(corner[0], corner[1])
			s.LineTo(p.X, p.Y)
		}
		s.ClosePath()
		s.Shape(occupied, hexPen.Ink, 1)
	}
	for _, c := range s.Counters {
		stack, at, radius := stacks[c.Hex], centre(c.Hex.onGrid()), 0.8*hexSide
		s.Reserve(at, radius)
		if n := min(len(stack), mostInHex); n > 1 {
			at, radius = toward(at, 4.5+6*float64(slices.Index(stack, c))/float64(n), hexSide/2), hexSide/2
		}
		s.drawCounter(at, strings.Index(facings, c.Facing), radius, draw.Side(c.Side), c.Hidden)
	}
	const longestName, reach = 220, 140
	bounds := image.Rect(0, legendHeight, s.Width(), s.Height())
	for _, c := range s.Counters {
		pen := namePen(c.Side)
		text := pen.Fit(string(c.Name), longestName) + " " + string(c.Hex) + c.Facing
		if c.Hidden {
			text += " (hidden)"
		}
		// A name with no room is left to the table of positions.
		if place, ok := s.Label(draw.Label{Text: text, Pen: pen, At: centre(c.Hex.onGrid()), Radius: hexSide, Reach: reach}, bounds); ok {
			s.Wash(place, paper) // or the hex numbers would show between the letters
			s.Text(text, draw.Point{X: float64(place.Min.X+place.Max.X) / 2, Y: float64(place.Min.Y+place.Max.Y) / 2}, 0.5, pen)
		}
	}
}

// drawCounter draws an arrowhead that points the way a ship faces. A hidden ship's is hollow.
func (s sheet) drawCounter(at draw.Point, facing int, radius float64, colour color.RGBA, hidden bool) {
	for _, corner := range []struct{ sixths, reach float64 }{{0, 1}, {2.35, 1}, {3, 0.4}, {3.65, 1}} {
		p := toward(at, float64(facing)+corner.sixths, radius*corner.reach)
		s.LineTo(p.X, p.Y)
	}
	s.ClosePath()
	if hidden {
		s.Shape(paper, colour, 2.5)
	} else {
		s.Shape(colour, ink, 1)
	}
}
