package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// A lawCorrection names the race that the law elects, if any.
type lawCorrection struct {
	correction
	law law
}

func (v *view) readLaw(l *rules.Line) ([]rules.Order, error) {
	var laws words.Names[*box.PoliticalCard]
	for i, card := range v.Box.Political {
		if card.Law {
			laws.Add(&v.Box.Political[i], card.Name)
		}
	}
	card, err := laws.Find("law", l.Get("law"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	c, elected := lawCorrection{correction{take: l.Has("REMOVE")}, law{Name: card.Name}}, l.Get("elected")
	elects := map[box.Ballot]string{box.ElectPlayer: "race", box.ElectPlanet: "planet"}[card.Ballot]
	switch {
	case (c.take || elects == "") && elected != "":
		return nil, words.Refuse("Name the law alone: %s", c)
	case c.take || elects == "":
	case elected == "":
		return nil, words.Refuse("%s elects a %s. Write: %s FOR <%[2]s>", card.Name, elects, c)
	case card.Ballot == box.ElectPlayer:
		r, err := v.findRace(elected)
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		c.seat, c.name, c.law.Holder = r.Seat, r.String(), r.Seat
	default:
		p, err := v.findPlanet(elected)
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		c.name, c.law.Planet = p.Name, p.Name
	}
	return one(c)
}

func (lawCorrection) Slot() rules.Slot { return rules.Setting() }

func (c lawCorrection) String() string {
	if c.name != "" {
		return "ADD LAW " + c.law.Name + " FOR " + c.name
	}
	return c.either("ADD", "REMOVE") + " LAW " + c.law.Name
}

func (c lawCorrection) do(g *game, _ *race) (string, error) {
	name := c.law.Name
	switch {
	case g.inForce(name) != c.take:
		return "", words.Refuse("%s is %s in force.", name, c.either("already", "not"))
	case g.Agenda == name:
		return "", words.Refuse("%s is the agenda. Correct it after the vote.", name)
	case c.take:
		g.repeal(name)
		return g.corrected("repeals %s", name)
	case len(g.living()) < councilQuorum:
		return "", words.Refuse("With two races left there are no laws.")
	case c.seat != "" && g.race(c.seat).Out:
		return "", words.Refuse("%s is out of the game.", c.name)
	}
	pullCard(name, &g.PoliticalDiscards, &g.Hidden.PoliticalDeck)
	g.Laws = append(g.Laws, c.law)
	if c.name != "" {
		return g.corrected("puts %s in force, for %s", name, c.name)
	}
	return g.corrected("puts %s in force", name)
}

type pactCorrection struct {
	correction
	partner     rules.Seat
	partnerName string
}

func readPact(v *view, l *rules.Line, c correction) (rules.Order, error) {
	partner, err := v.findRace(l.Get("partner"))
	if err != nil {
		return nil, err
	}
	if partner.Seat == c.seat {
		return nil, words.Refuse("A trade agreement joins two different races.")
	}
	return pactCorrection{c, partner.Seat, partner.String()}, nil
}

func (pactCorrection) Slot() rules.Slot { return rules.Setting() }

func (c pactCorrection) String() string {
	return fmt.Sprintf("%s AGREEMENT BETWEEN %s AND %s", c.either("ADD", "REMOVE"), c.name, c.partnerName)
}

func (c pactCorrection) do(g *game, _ *race) (string, error) {
	a, b := g.race(c.seat), g.race(c.partner)
	offers := filter(g.playsAt(playWaiting, playOffered), func(p *play) bool { return p.Card == agreementCard })
	theirs := func(p *play) bool {
		return p.By == a.Seat && p.Target.Race == b.Seat || p.By == b.Seat && p.Target.Race == a.Seat
	}
	// The card of an open offer lies among the discards, but is spoken for.
	copies := filter(slices.Concat(g.ActionDiscards, g.Hidden.ActionDeck), func(card string) bool { return card == agreementCard })
	switch {
	case g.trading(a, b) != c.take:
		return "", words.Refuse("%s and %s %s trade agreement.", a, b, c.either("already have a", "have no"))
	case c.take:
		g.endAgreement(a, b)
		return g.tellCorrection("ends the trade agreement between %s and %s", a, b)
	case a.Out || b.Out:
		return "", words.Refuse("A race that is out of the game cannot trade.")
	case slices.ContainsFunc(offers, theirs):
		return "", words.Refuse("An offer between %s and %s is still open. Wait until it is settled.", a, b)
	case len(copies) <= len(offers):
		return "", words.Refuse("The deck and the discards have no %s card to spare. TAKE one from a hand first.", agreementCard)
	}
	pullCard(agreementCard, &g.Hidden.ActionDeck, &g.ActionDiscards)
	g.Agreements = append(g.Agreements, agreement{a.Seat, b.Seat})
	return g.corrected("opens a trade agreement between %s and %s", a, b)
}
