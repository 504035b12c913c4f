package state

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// Progress is the Progression Phase: a step up at most, and perhaps the end.
func Progress(g *Game) {
	if JudgeConquest(g); g.Phase == PhaseOver {
		return
	}
	chart := g.Box.Progression
	for _, r := range g.Living() {
		if r.Rank+1 < len(chart) && qualifies(g, r, chart[r.Rank+1]) {
			r.Rank++
			g.News("%s rises to %s.", r, chart[r.Rank].Name)
		}
	}
	if top := find.All(g.Living(), func(r *Race) bool { return r.Rank == len(chart)-1 }); len(top) > 0 {
		declareWinner(g, top)
	} else if g.TurnLimit > 0 && g.Turn >= g.TurnLimit {
		winner := slices.MaxFunc(g.ByPrecedence(), func(a, b *Race) int { return a.Rank - b.Rank })
		g.News("Turn %d was the last. %s wins, by rank and then precedence.", g.Turn, winner)
		Finish(g, winner)
	}
}

func qualifies(g *Game, r *Race, rank box.Rank) bool {
	return len(Colonies(g, r)) >= rank.Planets && len(r.Technologies) >= rank.Technologies &&
		g.Resources(r) >= rank.Resources && g.Influence(r) >= rank.Influence
}

// declareWinner ends the game among those who have reached the top of the chart.
func declareWinner(g *Game, claimants []*Race) {
	stronger := func(a, b *Race) int { return cmp.Or(g.Influence(b)-g.Influence(a), g.Resources(b)-g.Resources(a)) }
	slices.SortStableFunc(claimants, stronger)
	if len(claimants) > 1 && stronger(claimants[0], claimants[1]) == 0 {
		g.News("%s and %s are level in influence and resources, so the game is a draw.", claimants[0], claimants[1])
		Finish(g, nil)
		return
	}
	g.News("%s takes the throne, and wins.", claimants[0])
	Finish(g, claimants[0])
}

// JudgeConquest looks for a military win, and puts out each race that has
// neither a planet nor a Ground Force.
func JudgeConquest(g *Game) {
	JudgeMilitaryWin(g)
	for _, r := range g.Living() {
		if g.Phase != PhaseOver && len(g.PlanetsOf(r)) == 0 && len(OfKind(g.UnitsOf(r), box.GroundForce)) == 0 {
			Eliminate(g, r, "has no planet and no Ground Force")
		}
	}
}

// JudgeMilitaryWin ends the game if a race holds enough of its rivals' homes.
func JudgeMilitaryWin(g *Game) {
	conquerors := find.All(g.Living(), func(r *Race) bool { return homesTaken(g, r) >= HomesToWin(g) })
	if len(conquerors) > 0 && g.Phase != PhaseOver {
		for _, r := range conquerors {
			g.News("%s holds the home systems of %d of its rivals.", r, homesTaken(g, r))
		}
		declareWinner(g, conquerors)
	}
}

// HomesToWin is how many rivals' home systems make a military win.
func HomesToWin(g *Game) int { return max(min(g.Box.Figures.HomesToConquer, len(g.Races)-1), 1) }

func homesTaken(g *Game, r *Race) int {
	return len(find.All(g.Races, func(other *Race) bool {
		home := g.System(other.Home)
		return other != r && home != nil && len(home.Planets) > 0 &&
			!slices.ContainsFunc(home.Planets, func(p *Planet) bool { return p.Owner != r.Seat })
	}))
}

// Eliminate takes a race out of the game with all that it has, and ends the
// game if one is left. The cause follows the race's name in a sentence.
func Eliminate(g *Game, r *Race, cause string) {
	g.News("%s %s, and is out of the game.", r, cause)
	g.Destroy("elimination", g.UnitsOf(r)...)
	for _, card := range r.Hand {
		g.DiscardCard(r, card, "elimination")
	}
	for _, p := range g.PlanetsOf(r) {
		p.Owner = ""
	}
	for _, partner := range g.Partners(r) {
		EndAgreement(g, r, partner)
	}
	for _, l := range g.Laws {
		if l.Holder == r.Seat {
			g.PoliticalDiscards = append(g.PoliticalDiscards, l.Name)
		}
	}
	g.Laws = find.All(g.Laws, func(l Law) bool { return l.Holder != r.Seat })
	g.Purchases = find.All(g.Purchases, func(p Purchase) bool { return p.Owner != r.Seat })
	r.Out, r.private = true, private{}
	CheckQuorum(g)
	if left := g.Living(); len(left) == 1 {
		g.News("%s is the last race left, and wins.", left[0])
		Finish(g, left[0])
	}
}

// Finish ends the game. Without a winner it is a draw.
func Finish(g *Game, winner *Race) {
	if winner != nil {
		g.Winner = winner.Seat
	}
	g.Phase = PhaseOver
	g.Out.Reports = SeatsOf(g.Races)
}
