package tiller

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
)

// A Map is a .map file, in the computer game's numbers.
type Map struct {
	Columns, Rows int
	Grid          ground.Grid
	Landmarks     []ground.Landmark
	// Strange are the letters of cover that were taken for clear ground.
	Strange []string
}

// covers has the letters of both series.
var covers = map[byte]ground.Cover{
	' ': "clear", 'e': "field", 'd': "field", 'o': "orchard", 'f': "woods", 'r': "rough", 's': "marsh",
	'v': "town", 'b': "town", 'c': "town", 't': "town", 'w': "water", 'x': "water",
}

const mostLabels = 10_000

// ReadMap reads a .map file, and lays a scenario's bridges on it.
func ReadMap(data []byte, bridges []Bridge) (*Map, error) {
	f, err := open(data, mapKind)
	if err != nil {
		return nil, err
	}
	r := mapReader{file: f}
	for _, read := range []func() error{r.readSize, r.readCover, r.readLevels, r.readHexsides, r.readLabels} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	spans := map[hex.Hex]int{}
	for _, b := range bridges {
		spans[b.Hex] |= b.Sides & ground.AllSides
	}
	if len(spans) > 0 {
		r.Grid.Bridges = ground.NewLayer(r.Columns, r.Rows, func(h hex.Hex) int { return spans[h] })
	}
	return &r.Map, nil
}

type mapReader struct {
	*file
	Map
}

func (r *mapReader) readSize() error {
	fields, _ := r.fields()
	size, ok := integers(fields)
	if !ok || len(size) != 2 || min(size[0], size[1]) < 1 {
		return r.fault("should give the map's columns and rows")
	}
	if r.Columns, r.Rows = size[0], size[1]; max(r.Columns, r.Rows) > ground.MostGameHexesAcross {
		return r.fault("is over the limit of %d columns or rows", ground.MostGameHexesAcross)
	}
	// Lines of numbers of unknown meaning follow. Cover has no digits.
	for r.at < len(r.lines) && strings.ContainsAny(r.lines[r.at], "0123456789") && strings.Trim(r.lines[r.at], "0123456789-. \t") == "" {
		r.at++
	}
	return nil
}

// A grid has a character for each hex.
type grid []string

// at is blank past the end of a line, as an editor may have trimmed that.
func (g grid) at(h hex.Hex) byte {
	if h.Row >= len(g) || h.Col >= len(g[h.Row]) {
		return ' '
	}
	return g[h.Row][h.Col]
}

func (r *mapReader) readGrid(of string, allowed func(rune) bool) (grid, error) {
	g := make(grid, r.Rows)
	for row := range g {
		line, ok := r.line()
		if !ok {
			return nil, cutShort("in the grid of " + of)
		}
		g[row] = strings.TrimRight(line, " ")
		if len(g[row]) > r.Columns || strings.ContainsFunc(g[row], func(c rune) bool { return !allowed(c) }) {
			return nil, r.fault("should be row %d of the grid of %s, with one character for each of %d columns", row, of, r.Columns)
		}
	}
	return g, nil
}

func (r *mapReader) readCover() error {
	g, err := r.readGrid("cover", func(c rune) bool { return ' ' <= c && c <= '~' && (c < '0' || c > '9') })
	if err != nil {
		return err
	}
	var kinds [128]int
	for letter, cover := range covers {
		kinds[letter] = cover.Kind()
	}
	for letter := range byte(len(kinds)) {
		if covers[letter] == "" && slices.ContainsFunc(g, func(row string) bool { return strings.IndexByte(row, letter) >= 0 }) {
			r.Strange = append(r.Strange, strconv.Quote(string(letter)))
		}
	}
	r.Grid.Cover = ground.NewLayer(r.Columns, r.Rows, func(h hex.Hex) int { return kinds[g.at(h)] })
	return nil
}

func (r *mapReader) readLevels() error {
	const levels = "0123456789abcdefghijklmnopqrstuvwxyz"
	above := r.at
	g, err := r.readGrid("levels", func(c rune) bool { return strings.ContainsRune(levels, c) })
	if err != nil {
		return err
	}
	if short := slices.IndexFunc(g, func(row string) bool { return len(row) < r.Columns }); short >= 0 {
		r.at = above + short + 1
		return r.fault("should give a level for each of %d columns", r.Columns)
	}
	r.Grid.Levels = ground.NewLayer(r.Columns, r.Rows, func(h hex.Hex) int { return strings.IndexByte(levels, g.at(h)) })
	return nil
}

// readHexsides keeps the first six layers. What the others mean is unconfirmed.
func (r *mapReader) readHexsides() error {
	const trail, road, pike, railway, stream, creek = 0, 1, 2, 3, 4, 5
	var layers [6]grid
	for n := 0; ; n++ {
		above := r.at
		fields, _ := r.fields()
		if slices.Equal(fields, []string{"0"}) {
			continue
		} else if !slices.Equal(fields, []string{"1"}) {
			r.at = above
			break
		}
		g, err := r.readGrid("hexsides", func(c rune) bool { return ' ' <= c && (c <= ' '+ground.AllSides || n >= len(layers)) })
		if err != nil {
			return err
		}
		if n < len(layers) {
			layers[n] = g
		}
	}
	sides := func(a, b grid) ground.Layer {
		return ground.NewLayer(r.Columns, r.Rows, func(h hex.Hex) int { return int((a.at(h) - ' ') | (b.at(h) - ' ')) })
	}
	r.Grid.Roads, r.Grid.Trails = sides(layers[road], layers[pike]), sides(layers[trail], layers[railway])
	r.Grid.Streams, r.Grid.Creeks = sides(layers[stream], nil), sides(layers[creek], nil)
	return nil
}

func (r *mapReader) readLabels() error {
	const nameField = 5
	named := map[string]bool{"": true}
	for fields, ok := r.fields(); ok; fields, ok = r.fields() {
		if _, numeric := readNumbers(fields, 2, 3); !numeric {
			return r.fault("should be a label: a column, a row, three numbers and a name")
		}
		col, wellCol := nearest(fields[0], r.Columns)
		row, wellRow := nearest(fields[1], r.Rows)
		switch name := strings.Join(fields[nameField:], " "); {
		case !wellCol || !wellRow:
			return r.fault("should begin with a label's column and row")
		case len(r.Landmarks) == mostLabels:
			return r.fault("is over the limit of %d labels", mostLabels)
		case !named[words.Fold(name)]:
			named[words.Fold(name)] = true
			r.Landmarks = append(r.Landmarks, ground.Landmark{Name: name, Hex: hex.Hex{Col: col, Row: row}})
		}
	}
	return nil
}

// nearest rounds a label's column or row to one of so many.
func nearest(field string, of int) (int, bool) {
	x, err := strconv.ParseFloat(field, 64)
	return int(math.Round(min(max(x, 0), float64(of-1)))), err == nil && !math.IsNaN(x)
}
