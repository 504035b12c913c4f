package state

import (
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// FindRace reads a race in play, by its own name or its seat's.
func (g *Game) FindRace(typed string) (*Race, error) {
	var names words.Names[*Race]
	for _, r := range g.Races {
		names.Add(r, r.String(), string(r.Seat))
		names.Add(r, OtherNames(g, r)...)
	}
	r, err := names.Find("race", typed)
	if err == nil && r.Out {
		return nil, words.Refuse("%s is out of the game.", r)
	}
	return r, err
}

// OtherNames returns a race's full title and the other ways to spell it.
func OtherNames(g *Game, r *Race) []string {
	nature, drawn := g.Box.Race(r.Name)
	if !drawn {
		return nil
	}
	return append([]string{nature.Title}, nature.Spellings...)
}

// FindPlanet reads a planet's name.
func (g *Game) FindPlanet(typed string) (*Planet, error) {
	var names words.Names[*Planet]
	for _, p := range g.Planets() {
		names.Add(p, p.Name)
	}
	return names.Find("planet", typed)
}

// FindSystem reads any of a system's planets, "7" or "hex 7".
func (g *Game) FindSystem(typed string) (*System, error) {
	number := strings.Trim(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "hex"), " #")
	if hex, err := strconv.Atoi(number); err == nil {
		if s := g.System(hex); s != nil {
			return s, nil
		}
		return nil, words.Refuse("There is no system in hex %d. The map shows each hex's number.", hex)
	}
	p, err := g.FindPlanet(typed)
	if err != nil {
		return nil, err
	}
	return g.System(p.Hex), nil
}

// FindTechnology reads a technology's name.
func (g *Game) FindTechnology(typed string) (box.Technology, error) {
	var names words.Names[string]
	for _, t := range g.Box.Technologies {
		names.Add(t.Name, append([]string{t.Name}, t.Spellings...)...)
	}
	name, err := names.Find("technology", typed)
	t, _ := g.Box.Technology(name)
	return t, err
}

// UsedTechnology reads the technology of a USE line, and leaves the line to
// other forms unless it gives the ability.
func UsedTechnology(v *View, l *rules.Line, ability func(box.Effects) bool) (string, error) {
	t, err := v.FindTechnology(l.Get("technology"))
	if err != nil || !ability(t.Effects) {
		return "", rules.ErrOther
	}
	return t.Name, nil
}

// FindCard reads the name of any action card in the box.
func (g *Game) FindCard(typed string) (box.ActionCard, error) {
	var names words.Names[string]
	for _, c := range g.Box.Actions {
		names.Add(c.Name, append([]string{c.Name}, c.Spellings...)...)
	}
	name, err := names.Find("action card", typed)
	c, _ := g.Box.ActionCard(name)
	return c, err
}

// CardNames returns the names of all action cards in the box.
func CardNames(g *Game) words.Names[string] {
	var names words.Names[string]
	for _, c := range g.Box.Actions {
		names.Add(c.Name, append([]string{c.Name}, c.Spellings...)...)
	}
	return names
}

// FindAgenda reads the name of any political card that is in the game.
func (g *Game) FindAgenda(typed string) (string, error) {
	var names words.Names[string]
	for _, c := range g.Box.Political {
		if c.Copies > 0 {
			names.Add(c.Name, c.Name)
		}
	}
	return names.Find("political card", typed)
}
