package ti2

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
)

// progress is the Progression Phase: a step up at most, and perhaps the end.
func (g *game) progress() {
	if g.judgeConquest(); g.Phase == phaseOver {
		return
	}
	chart := g.Box.Progression
	for _, r := range g.living() {
		if r.Rank+1 < len(chart) && g.qualifies(r, chart[r.Rank+1]) {
			r.Rank++
			g.news("%s rises to %s.", r, chart[r.Rank].Name)
		}
	}
	if top := filter(g.living(), func(r *race) bool { return r.Rank == len(chart)-1 }); len(top) > 0 {
		g.enthrone(top)
	} else if g.TurnLimit > 0 && g.Turn >= g.TurnLimit {
		winner := slices.MaxFunc(g.byPrecedence(), func(a, b *race) int { return a.Rank - b.Rank })
		g.news("Turn %d was the last. %s wins, by rank and then precedence.", g.Turn, winner)
		g.finish(winner)
	}
}

func (g *game) qualifies(r *race, rank box.Rank) bool {
	return len(g.colonies(r)) >= rank.Planets && len(r.Technologies) >= rank.Technologies &&
		g.resources(r) >= rank.Resources && g.influence(r) >= rank.Influence
}

// enthrone ends the game among those who have reached the top of the chart.
func (g *game) enthrone(claimants []*race) {
	stronger := func(a, b *race) int { return cmp.Or(g.influence(b)-g.influence(a), g.resources(b)-g.resources(a)) }
	slices.SortStableFunc(claimants, stronger)
	if len(claimants) > 1 && stronger(claimants[0], claimants[1]) == 0 {
		g.news("%s and %s are level in influence and resources, so the game is a draw.", claimants[0], claimants[1])
		g.finish(nil)
		return
	}
	g.news("%s takes the throne, and wins.", claimants[0])
	g.finish(claimants[0])
}

// judgeConquest looks for a military win, and puts out each race that has
// neither a planet nor a Ground Force.
func (g *game) judgeConquest() {
	g.judgeMilitaryWin()
	for _, r := range g.living() {
		if g.Phase != phaseOver && len(g.planetsOf(r)) == 0 && len(ofKind(g.unitsOf(r), groundForce)) == 0 {
			g.eliminate(r, "has no planet and no Ground Force")
		}
	}
}

// judgeMilitaryWin ends the game if a race holds enough of its rivals' homes.
func (g *game) judgeMilitaryWin() {
	needed := max(min(g.Box.Figures.HomesToConquer, len(g.Races)-1), 1)
	conquerors := filter(g.living(), func(r *race) bool { return g.homesTaken(r) >= needed })
	if len(conquerors) > 0 && g.Phase != phaseOver {
		for _, r := range conquerors {
			g.news("%s holds the home systems of %d of its rivals.", r, g.homesTaken(r))
		}
		g.enthrone(conquerors)
	}
}

func (g *game) homesTaken(r *race) int {
	return len(filter(g.Races, func(other *race) bool {
		home := g.system(other.Home)
		return other != r && home != nil && len(home.Planets) > 0 &&
			!slices.ContainsFunc(home.Planets, func(p *planet) bool { return p.Owner != r.Seat })
	}))
}
