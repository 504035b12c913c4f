package ranking

import (
	"slices"

	"example.org/umpire/rules/words"
)

// awards returns the points that staff set for each of g.Players.
func (b *Book) awards(g *Game, e *Entry, winner int) ([]int, error) {
	var u unmet
	points := make([]int, len(g.Players))
	named := make([]bool, len(g.Players))
	for _, a := range e.Awards {
		i, err := b.player(g, a.Who, e.Day)
		switch {
		case err != nil:
			u.note(err)
		case named[i]:
			u.add("%s has two awards. Give one.", g.Players[i].Person)
		case a.Points > 0 && g.Players[i].Left: // eligibility 5
			u.add("%s left game %d, and earns nothing from it.", g.Players[i].Person, g.Number)
		default:
			points[i], named[i] = a.Points, true
		}
	}
	for i := range g.Players {
		if !named[i] && g.allied(i, winner) {
			points[i] = e.Points
		}
	}
	switch {
	case slices.Min(points) < 0 || slices.Max(points) > largestNumber:
		u.add("An award is from 0 to %d points: nobody loses points in such a game.", largestNumber)
	case e.Points != 0 && winner < 0:
		u.add("Name the winner who gets the %s.", words.Count(e.Points, "point"))
	case len(e.Awards) == 0 && e.Points == 0 && !e.Draw:
		u.add("Staff set the points for game %d, which is not a duel. Give the awards.", g.Number)
	}
	return points, u.err()
}

// allied reports whether the player in place i wins if the other one does.
func (g *Game) allied(i, other int) bool {
	return i == other || other >= 0 && g.Players[i].Side != "" && g.Players[i].Side == g.Players[other].Side
}

// sideScores gives points to the winning side only, and takes none. Where
// sides have no names, the winners are those with an award.
func (b *Book) sideScores(g *Game, e *Entry, winner int) ([]score, error) {
	points, err := b.awards(g, e, winner)
	if err != nil {
		return nil, err
	}
	if winner < 0 {
		winner = slices.IndexFunc(points, func(n int) bool { return n > 0 })
	}
	switch {
	case len(e.Eliminated) > 0:
		return nil, words.Refuse("Only a free-for-all has an order of elimination, and game %d is between sides.", g.Number)
	case e.Draw && winner >= 0:
		return nil, words.Refuse("Only a winning side earns points, so a drawn game has no awards.")
	case e.Draw:
		return slices.Repeat([]score{{drew, 0, "Drew a game of sides: only a winning side earns points."}}, len(points)), nil
	case winner < 0:
		return nil, words.Refuse("Name the winner of game %d, or give the winners an award.", g.Number)
	}
	var u unmet
	scores := make([]score, len(points))
	for i, s := range g.Players {
		switch {
		case g.allied(i, winner), s.Side == "" && points[i] > 0:
			scores[i] = score{won, points[i], "On the winning side: the award is set by staff."}
		case points[i] > 0:
			u.add("Only the winning side earns points, but %s played for %s, not %s.", s.Person, s.Side, g.Players[winner].Side)
		default:
			scores[i] = score{lost, 0, "On a losing side: nothing is deducted."}
		}
	}
	if !slices.ContainsFunc(scores, func(s score) bool { return s.verdict == lost }) {
		u.add("Only the winning side earns points, but every player of game %d has an award.", g.Number)
	}
	return scores, u.err()
}

// survivalScores scores a free-for-all. The named winner wins, or else the
// survivor with the highest award; several such survivors draw.
func (b *Book) survivalScores(g *Game, e *Entry, winner int) ([]score, error) {
	points, err := b.awards(g, e, winner)
	if err != nil {
		return nil, err
	}
	lasted, err := b.survival(g, e, winner)
	if err != nil {
		return nil, err
	}
	var u unmet
	var best []int
	longest := slices.Max(lasted)
	for i, s := range g.Players {
		if s.Left {
			continue
		}
		for j, other := range g.Players {
			if lasted[i] > lasted[j] && points[i] < points[j] {
				u.add("%s outlasted %s, so cannot earn less: %d against %d.", s.Name, other.Name, points[i], points[j])
				break
			}
		}
		if lasted[i] == longest {
			best = append(best, i)
		}
	}
	if !e.Draw {
		top := slices.Max(points)
		best = slices.DeleteFunc(best, func(i int) bool { return points[i] < top })
	}
	scores := make([]score, len(points))
	for i := range scores {
		scores[i] = score{lost, points[i], "Played a free-for-all: the award is set by staff, by length of survival."}
	}
	for _, i := range best {
		if scores[i].verdict = drew; len(best) == 1 && !e.Draw {
			scores[i].verdict = won
		}
	}
	return scores, u.err()
}

// survival rates how long each of g.Players lasted; more is longer.
func (b *Book) survival(g *Game, e *Entry, winner int) ([]int, error) {
	survived := len(e.Eliminated) + 1
	lasted := slices.Repeat([]int{survived}, len(g.Players))
	for place, who := range e.Eliminated {
		i, err := b.player(g, who, e.Day)
		if err != nil {
			return nil, err
		}
		if lasted[i] != survived {
			return nil, words.Refuse("%s is in the order of elimination twice.", g.Players[i].Person)
		}
		lasted[i] = place + 1
	}
	for i, s := range g.Players {
		if s.Left {
			lasted[i] = 0
		}
	}
	if winner >= 0 {
		if lasted[winner] < slices.Max(lasted) {
			return nil, words.Refuse("%s was eliminated before others, so cannot be the winner. List the first out first.", g.Players[winner].Person)
		}
		lasted[winner]++
	}
	return lasted, nil
}
