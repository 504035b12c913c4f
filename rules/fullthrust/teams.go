package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A team is fleets that win or lose together. The rulebook has none.
type team struct {
	Name  string       `json:"name"`
	Seats []rules.Seat `json:"seats"`
}

// teamOf names a seat's team, if it is in one.
func (s setup) teamOf(name rules.Seat) string {
	for _, t := range s.Teams {
		if slices.Contains(t.Seats, name) {
			return t.Name
		}
	}
	return ""
}

// sideOf names what a seat's score counts for: its team, or else itself.
func (s setup) sideOf(name rules.Seat) string { return cmp.Or(s.teamOf(name), string(name)) }

func (s setup) allied(a, b rules.Seat) bool {
	return a != b && s.teamOf(a) != "" && s.teamOf(a) == s.teamOf(b)
}

// sides lists the sides of some seats, each once.
func (s setup) sides(seats []rules.Seat) (sides []string) {
	for _, name := range seats {
		if side := s.sideOf(name); !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

// A sideScore is a side's total.
type sideScore struct {
	side  string
	score float64
}

// standings lists the sides, the highest score first.
func (g *game) standings() (all []sideScore) {
	for _, s := range g.Seats {
		i := slices.IndexFunc(all, func(t sideScore) bool { return t.side == g.sideOf(s.Name) })
		if i < 0 {
			i, all = len(all), append(all, sideScore{side: g.sideOf(s.Name)})
		}
		all[i].score += s.score()
	}
	slices.SortStableFunc(all, func(a, b sideScore) int { return cmp.Compare(b.score, a.score) })
	return all
}

// leaders lists the sides with the highest score.
func (g *game) leaders() (best []string) {
	all := g.standings()
	for _, s := range all {
		if s.score == all[0].score {
			best = append(best, s.side)
		}
	}
	return best
}

// winner is the side with the highest score, or "" if that is shared.
func (g *game) winner() string {
	if best := g.leaders(); len(best) == 1 {
		return best[0]
	}
	return ""
}

// readTeams reads a scenario's teams, which must place every seat once.
func (g *game) readTeams(s *rules.Scenario, listed map[string][]string) {
	if !s.Has("teams") || len(listed) == 0 {
		return
	}
	var seats, taken words.Names[rules.Seat]
	taken.Add(rules.Moderator, string(rules.Moderator), "all")
	for _, owner := range g.Seats {
		seats.Add(owner.Name, string(owner.Name))
		taken.Add(owner.Name, string(owner.Name))
	}
	for _, key := range s.Keys("teams") {
		at, name := "teams."+key, strings.TrimSpace(key)
		if _, clash := taken.Exact(name); clash || words.Fold(name) == "" || strings.ContainsAny(name, "/:;,<>\n") {
			s.Fault(at, "A team cannot be called %q. Give it a plain name that no seat or other team has.", name)
		}
		if taken.Add(rules.Seat(name), name); len(listed[name]) == 0 {
			s.Fault(at, "%s has no seats. List them, as in %[1]s: [Red, Blue].", name)
		}
		g.Teams = append(g.Teams, team{Name: name})
		last := &g.Teams[len(g.Teams)-1]
		for i, typed := range listed[name] {
			switch member, err := seats.Find("seat", typed); {
			case err != nil:
				s.Fault(fmt.Sprintf("%s.%d", at, i), "%s", err)
			case g.teamOf(member) != "":
				s.Fault(fmt.Sprintf("%s.%d", at, i), "%s is already in %s. A seat is in one team.", member, g.teamOf(member))
			default:
				last.Seats = append(last.Seats, member)
			}
		}
	}
	if left := slices.DeleteFunc(g.contenders(), func(name rules.Seat) bool { return g.teamOf(name) != "" }); len(left) > 0 {
		s.Fault("teams", "Every seat must be in a team. Add %s.", words.And(left))
	}
	if len(g.Teams) < 2 {
		s.Fault("teams", "It takes at least 2 teams, or there is nobody to fight.")
	}
}
