package scenario

import (
	"cmp"
	"io/fs"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/scenarios"
)

// A Practice is a built-in scenario that one person can play against the computer.
type Practice struct {
	Name, Title string
	Edition     rules.Edition
	Seats       []rules.Seat
	data        []byte
}

// Practices lists them system by system, each system's smallest first.
func Practices(systems []rules.System) (list []Practice, _ error) {
	for _, head := range BuiltInHeaders() {
		// The largest scenarios are slow to set up, and for people alone.
		if !slices.ContainsFunc(systems, func(s rules.System) bool { return s.Edition().Name == head.System && NeedsComputer(s) == nil }) {
			continue
		}
		s, err := BuiltIn(head.Name, systems)
		if err != nil {
			return nil, err
		}
		data, err := fs.ReadFile(scenarios.Files, head.Name+".yaml")
		if err != nil {
			return nil, err
		}
		p := Practice{Name: head.Name, Title: s.Title, Edition: s.System.Edition(), data: data}
		for _, seat := range s.Game.Terms().Seats {
			p.Seats = append(p.Seats, seat.Name)
		}
		list = append(list, p)
	}
	slices.SortStableFunc(list, func(a, b Practice) int {
		return cmp.Or(cmp.Compare(a.Edition.Name, b.Edition.Name), cmp.Compare(len(a.Seats), len(b.Seats)))
	})
	return list, nil
}

// Request asks for the game, with an address in its first seat.
func (p Practice) Request(id, address string) Request {
	return Request{ID: id, Data: p.data, Beside: scenarios.Files, Players: []string{string(p.Seats[0]) + "=" + address}, Practice: true}
}
