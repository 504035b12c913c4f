package ground

import (
	"image"
	"slices"
	"strconv"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// The paper about the ground, in pixels.
const sideMargin, topMargin, footMargin = 44, 80, 72

var marginPen = draw.Pen{Size: 17, Ink: sepia}

// margins draws the title, the frame, the numbers along it and the key.
func (s sketch) margins() {
	title := draw.Pen{Font: draw.SmallCaps, Size: 28, Ink: sepia}
	s.Text(title.Fit(s.view.Title, s.Width()-2*sideMargin), draw.Point{X: float64(s.Width()) / 2, Y: 28}, 0.5, title)
	s.Arrow([]draw.Point{{X: 22, Y: 56}, {X: 22, Y: 28}}, sepia, 1.5)
	s.Text("N", draw.Point{X: 22, Y: 17}, 0.5, marginPen)
	x, y, width, height := float64(s.frame.Min.X), float64(s.frame.Min.Y), float64(s.frame.Dx()), float64(s.frame.Dy())
	s.Border(s.frame, sepia, 1)
	s.Border(s.frame.Inset(-3), sepia, 2)

	first, last := s.corners()
	for _, edge := range []struct {
		row     int
		y, away float64
	}{{first.Row, y, -1}, {last.Row, y + height, 1}} {
		for _, n := range s.numbers(hex.Hex{Col: first.Col, Row: edge.row}, hex.Hex{Col: 1}, 0) {
			s.Wash(image.Rect(int(n.at.X)-1, int(edge.y)-7, int(n.at.X)+1, int(edge.y)+7), sepia)
			s.Text(n.text, draw.Point{X: n.at.X, Y: edge.y + 18*edge.away}, 0.5, marginPen)
		}
	}
	for _, edge := range []struct {
		col     int
		x, away float64
	}{{first.Col, x, -1}, {last.Col, x + width, 1}} {
		for _, n := range s.numbers(hex.Hex{Col: edge.col, Row: first.Row}, hex.Hex{Row: 1}, 1) {
			s.Wash(image.Rect(int(edge.x)-7, int(n.at.Y)-1, int(edge.x)+7, int(n.at.Y)+1), sepia)
			s.Text(n.text, draw.Point{X: edge.x + 10*edge.away, Y: n.at.Y}, (1-edge.away)/2, marginPen)
		}
	}
	s.key()
}

// corners returns the hexes at the top left and bottom right of the frame.
func (s sketch) corners() (first, last hex.Hex) {
	last = hex.Hex{Col: s.spec.Columns - 1, Row: s.spec.Rows - 1}
	inside := s.frame.Inset(2)
	for s.at(first).X < float64(inside.Min.X) {
		first.Col++
	}
	for s.at(first).Y < float64(inside.Min.Y) {
		first.Row++
	}
	for s.at(last).X > float64(inside.Max.X) {
		last.Col--
	}
	for s.at(last).Y > float64(inside.Max.Y) {
		last.Row--
	}
	return first, last
}

type number struct {
	text string
	at   draw.Point
}

// numbers walks an edge and returns where the players' column (axis 0) or row
// (axis 1) reaches each multiple of five. Each edge has its own, since an
// aligned map may lie askew.
func (s sketch) numbers(from, step hex.Hex, axis int) []number {
	var numbers []number
	read := func(h hex.Hex) int {
		col, row := s.Out(h)
		return [2]int{col, row}[axis]
	}
	_, last := s.corners()
	for h := from; h.Col <= last.Col && h.Row <= last.Row; h.Col, h.Row = h.Col+step.Col, h.Row+step.Row {
		n, next := read(h), read(hex.Hex{Col: h.Col + step.Col, Row: h.Row + step.Row})
		// Where the players' hexes are smaller a multiple may be skipped, and the number before it stands in.
		if n < 0 || n%5 != 0 && (next%5 == 0 || next/5 == n/5) {
			continue
		}
		this := number{strconv.Itoa(n), s.at(h)}
		if i := len(numbers) - 1; i < 0 || numbers[i].text != this.text && numbers[i].at.Distance(this.at) > 40 {
			numbers = append(numbers, this)
		}
	}
	return numbers
}

// key explains the signs and colours that the view uses.
func (s sketch) key() {
	at := draw.Point{X: sideMargin + 8, Y: float64(s.Height() - 22)}
	explain := func(text string, pen draw.Pen, indent float64) {
		s.Text(text, draw.Point{X: at.X + indent, Y: at.Y}, 0, pen)
		at.X += indent + float64(pen.Width(text)) + 26
	}
	marks := s.view.Marks
	for kind, sign := range signs {
		if slices.ContainsFunc(marks, func(m Mark) bool { return m.Kind == Kind(kind) }) {
			s.sign(Kind(kind), marks[0].Side, at)
			explain(sign.name, marginPen, sign.radius+6)
		}
	}
	for side, name := range s.view.Sides {
		if slices.ContainsFunc(marks, func(m Mark) bool { return m.Side == side }) {
			explain(name, draw.Pen{Font: draw.Bold, Size: 17, Ink: draw.Side(side)}, 0)
		}
	}
}
