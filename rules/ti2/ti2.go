// Package ti2 judges Twilight Imperium, Second Edition, by Christian T.
// Petersen (Fantasy Flight Games), under its play-by-email rules.
//
// A faulty scenario is refused with every fault, and a faulty order with its
// reason; neither changes a game. Resolving a step cannot fail: an order that
// events have overtaken lapses, and the log says why.
package ti2

import (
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
	return g, nil
}

// Load opens a saved game.
func (s System) Load(format int, setup, state []byte) (rules.Game, error) {
	g := &game{}
	if err := saved.Open(s.Edition(), format, setup, state, &g.setup, &g.state); err != nil {
		return nil, err
	}
	return g, nil
}
