package civilwar

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
)

// An attribute is something about a commander that the moderator can SET, and
// a column of the returns. Setting what show gave changes nothing.
type attribute struct {
	name string
	also []string
	flag bool // the name alone means yes
	show func(*game, *commander) string
	set  func(g *game, c *commander, typed string) error
}

var (
	hexAttribute      = &attribute{name: "hex", also: []string{"position", "location"}, show: showHex, set: setHex}
	superiorAttribute = &attribute{name: "reports to", show: showSuperior, set: setSuperior}

	attributes = []*attribute{
		hexAttribute,
		gradeAttribute("morale", func(c *commander) *string { return &c.Morale }, "C", []string{"A", "B", "C", "D", "E", "F"},
			map[string]string{}),
		gradeAttribute("fatigue", func(c *commander) *string { return &c.Fatigue }, fresh, []string{fresh, yellow, spent},
			map[string]string{"no": fresh, "fresh": fresh, "low": fresh, "medium": yellow, "maximum": spent}),
		numberAttribute("casualties", func(c *commander) *int { return &c.Casualties }, 100, "losses", "casualties %"),
		numberAttribute("disorganized", func(c *commander) *int { return &c.Disorganized }, 100, "disorganised", "disorg", "disrupted", "disorganized %"),
		flagAttribute("isolated", func(c *commander) *bool { return &c.Isolated }),
		flagAttribute("replacement", func(c *commander) *bool { return &c.Replacement }),
		numberAttribute("command points", func(c *commander) *int { return &c.CommandPoints }, mostCommandPoints, "cp", "points"),
		superiorAttribute,
	}
)

func gradeAttribute(name string, of func(*commander) *string, usual string, grades []string, synonyms map[string]string) *attribute {
	return &attribute{
		name: name,
		show: func(_ *game, c *commander) string { return cmp.Or(*of(c), usual) },
		set: func(_ *game, c *commander, typed string) error {
			grade, ok := words.NamesOf(grades...).Exact(cmp.Or(synonyms[words.Fold(typed)], typed))
			if !ok {
				return words.Refuse("For %s write %s, not %.40q.", name, words.Or(grades), typed)
			}
			if grade != cmp.Or(*of(c), usual) {
				*of(c) = grade
			}
			return nil
		},
	}
}

func numberAttribute(name string, of func(*commander) *int, most int, also ...string) *attribute {
	return &attribute{
		name: name, also: also,
		show: func(_ *game, c *commander) string { return strconv.Itoa(*of(c)) },
		set: func(_ *game, c *commander, typed string) error {
			digits := strings.TrimSpace(strings.TrimSuffix(typed, "%"))
			if at := strings.IndexAny(digits, ".,"); at > 0 && len(digits)-at <= len(".00") && strings.Trim(digits[at+1:], "0") == "" {
				digits = digits[:at] // a spreadsheet's 20.00
			}
			n, err := strconv.Atoi(digits)
			if err != nil || n < 0 || n > most || strings.HasPrefix(digits, "+") {
				return words.Refuse("For %s write a whole number from 0 to %d, not %.40q.", name, most, typed)
			}
			*of(c) = n
			return nil
		},
	}
}

func flagAttribute(name string, of func(*commander) *bool) *attribute {
	return &attribute{
		name: name, flag: true,
		show: func(_ *game, c *commander) string {
			if *of(c) {
				return "yes"
			}
			return "no"
		},
		set: func(_ *game, c *commander, typed string) error {
			yes := slices.Contains([]string{"yes", "y", "true", "on", "x", "1"}, words.Fold(typed))
			if !yes && !slices.Contains([]string{"no", "n", "false", "off", "0"}, words.Fold(typed)) {
				return words.Refuse("For %s write yes or no, not %.40q.", name, typed)
			}
			*of(c) = yes
			return nil
		},
	}
}

// screenHex spells a hex by the computer game's numbers.
func (g *game) screenHex(h hex.Hex) string {
	col, row := g.ground.Out(h)
	return fmt.Sprintf("(%d,%d)", col, row)
}

func showHex(g *game, c *commander) string {
	if !c.onMap() {
		return ""
	}
	return g.screenHex(c.Hex)
}

// setHex puts a commander on a hex or a landmark, if need be before his time.
func setHex(g *game, c *commander, typed string) error {
	// On a coarser map than ours, two of our hexes can share these numbers.
	if typed == showHex(g, c) {
		return nil
	}
	var landmarks words.Names[hex.Hex]
	for _, l := range g.ground.Landmarks {
		landmarks.Add(l.Hex, l.Name)
	}
	to, named := landmarks.Exact(typed)
	if !named {
		given, err := hex.Parse(typed)
		if err != nil {
			return words.Refuse("%.40q is no hex. Write its column and row, as in (14,31), or a landmark's name.", typed)
		}
		if given.String() == showHex(g, c) {
			return nil
		}
		if to = g.ground.In(given.Col, given.Row); !g.ground.Contains(to) {
			return words.Refuse("%s is off the map. A hex is (column,row), counted from 0.", given)
		}
	}
	if to != c.Hex || !c.onMap() {
		c.Hex, c.Arrival, c.Still = to, nil, 0
	}
	return nil
}

const noSuperior = "nobody"

func showSuperior(_ *game, c *commander) string { return cmp.Or(string(c.ReportsTo), noSuperior) }

func setSuperior(g *game, c *commander, typed string) error {
	if typed == showSuperior(g, c) {
		return nil
	}
	if words.Fold(typed) == noSuperior {
		c.ReportsTo = ""
		return nil
	}
	superior, err := directoryOf(g.Commanders).lookUp(typed)
	switch {
	case err != nil:
		return words.Refuse("%v", err)
	case c.Aide || superior.Aide:
		return words.Refuse("An aide has no place in the chain of command.")
	case superior.Side != c.Side:
		return words.Refuse("%s and %s are on different sides.", c.Name, superior.Name)
	case superior.Name == c.Name:
		return words.Refuse("%s cannot report to himself. For an independent command, write ASSIGN %[1]s TO nobody.", c.Name)
	case g.Commanders.commands(c.Name, superior.Name):
		return words.Refuse("%s is under %s, so the chain of command would run in a circle. First ASSIGN %[1]s to someone else.", superior.Name, c.Name)
	}
	c.ReportsTo = superior.Name
	return nil
}
