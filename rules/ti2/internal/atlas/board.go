package atlas

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/umpire/rules/internal/draw"
	"example.org/umpire/rules/internal/hex"
)

// Measures, in pixels.
const (
	side    = 124 // of a hex
	apothem = 107
	width   = 11*side + 32
	depth   = 14*apothem + 36 // of the board, above the key
	height  = depth + 84
)

var (
	night  = draw.RGB(0x080b16)
	space  = draw.RGB(0x161d33)
	seam   = draw.RGB(0x39456b)
	bright = draw.RGB(0xf4f6fb)
	dim    = draw.RGB(0xa3adc7)
	rock   = draw.RGB(0x7d7468)
	fire   = draw.RGB(0xff4d4d)
	gold   = draw.RGB(0xffd166)
	violet = draw.RGB(0xb79cff)
)

// liveries are the races' colours. Violet stands in for the palette's dark blue, which is lost against space.
func liveries() []color.RGBA {
	return []color.RGBA{draw.Side(5), draw.Side(1), draw.Side(2), draw.Side(3), draw.Side(6), draw.RGB(0x8f7bff)}
}

// A sheet is a scene being drawn.
type sheet struct {
	*draw.Canvas
	Scene
}

// centres holds the middle of each hex by number: 0, then three rings, each clockwise from north.
var centres = sync.OnceValue(func() []draw.Point {
	hexes := []hex.Hex{{}}
	for ring := 1; ring <= 3; ring++ {
		h := hex.Hex{Row: -ring}
		for step := range 6 * ring {
			hexes = append(hexes, h)
			h = h.Neighbour((2 + step/ring) % 6)
		}
	}
	points := make([]draw.Point, len(hexes))
	for i, h := range hexes {
		x, y := h.Centre(side)
		points[i] = draw.Point{X: math.Round(x + width/2), Y: math.Round(y + depth/2)}
	}
	return points
})

func onBoard(number int) bool { return number >= 0 && number < len(centres()) }

func shift(p draw.Point, dx, dy float64) draw.Point { return draw.Point{X: p.X + dx, Y: p.Y + dy} }

func (s Scene) draw() *draw.Canvas {
	c := sheet{draw.New(width, height, night), s}
	systems := slices.DeleteFunc(slices.Clone(s.Systems), func(system System) bool { return !onBoard(system.Hex) })
	for _, system := range systems {
		c.tile(system, centres()[system.Hex])
	}
	c.arrows()
	for _, system := range systems {
		c.contents(system, centres()[system.Hex])
	}
	c.legend()
	return c.Canvas
}

// colour returns a race's colour, lightened to bear dark letters, or grey for nobody's.
func (c sheet) colour(race string) color.RGBA {
	i := slices.IndexFunc(c.Races, func(r Race) bool { return r.Name == race })
	if i < 0 {
		return draw.RGB(0xb9bdc7)
	}
	all := liveries()
	return draw.Mix(all[i%len(all)], bright, 14)
}

// hexagon paints a hex row by row, which is many times quicker than filling a path.
func (c sheet) hexagon(at draw.Point, inset int, ink color.RGBA) {
	x, y, reach := int(at.X), int(at.Y), apothem-inset
	for dy := -reach; dy <= reach; dy++ {
		half := (2*reach - max(dy, -dy)) * 1000 / 1732
		c.Wash(image.Rect(x-half, y+dy, x+half, y+dy+1), ink)
	}
}

func (c sheet) disc(at draw.Point, radius float64, ink color.RGBA) {
	c.DrawCircle(at.X, at.Y, radius)
	c.SetColor(ink)
	c.Fill()
}

// tile draws a hex's ground, its rim and the line that heads it.
func (c sheet) tile(s System, at draw.Point) {
	ground, rim, thick, note := space, seam, 2, ""
	switch {
	case s.Terrain == Vacant:
		ground, rim = night, space
	case s.Terrain == Open:
		ground, rim = night, draw.Mix(night, gold, 60)
	case s.Terrain != Space:
		ground, rim = draw.Mix(night, fire, 9), draw.Mix(night, fire, 42)
	case s.Home != "":
		ground, rim, thick, note = draw.Mix(space, c.colour(s.Home), 13), c.colour(s.Home), 4, s.Home+" home"
	case s.Hex == 0:
		ground, rim = draw.Mix(space, gold, 8), draw.Mix(space, gold, 60)
	}
	if s.Battle {
		rim, thick, note = fire, 6, "BATTLE"
	}
	c.hexagon(at, 2, rim)
	c.hexagon(at, 2+thick, ground)
	number, small := draw.Pen{Font: draw.Bold, Size: 17, Ink: bright}, draw.Pen{Font: draw.Bold, Size: 13, Ink: rim}
	label, note := strconv.Itoa(s.Hex), small.Fit(note, 92)
	if note != "" {
		note = "  " + note
	}
	left := shift(at, -float64(number.Width(label)+small.Width(note))/2, -89)
	c.Text(label, left, 0, number)
	c.Text(note, shift(left, float64(number.Width(label)), 1), 0, small)
	c.terrain(s, at)
}

func (c sheet) terrain(s System, at draw.Point) {
	caption := draw.Pen{Font: draw.Italic, Size: 15, Ink: dim}
	switch s.Terrain {
	case Asteroids:
		for i := range 22 {
			// A sunflower's spiral scatters the rocks evenly.
			turn, out := 2.4*float64(i+s.Hex), 17*math.Sqrt(float64(i)+0.5)
			c.DrawRegularPolygon(5+i%3, at.X+out*math.Cos(turn), at.Y-4+0.72*out*math.Sin(turn), float64(4+i*5%8), turn)
			c.SetColor(draw.Mix(rock, night, i*17%50))
			c.Fill()
		}
		c.Text("Asteroid field", shift(at, 0, 82), 0.5, caption)
	case Supernova:
		for i, rgb := range [...]uint32{0x3d1416, 0x7a2418, 0xc8481c, 0xf58a2a, 0xffd166, 0xfff8e0} {
			c.disc(shift(at, 0, -3), float64(66-10*i), draw.RGB(rgb))
		}
		c.Text("Supernova", shift(at, 0, 82), 0.5, caption)
	case Open:
		c.Text("open for a tile", at, 0.5, caption)
	case Space, Vacant:
	}
}

// wormhole draws rings and the wormhole's name.
func (c sheet) wormhole(name string, at draw.Point) {
	ink := violet
	if !strings.EqualFold(name, "alpha") {
		ink = draw.RGB(0x5eead4)
	}
	c.disc(at, 12, ink)
	c.disc(at, 10, night)
	c.disc(at, 7, ink)
	c.disc(at, 5, night)
	pen := draw.Pen{Font: draw.Italic, Size: 14, Ink: ink}
	c.Text(pen.Fit(name+" wormhole", 120), shift(at, 18, 0), 0, pen)
}

// legend fills the corners that the galaxy leaves, and the strip below it.
func (c sheet) legend() {
	title, text := draw.Pen{Font: draw.SmallCaps, Size: 32, Ink: gold}, draw.Pen{Size: 16, Ink: dim}
	c.Text(title.Fit(c.Title, 520), draw.Point{X: 24, Y: 40}, 0, title)
	subtitle := draw.Pen{Size: 22, Ink: bright}
	c.Text(subtitle.Fit(c.Subtitle, 370), draw.Point{X: 24, Y: 78}, 0, subtitle)
	for i, race := range c.Races {
		at := draw.Point{X: width - 250, Y: float64(32 + 28*i)}
		c.banner(race.Name, shift(at, 44, 0), 88, 15, c.colour(race.Name))
		c.Text(text.Fit(race.Note, 140), shift(at, 98, 0), 0, text)
	}

	sample := draw.Point{X: 44, Y: depth - 130}
	c.planet(Planet{Name: "Planet", Resources: 4, Influence: 2, Specialty: "green"}, sample, 150)
	c.Text("4 resources, 2 influence", shift(sample, -18, 36), 0, text)
	c.Text("The disc has its owner's colour.", shift(sample, -18, 60), 0, text)
	c.Text("A square is a specialty: Red, Green or Blue.", shift(sample, -18, 84), 0, text)

	c.Wash(image.Rect(0, depth+8, width, height), space)
	c.Text("Dn Dreadnought      Cv Carrier      Cr Cruiser      F Fighter      GF Ground Force      PDS Planetary Defense System",
		draw.Point{X: width / 2, Y: depth + 33}, 0.5, draw.Pen{Size: 17, Ink: bright})
	c.Text("A coloured bar is a fleet, and what follows + is aboard it. Arrows are the latest moves; dashed ones, retreats. Wormholes of one name are a move apart.",
		draw.Point{X: width / 2, Y: depth + 60}, 0.5, text)
}
