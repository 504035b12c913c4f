package civilwar

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
		followsAttribute,
		arrivalAttribute,
		eliminatedAttribute,
	}
)

// spell writes a value as SET takes it.
func (a *attribute) spell(value string) string {
	switch {
	case a.flag && value == "yes":
		return a.name
	case a.flag && value == "no":
		return "not " + a.name
	}
	return a.name + " " + value
}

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
			n, err := wholeNumber(strings.TrimSuffix(typed, "%"))
			if err != nil || n > most {
				return words.Refuse("For %s write a whole number from 0 to %d, not %.40q.", name, most, typed)
			}
			*of(c) = n
			return nil
		},
	}
}

func wholeNumber(typed string) (int, error) {
	n, err := strconv.ParseUint(withoutDecimals(typed), 10, 31)
	return int(n), err
}

// withoutDecimals makes 20 of a spreadsheet's 20.00.
func withoutDecimals(typed string) string {
	digits := strings.TrimSpace(typed)
	if at := strings.IndexAny(digits, ".,"); at > 0 && len(digits)-at <= len(".00") && strings.Trim(digits[at+1:], "0") == "" {
		return digits[:at]
	}
	return digits
}

func flagAttribute(name string, of func(*commander) *bool) *attribute {
	return &attribute{
		name: name, flag: true,
		show: func(_ *game, c *commander) string { return showFlag(*of(c)) },
		set: func(_ *game, c *commander, typed string) error {
			yes, ok := yesOrNo(typed)
			if !ok {
				return words.Refuse("For %s write yes or no, not %.40q.", name, typed)
			}
			*of(c) = yes
			return nil
		},
	}
}

func yesOrNo(typed string) (yes, ok bool) {
	yes = slices.Contains([]string{"yes", "y", "true", "on", "x", "1"}, words.Fold(typed))
	return yes, yes || slices.Contains([]string{"no", "n", "false", "off", "0"}, words.Fold(typed))
}

func showFlag(set bool) string {
	if set {
		return "yes"
	}
	return "no"
}

const noSuperior = "nobody"

func showSuperior(_ *game, c *commander) string { return cmp.Or(string(c.ReportsTo), noSuperior) }

func setSuperior(g *game, c *commander, typed string) error {
	if c.Follows = false; typed == showSuperior(g, c) {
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
	case superior.Eliminated:
		return errEliminated(superior)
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
