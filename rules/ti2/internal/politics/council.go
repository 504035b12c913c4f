package politics

import (
	"slices"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// Part is the Political Phase.
func Part() state.Part {
	return state.Part{
		Phase:    state.PhasePolitical,
		Orders:   map[string]rules.Order{"vote": voteOrder{}},
		Open:     openCouncil,
		Awaits:   func(g *state.Game, r *state.Race) bool { return g.Round == 1 || g.Agenda != "" || overHandLimit(g, r) },
		Resolve:  closeCouncil,
		Again:    func(g *state.Game) bool { return g.Council.AnotherRound },
		Forms:    func(v *state.View) []rules.Form { return append(councilForms(v), dealForms(v)...) },
		Admit:    admitPolitical,
		Receipt:  politicalReceipt,
		Template: politicalTemplate,
		Guide:    politicalGuide,
	}
}

// AgendaNotice is how long a new agenda can be discarded, and the least
// time that is left to vote on it.
const AgendaNotice = 24 * time.Hour

func openCouncil(g *state.Game) {
	g.Marks = find.All(g.Marks, func(m state.Mark) bool { return !grantSpent(g, m) })
	state.CheckQuorum(g)
	switch {
	case len(g.Living()) < state.CouncilQuorum:
	case slices.ContainsFunc(g.MarksOn(state.MarkNoCouncil, nil), func(m state.Mark) bool { return m.Until <= g.Turn }):
		g.News("The council is dissolved: there is no agenda this turn.")
	default:
		if g.Agenda == "" {
			drawAgenda(g)
		}
		g.News("%s", agendaNews(g))
	}
}

// drawAgenda takes the card that Determine Policy chose, or else the top one.
func drawAgenda(g *state.Game) {
	g.Agenda, g.Hidden.NextAgenda = g.Hidden.NextAgenda, ""
	if g.Agenda == "" {
		g.Agenda = state.DrawFrom(g, &g.Hidden.PoliticalDeck, &g.PoliticalDiscards)
		if state.InForce(g, g.Agenda) {
			g.PoliticalDiscards = append(g.PoliticalDiscards, g.Agenda) // a second copy: the first is voted on again
		}
	} else if !state.InForce(g, g.Agenda) {
		state.PullCard(g.Agenda, &g.Hidden.PoliticalDeck, &g.PoliticalDiscards)
	}
}

// RedrawAgenda discards the agenda, and draws another.
func RedrawAgenda(g *state.Game) {
	if old := g.Agenda; old != "" {
		state.DiscardAgenda(g)
		restartVote(g, old+" is discarded")
	}
}

// ReplaceAgenda puts the moderator's choice before the council. A law under revote stays in force.
func ReplaceAgenda(g *state.Game, name string) {
	old := g.Agenda
	if !state.InForce(g, old) {
		state.DiscardAgenda(g)
	}
	g.Hidden.NextAgenda = name
	restartVote(g, "The moderator withdraws "+old)
}

// restartVote draws an agenda, voids all ballots and restarts the deadline.
func restartVote(g *state.Game, why string) {
	drawAgenda(g)
	for _, r := range g.Races {
		r.Orders = find.All(r.Orders, func(o rules.Order) bool { _, vote := o.(voteOrder); return !vote })
		r.Answered = false
	}
	restarted := g.Env.Now.Add(max(g.Env.Deadline.Sub(g.Opened), AgendaNotice))
	g.Out.Add(rules.Outcome{Reawait: state.SeatsOf(g.Living()), Deadline: restarted})
	g.Opened = g.Env.Now
	g.Announce("A new agenda", "%s, and all ballots are void. %s", why, agendaNews(g))
}

// AgendaCard returns the card before the council, which is blank if there is
// none.
func AgendaCard(g *state.Game) box.PoliticalCard {
	card, _ := g.Box.PoliticalCard(g.Agenda)
	return card
}

func agendaNews(g *state.Game) string {
	switch {
	case g.Agenda == "":
		return "There is no agenda."
	case state.InForce(g, g.Agenda):
		return "The law " + g.Agenda + " is voted on again. " + AgendaCard(g).Text
	}
	return "The agenda is " + g.Agenda + ". " + AgendaCard(g).Text
}

const (
	voteFor     = "FOR"
	voteAgainst = "AGAINST"
	voteAbstain = "ABSTAIN"
)

// Candidates lists what a ballot may name.
func Candidates(g *state.Game) []string {
	var names []string
	switch AgendaCard(g).Ballot {
	case box.Motion:
		return []string{voteFor, voteAgainst}
	case box.ElectPlayer:
		for _, r := range g.Living() {
			names = append(names, r.String())
		}
	case box.ElectPlanet:
		for _, p := range g.Planets() {
			if g.System(p.Hex).Home == "" {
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
func votes(g *state.Game, r *state.Race) int {
	if g.Effects(r).SwapValues {
		return g.Resources(r)
	}
	return g.Influence(r)
}

// checkVoter says why a race has no vote, if it has none.
func checkVoter(g *state.Game, r *state.Race) error {
	if g.Effects(r).VoteNeedsTrade && len(g.Partners(r)) == 0 {
		return words.Refuse("%s has no vote while it has no trade agreement.", r)
	}
	if g.Marked(state.MarkNoVote, r) {
		return words.Refuse("An action card bars %s from voting this turn.", r)
	}
	return nil
}

// ballots opens the ballots, in order of precedence (Political Phase 2).
func ballots(g *state.Game) []ballot {
	var cast []ballot
	for _, r := range g.ByPrecedence() {
		vote := voteOrder{Choice: voteAbstain}
		if filed := state.OrdersOf[voteOrder](r.Orders); len(filed) > 0 {
			vote = filed[0]
		}
		switch err := admitVote(g, r, vote); {
		case g.Marked(state.MarkDiscredited, r):
			g.News("%s is discredited, and its votes do not count.", r)
		case err != nil:
			g.Lapse(r, vote, "%v", err)
		case vote.Choice != voteAbstain:
			cast = append(cast, ballot{r.String(), vote.Choice, votes(g, r)})
		}
	}
	return cast
}

func closeCouncil(g *state.Game) {
	discardExcess(g)
	if g.Agenda != "" {
		holdVote(g)
	}
	overLimit := slices.ContainsFunc(g.Living(), func(r *state.Race) bool { return overHandLimit(g, r) })
	if g.Council.AnotherRound = g.Agenda != "" || overLimit || g.Held; g.Council.AnotherRound {
		return
	}
	for _, o := range g.Council.Offers {
		if !o.Closed {
			g.Lapse(g.Race(o.From), orderOf(g, o), "%s did not confirm it within the Political Phase.", g.NameOf(o.To))
		}
	}
	g.Council = state.Council{}
}

func holdVote(g *state.Game) {
	card, candidates := AgendaCard(g), Candidates(g)
	if len(candidates) == 0 {
		g.News("%s has no candidate, so there is no vote.", card.Name)
		state.DiscardAgenda(g)
		return
	}
	count := tallyOf(ballots(g))
	g.News("The vote on %s. %s", card.Name, count)
	choice := voteAgainst
	if len(count) > 0 {
		choice = count[0].choice
	} else if card.Ballot != box.Motion {
		choice = candidates[g.Cup("election", nil).Die(len(candidates))-1]
		g.News("The election is decided by lot.")
	}
	decide(g, card, choice)
}

func overHandLimit(g *state.Game, r *state.Race) bool { return len(r.Hand) > g.HandLimit(r) }

// discardExcess cuts down the hands of those who did not choose for themselves.
func discardExcess(g *state.Game) {
	for _, r := range g.Living() {
		for overHandLimit(g, r) {
			card := r.Hand[g.Cup("hand limit", r).Die(len(r.Hand))-1]
			g.DiscardCard(r, card, "the hand limit")
			g.NewsFor(r, "You held more than %s, so %s was discarded at random.", words.Count(g.HandLimit(r), "card"), card)
		}
	}
}
