package politics

import (
	"fmt"
	"math"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// A decree is a political card that has passed, and whom or what it names.
type decree struct {
	box.PoliticalCard
	choice  string
	elected *state.Race // nil unless a player was elected
}

// securityEffect is the box's name for the post of Minister of Internal Security.
const securityEffect = "minister-of-internal-security"

// decrees has the built-in effects that act as a card passes.
func decrees() map[string]func(g *state.Game, d decree, r *state.Race) {
	return map[string]func(g *state.Game, d decree, r *state.Race){
		"public-execution": func(g *state.Game, d decree, r *state.Race) {
			for _, card := range r.Hand {
				g.DiscardCard(r, card, d.Name)
			}
		},
		"science-community-speaker": func(g *state.Game, d decree, r *state.Race) {
			g.Marks = append(g.Marks, state.Mark{
				Kind: state.MarkGrant, Source: d.Name, Race: r.Seat, Amount: len(r.Technologies),
				Effects: &box.Effects{TechnologyCost: -d.Amount}, Until: math.MaxInt32,
			})
		},
		"arms-reduction": reduceArms,
		"budget-deficit": func(g *state.Game, d decree, r *state.Race) { economy.Charge(g, r, d.Amount, d.Name) },
		"economic-revitalization": func(g *state.Game, d decree, r *state.Race) {
			if !slices.ContainsFunc(g.Living(), func(other *state.Race) bool { return g.Resources(other) < g.Resources(r) }) {
				g.Gain(r, d.Amount, d.Name)
			}
		},
		"mass-mobilization": func(g *state.Game, d decree, r *state.Race) {
			for _, p := range find.All(g.PlanetsOf(r), func(p *state.Planet) bool { return !state.BarsNewUnits(g, p) }) {
				g.AddUnits(r, state.Lot{Kind: box.GroundForce, Count: d.Amount}, p.Hex, p.Name, d.Name)
			}
		},
	}
}

// revoteEffect is the box's name for putting the elected law to the vote again.
const revoteEffect = "revote"

// decide carries out the council's choice.
func decide(g *state.Game, card box.PoliticalCard, choice string) {
	wasLaw := state.InForce(g, card.Name)
	state.DiscardAgenda(g)
	d := decree{PoliticalCard: card, choice: choice}
	switch {
	case choice == voteAgainst && wasLaw:
		g.News("%s is repealed.", card.Name)
		defeat(g, d)
	case choice == voteAgainst:
		g.News("%s is defeated.", card.Name)
		defeat(g, d)
	case card.Ballot == box.ElectLaw && card.Effect == revoteEffect:
		enact(g, d)
		if state.InForce(g, choice) {
			g.Agenda = choice
			g.News("%s", agendaNews(g))
		}
	case card.Ballot == box.Motion:
		g.News("%s passes.", card.Name)
		enact(g, d)
	default:
		g.News("%s: the council elects %s.", card.Name, choice)
		if card.Ballot == box.ElectPlayer {
			d.elected = find.First(g.Races, func(r *state.Race) bool { return r.String() == choice })
		}
		enact(g, d)
	}
}

// defeat carries out a motion's result for failing. If the card is wholly the
// moderator's, its text may have one.
func defeat(g *state.Game, d decree) {
	switch {
	case d.Against != nil:
		d.Result, d.Law = *d.Against, false
		enact(g, d)
	case !d.Automated():
		askRuling(g, d)
	}
}

func enact(g *state.Game, d decree) {
	bound, passed := g.Living(), state.Law{Name: d.Name}
	if d.elected != nil {
		bound, passed.Holder = []*state.Race{d.elected}, d.elected.Seat
	}
	if d.Ballot == box.ElectPlanet {
		passed.Planet = d.choice
	}
	if d.Law {
		state.PullCard(d.Name, &g.PoliticalDiscards)
		g.Laws = append(g.Laws, passed)
	} else if d.HasEffects() {
		state.GiveEffects(g, d.Name, passed.Holder, d.Effects, d.Turns)
	}
	if !d.Automated() {
		askRuling(g, d)
	}
	for _, r := range bound {
		economy.Settle(g, r, d.Credits, d.Name)
		if do := decrees()[d.Effect]; do != nil && !r.Out && g.Phase != state.PhaseOver {
			do(g, d, r)
		}
	}
}

func askRuling(g *state.Game, d decree) {
	g.News("%s has no automated effect, so the moderator is asked for a ruling.", d.Name)
	state.AskRuling(g, d.Name, d.Text, fmt.Sprintf("The council has voted on %s, with the result %s.", d.Name, d.choice))
}

// reduceArms scraps a race's excess ships: the emptiest, and of those the newest.
func reduceArms(g *state.Game, d decree, r *state.Race) {
	for _, k := range state.Kinds {
		if most, limited := d.Units[k]; limited {
			ships := MostNeededFirst(g, state.OfKind(g.UnitsOf(r), k))
			g.Destroy(d.Name, ships[min(most, len(ships)):]...)
		}
	}
}

// MostNeededFirst sorts units by their cargo, the fullest first.
func MostNeededFirst(g *state.Game, units []*state.Unit) []*state.Unit {
	slices.SortStableFunc(units, func(a, b *state.Unit) int { return len(g.Cargo(b)) - len(g.Cargo(a)) })
	return units
}

func grantSpent(g *state.Game, m state.Mark) bool {
	return m.Kind == state.MarkGrant && len(g.Race(m.Race).Technologies) > m.Amount
}
