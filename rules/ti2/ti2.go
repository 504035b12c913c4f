// Package ti2 judges Twilight Imperium, Second Edition, by Christian T.
// Petersen (Fantasy Flight Games), under its play-by-email rules.
//
// A faulty scenario is refused with every fault, and a faulty order with its
// reason; neither changes a game. Resolving a step cannot fail: an order that
// events have overtaken lapses, and the log says why.
package ti2

import (
	"encoding/json"
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
)

// System is the rule system that scenarios call "ti2".
type System struct{}

// Edition names the system.
func (System) Edition() rules.Edition {
	return rules.Edition{Name: "ti2", Title: "Twilight Imperium II", Format: 1, Revision: 3}
}

// New sets up the game that a scenario describes.
func (System) New(s *rules.Scenario) (rules.Game, error) {
	g := readScenario(s)
	if err := s.Err(); err != nil {
		return nil, err
	}
	return &rootGame{g}, nil
}

// Load opens a saved game.
func (s System) Load(format int, setup, live []byte) (rules.Game, error) {
	g := &game{}
	if err := saved.Open(s.Edition(), format, setup, live, &g.setup, &g.state); err != nil {
		return nil, err
	}
	if err := restoreOrders(g, parts()); err != nil {
		return nil, fmt.Errorf("reading the game's state: %w", err)
	}
	return &rootGame{g}, nil
}

// A rootGame is the state as the referee plays it.
type rootGame struct{ *game }

var (
	_ rules.Sleeper  = (*rootGame)(nil)
	_ rules.Listener = (*rootGame)(nil)
	_ rules.Conceder = (*rootGame)(nil)
)

func (g *rootGame) Setup() ([]byte, error) { return json.Marshal(g.game.setup) }
func (g *rootGame) State() ([]byte, error) { return marshal(g.game, parts()) }
