package moderator

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A valueCorrection sets a planet's printed resources or influence.
type valueCorrection struct {
	planet, what string
	value        int
}

func readValue(v *state.View, l *rules.Line) ([]rules.Order, error) {
	p, err := v.FindPlanet(l.Get("planet"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	c := valueCorrection{planet: p.Name, what: "influence"}
	if l.Has("RESOURCES") {
		c.what = "resources"
	}
	if c.value, err = strconv.Atoi(l.Get("number")); err != nil || c.value < 0 || c.value > box.MostValue {
		return nil, words.Refuse("A planet's %s must be a whole number from 0 to %d.", c.what, box.MostValue)
	}
	return state.One(c)
}

func (valueCorrection) Slot() rules.Slot { return rules.Setting() }

func (c valueCorrection) String() string {
	return fmt.Sprintf("SET %s %s %d", c.planet, strings.ToUpper(c.what), c.value)
}

func (c valueCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	p := g.Planet(c.planet)
	printed := &p.Influence
	if c.what == "resources" {
		printed = &p.Resources
	}
	had := *printed
	*printed = c.value
	return logCorrection(g, "sets the %s of %s from %d to %d", c.what, p.Name, had, c.value)
}

type specialtyCorrection struct {
	planet string
	colour box.Colour
}

func readSpecialty(v *state.View, l *rules.Line) ([]rules.Order, error) {
	p, err := v.FindPlanet(l.Get("planet"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	colours := words.NamesOf(box.Colours()...)
	colours.Add("", "none")
	colour, err := colours.Find("colour", l.Get("colour"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return state.One(specialtyCorrection{p.Name, colour})
}

func (specialtyCorrection) Slot() rules.Slot { return rules.Setting() }

func (c specialtyCorrection) String() string {
	return fmt.Sprintf("SET %s SPECIALTY %s", c.planet, cmp.Or(c.colour, "none"))
}

func (c specialtyCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	g.Planet(c.planet).Specialty = c.colour
	return logCorrection(g, "sets the specialty of %s to %s", c.planet, cmp.Or(c.colour, "none"))
}
