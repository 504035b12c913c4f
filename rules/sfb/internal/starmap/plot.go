package starmap

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"example.org/umpire/rules"
)

// A Counter is a ship on the map.
type Counter struct {
	Name rules.Seat
	Side int // among the plot's sides
	Position
}

// A Plot is a map and the ships on it.
type Plot struct {
	Size     Size
	Sides    []string
	Counters []Counter
}

// Positions encodes in JSON as each ship's hex, facing and speed.
type Positions []Counter

// MarshalJSON writes {"Kongo": {"hex": "1701", "facing": "D", "speed": 16}}.
func (counters Positions) MarshalJSON() ([]byte, error) {
	byName := map[rules.Seat]Position{}
	for _, c := range counters {
		byName[c.Name] = Position{Hex: c.Hex, Facing: c.Facing, Speed: c.Speed}
	}
	return json.Marshal(byName)
}

// Ranges encodes in JSON as the range of each pair, both ways.
type Ranges []Counter

// MarshalJSON writes {"Kongo": {"Talon": 33}, "Talon": {"Kongo": 33}}.
func (counters Ranges) MarshalJSON() ([]byte, error) {
	ranges := map[rules.Seat]map[rules.Seat]int{}
	for _, from := range counters {
		ranges[from.Name] = map[rules.Seat]int{}
		for _, to := range counters {
			if to.Name != from.Name {
				ranges[from.Name][to.Name] = Range(from.Hex, to.Hex)
			}
		}
	}
	return json.Marshal(ranges)
}

// Write adds the table of positions, the range chart and the map, unless there is no ship to show.
func (p Plot) Write(d *rules.Document, pictures Pictures) {
	if len(p.Counters) == 0 {
		return
	}
	d.Subheading("Positions")
	p.writePositions(d)
	if len(p.Counters) > 1 {
		d.Subheading("Ranges")
		p.writeRanges(d)
	}
	d.Picture("map.png", "The map, with the ships as in the table of positions", pictures.of(p))
}

func (p Plot) writePositions(d *rules.Document) {
	headings := []string{"Ship", "Side", "Hex", "Facing", "Speed"}
	anyHidden := slices.ContainsFunc(p.Counters, func(c Counter) bool { return c.Hidden })
	if anyHidden {
		headings = append(headings, "Seen by")
	}
	var rows [][]string
	for _, c := range p.Counters {
		seenBy := "all"
		if c.Hidden {
			seenBy = "own side"
		}
		row := []string{string(c.Name), p.Sides[c.Side], string(c.Hex), c.Facing, strconv.Itoa(c.Speed), seenBy}
		rows = append(rows, row[:len(headings)])
	}
	d.Table(headings, rows)
}

// writeRanges heads the columns with names if a line of mail has room for
// them. Otherwise it numbers the ships, and cuts the chart into parts that fit.
func (p Plot) writeRanges(d *rules.Document) {
	const line, gutter, numberedColumns = 72, 2, 12
	labels, headings := make([]string, len(p.Counters)), make([]string, len(p.Counters))
	longest, total := 0, 0
	for i, c := range p.Counters {
		labels[i], headings[i] = string(c.Name), string(c.Name)
		width := utf8.RuneCountInString(labels[i])
		longest, total = max(longest, width), total+gutter+width
	}
	perTable := len(p.Counters)
	if longest+total > line {
		perTable = numberedColumns
		for i := range p.Counters {
			labels[i], headings[i] = fmt.Sprintf("%d. %s", i+1, labels[i]), strconv.Itoa(i+1)
		}
	}
	for first := 0; first < len(p.Counters); first += perTable {
		last := min(first+perTable, len(p.Counters))
		rows := make([][]string, len(p.Counters))
		for i, from := range p.Counters {
			rows[i] = []string{labels[i]}
			for _, to := range p.Counters[first:last] {
				cell := ""
				if to.Name != from.Name {
					cell = strconv.Itoa(Range(from.Hex, to.Hex))
				}
				rows[i] = append(rows[i], cell)
			}
		}
		d.Table(append([]string{"From"}, headings[first:last]...), rows)
	}
}

// Pictures keeps the maps that have been drawn, as a whole side is sent the same one.
type Pictures map[string][]byte

func (drawn Pictures) of(p Plot) []byte {
	key := fmt.Sprintf("%#v", p)
	if drawn[key] == nil {
		drawn[key] = p.draw()
	}
	return drawn[key]
}
