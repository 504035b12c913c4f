// Package ti2 judges Twilight Imperium, Second Edition, by Christian T.
// Petersen (Fantasy Flight Games), under its play-by-email rules.
//
// A faulty scenario is refused with every fault, and a faulty order with its
// reason; neither changes a game. Resolving a step cannot fail: an order that
// events have overtaken lapses, and the log says why.
//
// This package reads scenarios, runs the steps in turn, and takes orders sent
// ahead. The rest is under internal, where each package imports only those
// before it: state, economy, politics, movement, combat, galaxy, cards, report,
// and then moderator, reference, vocabulary, computer and lessons.
package ti2

import (
	"encoding/json"
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/ti2/internal/state"
)

// System is the rule system that scenarios call "ti2".
type System struct{}

// Edition names the system.
func (System) Edition() rules.Edition {
	return rules.Edition{Name: "ti2", Title: "Twilight Imperium II", Format: 1, Revision: 4}
}

// New sets up the game that a scenario describes.
func (System) New(s *rules.Scenario) (rules.Game, error) {
	g := readScenario(s)
	if err := s.Err(); err != nil {
		return nil, err
	}
	return &game{g}, nil
}

// Load opens a saved game.
func (s System) Load(format int, setup, live []byte) (rules.Game, error) {
	g := &state.Game{}
	if err := saved.Open(s.Edition(), format, setup, live, &g.Setup, &g.Live); err != nil {
		return nil, err
	}
	if err := state.RestoreOrders(g, parts()); err != nil {
		return nil, fmt.Errorf("reading the game's state: %w", err)
	}
	return &game{g}, nil
}

// A game is the state as the referee plays it.
type game struct{ *state.Game }

var (
	_ rules.Sleeper  = (*game)(nil)
	_ rules.Conceder = (*game)(nil)
)

func (g *game) Setup() ([]byte, error) { return json.Marshal(g.Game.Setup) }
func (g *game) State() ([]byte, error) { return state.Marshal(g.Game, parts()) }
