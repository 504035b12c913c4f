package orders

import (
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A party is what one name in a list of addressees stands for. The zero party
// is everyone.
type party struct {
	seat rules.Seat
	side string
}

func (p party) includes(seat rules.SeatTerms) bool {
	return p == party{} || p.seat == seat.Name || p.side != "" && p.side == seat.Side
}

var listBreak = lazy.Regexp(`(?i)\s*(?:[,;&]|\sand\s)\s*`)

// audience reads a list of seats and sides, or ALL, as its writer knows them. It returns
// the seats that were named one by one apart from those in a group.
func audience(g *game.Game, writer rules.Seat, typed string) (named, grouped []rules.Seat, err error) {
	seats := g.SeatsKnownTo(writer)
	var names words.Names[party]
	for _, seat := range seats {
		names.Add(party{seat: seat.Name}, append([]string{string(seat.Name)}, seat.Aliases...)...)
	}
	seen := map[string]bool{"": true}
	for _, seat := range seats {
		if seen[seat.Side] {
			continue
		}
		seen[seat.Side] = true
		if _, taken := names.Exact(seat.Side); !taken {
			names.Add(party{side: seat.Side}, seat.Side)
		}
	}
	names.Add(party{}, "ALL", "everyone")
	parts := []string{typed}
	if _, whole := names.Exact(typed); !whole {
		parts = slices.DeleteFunc(listBreak().Split(typed, -1), func(part string) bool { return part == "" })
	}
	for _, part := range parts {
		p, err := names.Find("seat or side", part)
		if err != nil {
			return nil, nil, err
		}
		for _, seat := range seats {
			if p.seat == seat.Name {
				named = append(named, seat.Name)
			} else if p.includes(seat) {
				grouped = append(grouped, seat.Name)
			}
		}
	}
	return named, grouped, nil
}

// everyoneIn reads a list of addressees for the moderator, who may write to anyone.
func everyoneIn(g *game.Game, typed string) ([]rules.Seat, error) {
	named, grouped, err := audience(g, rules.Moderator, typed)
	return sortedSeats(named, grouped), err
}

func sortedSeats(lists ...[]rules.Seat) []rules.Seat {
	seats := slices.Concat(lists...)
	slices.Sort(seats)
	return slices.Compact(seats)
}
