package sfb

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A squadron is a leader, listed first, and one or more other ships (PBC4.1).
type squadron struct {
	Name  string       `json:"name"`
	Side  string       `json:"side"`
	Ships []rules.Seat `json:"ships"`
}

var errSquadronOfOne = words.Refuse("A squadron is a leader and at least one other ship (PBC4.1). Add a ship to it.")

func (q squadron) has(name rules.Seat) bool { return slices.Contains(q.Ships, name) }

func (q squadron) namesake(other squadron) bool {
	return q.Side == other.Side && words.Fold(q.Name) == words.Fold(other.Name)
}

func (q squadron) String() string {
	return fmt.Sprintf("%s squadron: %s leads %s", q.Name, q.Ships[0], words.And(q.Ships[1:]))
}

// A squadron's name is printed among Umpire's own words, so it is only a name.
var squadronName = lazy.Regexp(`^[\pL\pN][\pL\pN\pM '’./#&-]{0,29}$`)

func checkSquadronName(name string) error {
	switch {
	case !squadronName().MatchString(name):
		return words.Refuse("A squadron needs a name of up to 30 letters and digits, such as Red.")
	case slices.Contains(reservedNames, words.Fold(name)):
		return words.Refuse("%q has a meaning of its own in orders. Give the squadron another name.", name)
	}
	return nil
}

// A chain is one side's chain of command. Nobody succeeds to the post of a
// lost ship, as squadrons are fixed before the battle (PBC4.1).
type chain struct {
	Flagship  rules.Seat   `json:"flagship"`
	Squadrons []squadron   `json:"squadrons,omitempty"`
	Command   []rules.Seat `json:"command_squadron,omitempty"`
}

func (b battle) chain(s side) chain {
	c := chain{Flagship: s.Flagship}
	command := []rules.Seat{s.Flagship}
	for _, q := range b.squadrons {
		if q.Side != s.Name {
			continue
		}
		if c.Squadrons = append(c.Squadrons, q); q.Ships[0] != s.Flagship {
			command = append(command, q.Ships[0])
		}
	}
	if s.CommandSquadron && len(command) > 1 {
		c.Command = command // PBC4.2
	}
	return c
}

func (c chain) squadronOf(name rules.Seat) (squadron, bool) {
	if i := slices.IndexFunc(c.Squadrons, func(q squadron) bool { return q.has(name) }); i >= 0 {
		return c.Squadrons[i], true
	}
	return squadron{}, false
}

func (c chain) lines() []string {
	lines := []string{"Flagship: " + string(c.Flagship)}
	if len(c.Command) > 0 {
		lines = append(lines, "Command squadron: "+words.And(c.Command))
	}
	for _, q := range c.Squadrons {
		lines = append(lines, q.String())
	}
	return lines
}

// A regroup forms a squadron or, with no ships, disbands it.
type regroup squadron

func (regroup) Slot() rules.Slot { return rules.Setting() }

func (r regroup) String() string {
	if len(r.Ships) == 0 {
		return "DISBAND SQUADRON " + r.Name
	}
	return "FORM SQUADRON " + r.Name + ": " + commas(r.Ships)
}

// apply takes the ships out of their old squadrons, as none may be in two (PBC4.3).
func (r regroup) apply(g *game) (string, error) {
	var kept []squadron
	var said []string
	for _, old := range g.Squadrons {
		left := squadron{old.Name, old.Side, without(old.Ships, r.Ships...)}
		switch {
		case old.namesake(squadron(r)):
		case len(left.Ships) == len(old.Ships):
			kept = append(kept, old)
		case len(left.Ships) < 2:
			said = append(said, old.Name+" squadron has too few ships left, and is disbanded.")
		default:
			kept, said = append(kept, left), append(said, left.String()+".")
		}
	}
	if g.Squadrons = kept; len(r.Ships) == 0 {
		return r.Name + " squadron is disbanded.", nil
	}
	g.Squadrons = append(g.Squadrons, squadron(r))
	return strings.Join(append([]string{squadron(r).String() + "."}, said...), " "), nil
}

func (c *captain) closedToRegrouping() error {
	switch {
	case c.Duel:
		return words.Refuse("A duel has no radios, and so no use for squadrons.")
	case c.Clock.Phase != briefing:
		return words.Refuse("Squadrons are fixed once the battle begins (PBC4.1).")
	case c.Ship.Name != c.Chain.Flagship:
		return words.Refuse("Only the flagship regroups the fleet. Ask %s with PRESS.", c.Chain.Flagship)
	}
	return nil
}

func (c *captain) squadronForms() []rules.Form {
	closed := c.closedToRegrouping()
	return []rules.Form{{
		Pattern: "FORM SQUADRON <name>: <ships...>", Read: c.readForm,
		Help: helpUnless(closed, "Forms a squadron, leader first. Its ships leave their old squadrons."),
	}, {
		Pattern: "DISBAND SQUADRON <name>", Read: c.readDisband,
		Help: helpUnless(closed, "Breaks a squadron up."),
	}}
}

func (c *captain) readForm(l *rules.Line) ([]rules.Order, error) {
	if err := c.closedToRegrouping(); err != nil {
		return nil, err
	}
	r := regroup{Name: l.Get("name"), Side: c.Condition.Side}
	if err := checkSquadronName(r.Name); err != nil {
		return nil, err
	}
	typed := l.Get("ships")
	if strings.HasSuffix(typed, ",") {
		typed += strings.Join(l.Paragraph(), " ")
	}
	ships, err := findAll(words.NamesOf(c.company.Known...), "ship of your side", typed)
	switch {
	case err != nil:
		return nil, surely(err)
	case len(ships) < 2:
		return nil, errSquadronOfOne
	}
	r.Ships = ships
	return []rules.Order{r}, nil
}

func (c *captain) readDisband(l *rules.Line) ([]rules.Order, error) {
	if err := c.closedToRegrouping(); err != nil {
		return nil, err
	}
	var names words.Names[string]
	for _, q := range c.Chain.Squadrons {
		names.Add(q.Name, q.Name)
	}
	name, err := names.Find("squadron", l.Get("name"))
	if err != nil {
		return nil, surely(err)
	}
	return []rules.Order{regroup{Name: name, Side: c.Condition.Side}}, nil
}
