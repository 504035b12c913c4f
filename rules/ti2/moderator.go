package ti2

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

const correctionCause = "the moderator's correction"

// moderatorForms are the moderator's corrections, each an act (General Guidelines 13).
func (v *view) moderatorForms() []rules.Form {
	if !v.Started || v.Phase == phaseOver {
		return nil
	}
	return []rules.Form{
		{Pattern: "SET <race> CREDITS [TO] <number>", Help: "Correct a race's credits.", Read: v.correcting(readCredits)},
		{Pattern: "SET <race> RANK [TO] <rank>", Help: "Correct a race's place on the progression chart.", Read: v.correcting(readRank)},
		{Pattern: "{GIVE|TAKE [FROM]} <race> [CARD|TECHNOLOGY|PLANET] <what>", Help: "Give or take credits, action cards, a technology or a planet.", Read: v.correcting(readAward)},
		{Pattern: "{GIVE|TAKE} [CARD|TECHNOLOGY|PLANET] <what> {TO|FROM} <race>", Read: v.correcting(readAward)},
		{Pattern: "{ADD|REMOVE} <race> <units> {AT|ON} <place>", Help: "Put units on the board, or take them off.", Read: v.correcting(readLevy)},
		{Pattern: "{ADD|REMOVE} LAW <law> [{FOR|AT|ON} <elected>]", Help: "Put a law in force, with the race or planet that it elects, or end it.", Read: v.readLaw},
		{Pattern: "{ADD|REMOVE} [TRADE] AGREEMENT [BETWEEN] <race> {AND|WITH} <partner>", Help: "Open or end a trade agreement.", Read: v.correcting(readPact)},
	}
}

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

func (v *view) correcting(read func(*view, *rules.Line, correction) (rules.Order, error)) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) {
		r, err := v.findRace(l.Get("race"))
		if err != nil {
			return nil, words.Doubt("%v", err)
		}
		o, err := read(v, l, correction{r.Seat, r.String(), l.Has("TAKE") || l.Has("REMOVE")})
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		return one(o)
	}
}

// corrected logs a correction, and mails it to everyone.
func (g *game) corrected(format string, args ...any) (string, error) {
	said, err := g.tellCorrection(format, args...)
	g.news("%s", said)
	return said, err
}

// tellCorrection only mails it, which is enough for one that is logged already.
func (g *game) tellCorrection(format string, args ...any) (string, error) {
	said := "The moderator " + fmt.Sprintf(format, args...) + "."
	g.notify(g.living(), "A correction", "%s", said)
	return said, nil
}

type creditsCorrection struct {
	correction
	credits int
}

func readCredits(_ *view, l *rules.Line, c correction) (rules.Order, error) {
	n, err := strconv.Atoi(l.Get("number"))
	if err != nil || n < 0 || n > mostCreditsNamed {
		return nil, words.Refuse("Credits are a whole number from 0 to %d.", mostCreditsNamed)
	}
	return creditsCorrection{c, n}, nil
}

func (creditsCorrection) Slot() rules.Slot { return rules.Setting() }
func (c creditsCorrection) String() string {
	return fmt.Sprintf("SET %s CREDITS %d", c.name, c.credits)
}

func (c creditsCorrection) do(g *game, _ *race) (string, error) {
	r := g.race(c.seat)
	had := r.Credits
	g.gain(r, c.credits-had, correctionCause)
	return g.tellCorrection("sets the credits of %s from %d to %d", r, had, c.credits)
}

type rankCorrection struct {
	correction
	rank  int
	title string
}

func readRank(v *view, l *rules.Line, c correction) (rules.Order, error) {
	var names words.Names[int]
	for i, rank := range v.Box.Progression {
		names.Add(i, rank.Name)
	}
	i, err := names.Find("rank", l.Get("rank"))
	return rankCorrection{c, i, v.Box.Progression[i].Name}, err
}

func (rankCorrection) Slot() rules.Slot { return rules.Setting() }
func (c rankCorrection) String() string { return "SET " + c.name + " RANK " + c.title }

func (c rankCorrection) do(g *game, _ *race) (string, error) {
	r := g.race(c.seat)
	r.Rank = c.rank
	if c.rank == len(g.Box.Progression)-1 {
		g.finish(r)
	}
	return g.corrected("sets the rank of %s to %s", r, c.title)
}

// readAward reads what GIVE or TAKE names. A keyword is needed only for a name
// that is both a card and a technology.
func readAward(v *view, l *rules.Line, c correction) (rules.Order, error) {
	what := l.Get("what")
	things, goodsErr := readGoods(what, v.cardNames())
	t, technologyErr := v.findTechnology(what)
	p, planetErr := v.findPlanet(what)
	found := len(filter([]error{goodsErr, technologyErr, planetErr}, func(err error) bool { return err == nil }))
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
	case goodsErr == nil && things.empty():
		return nil, words.Refuse("Name credits, action cards, a technology or a planet.")
	}
	return goodsCorrection{c, things}, goodsErr
}

type goodsCorrection struct {
	correction
	things goods
}

func (c goodsCorrection) String() string {
	if c.things.Credits == 0 {
		return fmt.Sprintf("%s %s CARD %s", c.either("GIVE", "TAKE"), c.name, c.things)
	}
	return fmt.Sprintf("%s %s %s", c.either("GIVE", "TAKE"), c.name, c.things)
}

func (c goodsCorrection) do(g *game, _ *race) (string, error) {
	r := g.race(c.seat)
	if c.take {
		if c.things.heldBy(r) != nil {
			return "", words.Refuse("%s has only %s.", r, goods{r.Credits, r.Hand})
		}
		g.pay(r, c.things.Credits, correctionCause)
		for _, card := range c.things.Cards {
			g.discardCard(r, card, correctionCause)
		}
		return g.tellCorrection("takes %s from %s", c.things.faceDown(), r)
	}
	if card, lacks := lacking(slices.Concat(g.ActionDiscards, g.Hidden.ActionDeck), c.things.Cards); lacks {
		return "", words.Refuse("The deck and the discards have too few copies of %s. TAKE one from a hand first.", card)
	}
	g.gain(r, c.things.Credits, correctionCause)
	for _, card := range c.things.Cards {
		pullCard(card, &g.ActionDiscards, &g.Hidden.ActionDeck)
		g.giveCard(r, card, correctionCause)
	}
	return g.tellCorrection("gives %s %s", r, c.things.faceDown())
}

type technologyCorrection struct {
	correction
	technology string
}

func (c technologyCorrection) String() string {
	return c.either("GIVE ", "TAKE ") + c.name + " TECHNOLOGY " + c.technology
}

func (c technologyCorrection) do(g *game, _ *race) (string, error) {
	r := g.race(c.seat)
	if r.has(c.technology) != c.take {
		return "", words.Refuse("%s %s %s.", r, c.either("already has", "does not have"), c.technology)
	}
	if c.take {
		pullCard(c.technology, &r.Technologies)
		return g.corrected("takes the technology %s from %s", c.technology, r)
	}
	r.Technologies = append(r.Technologies, c.technology)
	return g.corrected("gives %s the technology %s", r, c.technology)
}

type planetCorrection struct {
	correction
	planet string
}

func (c planetCorrection) String() string {
	return c.either("GIVE ", "TAKE ") + c.name + " PLANET " + c.planet
}

func (c planetCorrection) do(g *game, _ *race) (string, error) {
	p := g.planet(c.planet)
	if (p.Owner == c.seat) != c.take {
		return "", words.Refuse("%s %s %s.", c.name, c.either("already holds", "does not hold"), p.Name)
	}
	if there := filter(g.Units, func(u *unit) bool { return u.Planet == p.Name }); len(there) > 0 {
		return "", words.Refuse("Units stand there. First write: REMOVE %s %s AT %s", g.nameOf(p.Owner), forceOf(there), p.Name)
	}
	if c.take {
		p.Owner = ""
		return g.corrected("takes %s from %s, leaving it neutral", p.Name, c.name)
	}
	p.Owner = c.seat
	said, err := g.corrected("gives %s the planet %s", c.name, p.Name)
	g.judgeMilitaryWin() // but nobody is put out, as more corrections may follow
	return said, err
}

type unitsCorrection struct {
	correction
	units  force
	hex    int
	planet string // "" if the place was given by its number
}

func readLevy(v *view, l *rules.Line, c correction) (rules.Order, error) {
	units, err := readForce(l.Get("units"))
	if err != nil {
		return nil, err
	}
	if p, err := v.findPlanet(l.Get("place")); err == nil {
		return unitsCorrection{c, units, p.Hex, p.Name}, nil
	}
	s, err := v.findSystem(l.Get("place"))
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
func (c unitsCorrection) standsOn(k kind) string {
	if fliesInSpace(k) {
		return ""
	}
	return c.planet
}

func (c unitsCorrection) do(g *game, _ *race) (string, error) {
	change := c.remove
	if !c.take {
		change = c.add
	}
	// A trial comes first, so that a refusal leaves nothing half done.
	for _, table := range []*game{g.clone(), g} {
		for _, k := range kinds {
			if err := change(table, table.race(c.seat), lot{k, c.units.count(k)}); err != nil {
				return "", err
			}
		}
	}
	return g.tellCorrection("%s %s of %s at %s", c.either("adds", "removes"), c.units, c.name, c.place())
}

func (c unitsCorrection) remove(g *game, r *race, l lot) error {
	there := filter(ofKind(g.unitsIn(r, c.hex), l.Kind), func(u *unit) bool { return u.Planet == c.standsOn(l.Kind) })
	if len(there) < l.Count {
		return words.Refuse("%s has %s there. Name a planet for units on it, and a hex number for cargo.", r, lot{l.Kind, len(there)})
	}
	g.destroy(correctionCause, g.mostNeededFirst(there)[len(there)-l.Count:]...)
	return nil
}

func (c unitsCorrection) add(g *game, r *race, l lot) error {
	p := g.planet(c.standsOn(l.Kind))
	switch {
	case l.Count == 0:
		return nil
	case g.system(c.hex).Supernova, g.system(c.hex).Asteroids:
		return words.Refuse("No unit can stay in %s.", c.place())
	case p != nil && p.Owner != r.Seat:
		return words.Refuse("%s does not hold %s. First write: GIVE %s PLANET %s", r, p.Name, r, p.Name)
	case l.Kind == spaceDock && (p == nil || l.Count+len(g.garrison(p, spaceDock)) > 1):
		return words.Refuse("A Space Dock needs a planet that has none.")
	}
	for _, u := range g.addUnits(r, l, c.hex, c.standsOn(l.Kind), correctionCause) {
		if p != nil || isShip(l.Kind) {
			continue
		}
		if ship := first(g.fleet(r, c.hex), func(ship *unit) bool { return g.room(ship, l.Kind) > 0 }); ship != nil {
			u.Aboard = ship.ID
		} else if l.Kind != fighter {
			return words.Refuse("No ship there has room for %s. Name a planet to put them on.", l)
		}
	}
	return nil
}
