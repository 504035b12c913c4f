package moderator

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A lawCorrection names the race that the law elects, if any.
type lawCorrection struct {
	correction
	law state.Law
}

func readLaw(v *state.View, l *rules.Line) ([]rules.Order, error) {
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
	c, elected := lawCorrection{correction{take: l.Has("REMOVE")}, state.Law{Name: card.Name}}, l.Get("elected")
	elects := map[box.Ballot]string{box.ElectPlayer: "race", box.ElectPlanet: "planet"}[card.Ballot]
	switch {
	case (c.take || elects == "") && elected != "":
		return nil, words.Refuse("Name the law alone: %s", c)
	case c.take || elects == "":
	case elected == "":
		return nil, words.Refuse("%s elects a %s. Write: %s FOR <%[2]s>", card.Name, elects, c)
	case card.Ballot == box.ElectPlayer:
		r, err := v.FindRace(elected)
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		c.seat, c.name, c.law.Holder = r.Seat, r.String(), r.Seat
	default:
		p, err := v.FindPlanet(elected)
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		c.name, c.law.Planet = p.Name, p.Name
	}
	return state.One(c)
}

func (lawCorrection) Slot() rules.Slot { return rules.Setting() }

func (c lawCorrection) String() string {
	if c.name != "" {
		return "ADD LAW " + c.law.Name + " FOR " + c.name
	}
	return c.either("ADD", "REMOVE") + " LAW " + c.law.Name
}

func (c lawCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	name := c.law.Name
	switch {
	case state.InForce(g, name) != c.take:
		return "", words.Refuse("%s is %s in force.", name, c.either("already", "not"))
	case g.Agenda == name:
		return "", words.Refuse("%s is the agenda. Correct it after the vote, or SET AGENDA to another.", name)
	case c.take:
		state.Repeal(g, name)
		return logCorrection(g, "repeals %s", name)
	case len(g.Living()) < state.CouncilQuorum:
		return "", words.Refuse("With two races left there are no laws.")
	case c.seat != "" && g.Race(c.seat).Out:
		return "", words.Refuse("%s is out of the game.", c.name)
	}
	state.PullCard(name, &g.PoliticalDiscards, &g.Hidden.PoliticalDeck)
	g.Laws = append(g.Laws, c.law)
	if c.name != "" {
		return logCorrection(g, "puts %s in force, for %s", name, c.name)
	}
	return logCorrection(g, "puts %s in force", name)
}

type agreementCorrection struct {
	correction
	partner     rules.Seat
	partnerName string
}

func readAgreement(v *state.View, l *rules.Line, c correction) (rules.Order, error) {
	partner, err := v.FindRace(l.Get("partner"))
	if err != nil {
		return nil, err
	}
	if partner.Seat == c.seat {
		return nil, words.Refuse("A trade agreement joins two different races.")
	}
	return agreementCorrection{c, partner.Seat, partner.String()}, nil
}

func (agreementCorrection) Slot() rules.Slot { return rules.Setting() }

func (c agreementCorrection) String() string {
	return fmt.Sprintf("%s AGREEMENT BETWEEN %s AND %s", c.either("ADD", "REMOVE"), c.name, c.partnerName)
}

func (c agreementCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	a, b := g.Race(c.seat), g.Race(c.partner)
	card := state.AgreementCard(g)
	offers := find.All(g.PlaysAt(state.PlayWaiting, state.PlayOffered), func(p *state.Play) bool { return p.Card == card })
	theirs := func(p *state.Play) bool {
		return p.By == a.Seat && p.Target.Race == b.Seat || p.By == b.Seat && p.Target.Race == a.Seat
	}
	// The card of an open offer lies among the discards, but is spoken for.
	copies := find.All(slices.Concat(g.ActionDiscards, g.Hidden.ActionDeck), func(name string) bool { return name == card })
	switch {
	case g.Trading(a, b) != c.take:
		return "", words.Refuse("%s and %s %s trade agreement.", a, b, c.either("already have a", "have no"))
	case c.take:
		state.EndAgreement(g, a, b)
		return tellCorrection(g, "ends the trade agreement between %s and %s", a, b)
	case a.Out || b.Out:
		return "", words.Refuse("A race that is out of the game cannot trade.")
	case slices.ContainsFunc(offers, theirs):
		return "", words.Refuse("An offer between %s and %s is still open. Wait until it is settled.", a, b)
	case card != "" && len(copies) <= len(offers):
		return "", words.Refuse("The deck and the discards have no %s card to spare. TAKE one from a hand first.", card)
	}
	state.PullCard(card, &g.Hidden.ActionDeck, &g.ActionDiscards)
	g.Agreements = append(g.Agreements, state.Agreement{From: a.Seat, To: b.Seat})
	return logCorrection(g, "opens a trade agreement between %s and %s", a, b)
}

// An agendaCorrection replaces the open agenda or, with none open, names the next.
type agendaCorrection struct{ name string }

func readAgenda(v *state.View, l *rules.Line) ([]rules.Order, error) {
	name, err := v.FindAgenda(l.Get("agenda"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return state.One(agendaCorrection{name})
}

func (agendaCorrection) Slot() rules.Slot { return rules.Setting() }
func (c agendaCorrection) String() string { return "SET AGENDA " + c.name }

func (c agendaCorrection) Do(g *state.Game, _ *state.Race) (string, error) {
	switch {
	case len(g.Living()) < state.CouncilQuorum:
		return "", words.Refuse("With two races there is no council.")
	case g.Agenda == c.name:
		return c.name + " is the agenda already, so the ballots stand.", nil
	case g.Agenda == "":
		g.Hidden.NextAgenda = c.name
		return logCorrection(g, "makes %s the next agenda", c.name)
	}
	politics.ReplaceAgenda(g, c.name)
	return "The agenda is now " + c.name + ", and all ballots are void.", nil
}
