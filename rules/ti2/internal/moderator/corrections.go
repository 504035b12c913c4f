package moderator

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

const correctionCause = "the moderator's correction"

// A correction names the race that it is made to, and whether it takes away.
type correction struct {
	seat rules.Seat
	name string
	take bool
}

func (correction) Slot() rules.Slot { return rules.AtOnce() }

func (c correction) either(giving, taking string) string {
	if c.take {
		return taking
	}
	return giving
}

func correcting(v *state.View, read func(*state.View, *rules.Line, correction) (rules.Order, error)) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) {
		r, err := v.FindRace(l.Get("race"))
		if err != nil {
			return nil, words.Doubt("%v", err)
		}
		o, err := read(v, l, correction{r.Seat, r.String(), l.Has("TAKE") || l.Has("REMOVE")})
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		return state.One(o)
	}
}

// logCorrection logs a correction, and mails it to everyone.
func logCorrection(g *state.Game, format string, args ...any) (string, error) {
	said, err := tellCorrection(g, format, args...)
	g.News("%s", said)
	return said, err
}

// tellCorrection only mails it, which is enough for one that is logged already.
func tellCorrection(g *state.Game, format string, args ...any) (string, error) {
	said := "The moderator " + fmt.Sprintf(format, args...) + "."
	g.Notify(g.Living(), "A correction", "%s", said)
	return said, nil
}

type creditsCorrection struct {
	correction
	credits int
}

func readCredits(_ *state.View, l *rules.Line, c correction) (rules.Order, error) {
	n, err := strconv.Atoi(l.Get("number"))
	if err != nil || n < 0 || n > politics.MostCreditsNamed {
		return nil, words.Refuse("Credits are a whole number from 0 to %d.", politics.MostCreditsNamed)
	}
	return creditsCorrection{c, n}, nil
}

func (creditsCorrection) Slot() rules.Slot { return rules.Setting() }
func (c creditsCorrection) String() string {
	return fmt.Sprintf("SET %s CREDITS %d", c.name, c.credits)
}

func (c creditsCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	r := g.Race(c.seat)
	had := r.Credits
	g.Gain(r, c.credits-had, correctionCause)
	return tellCorrection(g, "sets the credits of %s from %d to %d", r, had, c.credits)
}

type rankCorrection struct {
	correction
	rank  int
	title string
}

func readRank(v *state.View, l *rules.Line, c correction) (rules.Order, error) {
	var names words.Names[int]
	for i, rank := range v.Box.Progression {
		names.Add(i, rank.Name)
	}
	i, err := names.Find("rank", l.Get("rank"))
	return rankCorrection{c, i, v.Box.Progression[i].Name}, err
}

func (rankCorrection) Slot() rules.Slot { return rules.Setting() }
func (c rankCorrection) String() string { return "SET " + c.name + " RANK " + c.title }

func (c rankCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	r := g.Race(c.seat)
	r.Rank = c.rank
	if c.rank == len(g.Box.Progression)-1 {
		state.Finish(g, r)
	}
	return logCorrection(g, "sets the rank of %s to %s", r, c.title)
}

// readAward reads what GIVE or TAKE names. A keyword is needed only for a name
// that is both a card and a technology.
func readAward(v *state.View, l *rules.Line, c correction) (rules.Order, error) {
	what := l.Get("what")
	things, goodsErr := politics.ReadGoods(what, state.CardNames(v.Game))
	t, technologyErr := v.FindTechnology(what)
	p, planetErr := v.FindPlanet(what)
	found := len(find.All([]error{goodsErr, technologyErr, planetErr}, func(err error) bool { return err == nil }))
	keyword := l.Has("CARD") || l.Has("TECHNOLOGY") || l.Has("PLANET")
	switch {
	case !keyword && found > 1:
		return nil, words.Refuse("That name could mean several things. Put CARD, TECHNOLOGY or PLANET before it.")
	case !keyword && found == 0:
		return nil, words.Refuse("%v For anything else, put TECHNOLOGY or PLANET before the name.", goodsErr)
	case l.Has("TECHNOLOGY"), !keyword && technologyErr == nil:
		return technologyCorrection{c, t.Name}, technologyErr
	case l.Has("PLANET") && planetErr != nil:
		return nil, planetErr
	case l.Has("PLANET"), !keyword && planetErr == nil:
		return planetCorrection{c, p.Name}, nil
	case goodsErr == nil && things.Empty():
		return nil, words.Refuse("Name credits, action cards, a technology or a planet.")
	}
	return goodsCorrection{c, things}, goodsErr
}

type goodsCorrection struct {
	correction
	things state.Goods
}

func (c goodsCorrection) String() string {
	if c.things.Credits == 0 {
		return fmt.Sprintf("%s %s CARD %s", c.either("GIVE", "TAKE"), c.name, c.things)
	}
	return fmt.Sprintf("%s %s %s", c.either("GIVE", "TAKE"), c.name, c.things)
}

func (c goodsCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	r := g.Race(c.seat)
	if c.take {
		if c.things.HeldBy(r) != nil {
			return "", words.Refuse("%s has only %s.", r, state.Goods{Credits: r.Credits, Cards: r.Hand})
		}
		g.Pay(r, c.things.Credits, correctionCause)
		for _, card := range c.things.Cards {
			g.DiscardCard(r, card, correctionCause)
		}
		return tellCorrection(g, "takes %s from %s", c.things.FaceDown(), r)
	}
	if card, lacks := state.Lacking(slices.Concat(g.ActionDiscards, g.Hidden.ActionDeck), c.things.Cards); lacks {
		return "", words.Refuse("The deck and the discards have too few copies of %s. TAKE one from a hand first.", card)
	}
	g.Gain(r, c.things.Credits, correctionCause)
	for _, card := range c.things.Cards {
		state.PullCard(card, &g.ActionDiscards, &g.Hidden.ActionDeck)
		g.GiveCard(r, card, correctionCause)
	}
	return tellCorrection(g, "gives %s %s", r, c.things.FaceDown())
}

type technologyCorrection struct {
	correction
	technology string
}

func (c technologyCorrection) String() string {
	return c.either("GIVE ", "TAKE ") + c.name + " TECHNOLOGY " + c.technology
}

func (c technologyCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	r := g.Race(c.seat)
	if r.Has(c.technology) != c.take {
		return "", words.Refuse("%s %s %s.", r, c.either("already has", "does not have"), c.technology)
	}
	if c.take {
		state.PullCard(c.technology, &r.Technologies)
		return logCorrection(g, "takes the technology %s from %s", c.technology, r)
	}
	r.Technologies = append(r.Technologies, c.technology)
	return logCorrection(g, "gives %s the technology %s", r, c.technology)
}

type planetCorrection struct {
	correction
	planet string
}

func (c planetCorrection) String() string {
	return c.either("GIVE ", "TAKE ") + c.name + " PLANET " + c.planet
}

func (c planetCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	p := g.Planet(c.planet)
	if (p.Owner == c.seat) != c.take {
		return "", words.Refuse("%s %s %s.", c.name, c.either("already holds", "does not hold"), p.Name)
	}
	if there := find.All(g.Units, func(u *state.Unit) bool { return u.Planet == p.Name }); len(there) > 0 {
		return "", words.Refuse("Units stand there. First write: REMOVE %s %s AT %s", g.NameOf(p.Owner), state.ForceOf(there), p.Name)
	}
	if c.take {
		p.Owner = ""
		return logCorrection(g, "takes %s from %s, leaving it neutral", p.Name, c.name)
	}
	p.Owner = c.seat
	said, err := logCorrection(g, "gives %s the planet %s", c.name, p.Name)
	state.JudgeMilitaryWin(g) // but nobody is put out, as more corrections may follow
	return said, err
}

type unitsCorrection struct {
	correction
	units  state.Force
	hex    int
	planet string // "" if the place was given by its number
}

func readUnits(v *state.View, l *rules.Line, c correction) (rules.Order, error) {
	units, err := state.ReadForce(l.Get("units"))
	if err != nil {
		return nil, err
	}
	if p, err := v.FindPlanet(l.Get("place")); err == nil {
		return unitsCorrection{c, units, p.Hex, p.Name}, nil
	}
	s, err := v.FindSystem(l.Get("place"))
	if err != nil {
		return nil, err
	}
	return unitsCorrection{c, units, s.Hex, ""}, nil
}

func (c unitsCorrection) place() string {
	if c.planet == "" {
		return "hex " + strconv.Itoa(c.hex)
	}
	return c.planet
}

func (c unitsCorrection) String() string {
	return fmt.Sprintf("%s %s %s AT %s", c.either("ADD", "REMOVE"), c.name, c.units, c.place())
}

// standsOn is the planet for units of a kind, or "" for those in space.
func (c unitsCorrection) standsOn(k box.UnitType) string {
	if state.FliesInSpace(k) {
		return ""
	}
	return c.planet
}

func (c unitsCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	change := c.remove
	if !c.take {
		change = c.add
	}
	// A trial comes first, so that a refusal leaves nothing half done.
	for _, table := range []*state.Game{g.Clone(), g} {
		for _, k := range state.Kinds {
			if err := change(table, table.Race(c.seat), state.Lot{Kind: k, Count: c.units.Count(k)}); err != nil {
				return "", err
			}
		}
	}
	return tellCorrection(g, "%s %s of %s at %s", c.either("adds", "removes"), c.units, c.name, c.place())
}

func (c unitsCorrection) remove(g *state.Game, r *state.Race, l state.Lot) error {
	there := find.All(state.OfKind(g.UnitsIn(r, c.hex), l.Kind), func(u *state.Unit) bool { return u.Planet == c.standsOn(l.Kind) })
	if len(there) < l.Count {
		return words.Refuse("%s has %s there. Name a planet for units on it, and a hex number for cargo.", r, state.Lot{Kind: l.Kind, Count: len(there)})
	}
	g.Destroy(correctionCause, politics.MostNeededFirst(g, there)[len(there)-l.Count:]...)
	return nil
}

func (c unitsCorrection) add(g *state.Game, r *state.Race, l state.Lot) error {
	p := g.Planet(c.standsOn(l.Kind))
	switch {
	case l.Count == 0:
		return nil
	case g.System(c.hex).Supernova, g.System(c.hex).Asteroids:
		return words.Refuse("No unit can stay in %s.", c.place())
	case p != nil && p.Owner != r.Seat:
		return words.Refuse("%s does not hold %s. First write: GIVE %s PLANET %s", r, p.Name, r, p.Name)
	case l.Kind == box.SpaceDock && (p == nil || l.Count+len(g.Garrison(p, box.SpaceDock)) > 1):
		return words.Refuse("A Space Dock needs a planet that has none.")
	}
	for _, u := range g.AddUnits(r, l, c.hex, c.standsOn(l.Kind), correctionCause) {
		if p != nil || state.IsShip(l.Kind) {
			continue
		}
		if ship := find.First(g.Fleet(r, c.hex), func(ship *state.Unit) bool { return g.Room(ship, l.Kind) > 0 }); ship != nil {
			u.Aboard = ship.ID
		} else if l.Kind != box.Fighter {
			return words.Refuse("No ship there has room for %s. Name a planet to put them on.", l)
		}
	}
	return nil
}
