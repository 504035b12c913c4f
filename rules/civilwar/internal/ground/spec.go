package ground

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// A Spec is a scenario's map. Its hexes are the schematic's own, but for those in Align.
type Spec struct {
	Columns   int                `yaml:"columns" json:"columns"`
	Rows      int                `yaml:"rows" json:"rows"`
	Cost      int                `yaml:"cost" json:"cost"`   // to enter a plain hex; 0 stands for 2
	Sight     int                `yaml:"sight" json:"sight"` // in hexes; neighbours are always seen
	Roads     []Road             `yaml:"roads" json:"roads,omitempty"`
	Streams   []Water            `yaml:"streams" json:"streams,omitempty"`
	Creeks    []Water            `yaml:"creeks" json:"creeks,omitempty"`
	Ridges    []Ridge            `yaml:"ridges" json:"ridges,omitempty"`
	Terrain   []Patch            `yaml:"terrain" json:"terrain,omitempty"`
	Landmarks []Landmark         `yaml:"landmarks" json:"landmarks,omitempty"`
	Align     map[string]hex.Hex `yaml:"align" json:"align,omitempty"` // three landmarks' hexes in the computer game

	// GameNumbers is set if the hexes above are the computer game's own.
	GameNumbers bool `yaml:"-" json:"game_numbers,omitempty"`
	// Grid is the computer game's own map, which lies under all the rest.
	Grid *Grid `yaml:"-" json:"grid,omitempty"`
}

// A Road joins its points by straight lines and bridges whatever it crosses.
type Road struct {
	Name   string    `yaml:"name" json:"name,omitempty"`
	Trail  bool      `yaml:"trail" json:"trail,omitempty"`
	Points []hex.Hex `yaml:"points" json:"points"`
}

// Water is a stream, or a creek, which is crossed only by a road or at a ford.
type Water struct {
	Name   string    `yaml:"name" json:"name,omitempty"`
	Points []hex.Hex `yaml:"points" json:"points"`
	Fords  []hex.Hex `yaml:"fords" json:"fords,omitempty"`
}

// Relief is the height and cover of the hexes within Radius of somewhere.
type Relief struct {
	Level  int   `yaml:"level" json:"level,omitempty"`
	Cover  Cover `yaml:"cover" json:"cover,omitempty"`
	Radius int   `yaml:"radius" json:"radius,omitempty"`
}

// A Ridge is relief along joined points.
type Ridge struct {
	Name   string    `yaml:"name" json:"name,omitempty"`
	Points []hex.Hex `yaml:"points" json:"points"`
	Relief `yaml:",inline"`
}

// A Patch is relief about one hex.
type Patch struct {
	Hex    hex.Hex `yaml:"hex" json:"hex"`
	Relief `yaml:",inline"`
}

// A Landmark is a patch that players can name.
type Landmark struct {
	Name   string  `yaml:"name" json:"name"`
	Hex    hex.Hex `yaml:"hex" json:"hex"`
	Relief `yaml:",inline"`
}

// Cover is what stands on a hex: the name of one of covers, or nothing.
type Cover string

const (
	open = iota
	field
	town
	orchard
	woods
	rough
	marsh
	lake
)

var covers = []string{open: "clear", field: "field", town: "town", orchard: "orchard", woods: "woods", rough: "rough", marsh: "marsh", lake: "water"}

// Kind returns the cover's place in covers, or -1.
func (c Cover) Kind() int { return slices.Index(covers, strings.ToLower(string(c))) }

// The limits keep a map quick to lay out and small enough to mail.
const (
	mostHexesAcross = 300
	mostCost        = 12
	mostLevel       = 20
	mostRadius      = 30
	mostPoints      = 2000
)

// MostGameHexesAcross is the limit for a map in the computer game's numbers.
const MostGameHexesAcross = 2000

// Check records what is wrong with the map, which the file gives at path.
func (s Spec) Check(y *yamlfile.YAML, path string) {
	c := checker{s, y, path}
	most := mostHexesAcross
	if s.GameNumbers {
		most = MostGameHexesAcross
	}
	if min(s.Columns, s.Rows) < 1 || max(s.Columns, s.Rows) > most {
		y.Fault(path, `The map needs "columns" and "rows", each from 1 to %d.`, most)
		return
	}
	if s.Cost != 0 || y.Has(path+".cost") {
		c.between("", "cost", s.Cost, 1, mostCost)
	}
	c.between("", "sight", s.Sight, 0, 1000)
	points := len(s.Terrain) + len(s.Landmarks)
	for i, road := range s.Roads {
		points += c.course(item("roads", i), road.Points)
	}
	for i, stream := range s.Streams {
		points += c.course(item("streams", i), stream.Points)
		if len(stream.Fords) > 0 {
			c.fault(item("streams", i)+".fords", `A stream can be crossed anywhere. Remove "fords", or list it under "creeks".`)
		}
	}
	for i, creek := range s.Creeks {
		points += c.course(item("creeks", i), creek.Points) + len(creek.Fords)
	}
	for i, ridge := range s.Ridges {
		points += c.course(item("ridges", i), ridge.Points)
		c.relief(item("ridges", i), ridge.Relief)
	}
	for i, patch := range s.Terrain {
		c.patch(item("terrain", i), patch.Hex, patch.Relief)
	}
	if points > mostPoints {
		y.Fault(path, "The map has %d points, patches and landmarks; the most is %d.", points, mostPoints)
		return
	}
	c.fords()
	c.landmarks()
	c.align()
}

func (s *Spec) contains(h hex.Hex) bool {
	return h.Col >= 0 && h.Col < s.Columns && h.Row >= 0 && h.Row < s.Rows
}

func (s Spec) landmark(name string) int {
	return slices.IndexFunc(s.Landmarks, func(l Landmark) bool { return words.Fold(l.Name) == words.Fold(name) })
}

type checker struct {
	Spec
	y    *yamlfile.YAML
	path string
}

func item(list string, i int) string { return fmt.Sprintf(".%s.%d", list, i) }

func (c checker) fault(at, format string, args ...any) { c.y.Fault(c.path+at, format, args...) }

func (c checker) between(at, key string, n, least, most int) {
	if n < least || n > most {
		c.fault(at+"."+key, `"%s" must be from %d to %d, not %d.`, key, least, most, n)
	}
}

func (c checker) onMap(at string, h hex.Hex) {
	if !c.contains(h) {
		c.fault(at, "Hex %v is off the map, which runs from (0,0) to (%d,%d).", h, c.Columns-1, c.Rows-1)
	}
}

func (c checker) course(at string, points []hex.Hex) int {
	if len(points) < 2 {
		c.fault(at, `This needs two or more "points" to join, such as [[0, 5], [12, 9]].`)
	}
	for i, h := range points {
		c.onMap(at+item("points", i), h)
	}
	return len(points)
}

func (c checker) relief(at string, r Relief) {
	c.between(at, "level", r.Level, 0, mostLevel)
	c.between(at, "radius", r.Radius, 0, mostRadius)
	if r.Cover != "" && r.Cover.Kind() < 0 {
		c.fault(at+".cover", `There is no cover "%s". Write %s.`, r.Cover, words.Or(covers))
	}
}

func (c checker) patch(at string, h hex.Hex, r Relief) {
	if h == (hex.Hex{}) && !c.y.Has(c.path+at+".hex") {
		c.fault(at, `This needs a "hex", such as [12, 30].`)
	}
	c.onMap(at+".hex", h)
	c.relief(at, r)
}

func (c checker) fords() {
	for i, creek := range c.Creeks {
		if len(creek.Fords) == 0 || slices.ContainsFunc(creek.Points, func(h hex.Hex) bool { return !c.contains(h) }) {
			continue
		}
		bed := joined(changed(creek.Points, func(h *hex.Hex) { *h = c.place(*h) }))
		bed = changed(bed, func(h *hex.Hex) { h.Col -= c.firstColumn() })
		for j, ford := range creek.Fords {
			if len(bed) > 0 && !slices.Contains(bed, ford) {
				near := slices.MinFunc(bed, func(a, b hex.Hex) int { return hex.Distance(a, ford) - hex.Distance(b, ford) })
				c.fault(item("creeks", i)+item("fords", j), "The ford at %v is not on its creek, which passes through %v.", ford, near)
			}
		}
	}
}

func (c checker) landmarks() {
	named := map[string]bool{}
	for i, l := range c.Landmarks {
		at, name := item("landmarks", i), words.Fold(l.Name)
		c.patch(at, l.Hex, l.Relief)
		if name == "" {
			c.fault(at, `A landmark needs a "name". Ground without one goes under "terrain".`)
		} else if named[name] {
			c.fault(at, `There is already a landmark "%s". Give this one another name.`, l.Name)
		}
		named[name] = true
	}
}

func (c checker) align() {
	if len(c.Align) == 0 {
		return
	}
	known := true
	for _, name := range slices.Sorted(maps.Keys(c.Align)) {
		if c.landmark(name) < 0 {
			c.fault(".align."+name, `There is no landmark "%s" to align by. Use a name under "landmarks".`, name)
			known = false
		}
	}
	if len(c.Align) != 3 {
		c.fault(".align", `"align" needs the computer game's hexes for exactly three landmarks, not %d.`, len(c.Align))
	} else if known && c.alignment() == nil {
		c.fault(".align", "These three landmarks lie in one line, on this map or the computer game's. Choose three that make a wide triangle.")
	}
}
