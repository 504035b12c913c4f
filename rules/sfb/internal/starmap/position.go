// Package starmap is the hex map of Star Fleet Battles: it reads positions,
// works out ranges, and shows both as tables and as a picture.
//
// It knows nothing of secrets, and shows every ship that it is given. Only
// reading a position can fail, with a refusal that says what to write.
package starmap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Size is how far a map reaches.
type Size struct {
	Columns int `json:"columns" yaml:"columns"`
	Rows    int `json:"rows"    yaml:"rows"`
}

// Standard is the size of the game's own map.
var Standard = Size{Columns: 42, Rows: 30}

// Longest is the most columns or rows that a hex's four digits can number.
const Longest = 99

const (
	facings  = "ABCDEF" // clockwise from the top
	topSpeed = 31
)

// A Hex is four digits: the column and then the row, each counted from 01.
type Hex string

func hexAt(h hex.Hex) Hex { return Hex(fmt.Sprintf("%02d%02d", h.Col+1, h.Row+1)) }

// onGrid counts from 0, which puts the even columns half a hex lower.
func (h Hex) onGrid() hex.Hex {
	n, _ := strconv.Atoi(string(h))
	return hex.Hex{Col: n/100 - 1, Row: n%100 - 1}
}

// Range is the fewest moves from one hex to another.
func Range(from, to Hex) int { return hex.Distance(from.onGrid(), to.onGrid()) }

func (s Size) holds(h hex.Hex) bool {
	return 0 <= h.Col && h.Col < s.Columns && 0 <= h.Row && h.Row < s.Rows
}

// A Position is where a ship is, and how it is moving.
type Position struct {
	Hex    Hex    `json:"hex"`
	Facing string `json:"facing"`
	Speed  int    `json:"speed"`
	Hidden bool   `json:"hidden,omitempty"` // from all but its own side
}

// String is what Read reads.
func (p Position) String() string {
	text := fmt.Sprintf("%s %s %d", p.Hex, p.Facing, p.Speed)
	if p.Hidden {
		text += " HIDDEN"
	}
	return text
}

var (
	part    = lazy.Regexp(`-?\d+(?:\.\d+)?|\pL+|[^\s,;:./()*]`)
	fillers = strings.Fields("AT IN HEX FACING HEADING DIRECTION SPEED SPD")
)

const example = `Write the hex, the facing and the speed, as in "1701 D 16".`

// Read reads "1701 D 16", "1701D" or "hex 1701, facing D, speed 16, hidden".
// If the text has no speed, the position has lastSpeed.
func (s Size) Read(text string, lastSpeed int) (Position, error) {
	parts := part().FindAllString(strings.ToUpper(words.Straighten(text)), -1)
	parts = slices.DeleteFunc(parts, func(word string) bool { return slices.Contains(fillers, word) })
	p := Position{Speed: lastSpeed}
	if last := len(parts) - 1; last >= 0 && parts[last] == "HIDDEN" {
		p.Hidden, parts = true, parts[:last]
	}
	if slices.Contains(parts, "HIDDEN") {
		return p, words.Refuse("HIDDEN must be the last word of the position.")
	}
	if len(parts) == 0 {
		return p, words.Refuse("The hex is missing. %s", example)
	}
	switch p.Hex = Hex(parts[0]); {
	case len(p.Hex) != 4 || strings.Trim(parts[0], "0123456789") != "":
		return p, words.Refuse(`"%s" is no hex. A hex is four digits, column and then row, such as 0105.`, words.Clip(parts[0]))
	case !s.holds(p.Hex.onGrid()):
		return p, words.Refuse("Hex %s is off the map, which runs from 0101 to %02d%02d.", p.Hex, s.Columns, s.Rows)
	case len(parts) == 1:
		return p, words.Refuse("The facing is missing. %s", example)
	}
	if p.Facing = parts[1]; len(p.Facing) != 1 || !strings.Contains(facings, p.Facing) {
		return p, words.Refuse(`A facing is a letter from A to F, not "%s". %s`, words.Clip(p.Facing), example)
	}
	if len(parts) > 2 {
		var err error
		if p.Speed, err = strconv.Atoi(parts[2]); err != nil || p.Speed < 0 || p.Speed > topSpeed {
			return p, words.Refuse(`A speed is a whole number from 0 to %d, not "%s".`, topSpeed, words.Clip(parts[2]))
		}
	}
	if len(parts) > 3 {
		return p, words.Refuse(`Only HIDDEN may follow the speed, not "%s". Give each ship a line of its own.`, words.Clip(parts[3]))
	}
	return p, nil
}
