package ti2

import (
	"slices"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// councilState is the business of the Political Phase.
type councilState struct {
	Offers []offer `json:"offers,omitempty"`
	// Spurned lists the races that have paid to discard an agenda this turn.
	Spurned []rules.Seat `json:"spurned,omitempty"`
	// Sitting means that the vote just counted calls for another round.
	Sitting bool `json:"sitting,omitempty"`
}

func politicalPart() part {
	return part{
		phase:    phasePolitical,
		orders:   map[string]rules.Order{"vote": voteOrder{}},
		open:     (*game).openCouncil,
		awaits:   func(g *game, r *race) bool { return g.Round == 1 || g.Agenda != "" || g.overHandLimit(r) },
		resolve:  (*game).closeCouncil,
		again:    func(g *game) bool { return g.Council.Sitting },
		forms:    func(v *view) []rules.Form { return append(v.councilForms(), v.dealForms()...) },
		admit:    (*view).admitPolitical,
		receipt:  (*view).politicalReceipt,
		template: (*view).politicalTemplate,
		guide:    (*view).politicalGuide,
	}
}

// councilQuorum is the fewest races that make a council.
const councilQuorum = 3

// agendaNotice is how long a new agenda can be discarded, and the least
// time that is left to vote on it.
const agendaNotice = 24 * time.Hour

func (g *game) openCouncil() {
	g.Marks = filter(g.Marks, func(m mark) bool { return !g.grantSpent(m) })
	g.checkQuorum()
	switch {
	case len(g.living()) < councilQuorum:
	case slices.ContainsFunc(g.marks(markNoCouncil, nil), func(m mark) bool { return m.Until <= g.Turn }):
		g.news("The council is dissolved: there is no agenda this turn.")
	default:
		if g.Agenda == "" {
			g.drawAgenda()
		}
		g.news("%s", g.agendaNews())
	}
}

// checkQuorum ends the council, and every law, once two races are left.
func (g *game) checkQuorum() {
	if len(g.living()) >= councilQuorum || len(g.Laws) == 0 && g.Agenda == "" {
		return
	}
	g.discardAgenda()
	for _, l := range g.Laws {
		g.repeal(l.Name)
	}
	g.news("With two races left the council ends, and all laws lapse.")
}

// drawAgenda takes the card that Determine Policy chose, or else the top one.
func (g *game) drawAgenda() {
	g.Agenda, g.Hidden.NextAgenda = g.Hidden.NextAgenda, ""
	if g.Agenda == "" {
		g.Agenda = g.drawFrom(&g.Hidden.PoliticalDeck, &g.PoliticalDiscards)
		if g.inForce(g.Agenda) {
			g.PoliticalDiscards = append(g.PoliticalDiscards, g.Agenda) // a second copy: the first is voted on again
		}
	} else if !g.inForce(g.Agenda) {
		pullCard(g.Agenda, &g.Hidden.PoliticalDeck, &g.PoliticalDiscards)
	}
}

// pullCard takes a card out of the first pile that has it, if any does.
func pullCard(card string, piles ...*[]string) {
	for _, pile := range piles {
		if i := slices.Index(*pile, card); i >= 0 {
			*pile = slices.Concat((*pile)[:i], (*pile)[i+1:])
			return
		}
	}
}

// discardAgenda throws the agenda away, even if it is a law under revote.
func (g *game) discardAgenda() {
	if g.inForce(g.Agenda) {
		g.repeal(g.Agenda)
	} else if g.Agenda != "" {
		g.PoliticalDiscards = append(g.PoliticalDiscards, g.Agenda)
	}
	g.Agenda = ""
}

// redrawAgenda replaces the agenda, voids all ballots and restarts the deadline.
func (g *game) redrawAgenda() {
	old := g.Agenda
	if old == "" {
		return
	}
	g.discardAgenda()
	g.drawAgenda()
	for _, r := range g.Races {
		r.Orders = filter(r.Orders, func(o rules.Order) bool { _, vote := o.(voteOrder); return !vote })
		r.Answered = false
	}
	restarted := g.env.Now.Add(max(g.env.Deadline.Sub(g.Opened), agendaNotice))
	g.out.Add(rules.Outcome{Reawait: seatsOf(g.living()), Deadline: restarted})
	g.Opened = g.env.Now
	g.announce("A new agenda", "%s is discarded, and all ballots are void. %s", old, g.agendaNews())
}

func (g *game) agendaCard() box.PoliticalCard {
	card, _ := g.Box.PoliticalCard(g.Agenda)
	return card
}

func (g *game) agendaNews() string {
	switch {
	case g.Agenda == "":
		return "There is no agenda."
	case g.inForce(g.Agenda):
		return "The law " + g.Agenda + " is voted on again. " + g.agendaCard().Text
	}
	return "The agenda is " + g.Agenda + ". " + g.agendaCard().Text
}

const (
	voteFor     = "FOR"
	voteAgainst = "AGAINST"
	voteAbstain = "ABSTAIN"
)

// candidates lists what a ballot may name.
func (g *game) candidates() []string {
	var names []string
	switch g.agendaCard().Ballot {
	case box.Motion:
		return []string{voteFor, voteAgainst}
	case box.ElectPlayer:
		for _, r := range g.living() {
			names = append(names, r.String())
		}
	case box.ElectPlanet:
		for _, p := range g.planets() {
			if g.system(p.Hex).Home == "" {
				names = append(names, p.Name)
			}
		}
	case box.ElectLaw:
		for _, l := range g.Laws {
			names = append(names, l.Name)
		}
	}
	return names
}

// votes is the weight of a race's ballot.
func (g *game) votes(r *race) int {
	if g.effects(r).SwapValues {
		return g.resources(r)
	}
	return g.influence(r)
}

// franchise says why a race has no vote, if it has none.
func (g *game) franchise(r *race) error {
	if g.effects(r).VoteNeedsTrade && len(g.partners(r)) == 0 {
		return words.Refuse("%s has no vote while it has no trade agreement.", r)
	}
	if g.marked(markNoVote, r) {
		return words.Refuse("An action card bars %s from voting this turn.", r)
	}
	return nil
}

// ballots opens the ballots, in order of precedence (Political Phase 2).
func (g *game) ballots() []ballot {
	var cast []ballot
	for _, r := range g.byPrecedence() {
		vote := voteOrder{Choice: voteAbstain}
		if filed := ordersOf[voteOrder](r.Orders); len(filed) > 0 {
			vote = filed[0]
		}
		switch err := g.admitVote(r, vote); {
		case g.marked(markDiscredited, r):
			g.news("%s is discredited, and its votes do not count.", r)
		case err != nil:
			g.lapse(r, vote, "%v", err)
		case vote.Choice != voteAbstain:
			cast = append(cast, ballot{r.String(), vote.Choice, g.votes(r)})
		}
	}
	return cast
}

func (g *game) closeCouncil() {
	g.discardExcess()
	if g.Agenda != "" {
		g.holdVote()
	}
	overLimit := slices.ContainsFunc(g.living(), func(r *race) bool { return g.overHandLimit(r) })
	if g.Council.Sitting = g.Agenda != "" || overLimit; g.Council.Sitting {
		return
	}
	for _, o := range g.Council.Offers {
		if !o.Closed {
			g.lapse(g.race(o.From), g.orderOf(o), "%s did not confirm it within the Political Phase.", g.nameOf(o.To))
		}
	}
	g.Council = councilState{}
}

func (g *game) holdVote() {
	card, candidates := g.agendaCard(), g.candidates()
	if len(candidates) == 0 {
		g.news("%s has no candidate, so there is no vote.", card.Name)
		g.discardAgenda()
		return
	}
	count := tallyOf(g.ballots())
	g.news("The vote on %s. %s", card.Name, count)
	choice := voteAgainst
	if len(count) > 0 {
		choice = count[0].choice
	} else if card.Ballot != box.Motion {
		choice = candidates[g.cup("election", nil).Die(len(candidates))-1]
		g.news("The election is decided by lot.")
	}
	g.decide(card, choice)
}

func (g *game) overHandLimit(r *race) bool { return len(r.Hand) > g.handLimit(r) }

// discardExcess cuts down the hands of those who did not choose for themselves.
func (g *game) discardExcess() {
	for _, r := range g.living() {
		for g.overHandLimit(r) {
			card := r.Hand[g.cup("hand limit", r).Die(len(r.Hand))-1]
			g.discardCard(r, card, "the hand limit")
			g.confide(r, "You held more than %s, so %s was discarded at random.", words.Count(g.handLimit(r), "card"), card)
		}
	}
}
