package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
)

// A Move is some ships of one kind that flew one path.
type Move struct {
	Race    rules.Seat   `json:"race"`
	Kind    box.UnitType `json:"kind"`
	Count   int          `json:"count"`
	Path    []int        `json:"path"` // the start first
	Retreat bool         `json:"retreat,omitempty"`
}

// RecordMove notes a ship's path, for the picture.
func RecordMove(g *Game, ship *Unit, path []int, retreat bool) {
	i := slices.IndexFunc(g.Moves, func(m Move) bool {
		return m.Race == ship.Owner && m.Kind == ship.Kind && m.Retreat == retreat && slices.Equal(m.Path, path)
	})
	if i < 0 {
		i, g.Moves = len(g.Moves), append(g.Moves, Move{Race: ship.Owner, Kind: ship.Kind, Path: path, Retreat: retreat})
	}
	g.Moves[i].Count++
}
