package ti2

import (
	"math"
	"reflect"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// A decree is a political card that has passed, and whom or what it names.
type decree struct {
	box.PoliticalCard
	choice  string
	elected *race // nil unless a player was elected
}

// securityEffect is the box's name for the post of Minister of Internal Security.
const securityEffect = "minister-of-internal-security"

// holyEffect is the box's name for the law that bars new units from a planet.
const holyEffect = "holy-planet-of-ixth"

// decrees does for each political card what its Effects cannot say.
func decrees() map[string]func(g *game, d decree, r *race) {
	return map[string]func(g *game, d decree, r *race){
		"public-execution": func(g *game, d decree, r *race) {
			for _, card := range r.Hand {
				g.discardCard(r, card, d.Name)
			}
		},
		"science-community-speaker": func(g *game, d decree, r *race) {
			g.Marks = append(g.Marks, mark{
				Kind: markGrant, Source: d.Name, Race: r.Seat, Amount: len(r.Technologies),
				Effects: &box.Effects{TechnologyCost: -d.Amount}, Until: math.MaxInt32,
			})
		},
		"arms-reduction": (*game).reduceArms,
		"budget-deficit": func(g *game, d decree, r *race) { g.charge(r, d.Amount, d.Name) },
		"economic-revitalization": func(g *game, d decree, r *race) {
			if !slices.ContainsFunc(g.living(), func(other *race) bool { return g.resources(other) < g.resources(r) }) {
				g.gain(r, d.Amount, d.Name)
			}
		},
		"mass-mobilization": func(g *game, d decree, r *race) {
			for _, p := range filter(g.planetsOf(r), func(p *planet) bool { return !g.hallowed(p) }) {
				g.addUnits(r, lot{groundForce, d.Amount}, p.Hex, p.Name, d.Name)
			}
		},
		securityEffect: nil, // waits for the minister's order
		holyEffect:     nil, // is asked about wherever units appear
	}
}

// decide carries out the council's choice.
func (g *game) decide(card box.PoliticalCard, choice string) {
	wasLaw := g.inForce(card.Name)
	g.discardAgenda()
	d := decree{PoliticalCard: card, choice: choice}
	switch {
	case choice == voteAgainst && wasLaw:
		g.news("%s is repealed.", card.Name)
	case choice == voteAgainst:
		g.news("%s is defeated.", card.Name)
	case card.Ballot == box.ElectLaw:
		g.Agenda = choice
		g.news("%s", g.agendaNews())
	case card.Ballot == box.Motion:
		g.news("%s passes.", card.Name)
		g.enact(d)
	default:
		g.news("%s: the council elects %s.", card.Name, choice)
		if card.Ballot == box.ElectPlayer {
			d.elected = first(g.Races, func(r *race) bool { return r.String() == choice })
		}
		g.enact(d)
	}
}

func (g *game) enact(d decree) {
	bound, passed := g.living(), law{Name: d.Name}
	if d.elected != nil {
		bound, passed.Holder = []*race{d.elected}, d.elected.Seat
	}
	if d.Ballot == box.ElectPlanet {
		passed.Planet = d.choice
	}
	standing := !reflect.ValueOf(d.Effects).IsZero()
	if d.Law {
		pullCard(d.Name, &g.PoliticalDiscards)
		g.Laws = append(g.Laws, passed)
	} else if standing {
		g.Marks = append(g.Marks, mark{
			Kind: markEffects, Source: d.Name, Race: passed.Holder, Effects: &d.Effects, Until: g.Turn + max(d.Turns, 1) - 1,
		})
	}
	do, automated := decrees()[d.Effect]
	if !automated && (d.Effect != "" || !standing) {
		g.askRuling(d)
	}
	for _, r := range bound {
		if do != nil && !r.Out && g.Phase != phaseOver {
			do(g, d, r)
		}
	}
}

func (g *game) askRuling(d decree) {
	g.news("%s has no automated effect, so the moderator is asked for a ruling.", d.Name)
	notice := rules.Notice{To: []rules.Seat{rules.Moderator}, Document: rules.Document{Subject: "A ruling on " + d.Name}}
	notice.Text("The council has voted on %s, with the result %s. %s", d.Name, d.choice, d.Text)
	notice.Text("The card has no automated effect. Carry it out with SET, GIVE, TAKE, ADD and REMOVE.")
	g.out.Notices = append(g.out.Notices, notice)
}

// reduceArms scraps a race's excess ships: the emptiest, and of those the newest.
func (g *game) reduceArms(d decree, r *race) {
	for _, k := range kinds {
		if most, limited := d.Units[k]; limited {
			ships := g.mostNeededFirst(ofKind(g.unitsOf(r), k))
			g.destroy(d.Name, ships[min(most, len(ships)):]...)
		}
	}
}

func (g *game) mostNeededFirst(units []*unit) []*unit {
	slices.SortStableFunc(units, func(a, b *unit) int { return len(g.cargo(b)) - len(g.cargo(a)) })
	return units
}

func (g *game) grantSpent(m mark) bool {
	return m.Kind == markGrant && len(g.race(m.Race).Technologies) > m.Amount
}

func (g *game) inForce(name string) bool {
	return slices.ContainsFunc(g.Laws, func(l law) bool { return l.Name == name })
}

func (g *game) repeal(name string) {
	g.Laws = filter(g.Laws, func(l law) bool { return l.Name != name })
	g.PoliticalDiscards = append(g.PoliticalDiscards, name)
}

// lawsWith returns the laws in force that have a named effect.
func (g *game) lawsWith(effect string) []law {
	return filter(g.Laws, func(l law) bool {
		card, _ := g.Box.PoliticalCard(l.Name)
		return card.Effect == effect
	})
}

// hallowed reports whether a law bars new units from a planet.
func (g *game) hallowed(p *planet) bool {
	return slices.ContainsFunc(g.lawsWith(holyEffect), func(l law) bool { return l.Planet == p.Name })
}

// breach is called for each attack. The first under a truce is fined, and ends it.
func (g *game) breach(r *race) {
	isTruce := func(m mark) bool { return m.Effects != nil && m.Effects.TruceFine > 0 }
	truces := filter(g.Marks, isTruce)
	g.Marks = filter(g.Marks, func(m mark) bool { return !isTruce(m) })
	for _, m := range truces {
		if !r.Out {
			g.news("%s breaks the %s, which ends, and is fined %s.", r, m.Source, words.Count(m.Effects.TruceFine, "credit"))
			g.charge(r, m.Effects.TruceFine, "breaking the "+m.Source)
		}
	}
}
